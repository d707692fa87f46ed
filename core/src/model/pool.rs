//! The pools that nodes come from, told by the labels that clouds and Karpenter set.

use super::{NODE_POOL, Node};

const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
const MASTER: &str = "node-role.kubernetes.io/master";
const INFRA: &str = "node-role.kubernetes.io/infra";
const WORKER: &str = "node-role.kubernetes.io/worker";

/// A label whose value is a pool's name, and the profile of what drains such a pool. The first that a node has counts.
const POOL_LABELS: [(&str, Option<&str>); 11] = [
    (NODE_POOL, Some("karpenter")),
    ("eks.amazonaws.com/nodegroup", Some("eks")),
    ("cloud.google.com/gke-nodepool", Some("gke")),
    ("kubernetes.azure.com/agentpool", Some("aks")),
    ("agentpool", Some("aks")),
    ("hypershift.openshift.io/nodePool", Some("cluster-api")),
    ("alpha.eksctl.io/nodegroup-name", None),
    ("kops.k8s.io/instancegroup", None),
    ("doks.digitalocean.com/node-pool", None),
    ("lke.linode.com/pool-id", None),
    ("k8s.scaleway.com/pool-name", None),
];

/// OpenShift's usual MachineConfigPools. A node with several roles is in the first.
const ROLES: [(&str, &str); 3] = [(MASTER, "master"), (INFRA, "infra"), (WORKER, "worker")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pool<'a> {
    pub name: &'a str,
    pub label: &'static str,
    /// The id of a profile.
    pub drainer: Option<&'static str>,
}

impl Pool<'_> {
    /// The label selector that picks its nodes.
    pub fn selector(&self) -> String {
        match ROLES.iter().position(|(role, _)| *role == self.label) {
            Some(at) => ROLES[..at].iter().fold(self.label.to_owned(), |all, (role, _)| format!("{all},!{role}")),
            None => format!("{}={}", self.label, self.name),
        }
    }
}

impl Node {
    pub fn pool(&self) -> Option<Pool<'_>> {
        let named = |&(label, drainer)| Some(Pool { name: self.labels.get(label)?, label, drainer });
        POOL_LABELS.iter().find_map(named).or_else(|| {
            self.labels.get("node.openshift.io/os_id")?;
            let &(label, name) = ROLES.iter().find(|(role, _)| self.labels.get(role).is_some())?;
            Some(Pool { name, label, drainer: Some("openshift") })
        })
    }

    pub fn is_control_plane(&self) -> bool {
        [CONTROL_PLANE, MASTER, "node-role.kubernetes.io/controlplane"].iter().any(|it| self.labels.get(it).is_some())
    }
}
