//! Whatever owns pods.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Fate, IntOrPercent, Job, Labels, Millis, Name, PodId, PodSpec, Selector, Source, WorkloadId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Workload {
    pub kind: WorkloadKind,
    pub namespace: Name,
    pub name: Name,
    /// Its own, and not its pods'. `None` where the input does not show them.
    pub labels: Option<Labels>,
    pub source: Source,
    /// Deleted, or named by pods although the input shows that it does not exist.
    pub missing: bool,
    pub created: Millis,
    /// A ReplicaSet's Deployment, or the custom resource that owns this workload.
    pub parent: Option<WorkloadId>,
    /// Oldest first. Kept by [`super::World`].
    pub children: Vec<WorkloadId>,
    /// The pods that it controls directly and that still exist. Kept by [`super::World`].
    pub pods: BTreeSet<PodId>,
    /// Counts of those pods. Kept by the engine.
    pub tally: Tally,
    /// `spec.replicas`; for a Job, how many pods it keeps running; for a DaemonSet, its desired count in the input.
    pub replicas: u32,
    /// Pods of its own that its status counts and the input leaves out. They are taken to stay as they are.
    pub unseen: u32,
    pub unseen_ready: u32,
    pub selector: Option<Selector>,
    pub template: Arc<Template>,
    /// Earlier templates and the present one, by rising number.
    pub history: Vec<Revision>,
    pub strategy: Strategy,
    pub min_ready: Millis,
    pub paused: bool,
    /// `None` is the default of ten minutes.
    pub progress_deadline: Option<Millis>,
    pub stateful: Stateful,
    pub job: Job,
    pub autoscaler: Option<Autoscaler>,
    /// Read from the top-most owner.
    pub startup: Option<Startup>,
}

impl Workload {
    /// `namespace/name`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.namespace, self.name)
    }

    pub fn is(&self, kind: &WorkloadKind, namespace: &str, name: &str) -> bool {
        *self.name == *name && *self.namespace == *namespace && self.kind == *kind
    }

    /// Whether its pods are meant to be up all the time, somewhere.
    pub fn serves(&self) -> bool {
        let restarts = self.template.spec.restart_policy == super::RestartPolicy::Always;
        restarts && self.kind != WorkloadKind::Job && !self.kind.is_per_node()
    }

    /// Its own pods as its status would count them, the unseen ones too.
    pub fn counts(&self) -> Tally {
        self.tally.plus(Tally { active: self.unseen, ready: self.unseen_ready, available: self.unseen_ready })
    }
}

/// Pods that are neither terminating nor finished, and how many of those are Ready and available.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub active: u32,
    pub ready: u32,
    pub available: u32,
}

impl Tally {
    pub fn of(pod: &super::Pod) -> Self {
        Self { active: pod.is_active().into(), ready: pod.is_healthy().into(), available: pod.is_available().into() }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            active: self.active + other.active,
            ready: self.ready + other.ready,
            available: self.available + other.available,
        }
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            active: self.active - other.active,
            ready: self.ready - other.ready,
            available: self.available - other.available,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum WorkloadKind {
    #[default]
    Deployment,
    ReplicaSet,
    ReplicationController,
    StatefulSet,
    /// Only of `apps/v1`: kubectl takes any other DaemonSet for an ordinary controller.
    DaemonSet,
    Job,
    /// An operator's resource, by its kind.
    Custom(Name),
}

impl WorkloadKind {
    /// Whether it keeps a pod on each node: a DaemonSet, of whichever API group.
    pub fn is_per_node(&self) -> bool {
        self.name() == "DaemonSet"
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Deployment => "Deployment",
            Self::ReplicaSet => "ReplicaSet",
            Self::ReplicationController => "ReplicationController",
            Self::StatefulSet => "StatefulSet",
            Self::DaemonSet => "DaemonSet",
            Self::Job => "Job",
            Self::Custom(kind) => kind,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    pub labels: Labels,
    /// Those that all its live pods have besides, and that admission is taken to add.
    pub added_labels: Labels,
    /// The spec that a new pod would have after admission, so with the sidecars that live pods show.
    pub spec: Arc<PodSpec>,
    /// Equal for equal templates; a Deployment's equals that of its current ReplicaSet.
    pub digest: u64,
    pub fate: Fate,
}

#[derive(Clone, Debug)]
pub(crate) struct Revision {
    pub number: u32,
    pub template: Arc<Template>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// A Deployment's or DaemonSet's `RollingUpdate`.
    Rolling {
        max_unavailable: IntOrPercent,
        max_surge: IntOrPercent,
    },
    /// A StatefulSet's `RollingUpdate`. `None` where the `rollingUpdate` block is absent.
    Ordered {
        partition: Option<u32>,
    },
    Recreate,
    /// Also that of every kind that does not roll.
    #[default]
    OnDelete,
}

impl Strategy {
    pub fn default_for(kind: &WorkloadKind) -> Self {
        use IntOrPercent::{Int, Percent};
        match kind {
            WorkloadKind::Deployment => Self::Rolling { max_unavailable: Percent(25), max_surge: Percent(25) },
            WorkloadKind::DaemonSet => Self::Rolling { max_unavailable: Int(1), max_surge: Int(0) },
            WorkloadKind::StatefulSet => Self::Ordered { partition: Some(0) },
            _ => Self::OnDelete,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stateful {
    /// `podManagementPolicy: Parallel`.
    pub parallel: bool,
    pub first_ordinal: u32,
    pub claim_templates: Vec<Name>,
    /// It is behind a feature gate, and is not modelled.
    pub max_unavailable: Option<super::IntOrPercent>,
    /// A digest of `serviceName` and of what the claim templates ask for, none of which may change.
    pub fixed: u64,
    /// The template of `status.currentRevision`, while that is not the newest.
    pub current: Option<Arc<Template>>,
}

/// The HorizontalPodAutoscaler that sets a workload's replicas.
#[derive(Clone, Debug)]
pub(crate) struct Autoscaler {
    pub name: Name,
    pub min_replicas: u32,
    pub max_replicas: u32,
}

/// The time from binding to Ready, where the input gives a hint of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Startup {
    pub time: Millis,
    /// How many pods it is the median of; 0 if it comes from the probes.
    pub samples: u32,
}
