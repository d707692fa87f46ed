//! The ranked list, with its search and its sorting.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use drainplan_core::check::{CheckFinding, CheckNode, CheckReport};
use drainplan_core::report::Severity;
use leptos::prelude::*;

use super::Overview;
use super::row::row;
use crate::ui::{SearchBox, Segments};

/// How many rows are made at a time.
const PAGE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    ToFix,
    Notes,
    Waived,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Rank,
    Team,
    Nodes,
}

pub fn list(overview: Overview) -> AnyView {
    let (shelf, order, limit) = (RwSignal::new(Shelf::ToFix), RwSignal::new(Order::Rank), RwSignal::new(PAGE));
    let matching = move |shelf: Shelf| {
        let (search, team) = (overview.search.read().trim().to_lowercase(), overview.team.get());
        overview
            .report
            .read()
            .as_ref()
            .map(|report| on_shelf(report, shelf, team.as_deref(), &search))
            .unwrap_or_default()
    };
    let shelves = Signal::derive(move || {
        let titles = [(Shelf::ToFix, "To fix"), (Shelf::Notes, "Notes"), (Shelf::Waived, "Waived")];
        titles.map(|(shelf, title)| (shelf, format!("{title} {}", matching(shelf).len()))).to_vec()
    });
    let rows = Memo::new(move |_| {
        let mut rows = matching(shelf.get());
        match order.get() {
            Order::Rank => {}
            Order::Team => rows.sort_by(|a, b| a.owner.cmp(&b.owner)),
            Order::Nodes => rows.sort_by_key(|it| Reverse(it.nodes.len())),
        }
        rows
    });
    let keys = move || rows.read().iter().take(limit.get()).map(key).collect::<Vec<_>>();
    let keyed = move |own: (String, String)| {
        row(overview, Memo::new(move |_| rows.read().iter().find(|it| key(it) == own).cloned()))
    };
    let sorter = move |by: Order, title: &'static str| {
        let pressed = move || (order.get() == by).to_string();
        view! { <button aria-label=format!("Sort by {title}") aria-pressed=pressed on:click=move |_| order.set(by)>{title}</button> }
    };
    let empty = move || {
        let is_narrowed = !overview.search.read().trim().is_empty() || overview.team.read().is_some();
        let text = if is_narrowed { "No finding here matches." } else { "Nothing here." };
        (rows.read().is_empty() && overview.is_done.get()).then(|| view! { <p class="empty">{text}</p> })
    };
    let more = move || {
        let rest = rows.read().len().saturating_sub(limit.get());
        (rest > 0).then(|| {
            view! { <button class="show-more" on:click=move |_| *limit.write() += PAGE>{format!("Show more ({rest})")}</button> }
        })
    };
    view! {
        <section class="card ranked" aria-label="What to fix">
            <div class="card-head">
                <h2>"What to fix"</h2>
                <Segments label="Which findings" value=shelf options=shelves />
                <SearchBox label="Search by workload, namespace, pool or label" value=overview.search />
            </div>
            <div class="ranked-columns">{sorter(Order::Team, "Team")}{sorter(Order::Rank, "Priority")}{sorter(Order::Nodes, "Nodes")}</div>
            <ul><For each=keys key=|key: &(String, String)| key.clone() children=keyed /></ul>
            {empty}
            {more}
        </section>
    }
    .into_any()
}

fn key(found: &CheckFinding) -> (String, String) {
    (found.finding.id.clone(), found.finding.title.clone())
}

fn on_shelf(report: &CheckReport, shelf: Shelf, team: Option<&str>, search: &str) -> Vec<CheckFinding> {
    let nodes: BTreeSet<&String> =
        report.nodes.iter().filter(|node| is_found(node, search)).map(|node| &node.name).collect();
    let matches = |found: &CheckFinding| {
        let names = found.finding.subjects.iter().map(|subject| &subject.name);
        let mut texts =
            [&found.finding.title, &found.finding.id, &found.owner].into_iter().chain(names).chain(&found.labels);
        texts.any(|text| text.to_lowercase().contains(search)) || found.nodes.iter().any(|node| nodes.contains(node))
    };
    let belongs = |found: &CheckFinding| match shelf {
        Shelf::ToFix => found.finding.severity > Severity::Info,
        Shelf::Notes => found.finding.severity == Severity::Info,
        Shelf::Waived => true,
    };
    let all = if shelf == Shelf::Waived { &report.waived } else { &report.findings };
    all.iter().filter(|it| belongs(it) && team.is_none_or(|team| it.owner == team) && matches(it)).cloned().collect()
}

fn is_found(node: &CheckNode, search: &str) -> bool {
    [&node.name].into_iter().chain(&node.pool).chain(&node.zone).any(|text| text.to_lowercase().contains(search))
}
