//! The ResourceQuota plugin (apiserver `pkg/admission/plugin/resourcequota`).

use std::collections::BTreeSet;

use super::{Denial, Denier, amount, forbidden};
use crate::model::{Container, Pod, PodSpec, Quota, World};

/// `spec` is the pod's, with its defaults.
pub(super) fn check(world: &World, pod: &Pod, spec: &PodSpec) -> Result<(), Denial> {
    let quotas = || world.quotas_in(&pod.namespace).iter().filter(|quota| quota.covers(spec));
    for quota in quotas().filter(|_| !world.admission.lacks_pod_fields) {
        if let Some(omitted) = omitted(quota, spec) {
            let why = format!("failed quota: {}: must specify {omitted}", quota.name);
            return Err(forbidden(pod, Denier::QuotaUnspecified(quota.name.clone()), &why));
        }
    }
    for quota in quotas() {
        let is_exceeded = |name: &&str| {
            let requested = spec.quota_usage(name);
            requested > 0 && quota.used(name).saturating_add(requested) > quota.hard[*name]
        };
        let exceeded: Vec<&str> = quota.hard.keys().map(|name| &**name).filter(is_exceeded).collect();
        if exceeded.is_empty() {
            continue;
        }
        let list = |of: &dyn Fn(&str) -> i64| {
            exceeded.iter().map(|name| format!("{name}={}", amount(name, of(name)))).collect::<Vec<_>>().join(",")
        };
        let why = format!(
            "exceeded quota: {}, requested: {}, used: {}, limited: {}",
            quota.name,
            list(&|name| spec.quota_usage(name)),
            list(&|name| quota.used(name)),
            list(&|name| quota.hard[name]),
        );
        return Err(forbidden(pod, Denier::QuotaExceeded(quota.name.clone()), &why));
    }
    Ok(())
}

/// Of CPU and memory alone, every container must state what the quota counts, unless the pod has `resources` of its own.
fn omitted(quota: &Quota, spec: &PodSpec) -> Option<String> {
    if !spec.admission.pod_requests.is_empty() || !spec.admission.pod_limits.is_empty() {
        return None;
    }
    let omits = |container: &Container, name: &str| match name.split_once('.').unwrap_or(("requests", name)) {
        ("requests", resource @ ("cpu" | "memory")) => container.request(resource).is_none(),
        ("limits", resource @ ("cpu" | "memory")) => !container.limits.contains_key(resource),
        _ => false,
    };
    let by_resource = quota.hard.keys().filter_map(|name| {
        let containers: BTreeSet<&str> =
            spec.containers.iter().filter(|it| omits(it, name)).map(|it| &*it.name).collect();
        (!containers.is_empty()).then(|| format!("{name} for: {}", Vec::from_iter(containers).join(",")))
    });
    Some(by_resource.collect::<Vec<_>>().join("; ")).filter(|text| !text.is_empty())
}
