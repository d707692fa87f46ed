//! Quotas, LimitRanges and webhooks with the API's defaults, and which lists of objects are known to be whole.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::build::namespace_of;
use super::coverage::{Coverage, Scope};
use super::owners::workload_kind;
use super::requests::amounts;
use super::selectors::{requirement, selector};
use crate::model::*;
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Objects, Snapshot};

/// Call it once the workloads and pods are there.
///
/// A list is taken to be whole only if it has the object that Kubernetes itself puts in it, so that a few manifests
/// beside a dump do not stand for all of their kind.
pub(super) fn add_all(world: &mut World, snapshot: &Snapshot, coverage: &Coverage) {
    let objects = &*snapshot.objects;
    let is_sound = !coverage.damaged;
    let mut limit_ranges = BTreeMap::<Name, Vec<LimitRange>>::new();
    for raw in objects.limit_ranges.values() {
        limit_ranges.entry(namespace_of(&raw.metadata, None)).or_default().push(limit_range(raw));
    }
    let classes = || objects.others(Kind::RuntimeClass).map(|raw| &raw.metadata);
    let lists_classes =
        snapshot.notes.listed.contains(&Kind::RuntimeClass) || classes().any(|it| it.creation_timestamp.is_some());
    world.admission = Arc::new(Admission {
        limit_ranges,
        webhooks: webhooks(objects),
        service_accounts: if is_sound { service_accounts(objects) } else { BTreeMap::new() },
        runtime_classes: (is_sound && lists_classes).then(|| classes().map(|it| it.name.name()).collect()),
        lists_priority_classes: is_sound && objects.priority_classes.contains_key("system-node-critical"),
        lists_services: is_sound
            && coverage.scope == Scope::Whole
            && objects.services.contains_key("default/kubernetes"),
        lacks_pod_fields: snapshot.notes.lacks_admission_fields,
        replica_failures: BTreeMap::new(),
    });
    for raw in objects.quotas.values().filter(|raw| !raw.spec.hard.is_empty()) {
        let quota = quota(raw, None);
        let shows_all_pods = match &coverage.scope {
            Scope::Whole => true,
            Scope::OneNamespace { namespace } => **namespace == *quota.namespace,
            Scope::NoPods | Scope::OneNode { .. } | Scope::Partial { .. } => false,
        };
        let counted = world.set_quota(quota);
        // The status counts the pods that the input leaves out.
        for (resource, reported) in amounts(&raw.status.used).into_iter().filter(|_| !shows_all_pods) {
            counted.used.entry(resource).and_modify(|used| *used = reported.max(*used)).or_insert(reported);
        }
    }
    let failures = replica_failures(world, objects);
    Arc::make_mut(&mut world.admission).replica_failures = failures;
}

fn service_accounts(objects: &Objects) -> BTreeMap<Name, BTreeSet<Name>> {
    let accounts = || objects.others(Kind::ServiceAccount).map(|raw| &raw.metadata);
    let listed = accounts().filter(|it| it.name == "default" && it.creation_timestamp.is_some());
    let mut by_namespace: BTreeMap<Name, BTreeSet<Name>> =
        listed.map(|it| (namespace_of(it, None), BTreeSet::new())).collect();
    for account in accounts() {
        by_namespace.entry(namespace_of(account, None)).and_modify(|names| _ = names.insert(account.name.name()));
    }
    by_namespace
}

/// A Deployment only repeats its ReplicaSet's condition, so its own counts where that is not in the input.
fn replica_failures(world: &World, objects: &Objects) -> BTreeMap<WorkloadId, ReplicaFailure> {
    let mut failures = BTreeMap::new();
    for ((_, kind), raw) in &objects.workloads {
        let Some(condition) = raw.status.as_ref().and_then(|it| raw::condition(&it.conditions, "ReplicaFailure"))
        else {
            continue;
        };
        let named = world.workload_named(&workload_kind(*kind), &namespace_of(&raw.metadata, None), &raw.metadata.name);
        let Some(id) = named else { continue };
        let workload = &world.workloads[id];
        let is_current = |child: &WorkloadId| world.workloads[*child].template.digest == workload.template.digest;
        let controller = match workload.children.iter().copied().find(is_current) {
            Some(child) if world.workloads[child].source == Source::Input => continue,
            child => child.unwrap_or(id),
        };
        if world.workloads[controller].replicas > 0 && !is_played(world, &workload.namespace, &condition.message) {
            let top = world.top(id);
            let failure = ReplicaFailure {
                controller,
                spec: world.workloads[controller].template.spec.clone(),
                message: condition.message.name(),
                most_pods: (condition.message.contains("exceeded quota: "))
                    .then(|| world.pods_of(top).filter(|&pod| !world.pods[pod].is_finished()).count()),
            };
            failures.insert(top, failure);
        }
    }
    failures
}

/// Whether the API server's message names a cause that the model has, and so follows as it changes.
fn is_played(world: &World, namespace: &str, message: &str) -> bool {
    let admission = &world.admission;
    let is_traced = |service: &WebhookService| world.network.service_named(&service.namespace, &service.name).is_some();
    let mut traced = admission.webhooks.iter().filter_map(|it| it.service.as_ref()).filter(|it| is_traced(it));
    world.quotas_in(namespace).iter().any(|quota| message.contains(&format!(" quota: {}", quota.name)))
        || traced.any(|service| message.ends_with(&format!("no endpoints available for service \"{}\"", service.name)))
        || (message.contains("error looking up service account") && admission.service_accounts.contains_key(namespace))
        || (message.contains("no PriorityClass with name") && admission.lists_priority_classes)
}

pub(super) fn quota(raw: &raw::Quota, namespace: Option<&str>) -> Quota {
    let plain = raw.spec.scopes.iter().map(|name| scope(name, Some(raw::Operator::Exists), &[]));
    let selected = raw.spec.scope_selector.match_expressions.iter();
    Quota {
        namespace: namespace_of(&raw.metadata, namespace),
        name: raw.metadata.name.name(),
        scopes: plain.chain(selected.map(|it| scope(&it.scope_name, it.operator, &it.values))).collect(),
        hard: amounts(&raw.spec.hard),
        ..Quota::default()
    }
}

fn scope(name: &raw::Text, operator: Option<raw::Operator>, values: &[raw::Text]) -> QuotaScope {
    match &**name {
        "Terminating" => QuotaScope::Terminating,
        "NotTerminating" => QuotaScope::NotTerminating,
        "BestEffort" => QuotaScope::BestEffort,
        "NotBestEffort" => QuotaScope::NotBestEffort,
        "CrossNamespacePodAffinity" => QuotaScope::CrossNamespacePodAffinity,
        "PriorityClass" => QuotaScope::PriorityClass(requirement(&raw::Requirement {
            key: name.clone(),
            operator,
            values: values.into(),
        })),
        _ => QuotaScope::Other,
    }
}

/// `SetDefaults_LimitRangeItem`: the default limit falls back on `max`, and the request on that limit, then on `min`.
pub(super) fn limit_range(raw: &raw::LimitRange) -> LimitRange {
    let mut range = LimitRange { name: raw.metadata.name.name(), ..LimitRange::default() };
    for item in &raw.spec.limits {
        let ratios = item.max_limit_request_ratio.iter().map(|(name, ratio)| (name.name(), ratio.millis()));
        let bounds = Bounds { min: amounts(&item.min), max: amounts(&item.max), max_ratio: ratios.collect() };
        if item.r#type == "Pod" {
            range.per_pod.push(bounds);
            continue;
        }
        let limits: Amounts = bounds.max.clone().into_iter().chain(amounts(&item.default)).collect();
        range
            .default_requests
            .extend([bounds.min.clone(), limits.clone(), amounts(&item.default_request)].into_iter().flatten());
        range.default_limits.extend(limits);
        range.per_container.push(bounds);
    }
    range
}

pub(super) fn webhooks(objects: &Objects) -> Vec<Webhook> {
    let mut webhooks = Vec::new();
    for ((kind, _), configuration) in &objects.webhooks {
        webhooks.extend(configuration.webhooks.iter().map(|raw| Webhook {
            name: raw.name.name(),
            is_mutating: *kind == Kind::MutatingWebhookConfiguration,
            sees_creation: raw.rules.iter().any(raw::WebhookRule::sees_creation),
            sees_eviction: raw.rules.iter().any(raw::WebhookRule::sees_eviction),
            fails_closed: raw.failure_policy != "Ignore",
            service: raw.client_config.service.as_ref().map(|service| WebhookService {
                namespace: service.namespace.name(),
                name: service.name.name(),
                port: service.port.unwrap_or(443),
                path: service.path.name(),
            }),
            namespace_selector: selector(&raw.namespace_selector),
            object_selector: selector(&raw.object_selector),
            is_conditional: !raw.match_conditions.is_empty(),
            timeout_seconds: raw.timeout_seconds.unwrap_or(10),
        }));
    }
    webhooks.sort_by_key(|webhook| !webhook.is_mutating);
    webhooks
}
