//! The answer: a sentence, the schedule, its causes, the detail, and what to hand over.

use drainplan_core::plan::{PlanOptions, PlanReport};
use drainplan_core::report::{Finding, spoken_duration};
use leptos::prelude::*;

use super::MOST_NODES_UNASKED;
use super::advice::{Suggestions, use_studies};
use super::chart::Chart;
use super::detail::{Detail, View};
use super::hand_over::HandOver;
use super::printout::Printout;
use super::queries::Fit;
use super::record::ChangeRecord;
use crate::app::{use_app, use_stored};
use crate::drain::flag_button;
use crate::fix::{Applied, Together, needs_fixes, offers, use_fixer};
use crate::playback::{provide_player, watch_button};
use crate::report::{AssumedList, Findings, UncheckedList, why_unplaced};
use crate::ui::{Headline, State, WholeNames, bind, count, thousands, use_withheld};
use crate::worker::Reply;

/// Up to this many pods to move, times nodes to try, fixes are searched for without being asked.
const QUICK_SEARCH: usize = 2000;

#[component]
pub fn Answer(options: RwSignal<PlanOptions>, answer: Reply<PlanReport>) -> impl IntoView {
    let headline = Memo::new(move |_| match (answer.get(), answer.error()) {
        _ if answer.progress().is_some() => (State::Busy, "Playing the plan, node by node…".into()),
        (Some(report), _) => (report.state.into(), report.headline.clone()),
        (_, Some(error)) => (State::Neutral, error),
        _ if answer.is_busy() => (State::Busy, "Working it out…".into()),
        _ => (State::Neutral, "Choose the nodes to maintain.".into()),
    });
    let is_answered = Memo::new(move |_| answer.get().is_some() && answer.progress().is_none());
    let view = use_stored::<View>("maintenance-view");
    let studies = use_studies(answer);
    let player = provide_player(move || studies.planned.get());
    let flags = bind!(options.flags);
    let actions = Callback::new(move |finding: Finding| {
        let watch = finding.seconds.and_then(|_| watch_button(player, &finding, move || view.set(View::Timeline)));
        (finding.flag.map(|flag| flag_button(flag, flags)), watch).into_any()
    });
    let nodes = use_app().nodes().len();
    // In a large cluster, the last plan's size says nothing of the next one's.
    let settled = move || answer.get().filter(|_| nodes <= MOST_NODES_UNASKED || !answer.is_busy());
    let grave = move || settled().is_some_and(|report| needs_fixes(&report.findings, &report.odds));
    let is_quick = move || answer.get().is_none_or(|report| report.pods.len() * nodes <= QUICK_SEARCH);
    let fixer = use_fixer(options.into(), Signal::derive(grave), Signal::derive(is_quick));
    let more = Callback::new(move |finding: Finding| {
        let fit = finding
            .unplaced
            .clone()
            .map(|pod| why_unplaced(pod, move |id| Fit(studies.planned.get().unwrap_or_default(), id)));
        (fit, offers(fixer, &finding)).into_any()
    });
    let withheld = use_withheld();
    view! {
        <Headline state=Signal::derive(move || headline.get().0) text=Signal::derive(move || headline.get().1)>
            {move || match answer.progress() {
                Some((done, all)) => Some(view! { <progress aria-label="Nodes taken" value=done max=all /> }.into_any()),
                None => answer.get().map(|report| figures(&report).into_any()),
            }}
        </Headline>
        <Applied />
        <Show when=move || is_answered.get()>
            <section class="card" aria-label="Schedule">
                <Chart answer />
                <Suggestions options studies />
            </section>
            <Findings findings=answer.part(|report| &report.findings) actions more />
            <Together fixer />
            <UncheckedList unchecked=answer.part(|report| &report.unchecked) />
            <Detail options answer studies view />
            <ChangeRecord options answer />
            <HandOver options studies />
            <AssumedList assumed=answer.part(|report| &report.assumed) />
            <Show when=move || !withheld.get()><WholeNames><Printout answer studies /></WholeNames></Show>
        </Show>
    }
}

fn figures(report: &PlanReport) -> impl IntoView + use<> {
    let done = report.nodes.iter().filter(|node| node.done).count();
    let cordoned = report.nodes.iter().filter(|node| node.left_cordoned).count();
    let window = report.options.window.map(|window| match report.seconds.filter(|_| report.stopped_at.is_none()) {
        Some(length) if length <= window => format!("{} to spare", spoken_duration(window - length)),
        Some(length) => format!("{} over", spoken_duration(length - window)),
        None => "not met".into(),
    });
    let down = report.workloads.iter().filter(|row| row.goes_down()).count();
    let endless = if report.unchecked.iter().any(|gap| gap.id == "too-long") { "unknown" } else { "never ends" };
    let figures = [
        ("Time", Some(report.seconds.map_or(endless.into(), spoken_duration))),
        ("Window", window),
        ("Nodes done", Some(format!("{} of {}", thousands(done), thousands(report.nodes.len())))),
        ("New nodes", (!report.new_nodes.is_empty()).then(|| thousands(report.new_nodes.len()))),
        ("Left cordoned", (cordoned > 0).then(|| thousands(cordoned))),
        ("Downtime", Some(if down == 0 { "none".into() } else { count(down, "workload") })),
        ("Moved again", (!report.moved.is_empty()).then(|| count(report.moved.len(), "pod"))),
    ];
    let figure =
        |(label, value): (&'static str, Option<String>)| Some(view! { <div><dt>{label}</dt><dd>{value?}</dd></div> });
    view! { <dl class="figures">{figures.into_iter().filter_map(figure).collect_view()}</dl> }
}
