//! The Maintenance tab: a drainer, nodes and a procedure on one side, the whole plan on the other.

mod advice;
mod answer;
mod chart;
mod comparison;
mod detail;
mod drainer;
mod hand_over;
mod nodes;
mod printout;
mod procedure;
mod queries;
mod text_box;

use drainplan_core::plan::PlanOptions;
use leptos::prelude::*;

use crate::app::{Tab, use_app, use_stored};
use crate::drain::FlagFields;
use crate::fix::HandEdits;
use crate::input::AssumptionFields;
use crate::ui::{Results, Section, bind};
use crate::worker::use_long_query;

pub const TAB: Tab = Tab {
    id: "maintenance",
    title: "Maintenance",
    needs_cluster: true,
    view: || view! { <MaintenanceTab /> }.into_any(),
    queries: queries::register,
};

/// In a larger cluster nothing is planned, and for a larger plan nothing is searched, until the user asks.
const MOST_NODES_UNASKED: usize = 50;

#[component]
fn MaintenanceTab() -> impl IntoView {
    let options = use_stored::<PlanOptions>(TAB.id);
    fit_to_cluster(options);
    let answer = use_long_query(move || Some(options.get()).filter(PlanOptions::names_nodes).map(queries::Report));
    view! {
        <div class="workspace maintenance">
            <aside class="sidebar" aria-label="Drainer, nodes and procedure">
                <drainer::Drainer options />
                <procedure::ProcedureFields options />
                <nodes::Nodes options answer />
                <Section title="Flags" folded=true><FlagFields options=bind!(options.flags) /></Section>
                <Section title="What if" folded=true><HandEdits /></Section>
                <Section title="Assumptions" folded=true><AssumptionFields /></Section>
            </aside>
            <Results busy=move || answer.is_busy()>
                <answer::Answer options answer />
            </Results>
        </div>
    }
}

/// Starts with a careful plan, and drops what was chosen in another cluster.
fn fit_to_cluster(signal: RwSignal<PlanOptions>) {
    let (known, mut options) = (untrack(|| use_app().nodes()), signal.get_untracked());
    if options == PlanOptions::default() {
        (options.flags.ignore_daemonsets, options.procedure.wait) = (true, true);
    }
    options.nodes.retain(|name| known.iter().any(|node| node.name == *name));
    options.zones.retain(|zone| known.iter().any(|node| node.zone.as_ref() == Some(zone)));
    options.all |= !options.names_nodes() && known.len() <= MOST_NODES_UNASKED;
    signal.set(options);
}
