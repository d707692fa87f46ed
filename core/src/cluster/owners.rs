//! Who owns whom: every workload that the input holds or that its pods name, with its pods.

use std::collections::BTreeMap;

use super::adoption::Adopters;
use super::build::namespace_of;
use super::pods;
use crate::model::{Name, WorkloadKind};
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Objects};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub namespace: Name,
    pub name: Name,
    pub kind: WorkloadKind,
}

#[derive(Default)]
pub(super) struct Owner<'a> {
    /// `None` if the input only names it.
    pub raw: Option<&'a raw::Workload>,
    /// Each with its place among the snapshot's pods.
    pub pods: Vec<(usize, &'a raw::Pod)>,
    pub parent: Option<Key>,
    pub replica_sets: Vec<Key>,
}

pub(super) struct Owners<'a>(pub BTreeMap<Key, Owner<'a>>);

impl<'a> Owners<'a> {
    pub fn of(objects: &'a Objects) -> Self {
        let mut owners = BTreeMap::<Key, Owner>::new();
        for ((_, kind), raw) in &objects.workloads {
            let key = Key {
                namespace: namespace_of(&raw.metadata, None),
                name: raw.metadata.name.name(),
                kind: workload_kind(*kind),
            };
            owners.entry(key).or_default().raw = Some(raw);
        }
        let adopters = Adopters::of(objects);
        for (index, pod) in
            objects.pods.values().enumerate().filter(|(_, pod)| pod.metadata.annotations.mirror.is_none())
        {
            if let Some(key) = controller(&pod.metadata).or_else(|| adopters.of_pod(&pod.metadata)) {
                owners.entry(key).or_default().pods.push((index, pod));
            }
        }
        let links: Vec<_> = owners
            .iter()
            .filter_map(|(key, owner)| {
                Some((key.clone(), owner.find_parent(key).or_else(|| owner.adopter(key, &adopters))?))
            })
            .collect();
        for (child, parent) in links {
            let siblings = &mut owners.entry(parent.clone()).or_default().replica_sets;
            siblings.extend((child.kind == WorkloadKind::ReplicaSet).then(|| child.clone()));
            owners.entry(child).or_default().parent = Some(parent);
        }
        Self(owners)
    }

    /// How many pods name no controller, and were given one by its selector.
    pub fn adopted(&self) -> usize {
        self.0.values().flat_map(|owner| &owner.pods).filter(|(_, pod)| pod.metadata.controller().is_none()).count()
    }

    /// An owner's pods, and those of its ReplicaSets.
    pub fn family_pods<'s>(&'s self, owner: &'s Owner<'a>) -> impl Iterator<Item = &'a raw::Pod> + 's {
        let family = std::iter::once(owner).chain(owner.replica_sets.iter().map(|key| &self.0[key]));
        family.flat_map(|owner| owner.pods.iter().map(|(_, pod)| *pod))
    }

    /// How many of the pods that its status would count are in the input, and how many of those are Ready.
    pub fn visible(&self, key: &Key, owner: &Owner<'a>) -> (u32, u32) {
        let counts_terminating = matches!(key.kind, WorkloadKind::StatefulSet | WorkloadKind::DaemonSet);
        let counted = self
            .family_pods(owner)
            .filter(|pod| pods::is_active(pod) || (counts_terminating && !pods::is_finished(pod)));
        counted.fold((0, 0), |(all, ready), pod| (all + 1, ready + u32::from(pods::is_ready(pod))))
    }
}

impl<'a> Owner<'a> {
    pub fn status(&self) -> Option<&'a raw::WorkloadStatus> {
        self.raw?.status.as_ref()
    }

    pub fn created(&self) -> Option<raw::Time> {
        let oldest_pod = || self.pods.iter().filter_map(|(_, pod)| pod.metadata.creation_timestamp).min();
        self.raw.and_then(|raw| raw.metadata.creation_timestamp).or_else(oldest_pod)
    }

    /// Only a Deployment or a custom resource can be a parent, and only in that order, so there are no cycles.
    fn find_parent(&self, key: &Key) -> Option<Key> {
        let Some(raw) = self.raw else { return self.infer_parent(key) };
        controller(&raw.metadata).filter(|parent| match parent.kind {
            WorkloadKind::Deployment => key.kind == WorkloadKind::ReplicaSet,
            WorkloadKind::Custom(_) => true,
            _ => false,
        })
    }

    fn adopter(&self, key: &Key, adopters: &Adopters) -> Option<Key> {
        let labelled =
            self.raw.map(|raw| &raw.spec.template.metadata).or(self.pods.first().map(|(_, pod)| &pod.metadata))?;
        (key.kind == WorkloadKind::ReplicaSet).then(|| adopters.of_replica_set(key, &labelled.labels))?
    }

    /// A ReplicaSet is named after its owner, and the hash in its pods' labels.
    fn infer_parent(&self, key: &Key) -> Option<Key> {
        let (_, pod) = self.pods.first().filter(|_| key.kind == WorkloadKind::ReplicaSet)?;
        let labels = &pod.metadata.labels;
        let (hash, kind) = match labels.get("rollouts-pod-template-hash") {
            Some(hash) => (hash, WorkloadKind::Custom("Rollout".into())),
            None => (labels.get("pod-template-hash")?, WorkloadKind::Deployment),
        };
        // Before 1.12 the name had the hash in another encoding than the label.
        let by_hash = key.name.strip_suffix(&**hash).and_then(|rest| rest.strip_suffix('-'));
        let name = by_hash.or_else(|| Some(key.name.rsplit_once('-')?.0))?;
        Some(Key { namespace: key.namespace.clone(), name: name.into(), kind })
    }
}

pub(super) fn workload_kind(kind: Kind) -> WorkloadKind {
    match kind {
        Kind::Deployment => WorkloadKind::Deployment,
        Kind::ReplicaSet => WorkloadKind::ReplicaSet,
        Kind::ReplicationController => WorkloadKind::ReplicationController,
        Kind::StatefulSet => WorkloadKind::StatefulSet,
        Kind::DaemonSet => WorkloadKind::DaemonSet,
        Kind::Job => WorkloadKind::Job,
        other => WorkloadKind::Custom(other.name().into()),
    }
}

/// What an owner reference or an autoscaler's target points at.
pub(super) fn referred(reference: &raw::Owner, namespace: Name) -> Key {
    let kind = match Kind::of(&reference.api_version, &reference.kind) {
        Some(Kind::DaemonSet) if !matches!(&*reference.api_version, "apps/v1" | "") => None,
        known => known,
    };
    let kind = kind.map_or_else(|| WorkloadKind::Custom(reference.kind.name()), workload_kind);
    Key { namespace, name: reference.name.name(), kind }
}

fn controller(metadata: &raw::Metadata) -> Option<Key> {
    Some(referred(metadata.controller()?, namespace_of(metadata, None)))
}
