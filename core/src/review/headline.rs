//! A review's answer in a sentence.

use super::{Action, Change, NodeChange, ReviewReport, Trend};
use crate::report::words::{agree, count};
use crate::report::{Severity, State};
use crate::rollout::findings::rejected::REJECTED;

/// The one operation that was run on both clusters.
#[derive(Clone, Copy)]
pub(super) struct Compared<'a> {
    pub name: &'a str,
    pub completed: bool,
    pub completes: bool,
}

/// Sets the state and headline.
pub(super) fn conclude(report: ReviewReport, change: &Change, operation: Option<Compared>) -> ReviewReport {
    let state = match report.findings.first().map(|finding| finding.severity) {
        Some(Severity::Error) => State::Fail,
        Some(Severity::Warning) => State::Warning,
        _ if !report.unchecked.is_empty() => State::Unchecked,
        _ => State::Pass,
    };
    if report.objects.is_empty() && report.findings.is_empty() && report.waived.is_empty() {
        let doubt = if state == State::Unchecked { "As far as the input shows, this" } else { "This" };
        let headline = format!("{doubt} change alters nothing that bears on a drain, and starts no rollout.");
        return ReviewReport { state, headline, ..report };
    }
    let place = if change.default_nodes.is_some() { " on the default cluster" } else { "" };
    let mut headline = match harm(&report, operation) {
        Some(harm) => format!("After this change{place}, {harm}."),
        None if !report.waived.is_empty() => {
            format!("After this change{place}, every new error and warning is waived.")
        }
        None if state == State::Unchecked => format!("{}{place}, as far as the input shows.", gain(&report, operation)),
        None => format!("{}{place}.", gain(&report, operation)),
    };
    let rollouts = || report.objects.iter().filter_map(|object| object.rollout.as_ref());
    let started = rollouts().filter(|rollout| rollout.label != "manual").count();
    headline += &match (started, rollouts().filter(|rollout| rollout.label == "stalled").count()) {
        (0, _) => String::new(),
        (_, 0) => format!(" It starts {}.", count(started, "rollout")),
        (1, _) => " It starts 1 rollout, which stalls.".into(),
        (_, stalled) => {
            format!(" It starts {started} rollouts, of which {stalled} {}.", agree(stalled, "stalls", "stall"))
        }
    };
    ReviewReport { state, headline, ..report }
}

fn harm(report: &ReviewReport, operation: Option<Compared>) -> Option<String> {
    let stopped = nodes(report, |node| node.trend == Trend::Worse && node.drained_before && !node.drains);
    let rejected = report.objects.iter().filter(|object| object.action == Action::Rejected).count();
    let gravest = report.findings.first().filter(|finding| finding.severity >= Severity::Warning)?;
    let refusal = format!("the API server would refuse {}", count(rejected, "manifest"));
    let harm = match operation {
        Some(Compared { name, completed: true, completes: false }) => format!("the {name} no longer completes"),
        Some(Compared { name, completed: false, completes: true }) => {
            format!("the {name} completes, but {}", gravest.title)
        }
        _ if stopped > 0 => {
            format!(
                "{stopped} of {} no longer {}",
                count(report.nodes.len(), "node"),
                agree(stopped, "drains", "drain")
            )
        }
        _ if gravest.is(&REJECTED) => return Some(if rejected > 1 { refusal } else { gravest.title.clone() }),
        _ => gravest.title.clone(),
    };
    Some(if rejected > 0 { format!("{harm}, and {refusal}") } else { harm })
}

fn gain(report: &ReviewReport, operation: Option<Compared>) -> String {
    let freed = nodes(report, |node| node.trend == Trend::Better && !node.drained_before && node.drains);
    let no_worse = operation.map_or("no drain worse".into(), |Compared { name, .. }| format!("the {name} no worse"));
    match (operation, report.resolved.len()) {
        (Some(Compared { name, completed: false, completes: true }), _) => {
            format!("After this change, the {name} completes")
        }
        _ if freed > 0 => format!("After this change, {freed} more {}", agree(freed, "node drains", "nodes drain")),
        (_, 0) => format!("This change makes {no_worse}"),
        (_, resolved) => format!("This change resolves {}, and makes {no_worse}", count(resolved, "finding")),
    }
}

fn nodes(report: &ReviewReport, test: fn(&NodeChange) -> bool) -> usize {
    report.nodes.iter().filter(|node| test(node)).count()
}
