//! PodDisruptionBudgets, and the operators that hold some of them.

use super::build::namespace_of;
use super::clock::Clock;
use super::selectors::selector;
use crate::model::{Budget, BudgetRule, BudgetStatus, Name, Selector};
use crate::snapshot::Kind;
use crate::snapshot::objects as raw;

pub(super) fn convert(raw: &raw::Budget, namespace: Option<&str>, clock: Clock) -> Budget {
    let count = |field: &Option<raw::IntOrString>| field.as_ref()?.parse("").ok();
    let min_available = count(&raw.spec.min_available).map(BudgetRule::MinAvailable);
    let selector = raw.spec.selector.as_ref().map(selector);
    Budget {
        namespace: namespace_of(&raw.metadata, namespace),
        name: raw.metadata.name.name(),
        labels: raw.metadata.labels.clone(),
        created: clock.past(raw.metadata.creation_timestamp),
        operator: operator(&raw.metadata, selector.as_ref()),
        selector,
        rule: min_available.or(count(&raw.spec.max_unavailable).map(BudgetRule::MaxUnavailable)).unwrap_or_default(),
        always_allow: raw.spec.unhealthy_pod_eviction_policy == "AlwaysAllow",
        reported: raw.status.as_ref().map(|status| BudgetStatus {
            expected_pods: status.expected_pods,
            desired_healthy: status.desired_healthy,
            current_healthy: status.current_healthy,
            disruptions_allowed: status.disruptions_allowed.try_into().unwrap_or(0),
            observed: status.observed_generation >= raw.metadata.generation,
            sync_failed: status.conditions.iter().any(|condition| condition.reason == "SyncFailed"),
        }),
        ..Budget::default()
    }
}

/// These budgets often name no owner, so the well-known ones are told by their labels and names.
fn operator(metadata: &raw::Metadata, selector: Option<&Selector>) -> Option<Name> {
    let selected = selector.into_iter().flat_map(|selector| &selector.0).map(|requirement| &requirement.key);
    let keys: Vec<&Name> = selected.chain(metadata.labels.iter().map(|(key, _)| key)).collect();
    let uses = |prefix: &str| keys.iter().any(|key| key.starts_with(prefix));
    let known = [
        (uses("longhorn.io/") || metadata.name.starts_with("instance-manager-"), "Longhorn"),
        (uses("cnpg.io/"), "CloudNativePG"),
        (metadata.name.starts_with("rook-ceph-"), "Rook"),
    ];
    if let Some((_, name)) = known.into_iter().find(|(is_it, _)| *is_it) {
        return Some(name.into());
    }
    let is_custom = |owner: &&raw::Owner| Kind::of(&owner.api_version, &owner.kind).is_none_or(Kind::is_operators);
    let owner = metadata.owner_references.iter().find(is_custom);
    let manager = metadata.labels.get("app.kubernetes.io/managed-by").filter(|name| name.ends_with("operator"));
    manager.cloned().or(owner.map(|owner| format!("the {} operator", &*owner.kind).into()))
}
