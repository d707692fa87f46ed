//! Every pod on the chosen nodes: what happens to it, why, and where its replacement lands.

use drainplan_core::drain::{PodResult, PodVerdict, Replacement};
use drainplan_core::playback::Pick;
use drainplan_core::report::spoken_duration;
use leptos::prelude::*;

use crate::playback::{Player, PodStates, use_player, use_pod_states};
use crate::ui::{Badge, NodeName, Prose, SearchBox, Segments, State, VirtualList, thousands, use_node_names};

/// In the table's order: what needs attention comes first.
const VERDICTS: [PodVerdict; 5] =
    [PodVerdict::Blocks, PodVerdict::Stuck, PodVerdict::Evicted, PodVerdict::Untouched, PodVerdict::Skipped];

#[component]
pub fn Pods(#[prop(into)] pods: Signal<Vec<PodResult>>) -> impl IntoView {
    let search = RwSignal::new(String::new());
    let only = RwSignal::new(None::<PodVerdict>);
    let choices = Memo::new(move |_| {
        let pods = pods.read();
        let choice = |verdict| {
            let number = pods.iter().filter(|pod| pod.verdict == verdict).count();
            let text = format!("{} {}", describe(verdict).1, thousands(number));
            (number > 0 || only.get() == Some(verdict)).then_some((Some(verdict), text))
        };
        let all = (None, format!("All {}", thousands(pods.len())));
        std::iter::once(all).chain(VERDICTS.into_iter().filter_map(choice)).collect::<Vec<_>>()
    });
    let shown = Memo::new(move |_| {
        let (pods, search, only) = (pods.read(), search.read().to_lowercase(), only.get());
        let verdicts = VERDICTS.into_iter().filter(|verdict| only.is_none_or(|only| only == *verdict));
        let ordered = verdicts.flat_map(|verdict| pods.iter().filter(move |pod| pod.verdict == verdict));
        ordered.filter(|pod| matches(pod, &search)).cloned().collect::<Vec<_>>()
    });
    let several_nodes = Memo::new(move |_| pods.read().windows(2).any(|pair| pair[0].node != pair[1].node));
    let (player, states) = (use_player(), use_pod_states());
    let reveal = Memo::new(move |_| shown.read().iter().position(|pod| is_selected(player, pod)));
    view! {
        <div class="card-head pod-filters">
            <Segments label="Show pods" value=only options=choices />
            <SearchBox label="Filter pods" value=search />
        </div>
        <Show
            when=move || !shown.read().is_empty()
            fallback=move || view! {
                <p class="empty">{move || if pods.read().is_empty() { "The input has no pod here." } else { "No pod matches." }}</p>
            }
        >
            <VirtualList
                label="Pods"
                class="pods"
                columns=&["Pod", "Verdict", "Why", "Replacement"]
                items=shown
                reveal
                row=move |pod| row(pod, several_nodes.get(), player, states)
            />
        </Show>
    }
}

/// Every word must be somewhere in the row.
fn matches(pod: &PodResult, search: &str) -> bool {
    if search.is_empty() {
        return true;
    }
    let PodResult { namespace, name, node, explanation, .. } = pod;
    let owner = pod.owner.as_deref().unwrap_or_default();
    let lands = pod.replacement.as_ref().map_or("", |new| new.node.as_deref().unwrap_or("pending"));
    let text = format!("{namespace}/{name} {owner} {node} {explanation} {lands}").to_lowercase();
    search.split_whitespace().all(|word| text.contains(word))
}

fn describe(verdict: PodVerdict) -> (State, &'static str) {
    match verdict {
        PodVerdict::Blocks => (State::Fail, "Blocks"),
        PodVerdict::Stuck => (State::Fail, "Stuck"),
        PodVerdict::Evicted => (State::Pass, "Evicted"),
        PodVerdict::Untouched => (State::Neutral, "Untouched"),
        PodVerdict::Skipped => (State::Neutral, "Skipped"),
    }
}

/// A replacement stands in its forerunner's row.
fn is_selected(player: Player, pod: &PodResult) -> bool {
    let selected = player.selected.get().and_then(Pick::pod);
    selected.is_some_and(|id| id == pod.id || pod.replacement.as_ref().is_some_and(|new| new.id == id))
}

fn row(pod: PodResult, with_node: bool, player: Player, states: PodStates) -> impl IntoView {
    let (id, whole) = (pod.id, pod.clone());
    let selected = Memo::new(move |_| is_selected(player, &whole));
    let (state, verdict) = describe(pod.verdict);
    let key = format!("{}/{}", pod.namespace, pod.name);
    let mut owner = pod.owner.unwrap_or_else(|| "no controller".into());
    if with_node {
        owner = format!("on {} · {owner}", use_node_names().read().short(&pod.node));
    }
    view! {
        <span role="cell" title=key>
            <button
                class="clip name selects"
                aria-pressed=move || selected.get().to_string()
                on:click=move |_| player.selected.set((!selected.get_untracked()).then_some(Pick::Pod(id)))
            >
                <span class="muted">{pod.namespace}"/"</span>{pod.name}
            </button>
            <span class="clip sub">{owner}</span>
        </span>
        <span role="cell"><Badge state>{verdict}</Badge><span class="clip sub">{move || states.of(id)}</span></span>
        <span role="cell" class="two-lines" title=pod.explanation.clone()><Prose text=pod.explanation.clone() /></span>
        <span role="cell">{pod.replacement.map(|new| replacement(new, states))}</span>
    }
}

fn replacement(Replacement { id, node, ready_seconds, verified, .. }: Replacement, states: PodStates) -> AnyView {
    let Some(node) = node else {
        return view! { <Badge state=State::Warn>"Pending"</Badge><span class="clip sub">"fits on no node"</span> }
            .into_any();
    };
    let ready = ready_seconds.map_or("never ready".into(), |seconds| format!("ready at {}", spoken_duration(seconds)));
    view! {
        <span class="lands"><span class="muted" aria-hidden="true">"→ "</span><NodeName name=node /></span>
        <span class="clip sub">{move || states.of(id).unwrap_or_else(|| ready.clone())}{(!verified).then_some(" · unverified")}</span>
    }
    .into_any()
}
