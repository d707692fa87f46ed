//! Which template each pod of a DaemonSet or StatefulSet was made from. Only a hash in its labels says.

use std::collections::BTreeMap;

use super::build::namespace_of;
use super::owners::{self, Key};
use super::templates;
use crate::snapshot::Objects;
use crate::snapshot::objects as raw;

/// The input's ControllerRevisions by their owner, oldest first.
pub(super) fn by_owner(objects: &Objects) -> BTreeMap<Key, Vec<&raw::ControllerRevision>> {
    let mut found = BTreeMap::<Key, Vec<&raw::ControllerRevision>>::new();
    for revision in objects.revisions.values() {
        if let Some(owner) = revision.metadata.controller() {
            found.entry(owners::referred(owner, namespace_of(&revision.metadata, None))).or_default().push(revision);
        }
    }
    found.values_mut().for_each(|revisions| revisions.sort_by_key(|revision| revision.revision));
    found
}

pub(super) fn hash_of(pod: &raw::Pod) -> &str {
    pod.metadata.labels.get("controller-revision-hash").map_or("", |hash| hash)
}

/// A StatefulSet's pods carry a revision's whole name, and a DaemonSet's only its end.
pub(super) fn is_named(revision: &raw::ControllerRevision, hash: &str) -> bool {
    let rest = revision.metadata.name.strip_suffix(hash);
    !hash.is_empty() && rest.is_some_and(|rest| rest.is_empty() || rest.ends_with('-'))
}

/// The hash on pods of the present template, or `None` if no pod has it.
pub(super) fn present_hash<'a>(
    workload: &'a raw::Workload,
    history: &[&raw::ControllerRevision],
    pods: &[&'a raw::Pod],
) -> Option<&'a str> {
    let newest = || templates::sample(pods.iter().copied()).map(hash_of);
    let Some(status) = &workload.status else { return newest() };
    if !status.update_revision.is_empty() {
        return Some(&status.update_revision);
    }
    let digest = templates::own_digest(&workload.spec.template);
    if let Some(revision) =
        history.iter().rfind(|revision| templates::own_digest(&revision.data.spec.template) == digest)
    {
        return pods.iter().map(|pod| hash_of(pod)).find(|hash| is_named(revision, hash));
    }
    let generation = &workload.metadata.annotations.template_generation;
    let is_of_generation =
        |pod: &&&raw::Pod| pod.metadata.labels.get("pod-template-generation").is_some_and(|it| **it == **generation);
    match pods.iter().find(is_of_generation) {
        Some(pod) => Some(hash_of(pod)),
        // After an undo, pods of the present template have an earlier generation.
        None if status.updated_pods() as usize > status.pods().saturating_sub(pods.len() as u32) as usize => newest(),
        None if generation.is_empty() => newest(),
        None => None,
    }
}
