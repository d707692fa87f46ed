//! What the eviction API and the reports ask about operators.

use std::collections::{BTreeMap, BTreeSet};

use super::{Actor, Doubt, Veto, other};
use crate::engine::Sim;
use crate::model::{Budget, Millis, PodId, WorkloadId};

impl Sim {
    /// The pod's operator, if it is one that is simulated.
    pub fn operator_of(&self, pod: PodId) -> Option<&'static Actor> {
        Some(self.agenda.operators[self.group_id(pod)?].actor).filter(|actor| actor.name != other::ACTOR.name)
    }

    pub(in crate::engine) fn veto(&self, pod: PodId) -> Option<&'static Veto> {
        let group = self.group(self.group_id(pod).filter(|_| self.world.pods[pod].is_active())?);
        (group.actor.veto)(&group, pod)
    }

    /// Whether its budget no longer holds it, as the user said to assume.
    pub fn is_released(&self, pod: PodId) -> bool {
        self.operators.released.contains(&pod)
    }

    /// After how long the user said that a budget lets go.
    pub fn lets_go_after(&self, budget: &Budget) -> Option<Millis> {
        other::delay(budget, &self.timing.assumptions)
    }

    /// Whether its operator brings it back, though its owner reference does not show that.
    pub fn is_remade(&self, pod: PodId) -> bool {
        self.group_id(pod).map(|id| self.group(id)).is_some_and(|group| (group.actor.remakes)(&group, pod))
    }

    /// Whether each of its emptyDirs is scratch space that its operator or a service mesh gave it.
    pub fn has_only_scratch(&self, pod: PodId) -> bool {
        let scratch = self.operator_of(pod).map_or(&[][..], |actor| actor.scratch);
        let mut volumes = self.world.pods[pod].spec.empty_dirs.iter();
        volumes.all(|volume| volume.is_mesh_scratch() || scratch.iter().any(|name| volume.name.starts_with(name)))
    }

    /// Whether it is one node's part of a larger whole, such as a Ceph OSD, that its budget let go and that is back, or
    /// waits only for its node.
    pub fn is_away_as_planned(&self, id: WorkloadId) -> bool {
        let (world, roster) = (&self.world, &self.agenda.operators);
        let is_per_node = roster.by_workload.get(&id).is_some_and(|&group| roster[group].actor.is_per_node);
        let awaits_node = |pod: PodId| {
            let home = self.origin(pod).and_then(|origin| world.pods[origin].node).map(|node| &world.nodes[node]);
            world.pods[pod].node.is_none() && home.is_some_and(|node| node.unschedulable && !node.removed)
        };
        is_per_node
            && !self.operators.forced.contains(&id)
            && self.before.pods_of(id).all(|pod| !self.before.pods[pod].budgets.is_empty())
            && world.pods_of(id).all(|pod| world.pods[pod].is_healthy() || awaits_node(pod))
    }

    /// What the input cannot tell about the operators of the pods that are to be evicted.
    pub fn operator_doubts(&self, pods: impl IntoIterator<Item = PodId>) -> BTreeSet<Doubt> {
        let mut groups = BTreeMap::<_, Vec<PodId>>::new();
        for (group, pod) in pods.into_iter().filter_map(|pod| Some((self.group_id(pod)?, pod))) {
            groups.entry(group).or_default().push(pod);
        }
        let doubts = groups.into_iter().map(|(id, pods)| (self.group(id), pods));
        doubts.flat_map(|(group, pods)| (group.actor.doubts)(&group, &pods)).collect()
    }

    /// Whether the pod's operator has pods of its own, and the input shows none.
    pub fn lacks_operator_of(&self, pod: PodId) -> bool {
        let group = self.group_id(pod).map(|id| self.group(id)).filter(|group| !group.actor.runs_as.is_empty());
        group.is_some_and(|group| group.workloads(group.actor.runs_as).next().is_none())
    }
}
