//! The example clusters, which are part of the module so that opening one fetches nothing.

use drainplan_core::cluster::Assumptions;
use leptos::prelude::*;

use super::Source;
use crate::app::use_app;
use crate::drain;
use crate::ui::{Glyph, Icon};

pub struct Example {
    pub id: &'static str,
    title: &'static str,
    story: &'static str,
    /// The drain that it opens on.
    command: &'static str,
    pub yaml: &'static str,
}

pub const EXAMPLES: [Example; 3] = [
    Example {
        id: "shop",
        title: "An online shop",
        story: "Six nodes in three zones. One drains cleanly; others hold a bare pod, a database tied to its zone, or a Job.",
        command: "kubectl drain worker-a1 --ignore-daemonsets",
        yaml: include_str!("../../public/examples/shop.yaml"),
    },
    Example {
        id: "deadlock",
        title: "A drain that never ends",
        story: "Three full nodes. A replacement has no room, so a disruption budget never lets the next pod go.",
        command: "kubectl drain node-1 --ignore-daemonsets",
        yaml: include_str!("../../public/examples/deadlock.yaml"),
    },
    Example {
        id: "edge",
        title: "One node at the edge",
        story: "A single-node cluster in a back room, where whatever is evicted has nowhere to go.",
        command: "kubectl drain edge-store-0421 --ignore-daemonsets --delete-emptydir-data",
        yaml: include_str!("../../public/examples/edge.yaml"),
    },
];

#[component]
pub fn Examples() -> impl IntoView {
    let app = use_app();
    let settings = drain::use_settings();
    let card = move |example: &'static Example| {
        let open = move |_| {
            let mut assumptions = Assumptions::default();
            assumptions.complete = true;
            settings.write().command = example.command.parse().unwrap_or_default();
            app.open_assuming(vec![Source::text(&format!("{}.yaml", example.id), example.yaml)], assumptions);
        };
        view! {
            <li>
                <button class="card example" data-example=example.id on:click=open>
                    <strong>{example.title}<Icon glyph=Glyph::Arrow /></strong>
                    <span>{example.story}</span>
                </button>
            </li>
        }
    };
    view! { <ul class="examples">{EXAMPLES.iter().map(card).collect_view()}</ul> }
}
