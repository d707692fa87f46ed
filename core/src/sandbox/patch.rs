//! `kubectl patch` (kubectl `pkg/cmd/patch`), for a budget's rule and a workload's pace.
//!
//! None of these fields is a list, so a strategic merge is a plain one (RFC 7386).

use serde_json::{Map, Value, json};

use super::Sandbox;
use super::apply::Manifest;
use super::call::{Call, Failure, Outcome};
use super::create::object;
use super::resources::{Object, Unnamed};
use crate::model::*;
use crate::rollout::api::selector_json;
use crate::rollout::settings::{block, strategy_name};

const BUDGET_FIELDS: &[&str] = &["minAvailable", "maxUnavailable", "unhealthyPodEvictionPolicy"];

impl Sandbox {
    pub(super) fn patch(&mut self, call: &Call) -> Outcome {
        let patch = read_patch(call)?;
        let found = self.find(call, call.words(), Unnamed::NeedsSelector)?;
        self.for_each(found, |sandbox, item| {
            let changed = match (item.object, sandbox.rolling(item)) {
                (Object::Budget(id), _) => sandbox.patch_budget(call, id, &patch)?,
                (_, Some(id)) => sandbox.patch_workload(call, id, &patch)?,
                _ => {
                    return Err(Failure::unsupported(
                        "The sandbox patches budgets, Deployments, DaemonSets and StatefulSets.",
                    ));
                }
            };
            sandbox.say(format!("{item} patched{}", if changed { "" } else { " (no change)" }));
            Ok(())
        })
    }

    fn patch_budget(&mut self, call: &Call, id: BudgetId, patch: &Value) -> Outcome<bool> {
        let live = self.sim.world.budgets[id].clone();
        let mut spec = match live.rule {
            BudgetRule::MinAvailable(least) => json!({ "minAvailable": least.json() }),
            BudgetRule::MaxUnavailable(most) => json!({ "maxUnavailable": most.json() }),
            BudgetRule::Neither => json!({}),
        };
        // A refusal quotes it.
        spec["selector"] = live.selector.as_ref().and_then(|it| selector_json(it).parse().ok()).unwrap_or_default();
        if live.always_allow {
            spec["unhealthyPodEvictionPolicy"] = "AlwaysAllow".into();
        }
        merge(&mut spec, spec_of(patch, BUDGET_FIELDS)?);
        let next = self.generated(call, &object("policy/v1", "PodDisruptionBudget", &live.name, spec))?;
        let Manifest::Budget(next) = next else { return Ok(false) };
        self.sim.set_budget(id, live.selector, next.rule, next.always_allow);
        Ok((live.rule, live.always_allow) != (next.rule, next.always_allow))
    }

    fn patch_workload(&mut self, call: &Call, id: WorkloadId, patch: &Value) -> Outcome<bool> {
        let live = self.sim.world.workloads[id].clone();
        let field = live.strategy_field();
        let rolling = match live.strategy {
            Strategy::OnDelete => self.kept.get(&id).and_then(|kept| kept.rolling).unwrap_or_default(),
            strategy => strategy,
        };
        let block = block(&Workload { strategy: rolling, ..live.clone() });
        let block: Map<String, Value> = block.into_iter().map(|(key, value)| (key.into(), value)).collect();
        let mut spec = json!({
            "replicas": live.replicas,
            "minReadySeconds": live.min_ready / SECOND,
            "progressDeadlineSeconds": live.deadline() / SECOND,
            "paused": live.paused,
            field: { "type": strategy_name(live.strategy), "rollingUpdate": (!block.is_empty()).then_some(block) },
            // The reader wants a whole workload, of which only the fields above are used.
            "template": { "spec": { "containers": [{ "name": "main", "image": "main" }] } },
        });
        let fields: &[&str] = match live.kind {
            WorkloadKind::Deployment => &[field, "minReadySeconds", "replicas", "progressDeadlineSeconds", "paused"],
            WorkloadKind::StatefulSet => &[field, "minReadySeconds", "replicas"],
            _ => &[field, "minReadySeconds"],
        };
        merge(&mut spec, spec_of(patch, fields)?);
        let patched = self.generated(call, &object("apps/v1", live.kind.name(), &live.name, spec))?;
        let Manifest::Workload(patched) = patched else { return Ok(false) };
        let Workload { replicas, strategy, min_ready, progress_deadline, paused, .. } = patched.workload;
        let replicas = if live.kind == WorkloadKind::DaemonSet { live.replicas } else { replicas };
        let next = Workload { replicas, strategy, min_ready, progress_deadline, paused, ..live };
        let changed = self.replace(id, &next, patched.refusal.as_deref())?;
        self.kept.entry(id).or_default().rolling = Some(rolling);
        Ok(changed)
    }
}

/// Any of the three types, as a merge patch.
fn read_patch(call: &Call) -> Outcome<Value> {
    let text = call.value("patch").filter(|text| !text.is_empty());
    let text = text
        .ok_or_else(|| Failure::error("must specify --patch or --patch-file containing the contents of the patch"))?;
    let patch: Value = serde_json::from_str(text).map_err(|error| {
        Failure::error(format!("unable to parse {text:?}: {error}"))
            .adding("Write the patch as JSON, inside single quotes.")
    })?;
    match call.value("type").unwrap_or("strategic") {
        "strategic" | "merge" => Ok(patch),
        "json" => {
            let unsupported =
                || Failure::unsupported("The sandbox takes a list of add, replace and remove operations.");
            let mut merged = json!({});
            for operation in patch.as_array().ok_or_else(unsupported)? {
                let (value, path) = match (operation["op"].as_str(), operation["path"].as_str()) {
                    (Some("add" | "replace"), Some(path)) => (operation["value"].clone(), path),
                    (Some("remove"), Some(path)) => (Value::Null, path),
                    _ => return Err(unsupported()),
                };
                let keys = path.rsplit('/').filter(|key| !key.is_empty()).take(8);
                merge(&mut merged, &keys.fold(value, |value, key| json!({ key: value })));
            }
            Ok(merged)
        }
        other => Err(Failure::error(format!("--type must be one of [json merge strategic], not {other:?}"))),
    }
}

/// The patch's `spec`, if it touches only these fields of it.
fn spec_of<'a>(patch: &'a Value, fields: &[&str]) -> Outcome<&'a Value> {
    let has_only = |value: &Value, keys: &[&str]| {
        value.as_object().is_some_and(|map| map.keys().all(|key| keys.contains(&&**key)))
    };
    match has_only(patch, &["spec"]) && has_only(&patch["spec"], fields) {
        true => Ok(&patch["spec"]),
        false => {
            Err(Failure::unsupported(format!("Here the sandbox patches these fields of spec: {}.", fields.join(", "))))
        }
    }
}

/// A null is kept, which the reader takes for a field that is absent.
fn merge(target: &mut Value, patch: &Value) {
    match (target.as_object_mut(), patch.as_object()) {
        (Some(fields), Some(changes)) => {
            changes.iter().for_each(|(key, change)| merge(fields.entry(key).or_insert(Value::Null), change));
        }
        _ => *target = patch.clone(),
    }
}
