//! An edit as a patch to the manifest, for a cluster that is changed through Git.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::steps::{budget_spec, comment};
use super::{Edit, Target};
use crate::cluster::Cluster;
use crate::model::{Operator, Requirement, Selector, World};
use crate::report::words::list;

/// A strategic merge patch, as Kustomize takes it.
pub(crate) fn manifest(target: &Target, spec: Value) -> String {
    let version = match target.kind.as_str() {
        "PodDisruptionBudget" => "policy/v1",
        "HorizontalPodAutoscaler" => "autoscaling/v2",
        "Job" => "batch/v1",
        "ReplicationController" => "v1",
        _ => "apps/v1",
    };
    let metadata = json!({ "name": target.name, "namespace": target.namespace });
    let object = json!({ "apiVersion": version, "kind": target.kind, "metadata": metadata, "spec": spec });
    serde_yaml::to_string(&object).expect("JSON can always be written as YAML")
}

/// One document for each edit that a manifest can hold.
pub(super) fn of_edits(world: &World, edits: &[Edit]) -> Option<String> {
    let patches: Vec<String> = edits.iter().filter_map(|edit| of_edit(world, edit)).collect();
    (!patches.is_empty()).then(|| patches.join("---\n"))
}

fn of_edit(world: &World, edit: &Edit) -> Option<String> {
    let find = |target: &Target| Some(&world.workloads[target.find_workload(world).ok()?]);
    let beside =
        |target: &Target, kind: &str, name: &str| Target { kind: kind.into(), name: name.into(), ..target.clone() };
    Some(match edit {
        Edit::Scale { workload, replicas } => match &find(workload)?.autoscaler {
            Some(autoscaler) => manifest(
                &beside(workload, "HorizontalPodAutoscaler", &autoscaler.name),
                json!({ "minReplicas": replicas, "maxReplicas": autoscaler.max_replicas.max(*replicas) }),
            ),
            None => manifest(workload, json!({ "replicas": replicas })),
        },
        Edit::HonorTaints { workload } => {
            let hard = find(workload)?.template.spec.topology_spread.iter().filter(|it| it.required);
            let hard: Vec<Value> = hard
                .map(|it| json!({ "topologyKey": it.topology_key, "whenUnsatisfiable": "DoNotSchedule", "nodeTaintsPolicy": "Honor" }))
                .collect();
            manifest(workload, json!({ "template": { "spec": { "topologySpreadConstraints": hard } } }))
        }
        Edit::BackoffLimit { workload, limit } => manifest(workload, json!({ "backoffLimit": limit })),
        Edit::AddBudget { workload } => manifest(
            &beside(workload, "PodDisruptionBudget", &workload.name),
            json!({ "maxUnavailable": 1, "selector": label_selector(find(workload)?.selector.as_ref()?) }),
        ),
        Edit::SetBudget { budget, field, value } => manifest(budget, budget_spec(field.rule(value).ok()?)),
        Edit::AlwaysAllow { budget } => manifest(budget, json!({ "unhealthyPodEvictionPolicy": "AlwaysAllow" })),
        Edit::DeleteBudget { budget } => comment(&format!("Remove the manifest of the PDB {budget}.")) + "\n",
        Edit::Cordon { .. }
        | Edit::Uncordon { .. }
        | Edit::AddNode { .. }
        | Edit::RemoveNode { .. }
        | Edit::Restart { .. } => return None,
    })
}

pub(crate) fn label_selector(selector: &Selector) -> Value {
    let (mut written, mut expressions) = (json!({}), Vec::new());
    for Requirement { key, operator } in &selector.0 {
        match operator {
            Operator::In(values) if values.len() == 1 => written["matchLabels"][&**key] = json!(values[0]),
            Operator::In(values) => expressions.push(json!({ "key": key, "operator": "In", "values": values })),
            Operator::NotIn(values) => expressions.push(json!({ "key": key, "operator": "NotIn", "values": values })),
            Operator::Exists => expressions.push(json!({ "key": key, "operator": "Exists" })),
            Operator::DoesNotExist => expressions.push(json!({ "key": key, "operator": "DoesNotExist" })),
            // Only a selector of nodes can have these.
            Operator::Gt(_) | Operator::Lt(_) => {}
        }
    }
    if !expressions.is_empty() {
        written["matchExpressions"] = expressions.into();
    }
    written
}

/// The warning that Argo CD or Flux would put back what the edits' commands change.
pub(super) fn undone(cluster: &Cluster, edits: &[Edit]) -> Option<String> {
    let managed = |edit: &Edit| {
        let target = match edit {
            Edit::Scale { workload, .. } | Edit::HonorTaints { workload } | Edit::BackoffLimit { workload, .. } => {
                workload
            }
            Edit::SetBudget { budget, .. } | Edit::AlwaysAllow { budget } | Edit::DeleteBudget { budget } => budget,
            Edit::Cordon { .. }
            | Edit::Uncordon { .. }
            | Edit::AddNode { .. }
            | Edit::RemoveNode { .. }
            | Edit::Restart { .. }
            | Edit::AddBudget { .. } => return None,
        };
        Some((cluster.gitops_tool(&target.kind, &target.to_string())?, target.to_string()))
    };
    let (tools, names): (BTreeSet<&str>, BTreeSet<String>) = edits.iter().filter_map(managed).unzip();
    (!names.is_empty()).then(|| {
        format!(
            "{} would undo the commands for {} at its next sync: commit the patch instead, or pause the sync first.",
            list(tools),
            list(names)
        )
    })
}
