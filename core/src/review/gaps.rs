//! Parts of a change that cannot be applied to the model, and so must not pass in silence.

use std::collections::BTreeSet;

use super::Change;
use crate::cluster::Manifests;
use crate::report::words::list;
use crate::report::{Finding, Severity, Unchecked};
use crate::snapshot::Snapshot;
use crate::snapshot::objects::Autoscaler;

/// Kinds that are passed over, and that neither run lasting pods nor scale them.
const INERT: &str = "APIService Certificate ClusterIssuer ClusterRole ClusterRoleBinding CronJob CustomResourceDefinition \
    DestinationRule EndpointSlice Endpoints Event ExternalSecret GRPCRoute Gateway HTTPRoute Ingress IngressClass Issuer Lease \
    MutatingWebhookConfiguration NetworkPolicy PodMonitor PodSecurityPolicy PrometheusRule Role RoleBinding SealedSecret Secret \
    Service ServiceAccount ServiceMonitor StorageClass ValidatingWebhookConfiguration VirtualService";

/// `sets` are the manifests whose kinds count: the new ones, and the old if there are any.
pub(super) fn unmodelled<'a>(sets: impl IntoIterator<Item = &'a Snapshot>) -> Option<Unchecked> {
    let kinds = sets.into_iter().flat_map(|set| set.notes.passed_over.keys());
    let kinds: BTreeSet<&String> = kinds.filter(|kind| !INERT.split(' ').any(|inert| inert == *kind)).collect();
    kinds.first()?;
    let message = format!(
        "Objects of the kind {} were not compared. If they run or scale pods, a change to them does not show here.",
        list(kinds)
    );
    Some(Unchecked::new("unmodelled-kinds", message))
}

/// Takes out the autoscalers that the API would refuse, and names those whose target is nowhere.
pub(super) fn autoscalers(change: &mut Change, written: &mut Manifests, manifests: &Snapshot) {
    let (before, mut invalid) = (change.before().clone(), Vec::new());
    // Both are in the order of the manifests.
    for ((kind, namespace, target, own), raw) in written.autoscalers.iter().zip(manifests.objects.autoscalers.values())
    {
        let name = format!("{namespace}/{}", own.name);
        let is_same = |old: &Autoscaler| old.metadata.name == raw.metadata.name && old.spec == raw.spec;
        let is_written = written
            .workloads
            .iter()
            .map(|it| &it.workload)
            .any(|it| (&it.kind, &it.namespace, &it.name) == (kind, namespace, target));
        let is_known = is_written || before.world.workload_named(kind, namespace, target).is_some();
        if raw.spec.max_replicas < own.min_replicas {
            let title = format!("the API server would refuse the HorizontalPodAutoscaler {name}");
            let finding = Finding::new("rejected", Severity::Error, title, "Correct the field that the message names.");
            change.findings.push(finding.detail("spec.maxReplicas: must be greater than or equal to `minReplicas`"));
            invalid.push((namespace.clone(), own.name.clone()));
        } else if !is_known && !before.snapshot.objects.autoscalers.values().any(is_same) {
            let message = format!(
                "The autoscaler {name} scales {} {namespace}/{target}, which is not in the input. Its target or namespace may be wrong.",
                kind.name()
            );
            change.unchecked.push(Unchecked::new("unmatched-autoscaler", message));
        }
    }
    written.autoscalers.retain(|(_, namespace, _, own)| !invalid.contains(&(namespace.clone(), own.name.clone())));
}
