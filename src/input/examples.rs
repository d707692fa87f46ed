//! The example clusters, which are part of the module so that opening one fetches nothing.

use drainplan_core::cluster::Assumptions;
use leptos::prelude::*;

use super::Source;
use crate::app::use_app;
use crate::ui::{Glyph, Icon};
use crate::{drain, overview};

pub static SHOP: &str = include_str!("../../public/examples/shop.yaml");
static PRODUCTION: &[u8] = include_bytes!("../../public/examples/production.json.gz");

struct Example {
    id: &'static str,
    title: &'static str,
    story: &'static str,
    /// The drain that it opens on.
    command: &'static str,
    yaml: &'static str,
}

static EXAMPLES: [Example; 5] = [
    Example {
        id: "shop",
        title: "An online shop",
        story: "Six nodes in three zones. One drains cleanly; others hold a bare pod, a database tied to its zone, or a Job.",
        command: "kubectl drain worker-a1 --ignore-daemonsets",
        yaml: SHOP,
    },
    Example {
        id: "deadlock",
        title: "A drain that never ends",
        story: "Three full nodes. A replacement has no room, so a PDB never lets the next pod go.",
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
    Example {
        id: "webhook",
        title: "A webhook with one pod",
        story: "A policy engine must approve every new pod. While its only pod moves, no other replacement can be created.",
        command: "kubectl drain node-1 --ignore-daemonsets",
        yaml: include_str!("../../public/examples/webhook.yaml"),
    },
    Example {
        id: "cloud",
        title: "A managed node pool",
        story: "Three GKE nodes. Both replicas of a service share one of them, and no PDB protects it.",
        command: "kubectl drain gke-production-europe-default-pool-3f9a1c2e-4mzq --ignore-daemonsets",
        yaml: include_str!("../../public/examples/cloud.yaml"),
    },
];

#[component]
pub fn Examples() -> impl IntoView {
    let app = use_app();
    let settings = drain::use_settings();
    let card = move |example: &'static Example| {
        example_card(example.id, example.title, example.story, move || {
            settings.write().command = example.command.parse().unwrap_or_default();
            // Its story is about one drain.
            if app.tab.get_untracked() == overview::TAB.id {
                app.show(drain::TAB.id);
            }
            app.open_assuming(vec![Source::text(&format!("{}.yaml", example.id), example.yaml)], whole_cluster());
        })
    };
    let story = "Forty nodes on EKS with Karpenter, and nearly a thousand pods. Is it ready for next week's upgrade?";
    let production = example_card("production", "A production cluster", story, move || {
        // Its story is about every node.
        if app.tab.get_untracked() == drain::TAB.id {
            app.show(overview::TAB.id);
        }
        app.open_assuming(vec![Source::packed("production.json.gz", PRODUCTION)], whole_cluster());
    });
    view! { <ul class="examples">{production}{EXAMPLES.iter().map(card).collect_view()}</ul> }
}

/// An example leaves nothing out.
pub fn whole_cluster() -> Assumptions {
    let mut assumptions = Assumptions::default();
    assumptions.complete = true;
    assumptions
}

pub fn example_card(id: &'static str, title: &'static str, story: &'static str, open: impl Fn() + 'static) -> AnyView {
    view! {
        <li>
            <button class="card example" data-example=id on:click=move |_| open()>
                <strong>{title}<Icon glyph=Glyph::Arrow /></strong>
                <span>{story}</span>
            </button>
        </li>
    }
    .into_any()
}
