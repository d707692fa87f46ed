//! Nodes and their taints.

use std::fmt;

use super::{LEGACY_ZONE, Labels, Millis, Name, PodId, Resources, Source, ZONE};

pub(crate) const ARCHITECTURE: &str = "kubernetes.io/arch";
pub(crate) const UNSCHEDULABLE: &str = "node.kubernetes.io/unschedulable";
pub(crate) const NOT_READY: &str = "node.kubernetes.io/not-ready";
pub(crate) const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
/// How long admission lets a pod tolerate each of those two, unless it says otherwise.
pub(crate) const DEFAULT_TOLERATION: super::Millis = 300 * super::SECOND;
pub(crate) const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";

/// Unless its `source` is the input, its labels, taints and room are unknown, and any pod is taken to fit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub name: Name,
    pub source: Source,
    pub labels: Labels,
    /// Includes the control plane's own: a cordoned node carries [`UNSCHEDULABLE`].
    pub taints: Vec<Taint>,
    pub unschedulable: bool,
    /// When it was cordoned, if it is so in the input, and its taint says.
    pub cordoned_at: Option<Millis>,
    pub health: Health,
    pub allocatable: Resources,
    /// How many volumes it can attach, by CSI driver, where its CSINode says.
    pub attach_limits: Vec<(Name, u32)>,
    /// Set on a node of Karpenter's.
    pub claim: Option<std::sync::Arc<super::NodeClaim>>,
    pub memory_pressure: bool,
    pub kubelet_version: Option<Name>,
    pub created: Option<super::Millis>,
    pub removed: bool,
    /// Added by an edit, so that its name is made up.
    pub spare: bool,
    /// Every pod bound here that still exists, finished ones too. Kept by [`super::World`], as are the sums.
    pub pods: Vec<PodId>,
    /// The requests of the unfinished ones.
    pub requested: Resources,
    pub scored_requested: (i64, i64),
    /// Pods that have preempted others here, and wait for them to go.
    pub nominated: Vec<PodId>,
}

impl Node {
    pub fn zone(&self) -> Option<&Name> {
        self.labels.get(ZONE).or_else(|| self.labels.get(LEGACY_ZONE))
    }

    pub fn architecture(&self) -> Option<&Name> {
        self.labels.get(ARCHITECTURE)
    }

    pub fn is_known(&self) -> bool {
        self.source == Source::Input
    }
}

/// The condition `Ready`: True, False or Unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Health {
    #[default]
    Ready,
    NotReady,
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Taint {
    pub key: Name,
    pub value: Name,
    pub effect: TaintEffect,
}

impl Taint {
    pub fn new(key: &str, effect: TaintEffect) -> Self {
        Self { key: key.into(), value: Name::default(), effect }
    }
}

impl fmt::Display for Taint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let equals = if self.value.is_empty() { "" } else { "=" };
        write!(f, "{}{equals}{}:{:?}", self.key, self.value, self.effect)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TaintEffect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
}
