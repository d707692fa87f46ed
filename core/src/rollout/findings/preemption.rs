//! Pods that new ones push off their nodes.

use super::Check;
use crate::engine::log::{self, Cause};
use crate::model::*;
use crate::report::words::{count, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&ROLLOUT_PREEMPTS], find: |rollout| Vec::from_iter(find(rollout)) };

const ROLLOUT_PREEMPTS: Rule = Rule {
    id: "rollout-preempts",
    severity: Severity::Warning,
    class: Class::Degraded,
    cause: "New pods preempt others.",
    remedy: "Make room first, or roll without a surge.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let world = &rollout.sim.world;
    let victims: Vec<(Millis, PodId)> = (rollout.sim.log.iter())
        .filter_map(|event| match event.change {
            log::Change::PodTerminating(pod, Cause::PreemptedBy(by))
                if world.top_of_pod(by) == Some(rollout.baseline.id) =>
            {
                Some((event.at, pod))
            }
            _ => None,
        })
        .collect();
    let &(at, _) = victims.first()?;
    let title = format!("New pods preempt {}", count(victims.len(), "other pod"));
    let finding = Finding::new(&ROLLOUT_PREEMPTS, title);
    let names = list(victims.iter().map(|&(_, pod)| world.pods[pod].key()));
    Some(
        finding
            .detail(format!("The scheduler deletes {names} to make room."))
            .about(victims.iter().take(50).map(|&(_, pod)| Subject::pod(world, pod)))
            .at(at),
    )
}
