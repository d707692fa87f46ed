//! Claims, each joined to its volume, and where a new volume can come from.

use std::collections::BTreeMap;

use super::{Labels, Name, Node, NodeSelectorTerm, Pod, World};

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
    Unbound(VolumeRequest),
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
    /// The CSI driver against whose limit it counts.
    pub driver: Option<Name>,
}

impl Volume {
    /// As the scheduler judges it, which is by the node's labels alone: `matchFields` always passes.
    pub fn accepts(&self, node: &Node) -> bool {
        self.has_term(|term| *term != NodeSelectorTerm::default() && term.expressions.matches(&node.labels))
    }

    /// Whether its node affinity, `matchFields` included, says that the node can reach it.
    pub fn is_on(&self, node: &Node) -> bool {
        self.has_term(|term| {
            term.expressions.matches(&node.labels) && term.fields.iter().all(|field| field.accepts(Some(&node.name)))
        })
    }

    fn has_term(&self, test: impl Fn(&NodeSelectorTerm) -> bool) -> bool {
        self.node_affinity.as_ref().is_none_or(|terms| terms.iter().any(test))
    }
}

/// What a claim that has no volume yet asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct VolumeRequest {
    /// `None` is the default class, and an empty name is no class.
    pub class: Option<Name>,
    pub size: i64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Storage {
    pub classes: BTreeMap<Name, StorageClass>,
    pub default_class: Option<Name>,
    /// Volumes that no claim has, smallest first.
    pub free: Vec<FreeVolume>,
    /// Whether a class that is absent does not exist.
    pub lists_classes: bool,
    /// Whether the input has any volume, and so would show the free ones.
    pub lists_volumes: bool,
    pub lists_csi_nodes: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct StorageClass {
    /// `None` where volumes are made by hand.
    pub provisioner: Option<Name>,
    /// `volumeBindingMode: WaitForFirstConsumer`.
    pub waits_for_pod: bool,
    /// Any one must match. With none, every node does.
    pub allowed_topologies: Vec<NodeSelectorTerm>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct FreeVolume {
    pub class: Name,
    pub size: i64,
    pub volume: Volume,
}

impl Storage {
    pub fn class_of(&self, request: &VolumeRequest) -> Option<(&Name, &StorageClass)> {
        self.classes.get_key_value(request.class.as_ref().or(self.default_class.as_ref())?)
    }

    /// The request's class, if it gives a volume where the pod lands, and the input shows on which nodes it can.
    pub fn class_that_follows(&self, request: &VolumeRequest) -> Option<(&Name, &StorageClass)> {
        let is_shown = |class: &StorageClass| class.provisioner.is_some() || self.lists_volumes;
        self.class_of(request).filter(|(_, class)| class.waits_for_pod && is_shown(class))
    }

    /// The place of the smallest free volume that would do on this node, other than those `taken`.
    pub fn free_for(&self, request: &VolumeRequest, node: &Node, taken: &[usize]) -> Option<usize> {
        let (class, _) = self.class_that_follows(request)?;
        let suits = |free: &FreeVolume| free.class == *class && free.size >= request.size && free.volume.accepts(node);
        (0..self.free.len()).find(|at| !taken.contains(at) && suits(&self.free[*at]))
    }

    /// Whether nothing would ever bind a new claim: the classes are listed, its own is not, and no volume awaits it.
    pub fn lacks_class(&self, request: &VolumeRequest) -> bool {
        let class = request.class.as_deref().unwrap_or_default();
        self.lists_classes && self.class_of(request).is_none() && !self.free.iter().any(|free| *free.class == *class)
    }
}

impl World {
    /// The volumes that a pod needs and that do not exist yet, each under the name of its claim or ephemeral volume.
    pub fn volume_requests<'w>(&'w self, pod: &'w Pod) -> impl Iterator<Item = (&'w Name, &'w VolumeRequest)> {
        let unbound = pod.spec.claims.iter().filter_map(|name| match &self.claim(&pod.namespace, name)?.binding {
            Binding::Unbound(request) => Some((name, request)),
            Binding::Bound(_) | Binding::Unknown => None,
        });
        unbound.chain(pod.spec.ephemeral_volumes.iter().map(|(name, request)| (name, request)))
    }
}
