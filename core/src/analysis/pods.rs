//! What becomes of each pod.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::caveats::placement_is_known;
use super::findings::holds::Hold;
use super::findings::{blockers, operator_pod, pod_lost, work_interrupted};
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::engine::kubectl::DryRun;
use crate::engine::kubectl::{Blocker, Drain, Ending, Skip, Status, Task, Visit};
use crate::engine::log::Change;
use crate::model::{Millis, NodeId, PodId, RestartPolicy, WorkloadKind, seconds};
use crate::report::outcomes::{PendingPod, PodResult, PodVerdict, Replacement};
use crate::report::words::{list, time};

/// What follows an eviction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Afterwards {
    Replaced,
    UpToOperator,
    /// It was doing work that has an end.
    Interrupted,
    Lost,
    /// It had finished, or was already going.
    Nothing,
}

impl Afterwards {
    pub fn of(sim: &Sim, id: PodId) -> Self {
        if sim.before.pods.get(id).is_some_and(|pod| !pod.is_active()) {
            return Self::Nothing;
        }
        if sim.is_remade(id) {
            return if sim.timing.assumptions.operators_replace_pods { Self::UpToOperator } else { Self::Lost };
        }
        let pod = &sim.world.pods[id];
        match pod
            .controller
            .map(|owner| &sim.world.workloads[owner])
            .filter(|owner| !owner.missing)
            .map(|owner| &owner.kind)
        {
            None => Self::Lost,
            Some(WorkloadKind::Job) => Self::Interrupted,
            Some(WorkloadKind::Custom(_)) if pod.spec.restart_policy == RestartPolicy::Never => Self::Interrupted,
            Some(WorkloadKind::Custom(_)) if sim.timing.assumptions.operators_replace_pods => Self::UpToOperator,
            Some(WorkloadKind::Custom(_)) => Self::Lost,
            Some(_) => Self::Replaced,
        }
    }
}

/// The facts of a run that the rows are drawn from.
pub(crate) struct Fates<'a> {
    sim: &'a Sim,
    coverage: &'a Coverage,
    gone: FxHashMap<PodId, Millis>,
    /// The last pod in the line of replacements of each pod of the input.
    heirs: FxHashMap<PodId, PodId>,
    /// The pods whose replacements are never created.
    refused: BTreeSet<PodId>,
}

impl<'a> Fates<'a> {
    pub fn new(sim: &'a Sim, coverage: &'a Coverage) -> Self {
        let gone = sim
            .log
            .iter()
            .filter_map(|event| if let Change::PodGone(pod) = event.change { Some((pod, event.at)) } else { None });
        let heirs = sim.new_pods().filter_map(|pod| Some((sim.origin(pod)?, pod)));
        let refused =
            super::refusals::waits(sim).into_iter().filter(|it| it.until.is_none()).filter_map(|it| it.refused.lost);
        Self { sim, coverage, refused: refused.collect(), gone: gone.collect(), heirs: heirs.collect() }
    }

    /// The input's pods on a node, in list order. With no `visit`, kubectl never came to it.
    pub fn on_node(&self, node: NodeId, drain: &Drain, visit: Option<&Visit>) -> Vec<PodResult> {
        let before = &self.sim.before;
        let listed = if before.nodes.get(node).is_some() { drain.list(before, node, 0) } else { Vec::new() };
        let row = |(id, first_status): (PodId, Status)| {
            let pod = &before.pods[id];
            let status =
                visit.and_then(|visit| visit.listed.iter().find(|(other, _)| *other == id)).map(|&(_, status)| status);
            let task = visit.and_then(|visit| visit.tasks.iter().find(|task| task.pod == id));
            let blockers = match status {
                Some(Status::Blocks(_)) => Blocker::all(before, id, &drain.options, 0),
                _ => Vec::new(),
            };
            let (verdict, reason, explanation) = match (status.unwrap_or(first_status), task) {
                _ if !blockers.is_empty() => blocked(&blockers),
                (_, Some(task)) => self.after_task(drain, task),
                _ if self.is_gone(id, drain) => {
                    (PodVerdict::Evicted, "gone-anyway", "It goes without kubectl's doing.".into())
                }
                (Status::Skipped(skip), _) => skipped(skip),
                _ if visit.is_none() => {
                    (PodVerdict::Untouched, "node-not-reached", "kubectl never gets to its node.".into())
                }
                _ => (
                    PodVerdict::Untouched,
                    "node-refused",
                    "It could be evicted, but other pods make kubectl refuse the node.".into(),
                ),
            };
            let mut needs: Vec<String> = blockers.iter().map(|blocker| blocker.flag().into()).collect();
            needs.dedup();
            let owner = before.top_of_pod(id).map(|owner| &before.workloads[owner]);
            PodResult {
                id: id.0,
                namespace: pod.namespace.to_string(),
                name: pod.name.to_string(),
                node: before.nodes[node].name.to_string(),
                owner: owner.map(|owner| format!("{}/{}", owner.kind.name(), owner.name)),
                verdict,
                reason: reason.into(),
                explanation,
                needs,
                replacement: self.heirs.get(&id).map(|&heir| self.replacement(heir)),
            }
        };
        listed.into_iter().map(row).collect()
    }

    fn is_gone(&self, pod: PodId, drain: &Drain) -> bool {
        self.gone.get(&pod).is_some_and(|&at| drain.returned.is_none_or(|returned| at <= returned))
    }

    fn after_task(&self, drain: &Drain, task: &Task) -> (PodVerdict, &'static str, String) {
        let world = &self.sim.world;
        if !self.is_gone(task.pod, drain) {
            if let Some(hold) = Hold::of(world, drain, task) {
                return (PodVerdict::Stuck, hold.rule().id, format!("It {}.", hold.predicate(world, 1)));
            }
            if task.ended.is_some_and(|(_, ending)| ending == Ending::NoLongerAwaited) {
                return (
                    PodVerdict::Skipped,
                    "no-longer-awaited",
                    "It is evicted, but kubectl stops waiting for it to go.".into(),
                );
            }
        }
        let (reason, sequel) = match Afterwards::of(self.sim, task.pod) {
            Afterwards::Replaced | Afterwards::UpToOperator if self.refused.contains(&task.pod) => {
                ("replacement-refused", "The API server refuses its replacement.")
            }
            Afterwards::Replaced => ("replaced", "Its controller makes a new one."),
            Afterwards::UpToOperator => (operator_pod::OPERATOR_POD.id, "Its operator is assumed to make a new one."),
            Afterwards::Interrupted => (work_interrupted::WORK_INTERRUPTED.id, "Its work so far is lost."),
            Afterwards::Lost => (pod_lost::POD_LOST.id, "Nothing brings it back."),
            Afterwards::Nothing if self.sim.before.pods[task.pod].is_finished() => {
                ("finished", "It has finished, so only its record and logs go.")
            }
            Afterwards::Nothing => ("already-terminating", "It was already terminating."),
        };
        let started = drain
            .visits
            .iter()
            .find(|visit| world.pods[task.pod].node == Some(visit.node))
            .map_or(0, |visit| visit.started);
        let awaited = if world.stances.contains_key(&task.pod) { "its operator" } else { "its PDB" };
        match task.accepted.filter(|_| task.refusal.is_some() && drain.options.dry_run == DryRun::None) {
            Some(at) => {
                (PodVerdict::Evicted, reason, format!("It waits {} for {awaited}. {sequel}", time(at - started)))
            }
            None => (PodVerdict::Evicted, reason, sequel.into()),
        }
    }

    fn replacement(&self, id: PodId) -> Replacement {
        let (world, pod) = (&self.sim.world, &self.sim.world.pods[id]);
        Replacement {
            id: id.0,
            name: pod.name.to_string(),
            node: pod.node.map(|node| world.nodes[node].name.to_string()),
            ready_seconds: pod.ready_since.map(seconds),
            verified: placement_is_known(self.sim, self.coverage, id),
        }
    }
}

fn blocked(blockers: &[Blocker]) -> (PodVerdict, &'static str, String) {
    let faults = list(blockers.iter().map(|&blocker| blockers::predicate(blocker)));
    let flags = list(blockers.iter().map(|blocker| blocker.flag()));
    (PodVerdict::Blocks, blockers::rule(blockers[0]).id, format!("It {faults}, so it needs {flags}."))
}

fn skipped(skip: Skip) -> (PodVerdict, &'static str, String) {
    let (reason, explanation) = match skip {
        Skip::NotSelected => ("not-selected", "It does not match --pod-selector."),
        Skip::LongDeleted => ("no-longer-awaited", "It was deleted longer ago than --skip-wait-for-delete-timeout."),
        Skip::DaemonSet => ("daemonset-pod", "It belongs to a DaemonSet, and keeps running."),
        Skip::Mirror => ("mirror-pod", "It is a static pod, which only its kubelet can stop."),
    };
    (PodVerdict::Skipped, reason, explanation.into())
}

/// The replacements that have no node at the end of a run.
pub(crate) fn pending_pods(sim: &Sim) -> Vec<PendingPod> {
    let pending = sim.unschedulable().iter().filter(|&(&id, _)| sim.is_new(id)).filter_map(|(&id, why)| {
        let pod = &sim.world.pods[id];
        let replaces = sim.world.pods[sim.origin(id)?].name.to_string();
        Some(PendingPod {
            id: id.0,
            namespace: pod.namespace.to_string(),
            name: pod.name.to_string(),
            replaces,
            message: why.message.clone(),
        })
    });
    pending.collect()
}

/// The running pods that the drains of a run evict, or would if they were not dry runs.
pub(super) fn evicted_pods(sim: &Sim) -> Vec<PodId> {
    let tasks = sim.drains.iter().flat_map(|(_, drain)| &drain.visits).flat_map(|visit| &visit.tasks);
    let evicted =
        tasks.filter(|task| task.accepted.is_some() || task.ended.is_some_and(|(_, ending)| ending.is_success()));
    let running = evicted.map(|task| task.pod).filter(|&pod| Afterwards::of(sim, pod) != Afterwards::Nothing);
    running.collect::<BTreeSet<_>>().into_iter().collect()
}
