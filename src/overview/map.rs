//! The nodes by pool and zone, each marked with how its drain would go.

use std::collections::BTreeSet;

use drainplan_core::check::CheckNode;
use drainplan_core::report;
use leptos::prelude::*;

use super::Overview;
use crate::ui::{Badge, Mark, State, count};

/// The most tiles in one pool and zone. The gravest come first.
const TILES: usize = 120;

pub fn map(overview: Overview) -> AnyView {
    let nodes = overview.part(|report| report.nodes.clone());
    let table = move || {
        let nodes = nodes.read();
        let pools: BTreeSet<&Option<String>> = nodes.iter().map(|node| &node.pool).collect();
        let zones: BTreeSet<&Option<String>> = nodes.iter().map(|node| &node.zone).collect();
        let heads: Vec<_> = zones
            .iter()
            .map(|zone| view! { <th scope="col">{zone.as_deref().unwrap_or("No zone").to_owned()}</th> })
            .collect();
        let row = |pool: &Option<String>| {
            let own: Vec<&CheckNode> = nodes.iter().filter(|node| node.pool == *pool).collect();
            let in_zone =
                |zone: &&Option<String>| cell(overview, own.iter().copied().filter(|it| it.zone == **zone).collect());
            let cells: Vec<AnyView> = zones.iter().map(in_zone).collect();
            let (name, size) = (pool.as_deref().unwrap_or("No pool").to_owned(), count(own.len(), "node"));
            view! { <tr><th scope="row">{name}<span class="sub">{size}</span></th>{cells}</tr> }
        };
        let rows: Vec<_> = pools.into_iter().map(row).collect();
        view! { <table class="table"><thead><tr><th scope="col">"Pool"</th>{heads}</tr></thead><tbody>{rows}</tbody></table> }
    };
    let legend = move || {
        let entry = |state: report::State| {
            let number = nodes.read().iter().filter(|node| node.state == Some(state)).count();
            let (text, state) = (format!("{number} {}", word(Some(state))), State::from(state));
            (number > 0).then(|| view! { <Badge state>{text}</Badge> })
        };
        [report::State::Fail, report::State::Warning, report::State::Unchecked, report::State::Pass]
            .map(entry)
            .into_iter()
            .collect_view()
    };
    view! {
        <section class="card node-map" aria-label="Nodes by pool and zone">
            <div class="card-head"><h2 class="grow">"Nodes by pool and zone"</h2>{legend}</div>
            <div class="node-map-body">{table}</div>
        </section>
    }
    .into_any()
}

fn word(state: Option<report::State>) -> &'static str {
    match state {
        Some(report::State::Fail) => "blocked",
        Some(report::State::Warning) => "at a cost",
        Some(report::State::Unchecked) => "not fully checked",
        Some(report::State::Pass) => "clear",
        None => "not yet drained",
    }
}

fn cell(overview: Overview, mut nodes: Vec<&CheckNode>) -> AnyView {
    nodes.sort_by_key(|node| std::cmp::Reverse(node.state));
    let tile = |node: &&CheckNode| {
        let (name, state) = (node.name.clone(), node.state.map_or(State::Neutral, State::from));
        let label = format!("{name}: {}", word(node.state));
        let title = label.clone();
        view! {
            <button class=format!("map-tile {}", state.class()) title=title aria-label=label on:click=move |_| overview.show_drain(&name)>
                <Mark state />
            </button>
        }
    };
    let tiles: Vec<_> = nodes.iter().take(TILES).map(tile).collect();
    let rest = (nodes.len() > TILES).then(|| format!("and {}, none worse", nodes.len() - TILES));
    view! { <td><div class="map-tiles muted">{tiles}{rest}</div></td> }.into_any()
}
