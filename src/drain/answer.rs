//! The answer: a sentence, its causes, then the detail.

use drainplan_core::drain::{DrainCommand, DrainReport, Verdict};
use drainplan_core::report::{Finding, NewNode, spoken_duration};
use leptos::prelude::*;

use super::command_line::CommandLine;
use super::detail::{Detail, View};
use super::queries::{FillIn, Fit, Report, WholeReport};
use crate::app::{use_app, use_export};
use crate::fix::{Applied, Together, needs_fixes, offers, use_fixer};
use crate::playback::{provide_player, watch_button};
use crate::report::{AssumedList, Findings, UncheckedList, why_unplaced};
use crate::ui::{Bound, Headline, Notice, Prose, State, bind};
use crate::worker::{Reply, ask, use_query};

/// Up to this many pods to move, times nodes to try, fixes are searched for without being asked.
const QUICK_SEARCH: usize = 20_000;

pub fn use_answer(command: Bound<DrainCommand>) -> Reply<DrainReport> {
    use_query(move || {
        Some(command.get()).filter(|command| !command.nodes.is_empty() || !command.selector.is_empty()).map(Report)
    })
    .fill_in(move |report| report.odds.unfinished.then(|| FillIn(command.get())))
}

#[component]
pub fn Answer(command: Bound<DrainCommand>, answer: Reply<DrainReport>, view: Bound<View>) -> impl IntoView {
    use_export("Markdown report", "drain.md", move || {
        let report = ask(&WholeReport(untrack(|| command.get())));
        async move { Ok(report.await?.markdown()) }
    });
    use_export("JSON report", "drain.json", move || {
        let report = ask(&WholeReport(untrack(|| command.get())));
        async move { serde_json::to_string_pretty(&report.await?).map_err(|error| error.to_string()) }
    });
    let headline = Memo::new(move |_| match (answer.get(), answer.error()) {
        (Some(report), _) => (report.state.into(), report.headline.clone()),
        (_, Some(error)) => (State::Neutral, error),
        _ if answer.is_busy() => (State::Busy, "Working it out…".into()),
        _ => (State::Neutral, "Choose a node to see what draining it would do.".into()),
    });
    let is_answered = Memo::new(move |_| answer.get().is_some());
    let player = provide_player(move || is_answered.get().then(|| command.get()));
    let flags = bind!(command.options);
    let actions = Callback::new(move |finding: Finding| {
        let watch = watch_button(player, &finding, move || view.set(View::Timeline));
        (finding.flag.map(|flag| super::flag_button(flag, flags)), watch).into_any()
    });
    let nodes = use_app().nodes().len();
    let grave = move || answer.get().is_some_and(|report| needs_fixes(&report.findings, &report.odds));
    let is_quick = move || answer.get().is_none_or(|report| report.pods.len() * nodes <= QUICK_SEARCH);
    let fixer = use_fixer(command, Signal::derive(grave), Signal::derive(is_quick));
    let more = Callback::new(move |finding: Finding| {
        let fit = finding.unplaced.clone().map(|pod| why_unplaced(pod, move |id| Fit(command.get(), id)));
        (fit, offers(fixer, &finding)).into_any()
    });
    view! {
        <Headline state=Signal::derive(move || headline.get().0) text=Signal::derive(move || headline.get().1)>
            {move || answer.get().map(|report| facts(&report))}
            <CommandLine command />
        </Headline>
        <Applied />
        <Show when=move || is_answered.get()>
            {move || answer.get().map(|report| report.cordoned.iter().cloned().map(cordoned).collect_view())}
            {move || answer.get()?.with_new_nodes.clone().map(with_new_nodes)}
            {move || new_nodes(&answer.get()?.new_nodes)}
            <Findings findings=answer.part(|report| &report.findings) actions more />
            <Together fixer />
            <UncheckedList unchecked=answer.part(|report| &report.unchecked) />
            <Detail command answer view />
            <AssumedList assumed=answer.part(|report| &report.assumed) />
        </Show>
    }
}

fn facts(report: &DrainReport) -> impl IntoView + use<> {
    let returns = match (report.kubectl_exit_code, report.seconds) {
        (Some(code), Some(seconds)) if seconds < 1.0 => format!("kubectl exits {code} at once"),
        (Some(code), Some(seconds)) => format!("kubectl exits {code} after {}", spoken_duration(seconds)),
        _ => "kubectl never returns".into(),
    };
    let returns = if report.unchecked.is_empty() { returns } else { format!("Going by this input, {returns}") };
    let pending = report.pending.as_ref().map(Vec::len).filter(|pending| *pending > 0);
    let facts = [
        Some(returns),
        pending.map(|pending| format!("{} left Pending", crate::ui::count(pending, "pod"))),
        Some(format!("modelled on Kubernetes {}", report.kubernetes_version)),
        report.odds.unfinished.then(|| "trying other placements…".into()),
    ];
    view! { <p class="muted small">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p> }
}

fn cordoned(text: String) -> impl IntoView {
    view! { <Notice state=State::Warn><Prose text /></Notice> }
}

fn new_nodes(nodes: &[NewNode]) -> Option<impl IntoView + use<>> {
    const MOST: usize = 5;
    let line = |node: &NewNode| {
        let [name, kind, after, reason] = node.cells();
        let kind = if kind.is_empty() { kind } else { format!(" ({kind})") };
        format!(" {name}{kind} joins after {after}, {reason}.")
    };
    let more = (nodes.len() > MOST).then(|| format!(" And {} more.", nodes.len() - MOST));
    let lines: String = nodes.iter().take(MOST).map(line).chain(more).collect();
    let lead = format!("Karpenter adds {}.", crate::ui::count(nodes.len(), "node"));
    (!nodes.is_empty()).then(|| view! { <Notice state=State::Info><p><strong>{lead}</strong>{lines}</p></Notice> })
}

fn with_new_nodes(verdict: Verdict) -> impl IntoView {
    view! {
        <Notice state=verdict.state.into()>
            <strong>"If the autoscaler adds nodes: "</strong>
            <Prose text=verdict.headline />
        </Notice>
    }
}
