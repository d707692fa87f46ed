//! A workload's counts, kept up as a run goes on (the `status` that each controller in `pkg/controller` writes).
//!
//! Only the pods that the log names are looked at again, so a step costs the same on any fleet.

use super::status::{Observed, Status};
use crate::engine::log::Change;
use crate::engine::{Eligibility, Sim};
use crate::model::*;

/// Terminating pods count in none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub desired: u32,
    pub pods: u32,
    pub ready: u32,
    /// On the template in force.
    pub updated: u32,
    /// On the new template, even once it is undone.
    pub new: u32,
    pub new_ready: u32,
    /// Nodes that lack a Ready pod, or replicas short of the desired number.
    pub unavailable: u32,
}

pub(super) struct Watch {
    id: WorkloadId,
    /// The new template's digest.
    new: u64,
    /// How much of the log has been read.
    read: usize,
    pods: Marks<7>,
    /// Only for a DaemonSet.
    nodes: Option<Marks<4>>,
}

impl Watch {
    pub fn idle(id: WorkloadId) -> Self {
        Self { id, new: 0, read: 0, pods: Marks::new(), nodes: None }
    }

    /// It holds only until the workload's spec or the nodes change.
    pub fn new(sim: &Sim, id: WorkloadId, new: u64) -> Self {
        let mut watch = Self { new, read: sim.log.len(), ..Self::idle(id) };
        sim.world.pods_of(id).for_each(|pod| watch.look_at_pod(sim, pod));
        if sim.world.workloads[id].kind == WorkloadKind::DaemonSet {
            watch.nodes = Some(Marks::new());
            for (node, _) in sim.world.live_nodes() {
                watch.look_at_node(sim, node, sim.daemon_eligibility(id, node) == Eligibility::ShouldRun);
            }
        }
        watch
    }

    pub fn catch_up(&mut self, sim: &Sim) {
        use Change::*;
        let mut last = None;
        for event in &sim.log[std::mem::replace(&mut self.read, sim.log.len())..] {
            let (PodCreated(pod)
            | PodBound(pod, _)
            | PodReady(pod)
            | PodAvailable(pod)
            | PodUnready(pod)
            | PodTerminating(pod, _)
            | PodFinished(pod)
            | PodGone(pod)) = event.change
            else {
                continue;
            };
            if last.replace(pod) == Some(pod) || sim.world.top_of_pod(pod) != Some(self.id) {
                continue;
            }
            self.look_at_pod(sim, pod);
            let pod = &sim.world.pods[pod];
            if let (Some(nodes), Some(node)) = (&self.nodes, pod.pinned.or(pod.node)) {
                let [desired, ..] = nodes.get(node.index());
                self.look_at_node(sim, node, desired);
            }
        }
    }

    pub fn counts(&self, sim: &Sim) -> Counts {
        let [pods, ready, _, _, updated, new, new_ready] = self.pods.sums;
        let (desired, served) = match &self.nodes {
            Some(Marks { sums: [desired, served, ..], .. }) => (*desired, *served),
            None => (sim.world.workloads[self.id].replicas, ready),
        };
        Counts { desired, pods, ready, updated, new, new_ready, unavailable: desired.saturating_sub(served) }
    }

    pub fn status(&self, sim: &Sim) -> Status {
        Status::judge(sim, self.id, self.observed(sim))
    }

    pub fn observed(&self, sim: &Sim) -> Observed {
        let workload = &sim.world.workloads[self.id];
        let [replicas, _, available, running, updated, ..] = self.pods.sums;
        let up = if workload.kind == WorkloadKind::StatefulSet { running } else { available };
        match self.nodes {
            Some(Marks { sums: [desired, _, updated, up], .. }) => Observed { desired, replicas, updated, up },
            None => Observed { desired: workload.replicas, replicas, updated, up },
        }
    }

    fn look_at_pod(&mut self, sim: &Sim, id: PodId) {
        let pod = &sim.world.pods[id];
        let (active, ready, is_new) = (pod.is_active(), pod.is_healthy(), pod.revision == self.new);
        // A StatefulSet counts a terminating pod as long as it is Ready.
        let running = !pod.gone && pod.ready_since.is_some();
        let updated = active && pod.revision == sim.world.workloads[self.id].template.digest;
        self.pods
            .set(id.index(), [active, ready, pod.is_available(), running, updated, active && is_new, ready && is_new]);
    }

    /// The status goes by one pod of each node: the oldest that is bound, even if it is terminating.
    fn look_at_node(&mut self, sim: &Sim, node: NodeId, desired: bool) {
        let (mut oldest, mut is_served) = (None, false);
        for pod in sim.daemon_pods(self.id, node) {
            let pod = &sim.world.pods[pod];
            oldest = oldest.or((desired && !pod.is_finished()).then_some(pod));
            is_served |= desired && pod.is_healthy();
        }
        let updated = oldest.is_some_and(|pod| pod.revision == sim.world.workloads[self.id].template.digest);
        let marks = [desired, is_served, updated, oldest.is_some_and(|pod| pod.available)];
        if let Some(nodes) = &mut self.nodes {
            nodes.set(node.index(), marks);
        }
    }
}

/// Some facts about each row, and for how many rows each holds.
struct Marks<const N: usize> {
    rows: Vec<[bool; N]>,
    sums: [u32; N],
}

impl<const N: usize> Marks<N> {
    fn new() -> Self {
        Self { rows: Vec::new(), sums: [0; N] }
    }

    fn get(&self, row: usize) -> [bool; N] {
        self.rows.get(row).copied().unwrap_or([false; N])
    }

    fn set(&mut self, row: usize, marks: [bool; N]) {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, [false; N]);
        }
        let before = std::mem::replace(&mut self.rows[row], marks);
        for at in 0..N {
            self.sums[at] = self.sums[at] + u32::from(marks[at]) - u32::from(before[at]);
        }
    }
}
