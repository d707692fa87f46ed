//! Why a pod does not fit, node by node.

use drainplan_core::report::NodeFit;
use leptos::prelude::*;

use crate::ui::{Badge, State, VirtualList};

#[component]
pub fn FitTable(#[prop(into)] rows: Signal<Vec<NodeFit>>) -> impl IntoView {
    let row = |fit: NodeFit| {
        let reasons = match fit.reasons.join(", ") {
            reasons if reasons.is_empty() => view! { <Badge state=State::Pass>"Fits"</Badge> }.into_any(),
            reasons => view! { <span class="two-lines" title=reasons.clone()>{reasons.clone()}</span> }.into_any(),
        };
        let details = fit.details.join("; ");
        view! {
            <span role="cell" class="clip name" title=fit.node.clone()>{fit.node.clone()}</span>
            <span role="cell" class="two-lines" title=details.clone()>{details.clone()}</span>
            <span role="cell" class="muted">{reasons}</span>
        }
    };
    view! {
        <VirtualList label="Fit on each node" class="fit" columns=&["Node", "Why not", "The scheduler says"] items=rows row />
    }
}
