//! The kinds that are read, and the names that the API and kubectl know them by.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Kind {
    Pod,
    Node,
    PodDisruptionBudget,
    Deployment,
    ReplicaSet,
    StatefulSet,
    DaemonSet,
    Job,
    HorizontalPodAutoscaler,
    PersistentVolume,
    PersistentVolumeClaim,
    PriorityClass,
    ReplicationController,
    ControllerRevision,
    Namespace,
    ConfigMap,
    ResourceQuota,
    ValidatingWebhookConfiguration,
    MutatingWebhookConfiguration,
}

struct Names {
    kind: Kind,
    name: &'static str,
    api_version: &'static str,
    plural: &'static str,
    short: &'static str,
}

const fn names(kind: Kind, name: &'static str, api_version: &'static str, resource: [&'static str; 2]) -> Names {
    Names { kind, name, api_version, plural: resource[0], short: resource[1] }
}

/// In the order of [`Kind`].
#[rustfmt::skip]
const KINDS: [Names; 19] = [
    names(Kind::Pod, "Pod", "v1", ["pods", "pods"]),
    names(Kind::Node, "Node", "v1", ["nodes", "nodes"]),
    names(Kind::PodDisruptionBudget, "PodDisruptionBudget", "policy/v1", ["poddisruptionbudgets", "pdb"]),
    names(Kind::Deployment, "Deployment", "apps/v1", ["deployments", "deploy"]),
    names(Kind::ReplicaSet, "ReplicaSet", "apps/v1", ["replicasets", "rs"]),
    names(Kind::StatefulSet, "StatefulSet", "apps/v1", ["statefulsets", "sts"]),
    names(Kind::DaemonSet, "DaemonSet", "apps/v1", ["daemonsets", "ds"]),
    names(Kind::Job, "Job", "batch/v1", ["jobs", "jobs"]),
    names(Kind::HorizontalPodAutoscaler, "HorizontalPodAutoscaler", "autoscaling/v2", ["horizontalpodautoscalers", "hpa"]),
    names(Kind::PersistentVolume, "PersistentVolume", "v1", ["persistentvolumes", "pv"]),
    names(Kind::PersistentVolumeClaim, "PersistentVolumeClaim", "v1", ["persistentvolumeclaims", "pvc"]),
    names(Kind::PriorityClass, "PriorityClass", "scheduling.k8s.io/v1", ["priorityclasses", "priorityclasses"]),
    names(Kind::ReplicationController, "ReplicationController", "v1", ["replicationcontrollers", "rc"]),
    names(Kind::ControllerRevision, "ControllerRevision", "apps/v1", ["controllerrevisions", "controllerrevisions"]),
    names(Kind::Namespace, "Namespace", "v1", ["namespaces", "ns"]),
    names(Kind::ConfigMap, "ConfigMap", "v1", ["configmaps", "cm"]),
    names(Kind::ResourceQuota, "ResourceQuota", "v1", ["resourcequotas", "quota"]),
    names(Kind::ValidatingWebhookConfiguration, "ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1", ["validatingwebhookconfigurations"; 2]),
    names(Kind::MutatingWebhookConfiguration, "MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1", ["mutatingwebhookconfigurations"; 2]),
];

impl Kind {
    /// `None` for other kinds, and for a custom resource that borrows a name, as Longhorn's `Node` does.
    pub fn of(api_version: &str, name: &str) -> Option<Self> {
        let names = KINDS.iter().find(|names| names.name == name)?;
        let own = group(names.api_version);
        let moved = own == "apps" && group(api_version) == "extensions";
        (api_version.is_empty() || group(api_version) == own || moved).then_some(names.kind)
    }

    /// The kind that a misspelt `kind` or `apiVersion` was meant to be. A custom resource's group always has a dot.
    pub fn meant_by(api_version: &str, name: &str) -> Option<Self> {
        let typed = name.to_lowercase();
        let is_meant = |names: &&Names| {
            let is_near = || typed == names.plural || strsim::osa_distance(&typed, &names.name.to_lowercase()) <= 1;
            let is_built_in = !group(api_version).contains('.') || group(api_version) == group(names.api_version);
            is_built_in && typed.len() < 64 && is_near()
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
        KINDS.iter().find(is_it).map(|names| names.kind)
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

    pub fn is_namespaced(self) -> bool {
        use Kind::*;
        !matches!(
            self,
            Node | PersistentVolume
                | PriorityClass
                | Namespace
                | ValidatingWebhookConfiguration
                | MutatingWebhookConfiguration
        )
    }
}

fn group(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_enum() {
        for (index, names) in KINDS.iter().enumerate() {
            assert_eq!((names.kind as usize, format!("{:?}", names.kind).as_str()), (index, names.name));
        }
    }

    #[test]
    fn the_group_tells_a_custom_resource_from_its_namesake() {
        assert_eq!(Kind::of("longhorn.io/v1beta2", "Node"), None);
        assert_eq!(Kind::of("apps.kruise.io/v1alpha1", "DaemonSet"), None);
        assert_eq!(Kind::of("extensions/v1beta1", "DaemonSet"), Some(Kind::DaemonSet));
    }
}
