//! A plan's answer in a sentence.

use super::Plan;
use super::findings::forced_deletion::FORCED_DELETION;
use super::findings::window::WINDOW_OVERRUN;
use crate::analysis::findings::holds::OPERATOR_BUDGET;
use crate::analysis::findings::outage::OUTAGE;
use crate::analysis::karpenter::DRIFT_SCHEDULE;
use crate::model::{Millis, millis, seconds};
use crate::report::Class;
use crate::report::outcomes::Verdict;
use crate::report::words::{agree, count, list, roughly, thousands, time};
use crate::report::{Finding, NodeOutcome, Rule, Severity, State, Unchecked, Unknown};

impl Plan {
    pub(super) fn judge(&self, findings: &[Finding], unchecked: &[Unchecked], worst: Option<Millis>) -> Verdict {
        let (state, label, headline) = match (&self.run.failure, self.run.ended) {
            (Some((turn, cause)), ended) if ended.is_some() || !self.run.sim.is_cut_short() => {
                let (state, label, headline) = if self.profile.runs_kubectl() {
                    self.failure(*turn, cause)
                } else {
                    self.never_replaced(findings)
                };
                let outage = findings.iter().find(|finding| finding.is(&OUTAGE));
                (
                    state,
                    label,
                    headline + &outage.map_or(String::new(), |it| format!(". Meanwhile, {}", with_names(it))),
                )
            }
            (None, Some(length)) => self.success(findings, unchecked, length, worst),
            _ => (State::Unchecked, "too long", "The plan runs past a limit of the simulation".into()),
        };
        Verdict { state, label: label.into(), headline: headline + ".", seconds: self.run.ended.map(seconds) }
    }

    fn success(
        &self,
        findings: &[Finding],
        unchecked: &[Unchecked],
        length: Millis,
        worst: Option<Millis>,
    ) -> (State, &'static str, String) {
        let (coverage, many) = (&self.cluster.coverage, self.run.turns.len());
        let nodes = if many == 1 { self.name(0).into() } else { count(many, "node") };
        let mut took = format!("about {}", roughly(length));
        if let Some(worst) = worst.map(roughly).filter(|worst| *worst != roughly(length)) {
            took += &format!(" (at worst {worst})");
        }
        if let Some(window) = self.options.window.map(millis).filter(|&window| length <= window) {
            took += &format!(", within the window of {}", time(window));
        }
        let is_tentative = coverage.partial.is_some() || coverage.damaged;
        let lead = match is_tentative {
            true => format!("None of these pods stops the plan for {nodes}, which takes {took}"),
            false => {
                let (is, work) = (agree(many, "is", "are"), self.profile.participle(&self.options.procedure));
                format!("{nodes} {is} {work} {}in {took}", if self.run.drains { "" } else { "with no drain " })
            }
        };
        let harms = worst_harms(findings);
        let harm = harms.first();
        let titles: Vec<String> = harms.iter().map(|harm| with_names(harm)).collect();
        let but = harm.map_or(String::new(), |_| format!(", but {}", titles.join(", and ")));
        let doubt = match &coverage.partial {
            _ if coverage.damaged => ". The input is incomplete".into(),
            Some(scope) => format!(". The input shows {scope}"),
            None if unchecked.iter().any(|gap| gap.is(Unknown::Budgets)) => ". PDBs were not checked".into(),
            None if harm.is_none() && !unchecked.is_empty() => ", as far as the input shows".into(),
            None => String::new(),
        };
        let (state, label) = match harm {
            Some(harm) if harm.is(&WINDOW_OVERRUN) => (State::Warning, "overruns"),
            Some(harm) if harm.is(&FORCED_DELETION) => (State::Warning, "forces pods off"),
            Some(harm) if harm.is(&DRIFT_SCHEDULE) => (State::Warning, "has to wait"),
            Some(harm) if harm.class() == Class::Outage => (State::Warning, "with downtime"),
            Some(_) => (State::Warning, "at a cost"),
            None if is_tentative || !unchecked.is_empty() => (State::Unchecked, "not fully checked"),
            None => (State::Pass, "completes"),
        };
        (state, label, lead + &but + &doubt)
    }

    fn never_replaced(&self, findings: &[Finding]) -> (State, &'static str, String) {
        let (turns, left) = (&self.run.turns, self.run.turns.iter().filter(|turn| !turn.done).count());
        let (turn, cause) = self.run.failure.clone().unwrap_or_default();
        let causes = findings
            .iter()
            .filter(|it| it.severity == Severity::Error && matches!(it.class(), Class::Hold | Class::Stall));
        let others = match causes.count() {
            0 | 1 => String::new(),
            all => format!(", with {} below", count(all - 1, "more cause")),
        };
        let headline = match (left, turns.len()) {
            (1, 1) => format!("Karpenter never replaces {}: {cause}", self.name(turn)),
            (1, all) => format!(
                "Karpenter replaces {} of {}, but never {}: {cause}",
                thousands(all - 1),
                count(all, "node"),
                self.name(turn)
            ),
            (_, all) => format!(
                "Karpenter never replaces {} of {}, first {}: {cause}",
                thousands(left),
                count(all, "node"),
                self.name(turn)
            ),
        };
        (State::Fail, if self.run.ended.is_some() { "leaves nodes out" } else { "hangs" }, headline + &others)
    }

    fn failure(&self, first: usize, cause: &str) -> (State, &'static str, String) {
        let turns = &self.run.turns;
        let place = match turns.len() {
            1 => self.name(first).into(),
            all => format!("{}, node {} of {}", self.name(first), thousands(first + 1), thousands(all)),
        };
        let went_on = turns.iter().any(|turn| turn.batch > turns[first].batch && !turn.tries.is_empty());
        let failed = turns.iter().filter(|turn| turn.has_failed()).count();
        let (label, lead) = match self.run.ended {
            None if went_on => ("hangs", format!("The plan never finishes, and first fails at {place}")),
            None => ("hangs", format!("The plan hangs at {place}")),
            Some(_) if went_on && failed > 0 => {
                let which = agree(failed, ":", ", first");
                let fail = agree(failed, "fails", "fail");
                let name = self.name(first);
                let lead =
                    format!("{} of {} {fail} to drain{which} {name}", thousands(failed), count(turns.len(), "node"));
                return (State::Fail, "leaves nodes out", format!("{lead}, where {cause}"));
            }
            Some(0..500) => ("stops", format!("The plan stops at once, at {place}")),
            Some(length) => ("stops", format!("The plan stops after {}, at {place}", time(length))),
        };
        let called = self.profile.failure.filter(|_| turns[first].outcome == NodeOutcome::Stuck);
        let called = called.map_or(String::new(), |name| format!(" ({name})"));
        let holds = &turns[first].holds;
        match !holds.is_empty() && failed == 1 && holds.iter().all(|held| held.rule.id == OPERATOR_BUDGET.id) {
            true => (
                State::Unchecked,
                "depends on an operator",
                format!("The plan depends on an operator at {place}: {cause}"),
            ),
            false => (State::Fail, label, format!("{lead}{called}: {cause}")),
        }
    }
}

/// What a headline must not leave out, or else the gravest harm.
fn worst_harms(findings: &[Finding]) -> Vec<&Finding> {
    let gravest = findings.first().filter(|finding| finding.severity >= Severity::Warning);
    let find = |rule: &Rule| findings.iter().find(|finding| finding.is(rule));
    let mut harms: Vec<&Finding> = [&OUTAGE, &FORCED_DELETION].into_iter().filter_map(find).collect();
    let is_overrun = |finding: &&Finding| finding.is(&WINDOW_OVERRUN);
    // An overrun is the least of the errors.
    let error = findings.iter().find(|finding| finding.severity == Severity::Error && !is_overrun(finding));
    harms.extend(error.or(gravest).filter(|it| harms.is_empty() && !is_overrun(it)));
    harms.extend(findings.iter().find(is_overrun));
    harms
}

/// A finding's title, in which workloads that are down for good are named, and not only counted.
fn with_names(finding: &Finding) -> String {
    let names = list(finding.subjects.iter().map(|subject| &subject.name));
    match finding.title.strip_prefix(&count(finding.subjects.len(), "workload")).filter(|_| finding.is(&OUTAGE)) {
        Some(rest) => names + rest,
        None => finding.title.clone(),
    }
}
