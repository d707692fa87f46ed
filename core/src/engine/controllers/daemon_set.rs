//! The DaemonSet controller (`pkg/controller/daemon`).
//!
//! Upstream looks at every node in each sync. This keeps each node's standing, and looks only at those that changed.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::Sim;
use crate::engine::log::Cause;
use crate::engine::scheduler::{Ties, selects_node};
use crate::model::*;

#[derive(Clone, Default)]
pub(super) struct Daemons {
    /// DaemonSets made during the run.
    pub created: Vec<WorkloadId>,
    pub stale: BTreeSet<(WorkloadId, NodeId)>,
    fleets: FxHashMap<WorkloadId, Fleet>,
}

/// Where a rolling update stands.
#[derive(Clone, Default)]
struct Fleet {
    /// By node: whether it should run a pod, and whether it uses up the budget.
    nodes: Vec<(bool, bool)>,
    desired: u32,
    busy: u32,
    /// Nodes whose old pod is available, and so waits for its turn.
    candidates: BTreeSet<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Settled,
    Busy,
    Candidate,
}

/// What a DaemonSet's template says of a node. Room, ports, readiness and cordon play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eligibility {
    ShouldRun,
    /// A pod that is there may stay, but none is made.
    NoScheduleTaint,
    NoExecuteTaint,
    NotSelected,
}

impl Eligibility {
    pub fn of(spec: &PodSpec, node: &Node) -> Self {
        let untolerated = |effect| node.taints.iter().any(|taint| taint.effect == effect && !spec.tolerates(taint));
        if node.removed || !selects_node(spec, node) {
            Self::NotSelected
        } else if untolerated(TaintEffect::NoExecute) {
            Self::NoExecuteTaint
        } else if untolerated(TaintEffect::NoSchedule) {
            Self::NoScheduleTaint
        } else {
            Self::ShouldRun
        }
    }
}

impl Workload {
    /// A DaemonSet's `maxSurge` and `maxUnavailable` in nodes. Both round up.
    pub fn daemon_budget(&self, desired: u32) -> (u32, u32) {
        let Strategy::Rolling { max_unavailable, max_surge } = self.strategy else { return (0, 0) };
        match (max_surge.rounded_up(desired), max_unavailable.rounded_up(desired)) {
            (0, 0) => (0, desired.min(1)),
            budget => budget,
        }
    }

    fn surges(&self) -> bool {
        matches!(self.strategy, Strategy::Rolling { max_surge, .. } if !max_surge.is_zero())
    }
}

pub(super) fn with_tolerations(mut template: Arc<Template>) -> Arc<Template> {
    let evicting = [NOT_READY, UNREACHABLE].map(|key| Taint::new(key, TaintEffect::NoExecute));
    let conditions = ["disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"].into_iter();
    let conditions = conditions.chain(template.spec.host_network.then_some("network-unavailable"));
    let conditions = conditions.map(|key| Taint::new(&format!("node.kubernetes.io/{key}"), TaintEffect::NoSchedule));
    for taint in evicting.into_iter().chain(conditions) {
        let toleration = Toleration { key: taint.key, effect: Some(taint.effect), ..Toleration::default() };
        if !template.spec.tolerations.contains(&toleration) {
            Arc::make_mut(&mut Arc::make_mut(&mut template).spec).tolerations.insert(0, toleration);
        }
    }
    template
}

impl Sim {
    /// Where the input lacks the DaemonSet or the node, it goes by where the pods were.
    pub fn daemon_eligibility(&self, id: WorkloadId, node_id: NodeId) -> Eligibility {
        let (set, node) = (&self.world.workloads[id], &self.world.nodes[node_id]);
        let is_guess = set.source != Source::Input || !node.is_known() || set.unseen > 0;
        if !is_guess || node.removed {
            return Eligibility::of(&set.template.spec, node);
        }
        let (Some(_), Some(was)) = (self.before.workloads.get(id), self.before.nodes.get(node_id)) else {
            return Eligibility::of(&set.template.spec, node);
        };
        let mut pods = was.pods.iter().map(|&pod| &self.before.pods[pod]);
        let had_pod = pods.any(|pod| pod.controller == Some(id)) || !self.daemon_pods(id, node_id).is_empty();
        match had_pod {
            false => Eligibility::NotSelected,
            true if node.is_known() => Eligibility::of(&set.template.spec, node),
            true => Eligibility::ShouldRun,
        }
    }

    /// A DaemonSet's pods on a node or waiting for it, oldest first.
    pub fn daemon_pods(&self, id: WorkloadId, node: NodeId) -> Vec<PodId> {
        let all = self.world.nodes[node].pods.iter().copied().chain(self.placement.pinned_to(node));
        all.filter(|&pod| self.world.pods[pod].controller == Some(id)).collect()
    }

    /// Every DaemonSet that exists.
    pub fn daemon_sets(&self) -> impl Iterator<Item = WorkloadId> {
        let all = self.agenda.daemon_sets.iter().chain(&self.controllers.daemons.created);
        all.copied().filter(|&id| !self.world.workloads[id].missing)
    }

    pub(in crate::engine) fn wake_daemon_sets(&mut self, node: NodeId) {
        for id in self.daemon_sets().collect::<Vec<_>>() {
            self.controllers.daemons.stale.insert((id, node));
            self.controllers.wake(id);
        }
    }

    pub(super) fn survey_daemon_set(&mut self, id: WorkloadId) {
        let daemons = &mut self.controllers.daemons;
        daemons.stale.extend(self.world.live_nodes().map(|(node, _)| (id, node)));
        match self.world.workloads[id].strategy {
            Strategy::Rolling { .. } => daemons.fleets.insert(id, Fleet::default()),
            _ => daemons.fleets.remove(&id),
        };
    }

    pub(super) fn sync_daemon_set(&mut self, id: WorkloadId) {
        let own = (id, NodeId(0))..=(id, NodeId(u32::MAX));
        while let Some(&(_, node)) = self.controllers.daemons.stale.range(own.clone()).next() {
            if self.controllers.rejected.contains(&id) {
                return;
            }
            self.controllers.daemons.stale.remove(&(id, node));
            self.sync_daemon_node(id, node);
        }
        let Some(fleet) = self.controllers.daemons.fleets.get(&id) else { return };
        let (surge, unavailable) = self.world.workloads[id].daemon_budget(fleet.desired);
        let room = if surge > 0 { surge } else { unavailable }.saturating_sub(fleet.busy) as usize;
        let next: Vec<NodeId> = match self.placement.scheduler.ties {
            Ties::FirstByName => fleet.candidates.iter().copied().take(room).collect(),
            Ties::LastByName => fleet.candidates.iter().copied().rev().take(room).collect(),
        };
        for node in next {
            let Some(old) = self.daemon_pods(id, node).into_iter().find(|&pod| self.world.pods[pod].is_active()) else {
                continue;
            };
            if surge > 0 {
                self.create_daemon(id, node, Some(old))
            } else {
                self.terminate(old, None, Cause::Controller)
            }
        }
    }

    /// Anything done here makes the node stale again, so one action at a time is enough.
    fn sync_daemon_node(&mut self, id: WorkloadId, node: NodeId) {
        let eligibility = self.daemon_eligibility(id, node);
        let should_run = eligibility == Eligibility::ShouldRun;
        let pods = self.daemon_pods(id, node);
        let state = |pod: &PodId| &self.world.pods[*pod];
        let may_stay = should_run || eligibility == Eligibility::NoScheduleTaint;
        // The pods of a deleted node are left to the garbage collector.
        let left = |pod: &PodId| self.world.nodes[node].removed && state(pod).node.is_some();
        let unwanted =
            |pod: &&PodId| !state(pod).is_terminating() && !left(pod) && (!may_stay || state(pod).is_finished());
        if let Some(&pod) = pods.iter().find(unwanted) {
            return self.terminate(pod, None, Cause::Controller);
        }
        let set = &self.world.workloads[id];
        let holds_place = |pod: &PodId| if set.surges() { state(pod).is_active() } else { !state(pod).is_finished() };
        if should_run && !pods.iter().any(holds_place) {
            return self.create_daemon(id, node, None);
        }
        if self.controllers.daemons.fleets.contains_key(&id) {
            let active = pods.into_iter().filter(|pod| may_stay && state(pod).is_active()).collect();
            let standing = self.update_daemon_node(id, node, should_run, active);
            self.controllers.daemons.fleets.entry(id).and_modify(|fleet| fleet.set(node, should_run, standing));
        }
    }

    /// The part of `update.go` that needs no budget.
    fn update_daemon_node(&mut self, id: WorkloadId, node: NodeId, should_run: bool, active: Vec<PodId>) -> Standing {
        let (set, pods) = (&self.world.workloads[id], &self.world.pods);
        let new = active.iter().copied().find(|&pod| pods[pod].revision == set.template.digest);
        let old = active.iter().copied().find(|&pod| pods[pod].revision != set.template.digest);
        let available = |pod: PodId| pods[pod].is_available();
        let duplicate = active.iter().copied().enumerate().find(|&(at, pod)| match set.surges() {
            true => Some(pod) != new && Some(pod) != old,
            false => at > 0,
        });
        let doomed = match (duplicate, old, new, set.surges()) {
            (Some((_, pod)), ..) => pod,
            (_, None, None, false) if should_run => return Standing::Busy,
            (_, None, Some(new), false) if !available(new) => return Standing::Busy,
            (_, None, ..) => return Standing::Settled,
            (_, Some(old), None, true) if available(old) && !should_run => return Standing::Settled,
            (_, Some(old), None, _) if available(old) => return Standing::Candidate,
            (_, Some(old), None, true) if should_run => {
                self.create_daemon(id, node, Some(old));
                return Standing::Busy;
            }
            (_, Some(old), Some(new), _) if !available(new) && pods[old].is_healthy() => return Standing::Busy,
            (_, Some(old), ..) => old,
        };
        self.terminate(doomed, None, Cause::Controller);
        Standing::Busy
    }

    fn create_daemon(&mut self, id: WorkloadId, node: NodeId, beside: Option<PodId>) {
        let template = self.world.workloads[id].template.clone();
        let pod = self.pod_from(id, &template, Some(node.0));
        self.spawn(Pod { pinned: Some(node), replaces: beside.or(pod.replaces), ..pod });
    }
}

impl Fleet {
    fn set(&mut self, node: NodeId, should_run: bool, standing: Standing) {
        if self.nodes.len() <= node.index() {
            self.nodes.resize(node.index() + 1, (false, false));
        }
        let busy = standing == Standing::Busy;
        let (was_desired, was_busy) = std::mem::replace(&mut self.nodes[node.index()], (should_run, busy));
        self.desired = self.desired + u32::from(should_run) - u32::from(was_desired);
        self.busy = self.busy + u32::from(busy) - u32::from(was_busy);
        if standing == Standing::Candidate {
            self.candidates.insert(node);
        } else {
            self.candidates.remove(&node);
        }
    }
}
