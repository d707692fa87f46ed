//! Pods: who they are, and where they stand.

use std::sync::Arc;

use super::{BudgetId, Labels, Millis, Name, NodeId, PodId, PodSpec, WorkloadId};

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(Default))]
pub(crate) struct Pod {
    pub namespace: Name,
    pub name: Name,
    pub labels: Labels,
    pub spec: Arc<PodSpec>,
    /// The owner with `controller: true`. A mirror pod's owner is its node, which does not count.
    pub controller: Option<WorkloadId>,
    /// The digest of the template that it was made from.
    pub revision: u64,
    /// Its place in a StatefulSet.
    pub ordinal: Option<u32>,
    /// How often its index in a Job has failed before.
    pub index_failures: u32,
    pub node: Option<NodeId>,
    /// The one node that a DaemonSet's pod is for, bound or not.
    pub pinned: Option<NodeId>,
    pub nominated: Option<NodeId>,
    pub phase: Phase,
    pub created: Millis,
    pub ready_since: Option<Millis>,
    /// Ready for its workload's `minReadySeconds`.
    pub available: bool,
    pub restarts: u32,
    pub fate: Fate,
    /// It is crashing or cannot pull its image, so its replacement would share its fate.
    pub broken: bool,
    /// Why the input says that it is not running: a container's waiting reason, or the scheduler's message.
    pub complaint: Option<Name>,
    /// The container that keeps it from being Ready in the input.
    pub trouble: Option<Arc<Trouble>>,
    pub deletion: Option<Deletion>,
    pub gone: bool,
    /// The pod whose loss it makes good.
    pub replaces: Option<PodId>,
    /// The budgets that select it. Kept by [`super::World`].
    pub budgets: Vec<BudgetId>,
}

/// What a container's status says of why it does not run. It has codes only, and none of the kubelet's messages.
#[derive(Debug)]
pub(crate) struct Trouble {
    pub container: Name,
    /// Such as `ImagePullBackOff`.
    pub waiting: Option<Name>,
    pub last_exit: Option<Exit>,
}

#[derive(Debug)]
pub(crate) struct Exit {
    pub code: i32,
    /// Such as `OOMKilled`.
    pub reason: Option<Name>,
}

impl Pod {
    /// Pending, with no node and no owner.
    pub fn new(namespace: Name, name: Name, labels: Labels, spec: Arc<PodSpec>) -> Self {
        Self {
            namespace,
            name,
            labels,
            spec,
            controller: None,
            revision: 0,
            ordinal: None,
            index_failures: 0,
            node: None,
            pinned: None,
            nominated: None,
            phase: Phase::Pending,
            created: 0,
            ready_since: None,
            available: false,
            restarts: 0,
            fate: Fate::Healthy,
            broken: false,
            complaint: None,
            trouble: None,
            deletion: None,
            gone: false,
            replaces: None,
            budgets: Vec::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Succeeded | Phase::Failed)
    }

    pub fn is_terminating(&self) -> bool {
        self.deletion.is_some()
    }

    /// Counted by its controller: neither terminating nor finished.
    pub fn is_active(&self) -> bool {
        !self.gone && !self.is_terminating() && !self.is_finished()
    }

    /// Ready and not terminating, which is when a Service sends it traffic and a budget counts it.
    pub fn is_healthy(&self) -> bool {
        self.is_active() && self.ready_since.is_some()
    }

    pub fn is_available(&self) -> bool {
        self.is_healthy() && self.available
    }

    /// `namespace/name`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.namespace, self.name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    #[default]
    Pending,
    Unknown,
    Running,
    Succeeded,
    Failed,
}

/// What a pod does once it has a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fate {
    #[default]
    Healthy,
    /// Runs, but crashes or fails its probe.
    NeverReady,
    /// Stays in phase Pending, as when its image cannot be pulled.
    NeverStarts,
    /// Crashes this long after each time that it becomes Ready.
    CrashesAfter(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deletion {
    pub requested: Millis,
    /// `deletionTimestamp`: the end of the grace period.
    pub deadline: Millis,
}
