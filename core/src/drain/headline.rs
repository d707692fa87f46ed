//! A drain's answer in a sentence.

use super::{DryRun, Verdict};
use crate::analysis::findings::holds::Hold;
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::engine::kubectl::Drain;
use crate::model::{Millis, seconds};
use crate::report::words::{agree, count, list, roughly, time};
use crate::report::{Finding, NodeOutcome, Severity, State, Unchecked, Unknown};

pub(super) struct Facts<'a> {
    pub sim: &'a Sim,
    pub drain: &'a Drain,
    pub coverage: &'a Coverage,
    pub findings: &'a [Finding],
    pub unchecked: &'a [Unchecked],
    /// How long kubectl takes if every pod uses its whole grace period.
    pub worst: Option<Millis>,
}

impl Facts<'_> {
    pub fn verdict(&self) -> Verdict {
        let (state, label, headline) = match self.drain.exit_code() {
            _ if self.drain.nodes.is_empty() => {
                (State::Unchecked, "no node", "No node matches the selector, so kubectl does nothing".into())
            }
            None if self.sim.is_cut_short() => {
                (State::Unchecked, "too long", "The drain runs past a limit of the simulation".into())
            }
            Some(0) => self.success(),
            _ => self.failure(),
        };
        Verdict { state, label: label.into(), headline: headline + ".", seconds: self.length().map(seconds) }
    }

    fn length(&self) -> Option<Millis> {
        self.drain.returned.map(|returned| returned - self.drain.started)
    }

    fn lacks(&self, what: Unknown) -> bool {
        self.unchecked.iter().any(|gap| gap.is(what))
    }

    /// Whether the input or the dry run is too little to say that anything drains.
    fn is_tentative(&self) -> bool {
        self.coverage.partial.is_some() || self.coverage.damaged || self.drain.options.dry_run != DryRun::None
    }

    fn nodes(&self, outcome: NodeOutcome) -> (String, usize) {
        let visits: Vec<_> = self.drain.visits.iter().filter(|visit| visit.outcome() == outcome).collect();
        let names = visits.iter().map(|visit| &self.sim.world.nodes[visit.node].name);
        (if visits.len() > 2 { count(visits.len(), "node") } else { list(names) }, visits.len())
    }

    fn success(&self) -> (State, &'static str, String) {
        let (nodes, many) = self.nodes(NodeOutcome::Drained);
        let harm = self.findings.first().filter(|finding| finding.severity >= Severity::Warning);
        let lead = if self.is_tentative() {
            match self.drain.visits.iter().map(|visit| visit.listed.len()).sum() {
                0 => format!("The input has no pod on {nodes}"),
                1 => format!("This one pod does not block a drain of {nodes}"),
                pods => format!("None of these {pods} pods blocks a drain of {nodes}"),
            }
        } else {
            let added = match self.sim.arrivals.len() {
                0 => String::new(),
                added => format!(", with {}", count(added, "new node")),
            };
            format!("{nodes} {} {}{added}", agree(many, "drains", "drain"), self.duration())
        };
        let but = harm.map_or(String::new(), |harm| format!(", but {}", harm.title));
        let doubt = match &self.coverage.partial {
            _ if self.coverage.damaged => ". The input is incomplete".into(),
            Some(scope) => format!(". The input shows {scope}"),
            None if self.lacks(Unknown::DryRun) => ". A dry run shows little more".into(),
            None if self.lacks(Unknown::Budgets) => ". PDBs were not checked".into(),
            None if harm.is_none() && !self.unchecked.is_empty() => ", as far as the input shows".into(),
            None => String::new(),
        };
        let (state, label) = match harm {
            Some(harm) => (State::Warning, harm.rule().label),
            None if self.is_tentative() => (State::Unchecked, "no blocker seen"),
            None if !self.unchecked.is_empty() => (State::Unchecked, "not fully checked"),
            None => (State::Pass, "drains"),
        };
        (state, label, lead + &but + &doubt)
    }

    fn duration(&self) -> String {
        let likely = self.length().unwrap_or(0);
        match self.worst.map(roughly).filter(|worst| *worst != roughly(likely)) {
            Some(worst) => format!("in about {} (at worst {worst})", roughly(likely)),
            None if likely < 500 => "at once".into(),
            None => format!("in about {}", roughly(likely)),
        }
    }

    fn failure(&self) -> (State, &'static str, String) {
        let ((refused, refusals), (stuck, jams)) = (self.nodes(NodeOutcome::Refused), self.nodes(NodeOutcome::Stuck));
        let mut clauses = Vec::new();
        if refusals > 0 {
            let listed = self.drain.visits.iter().flat_map(|visit| &visit.listed);
            let blockers = listed.filter(|(_, status)| status.blocker().is_some()).count();
            let (blocks, it) = (agree(blockers, "blocks", "block"), agree(refusals, "it", "them"));
            clauses.push(format!("{refused} would not drain: {} {blocks} {it}", count(blockers, "pod")));
        }
        let tasks = self.drain.visits.iter().flat_map(|visit| &visit.tasks);
        let gravest = tasks.filter_map(|task| Hold::of(&self.sim.world, self.drain, task)).min();
        let hold = gravest.and_then(|hold| self.findings.iter().find(|finding| finding.is(hold.rule())));
        let is_operators = matches!(gravest, Some(Hold::Operator(_)));
        if jams > 0 {
            let fails = match self.length() {
                _ if is_operators => format!("{} on an operator", agree(jams, "depends", "depend")),
                None => "would never finish draining".into(),
                Some(0..500) => "would fail to drain".into(),
                Some(length) => format!("would fail to drain after {}", time(length)),
            };
            clauses.push(format!("{stuck} {fails}{}", hold.map_or(String::new(), |hold| format!(": {}", hold.title))));
        }
        let (drained, successes) = self.nodes(NodeOutcome::Drained);
        if successes > 0 && !self.is_tentative() {
            clauses.push(format!("{drained} would drain"));
        }
        let (state, label) = match refusals {
            0 if is_operators => (State::Unchecked, "depends on an operator"),
            0 => (State::Fail, "stuck"),
            _ => (State::Fail, "blocked"),
        };
        (state, label, clauses.join("; "))
    }
}
