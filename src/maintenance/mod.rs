//! The Maintenance tab: a drainer, nodes and a procedure on one side, the whole plan on the other.

mod advice;
mod answer;
mod chart;
mod comparison;
mod detail;
mod drainer;
mod hand_over;
mod nodes;
mod plans;
mod printout;
mod procedure;
mod queries;
mod record;
mod text_box;

use drainplan_core::plan::{PlanOptions, Profile, WORKERS};
use leptos::prelude::*;

pub use self::plans::{Plans, use_plans};
use crate::app::{Tab, use_app};
use crate::drain::FlagFields;
use crate::fix::HandEdits;
use crate::input::AssumptionFields;
use crate::share::Needs;
use crate::ui::{Results, Section, bind, use_aim};
use crate::worker::use_long_query;

pub const TAB: Tab = Tab {
    id: "maintenance",
    title: "Maintenance",
    needs_cluster: true,
    share: |_| Needs::cluster(),
    view: || view! { <MaintenanceTab /> }.into_any(),
    queries: queries::register,
};

/// In a larger cluster nothing is planned, and for a larger plan nothing is searched, until the user asks.
const MOST_NODES_UNASKED: usize = 50;

#[component]
fn MaintenanceTab() -> impl IntoView {
    let plans @ Plans { options, .. } = use_plans();
    plans.follow_drain();
    fit_to_cluster(options);
    let aim = use_aim();
    let answer =
        use_long_query(move || Some(queries::Report(Some(options.get()).filter(PlanOptions::names_nodes)?, aim.get())))
            .fill_in(move |report| report.odds.unfinished.then(|| queries::FillIn(options.get(), aim.get())));
    let runs_kubectl = Memo::new(move |_| Profile::named(&options.read().profile).map_or(true, Profile::runs_kubectl));
    view! {
        <div class="workspace maintenance">
            <aside class="sidebar" aria-label="Drainer, nodes and procedure">
                <drainer::Drainer plans />
                <procedure::ProcedureFields options runs_kubectl />
                <nodes::Nodes options answer />
                <Show when=move || runs_kubectl.get()>
                    <Section title="Flags" folded=true><FlagFields options=bind!(options.flags) /></Section>
                </Show>
                <Section title="What if" folded=true><HandEdits /></Section>
                <Section title="Assumptions" folded=true><AssumptionFields /></Section>
            </aside>
            <Results busy=move || answer.is_busy()>
                <answer::Answer options answer />
            </Results>
        </div>
    }
}

/// Drops chosen nodes that the cluster does not have. With none left, a small cluster is planned whole, but for its control plane.
fn fit_to_cluster(signal: RwSignal<PlanOptions>) {
    let (known, mut options) = (untrack(|| use_app().nodes()), signal.get_untracked());
    options.nodes.retain(|name| known.iter().any(|node| node.name == *name));
    options.zones.retain(|zone| known.iter().any(|node| node.zone.as_ref() == Some(zone)));
    if !known.iter().any(|node| node.pool.as_ref().is_some_and(|pool| pool.eq_ignore_ascii_case(options.pool.trim()))) {
        options.pool.clear();
    }
    if !options.names_nodes() && known.len() <= MOST_NODES_UNASKED {
        match known.iter().filter(|node| node.control_plane).count() {
            some if some > 0 && some < known.len() => options.selector = WORKERS.into(),
            _ => options.all = true,
        }
    }
    signal.set(options);
}
