//! A rollout that leaves no pod Ready.

use super::Check;
use crate::model::*;
use crate::report::words::time;
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&ROLLOUT_OUTAGE], find: |rollout| Vec::from_iter(find(rollout)) };

const ROLLOUT_OUTAGE: Rule = Rule {
    id: "rollout-outage",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "For a time no pod is Ready.",
    remedy: "A smaller `maxUnavailable`, a surge, or a second replica.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let is_out = |at: usize| rollout.counts[at].1.ready == 0 && rollout.counts[at].1.desired > 0;
    let from = (1..rollout.counts.len()).find(|&at| is_out(at)).filter(|_| rollout.first().ready > 0)?;
    if rollout.options.crash_after.is_some() || (rollout.unit() == "node" && rollout.desired() == 1) {
        return None;
    }
    let start = rollout.counts[from].0;
    let length = match (from..rollout.counts.len()).find(|&at| !is_out(at)) {
        Some(until) => format!("for {}", time(rollout.counts[until].0 - start)),
        None => "from then on".into(),
    };
    let remedy = match rollout.next.strategy {
        Strategy::Recreate => "Use `RollingUpdate`, unless two versions must never run together.",
        Strategy::Ordered { .. } => "Run at least two replicas.",
        _ => "Lower `maxUnavailable`: to 0 if need be, with a `maxSurge`.",
    };
    let finding =
        Finding::new(&ROLLOUT_OUTAGE, format!("{} has no Ready pod {length}", rollout.next.name)).remedy(remedy);
    Some(finding.about([Subject::workload(&rollout.sim.world, rollout.baseline.id)]).at(start))
}
