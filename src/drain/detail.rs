//! The views of one run, as tabs.

use drainplan_core::drain::{DrainCommand, DrainReport};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::pods::Pods;
use super::queries::Lines;
use crate::playback::{ClusterView, Dock, Timeline};
use crate::report::{Services, Transcript, Workloads};
use crate::ui::{Bound, Tabs};
use crate::worker::{Reply, use_query};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    #[default]
    Pods,
    Timeline,
    Cluster,
    Workloads,
    Output,
}

#[component]
pub fn Detail(command: Bound<DrainCommand>, answer: Reply<DrainReport>, view: Bound<View>) -> impl IntoView {
    let tabs = vec![
        (View::Pods, "Pods"),
        (View::Timeline, "Timeline"),
        (View::Cluster, "Cluster"),
        (View::Workloads, "Workloads"),
        (View::Output, "kubectl output"),
    ];
    let panel = move || match view.get() {
        View::Pods => view! { <Pods pods=answer.part(|report| &report.pods) /> }.into_any(),
        View::Timeline => view! { <Timeline /> }.into_any(),
        View::Cluster => view! { <ClusterView /> }.into_any(),
        View::Workloads => view! {
            <Services services=answer.part(|report| &report.services) />
            <Workloads workloads=answer.part(|report| &report.workloads) />
        }
        .into_any(),
        View::Output => {
            let lines = use_query(move || Some(Lines(command.get())));
            view! { <Transcript command=answer.part(|report| &report.command) lines=lines.part(|lines| lines) /> }
                .into_any()
        }
    };
    view! {
        <section class="card" aria-label="Detail">
            <Tabs label="Views of the drain" value=view tabs>{panel}<Dock /></Tabs>
        </section>
    }
}
