//! A plan's answer, in each form of output.

use std::cell::OnceCell;

use drainplan_core::drain::{PodVerdict, Verdict};
use drainplan_core::fix::Fixes;
use drainplan_core::plan::*;
use drainplan_core::report::{Finding, Unchecked, spoken_duration};
use serde::Serialize;

use crate::Result;
use crate::fixes::WithFixes;
use crate::output::Answer;
use crate::text::{Text, padded};

const CHART_WIDTH: usize = 60;
/// Longer tables are cut short in text; the other forms have every row.
const MOST_ROWS: usize = 30;

#[derive(Serialize)]
pub struct Planned {
    #[serde(flatten)]
    answer: WithFixes<PlanReport>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "by_profile")]
    comparison: Vec<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
    #[serde(skip)]
    input: String,
    #[serde(skip)]
    plan: Plan,
    #[serde(skip)]
    transcript: OnceCell<Vec<String>>,
}

fn by_profile<S: serde::Serializer>(verdicts: &[Verdict], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    let ids = PROFILES.iter().map(|profile| if profile.id.is_empty() { "default" } else { profile.id });
    serializer.collect_map(ids.zip(verdicts))
}

impl Planned {
    pub fn new(
        input: String,
        plan: Plan,
        comparison: Vec<Verdict>,
        advice: Option<Advice>,
        fixes: Option<Fixes>,
    ) -> Self {
        Self {
            answer: WithFixes { report: plan.report(), fixes },
            comparison,
            advice,
            input,
            plan,
            transcript: OnceCell::new(),
        }
    }
}

impl Answer for Planned {
    fn completes(&self) -> bool {
        self.answer.report.outcome == PlanOutcome::Complete
    }

    fn findings(&self) -> &[Finding] {
        &self.answer.report.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.answer.report.unchecked
    }

    fn text(&self, text: &mut Text) {
        let report = &self.answer.report;
        text.headline(report.state, &report.headline);
        text.gap();
        text.item("  ", &format!("{} · as Kubernetes {}", self.input, report.kubernetes_version));
        text.preparation(&report.preparation);
        text.findings(&report.findings);
        self.answer.text(text);
        let title = Profile::named(&report.options.profile).map_or("", |profile| profile.title);
        text.table(title, ["Setting", "Value"], report.options.settings().iter().map(Setting::cells));

        chart(text, report);

        if let Some(advice) = &self.advice {
            text.heading("Order and batch size");
            text.item("  - ", &advice.order_note);
            advice.order.iter().for_each(|order| text.line(&format!("    {}", order.join(" "))));
            text.item("  - ", &advice.batch_note);
        }
        if !self.comparison.is_empty() {
            text.heading("Under each drainer");
        }
        for (profile, verdict) in PROFILES.iter().zip(&self.comparison) {
            text.item(&format!("  {:<19}{:<19}", profile.title, verdict.label), &verdict.headline);
        }
        let troubled = report.pods.iter().filter(|pod| matches!(pod.verdict, PodVerdict::Blocks | PodVerdict::Stuck));
        let troubled =
            troubled.map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.node.clone(), pod.explanation.clone()]);
        short_table(text, "Pods in the way", ["Pod", "Node", "Why"], troubled);
        let pending = report.pending.iter().map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.message.clone()]);
        short_table(text, "Left Pending", ["Pod", "The scheduler says"], pending);
        let columns = drainplan_core::report::Availability::COLUMNS;
        short_table(text, "Ready replicas", columns, report.workloads.iter().map(|row| row.cells()));
        short_table(text, "Moved more than once", Moved::COLUMNS, report.moved.iter().map(Moved::cells));
        short_table(text, "Load before and after", Load::COLUMNS, report.balance.iter().map(Load::cells));
        if let Some(log) = &report.log {
            let empty = log.is_empty().then(|| PlanReport::EMPTY_LOG.to_owned());
            text.heading("The upgrade's log");
            log.iter().chain(&empty).for_each(|line| text.line(&format!("  {line}")));
        }
        text.caveats(&report.unchecked, &report.assumed);
        text.heading(&format!("{}. {}.", report.tally(), report.state.label()));
    }

    fn json(&self) -> &impl Serialize {
        self
    }

    fn markdown(&self) -> String {
        self.answer.markdown(self.answer.report.markdown(&self.comparison, self.advice.as_ref()))
    }

    fn kubectl(&self) -> &[String] {
        self.transcript.get_or_init(|| self.plan.lines().into_iter().map(|line| line.text).collect())
    }

    fn scripts(&self) -> Result<Scripts> {
        Ok(self.plan.scripts()?)
    }
}

fn short_table<const N: usize>(
    text: &mut Text,
    heading: &str,
    columns: [&str; N],
    mut rows: impl Iterator<Item = [String; N]>,
) {
    text.table(heading, columns, rows.by_ref().take(MOST_ROWS));
    match rows.count() {
        0 => {}
        more => text.line(&format!("  And {more} more, which -o json and -o markdown list.")),
    }
}

/// A line for each node, with time running to the right.
fn chart(text: &mut Text, report: &PlanReport) {
    let span = report.span();
    let column = |seconds: f64| ((seconds / span * CHART_WIDTH as f64) as usize).min(CHART_WIDTH - 1);
    let width = report.nodes.iter().map(|node| node.name.chars().count()).max().unwrap_or(0).min(60);
    text.heading("Nodes");
    text.line(&format!("  {}  0{:>rest$}", padded("", width), spoken_duration(span), rest = CHART_WIDTH - 1));
    for node in &report.nodes {
        let mut cells = [' '; CHART_WIDTH];
        report.options.window.filter(|&window| window <= span).inspect(|&window| cells[column(window)] = '|');
        // A short drain must not be hidden by what follows it.
        let (drains, others): (Vec<_>, Vec<_>) =
            node.phases.iter().partition(|(phase, ..)| "dXF".contains(symbol(*phase)));
        for (phase, from, until) in others.into_iter().chain(drains) {
            let (first, last) = (column(from), until.map_or(CHART_WIDTH, column));
            cells[first..last.max(first + 1)].fill(symbol(phase));
        }
        text.line(&format!("  {}  {}  {}", padded(&node.name, width), String::from_iter(cells), node.summary));
    }
    let legend = report.phases().into_iter().map(|phase| format!("{} {}", symbol(phase), phase.label()));
    let window = report.options.window.filter(|&window| window <= span).map(|_| "| end of the window".to_owned());
    text.item("  ", &legend.chain(window).collect::<Vec<_>>().join(", "));
}

fn symbol(phase: Phase) -> char {
    match phase {
        Phase::Cordoned => '.',
        Phase::NewNode => '+',
        Phase::Drain => 'd',
        Phase::Stuck => 'X',
        Phase::Forced => 'F',
        Phase::Maintenance => '=',
        Phase::Startup => 's',
        Phase::Recovery => 'r',
        _ => '-',
    }
}
