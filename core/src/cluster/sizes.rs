//! Pods that were resized in place: the room that they hold, and the size of their replacements.

use std::collections::BTreeMap;

use super::build::namespace_of;
use crate::model::{Name, Switch, Version};
use crate::snapshot::Snapshot;
use crate::snapshot::objects::{self as raw, Amount, Text, condition};

/// While a resize is under way, the spec as the scheduler counts it: the larger of what is asked and what is held.
pub(super) fn held(pod: &raw::Pod) -> Option<raw::PodSpec> {
    let status = pod.status.as_ref()?;
    status.containers().find(|container| container.sizes().next().is_some())?;
    let is_infeasible = condition(&status.conditions, "PodResizePending").is_some_and(|it| it.reason == "Infeasible");
    let mut spec = raw::PodSpec::clone(&pod.spec);
    for container in spec.containers.iter_mut().chain(&mut spec.init_containers) {
        let Some(status) = status.containers().find(|it| it.name == container.name) else { continue };
        let requests = &mut container.resources.requests;
        if is_infeasible {
            requests.retain(|name, _| status.sizes().all(|(other, _)| other != name));
        }
        for (name, amount) in status.sizes() {
            if requests.get(name).is_none_or(|asked| asked.millis() < amount.millis()) {
                requests.insert(name.clone(), amount.clone());
            }
        }
    }
    Some(spec)
}

/// Whether a pod's spec is still as admission left it.
pub(super) fn is_as_admitted(pod: &raw::Pod) -> bool {
    pod.metadata.generation == 1
}

/// Tells which of a live pod's requests and limits a new pod would not have.
pub(super) struct Sizing {
    may_be_resized: bool,
    /// What LimitRanges give a container today, by namespace.
    defaults: BTreeMap<Name, raw::Requirements>,
}

impl Sizing {
    pub fn of(snapshot: &Snapshot, version: Version) -> Self {
        let objects = &*snapshot.objects;
        let mut defaults = BTreeMap::<Name, raw::Requirements>::new();
        for range in objects.limit_ranges.values().rev() {
            let given = defaults.entry(namespace_of(&range.metadata, None)).or_default();
            for item in range.spec.limits.iter().filter(|item| item.r#type == "Container") {
                given.requests.extend(item.default_request.clone());
                given.limits.extend(item.default.clone());
            }
        }
        // The first release stored nothing that tells a resize from admission's doing.
        Self { may_be_resized: version.has(Switch::InPlaceResize) && !snapshot.notes.lacks_admission_fields, defaults }
    }

    /// The pod's spec with the sizes that its template and today's LimitRanges give, if those are not its own.
    pub fn afresh(&self, pod: &raw::Pod, written: &raw::PodSpec) -> Option<raw::PodSpec> {
        let defaults = self.defaults.get(&namespace_of(&pod.metadata, None));
        let is_suspect = self.may_be_resized && !is_as_admitted(pod);
        let mut spec = None;
        for (at, live) in pod.spec.all_containers().enumerate() {
            let Some(own) = written.all_containers().find(|it| it.name == live.name) else { continue };
            let (own, mut fresh) = (&own.resources, live.resources.clone());
            if let Some(defaults) = defaults {
                let is_set = |name: &Text| own.requests.contains_key(name) || own.limits.contains_key(name);
                overwrite(&mut fresh.requests, defaults.requests.iter().filter(|(name, _)| !is_set(name)));
                overwrite(&mut fresh.limits, defaults.limits.iter().filter(|(name, _)| !own.limits.contains_key(name)));
            }
            if is_suspect {
                // A limit with no request is the request.
                overwrite(&mut fresh.requests, own.limits.iter().filter(|(name, _)| !own.requests.contains_key(name)));
                overwrite(&mut fresh.requests, own.requests.iter());
                overwrite(&mut fresh.limits, own.limits.iter());
            }
            if fresh != live.resources {
                let spec = spec.get_or_insert_with(|| raw::PodSpec::clone(&pod.spec));
                spec.init_containers.iter_mut().chain(&mut spec.containers).nth(at)?.resources = fresh;
            }
        }
        spec
    }
}

/// Changes the amounts that are there already. A resize adds none, and the engine fills in missing defaults.
fn overwrite<'a>(amounts: &mut BTreeMap<Text, Amount>, new: impl Iterator<Item = (&'a Text, &'a Amount)>) {
    for (name, amount) in new {
        if let Some(old) = amounts.get_mut(name).filter(|old| old.millis() != amount.millis()) {
            *old = amount.clone();
        }
    }
}
