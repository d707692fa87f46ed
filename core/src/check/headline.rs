//! A check's verdict, on the cluster and on each node.

use std::collections::BTreeSet;

use super::{CheckFinding, CheckReport};
use crate::report::words::{agree, count, thousands};
use crate::report::{Severity, State, Unknown};

const MAY_HIDE_BLOCKERS: [Unknown; 3] = [Unknown::IncompleteInput, Unknown::PartialInput, Unknown::Budgets];

impl CheckReport {
    /// Sets the states and the headline from the findings.
    pub(super) fn judged(mut self) -> Self {
        let grave = || self.findings.iter().filter(|it| it.finding.severity > Severity::Info);
        let blocked: BTreeSet<&String> = grave().flat_map(|it| &it.blocks).collect();
        let harmed: BTreeSet<&String> = grave().filter(|it| it.shown_on.is_some()).flat_map(|it| &it.nodes).collect();
        let is_partial = self.unchecked.iter().any(|it| MAY_HIDE_BLOCKERS.into_iter().any(|gap| it.is(gap)));
        for node in self.nodes.iter_mut().filter(|node| node.state.is_some()) {
            node.state = Some(match &node.name {
                name if blocked.contains(name) => State::Fail,
                name if harmed.contains(name) => State::Warning,
                name if is_partial || self.unchecked.iter().any(|it| it.node.as_ref() == Some(name)) => {
                    State::Unchecked
                }
                _ => State::Pass,
            });
        }
        let (state, verdict) = self.verdict(blocked.len());
        let waived = match self.waived.len() {
            0 => String::new(),
            many => format!(" {} {} waived.", count(many, "finding"), agree(many, "is", "are")),
        };
        Self { state, headline: verdict + &waived, ..self }
    }

    fn verdict(&self, blocked: usize) -> (State, String) {
        let workloads = |test: fn(&CheckFinding) -> bool| {
            self.findings.iter().filter(|it| test(it)).map(CheckFinding::subject).collect::<BTreeSet<_>>().len()
        };
        let hang = workloads(|it| !it.blocks.is_empty());
        let errors = workloads(|it| it.finding.severity == Severity::Error);
        let grave = workloads(|it| it.finding.severity > Severity::Info);
        let more = |told: usize| match grave - told {
            0 => String::new(),
            rest => format!(" {} more {} a look.", thousands(rest), agree(rest, "needs", "need")),
        };
        let (done, all) = (self.nodes.iter().filter(|node| node.state.is_some()).count(), self.nodes.len());
        let nodes = count(all, "node");
        if hang > 0 {
            let (who, blocked) = (count(hang, "workload"), thousands(blocked));
            (State::Fail, format!("NOT READY: {who} would hang the drain of {blocked} of {nodes}.{}", more(hang)))
        } else if done < all {
            (State::Unchecked, format!("No drain hangs so far, after {} of {nodes}.", thousands(done)))
        } else if errors > 0 {
            let who = count(errors, "workload");
            (State::Fail, format!("NOT READY: no drain would hang, but {who} would go down or fail.{}", more(errors)))
        } else if grave > 0 {
            let (who, need) = (count(grave, "workload"), agree(grave, "needs", "need"));
            (State::Warning, format!("No blocker found on {nodes}, but {who} {need} a look."))
        } else if !self.unchecked.is_empty() {
            (State::Unchecked, format!("No blocker found on {nodes}, but the input does not show everything."))
        } else {
            (State::Pass, format!("READY: no blocker found on {nodes}."))
        }
    }
}
