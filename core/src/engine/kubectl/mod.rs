//! `kubectl drain` (kubectl `pkg/cmd/drain/drain.go`): cordon every node, then take them one at a time.

mod evictions;
mod filters;
mod idle;
mod nodes;
mod options;
mod transcript;

use std::collections::BTreeMap;

use self::evictions::{Limiter, Request};
pub(crate) use self::filters::{Blocker, Skip, Status};
pub(crate) use self::nodes::select_nodes;
pub use self::options::{DrainOptions, DryRun};
use self::transcript::Said;
use super::Sim;
use super::log::{Change, Refusal};
use crate::Error;
use crate::model::{DrainId, Millis, NodeId, PodId, Selector, WorkloadKind, World, millis};
use crate::report::NodeOutcome;

/// One kubectl process.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drain {
    pub options: DrainOptions,
    pub nodes: Vec<NodeId>,
    /// One for each node that it has come to.
    pub visits: Vec<Visit>,
    pub started: Millis,
    pub returned: Option<Millis>,
    pub interrupted: bool,
    pod_selector: Selector,
    said: Vec<(Millis, Said)>,
    /// What each of the present node's tasks does next, by time and then by when that was decided.
    requests: BTreeMap<(Millis, u64), (usize, Request)>,
    sequence: u64,
    deadline: Option<Millis>,
    /// The client is limited for each API group: evictions, pods and DaemonSets.
    policy_api: Limiter,
    core_api: Limiter,
    apps_api: Limiter,
    /// How many tasks have tried in vain since the world's count of changes became this.
    in_vain: (usize, u64),
}

/// kubectl's work on one node.
#[derive(Clone, Debug)]
pub(crate) struct Visit {
    pub node: NodeId,
    pub started: Millis,
    pub ended: Option<(Millis, NodeOutcome)>,
    /// The node's pods when its turn came, in list order.
    pub listed: Vec<(PodId, Status)>,
    /// One for each pod to evict; none if the node was refused.
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub pod: PodId,
    /// The API's last refusal.
    pub refusal: Option<Refusal>,
    pub accepted: Option<Millis>,
    pub ended: Option<(Millis, Ending)>,
    /// When the attempt now under way began.
    attempt: Option<Millis>,
    /// Where `said` counts its retries.
    retries: Option<usize>,
    tried_at_change: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Gone,
    /// By `--skip-wait-for-delete-timeout`.
    NoLongerAwaited,
    TimedOutEvicting,
    TimedOutWaiting,
    /// An error that kubectl does not retry.
    Failed,
}

impl Task {
    pub(super) fn new(pod: PodId) -> Self {
        Self { pod, refusal: None, accepted: None, ended: None, attempt: None, retries: None, tried_at_change: None }
    }
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Gone | Self::NoLongerAwaited)
    }
}

impl Visit {
    /// One that has not ended is stuck, if the run has.
    pub fn outcome(&self) -> NodeOutcome {
        self.ended.map_or(NodeOutcome::Stuck, |(_, outcome)| outcome)
    }
}

impl Drain {
    /// `None` until it returns.
    pub fn exit_code(&self) -> Option<u8> {
        let drained = self.visits.iter().all(|visit| visit.outcome() == NodeOutcome::Drained);
        self.returned.map(|_| if self.interrupted { 130 } else { u8::from(!drained) })
    }

    /// A node's pods as kubectl would list and judge them.
    pub fn list(&self, world: &World, node: NodeId, now: Millis) -> Vec<(PodId, Status)> {
        let mut pods = world.nodes[node].pods.clone();
        pods.sort_by_cached_key(|&pod| world.pods[pod].key());
        pods.into_iter().map(|pod| (pod, Status::of(world, pod, &self.options, &self.pod_selector, now))).collect()
    }

    fn timeout(&self) -> Option<Millis> {
        self.options.timeout.map(millis).filter(|&timeout| timeout != 0).map(|timeout| timeout.min(super::HORIZON / 2))
    }

    fn tasks(&self) -> &[Task] {
        self.visits.last().map_or(&[], |visit| &visit.tasks)
    }
}

impl Sim {
    /// Starts a kubectl. Several can run at once.
    pub fn start_drain(&mut self, nodes: Vec<NodeId>, options: &DrainOptions) -> Result<DrainId, Error> {
        let pod_selector = crate::grammar::selector::parse(&options.pod_selector).map_err(|cause| {
            Error::new(format!("--pod-selector=<pod_selector> must be a valid label selector: {cause}"))
        })?;
        let drain = Drain {
            options: options.clone(),
            nodes: nodes.clone(),
            started: self.now,
            pod_selector,
            ..Drain::default()
        };
        let id = self.drains.push(drain);
        self.running.insert(id);
        self.record(Change::DrainStarted(id));
        for node in nodes {
            self.say(id, Said::Cordoned { node, already: self.world.nodes[node].unschedulable });
            if options.dry_run == DryRun::None {
                self.set_unschedulable(node, true);
            }
        }
        self.react();
        self.next_node(id);
        Ok(id)
    }

    /// Ctrl-C. What was cordoned stays so, and what was evicted still goes.
    pub fn interrupt(&mut self, id: DrainId) {
        if !self.running.remove(&id) {
            return;
        }
        let drain = &mut self.drains[id];
        drain.requests.clear();
        (drain.interrupted, drain.returned) = (true, Some(self.now));
        self.end_visit(id, NodeOutcome::Stuck);
        self.record(Change::DrainReturned(id));
    }

    fn next_node(&mut self, id: DrainId) {
        while let Some(&node) = self.drains[id].nodes.get(self.drains[id].visits.len()) {
            match self.visit(id, node) {
                Some(outcome) => self.end_visit(id, outcome),
                None => return,
            }
        }
        self.say(id, Said::Summary);
        self.running.remove(&id);
        self.drains[id].returned = Some(self.now);
        self.record(Change::DrainReturned(id));
    }

    /// Gives the outcome if there is nothing to wait for.
    fn visit(&mut self, id: DrainId, node: NodeId) -> Option<NodeOutcome> {
        self.record(Change::NodeDrainStarted(id, node));
        let (drain, now) = (&mut self.drains[id], self.now);
        let listed = drain.list(&self.world, node, now);
        let refused = listed.iter().any(|(_, status)| status.blocker().is_some());
        let evictable = listed.iter().filter(|(_, status)| !refused && status.evicts());
        let mut tasks: Vec<Task> = evictable.map(|&(pod, _)| Task::new(pod)).collect();
        // Listing takes one request, and the filters one for each DaemonSet pod.
        let owners = listed.iter().filter_map(|&(pod, _)| self.world.pods[pod].controller);
        let lookups = owners.filter(|&owner| self.world.workloads[owner].kind == WorkloadKind::DaemonSet);
        let begin = lookups.fold(drain.core_api.reserve(now), |at, _| drain.apps_api.reserve(at));

        let rehearsed = drain.options.dry_run == DryRun::Client;
        if !refused {
            drain.said.push((now, Said::Warnings(drain.visits.len())));
        }
        for task in tasks.iter_mut().filter(|_| rehearsed) {
            drain.said.push((now, Said::Evicting(task.pod)));
            task.ended = Some((now, Ending::Gone));
        }
        let waits = !tasks.is_empty() && !rehearsed;
        drain.visits.push(Visit { node, started: now, ended: None, listed, tasks });
        if waits {
            drain.begin_evictions(begin, self.timing.dice);
            return None;
        }
        Some(if refused { NodeOutcome::Refused } else { NodeOutcome::Drained })
    }

    /// Once every pod of the node has ended.
    fn finish_node(&mut self, id: DrainId) {
        let drain = &self.drains[id];
        let drained = drain.tasks().iter().all(|task| task.ended.is_some_and(|(_, ending)| ending.is_success()));
        if let Some(visit) = drain.visits.last().filter(|_| !drained) {
            let left = drain.list(&self.world, visit.node, self.now);
            self.say(id, Said::PendingPods(drain.visits.len() - 1, left));
        }
        self.end_visit(id, if drained { NodeOutcome::Drained } else { NodeOutcome::Stuck });
        self.next_node(id);
    }

    fn end_visit(&mut self, id: DrainId, outcome: NodeOutcome) {
        let drain = &mut self.drains[id];
        let Some(visit) = drain.visits.last_mut() else { return };
        visit.ended = Some((self.now, outcome));
        let node = visit.node;
        if !drain.interrupted {
            drain.said.push((self.now, Said::NodeEnded(drain.visits.len() - 1)));
        }
        self.record(Change::NodeDrainEnded(id, node, outcome));
    }

    fn say(&mut self, id: DrainId, said: Said) {
        self.drains[id].said.push((self.now, said));
    }
}
