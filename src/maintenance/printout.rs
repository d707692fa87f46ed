//! The plan on paper: every row, and nothing to click. It exists only while the page is being printed.

use drainplan_core::plan::{Load, Moved, PROFILES, PlanReport, Profile, Setting};
use drainplan_core::report::{Availability, Finding, Preparation};
use gloo::events::EventListener;
use leptos::prelude::*;

use super::advice::Studies;
use super::chart::{self, Scale};
use crate::ui::{Badge, Prose};
use crate::worker::Reply;

#[component]
pub fn Printout(answer: Reply<PlanReport>, studies: Studies) -> impl IntoView {
    let is_printing = RwSignal::new(false);
    let listen = |(event, state)| EventListener::new(&window(), event, move |_| is_printing.set(state));
    StoredValue::new_local([("beforeprint", true), ("afterprint", false)].map(listen));
    move || answer.get().filter(|_| is_printing.get()).map(|report| sheet(&report, studies))
}

fn sheet(report: &PlanReport, studies: Studies) -> impl IntoView + use<> {
    let (scale, state) = (Scale::of(report), report.state);
    let rows = report.nodes.iter().map(|node| view! { <div class="schedule-row">{chart::row(node, scale)}</div> });
    let drainer = Profile::named(&report.options.profile).map_or("", |profile| profile.title);
    let verdicts = studies.comparison.result.get();
    let compared = PROFILES.iter().zip(verdicts).map(|(profile, verdict)| [profile.title.into(), verdict.headline]);
    let before = report.preparation.iter().map(|step| format!("{}: `{}`", step.title, step.commands.join("; ")));
    let after = Preparation::revert_all(&report.preparation).into_iter().map(|command| format!("`{command}`"));
    let parts = vec![
        table(
            &format!("Procedure: {drainer}"),
            &["Setting", "Value"],
            cells(report.options.settings().iter().map(Setting::cells)),
        ),
        list("Beforehand", before.collect()),
        list("Afterwards", after.collect()),
        table("Ready replicas", &Availability::COLUMNS, cells(report.workloads.iter().map(Availability::cells))),
        table("Moved more than once", &Moved::COLUMNS, cells(report.moved.iter().map(Moved::cells))),
        table("Load before and after", &Load::COLUMNS, cells(report.balance.iter().map(Load::cells))),
        table("Under each drainer", &["Drainer", "What happens"], cells(compared)),
        list("The upgrade's log", report.log.clone().unwrap_or_default()),
        list("Not checked", report.unchecked.iter().map(|doubt| doubt.message.clone()).collect()),
        list("Assumed", report.assumed.iter().map(|assumed| assumed.message.clone()).collect()),
    ];
    view! {
        <article class="printout">
            <h1>"Maintenance plan"</h1>
            <Badge state=state.into()>{state.label()}</Badge>
            <p class="lead"><Prose text=report.headline.clone() /></p>
            <p class="muted">{report.tally()}</p>
            <h2>"Schedule"</h2>
            {chart::legend(report)}
            {chart::axis(scale)}
            {rows.collect_view()}
            <h2 hidden=report.findings.is_empty()>"Findings"</h2>
            {report.findings.iter().map(finding).collect_view()}
            {parts}
            <p class="signature">"Approved by"<span />"Date"<span /></p>
            <p class="muted">{format!("Predicted by drainplan for Kubernetes {}.", report.kubernetes_version)}</p>
        </article>
    }
}

fn finding(finding: &Finding) -> AnyView {
    let chain = Some(format!("Why: {}.", finding.chain.join(" ← "))).filter(|_| !finding.chain.is_empty());
    let lines = finding.details.iter().cloned().chain(chain).chain([format!("Remedy: {}", finding.remedy)]);
    view! { <section><h3>{format!("{}: {}", finding.severity.label(), finding.title)}</h3>{items(lines.collect())}</section> }.into_any()
}

fn cells<const N: usize>(rows: impl Iterator<Item = [String; N]>) -> Vec<Vec<String>> {
    rows.map(Vec::from).collect()
}

fn table(heading: &str, columns: &[&'static str], rows: Vec<Vec<String>>) -> Option<AnyView> {
    rows.first()?;
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    let head = columns.iter().map(|title| view! { <th>{*title}</th> }).collect_view();
    let body = rows.into_iter().map(row).collect_view();
    Some(view! { <h2>{heading.to_owned()}</h2><table class="table"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table> }.into_any())
}

fn list(heading: &'static str, lines: Vec<String>) -> Option<AnyView> {
    lines.first()?;
    Some(view! { <h2>{heading}</h2>{items(lines)} }.into_any())
}

fn items(lines: Vec<String>) -> AnyView {
    view! { <ul>{lines.into_iter().map(|text| view! { <li><Prose text /></li> }).collect_view()}</ul> }.into_any()
}
