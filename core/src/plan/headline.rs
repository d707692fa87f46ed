//! A plan's answer in a sentence.

use super::Plan;
use super::findings::forced_deletion::FORCED_DELETION;
use super::findings::window::WINDOW_OVERRUN;
use crate::analysis::findings::holds::OPERATOR_BUDGET;
use crate::model::{Millis, millis, seconds};
use crate::report::Class;
use crate::report::outcomes::Verdict;
use crate::report::words::{agree, count, roughly, thousands, time};
use crate::report::{Finding, Severity, State, Unchecked, Unknown};

impl Plan {
    pub(super) fn judge(&self, findings: &[Finding], unchecked: &[Unchecked], worst: Option<Millis>) -> Verdict {
        let (state, label, headline) = match (&self.run.failure, self.run.ended) {
            (Some((turn, cause)), ended) if ended.is_some() || !self.run.sim.is_cut_short() => {
                self.failure(*turn, cause)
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
                let (is, work) = (agree(many, "is", "are"), self.options.procedure.work.participle());
                format!("{nodes} {is} {work} {}in {took}", if self.run.drains { "" } else { "with no drain " })
            }
        };
        let harm = findings.first().filter(|finding| finding.severity >= Severity::Warning);
        let but = harm.map_or(String::new(), |harm| format!(", but {}", harm.title));
        let doubt = match &coverage.partial {
            _ if coverage.damaged => ". The input is incomplete".into(),
            Some(scope) => format!(". The input shows {scope}"),
            None if unchecked.iter().any(|gap| gap.is(Unknown::Budgets)) => ". Budgets were not checked".into(),
            None if harm.is_none() && !unchecked.is_empty() => ", as far as the input shows".into(),
            None => String::new(),
        };
        let (state, label) = match harm {
            Some(harm) if harm.is(&WINDOW_OVERRUN) => (State::Warning, "overruns"),
            Some(harm) if harm.is(&FORCED_DELETION) => (State::Warning, "forces pods off"),
            Some(harm) if harm.class() == Class::Outage => (State::Warning, "with downtime"),
            Some(_) => (State::Warning, "at a cost"),
            None if is_tentative || !unchecked.is_empty() => (State::Unchecked, "not fully checked"),
            None => (State::Pass, "completes"),
        };
        (state, label, lead + &but + &doubt)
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
        let called = self.profile.failure.filter(|_| !turns[first].holds.is_empty());
        let called = called.map_or(String::new(), |name| format!(" ({name})"));
        let holds = &turns[first].holds;
        match !holds.is_empty() && failed == 1 && holds.iter().all(|held| held.rule.id == OPERATOR_BUDGET.id) {
            true => {
                (State::Unchecked, "up to an operator", format!("The plan depends on an operator at {place}: {cause}"))
            }
            false => (State::Fail, label, format!("{lead}{called}: {cause}")),
        }
    }
}
