//! An edit as the kubectl commands that make it, and those that revert it.

use serde_json::{Value, json};

use super::edit::{Edit, Target, find_node};
use crate::Error;
use crate::grammar::quote;
use crate::model::{BudgetRule, IntOrPercent, Workload, WorkloadKind, World};
use crate::report::words::{count, list};
use crate::report::{Preparation, printable};

/// `world` is the cluster just before the edit.
pub(super) fn describe(world: &World, edit: &Edit) -> Result<Preparation, Error> {
    let step = |title: String, commands: Vec<String>, revert: Vec<String>| Ok(Preparation { title, commands, revert });
    let on_nodes = |verb: &str, nodes: &[String]| {
        format!(
            "kubectl {verb} {}",
            nodes.iter().map(|name| quote(&format!("node/{name}"))).collect::<Vec<_>>().join(" ")
        )
    };
    let on_node = |verb: &str, node: &String| on_nodes(verb, std::slice::from_ref(node));
    match edit {
        Edit::Cordon { nodes } => {
            step(format!("Cordon {}", list(nodes)), vec![on_nodes("cordon", nodes)], vec![on_nodes("uncordon", nodes)])
        }
        Edit::Uncordon { node } => {
            step(format!("Uncordon {node}"), vec![on_node("uncordon", node)], vec![on_node("cordon", node)])
        }
        Edit::AddNode { like } => {
            let zone =
                world.nodes[find_node(world, like)?].zone().map_or(String::new(), |zone| format!(" in zone {zone}"));
            let add =
                comment(&format!("Add a node like {like}{zone} with your provisioner, and wait until it is Ready."));
            step(
                format!("Add a node like {like}"),
                vec![add],
                vec![comment(&format!("If {like} is back in service, drain and remove the node added for it."))],
            )
        }
        Edit::RemoveNode { node } => step(format!("Remove {node}"), vec![on_node("delete", node)], vec![]),
        Edit::Scale { workload, replicas } => {
            let own = &world.workloads[workload.find_workload(world)?];
            let (mut commands, mut revert) =
                (vec![], vec![kubectl("scale", workload, &format!("--replicas={}", own.replicas))]);
            // An autoscaler would take the extra replica away again.
            if let Some(autoscaler) = own.autoscaler.as_ref().filter(|autoscaler| autoscaler.min_replicas < *replicas) {
                let hpa = Target { kind: "hpa".into(), name: autoscaler.name.to_string(), ..workload.clone() };
                let range =
                    |least: u32, most: u32| patch(&hpa, "merge", json!({ "minReplicas": least, "maxReplicas": most }));
                commands.push(range(*replicas, autoscaler.max_replicas.max(*replicas)));
                revert.insert(0, range(autoscaler.min_replicas, autoscaler.max_replicas));
            }
            commands.extend([
                kubectl("scale", workload, &format!("--replicas={replicas}")),
                await_pods(workload, own, *replicas),
            ]);
            step(
                format!("Scale {workload} from {} to {}", own.replicas, count(*replicas as usize, "replica")),
                commands,
                revert,
            )
        }
        Edit::Restart { workload } => step(
            format!("Restart {workload}"),
            vec![kubectl("rollout restart", workload, ""), kubectl("rollout status", workload, "")],
            vec![],
        ),
        Edit::HonorTaints { workload } => {
            let spread = &world.workloads[workload.find_workload(world)?].template.spec.topology_spread;
            let policy = |policy: &str| {
                let changed = spread.iter().filter(|constraint| constraint.required && !constraint.honor_taints);
                let changed: Vec<Value> =
                    changed.map(|own| json!({ "topologyKey": own.topology_key, "nodeTaintsPolicy": policy })).collect();
                patch(
                    workload,
                    "strategic",
                    json!({ "template": { "spec": { "topologySpreadConstraints": changed } } }),
                )
            };
            let commands = vec![policy("Honor"), kubectl("rollout status", workload, "")];
            step(format!("Set nodeTaintsPolicy: Honor on {workload}"), commands, vec![policy("Ignore")])
        }
        Edit::BackoffLimit { workload, limit } => {
            let command = patch(workload, "merge", json!({ "backoffLimit": limit }));
            // Lowering it again would fail the Job for the evictions that it has counted.
            step(format!("Raise the backoffLimit of {workload} to {limit}"), vec![command], vec![])
        }
        Edit::AddBudget { workload } => {
            let selector = world.workloads[workload.find_workload(world)?].selector.clone().unwrap_or_default();
            let (namespace, name) = (quote(&format!("--namespace={}", workload.namespace)), quote(&workload.name));
            let create = format!(
                "kubectl create pdb {namespace} {} --max-unavailable=1 -- {name}",
                quote(&format!("--selector={selector}"))
            );
            let budget = Target { kind: "pdb".into(), ..workload.clone() };
            step(
                format!("Give {workload} a PDB of one pod at a time"),
                vec![create],
                vec![kubectl("delete", &budget, "")],
            )
        }
        Edit::SetBudget { budget, field, value } => {
            let (old, new) = (world.budgets[budget.find_budget(world)?].rule, field.rule(value)?);
            let set = |rule| vec![patch(budget, "merge", budget_spec(rule))];
            step(format!("Change PDB {budget} from {old} to {new}"), set(new), set(old))
        }
        Edit::AlwaysAllow { budget } => {
            let policy = |policy: Value| vec![patch(budget, "merge", json!({ "unhealthyPodEvictionPolicy": policy }))];
            step(
                format!("Let PDB {budget} always allow evicting unready pods"),
                policy("AlwaysAllow".into()),
                policy(Value::Null),
            )
        }
        Edit::DeleteBudget { budget } => {
            let name = format!("pdb-{}-{}.yaml", budget.namespace, budget.name).replace('/', "-");
            let commands =
                vec![kubectl("get", budget, &format!("-o yaml > {}", quote(&name))), kubectl("delete", budget, "")];
            step(format!("Delete PDB {budget}"), commands, vec![format!("kubectl create -f {}", quote(&name))])
        }
    }
}

/// A step for a person, kept to one line whatever the names in it hold.
pub(super) fn comment(text: &str) -> String {
    format!("# {}", printable(text))
}

fn kubectl(verb: &str, target: &Target, rest: &str) -> String {
    let kind = if target.kind == "PodDisruptionBudget" { "pdb".into() } else { target.kind.to_lowercase() };
    let object = quote(&format!("{kind}/{}", target.name));
    format!("kubectl {verb} {object} -n {} {rest}", quote(&target.namespace)).trim_end().into()
}

fn patch(target: &Target, kind: &str, spec: Value) -> String {
    kubectl("patch", target, &format!("--type={kind} -p {}", quote(&json!({ "spec": spec }).to_string())))
}

/// `rollout status` knows only some kinds.
fn await_pods(target: &Target, workload: &Workload, replicas: u32) -> String {
    match workload.kind {
        WorkloadKind::Deployment => kubectl("rollout status", target, ""),
        _ => {
            kubectl("wait", target, &format!("--timeout=10m --for='jsonpath={{.status.availableReplicas}}={replicas}'"))
        }
    }
}

pub(super) fn budget_spec(rule: BudgetRule) -> Value {
    let value = |value: IntOrPercent| match value {
        IntOrPercent::Int(number) => json!(number),
        IntOrPercent::Percent(_) => json!(value.to_string()),
    };
    let (least, most) = match rule {
        BudgetRule::MinAvailable(least) => (value(least), Value::Null),
        BudgetRule::MaxUnavailable(most) => (Value::Null, value(most)),
        BudgetRule::Neither => (Value::Null, Value::Null),
    };
    json!({ "minAvailable": least, "maxUnavailable": most })
}
