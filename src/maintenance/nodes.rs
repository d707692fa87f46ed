//! Choosing the nodes: by ticking, zone, label or hostfile.

use drainplan_core::plan::{PlanOptions, PlanReport, read_hostfile};
use leptos::prelude::*;

use super::text_box::TextBox;
use crate::app::{use_app, use_draft};
use crate::drain::NodeList;
use crate::ui::{Bound, TextField, bind};
use crate::worker::Reply;

#[component]
pub fn Nodes(options: RwSignal<PlanOptions>, answer: Reply<PlanReport>) -> impl IntoView {
    let app = use_app();
    let chosen = Bound::new(
        move || match options.read().nodes.clone() {
            named if !named.is_empty() => named,
            _ => answer.get().iter().flat_map(|report| &report.nodes).map(|node| node.name.clone()).collect(),
        },
        move |nodes| choose(options, |options| options.nodes = nodes),
    );
    let selector = Bound::new(
        move || options.read().selector.clone(),
        move |selector| choose(options, |options| options.selector = selector),
    );
    let selection =
        Memo::new(move |_| options.with(|it| format!("{:?}", (&it.nodes, &it.zones, &it.selector, it.all))));
    let hostfile = use_draft("Hostfile", selection, Signal::stored(String::new()));
    let read = move |text: String| {
        if !text.trim().is_empty() {
            let names = read_hostfile(&text, &untrack(|| app.nodes())).map_err(|error| error.to_string())?;
            choose(options, |options| options.nodes = names);
        }
        Ok(Vec::new())
    };
    view! {
        <NodeList chosen options=bind!(options.flags)>
            {move || shortcuts(options)}
            <details class="more-flags" open=untrack(|| !selector.get().is_empty() || !hostfile.text.read().is_empty())>
                <summary>"By label or hostfile"</summary>
                <div class="stack">
                    <TextField label="Label selector" placeholder="e.g. pool=web" value=selector />
                    <TextBox label="Hostfile" placeholder="worker-1 slots=4\nworker-2" rows=4 draft=hostfile read=Callback::new(read) />
                </div>
            </details>
        </NodeList>
    }
}

/// One way of choosing takes the place of the others.
pub fn choose(options: RwSignal<PlanOptions>, set: impl FnOnce(&mut PlanOptions)) {
    options.update(|options| {
        (options.nodes, options.zones, options.selector, options.all) = Default::default();
        set(options);
    });
}

fn shortcuts(options: RwSignal<PlanOptions>) -> impl IntoView {
    let nodes = use_app().nodes();
    let mut zones: Vec<&str> = nodes.iter().filter_map(|node| node.zone.as_deref()).collect();
    zones.sort_unstable();
    zones.dedup();
    let zone_button = |zone: &&str| {
        let zone = StoredValue::new(zone.to_string());
        let is_on = move || options.read().zones.contains(&zone.read_value());
        let toggle = move |_| {
            let mut zones = options.read_untracked().zones.clone();
            if untrack(is_on) {
                zones.retain(|other| *other != *zone.read_value())
            } else {
                zones.push(zone.get_value())
            }
            choose(options, |options| options.zones = zones);
        };
        view! { <button class="button small" aria-pressed=move || is_on().to_string() on:click=toggle>{zone.get_value()}</button> }
    };
    view! {
        <div class="shortcuts" role="group" aria-label="Choose nodes">
            <button class="button small" aria-pressed=move || options.read().all.to_string() on:click=move |_| choose(options, |options| options.all = true)>
                "All"
            </button>
            <button class="button small" on:click=move |_| choose(options, |_| {})>"None"</button>
            {zones.iter().filter(|_| zones.len() > 1).map(zone_button).collect_view()}
        </div>
    }
}
