//! The nodes over time, against the window.

use drainplan_core::plan::{Phase, PlanNode, PlanReport};
use drainplan_core::playback::Window;
use drainplan_core::report::{NodeOutcome, spoken_duration};
use leptos::prelude::*;

use crate::ui::{Mark, NodeName, State, VirtualList};
use crate::worker::Reply;

/// Where times fall on the chart.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale {
    shown: Window,
    /// When the maintenance window ends, if that is in view.
    window: Option<f64>,
}

impl Default for Scale {
    fn default() -> Self {
        Self { shown: Window { from: 0.0, to: 1.0 }, window: None }
    }
}

impl Scale {
    pub fn of(report: &PlanReport) -> Self {
        let shown = Window { from: 0.0, to: report.span() * 1.02 };
        Self { shown, window: report.options.window.filter(|window| *window <= shown.to) }
    }

    fn tick(self) -> f64 {
        self.shown.step(7.5)
    }

    fn percent(self, seconds: f64) -> String {
        self.shown.percent(seconds)
    }
}

#[component]
pub fn Chart(answer: Reply<PlanReport>) -> impl IntoView {
    let scale = Memo::new(move |_| answer.get().map(|report| Scale::of(&report)).unwrap_or_default());
    let nodes = answer.part(|report| &report.nodes);
    let first_failure = Memo::new(move |_| {
        let report = answer.get()?;
        report.nodes.iter().position(|node| Some(&node.name) == report.stopped_at.as_ref())
    });
    view! {
        <div class="card-head"><h2 class="grow">"Schedule"</h2>{move || answer.get().map(|report| legend(&report))}</div>
        {move || axis(scale.get())}
        <VirtualList label="Nodes over time" class="schedule" columns=&["Node", "Over time", "Outcome"] items=nodes reveal=first_failure row=move |node| row(&node, scale.get()) />
    }
}

pub fn legend(report: &PlanReport) -> impl IntoView + use<> {
    let entry = |phase: Phase| view! { <li><i class=class(phase) />{phase.label()}</li> };
    view! { <ul class="phase-legend" aria-label="Legend">{report.phases().into_iter().map(entry).collect_view()}</ul> }
}

pub fn axis(scale: Scale) -> impl IntoView {
    let moments = scale.shown.ticks(scale.tick()).filter(move |at| scale.shown.share(*at) < 0.96);
    let tick = move |at: f64| view! { <span style:left=scale.percent(at)>{if at > 0.0 { spoken_duration(at) } else { "0".into() }}</span> };
    let window = scale.window.map(|at| view! { <b style:left=scale.percent(at)>"window ends"</b> });
    view! { <div class="schedule-axis" class:with-window=scale.window.is_some() aria-hidden="true"><div>{moments.map(tick).collect_view()}{window}</div></div> }
}

pub fn row(node: &PlanNode, scale: Scale) -> impl IntoView + use<> {
    let told = |&(phase, from, until): &(Phase, f64, Option<f64>)| match until {
        Some(until) => format!("{}: {}, from {}", phase.label(), spoken_duration(until - from), spoken_duration(from)),
        None => format!("{}: from {} on", phase.label(), spoken_duration(from)),
    };
    let bar = |stretch: &(Phase, f64, Option<f64>)| {
        let &(phase, from, until) = stretch;
        let class = format!("{}{}", class(phase), if until.is_none() { " endless" } else { "" });
        view! { <i class=class title=told(stretch) style:left=scale.percent(from) style:width=scale.percent(until.unwrap_or(scale.shown.to) - from) /> }
    };
    let state = match node.outcome {
        _ if node.done && node.phases.iter().any(|(phase, ..)| *phase == Phase::Forced) => State::Warn,
        _ if node.done => State::Pass,
        NodeOutcome::NotReached => State::Neutral,
        NodeOutcome::Refused | NodeOutcome::Stuck => State::Fail,
        _ => State::Warn,
    };
    let story = node.phases.iter().map(told).collect::<Vec<_>>().join("; ");
    view! {
        <span role="cell" title=node.name.clone()>
            <span class="name"><NodeName name=node.name.clone() /></span>
            <span class="clip sub">{format!("batch {}", node.batch)}{node.control_plane.then_some(" · control plane")}{node.zone.as_ref().map(|zone| format!(" · {zone}"))}</span>
        </span>
        <span role="cell" class="lane-track" style:background-size=format!("{} 100%", scale.percent(scale.tick()))>
            <span class="visually-hidden">{story}</span>
            {scale.window.map(|at| view! { <b style:left=scale.percent(at) /> })}
            {node.phases.iter().map(bar).collect_view()}
        </span>
        <span role="cell" class="outcome"><Mark state /><span title=node.summary.clone()>{node.summary.clone()}</span></span>
    }
}

fn class(phase: Phase) -> &'static str {
    match phase {
        Phase::Cordoned => "phase-cordoned",
        Phase::NewNode => "phase-new",
        Phase::Drain | Phase::SurgeDrain => "phase-drain",
        Phase::Stuck => "phase-stuck",
        Phase::Forced => "phase-forced",
        Phase::Maintenance => "phase-down",
        Phase::Startup => "phase-startup",
        Phase::Recovery => "phase-recovery",
        _ => "phase-pause",
    }
}
