//! The DaemonSet controller (`pkg/controller/daemon`).
//!
//! Upstream looks at every node in each sync. This keeps each node's standing, and looks only at those that changed.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::Sim;
use crate::engine::log::Cause;
use crate::engine::queue::Queue;
use crate::engine::scheduler::{Ties, selects_node};
use crate::model::*;

#[derive(Clone, Default)]
pub(super) struct Daemons {
    /// DaemonSets made during the run.
    pub created: Vec<WorkloadId>,
    stale: Queue<(WorkloadId, Reverse<NodeId>)>,
    fleets: FxHashMap<WorkloadId, Fleet>,
    /// Room for one node's pods, kept from one sync to the next.
    pods: Vec<PodId>,
}

impl Daemons {
    pub fn wake(&mut self, id: WorkloadId, node: NodeId) {
        self.stale.insert((id, Reverse(node)));
    }

    fn first_stale(&mut self, id: WorkloadId) -> Option<NodeId> {
        let (_, Reverse(node)) = self.stale.pop_within((id, Reverse(NodeId(u32::MAX))), (id, Reverse(NodeId(0))))?;
        Some(node)
    }
}

/// Where a rolling update stands.
#[derive(Clone, Default)]
struct Fleet {
    nodes: Vec<Host>,
    /// How many nodes should run a pod.
    desired: u32,
    /// How many use up the budget.
    busy: u32,
    /// How many of those this sync does not count, as their old pods were not Ready anyway.
    uncounted: u32,
    /// How many have an available pod.
    served: u32,
    /// Nodes whose old pod is available, and so waits for its turn. Sorted, as are the strays.
    candidates: VecDeque<NodeId>,
    /// In a surge, nodes that should no longer run a pod and still have an available old one.
    strays: VecDeque<NodeId>,
}

#[derive(Clone, Copy, Default)]
struct Host {
    should_run: bool,
    /// It has an available pod.
    served: bool,
    standing: Standing,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Standing {
    #[default]
    Settled,
    Busy,
    Candidate,
    Stray,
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
        if node.removed || !selects_node(spec, node) {
            return Self::NotSelected;
        }
        let mut found = Self::ShouldRun;
        for taint in &node.taints {
            match taint.effect {
                TaintEffect::NoExecute if !spec.tolerates(taint) => return Self::NoExecuteTaint,
                TaintEffect::NoSchedule if !spec.tolerates(taint) => found = Self::NoScheduleTaint,
                _ => {}
            }
        }
        found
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
        let had_pod = pods.any(|pod| pod.controller == Some(id)) || self.daemon_pods(id, node_id).next().is_some();
        match had_pod {
            false => Eligibility::NotSelected,
            true if node.is_known() => Eligibility::of(&set.template.spec, node),
            true => Eligibility::ShouldRun,
        }
    }

    /// A DaemonSet's pods on a node or waiting for it, oldest first.
    pub fn daemon_pods(&self, id: WorkloadId, node: NodeId) -> impl Iterator<Item = PodId> {
        let (mut bound, mut waiting) = (self.world.nodes[node].pods.iter(), self.placement.pinned_to(node).iter());
        // This is a rollout's innermost loop, and the page is not compiled to flatten a chain of adapters.
        std::iter::from_fn(move || {
            loop {
                let pod = *bound.next().or_else(|| waiting.next())?;
                if self.world.pods[pod].controller == Some(id) {
                    return Some(pod);
                }
            }
        })
    }

    /// Every DaemonSet that exists.
    pub fn daemon_sets(&self) -> impl Iterator<Item = WorkloadId> {
        let all = self.agenda.daemon_sets.iter().chain(&self.controllers.daemons.created);
        all.copied().filter(|&id| !self.world.workloads[id].missing)
    }

    pub(in crate::engine) fn wake_daemon_sets(&mut self, node: NodeId) {
        for id in self.daemon_sets().collect::<Vec<_>>() {
            self.controllers.daemons.wake(id, node);
            self.controllers.wake(id);
        }
    }

    pub(super) fn survey_daemon_set(&mut self, id: WorkloadId) {
        let daemons = &mut self.controllers.daemons;
        let nodes = &self.world.nodes;
        nodes.ids().rev().filter(|&node| !nodes[node].removed).for_each(|node| daemons.wake(id, node));
        match self.world.workloads[id].strategy {
            Strategy::Rolling { .. } => daemons.fleets.insert(id, Fleet::default()),
            _ => daemons.fleets.remove(&id),
        };
    }

    pub(super) fn sync_daemon_set(&mut self, id: WorkloadId) {
        while let Some(node) = self.controllers.daemons.first_stale(id) {
            if self.controllers.rejected.contains(&id) {
                return self.controllers.daemons.wake(id, node);
            }
            let mut pods = std::mem::take(&mut self.controllers.daemons.pods);
            pods.clear();
            self.daemon_pods(id, node).for_each(|pod| pods.push(pod));
            self.sync_daemon_node(id, node, &mut pods);
            self.controllers.daemons.pods = pods;
        }
        let Some(fleet) = self.controllers.daemons.fleets.get_mut(&id) else { return };
        let busy = fleet.busy.saturating_sub(std::mem::take(&mut fleet.uncounted));
        let (fleet, desired, served) = (&*fleet, fleet.desired, fleet.served);
        let (surge, unavailable) = self.world.workloads[id].daemon_budget(desired);
        let room = if surge > 0 { surge } else { unavailable }.saturating_sub(busy) as usize;
        if room == 0 && fleet.strays.is_empty() {
            return;
        }
        let (waiting, mut next) = (&fleet.candidates, Vec::new());
        for turn in 0..room.min(waiting.len()) {
            next.push(match self.placement.scheduler.ties {
                Ties::FirstByName | Ties::ByChance(_) => waiting[turn],
                Ties::LastByName => waiting[waiting.len() - 1 - turn],
            });
        }
        let surging = if surge > 0 { next.len() } else { 0 };
        next.extend(fleet.strays.iter().take(served.saturating_sub(desired) as usize));
        for (at, node) in next.into_iter().enumerate() {
            let old = self.daemon_pods(id, node).find(|&pod| self.world.pods[pod].is_active());
            match old {
                Some(old) if at < surging => self.create_daemon(id, node, Some(old)),
                Some(old) => {
                    self.terminate(old, None, Cause::Controller);
                    self.spare_second_look(id, node);
                }
                None => {}
            }
        }
    }

    /// Anything done here makes the node stale again, so one action at a time is enough.
    fn sync_daemon_node(&mut self, id: WorkloadId, node: NodeId, pods: &mut Vec<PodId>) {
        let eligibility = self.daemon_eligibility(id, node);
        let should_run = eligibility == Eligibility::ShouldRun;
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
            self.create_daemon(id, node, None);
            return self.spare_second_look(id, node);
        }
        if self.controllers.daemons.fleets.contains_key(&id) {
            // A pod that is only terminating still makes its node count as unavailable, wanted there or not.
            let counts = should_run || (!set.surges() && pods.iter().any(holds_place));
            let served = pods.iter().any(|pod| state(pod).is_available());
            pods.retain(|pod| may_stay && state(pod).is_active());
            let standing = self.update_daemon_node(id, node, counts, pods);
            if let Some(fleet) = self.controllers.daemons.fleets.get_mut(&id) {
                fleet.set(node, Host { should_run, served, standing });
            }
        }
    }

    /// Without a surge, a node whose one pod was just made or deleted is busy. Another sync would find only that.
    fn spare_second_look(&mut self, id: WorkloadId, node: NodeId) {
        let [first, second] = {
            let mut pods = self.daemon_pods(id, node);
            [pods.next(), pods.next()]
        };
        let is_alone = second.is_none() && first.is_some_and(|pod| !self.world.pods[pod].is_finished());
        let Daemons { fleets, stale, .. } = &mut self.controllers.daemons;
        let Some(fleet) = fleets.get_mut(&id).filter(|_| is_alone && !self.world.workloads[id].surges()) else {
            return;
        };
        if fleet.nodes.get(node.index()).is_some_and(|host| host.should_run) {
            fleet.set(node, Host { should_run: true, served: false, standing: Standing::Busy });
            stale.pop_within((id, Reverse(node)), (id, Reverse(node)));
        }
    }

    /// The part of `update.go` that needs no budget.
    fn update_daemon_node(&mut self, id: WorkloadId, node: NodeId, counts: bool, active: &[PodId]) -> Standing {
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
            (_, None, None, false) if counts => return Standing::Busy,
            (_, None, Some(new), false) if !available(new) => return Standing::Busy,
            (_, None, ..) => return Standing::Settled,
            (_, Some(old), None, true) if available(old) && !counts => return Standing::Stray,
            (_, Some(old), None, _) if available(old) => return Standing::Candidate,
            (_, Some(old), None, true) if counts => {
                self.create_daemon(id, node, Some(old));
                return Standing::Busy;
            }
            (_, Some(old), Some(new), _) if !available(new) && pods[old].is_healthy() => return Standing::Busy,
            (_, Some(old), ..) => old,
        };
        let is_free =
            duplicate.is_none() && !set.surges() && !self.world.version.has(Switch::DaemonSetCountsOldUnready);
        if let Some(fleet) = self.controllers.daemons.fleets.get_mut(&id).filter(|_| is_free) {
            fleet.uncounted += 1;
        }
        self.terminate(doomed, None, Cause::Controller);
        Standing::Busy
    }

    fn create_daemon(&mut self, id: WorkloadId, node: NodeId, beside: Option<PodId>) {
        let template = self.world.workloads[id].template.clone();
        let pod = self.pod_from(id, &template, Some(node.0));
        let is_made = self.create(Pod { pinned: Some(node), replaces: beside.or(pod.replaces), ..pod });
        // Without a surge, a node that has no pod uses up the budget.
        let is_unavailable = !is_made && !self.world.workloads[id].surges();
        if let Some(fleet) = self.controllers.daemons.fleets.get_mut(&id).filter(|_| is_unavailable) {
            fleet.set(node, Host { should_run: true, served: false, standing: Standing::Busy });
        }
    }
}

impl Fleet {
    fn set(&mut self, node: NodeId, host: Host) {
        if self.nodes.len() <= node.index() {
            self.nodes.resize(node.index() + 1, Host::default());
        }
        let was = std::mem::replace(&mut self.nodes[node.index()], host);
        let (stood, standing) = (was.standing, host.standing);
        let moved = |sum: u32, before: bool, now: bool| sum + u32::from(now) - u32::from(before);
        self.desired = moved(self.desired, was.should_run, host.should_run);
        self.busy = moved(self.busy, stood == Standing::Busy, standing == Standing::Busy);
        self.served = moved(self.served, was.served, host.served);
        if stood == standing {
            return;
        }
        // Nodes join at the back, and leave from the front, all but always.
        match self.listing(stood) {
            Some(nodes) if nodes.front() == Some(&node) => _ = nodes.pop_front(),
            Some(nodes) => _ = nodes.remove(nodes.partition_point(|other| *other < node)),
            None => {}
        }
        match self.listing(standing) {
            Some(nodes) if nodes.back().is_none_or(|last| *last < node) => nodes.push_back(node),
            Some(nodes) => nodes.insert(nodes.partition_point(|other| *other < node), node),
            None => {}
        }
    }

    fn listing(&mut self, standing: Standing) -> Option<&mut VecDeque<NodeId>> {
        match standing {
            Standing::Candidate => Some(&mut self.candidates),
            Standing::Stray => Some(&mut self.strays),
            Standing::Settled | Standing::Busy => None,
        }
    }
}
