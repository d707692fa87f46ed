//! The kinds that are read, and the names that the API and kubectl know them by.

use serde::{Deserialize, Serialize};

struct Names {
    kind: Kind,
    name: &'static str,
    api_version: &'static str,
    plural: &'static str,
    short: &'static str,
    reach: Reach,
}

#[derive(PartialEq)]
enum Reach {
    Namespace,
    Cluster,
}

/// Declares [`Kind`] and the table of its names together, so that neither can have a kind that the other lacks.
macro_rules! kinds {
    ($($kind:ident: $api_version:literal, $plural:literal, $short:literal, $reach:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[expect(non_camel_case_types, reason = "Zalando's kind is in lower case")]
        pub(crate) enum Kind {
            $($kind,)*
        }

        const KINDS: &[Names] = &[$(Names {
            kind: Kind::$kind,
            name: stringify!($kind),
            api_version: $api_version,
            plural: $plural,
            short: $short,
            reach: Reach::$reach,
        },)*];
    };
}

kinds! {
    Pod: "v1", "pods", "pods", Namespace;
    Node: "v1", "nodes", "nodes", Cluster;
    PodDisruptionBudget: "policy/v1", "poddisruptionbudgets", "pdb", Namespace;
    Deployment: "apps/v1", "deployments", "deploy", Namespace;
    ReplicaSet: "apps/v1", "replicasets", "rs", Namespace;
    StatefulSet: "apps/v1", "statefulsets", "sts", Namespace;
    DaemonSet: "apps/v1", "daemonsets", "ds", Namespace;
    Job: "batch/v1", "jobs", "jobs", Namespace;
    HorizontalPodAutoscaler: "autoscaling/v2", "horizontalpodautoscalers", "hpa", Namespace;
    PersistentVolume: "v1", "persistentvolumes", "pv", Cluster;
    PersistentVolumeClaim: "v1", "persistentvolumeclaims", "pvc", Namespace;
    PriorityClass: "scheduling.k8s.io/v1", "priorityclasses", "priorityclasses", Cluster;
    ReplicationController: "v1", "replicationcontrollers", "rc", Namespace;
    ControllerRevision: "apps/v1", "controllerrevisions", "controllerrevisions", Namespace;
    Namespace: "v1", "namespaces", "ns", Cluster;
    ConfigMap: "v1", "configmaps", "cm", Namespace;
    ResourceQuota: "v1", "resourcequotas", "quota", Namespace;
    ValidatingWebhookConfiguration: "admissionregistration.k8s.io/v1", "validatingwebhookconfigurations", "validatingwebhookconfigurations", Cluster;
    MutatingWebhookConfiguration: "admissionregistration.k8s.io/v1", "mutatingwebhookconfigurations", "mutatingwebhookconfigurations", Cluster;
    LimitRange: "v1", "limitranges", "limits", Namespace;
    ServiceAccount: "v1", "serviceaccounts", "sa", Namespace;
    RuntimeClass: "node.k8s.io/v1", "runtimeclasses", "runtimeclasses", Cluster;
    Service: "v1", "services", "svc", Namespace;
    Ingress: "networking.k8s.io/v1", "ingresses", "ing", Namespace;
    StorageClass: "storage.k8s.io/v1", "storageclasses", "sc", Cluster;
    CSINode: "storage.k8s.io/v1", "csinodes", "csinodes", Cluster;
    Cluster: "postgresql.cnpg.io/v1", "clusters", "clusters.postgresql.cnpg.io", Namespace;
    postgresql: "acid.zalan.do/v1", "postgresqls", "postgresqls.acid.zalan.do", Namespace;
    Setting: "longhorn.io/v1beta2", "settings", "settings.longhorn.io", Namespace;
    Replica: "longhorn.io/v1beta2", "replicas", "replicas.longhorn.io", Namespace;
    CephBlockPool: "ceph.rook.io/v1", "cephblockpools", "cephblockpools.ceph.rook.io", Namespace;
    Elasticsearch: "elasticsearch.k8s.elastic.co/v1", "elasticsearches", "elasticsearches.elasticsearch.k8s.elastic.co", Namespace;
    VirtualMachineInstance: "kubevirt.io/v1", "virtualmachineinstances", "virtualmachineinstances.kubevirt.io", Namespace;
    KubeVirt: "kubevirt.io/v1", "kubevirts", "kubevirts.kubevirt.io", Namespace;
    NodePool: "karpenter.sh/v1", "nodepools", "nodepools", Cluster;
    NodeClaim: "karpenter.sh/v1", "nodeclaims", "nodeclaims", Cluster;
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(|names| names.kind)
    }

    /// `None` for other kinds, and for a custom resource that borrows a name, as Longhorn's `Node` does.
    pub fn of(api_version: &str, name: &str) -> Option<Self> {
        let names = KINDS.iter().find(|names| names.name == name)?;
        let own = group(names.api_version);
        let moved = (own == "apps" || names.kind == Self::Ingress) && group(api_version) == "extensions";
        (api_version.is_empty() && !names.kind.is_operators() || group(api_version) == own || moved)
            .then_some(names.kind)
    }

    /// The kind that a misspelt `kind` or `apiVersion` was meant to be. A custom resource's group always has a dot.
    pub fn meant_by(api_version: &str, name: &str) -> Option<Self> {
        let typed = name.to_lowercase();
        let is_meant = |names: &&Names| {
            let is_near = || typed == names.plural || strsim::osa_distance(&typed, &names.name.to_lowercase()) <= 1;
            let is_built_in = !group(api_version).contains('.') || group(api_version) == group(names.api_version);
            is_built_in && !names.kind.is_operators() && typed.len() < 64 && is_near()
        };
        // `Nod` is as near to Pod as to Node, but people seldom miss the first letter.
        let starts_otherwise = |names: &&Names| !typed.starts_with(&names.plural[..1]);
        KINDS.iter().filter(is_meant).min_by_key(starts_otherwise).map(|names| names.kind)
    }

    /// The kind that kubectl means by `pdb`, `poddisruptionbudget` or `poddisruptionbudgets.policy`.
    pub fn of_resource(resource: &str) -> Option<Self> {
        let word = resource.split('.').next()?;
        let is_it =
            |names: &&Names| word == names.plural || word == names.short || word.eq_ignore_ascii_case(names.name);
        // Other projects have `clusters` and `settings` too.
        let is_its_group = |names: &&Names| !names.kind.is_operators() || resource.ends_with(group(names.api_version));
        KINDS.iter().filter(is_its_group).find(is_it).map(|names| names.kind)
    }

    pub fn name(self) -> &'static str {
        KINDS[self as usize].name
    }

    pub fn api_version(self) -> &'static str {
        KINDS[self as usize].api_version
    }

    pub fn plural(self) -> &'static str {
        KINDS[self as usize].plural
    }

    /// What people type after `kubectl get`.
    pub fn short(self) -> &'static str {
        KINDS[self as usize].short
    }

    /// Whether an answer is in doubt without it. Of the other kinds, one that is absent is taken to refuse nothing.
    pub fn is_needed(self) -> bool {
        use Kind::*;
        match self {
            Pod
            | Node
            | PodDisruptionBudget
            | Deployment
            | ReplicaSet
            | StatefulSet
            | DaemonSet
            | Job
            | HorizontalPodAutoscaler
            | PersistentVolume
            | PersistentVolumeClaim
            | PriorityClass
            | ReplicationController
            | ControllerRevision
            | ConfigMap => true,
            Namespace
            | ResourceQuota
            | ValidatingWebhookConfiguration
            | MutatingWebhookConfiguration
            | LimitRange
            | ServiceAccount
            | RuntimeClass
            | Service
            | Ingress
            | StorageClass
            | CSINode
            | NodePool
            | NodeClaim => false,
            Cluster
            | postgresql
            | Setting
            | Replica
            | CephBlockPool
            | Elasticsearch
            | VirtualMachineInstance
            | KubeVirt => false,
        }
    }

    pub fn is_namespaced(self) -> bool {
        KINDS[self as usize].reach == Reach::Namespace
    }
}

fn group(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_group_tells_a_custom_resource_from_its_namesake() {
        assert_eq!(Kind::of("longhorn.io/v1beta2", "Node"), None);
        assert_eq!(Kind::of("apps.kruise.io/v1alpha1", "DaemonSet"), None);
        assert_eq!(Kind::of("extensions/v1beta1", "DaemonSet"), Some(Kind::DaemonSet));
    }
}
