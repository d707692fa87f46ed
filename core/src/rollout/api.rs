//! The API server's side of a change to a workload (`pkg/apis/apps/validation/validation.go`).

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::cluster::WorkloadManifest;
use crate::engine::Sim;
use crate::model::*;

const STATEFUL_FIELDS: &str = "spec: Forbidden: updates to statefulset spec for fields other than 'replicas', \
    'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and \
    'minReadySeconds' are forbidden";

/// What a manifest makes of the live workload, if there is one. Replicas that it leaves out stay as they are.
pub(crate) fn merged(live: Option<&Workload>, manifest: &WorkloadManifest) -> Workload {
    let keeps_replicas = !manifest.replicas_given || manifest.workload.kind == WorkloadKind::DaemonSet;
    let replicas = live.filter(|_| keeps_replicas).unwrap_or(&manifest.workload).replicas;
    Workload { replicas, ..manifest.workload.clone() }
}

/// The error is what kubectl prints. `fault` is a manifest's own refusal.
pub(crate) fn validate(live: Option<&Workload>, next: &Workload, fault: Option<&str>) -> Result<(), String> {
    let known = live.filter(|live| live.source == Source::Input);
    let fault = fault.map(str::to_owned).or_else(|| invalid(next)).or_else(|| immutable(known?, next));
    fault.map_or(Ok(()), |fault| Err(refusal(next.kind.name(), &next.name, &fault)))
}

/// What kubectl prints of a fault, which is found either in decoding the object or in validating it.
pub(crate) fn refusal(kind: &str, name: &str, fault: &str) -> String {
    match fault.starts_with("json: ") || fault.starts_with("strict decoding error: ") {
        true => format!("{kind} in version \"v1\" cannot be handled as a {kind}: {fault}"),
        false => format!("The {kind} \"{name}\" is invalid: {fault}"),
    }
}

impl Sim {
    /// Creates the manifest's workload, or updates the live one. The error is what kubectl prints.
    pub fn apply_workload(&mut self, manifest: &WorkloadManifest) -> Result<WorkloadId, String> {
        let Workload { kind, namespace, name, .. } = &manifest.workload;
        let id = self.world.workload_named(kind, namespace, name);
        let live = id.map(|id| &self.world.workloads[id]);
        let next = merged(live, manifest);
        validate(live, &next, manifest.refusal.as_deref())?;
        let Some(id) = id else { return Ok(self.create_workload(next)) };
        self.replace_workload(id, &next);
        Ok(id)
    }

    /// Gives a workload the spec of `next`, in one update. Validate it first.
    pub fn replace_workload(&mut self, id: WorkloadId, next: &Workload) {
        self.edit_workload(id, |workload| {
            (workload.replicas, workload.template) = (next.replicas, next.template.clone());
            (workload.strategy, workload.min_ready) = (next.strategy, next.min_ready);
            (workload.paused, workload.progress_deadline) = (next.paused, next.progress_deadline);
            workload.startup = next.startup;
            workload.stateful.first_ordinal = next.stateful.first_ordinal;
            workload.stateful.parallel = next.stateful.parallel;
        });
    }
}

fn invalid(workload: &Workload) -> Option<String> {
    let policy = workload.template.spec.restart_policy;
    if workload.rolls() && policy != RestartPolicy::Always {
        let field = "spec.template.spec.restartPolicy";
        return Some(format!("{field}: Unsupported value: \"{policy:?}\": supported values: \"Always\""));
    }
    let deadline = workload.deadline();
    let too_soon = (workload.kind == WorkloadKind::Deployment && deadline <= workload.min_ready).then(|| {
        let seconds = deadline / SECOND;
        format!("spec.progressDeadlineSeconds: Invalid value: {seconds}: must be greater than minReadySeconds")
    });
    invalid_budget(workload).or(too_soon)
}

fn invalid_budget(workload: &Workload) -> Option<String> {
    let Strategy::Rolling { max_unavailable, max_surge } = workload.strategy else { return None };
    let is_daemon = workload.kind == WorkloadKind::DaemonSet;
    let path = format!("spec.{}.rollingUpdate", workload.strategy_field());
    let refuse =
        |field, value: IntOrPercent, why| Some(format!("{path}.{field}: Invalid value: {}: {why}", value.json()));
    let too_much = "must not be greater than 100%";
    match (max_unavailable, max_surge) {
        (IntOrPercent::Percent(101..), _) => refuse("maxUnavailable", max_unavailable, too_much),
        (_, IntOrPercent::Percent(101..)) if is_daemon => refuse("maxSurge", max_surge, too_much),
        _ => match (max_unavailable.is_zero(), max_surge.is_zero(), is_daemon) {
            (false, false, true) => refuse("maxSurge", max_surge, "may not be set when maxUnavailable is non-zero"),
            (true, true, true) => {
                Some(format!("{path}.maxUnavailable: Required value: cannot be 0 when maxSurge is 0"))
            }
            (true, true, false) => refuse("maxUnavailable", max_unavailable, "may not be 0 when `maxSurge` is 0"),
            _ => None,
        },
    }
}

fn immutable(live: &Workload, next: &Workload) -> Option<String> {
    if live.kind == WorkloadKind::StatefulSet {
        let (was, is) = (&live.stateful, &next.stateful);
        let is_same = (&live.selector, was.parallel, was.fixed) == (&next.selector, is.parallel, is.fixed);
        return (!is_same).then(|| STATEFUL_FIELDS.into());
    }
    let selector = next.selector.as_ref().filter(|_| live.rolls() && live.selector != next.selector)?;
    Some(format!("spec.selector: Invalid value: {}: field is immutable", selector_json(selector)))
}

/// As the API server writes it. An `In` of one value is taken to have come from `matchLabels`.
pub(crate) fn selector_json(selector: &Selector) -> String {
    let (mut labels, mut expressions) = (BTreeMap::<Name, Name>::new(), Vec::new());
    for Requirement { key, operator } in &selector.0 {
        match operator {
            Operator::In(values) if values.len() == 1 => _ = labels.insert(key.clone(), values[0].clone()),
            Operator::In(values) => expressions.push(json!({ "key": key, "operator": "In", "values": values })),
            Operator::NotIn(values) => expressions.push(json!({ "key": key, "operator": "NotIn", "values": values })),
            other => expressions.push(json!({ "key": key, "operator": format!("{other:?}") })),
        }
    }
    let labels = (!labels.is_empty()).then(|| format!("\"matchLabels\":{}", json!(labels)));
    let expressions = (!expressions.is_empty()).then(|| format!("\"matchExpressions\":{}", Value::Array(expressions)));
    format!("{{{}}}", labels.into_iter().chain(expressions).collect::<Vec<_>>().join(","))
}

impl IntOrPercent {
    pub fn json(self) -> Value {
        if let Self::Int(count) = self { count.into() } else { self.to_string().into() }
    }
}

impl Workload {
    pub fn strategy_field(&self) -> &'static str {
        if self.kind == WorkloadKind::Deployment { "strategy" } else { "updateStrategy" }
    }
}
