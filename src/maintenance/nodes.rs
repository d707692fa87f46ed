//! Choosing the nodes: by ticking, pool, zone, label or hostfile.

use std::collections::BTreeSet;

use drainplan_core::plan::{PlanOptions, PlanReport, WORKERS, read_hostfile};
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
        Memo::new(move |_| options.with(|it| format!("{:?}", (&it.nodes, &it.zones, &it.selector, &it.pool, it.all))));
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
            <details class="more-flags" open=untrack(|| !["", WORKERS].contains(&selector.get().as_str()) || !hostfile.text.read().is_empty())>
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
        (options.nodes, options.zones, options.selector, options.pool, options.all) = Default::default();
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
            let PlanOptions { mut zones, pool, .. } = options.get_untracked();
            if untrack(is_on) {
                zones.retain(|other| *other != *zone.read_value())
            } else {
                zones.push(zone.get_value())
            }
            choose(options, |options| (options.zones, options.pool) = (zones, pool));
        };
        view! { <button class="button small" aria-pressed=move || is_on().to_string() on:click=toggle>{zone.get_value()}</button> }
    };
    let pools: BTreeSet<&str> = nodes.iter().filter_map(|node| node.pool.as_deref()).collect();
    let pool_button = |pool: &&str| {
        let pool = StoredValue::new(pool.to_string());
        let is_on = move || options.read().pool == *pool.read_value();
        let pick = move |_| choose(options, |options| options.pool = pool.get_value());
        view! { <button class="button small" aria-pressed=move || is_on().to_string() on:click=pick>{pool.get_value()}</button> }
    };
    let has_both = nodes.iter().any(|node| node.control_plane) && nodes.iter().any(|node| !node.control_plane);
    let workers = has_both.then(|| {
        let is_on = move || options.read().selector == WORKERS;
        let pick = move |_| choose(options, |options| options.selector = WORKERS.into());
        view! { <button class="button small" aria-pressed=move || is_on().to_string() on:click=pick>"Workers"</button> }
    });
    view! {
        <div class="shortcuts" role="group" aria-label="Choose nodes">
            <button class="button small" aria-pressed=move || options.read().all.to_string() on:click=move |_| choose(options, |options| options.all = true)>
                "All"
            </button>
            {workers}
            <button class="button small" on:click=move |_| choose(options, |_| {})>"None"</button>
            {zones.iter().filter(|_| zones.len() > 1).map(zone_button).collect_view()}
        </div>
        <div class="shortcuts" role="group" aria-label="Choose a pool" hidden=pools.is_empty()>
            <span class="muted small">"Pool"</span>
            {pools.iter().map(pool_button).collect_view()}
        </div>
    }
}
