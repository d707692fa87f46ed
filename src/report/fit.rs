//! Why a pod does not fit, node by node.

use drainplan_core::report::{NodeFit, Subject};
use leptos::prelude::*;

use crate::ui::{Badge, NodeName, State, VirtualList};
use crate::worker::{Query, use_query};

/// A link that unfolds the table. `query` asks for it, by the pod's id.
pub fn why_unplaced<Q: Query<Answer = Vec<NodeFit>>>(
    pod: Subject,
    query: impl Fn(u32) -> Q + 'static,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let rows = use_query(move || open.get().then(|| query(pod.id)));
    view! {
        <button class="link small" aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
            {format!("Why {} fits nowhere, node by node", pod.name)}
        </button>
        <Show when=move || open.get()><FitTable rows=rows.part(|rows| rows) /></Show>
    }
}

#[component]
fn FitTable(#[prop(into)] rows: Signal<Vec<NodeFit>>) -> impl IntoView {
    let row = |fit: NodeFit| {
        let reasons = match fit.reasons.join(", ") {
            reasons if reasons.is_empty() => view! { <Badge state=State::Pass>"Fits"</Badge> }.into_any(),
            reasons => view! { <span class="two-lines" title=reasons.clone()>{reasons.clone()}</span> }.into_any(),
        };
        let details = fit.details.join("; ");
        view! {
            <span role="cell" class="name"><NodeName name=fit.node /></span>
            <span role="cell" class="two-lines" title=details.clone()>{details.clone()}</span>
            <span role="cell" class="muted">{reasons}</span>
        }
    };
    view! {
        <VirtualList label="Fit on each node" class="fit" columns=&["Node", "Why not", "The scheduler says"] items=rows row />
    }
}
