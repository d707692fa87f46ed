//! Every manifest that differs, of whatever kind, and which of its fields the review did not judge.

use super::{Action, Change, ObjectChange};
use crate::report::Assumed;
use crate::report::words::list;
use crate::snapshot::inventory::Entry;

const WORKLOADS: [&str; 4] = ["Deployment", "StatefulSet", "DaemonSet", "Rollout"];

/// A workload's fields whose differences have phrases of their own.
const PHRASED: &[&str] = &[
    "affinity",
    "image",
    "minReadySeconds",
    "name",
    "nodeName",
    "nodeSelector",
    "ordinals",
    "paused",
    "pod labels",
    "priorityClassName",
    "progressDeadlineSeconds",
    "readinessProbe.failureThreshold",
    "readinessProbe.initialDelaySeconds",
    "readinessProbe.periodSeconds",
    "replicas",
    "resources.requests",
    "schedulerName",
    "startupProbe.failureThreshold",
    "startupProbe.initialDelaySeconds",
    "startupProbe.periodSeconds",
    "terminationGracePeriodSeconds",
    "tolerations",
    "topologySpreadConstraints",
    "updateStrategy",
];

enum Verdict {
    /// It is judged, and told elsewhere.
    Phrased,
    Judged,
    NotJudged,
}

fn verdict(kind: &str, field: &str) -> Verdict {
    let field = field.split_once(" of ").map_or(field, |(field, _)| field);
    let is_workload = WORKLOADS.contains(&kind);
    match (kind, field) {
        _ if is_workload && PHRASED.contains(&field) => Verdict::Phrased,
        ("Deployment", "strategy")
        | ("Service", "selector" | "ports" | "type")
        | ("PodDisruptionBudget", "selector" | "minAvailable" | "maxUnavailable" | "unhealthyPodEvictionPolicy")
        | ("HorizontalPodAutoscaler", "minReplicas" | "maxReplicas")
        | ("ScaledObject", "minReplicaCount" | "maxReplicaCount") => Verdict::Phrased,
        (
            _,
            "hostNetwork" | "lifecycle" | "ports" | "resources.limits" | "runtimeClassName" | "securityContext"
            | "serviceAccountName" | "volumes",
        ) if is_workload => Verdict::Judged,
        ("HorizontalPodAutoscaler" | "ScaledObject", "scaleTargetRef")
        | ("ResourceQuota", "hard" | "scopes" | "scopeSelector")
        | ("LimitRange", "limits")
        | ("Namespace", "labels") => Verdict::Judged,
        _ => Verdict::NotJudged,
    }
}

/// Call it last: it adds only what nothing else has listed.
pub(super) fn complete(change: &mut Change, prunes: bool) {
    let (old, new) = (change.before().snapshot.clone(), change.manifests.clone());
    let is_first = old.is_empty() && old.notes.passed_over.is_empty();
    let (old, new) = (&old.inventory, &new.inventory);
    let mut uncompared = Vec::new();
    for is in new.entries() {
        let was = old.get(&is.kind, &is.key()).filter(|was| !was.is_live && !is.is_live);
        match was.map(|was| is.differences(was).map(|fields| phrases(was, is, &fields))) {
            Some(Some(details)) if details.is_empty() => {}
            Some(Some(details)) => note(change, is, Action::Changed, details),
            None if old.is_whole() || is_first => note(change, is, Action::Created, Vec::new()),
            Some(None) | None => uncompared.push(&is.kind),
        }
    }
    for was in old.entries().filter(|was| prunes && new.is_whole() && new.get(&was.kind, &was.key()).is_none()) {
        note(change, was, Action::Removed, Vec::new());
    }
    for object in &mut change.objects {
        object.location =
            new.get(&object.kind, &object.name).map(|it| it.location.clone()).filter(|it| !it.file.is_empty());
    }
    uncompared.dedup();
    if !uncompared.is_empty() && !change.objects.is_empty() {
        let message = format!(
            "The input does not have the old manifests of the kind {} as written, so only the differences that were judged are listed.",
            list(uncompared)
        );
        change.assumed.push(Assumed::new("listing", message));
    }
}

fn phrases(was: &Entry, is: &Entry, fields: &[&str]) -> Vec<String> {
    let on_both_sides = |field: &str| was.fields.contains_key(field) && is.fields.contains_key(field);
    // A container or a probe that comes or goes has a phrase of its own.
    let is_told = |field: &str| match field.split_once(" of ") {
        Some((own, _)) if own.starts_with("readinessProbe.") || own.starts_with("startupProbe.") => {
            let has_probe = |side: &Entry| {
                let (probe, container) = (own.split('.').next().unwrap_or(own), &field[own.len()..]);
                side.fields.keys().any(|it| it.starts_with(probe) && it.ends_with(container))
            };
            !has_probe(was) || !has_probe(is)
        }
        Some((_, container)) => !on_both_sides(&format!("name of {container}")),
        None => false,
    };
    let (mut judged, mut open) = (Vec::new(), Vec::new());
    for &field in fields.iter().filter(|field| !is_told(field)) {
        match verdict(&is.kind, field) {
            Verdict::Phrased => {}
            Verdict::Judged => judged.push(field),
            Verdict::NotJudged => open.push(field),
        }
    }
    let lines = [("changes", judged), ("not judged:", open)].into_iter().filter(|(_, fields)| !fields.is_empty());
    lines.map(|(lead, fields)| format!("{lead} {}", fields.join(", "))).collect()
}

fn note(change: &mut Change, entry: &Entry, action: Action, mut details: Vec<String>) {
    match change.objects.iter_mut().find(|it| it.kind == entry.kind && it.name == entry.key()) {
        Some(object) if object.action == Action::Changed && !details.is_empty() => {
            // These say less than the names of the fields do.
            object.details.retain(|it| !matches!(it.as_str(), "its pod template" | "its data"));
            object.details.append(&mut details);
        }
        Some(_) => {}
        None => {
            if entry.is_hook {
                details = vec!["a hook, which is not part of what runs".into()];
            }
            change.objects.push(ObjectChange {
                only_rolls: true,
                ..ObjectChange::new(&entry.kind, entry.key(), action, details)
            });
        }
    }
}
