//! The views of one plan, as tabs.

use drainplan_core::plan::{Load, Moved, PlanOptions, PlanReport};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::advice::Studies;
use super::comparison::Comparison;
use super::queries::Lines;
use crate::drain::Pods;
use crate::playback::{ClusterView, Dock, Timeline};
use crate::report::{Services, Transcript, Workloads};
use crate::ui::{CopyBlock, NodeName, Tabs, VirtualList, use_node_names};
use crate::worker::{Reply, use_query};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    #[default]
    Drainers,
    Workloads,
    Pods,
    Balance,
    Timeline,
    Cluster,
    Log,
}

#[component]
pub fn Detail(
    options: RwSignal<PlanOptions>,
    answer: Reply<PlanReport>,
    studies: Studies,
    view: RwSignal<View>,
) -> impl IntoView {
    let tabs = vec![
        (View::Drainers, "Drainers"),
        (View::Workloads, "Downtime"),
        (View::Pods, "Pods"),
        (View::Balance, "Afterwards"),
        (View::Timeline, "Timeline"),
        (View::Cluster, "Cluster"),
        (View::Log, "Log"),
    ];
    let panel = move || match view.get() {
        View::Drainers => view! { <Comparison options studies /> }.into_any(),
        View::Workloads => view! {
            <Services services=answer.part(|report| &report.services) />
            <Workloads workloads=answer.part(|report| &report.workloads) />
        }
        .into_any(),
        View::Pods => view! { <Pods pods=answer.part(|report| &report.pods) /> }.into_any(),
        View::Balance => afterwards(answer).into_any(),
        View::Timeline => view! { <Timeline /> }.into_any(),
        View::Cluster => view! { <ClusterView /> }.into_any(),
        View::Log => log(studies, answer).into_any(),
    };
    let is_played = Memo::new(move |_| matches!(view.get(), View::Timeline | View::Cluster));
    view! {
        <section class="card" aria-label="Detail">
            <Tabs label="Views of the plan" value=view tabs>
                {panel}
                <Show when=move || is_played.get()><Dock /></Show>
            </Tabs>
        </section>
    }
}

fn afterwards(answer: Reply<PlanReport>) -> impl IntoView {
    let (loads, moved) = (answer.part(|report| &report.balance), answer.part(|report| &report.moved));
    let most = Memo::new(move |_| loads.read().iter().flat_map(|load| load.pods).flatten().max().unwrap_or(0).max(1));
    let load_row = move |load: Load| {
        let [node, pods, cpu, memory] = load.cells();
        view! {
            <span role="cell" class="name"><NodeName name=node /></span>
            {[(load.pods, most.get(), pods), (load.cpu, 100, cpu), (load.memory, 100, memory)].map(meter).into_iter().collect_view()}
        }
    };
    let moved_row = |moved: Moved| {
        let cell = |text: String| view! { <span role="cell" class="clip" title=text.clone()>{use_node_names().read().within(&text)}</span> };
        moved.cells().map(cell).into_iter().collect_view()
    };
    view! {
        <p class="card-head muted small">"Nothing moves back by itself. The thin bar is before, and the thick one after."</p>
        <VirtualList label="Load before and after" class="loads" columns=&Load::COLUMNS items=loads row=load_row />
        <Show when=move || !moved.read().is_empty()>
            <h3 class="card-head">"Moved more than once"</h3>
            <VirtualList label="Moved more than once" class="moves" columns=&Moved::COLUMNS items=moved row=moved_row />
        </Show>
    }
}

fn meter((pair, full, text): ([Option<u32>; 2], u32, String)) -> impl IntoView {
    let bar =
        |value: Option<u32>| view! { <i style:width=format!("{}%", value.unwrap_or(0).min(full) * 100 / full) /> };
    view! { <span role="cell" class="load-meter"><span>{text}</span><span>{pair.map(bar).into_iter().collect_view()}</span></span> }
}

/// Palette writes a log of its own. Any other drainer's is shown as kubectl would print it.
fn log(studies: Studies, answer: Reply<PlanReport>) -> impl IntoView {
    let palette = answer.part(|report| &report.log);
    move || {
        match palette.get() {
        Some(lines) if lines.is_empty() => view! { <p class="empty">{PlanReport::EMPTY_LOG}</p> }.into_any(),
        Some(lines) => view! {
            <div class="card-body stack">
                <p class="muted small">"Look for these lines in the upgrade's log. The names of pods made on the way will differ."</p>
                <CopyBlock text=lines.join("\n") what="log lines" />
            </div>
        }
        .into_any(),
        None => {
            let lines = use_query(move || studies.planned.get().map(Lines));
            view! { <Transcript command="# the plan's cordons, drains and uncordons".to_owned() lines=lines.part(|lines| lines) /> }.into_any()
        }
    }
    }
}
