//! A snapshot as a set of manifests.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::objects::Metadata;
use super::{Kind, Objects, Snapshot, key};

impl Snapshot {
    /// Whether its workloads or budgets were listed from a cluster, and not written by hand.
    pub(crate) fn is_live(&self) -> bool {
        let workloads = self.objects.workloads.values().map(|it| &it.metadata);
        let mut all = workloads.chain(self.objects.budgets.values().map(|it| &it.metadata));
        all.any(|it| it.creation_timestamp.is_some()) || self.objects.workloads.values().any(|it| it.status.is_some())
    }

    /// What lasts, as its author wrote it: no status, no Job, and nothing that a controller made.
    pub(crate) fn as_written(&self) -> Self {
        let mut written = self.clone();
        let objects = Arc::make_mut(&mut written.objects);
        objects.revisions.clear();
        objects.pods.retain(|_, pod| pod.metadata.controller().is_none());
        objects.workloads.retain(|(_, kind), it| {
            it.status = None;
            *kind != Kind::Job && (*kind != Kind::ReplicaSet || it.metadata.controller().is_none())
        });
        objects.budgets.values_mut().for_each(|budget| budget.status = None);
        written
    }

    /// With kubectl's `-n` given to every object that names no namespace.
    pub(crate) fn in_namespace(&self, namespace: Option<&str>) -> Self {
        let mut moved = self.clone();
        let Some(namespace) = namespace else { return moved };
        let Objects {
            pods,
            budgets,
            autoscalers,
            claims,
            services,
            ingresses,
            quotas,
            limit_ranges,
            workloads,
            others,
            nodes: _,
            volumes: _,
            priority_classes: _,
            revisions: _,
            storage_classes: _,
            csi_nodes: _,
            node_pools: _,
            node_claims: _,
            webhooks: _,
        } = Arc::make_mut(&mut moved.objects);
        let place = |metadata: &mut Metadata| {
            if metadata.namespace.is_empty() {
                metadata.namespace = namespace.into();
            }
            key(&metadata.namespace, &metadata.name)
        };
        rekey(pods, |_, it| place(&mut it.metadata));
        rekey(budgets, |_, it| place(&mut it.metadata));
        rekey(autoscalers, |_, it| place(&mut it.metadata));
        rekey(claims, |_, it| place(&mut it.metadata));
        rekey(services, |_, it| place(&mut it.metadata));
        rekey(ingresses, |_, it| place(&mut it.metadata));
        rekey(quotas, |_, it| place(&mut it.metadata));
        rekey(limit_ranges, |_, it| place(&mut it.metadata));
        rekey(workloads, |(_, kind), it| (place(&mut it.metadata), kind));
        rekey(others, |(kind, name), it| (kind, if kind.is_namespaced() { place(&mut it.metadata) } else { name }));
        moved
    }
}

fn rekey<K: Ord, V>(objects: &mut BTreeMap<K, V>, key: impl Fn(K, &mut V) -> K) {
    for (old, mut object) in std::mem::take(objects) {
        objects.insert(key(old, &mut object), object);
    }
}
