//! The nodes, each with the verdict on draining it alone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use drainplan_core::cluster::NodeSummary;
use drainplan_core::drain::{DrainOptions, Verdict};
use leptos::prelude::*;

use super::queries::Verdicts;
use crate::app::use_app;
use crate::ui::{Bound, Mark, NodeName, SearchBox, Section, State, VirtualList, count, thousands};
use crate::worker::{Pace, use_slices};

/// A shorter list needs no search.
const SEARCH_FROM: usize = 8;
/// How many nodes one request offers to the worker.
const BATCH: usize = 64;
/// So many nodes get their seeded runs unasked. For a whole large cluster that is the Overview's work.
const MOST_THOROUGH: usize = 100;

type ByNode = BTreeMap<String, Arc<Verdict>>;

/// Clicking a name chooses that node alone; ticking adds it to the others, in the order ticked. Children go first.
#[component]
pub fn NodeList(
    chosen: Bound<Vec<String>>,
    options: Bound<DrainOptions>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let app = use_app();
    let search = RwSignal::new(String::new());
    let verdicts = RwSignal::new(ByNode::new());
    let shown = Memo::new(move |_| {
        let search = search.read().trim().to_lowercase();
        let nodes = app.nodes();
        nodes.iter().filter(|node| search.is_empty() || matches(node, verdicts, &search)).cloned().collect::<Vec<_>>()
    });
    fill_in(verdicts, options, shown);
    let total = Memo::new(move |_| app.nodes().len());
    let note = move || match (verdicts.read().len(), chosen.with(Vec::len), total.get()) {
        (done, _, total) if done < total && done > 0 => format!("checked {} of {}", thousands(done), thousands(total)),
        (_, 0 | 1, total) => thousands(total),
        (_, chosen, total) => format!("{} of {} chosen", thousands(chosen), thousands(total)),
    };
    let last_chosen = Memo::new(move |_| {
        let name = chosen.get().pop()?;
        shown.read().iter().position(|node| node.name == name)
    });
    let unknown = Memo::new(move |_| {
        let nodes = app.nodes();
        let known: BTreeSet<&String> = nodes.iter().map(|node| &node.name).collect();
        chosen.get().into_iter().filter(|name| !known.contains(name)).collect::<Vec<_>>()
    });
    view! {
        <Section title="Nodes" note=Signal::derive(note)>
            {children.map(|children| children())}
            <Show when=move || { total.get() >= SEARCH_FROM }>
                <SearchBox label="Search by name, zone or verdict" value=search />
                <p class="tally">{move || tally(&verdicts.read(), search)}</p>
            </Show>
            {move || unknown.get().into_iter().map(|name| unknown_row(name, chosen)).collect_view()}
            <VirtualList label="Nodes" class="nodes" items=shown reveal=last_chosen row=move |node| row(node, chosen, verdicts) />
            <Show when=move || shown.read().is_empty()>
                <p class="muted small">"No node matches."</p>
            </Show>
        </Section>
    }
}

fn matches(node: &NodeSummary, verdicts: RwSignal<ByNode>, search: &str) -> bool {
    let has = |text: &str| text.to_lowercase().contains(search);
    has(&node.name) || has(&facts(node)) || verdicts.read().get(&node.name).is_some_and(|verdict| has(&verdict.label))
}

/// Works through the nodes in the background, those that the search shows first; then again, with their seeded runs.
fn fill_in(verdicts: RwSignal<ByNode>, options: Bound<DrainOptions>, shown: Memo<Vec<NodeSummary>>) {
    let app = use_app();
    let batch = move |options: DrainOptions, done: &ByNode, thorough: usize| {
        let (shown, all) = (shown.read_untracked(), app.nodes());
        let wanted = |nodes: &[NodeSummary]| -> Vec<String> {
            nodes
                .iter()
                .filter(|node| !done.contains_key(&node.name))
                .take(BATCH)
                .map(|node| node.name.clone())
                .collect()
        };
        let names = Some(wanted(&shown)).filter(|names| !names.is_empty()).unwrap_or_else(|| wanted(&all));
        let is_thorough = names.is_empty();
        let again = all.iter().take(MOST_THOROUGH).skip(thorough).map(|node| node.name.clone());
        let nodes = if is_thorough { again.collect() } else { names };
        (!nodes.is_empty()).then_some(Verdicts { options, nodes, is_thorough })
    };
    // The old verdicts stay until the first new ones are shown, so that a short list does not flicker.
    let (found, pace) = (StoredValue::new(ByNode::new()), StoredValue::new(Pace::start()));
    let thorough = StoredValue::new(0);
    let first = move || {
        found.write_value().clear();
        thorough.set_value(0);
        pace.set_value(Pace::start());
        batch(options.get(), &ByNode::new(), 0)
    };
    use_slices(first, move |Verdicts { options, nodes, is_thorough }, answer| {
        let answer = answer.ok()?;
        *thorough.write_value() += if is_thorough { answer.len() } else { 0 };
        found.write_value().extend(nodes.into_iter().zip(answer.into_iter().map(Arc::new)));
        let next = batch(options, &found.read_value(), thorough.get_value());
        let ends_pass = next.as_ref().is_none_or(|next| next.is_thorough != is_thorough);
        if (ends_pass || pace.write_value().is_due()) && *verdicts.read() != *found.read_value() {
            verdicts.set(found.get_value());
        }
        next
    });
}

/// How many nodes have each verdict. Clicking one searches for it.
fn tally(verdicts: &ByNode, search: RwSignal<String>) -> impl IntoView + use<> {
    let mut counts = BTreeMap::<_, usize>::new();
    for verdict in verdicts.values().filter(|verdict| verdict.state >= drainplan_core::report::State::Warning) {
        *counts.entry((verdict.state, verdict.label.as_str())).or_default() += 1;
    }
    let button = |((state, label), number): ((_, &str), usize)| {
        let text = format!("{} {}", thousands(number), label.to_lowercase());
        let label = label.to_lowercase();
        let toggle =
            move |_| search.update(|search| *search = if *search == label { String::new() } else { label.clone() });
        view! { <button class="button small" on:click=toggle><Mark state=State::from(state) />{text}</button> }
    };
    counts.into_iter().rev().map(button).collect_view()
}

fn row(node: NodeSummary, chosen: Bound<Vec<String>>, verdicts: RwSignal<ByNode>) -> impl IntoView {
    let name = StoredValue::new(node.name.clone());
    let is_chosen = Memo::new(move |_| chosen.with(|chosen| chosen.contains(&name.read_value())));
    let verdict = Memo::new(move |_| verdicts.read().get(&*name.read_value()).cloned());
    let state = Signal::derive(move || verdict.get().map_or(State::Busy, |verdict| verdict.state.into()));
    let toggle = move |_| {
        let mut nodes = chosen.get();
        match nodes.iter().position(|node| *node == *name.read_value()) {
            Some(at) => _ = nodes.remove(at),
            None => nodes.push(name.get_value()),
        }
        chosen.set(nodes);
    };
    view! {
        <div class="node" class:chosen=is_chosen data-node=node.name.clone()>
            <label><input type="checkbox" aria-label=node.name.clone() prop:checked=is_chosen on:change=toggle /></label>
            <button
                title=move || verdict.get().map_or(name.get_value(), |verdict| verdict.headline.clone())
                on:click=move |_| chosen.set(vec![name.get_value()])
            >
                <span class="name"><NodeName name=node.name.clone() /></span>
                <span class="clip sub">{facts(&node)}</span>
                <span class=move || format!("badge {}", state.get().class())>
                    <Mark state />
                    {move || verdict.get().map(|verdict| verdict.label.clone())}
                </span>
            </button>
        </div>
    }
}

/// A chosen node that was mistyped, or that has gone since. It is listed so that it can be unticked.
fn unknown_row(name: String, chosen: Bound<Vec<String>>) -> impl IntoView {
    let own = name.clone();
    let untick = move |_| chosen.update(|nodes| nodes.retain(|node| *node != own));
    view! {
        <label class="node unknown chosen" data-node=name.clone()>
            <input type="checkbox" aria-label=name.clone() prop:checked=true on:change=untick />
            <span class="name grow"><NodeName name=name.clone() /></span>
            <span class="badge is-fail"><Mark state=State::Fail />"Not in the input"</span>
        </label>
    }
}

fn facts(node: &NodeSummary) -> String {
    let pods = count(node.pods, "pod");
    let marks = [(!node.ready, "NotReady"), (node.cordoned, "cordoned"), (node.control_plane, "control plane")];
    let marks = marks.into_iter().map(|(is_so, mark)| is_so.then_some(mark));
    marks.chain([Some(&*pods), node.zone.as_deref(), node.pool.as_deref()]).flatten().collect::<Vec<_>>().join(" · ")
}
