//! How Karpenter empties and deletes a node (`controllers/node/termination`). It keeps the same record as a kubectl.

use super::Candidate;
use crate::engine::Sim;
use crate::engine::kubectl::{Drain, DrainOptions, Ending, Skip, Status, Task, Visit};
use crate::engine::log::{Cause, Change};
use crate::model::*;
use crate::report::NodeOutcome;

/// From the last pod's end until the instance is gone.
const SHUTDOWN: Millis = 5 * SECOND;
/// A pod that is this long past its grace period is no longer awaited.
const OVERDUE: Millis = 60 * SECOND;
const LONGEST_BACKOFF: Millis = 10 * SECOND;

impl Sim {
    /// Takes a tainted node as far as it can go just now.
    pub(super) fn retire(&mut self, candidate: &mut Candidate) {
        let is_replaced = candidate.replacements.iter().all(|&at| self.karpenter.launches[at].joined.is_some());
        if candidate.tainted.is_none() || candidate.removed.is_some() || !is_replaced {
            return;
        }
        let node = candidate.node;
        let id = *candidate.drain.get_or_insert_with(|| self.begin_drain(node));
        if self.drains[id].returned.is_none() {
            self.drain_further(candidate, id);
        }
        match self.drains[id].returned.map(|drained| drained + SHUTDOWN) {
            Some(due) if due <= self.now => {
                self.set_health(node, Health::Unreachable);
                self.remove_node(node);
                candidate.removed = Some(self.now);
            }
            Some(due) => self.wake_karpenter(due),
            None => {}
        }
    }

    fn begin_drain(&mut self, node: NodeId) -> DrainId {
        let mut drain = Drain::default();
        drain.options = DrainOptions {
            force: true,
            ignore_daemonsets: true,
            delete_emptydir_data: true,
            ..DrainOptions::default()
        };
        let mut listed = drain.list(&self.world, node, self.now);
        for (pod, status) in listed.iter_mut().filter(|(_, status)| status.evicts()) {
            if !self.world.pods[*pod].is_drained_by_karpenter() {
                *status = Status::Skipped(Skip::NotSelected);
            }
        }
        (drain.nodes, drain.started) = (vec![node], self.now);
        drain.visits.push(Visit { node, started: self.now, ended: None, listed, tasks: Vec::new() });
        let id = self.drains.push(drain);
        self.record(Change::NodeDrainStarted(id, node));
        id
    }

    fn drain_further(&mut self, candidate: &mut Candidate, id: DrainId) {
        let (node, now) = (&self.world.nodes[candidate.node], self.now);
        let period = node.claim.as_ref().and_then(|claim| claim.termination_grace);
        let deadline = period.map(|period| self.drains[id].started + period);
        let overdue = |pod: &Pod| pod.deletion.map(|deletion| deletion.deadline + OVERDUE);
        let is_awaited = |pod: &Pod| pod.is_drained_by_karpenter() && overdue(pod).is_none_or(|at| at > now);
        let mut awaited: Vec<PodId> =
            node.pods.iter().copied().filter(|&pod| is_awaited(&self.world.pods[pod])).collect();
        // Karpenter would evict these again and again, until its deadline if it has one. That is not played.
        let returning = self.returning_pods(candidate);
        awaited.retain(|pod| !returning.contains(pod) || deadline.is_none_or(|deadline| deadline > now));
        for task in self.drains[id].visits[0].tasks.iter_mut().filter(|task| !awaited.contains(&task.pod)) {
            let ending = if self.world.pods[task.pod].gone { Ending::Gone } else { Ending::NoLongerAwaited };
            task.ended.get_or_insert((now, ending));
        }
        let Some(first) = awaited.iter().map(|&pod| self.group_of(pod)).min() else {
            (self.drains[id].visits[0].ended, self.drains[id].returned) =
                (Some((now, NodeOutcome::Drained)), Some(now));
            return self.record(Change::NodeDrainEnded(id, candidate.node, NodeOutcome::Drained));
        };
        for pod in awaited {
            let it = &self.world.pods[pod];
            let (due, protection) = (deadline.map(|deadline| deadline - it.spec.grace()), it.protected_until(now));
            if returning.contains(&pod) {
                deadline.into_iter().for_each(|at| self.wake_karpenter(at));
            } else if let Some(at) = overdue(it) {
                self.wake_karpenter(at);
            } else if let Some(deadline) = deadline.filter(|_| due <= Some(now)) {
                candidate.forced.extend((protection.is_some() || self.refusal(pod).is_some()).then_some(pod));
                self.take_off(id, pod, Some((deadline - now).max(SECOND)), Cause::Deleted);
            } else {
                let ends = protection.filter(|&end| end < crate::engine::HORIZON);
                due.into_iter().chain(ends).for_each(|at| self.wake_karpenter(at));
                if protection.is_none() && self.group_of(pod) == first {
                    self.try_eviction(candidate, id, pod);
                }
            }
        }
    }

    /// The replacements that have landed on a node since its drain began, as one does whose template names it.
    pub(super) fn returning_pods(&self, candidate: &Candidate) -> Vec<PodId> {
        let Some(visit) = candidate.drain.map(|id| &self.drains[id].visits[0]) else { return Vec::new() };
        let is_back = |&pod: &PodId| {
            let it = &self.world.pods[pod];
            it.is_active() && it.is_drained_by_karpenter() && visit.listed.iter().all(|&(listed, _)| listed != pod)
        };
        self.world.nodes[candidate.node].pods.iter().copied().filter(is_back).collect()
    }

    /// One group must be gone before the next is evicted: critical pods last, and DaemonSet pods after the others.
    fn group_of(&self, pod: PodId) -> (bool, bool) {
        let class = self.world.pods[pod].spec.priority_class.as_deref();
        (matches!(class, Some("system-cluster-critical" | "system-node-critical")), self.world.is_daemon(pod))
    }

    /// Every refusal is tried again, a 500 too. Only the try that follows a change can go otherwise, so only that is played.
    fn try_eviction(&mut self, candidate: &mut Candidate, id: DrainId, pod: PodId) {
        match (self.refusal(pod), candidate.refused.get(&pod).map(|&first| next_try(first, self.now))) {
            (Some(refusal), _) => {
                candidate.refused.entry(pod).or_insert(self.now);
                if self.task_for(id, pod).refusal.replace(refusal) != Some(refusal) {
                    self.record(Change::EvictionRefused(pod, refusal));
                    self.react();
                }
            }
            (None, Some(due)) if due > self.now => self.wake_karpenter(due),
            (None, _) => self.take_off(id, pod, None, Cause::Evicted),
        }
    }

    fn take_off(&mut self, id: DrainId, pod: PodId, grace: Option<Millis>, cause: Cause) {
        // A DaemonSet's pod ends with its node under any drainer, so it is worth telling of only if it was held.
        if !self.world.is_daemon(pod) || self.drains[id].visits[0].tasks.iter().any(|task| task.pod == pod) {
            self.task_for(id, pod).accepted = Some(self.now);
        }
        self.terminate(pod, grace, cause);
        self.react();
    }

    fn task_for(&mut self, id: DrainId, pod: PodId) -> &mut Task {
        let tasks = &mut self.drains[id].visits[0].tasks;
        let at = tasks.iter().position(|task| task.pod == pod).unwrap_or_else(|| {
            tasks.push(Task::new(pod));
            tasks.len() - 1
        });
        &mut tasks[at]
    }
}

/// The first try from `now` on, as the wait doubles from 100 ms.
fn next_try(first: Millis, now: Millis) -> Millis {
    let (mut at, mut wait) = (first, 100);
    while at < now && wait < LONGEST_BACKOFF {
        (at, wait) = (at + wait, wait * 2);
    }
    at.max(now + (at - now).rem_euclid(LONGEST_BACKOFF))
}
