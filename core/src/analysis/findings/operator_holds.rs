//! Evictions that an operator holds or denies.

use super::operator_pod::UNTRIED;
use crate::analysis::chain::Chain;
use crate::engine::Sim;
use crate::model::{OperatorObstacle, PodId, Stance, World};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(crate) const OPERATOR_NEVER_RELEASES: Rule = Rule {
    id: "operator-never-releases",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "An [operator](operators.md) holds the pod, and cannot do what would release it: it has one instance, say, or its own pod has nowhere to run.",
    remedy: "Remove the cause that the finding names. The operator would undo a change to its PDB.",
    cures: Cure::ROOM,
    no_cure: Some("The operator would undo any change to its PDB, so the change must be made in what it manages."),
    ..Rule::DEFAULT
};

pub(crate) const OPERATOR_DENIES_EVICTION: Rule = Rule {
    id: "operator-denies-eviction",
    severity: Severity::Warning,
    class: Class::Hold,
    cause: "Strimzi's Drain Cleaner answers 500 and has the operator move the pod. kubectl does not retry.",
    remedy: "Wait until the operator has moved the pod, then run the drain again.",
    no_cure: Some("This is how the operator is meant to work. A second drain succeeds once the pod has moved."),
    ..Rule::DEFAULT
};

/// What keeps the pod's operator from releasing it.
pub(super) fn obstacle(world: &World, pod: PodId) -> Option<&OperatorObstacle> {
    match world.stances.get(&pod)? {
        Stance::Waits(obstacle) => Some(obstacle),
        Stance::Releases => None,
    }
}

/// Why the pod that the operator waits for does not come.
pub(super) fn awaited(sim: &Sim, pod: PodId) -> Chain {
    let Some(obstacle) = obstacle(&sim.world, pod) else { return Chain::default() };
    let is_unready = |&it: &PodId| !sim.world.pods[it].is_healthy() && !sim.world.pods[it].gone;
    obstacle.awaited.filter(is_unready).map_or_else(Chain::default, |it| Chain::unready(sim, it))
}

/// Adds the operator's own remedy, and the workload.
pub(super) fn advised(finding: Finding, world: &World, pod: PodId) -> Finding {
    let Some(obstacle) = obstacle(world, pod) else { return finding };
    let workload = world.top_of_pod(pod).map(|id| Subject::workload(world, id));
    finding.remedy(&obstacle.remedy).detail(UNTRIED).about(workload)
}
