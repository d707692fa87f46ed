//! Objects that pods depend on and the engine does not apply: classes, claims, namespaces, quotas, webhooks.

use std::collections::BTreeMap;

use super::{Action, Change, ObjectChange};
use crate::model::{Workload, World};
use crate::report::words::{agree, list};
use crate::report::{Class, Finding, Rule, Severity, Subject, Unchecked, Unknown};
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Objects};

pub(super) const RULES: &[&Rule] = &[&DEPENDENCY_REMOVED];

const CLAIM_IS_FIXED: &str = "spec: Forbidden: spec is immutable after creation except resources.requests and \
    volumeAttributesClassName for bound claims";

/// Call it once the rest of the change is applied.
pub(super) fn examine(change: &mut Change, new: &Objects, prunes: bool) {
    let old = change.before().snapshot.objects.clone();
    for (was, is) in pairs(&old.priority_classes, &new.priority_classes) {
        class_fault(was, is).inspect(|fault| change.reject("PriorityClass", "", &is.metadata.name, fault));
    }
    for (_, is) in pairs(&old.claims, &new.claims).filter(|(was, is)| changes_claim(&was.spec, &is.spec)) {
        let raw::Metadata { namespace, name, .. } = &is.metadata;
        change.reject("PersistentVolumeClaim", namespace, name, CLAIM_IS_FIXED);
    }
    for (kind, key, action, effect) in unplayed(&old, new, prunes) {
        // A quota is played, by `admission`.
        if kind == Kind::ResourceQuota {
            change.objects.extend(action.map(|action| ObjectChange::new(kind.name(), key.clone(), action, Vec::new())));
            continue;
        }
        let state = if action.is_some() { "is not played" } else { "cannot be compared with a scenario's" };
        change
            .unchecked
            .push(Unchecked::new(Unknown::NotPlayed, format!("The {} {key} {state}: {effect}.", kind.name())));
        change.objects.extend(action.map(|action| ObjectChange::new(kind.name(), key.clone(), action, Vec::new())));
    }
    let world = change.after().world.clone();
    for (kind, key) in gone(&old, new).filter(|_| prunes) {
        if let Some(finding) = removed(&world, new, kind, key) {
            change.findings.push(finding);
            change.objects.push(ObjectChange::new(kind.name(), key.clone(), Action::Removed, Vec::new()));
        } else if kind == Kind::PersistentVolumeClaim {
            let message = format!("The claim {key} is gone. No workload here names it, but its data may go with it.");
            change.unchecked.push(Unchecked::new(Unknown::NotPlayed, message));
            change.objects.push(ObjectChange::new(kind.name(), key.clone(), Action::Removed, Vec::new()));
        }
    }
}

fn pairs<'a, T>(old: &'a BTreeMap<String, T>, new: &'a BTreeMap<String, T>) -> impl Iterator<Item = (&'a T, &'a T)> {
    new.iter().filter_map(|(key, is)| Some((old.get(key)?, is)))
}

fn class_fault(was: &raw::PriorityClass, is: &raw::PriorityClass) -> Option<String> {
    let policy = |class: &raw::PriorityClass| class.preemption_policy.given().unwrap_or("PreemptLowerPriority".into());
    match was.value == is.value {
        true => (policy(was) != policy(is))
            .then(|| format!("preemptionPolicy: Invalid value: {:?}: field is immutable", policy(is))),
        false => Some("value: Forbidden: may not be changed in an update.".into()),
    }
}

/// A class that a manifest leaves out is filled in by the cluster.
fn changes_claim(was: &raw::ClaimSpec, is: &raw::ClaimSpec) -> bool {
    let classes = was.storage_class_name.as_ref().zip(is.storage_class_name.as_ref());
    was.access_modes != is.access_modes || classes.is_some_and(|(was, is)| was != is)
}

/// What is new, differs or may differ, and what that could do.
fn unplayed<'a>(
    old: &Objects,
    new: &'a Objects,
    prunes: bool,
) -> Vec<(Kind, &'a String, Option<Action>, &'static str)> {
    let mut found = Vec::new();
    let mut note =
        |kind, key, action, differs: bool, effect| found.extend(differs.then_some((kind, key, action, effect)));
    let action = |is_known: bool| Some(if is_known { Action::Changed } else { Action::Created });
    let earlier: BTreeMap<_, _> = old.settings().map(|(kind, key, was)| ((kind, key), was)).collect();
    for (kind, key, is) in new.settings() {
        let was = earlier.get(&(kind, key)).copied();
        let (earlier, digest) = (was.and_then(|was| was.annotations.digest), is.annotations.digest);
        let is_comparable = earlier.zip(digest).is_none_or(|(earlier, digest)| earlier.series() == digest.series());
        let edited = digest.is_some() && earlier != digest;
        let (differs, effect) = match kind {
            Kind::ConfigMap => continue,
            Kind::Namespace => (
                // A live namespace has labels of its own, so only between manifests does one go away.
                was.is_some_and(|was| match prunes {
                    true => was.labels != is.labels,
                    false => is.labels.iter().any(|(key, value)| was.labels.get(key) != Some(value)),
                }),
                "its labels may add sidecars to new pods",
            ),
            Kind::ResourceQuota => (edited, "it may hold back the pods that a drain or a rollout needs"),
            _ => (edited, "only whether it is up is known, and it may change or refuse new pods, or refuse evictions"),
        };
        note(kind, key, action(was.is_some()).filter(|_| is_comparable), differs, effect);
    }
    for (key, is) in &new.limit_ranges {
        let was = old.limit_ranges.get(key);
        let differs = was.is_none_or(|was| was.spec != is.spec);
        note(
            Kind::LimitRange,
            key,
            action(was.is_some()),
            differs,
            "its defaults may change the room that replacements need",
        );
    }
    for (key, is) in &new.node_pools {
        let was = old.node_pools.get(key);
        let differs = was.is_none_or(|was| was.spec != is.spec);
        note(Kind::NodePool, key, action(was.is_some()), differs, "Karpenter may replace its nodes, or add other ones");
    }
    for (key, is) in &new.priority_classes {
        let was = old.priority_classes.get(key);
        let differs = is.global_default != was.is_some_and(|was| was.global_default);
        note(
            Kind::PriorityClass,
            key,
            action(was.is_some()),
            differs,
            "as the default, it sets the priority of other pods",
        );
    }
    for (key, is) in &new.volumes {
        let differs = old.volumes.get(key).is_some_and(|was| was.spec.node_affinity != is.spec.node_affinity);
        note(
            Kind::PersistentVolume,
            key,
            action(true),
            differs,
            "the API server refuses a change of its node affinity",
        );
    }
    for (key, is) in &new.pods {
        // Admission adds to a live pod's spec, so only its manifest can be compared.
        let differs =
            old.pods.get(key).is_some_and(|was| was.metadata.creation_timestamp.is_none() && was.spec != is.spec);
        note(
            Kind::Pod,
            key,
            action(true),
            differs,
            "little of a pod but its images can change, unless it is made anew",
        );
    }
    found
}

fn gone<'a>(old: &'a Objects, new: &'a Objects) -> impl Iterator<Item = (Kind, &'a String)> {
    let classes = old.priority_classes.keys().filter(|key| !new.priority_classes.contains_key(*key));
    let claims = old.claims.keys().filter(|key| !new.claims.contains_key(*key));
    let others = old.others.keys().filter(|id| !new.others.contains_key(*id));
    (classes.map(|key| (Kind::PriorityClass, key)))
        .chain(claims.map(|key| (Kind::PersistentVolumeClaim, key)))
        .chain(others.map(|(kind, key)| (*kind, key)))
}

pub(super) const DEPENDENCY_REMOVED: Rule = Rule {
    id: "dependency-removed",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A workload still needs a PriorityClass, claim, ConfigMap, Secret, ServiceAccount or Namespace that is removed.",
    remedy: "Keep it. If it now comes from elsewhere, give that manifest too.",
    ..Rule::DEFAULT
};

fn removed(world: &World, new: &Objects, kind: Kind, key: &str) -> Option<Finding> {
    let (namespace, name) = key.split_once('/').unwrap_or(("", key));
    let needs = |it: &Workload| {
        let (spec, is_near) = (&it.template.spec, *it.namespace == *namespace);
        match kind {
            Kind::PriorityClass => spec.priority_class.as_deref() == Some(name),
            Kind::PersistentVolumeClaim => is_near && spec.claims.iter().any(|claim| **claim == *name),
            Kind::ConfigMap => is_near && config_maps(new, it).any(|map| map.name == name && !map.optional),
            Kind::Namespace => *it.namespace == *name,
            Kind::ServiceAccount => {
                is_near && name != "default" && spec.admission.service_account.as_deref() == Some(name)
            }
            Kind::RuntimeClass => spec.admission.runtime_class.as_deref() == Some(name),
            _ => false,
        }
    };
    let tops = world.workloads.iter().filter(|&(id, it)| world.top(id) == id && !it.missing && needs(it));
    let users: Vec<Subject> = tops.map(|(id, _)| Subject::workload(world, id)).collect();
    let effect = match kind {
        _ if users.is_empty() => return None,
        Kind::PriorityClass | Kind::ServiceAccount | Kind::RuntimeClass => {
            "The API server refuses new pods, so evicted ones do not come back."
        }
        Kind::Namespace => "All that is in it is deleted with it.",
        Kind::ConfigMap => "New pods cannot start, so evicted ones do not come back.",
        _ => "No new pod can use it, and it is deleted once the last old one has gone.",
    };
    let names = list(users.iter().map(|user| &user.name));
    let title =
        format!("the {} {key} is gone, and {names} still {} it", kind.name(), agree(users.len(), "needs", "need"));
    Some(Finding::new(&DEPENDENCY_REMOVED, title).detail(effect).about(users))
}

fn config_maps<'a>(new: &'a Objects, workload: &Workload) -> impl Iterator<Item = &'a raw::ConfigMapSource> + use<'a> {
    let manifest = Kind::of("", workload.kind.name()).and_then(|kind| new.workloads.get(&(workload.key(), kind)));
    manifest.into_iter().flat_map(|it| &it.spec.template.spec.volumes).filter_map(|volume| volume.config_map.as_ref())
}
