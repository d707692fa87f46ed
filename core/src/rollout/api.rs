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

/// Why the API server refuses a change.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// A DaemonSet may have one or the other.
    SurgeBesideUnavailable,
    Immutable,
    Invalid,
}

impl FaultKind {
    fn saying(self, message: impl Into<String>) -> Fault {
        Fault { kind: self, message: message.into() }
    }
}

/// The error is what kubectl prints. `own` is a manifest's own refusal.
pub(crate) fn validate(live: Option<&Workload>, next: &Workload, own: Option<&str>) -> Result<(), String> {
    fault(live, next, own).map_or(Ok(()), |fault| Err(fault.message))
}

/// The same, with what sort of fault it is.
pub(crate) fn fault(live: Option<&Workload>, next: &Workload, own: Option<&str>) -> Option<Fault> {
    let known = live.filter(|live| live.source == Source::Input);
    let fault = (own.map(|own| FaultKind::Invalid.saying(own)))
        .or_else(|| invalid(next))
        .or_else(|| Some(FaultKind::Immutable.saying(immutable(known?, next)?)))?;
    Some(fault.kind.saying(refusal(next.kind.name(), &next.name, &fault.message)))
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

fn invalid(workload: &Workload) -> Option<Fault> {
    let policy = workload.template.spec.restart_policy;
    if workload.rolls() && policy != RestartPolicy::Always {
        let field = "spec.template.spec.restartPolicy";
        let message = format!("{field}: Unsupported value: \"{policy:?}\": supported values: \"Always\"");
        return Some(FaultKind::Invalid.saying(message));
    }
    let deadline = workload.deadline();
    let too_soon = (workload.kind == WorkloadKind::Deployment && deadline <= workload.min_ready).then(|| {
        let seconds = deadline / SECOND;
        format!("spec.progressDeadlineSeconds: Invalid value: {seconds}: must be greater than minReadySeconds")
    });
    invalid_budget(workload).or(too_soon.map(|message| FaultKind::Invalid.saying(message)))
}

fn invalid_budget(workload: &Workload) -> Option<Fault> {
    let Strategy::Rolling { max_unavailable, max_surge } = workload.strategy else { return None };
    let is_daemon = workload.kind == WorkloadKind::DaemonSet;
    let path = format!("spec.{}.rollingUpdate", workload.strategy_field());
    let refuse = |field, value: IntOrPercent, why| {
        Some(FaultKind::Invalid.saying(format!("{path}.{field}: Invalid value: {}: {why}", value.json())))
    };
    let too_much = "must not be greater than 100%";
    match (max_unavailable, max_surge) {
        (IntOrPercent::Percent(101..), _) => refuse("maxUnavailable", max_unavailable, too_much),
        (_, IntOrPercent::Percent(101..)) if is_daemon => refuse("maxSurge", max_surge, too_much),
        _ => match (max_unavailable.is_zero(), max_surge.is_zero(), is_daemon) {
            (false, false, true) => refuse("maxSurge", max_surge, "may not be set when maxUnavailable is non-zero")
                .map(|fault| Fault { kind: FaultKind::SurgeBesideUnavailable, ..fault }),
            (true, true, true) => Some(
                FaultKind::Invalid
                    .saying(format!("{path}.maxUnavailable: Required value: cannot be 0 when maxSurge is 0")),
            ),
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
