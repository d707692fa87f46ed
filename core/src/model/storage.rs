//! Claims, each joined to its volume.

use super::{Labels, NodeSelectorTerm};

#[derive(Clone, Debug, Default)]
pub(crate) struct Claim {
    pub binding: Binding,
    pub access: Access,
    pub terminating: bool,
}

impl Claim {
    /// Whether pods on two nodes cannot use it at once.
    pub fn attaches_once(&self) -> bool {
        self.access != Access::ManyNodes && !matches!(&self.binding, Binding::Bound(volume) if !volume.attachable)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Binding {
    Bound(Volume),
    /// Bound to a volume that the input leaves out.
    #[default]
    Unknown,
    /// Not bound. Whether it waits for its first consumer is up to its storage class.
    Unbound {
        has_class: bool,
    },
}

/// The widest of a claim's access modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Access {
    OnePod,
    #[default]
    OneNode,
    ManyNodes,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Volume {
    /// Only those of zone and region.
    pub labels: Labels,
    pub node_affinity: Option<Vec<NodeSelectorTerm>>,
    /// Must be detached from one node before another can use it: not so for local, hostPath and NFS volumes.
    pub attachable: bool,
}
