//! The parts of a document that a terminal draws in a way of its own.

use std::collections::BTreeMap;

use console::Style;
use drainplan_core::document::Figure;
use drainplan_core::drain::{NodeResult, PodResult, PodVerdict};
use drainplan_core::plan::{Phase, PlanReport, Profile};
use drainplan_core::playback::Window;
use drainplan_core::report::spoken_duration;
use drainplan_core::review::{Action, ObjectChange};

use super::{Text, padded};

const CHART_WIDTH: usize = 60;

pub(super) fn draw(text: &mut Text, figure: Figure) {
    // Each node is a heading of its own.
    if !matches!(figure, Figure::Pods(..)) {
        text.heading(figure.heading());
    }
    match figure {
        Figure::Pods(nodes, all) => pods(text, nodes, all),
        Figure::Pending(pending) => {
            for pod in pending {
                text.line(&format!("  {}/{}, in place of {}", pod.namespace, pod.name, pod.replaces));
                text.item("    ", &pod.message);
            }
        }
        Figure::Schedule(report) => schedule(text, report),
        Figure::Advice(advice) => {
            text.item("  - ", &advice.order_note);
            advice.order.iter().for_each(|order| text.line(&format!("    {}", order.join(" "))));
            text.item("  - ", &advice.batch_note);
        }
        Figure::Drainers(verdicts) => {
            for (profile, verdict) in Profile::all().iter().zip(verdicts) {
                text.item(&format!("  {:<19}{:<19}", profile.title, verdict.label), &verdict.headline);
            }
        }
        Figure::Changes(objects) => changes(text, objects),
        Figure::Resolved(findings) => {
            findings.iter().for_each(|finding| text.item("  ✔ ", &format!("{} [{}]", finding.title, finding.id)));
        }
    }
}

/// Each node with its pods, the troublesome ones first.
fn pods(text: &mut Text, nodes: &[NodeResult], pods: &[PodResult]) {
    let mut by_node = BTreeMap::<&str, Vec<(PodVerdict, String, &PodResult)>>::new();
    for pod in pods {
        by_node.entry(&pod.node).or_default().push((pod.verdict, format!("{}/{}", pod.namespace, pod.name), pod));
    }
    for node in nodes {
        text.heading(&format!("{}: {}", node.name, node.phrase()));
        let mut pods = by_node.remove(node.name.as_str()).unwrap_or_default();
        pods.sort_by_key(|(verdict, ..)| *verdict);
        let width = pods.iter().map(|(_, name, _)| name.chars().count()).max().unwrap_or(0).min(60);
        let mut last_why = String::new();
        for (verdict, name, pod) in pods {
            let (mark, style) = match verdict {
                PodVerdict::Blocks | PodVerdict::Stuck => ('!', Style::new().red()),
                PodVerdict::Evicted => ('-', Style::new()),
                PodVerdict::Untouched | PodVerdict::Skipped => (' ', Style::new().dim()),
            };
            let replacement =
                pod.replacement.iter().map(|replacement| format!(" The replacement {}.", replacement.phrase()));
            let why = pod.explanation.clone() + &replacement.collect::<String>();
            let lead = format!("  {mark} {:<9}  {}  ", verdict.label(), padded(&name, width));
            // Pods that are left alone for one reason say it once.
            let is_repeat = verdict >= PodVerdict::Untouched && why == last_why;
            let (lead, body) = if is_repeat { (lead.trim_end(), "") } else { (&*lead, &*why) };
            text.styled(lead, &style, body, &Style::new());
            last_why = why;
        }
    }
}

fn changes(text: &mut Text, objects: &[ObjectChange]) {
    for object in objects {
        let (mark, style) = match object.action {
            Action::Created => ("  + ", Style::new().green()),
            Action::Removed => ("  - ", Style::new().red()),
            Action::Rejected => ("  ! ", Style::new().red()),
            _ => ("  ~ ", Style::new().yellow()),
        };
        let line = format!("{} {} is {}", object.kind, object.name, object.action.label());
        text.styled(mark, &style, &line, &Style::new());
        object.details.iter().for_each(|detail| text.item("      ", detail));
        object.rollout.iter().for_each(|rollout| text.item("      Rollout: ", &rollout.headline));
    }
}

/// A line for each node, with time running to the right.
fn schedule(text: &mut Text, report: &PlanReport) {
    let span = report.span();
    let shown = Window { from: 0.0, to: span };
    let column = |seconds: f64| ((shown.share(seconds) * CHART_WIDTH as f64) as usize).min(CHART_WIDTH - 1);
    let width = report.nodes.iter().map(|node| node.name.chars().count()).max().unwrap_or(0).min(60);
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
