//! Parts of a change that cannot be applied to the model, and so must not pass in silence.

use std::collections::BTreeSet;

use super::Change;
use crate::drain::KUBERNETES_VERSION;
use crate::report::words::{agree, list};
use crate::report::{Assumed, Class, Finding, Rule, Severity, Unchecked, Unknown};
use crate::snapshot::objects::Metadata;
use crate::snapshot::{Objects, Snapshot};

pub(super) const RULES: &[&Rule] = &[&REMOVED_API];

/// Kinds that are passed over, and that neither run lasting pods nor scale them.
const INERT: &str = "APIService Certificate ClusterIssuer ClusterRole ClusterRoleBinding CronJob CustomResourceDefinition \
    DestinationRule EndpointSlice Endpoints Event ExternalSecret GRPCRoute Gateway HTTPRoute Ingress IngressClass Issuer Lease \
    NetworkPolicy PodMonitor PodSecurityPolicy PrometheusRule Role RoleBinding SealedSecret Secret Service ServiceAccount \
    ServiceMonitor StorageClass VirtualService";
/// Kinds that pods need, and of which only the number is kept.
const NAMELESS: [&str; 1] = ["Secret"];

pub(super) fn examine(change: &mut Change, new: &Snapshot, prunes: bool) {
    let old = change.before().snapshot.clone();
    change.unchecked.extend(unmodelled([new].into_iter().chain(prunes.then_some(&old))));
    change.unchecked.extend(fewer(&old, new).filter(|_| prunes));
    change.findings.extend(removed_versions(&old.objects, &new.objects));
    if prunes && NAMELESS.iter().any(|kind| old.notes.passed_over.contains_key(*kind)) {
        let message = "The Secrets that pods name exist. Their names are not read, so a renaming does not show.";
        change.assumed.push(Assumed::new("secrets", message));
    }
    if new.notes.passed_over.contains_key("CronJob") {
        change.assumed.push(Assumed::new("cronJobs", "No pod of a CronJob is running during a drain."));
    }
}

fn unmodelled<'a>(sets: impl IntoIterator<Item = &'a Snapshot>) -> Option<Unchecked> {
    let kinds = sets.into_iter().flat_map(|set| set.notes.passed_over.keys());
    let kinds: BTreeSet<&String> = kinds.filter(|kind| !INERT.split(' ').any(|inert| inert == *kind)).collect();
    kinds.first()?;
    let message = format!(
        "Objects of the kind {} were not compared. If they run, scale or limit pods, a change to them does not show here.",
        list(kinds)
    );
    Some(Unchecked::new(Unknown::UnmodelledKinds, message))
}

fn fewer(old: &Snapshot, new: &Snapshot) -> Option<Unchecked> {
    let shrinks = |kind: &&str| new.notes.passed_over.get(*kind) < old.notes.passed_over.get(*kind);
    let kinds: Vec<&str> = NAMELESS.into_iter().filter(shrinks).collect();
    kinds.first()?;
    let message = format!("A {} is gone. New pods that still name it cannot start.", kinds.join(" and a "));
    Some(Unchecked::new(Unknown::NotPlayed, message))
}

const REMOVED_API: Rule = Rule {
    id: "removed-api",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A manifest newly has a beta `apiVersion`, which 1.34 refuses. It is applied here all the same.",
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
    let title = format!("{} {uses} an apiVersion that Kubernetes {KUBERNETES_VERSION} refuses", list(&new));
    Some(Finding::new(&REMOVED_API, title))
}
