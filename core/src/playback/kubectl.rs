//! What the pictures need to know of a run's kubectl processes.

use std::collections::{BTreeMap, BTreeSet};

use super::history::FOREVER;
use crate::engine::Sim;
use crate::engine::kubectl::{Blocker, Ending, Skip, Status};
use crate::engine::log::Refusal;
use crate::model::{Millis, NodeId, PodId, millis};
use crate::report::NodeOutcome;

#[derive(Default)]
pub(super) struct Kubectl {
    /// Whether kubectl is run more than once.
    pub is_repeated: bool,
    /// The drains are Karpenter's own.
    pub is_karpenter: bool,
    /// By their start.
    pub visits: Vec<Visit>,
    /// Pods that make a drain fail outright.
    pub objections: BTreeMap<PodId, Remark>,
    pub skipped: BTreeMap<PodId, &'static str>,
}

/// kubectl's work on one node.
pub(super) struct Visit {
    pub node: NodeId,
    pub from: Millis,
    pub to: Millis,
    pub outcome: Option<NodeOutcome>,
    pub timeout: Option<Millis>,
    /// Those that it waits for.
    pub pods: BTreeSet<PodId>,
}

pub(super) struct Remark {
    pub at: Millis,
    reason: &'static str,
    /// The flag that lifts it.
    flag: Option<&'static str>,
}

impl Remark {
    /// For a picture.
    pub fn label(&self) -> String {
        self.flag.map_or(self.reason.into(), |flag| format!("{}: needs {flag}", self.reason))
    }

    /// For a sentence.
    pub fn clause(&self) -> String {
        self.flag.map_or(self.reason.into(), |flag| format!("{}, so it needs {flag}", self.reason))
    }
}

impl Kubectl {
    pub fn of(sim: &Sim) -> Self {
        let is_karpenter = sim.karpenter.drift.is_some();
        let mut kubectl = Self { is_karpenter, is_repeated: sim.drains.len() > 1, ..Self::default() };
        for (drain, visit) in sim.drains.iter().flat_map(|(_, drain)| drain.visits.iter().map(move |it| (drain, it))) {
            for &(pod, status) in &visit.listed {
                match status {
                    Status::Blocks(blocker) => {
                        let (reason, flag) = (blocker_words(blocker), Some(blocker.flag()));
                        kubectl.objections.insert(pod, Remark { at: visit.started, reason, flag });
                    }
                    Status::Skipped(_) if is_karpenter => {}
                    Status::Skipped(skip) => {
                        kubectl.objections.remove(&pod);
                        kubectl.skipped.insert(pod, skip_words(skip));
                    }
                    Status::Evict | Status::EvictUnmanaged => _ = kubectl.objections.remove(&pod),
                }
            }
            for task in &visit.tasks {
                let reason = match (task.refusal, task.accepted, task.ended) {
                    (Some(Refusal::SeveralBudgets), ..) => "more than one PDB selects it",
                    (Some(Refusal::Webhook(_)), ..) => "a webhook that sees evictions is down",
                    (Some(Refusal::Operator(veto)), None, _) if !veto.is_retried => {
                        "its operator denies the eviction, and moves it"
                    }
                    (
                        Some(Refusal::Budget(..) | Refusal::NamespaceTerminating | Refusal::Operator(_)),
                        None,
                        Some((_, ending)),
                    ) if !ending.is_success() => "kubectl gave up on evicting it",
                    (Some(Refusal::Budget(..) | Refusal::NamespaceTerminating | Refusal::Operator(_)) | None, ..) => {
                        continue;
                    }
                };
                let at = task.ended.map_or(visit.started, |(at, _)| at);
                kubectl.objections.insert(task.pod, Remark { at, reason, flag: None });
            }
            let awaited = visit.tasks.iter().filter(|task| !matches!(task.ended, Some((_, Ending::NoLongerAwaited))));
            kubectl.visits.push(Visit {
                node: visit.node,
                from: visit.started,
                to: visit.ended.map_or(FOREVER, |(at, _)| at),
                outcome: visit.ended.map(|(_, outcome)| outcome),
                timeout: drain.options.timeout.map(millis).filter(|timeout| (1..FOREVER).contains(timeout)),
                pods: awaited.map(|task| task.pod).collect(),
            });
        }
        kubectl.visits.sort_by_key(|visit| visit.from);
        kubectl
    }

    pub fn name(&self) -> &'static str {
        if self.is_karpenter { "Karpenter" } else { "kubectl" }
    }

    /// The pods that belong in a timeline even if nothing happens to them.
    pub fn watched(&self) -> impl Iterator<Item = PodId> {
        self.visits.iter().flat_map(|visit| &visit.pods).chain(self.objections.keys()).copied()
    }
}

fn blocker_words(blocker: Blocker) -> &'static str {
    match blocker {
        Blocker::DaemonSet => "a DaemonSet's pod",
        Blocker::MissingDaemonSet(_) => "its DaemonSet is gone",
        Blocker::LocalStorage => "has an emptyDir",
        Blocker::NoController => "has no controller",
    }
}

fn skip_words(skip: Skip) -> &'static str {
    match skip {
        Skip::NotSelected => "--pod-selector does not match it",
        Skip::LongDeleted => "it has been terminating for longer than --skip-wait-for-delete-timeout",
        Skip::DaemonSet => "it belongs to a DaemonSet",
        Skip::Mirror => "it is a mirror pod",
    }
}
