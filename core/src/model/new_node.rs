//! What a new node has of the one that it is modelled on, and what it lacks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::*;

pub(crate) const INSTANCE_TYPE: &str = "node.kubernetes.io/instance-type";

/// How the keys start of taints that tell of a node's state, and not of its kind.
const PASSING_TAINTS: [&str; 13] = [
    "node.kubernetes.io/",
    "node.cloudprovider.kubernetes.io/",
    "node.cluster.x-k8s.io/",
    "node.cilium.io/agent-not-ready",
    "karpenter.sh/",
    "ToBeDeletedByClusterAutoscaler",
    "DeletionCandidateOfClusterAutoscaler",
    "aws-node-termination-handler/",
    "eks.amazonaws.com/nodegroup",
    "ebs.csi.aws.com/agent-not-ready",
    "cloud.google.com/impending-node-termination",
    "weave.works/kured",
    "UpdateInProgress",
];

/// The domains of labels that the kubelet, a cloud or an agent sets on every node that should have them.
const MACHINE_DOMAINS: [&str; 12] = [
    "kubernetes.io",
    "k8s.io",
    "karpenter.sh",
    "k8s.aws",
    "amazonaws.com",
    "aws.com",
    "google.com",
    "gke.io",
    "azure.com",
    "openshift.io",
    "nvidia.com",
    "x-k8s.io",
];

impl Node {
    /// An empty, healthy node of the same kind, with an identity of its own.
    pub fn like(&self, name: &str) -> Self {
        let hostname = self.labels.get(HOSTNAME).unwrap_or(&self.name);
        let own = |(key, value): &(Name, Name)| {
            let names_it = key.contains('/') && (*value == self.name || value == hostname);
            let is_identity = names_it && !is_place(key) && self.pool().is_none_or(|pool| *pool.label != **key);
            (key.clone(), if is_identity { name.into() } else { value.clone() })
        };
        let lasts = |taint: &&Taint| !PASSING_TAINTS.iter().any(|start| taint.key.starts_with(start));
        let claim = |claim: &Arc<NodeClaim>| NodeClaim { capacity: claim.capacity.clone(), ..NodeClaim::default() };
        Self {
            name: name.into(),
            source: self.source,
            labels: self.labels.iter().map(own).chain([(HOSTNAME.into(), name.into())]).collect(),
            taints: self.taints.iter().filter(lasts).cloned().collect(),
            allocatable: self.allocatable.clone(),
            attach_limits: self.attach_limits.clone(),
            kubelet_version: self.kubelet_version.clone(),
            claim: self.claim.as_ref().map(claim).map(Arc::new),
            ..Self::default()
        }
    }
}

/// What the rest of a cluster shows about which of a node's labels its successor would have.
#[derive(Clone, Debug, Default)]
pub(crate) struct Successors {
    /// By a pool's selector, the keys that only some of its nodes have.
    hand_set: BTreeMap<String, BTreeSet<Name>>,
    /// The keys by which a driver ties a volume to one node.
    identities: BTreeSet<Name>,
    /// Another size for them all.
    pub size: Option<NodeSize>,
}

impl Successors {
    pub fn of(world: &World, size: Option<NodeSize>) -> Self {
        let mut pools = BTreeMap::<Pool, (usize, BTreeMap<&Name, usize>)>::new();
        for (node, pool) in world.live_nodes().filter_map(|(_, node)| Some((node, node.pool()?))) {
            let (nodes, keys) = pools.entry(pool).or_default();
            *nodes += 1;
            node.labels.iter().for_each(|(key, _)| *keys.entry(key).or_default() += 1);
        }
        let hand_set = pools.into_iter().map(|(pool, (nodes, keys))| {
            let own = world.karpenter.pools.iter().find(|it| pool.label == NODE_POOL && *it.name == *pool.name);
            let is_pools = |key: &Name| {
                own.is_some_and(|it| it.labels.get(key).is_some() || it.requirements.0.iter().any(|it| it.key == *key))
            };
            let partial = keys.into_iter().filter(|&(key, with)| with < nodes && !is_machines(key) && !is_pools(key));
            (pool.selector(), partial.map(|(key, _)| key.clone()).collect())
        });
        Self { hand_set: hand_set.collect(), identities: identities(world), size }
    }

    /// The labels of a node that were probably set by hand.
    pub fn hand_set<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a (Name, Name)> {
        let keys = node.pool().and_then(|pool| self.hand_set.get(&pool.selector()));
        node.labels.iter().filter(move |(key, _)| keys.is_some_and(|keys| keys.contains(key)))
    }

    /// The node that a pool would bring in place of this one.
    pub fn like(&self, node: &Node, name: &str) -> Node {
        let mut new = node.like(name);
        for (key, _) in self.hand_set(node) {
            new.labels = new.labels.without(key);
        }
        for key in self.identities.iter().filter(|key| node.labels.get(key).is_some()) {
            new.labels = new.labels.with(key, name);
        }
        self.size.iter().for_each(|size| size.apply(&mut new));
        new
    }
}

fn identities(world: &World) -> BTreeSet<Name> {
    let terms = world.claims.values().flat_map(|claim| match &claim.binding {
        Binding::Bound(volume) => volume.node_affinity.as_deref().unwrap_or_default(),
        Binding::Unknown | Binding::Unbound(_) => &[],
    });
    let keys: BTreeSet<&Name> = terms.flat_map(|term| &term.expressions.0).map(|it| &it.key).collect();
    let is_unique = |key: &&Name| {
        let values: Vec<&Name> = world.live_nodes().filter_map(|(_, node)| node.labels.get(key)).collect();
        values.len() > 1 && values.iter().collect::<BTreeSet<_>>().len() == values.len()
    };
    keys.into_iter().filter(|key| !is_place(key)).filter(is_unique).cloned().collect()
}

fn is_place(key: &str) -> bool {
    ["zone", "region", "location", "rack", "datacenter"].iter().any(|word| key.contains(word))
}

fn is_machines(key: &str) -> bool {
    let domain = key.split_once('/').map_or("", |(domain, _)| domain);
    let is_under = |parent: &&str| domain.strip_suffix(parent).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    // No kubelet may give its own node a role.
    domain != "node-role.kubernetes.io" && (MACHINE_DOMAINS.iter().any(is_under) || domain.starts_with("topology."))
}

/// Whether a label follows from the instance type.
pub(crate) fn is_hardware(key: &str) -> bool {
    let name = key.rsplit('/').next().unwrap_or(key);
    is_machines(key)
        && (["arch", "machine-family"].contains(&name) || name.starts_with("instance-") || name.starts_with("sku-"))
}

/// A size or instance type for new nodes, in place of the old ones'.
#[derive(Clone, Debug, Default)]
pub(crate) struct NodeSize {
    /// Allocatable amounts. What is left out stays as it was.
    pub amounts: Vec<(Name, i64)>,
    /// If they name an instance type, the old labels that followed from the old one go.
    pub labels: Labels,
}

impl NodeSize {
    fn apply(&self, node: &mut Node) {
        self.amounts.iter().for_each(|(resource, amount)| node.allocatable.set(resource, *amount));
        let is_outdated =
            |key: &str| self.labels.get(INSTANCE_TYPE).is_some() && is_hardware(key) && !key.ends_with("/arch");
        node.labels =
            node.labels.iter().filter(|(key, _)| !is_outdated(key)).chain(self.labels.iter()).cloned().collect();
        if let Some(claim) = &mut node.claim {
            Arc::make_mut(claim).capacity = node.allocatable.clone();
        }
    }
}
