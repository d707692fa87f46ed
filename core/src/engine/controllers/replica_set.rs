//! The ReplicaSet and ReplicationController controllers (`pkg/controller/replicaset`). A terminating pod is replaced at once.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::engine::Sim;
use crate::engine::log::Cause;
use crate::model::{NodeId, PodId, WorkloadId};

impl Sim {
    pub(super) fn sync_replica_set(&mut self, id: WorkloadId) {
        let workload = &self.world.workloads[id];
        let (wanted, active) = (workload.replicas, workload.counts().active);
        let template = workload.template.clone();
        for _ in active..wanted {
            let pod = self.pod_from(id, &template, None);
            if !self.create(pod) {
                break;
            }
        }
        if active > wanted {
            self.shrink(id, (active - wanted) as usize);
        }
    }

    fn shrink(&mut self, id: WorkloadId, surplus: usize) {
        self.visits += self.world.workloads[id].pods.len();
        let victims = self.least_valuable(id, surplus);
        let workload = &mut self.world.workloads[id];
        workload.unseen -= (surplus - victims.len()) as u32;
        workload.unseen_ready = workload.unseen_ready.min(workload.unseen);
        if let Some(parent) = workload.parent {
            self.controllers.wake(parent);
        }
        for pod in victims {
            self.terminate(pod, None, Cause::Controller);
        }
    }

    /// `ActivePodsWithRanks` in `controller_utils.go`.
    fn least_valuable(&self, id: WorkloadId, count: usize) -> Vec<PodId> {
        let world = &self.world;
        let mut crowding = FxHashMap::<Option<NodeId>, u32>::default();
        for sibling in world.pods_of(world.top(id)).map(|pod| &world.pods[pod]).filter(|pod| pod.is_active()) {
            *crowding.entry(sibling.node).or_default() += 1;
        }
        let rank = |id: PodId| {
            let pod = &world.pods[id];
            let health = (pod.node.is_some(), pod.phase, pod.ready_since.is_some(), pod.spec.deletion_cost);
            (health, Reverse((crowding.get(&pod.node).copied(), pod.ready_since, pod.restarts, pod.created)), id)
        };
        let active = world.workloads[id].pods.iter().filter(|&&pod| world.pods[pod].is_active());
        let mut ranked: Vec<_> = active.map(|&pod| rank(pod)).collect();
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
            ranked.truncate(count);
        }
        ranked.sort();
        ranked.into_iter().map(|(_, _, pod)| pod).collect()
    }
}
