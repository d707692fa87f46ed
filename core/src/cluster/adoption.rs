//! Gives pods and ReplicaSets back their owners in an export that had `ownerReferences` stripped, as a controller adopts
//! what its selector matches (`controller_ref_manager.go`). Otherwise their workloads would be given pods of their own.

use std::collections::BTreeMap;

use super::build::namespace_of;
use super::owners::{Key, workload_kind};
use super::selectors::selector;
use crate::model::{Labels, Name, Selector, WorkloadKind};
use crate::snapshot::Objects;
use crate::snapshot::objects::Metadata;

const TEMPLATE_HASH: &str = "pod-template-hash";
/// Controllers put one of these on the pods that they make.
const MADE_LABELS: [&str; 3] = [TEMPLATE_HASH, "controller-revision-hash", "job-name"];

/// The workloads that may have lost their pods, by namespace.
pub(super) struct Adopters(BTreeMap<Name, Vec<(Key, Selector)>>);

impl Adopters {
    pub fn of(objects: &Objects) -> Self {
        // A workload with a status, beside pods that have owners, is as the cluster has it.
        let is_stripped = objects.pods.values().all(|pod| pod.metadata.controller().is_none());
        let mut adopters = BTreeMap::<Name, Vec<_>>::new();
        for ((_, kind), raw) in objects.workloads.iter().filter(|(_, raw)| is_stripped || raw.status.is_none()) {
            let Some(selector) = raw.spec.selector.as_ref().map(selector).filter(|it| !it.0.is_empty()) else {
                continue;
            };
            let namespace = namespace_of(&raw.metadata, None);
            let key = Key { namespace: namespace.clone(), name: raw.metadata.name.name(), kind: workload_kind(*kind) };
            adopters.entry(namespace).or_default().push((key, selector));
        }
        Self(adopters)
    }

    /// The controller of a pod that names none. A pod that someone made by hand stays without one.
    pub fn of_pod(&self, pod: &Metadata) -> Option<Key> {
        let is_made = MADE_LABELS.iter().any(|label| pod.labels.get(label).is_some());
        let candidates = self
            .matching(&namespace_of(pod, None), &pod.labels)
            .filter(|key| is_made || is_named_after(&pod.name, &key.name));
        let key = candidates.max_by_key(|key| {
            (is_named_after(&pod.name, &key.name), key.kind != WorkloadKind::Deployment, key.name.len())
        })?;
        if key.kind != WorkloadKind::Deployment {
            return Some(key.clone());
        }
        let hash = pod.labels.get(TEMPLATE_HASH).map_or("replicas", |hash| &**hash);
        Some(Key { name: format!("{}-{hash}", key.name).into(), kind: WorkloadKind::ReplicaSet, ..key.clone() })
    }

    /// The Deployment of a ReplicaSet that names none, given the labels of its pods.
    pub fn of_replica_set(&self, set: &Key, labels: &Labels) -> Option<Key> {
        let is_parent = |key: &&Key| key.kind == WorkloadKind::Deployment && is_named_after(&set.name, &key.name);
        self.matching(&set.namespace, labels).filter(is_parent).max_by_key(|key| key.name.len()).cloned()
    }

    fn matching<'a>(&'a self, namespace: &Name, labels: &'a Labels) -> impl Iterator<Item = &'a Key> + use<'a> {
        let near = self.0.get(namespace).into_iter().flatten();
        near.filter(|(_, selector)| selector.matches(labels)).map(|(key, _)| key)
    }
}

fn is_named_after(name: &str, owner: &str) -> bool {
    name.strip_prefix(owner).is_some_and(|rest| rest.starts_with('-'))
}
