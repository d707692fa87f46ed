//! A surge that completes only because each new pod landed where the volume is attached.

use super::Check;
use super::stalls::VOLUME_HELD;
use crate::engine::scheduler;
use crate::model::*;
use crate::report::{Finding, Severity, Subject};
use crate::rollout::{Outcome, Rollout};

pub(super) const CHECK: Check = Check { rules: &[], find: |rollout| Vec::from_iter(find(rollout)) };

fn find(rollout: &Rollout) -> Option<Finding> {
    let (next, world) = (&rollout.next, &rollout.sim.world);
    let overlaps = next.kind == WorkloadKind::Deployment && rollout.outcome() == Outcome::Complete;
    let mut claims = next.template.spec.claims.iter().filter(|_| overlaps && rollout.peak_unavailable() == 0);
    let claim = claims.find(|name| world.claim(&next.namespace, name).is_some_and(Claim::attaches_once))?;
    let has_choice = |pod| scheduler::explain(world, pod).iter().filter(|fit| fit.reasons.is_empty()).count() > 1;
    let pod = world.pods_of(rollout.baseline.id).find(|&pod| rollout.sim.is_new(pod)).filter(|&pod| has_choice(pod))?;
    let title = format!("It completes only if the new pod lands beside the old one, which holds {claim}");
    let finding = Finding::new(&VOLUME_HELD, title).severity(Severity::Warning);
    let why = "The volume is ReadWriteOnce, and other nodes fit too. On one of those, the rollout would stall.";
    Some(finding.detail(why).about([Subject::pod(world, pod)]))
}
