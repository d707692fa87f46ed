//! The Rollout tab: a workload and its settings on one side, the answer on the other.

mod answer;
mod chart;
mod compare;
mod queries;
mod settings;
mod workload;

use drainplan_core::rollout::{Request, Source};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::{Tab, parse_setting, use_app, use_carried};
use crate::share::Needs;
use crate::ui::{Bound, Results, bind};
use crate::worker::use_query;

pub const TAB: Tab = Tab {
    id: "rollout",
    title: "Rollout",
    needs_cluster: false,
    share: |settings| parse_setting::<Stored>(Some(settings)).needs(),
    view: || view! { <RolloutTab /> }.into_any(),
    queries: queries::register,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// `None` until something is chosen, so that the tab follows whether there is a cluster.
    request: Option<Request>,
    window: Option<f64>,
    view: answer::View,
}

impl Stored {
    fn needs(&self) -> Needs {
        match self.request.as_ref().map_or(Source::Cluster, |request| request.source) {
            Source::Cluster => Needs::cluster().and(Request::TO),
            Source::Manifest => Needs::default().and(Request::FROM).and(Request::TO),
            Source::Numbers => Needs::default(),
        }
    }

    fn for_any_cluster(&self) -> Self {
        Self { request: self.request.clone().filter(|request| request.source == Source::Numbers), ..self.clone() }
    }
}

#[component]
fn RolloutTab() -> impl IntoView {
    let (app, stored) = (use_app(), use_carried(TAB.id, Stored::for_any_cluster));
    let chosen = Bound::new(
        move || {
            let usual = if app.has_cluster() { Source::Cluster } else { Source::Numbers };
            stored.read().request.clone().unwrap_or_else(|| Request::usual(usual))
        },
        move |request| stored.write().request = Some(request),
    );
    let (asked, targets) = workload::use_choice(chosen);
    let request = Bound::new(move || asked.get().unwrap_or_else(|| chosen.get()), move |request| chosen.set(request));
    let reply = use_query(move || asked.get().map(queries::Report));
    let desired = Memo::new(move |_| reply.get().map(|answer| answer.0.desired));
    view! {
        <div class="workspace rollout">
            <aside class="sidebar" aria-label="Workload and settings">
                <workload::WorkloadFields request targets desired />
                <Show when=move || asked.read().is_some()><settings::SettingFields request reply /></Show>
            </aside>
            <Results busy=move || reply.is_busy() || targets.is_busy()>
                <answer::Answer request asked reply window=bind!(stored.window) view=bind!(stored.view) />
            </Results>
        </div>
    }
}
