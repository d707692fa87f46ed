//! Plans, on small clusters that these helpers build.

mod drainers;
mod fixes;
mod hostfile;
mod karpenter;
mod palette;
mod procedure;
mod profiles;
mod record;
mod search;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::plan::{Plan, PlanOptions, PlanReport, Profile};
use drainplan_core::report::Finding;
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

const STARTUP: f64 = 20.0;

/// Nodes of 4 CPUs and 16Gi, named n1, n2… in these zones, each with a DaemonSet's pod.
fn nodes(zones: &str) -> Vec<Value> {
    let node = |(zone, n): (char, usize)| {
        let labels = json!({"kubernetes.io/hostname": format!("n{n}"), "topology.kubernetes.io/zone": zone});
        let status = json!({"allocatable": {"cpu": "4", "memory": "16Gi", "pods": "110"}, "conditions": [{"type": "Ready", "status": "True"}]});
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": format!("n{n}"), "labels": labels}, "status": status});
        let mut agent = pod("agent", n, n, Some(("DaemonSet", "agent")));
        agent["metadata"]["namespace"] = "agents".into();
        agent["spec"]["tolerations"] = json!([{"operator": "Exists"}]);
        [node, agent]
    };
    zones.chars().zip(1..).flat_map(node).collect()
}

fn pod(app: &str, serial: usize, node: usize, owner: Option<(&str, &str)>) -> Value {
    let owner =
        owner.map(|(kind, name)| json!({"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": true}));
    let metadata = json!({"name": format!("{app}-{serial}"), "namespace": "shop", "labels": {"app": app}, "ownerReferences": Vec::from_iter(owner)});
    let container =
        json!({"name": "main", "image": "app:1", "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}}});
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"nodeName": format!("n{node}"), "containers": [container]}})
}

/// A Deployment's pods, one on each of these nodes.
fn app(name: &str, on: &[usize]) -> Vec<Value> {
    let replica = |(&node, serial)| pod(name, serial, node, Some(("ReplicaSet", &format!("{name}-h"))));
    with(on.iter().zip(1..).map(replica).collect(), "/metadata/labels", "pod-template-hash", "h".into())
}

fn with(mut objects: Vec<Value>, path: &str, key: &str, value: Value) -> Vec<Value> {
    objects.iter_mut().filter_map(|object| object.pointer_mut(path)).for_each(|part| part[key] = value.clone());
    objects
}

/// The same, but no two on a node.
fn apart(name: &str, on: &[usize]) -> Vec<Value> {
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": name}}});
    with(
        app(name, on),
        "/spec",
        "affinity",
        json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}),
    )
}

fn budget(app: &str, max_unavailable: u32) -> Vec<Value> {
    let spec = json!({"maxUnavailable": max_unavailable, "selector": {"matchLabels": {"app": app}}});
    vec![
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": app, "namespace": "shop"}, "spec": spec}),
    ]
}

fn cluster(parts: &[Vec<Value>]) -> Cluster {
    let mut assumptions = Assumptions::default();
    (assumptions.all_pods, assumptions.all_budgets, assumptions.startup) = (Some(true), true, Some(STARTUP));
    let list = json!({"apiVersion": "v1", "kind": "List", "items": parts.concat()});
    Cluster::new(&Snapshot::from_text(&list.to_string()), &assumptions)
}

/// Three nodes, of which the second has a pod that its budget never lets go.
fn locked() -> Cluster {
    cluster(&[nodes("aaa"), app("web", &[1, 2, 3]), app("locked", &[2]), budget("locked", 0)])
}

/// Every node, under a profile, leaving DaemonSets in place.
fn options(profile: &str) -> PlanOptions {
    let mut options = PlanOptions::default().under(Profile::named(profile).unwrap());
    (options.all, options.flags.ignore_daemonsets) = (true, true);
    options
}

fn plan(cluster: &Cluster, profile: &str, change: impl FnOnce(&mut PlanOptions)) -> PlanReport {
    let mut options = options(profile);
    change(&mut options);
    Plan::run(cluster, &options).unwrap().report()
}

/// The nodes' outcomes as in JSON, with `*` after those left cordoned.
fn outcomes(report: &PlanReport) -> String {
    let outcome = |node: &drainplan_core::plan::PlanNode| {
        format!("{}{}", json!(node.outcome).as_str().unwrap(), if node.left_cordoned { "*" } else { "" })
    };
    report.nodes.iter().map(outcome).collect::<Vec<_>>().join(" ")
}

fn finding<'a>(report: &'a PlanReport, id: &str) -> Option<&'a Finding> {
    report.findings.iter().find(|finding| finding.id == id)
}

/// A pod's verdict and reason.
fn fate(report: &PlanReport, name: &str) -> String {
    let pod = report.pods.iter().find(|pod| pod.name == name).unwrap();
    format!("{} {}", pod.verdict.label(), pod.reason)
}
