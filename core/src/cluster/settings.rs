//! A workload's own settings, with the API's defaults (`pkg/apis/apps/v1/defaults.go`, `batch/v1/defaults.go`).

use super::build::namespace_of;
use super::clock::Clock;
use super::jobs;
use super::selectors::selector;
use super::spec::duration;
use super::templates::digest_of;
use crate::model::*;
use crate::snapshot::objects as raw;

/// Everything but its template and its relations.
pub(super) fn convert(kind: &WorkloadKind, raw: &raw::Workload, namespace: Option<&str>, clock: Clock) -> Workload {
    let spec = &raw.spec;
    let no_status = raw::WorkloadStatus::default();
    let status = raw.status.as_ref().unwrap_or(&no_status);
    let labels = &spec.template.metadata.labels;
    Workload {
        kind: kind.clone(),
        namespace: namespace_of(&raw.metadata, namespace),
        name: raw.metadata.name.name(),
        labels: Some(raw.metadata.labels.clone()),
        created: clock.past(raw.metadata.creation_timestamp),
        replicas: match kind {
            WorkloadKind::DaemonSet => status.desired_number_scheduled,
            WorkloadKind::Job => jobs::running_at_once(spec, status),
            _ => spec.replicas.unwrap_or(1),
        },
        // The oldest API versions took a missing selector from the template.
        selector: spec.selector.as_ref().map(selector).or_else(|| labels.iter().next().map(|_| Selector::of(labels))),
        strategy: strategy(kind, spec).unwrap_or_else(|_| Strategy::default_for(kind)),
        min_ready: duration(spec.min_ready_seconds),
        paused: spec.paused,
        progress_deadline: spec.progress_deadline_seconds.map(duration),
        stateful: Stateful {
            parallel: spec.pod_management_policy == "Parallel",
            first_ordinal: spec.ordinals.start.min(i32::MAX as u32),
            claim_templates: spec.volume_claim_templates.iter().map(|claim| claim.metadata.name.name()).collect(),
            max_unavailable: (spec.update_strategy.rolling_update.as_ref())
                .filter(|_| *kind == WorkloadKind::StatefulSet)
                .and_then(|block| block.max_unavailable.as_ref()?.parse("maxUnavailable").ok()),
            fixed: digest_of((&spec.service_name, spec.volume_claim_templates.iter().map(asked).collect::<Vec<_>>())),
            ..Stateful::default()
        },
        job: jobs::convert(spec, status, clock),
        ..Workload::default()
    }
}

fn asked(claim: &raw::ClaimTemplate) -> impl std::hash::Hash {
    let size = claim.spec.resources.requests.storage.as_ref().map(raw::Amount::units);
    (&claim.metadata.name, &claim.spec.access_modes, &claim.spec.storage_class_name, size)
}

/// The strategy, or the API server's complaint about one that the model cannot hold.
pub(super) fn strategy(kind: &WorkloadKind, spec: &raw::WorkloadSpec) -> Result<Strategy, String> {
    let is_deployment = *kind == WorkloadKind::Deployment;
    let (raw, path) =
        if is_deployment { (&spec.strategy, "spec.strategy") } else { (&spec.update_strategy, "spec.updateStrategy") };
    let block = raw.rolling_update.as_ref();
    match (&*raw.r#type, Strategy::default_for(kind)) {
        (_, Strategy::OnDelete) => Ok(Strategy::OnDelete),
        ("Recreate", _) if is_deployment && block.is_some() => {
            Err(format!("{path}.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'"))
        }
        ("Recreate", _) if is_deployment => Ok(Strategy::Recreate),
        ("OnDelete", _) if !is_deployment => Ok(Strategy::OnDelete),
        ("" | "RollingUpdate", Strategy::Rolling { max_unavailable, max_surge }) => {
            let count = |given: Option<&raw::IntOrString>, name: &str, default| {
                given.map_or(Ok(default), |given| given.parse(&format!("{path}.rollingUpdate.{name}")))
            };
            Ok(Strategy::Rolling {
                max_unavailable: count(
                    block.and_then(|it| it.max_unavailable.as_ref()),
                    "maxUnavailable",
                    max_unavailable,
                )?,
                max_surge: count(block.and_then(|it| it.max_surge.as_ref()), "maxSurge", max_surge)?,
            })
        }
        ("", _) => Ok(Strategy::Ordered { partition: Some(block.map_or(0, |block| block.partition)) }),
        ("RollingUpdate", _) => Ok(Strategy::Ordered { partition: block.map(|block| block.partition) }),
        (other, _) => {
            let second = if is_deployment { "Recreate" } else { "OnDelete" };
            Err(format!("{path}.type: Unsupported value: {other:?}: supported values: \"RollingUpdate\", \"{second}\""))
        }
    }
}
