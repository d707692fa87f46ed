//! Parts of a change that cannot be applied to the model, and so must not pass in silence.

use std::collections::BTreeSet;

use super::{Change, stand_ins};
use crate::report::words::{agree, list};
use crate::report::{Assumed, Class, Finding, Rule, Severity, Unchecked, Unknown};
use crate::snapshot::inventory::Entry;
use crate::snapshot::objects::Metadata;
use crate::snapshot::{Objects, Snapshot};

pub(super) const RULES: &[&Rule] = &[&REMOVED_API];

/// Kinds that are passed over, and that neither run lasting pods nor scale them.
const INERT: &str = "APIService Certificate ClusterIssuer ClusterRole ClusterRoleBinding CronJob CustomResourceDefinition \
    DestinationRule EndpointSlice Endpoints Event ExternalSecret GRPCRoute Gateway HTTPRoute Ingress IngressClass Issuer Lease \
    NetworkPolicy PodMonitor PodSecurityPolicy PrometheusRule Role RoleBinding SealedSecret Secret Service ServiceAccount \
    ServiceMonitor StorageClass VirtualService hook";

pub(super) fn examine(change: &mut Change, new: &Snapshot, prunes: bool, is_on_paper: bool) {
    let old = change.before().snapshot.clone();
    change.unchecked.extend(unmodelled(&old, new, prunes, is_on_paper));
    change.findings.extend(removed_versions(&old.objects, &new.objects));
    if prunes && !old.inventory.is_whole() && old.notes.passed_over.contains_key("Secret") {
        let message = "The Secrets that pods name exist. Their names were not stored, so a renaming does not show.";
        change.assumed.push(Assumed::new("secrets", message));
        if new.notes.passed_over.get("Secret") < old.notes.passed_over.get("Secret") {
            let message = "A Secret is gone. New pods that still name it cannot start.";
            change.unchecked.push(Unchecked::new(Unknown::NotPlayed, message));
        }
    }
    if new.notes.passed_over.contains_key("CronJob") {
        change.assumed.push(Assumed::new("cronJobs", "No pod of a CronJob is running during a drain."));
    }
    if new.notes.passed_over.contains_key("hook") {
        change
            .assumed
            .push(Assumed::new("hooks", "The hooks and tests of Helm and Argo CD are not part of what runs."));
    }
}

/// Kinds of which some object is neither played nor known to be unchanged.
fn unmodelled(old: &Snapshot, new: &Snapshot, prunes: bool, is_on_paper: bool) -> Option<Unchecked> {
    let sides = [(new, old)].into_iter().chain(prunes.then_some((old, new)));
    let mut kinds = BTreeSet::new();
    for (own, other) in sides {
        let is_settled = |entry: &Entry| {
            let twin = other.inventory.get(&entry.kind, &entry.key());
            stand_ins::is_played(own, entry, is_on_paper)
                || twin
                    .and_then(|twin| entry.differences(twin))
                    .is_some_and(|fields| fields.iter().all(|it| *it == "labels"))
        };
        let is_open = |(kind, many): &(&String, &usize)| {
            let settled = own.inventory.entries().filter(|entry| entry.kind == **kind && is_settled(entry));
            !INERT.split(' ').any(|inert| inert == *kind) && settled.count() < **many
        };
        // An operator's resource is read for drains, but a change to it is not played.
        let mut unplayed = own.notes.passed_over.clone();
        own.objects.of_operators().for_each(|(kind, _)| *unplayed.entry(kind.name().into()).or_default() += 1);
        kinds.extend(unplayed.iter().filter(is_open).map(|(kind, _)| kind.clone()));
    }
    kinds.first()?;
    let message = format!(
        "Objects of the kind {} are not played. If they run, scale or limit pods, a change to them does not show here.",
        list(kinds)
    );
    Some(Unchecked::new(Unknown::UnmodelledKinds, message))
}

const REMOVED_API: Rule = Rule {
    id: "removed-api",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A manifest newly has a beta `apiVersion`, which Kubernetes no longer serves. It is applied here all the same.",
    remedy: "Use the stable version. A chart may pick it if you give `helm template` your --kube-version and --api-versions.",
    ..Rule::DEFAULT
};

fn removed_versions(old: &Objects, new: &Objects) -> Option<Finding> {
    fn users(objects: &Objects) -> BTreeSet<String> {
        let all = (objects.workloads.iter().map(|((key, _), it)| (key, &it.metadata)))
            .chain(objects.budgets.iter().map(|(key, it)| (key, &it.metadata)))
            .chain(objects.autoscalers.iter().map(|(key, it)| (key, &it.metadata)));
        let told =
            |(key, it): (&String, &Metadata)| Some(format!("{key} ({})", it.annotations.removed_version.given()?));
        all.filter_map(told).collect()
    }
    let (old, mut new) = (users(old), users(new));
    new.retain(|user| !old.contains(user));
    new.first()?;
    let uses = agree(new.len(), "has", "have");
    let title = format!("{} {uses} an apiVersion that Kubernetes no longer serves", list(&new));
    Some(Finding::new(&REMOVED_API, title))
}
