//! What a change seems to do to a drain, weighed against where the scheduler happens to put pods.

use std::collections::BTreeMap;

use super::Run;
use crate::analysis::findings;
use crate::analysis::runs::Runs;
use crate::drain::Drain;
use crate::report::{Finding, Severity, Unchecked, Unknown};

/// One node's drain, without the change and with it.
pub(super) struct Trial<'a> {
    pub node: &'a str,
    pub old: &'a Drain,
    pub new: &'a Drain,
    /// The work that the seeded runs of each may take.
    pub budget: u64,
    /// The change only puts pods elsewhere, so it brings no risk of its own.
    pub only_rolls: bool,
}

impl Trial<'_> {
    pub fn weigh(&self, before: &Run, after: &mut Run) {
        let is_new =
            |own: &Finding| own.severity >= Severity::Warning && !before.findings.iter().any(|old| old.id == own.id);
        let has_news = after.findings.iter().any(is_new);
        if self.only_rolls && !has_news {
            return;
        }
        let new_runs = self.new.all_runs(self.budget);
        let odds = new_runs.odds();
        after.assumed.extend(odds.cap());
        if !has_news && !odds.differ() {
            return;
        }
        let old_runs = self.old.all_runs(self.budget);
        if has_news && after.completes {
            let (old, new) = (count_findings(self.old, &old_runs), count_findings(self.new, &new_runs));
            let runs_with = |counts: &BTreeMap<String, u32>, own: &Finding| counts.get(&own.id).copied().unwrap_or(0);
            // A warning is the change's doing if it never shows without the change, and mostly does with it.
            let is_chance =
                |own: &mut Finding| is_new(own) && (runs_with(&old, own) > 0 || runs_with(&new, own) * 2 <= odds.runs);
            for chance in after.findings.extract_if(.., is_chance) {
                let message = format!(
                    "When {} is drained, it may be that {}: in {} of {} runs, against {} without the change. That depends on where pods land.",
                    self.node,
                    chance.title,
                    runs_with(&new, &chance),
                    odds.runs,
                    runs_with(&old, &chance)
                );
                after.unchecked.push(Unchecked::new(Unknown::Placement, message));
            }
        }
        if !self.only_rolls && new_runs.risks_more_than(&old_runs) {
            after.unchecked.extend(odds.doubt(&format!("With the change, the drain of {}", self.node)));
        }
    }
}

/// In how many runs each id is that of a warning or an error.
fn count_findings(drain: &Drain, runs: &Runs) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for other in runs.numbers().filter_map(|run| Drain::run(&drain.cluster.in_run(run), &drain.command).ok()) {
        let found = findings::findings(&other.sim, &drain.cluster.coverage).into_iter();
        let mut ids: Vec<String> = found.filter(|it| it.severity >= Severity::Warning).map(|it| it.id).collect();
        ids.sort();
        ids.dedup();
        ids.into_iter().for_each(|id| *counts.entry(id).or_default() += 1);
    }
    counts
}
