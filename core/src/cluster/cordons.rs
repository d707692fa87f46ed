//! Nodes that are cordoned in the input and still have pods: most often, a drain that is under way.

use super::Cluster;
use crate::engine::kubectl::{Blocker, DrainOptions};
use crate::model::{NodeId, PodId, seconds};
use crate::report::words::{count, duration, list};

impl Cluster {
    /// Of the cordoned nodes that still have pods to evict, the one that has been so for longest.
    pub(super) fn longest_cordoned(&self) -> Option<NodeId> {
        let undrained = self.world.live_nodes().filter(|&(id, _)| !self.pods_to_evict(id).is_empty());
        undrained.min_by_key(|(_, node)| node.cordoned_at.unwrap_or(0)).map(|(id, _)| id)
    }

    /// A sentence, if the node is one of those. The input may be newer than its newest time, hence "at least".
    pub(crate) fn cordon_remark(&self, id: NodeId) -> Option<String> {
        let (node, pods) = (&self.world.nodes[id], Some(self.pods_to_evict(id).len()).filter(|&pods| pods > 0)?);
        let state = match node.cordoned_at.map(|moment| -seconds(moment)).filter(|&age| age >= 1.0) {
            Some(age) => format!("has been cordoned for at least {}", duration(age)),
            None => "is already cordoned".into(),
        };
        let flags = self.flags_in_use(id).words();
        let flags = (!flags.is_empty()).then(|| format!(" A drain that is waiting here was given {}.", list(flags)));
        Some(format!(
            "{} {state}, and still has {} to evict.{}",
            node.name,
            count(pods, "pod"),
            flags.unwrap_or_default()
        ))
    }

    /// If only pods that cannot leave are left, a drain has got past kubectl's checks, with the flags that they need.
    pub(super) fn flags_in_use(&self, id: NodeId) -> DrainOptions {
        let (world, pods) = (&self.world, self.pods_to_evict(id));
        let is_held = |&pod: &PodId| {
            let pod = &world.pods[pod];
            let mut budgets = pod.budgets.iter().map(|&budget| world.budgets[budget].status);
            pod.is_terminating() || budgets.any(|status| status.disruptions_allowed == 0)
        };
        let mut flags = DrainOptions::default();
        if !pods.iter().all(is_held) {
            return flags;
        }
        for blocker in pods.iter().flat_map(|&pod| Blocker::all(world, pod, &DrainOptions::default(), 0)) {
            match blocker {
                Blocker::LocalStorage => flags.delete_emptydir_data = true,
                Blocker::NoController | Blocker::MissingDaemonSet(_) => flags.force = true,
                Blocker::DaemonSet => flags.ignore_daemonsets = true,
            }
        }
        flags
    }

    /// None on a node that only an edit has cordoned.
    fn pods_to_evict(&self, id: NodeId) -> Vec<PodId> {
        let (world, node) = (&self.world, &self.world.nodes[id]);
        if !node.unschedulable || !self.snapshot.objects.nodes.get(&*node.name).is_some_and(|it| it.spec.unschedulable)
        {
            return Vec::new();
        }
        let must_leave = |&pod: &PodId| {
            let pod = &world.pods[pod];
            let is_daemon = pod.controller.is_some_and(|owner| world.workloads[owner].kind.is_per_node());
            !pod.is_finished() && !pod.spec.mirror && !is_daemon
        };
        node.pods.iter().copied().filter(must_leave).collect()
    }
}
