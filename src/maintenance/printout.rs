//! The plan on paper: every row, and nothing to click. It exists only while the page is being printed.

use drainplan_core::document::{Block, Extras, Figure, Table};
use drainplan_core::plan::{PlanReport, Profile};
use drainplan_core::report::{Finding, Preparation};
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
    let verdicts = Some(studies.comparison.result.get()).filter(|verdicts| verdicts.len() == Profile::all().len());
    let (comparison, advice) = (verdicts.unwrap_or_default(), studies.advice.result.get());
    let document = report.document(&Extras { comparison: &comparison, advice: advice.as_ref(), ..Extras::default() });
    let blocks: Vec<AnyView> = document.blocks.iter().map(block).collect();
    view! { <article class="printout">{blocks}</article> }
}

pub fn block(part: &Block) -> AnyView {
    match part {
        &Block::Answer { title, state, headline, ref aside } => {
            let headline = headline.to_owned();
            view! {
                <h1>{title}</h1>
                <Badge state=state.into()>{state.label()}</Badge>
                <p class="lead"><Prose text=headline /></p>
                <p class="muted">{aside.clone()}</p>
            }
            .into_any()
        }
        Block::Appendix => {
            view! { <p class="signature">"Approved by"<span />"Date"<span /></p><h1 class="appendix">"Appendix"</h1> }
                .into_any()
        }
        Block::Heading(text) => heading(text),
        Block::Paragraph(text) => paragraph(text.clone()),
        Block::List(lines) => items(lines.clone()),
        Block::Facts(facts) => {
            let fact = |(label, text): (String, String)| view! { <dt>{label}</dt><dd><Prose text /></dd> };
            view! { <dl class="record-facts">{facts.iter().cloned().map(fact).collect_view()}</dl> }.into_any()
        }
        Block::Command(command) => code(command.to_string()),
        Block::Lines(lines) => code(lines.join("\n")),
        Block::Folded(..) => ().into_any(),
        Block::Table(rows) => table(rows),
        Block::Findings(findings) => findings.iter().map(finding).collect_view().into_any(),
        Block::Fix(fix) => (paragraph(format!("{}. {}", fix.caption(), fix.cost)), code(fix.script())).into_any(),
        Block::Preparation(steps) => {
            let titles = items(steps.iter().map(|step| step.title.clone()).collect());
            (heading("Beforehand"), titles, code(Preparation::script(steps, &[]))).into_any()
        }
        Block::Unchecked(unchecked) => items(unchecked.iter().map(|doubt| doubt.message.clone()).collect()),
        Block::Assumed(assumed) => items(assumed.iter().map(|assumed| assumed.message.clone()).collect()),
        Block::Figure(figure @ Figure::Schedule(report)) => (heading(figure.heading()), schedule(report)).into_any(),
        Block::Figure(figure) => figure.plain().blocks.iter().map(block).collect_view().into_any(),
    }
}

fn schedule(report: &PlanReport) -> AnyView {
    let scale = Scale::of(report);
    let rows = report.nodes.iter().map(|node| view! { <div class="schedule-row">{chart::row(node, scale)}</div> });
    (chart::legend(report), chart::axis(scale), rows.collect_view()).into_any()
}

fn finding(finding: &Finding) -> AnyView {
    let chain = Some(format!("Why: {}.", finding.chain.join(" ← "))).filter(|_| !finding.chain.is_empty());
    let lines = finding.details.iter().cloned().chain(chain).chain([format!("Remedy: {}", finding.remedy)]);
    view! { <section><h3>{format!("{}: {}", finding.severity.label(), finding.title)}</h3>{items(lines.collect())}</section> }.into_any()
}

fn table(Table { heading: title, columns, rows }: &Table) -> AnyView {
    let cell = |text: &String| {
        let text = text.clone();
        view! { <td><Prose text /></td> }
    };
    let head = columns.iter().map(|title| view! { <th>{*title}</th> }).collect_view();
    let body = rows.iter().map(|cells| view! { <tr>{cells.iter().map(cell).collect_view()}</tr> }).collect_view();
    (heading(title), view! { <table class="table"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table> })
        .into_any()
}

fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

fn paragraph(text: String) -> AnyView {
    view! { <p><Prose text /></p> }.into_any()
}

fn code(text: String) -> AnyView {
    view! { <pre>{text}</pre> }.into_any()
}

fn items(lines: Vec<String>) -> AnyView {
    view! { <ul>{lines.into_iter().map(|text| view! { <li><Prose text /></li> }).collect_view()}</ul> }.into_any()
}
