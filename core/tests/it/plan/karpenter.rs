use drainplan_core::drain::{Drain, DrainCommand, DrainReport};
use drainplan_core::plan::{Phase, PlanOutcome};
use drainplan_core::report::{Severity, State};

use super::*;

/// Nodes of the NodePool `main`, and the pool itself with this in its spec.
fn pool(zones: &str, spec: Value) -> Vec<Value> {
    let mut all = nodes(zones);
    for node in all.iter_mut().filter(|object| object["kind"] == "Node") {
        node["metadata"]["labels"]["karpenter.sh/nodepool"] = "main".into();
        node["metadata"]["labels"]["node.kubernetes.io/instance-type"] = "four".into();
    }
    all.push(json!({"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "main"}, "spec": spec}));
    all
}

/// Pods of which a node holds only one.
fn large(name: &str, on: &[usize]) -> Vec<Value> {
    with(app(name, on), "/spec/containers/0/resources/requests", "cpu", "3".into())
}

fn protected(pods: Vec<Value>, value: &str) -> Vec<Value> {
    with(pods, "/metadata", "annotations", json!({"karpenter.sh/do-not-disrupt": value}))
}

fn budgets(budgets: Value) -> Value {
    json!({"disruption": {"budgets": budgets}})
}

fn drain(parts: &[Vec<Value>], nodes: &str) -> DrainReport {
    let command = DrainCommand::from_args(&[nodes.into(), "--ignore-daemonsets".into()]).unwrap();
    Drain::run(&cluster(parts), &command).unwrap().report()
}

fn why_pending(report: &DrainReport) -> String {
    report.findings.iter().find(|finding| finding.id == "replacement-pending").unwrap().chain.join(": ")
}

fn drift(parts: &[Vec<Value>]) -> PlanReport {
    plan(&cluster(parts), "karpenter", |_| {})
}

fn began(report: &PlanReport) -> Vec<f64> {
    let start = |phases: &[(Phase, f64, _)]| phases.iter().find(|it| it.0 != Phase::Waiting).unwrap().1;
    report.nodes.iter().map(|node| start(&node.phases)).collect()
}

#[test]
fn pending_pods_share_the_nodes_that_come() {
    let halves = with(app("half", &[1, 1, 2, 2]), "/spec/containers/0/resources/requests", "cpu", "1900m".into());
    let report = drain(&[pool("aa", json!({})), halves], "n1");
    let [node] = &report.new_nodes[..] else { panic!("{:?}", report.new_nodes) };
    assert_eq!((node.name.as_str(), node.reason.as_str()), ("main-new-1", "for shop/half"));
    assert_eq!((node.seconds - node.requested_seconds).round(), 120.0);
    assert_eq!((report.pending, report.with_new_nodes), (Some(Vec::new()), None));
}

#[test]
fn why_no_node_comes_is_said() {
    let taint = json!({"template": {"spec": {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}}});
    let zone = json!({"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["b"]});
    let zoned = with(large("web", &[1, 2]), "/spec", "nodeSelector", json!({"topology.kubernetes.io/zone": "a"}));
    let cases = [
        (json!({"limits": {"cpu": "9"}}), large("web", &[1, 2]), "is at its limit of 9 CPU (8 CPU in use)"),
        (json!({"limits": {"nodes": 2}}), large("web", &[1, 2]), "is at its limit of 2 nodes"),
        (taint, large("web", &[1, 2]), "has the taint gpu:NoSchedule"),
        (json!({"replicas": 2}), large("web", &[1, 2]), "has a fixed number of nodes"),
        (
            json!({"template": {"spec": {"requirements": [zone]}}}),
            zoned,
            "makes no node with topology.kubernetes.io/zone=a",
        ),
    ];
    for (spec, pods, words) in cases {
        let report = drain(&[pool("aa", spec), pods], "n1");
        assert!(why_pending(&report).contains(&format!("NodePool main {words}")), "{}", why_pending(&report));
        assert_eq!((report.new_nodes.len(), report.with_new_nodes), (0, None), "{words}");
    }
}

#[test]
fn a_node_comes_in_the_zone_of_the_volume() {
    let place =
        json!({"matchExpressions": [{"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["b"]}]});
    let storage = vec![
        json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "v"}, "spec": {"nodeAffinity": {"required": {"nodeSelectorTerms": [place]}}}}),
        json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data", "namespace": "shop"}, "spec": {"volumeName": "v"}}),
    ];
    let db = with(
        app("db", &[2]),
        "/spec",
        "volumes",
        json!([{"name": "d", "persistentVolumeClaim": {"claimName": "data"}}]),
    );
    let report = drain(&[pool("ab", json!({})), storage.clone(), db.clone()], "n2");
    assert_eq!(report.new_nodes[0].zone.as_deref(), Some("b"));
    let only_a = json!({"template": {"spec": {"requirements": [{"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["a"]}]}}});
    assert!(why_pending(&drain(&[pool("ab", only_a), storage, db], "n2")).contains("which the volume of data needs"));
}

#[test]
fn a_smaller_type_under_the_limit_is_a_doubt_unless_the_types_are_listed() {
    let report = drain(&[pool("aa", json!({"limits": {"cpu": "11500m"}})), large("web", &[1, 2])], "n1");
    assert!(report.new_nodes.is_empty() && report.with_new_nodes.is_some());
    let types = json!([{"key": "node.kubernetes.io/instance-type", "operator": "In", "values": ["four"]}]);
    let spec = json!({"limits": {"cpu": "11500m"}, "template": {"spec": {"requirements": types}}});
    assert_eq!(drain(&[pool("aa", spec), large("web", &[1, 2])], "n1").with_new_nodes, None);
}

#[test]
fn karpenter_brings_no_node_for_itself() {
    let report = drain(&[pool("a", json!({})), app("karpenter", &[1])], "n1");
    assert!(why_pending(&report).contains("shop/karpenter has no ready pod") && report.new_nodes.is_empty());
}

#[test]
fn a_drift_brings_the_successor_first_and_cordons_nothing() {
    let report = drift(&[pool("aaa", json!({})), large("web", &[1, 2, 3]), budget("web", 1)]);
    assert_eq!((report.outcome, report.new_nodes.len(), report.workloads[0].lowest), (PlanOutcome::Complete, 3, 2));
    let phases: Vec<Phase> = report.nodes[0].phases.iter().map(|it| it.0).collect();
    assert_eq!(phases, [Phase::NewNode, Phase::Drain, Phase::Maintenance]);
    assert!(began(&report).windows(2).all(|pair| pair[1] > pair[0] + 120.0));
}

#[test]
fn the_smallest_budget_for_drift_sets_how_many_go_at_once() {
    let spec = budgets(json!([{"nodes": "3"}, {"nodes": "40%"}, {"nodes": "0", "reasons": ["Empty"]}]));
    let report = drift(&[pool("aaaa", spec), large("web", &[1, 2, 3, 4])]);
    assert_eq!(began(&report).iter().filter(|&&at| at == 0.0).count(), 2);
}

#[test]
fn a_schedule_holds_the_drift_by_the_plans_start() {
    let spec = budgets(json!([{"nodes": "1"}, {"nodes": "0", "schedule": "0 20 * * *", "duration": "10h"}]));
    let cluster = cluster(&[pool("aa", spec), large("web", &[1, 2])]);
    let from = |start: &str| plan(&cluster, "karpenter", |options| options.start = start.into());
    let (noon, late) = (from("2027-01-02 12:00 UTC"), from("2027-01-02 23:00 +01:00"));
    let told = |report| finding(report, "drift-schedule").map(|it| (it.severity, it.title.clone())).unwrap();
    let title = "NodePool main allows no drift from 20:00 to 06:00 UTC";
    assert_eq!(told(&noon), (Severity::Info, title.into()));
    assert_eq!(told(&late), (Severity::Warning, format!("{title}, so the plan waits 8 h")));
    assert_eq!(began(&late)[0], 8.0 * 3600.0);
    assert_eq!(began(&from("2027-01-02 19:59 UTC")), [0.0, 36_060.0]);
}

#[test]
fn nodes_that_are_never_replaced_are_named_with_the_cause() {
    let always = budgets(json!([{"nodes": "0", "schedule": "@daily", "duration": "24h"}]));
    let mut twice = [budget("db", 1), budget("db", 1)].concat();
    twice[1]["metadata"]["name"] = "again".into();
    let cases = [
        (json!({}), protected(app("db", &[1]), "true"), "shop/db-1 is marked do-not-disrupt"),
        (json!({}), [app("db", &[1]), budget("db", 0)].concat(), "PDB shop/db allows no disruption"),
        (json!({}), [app("db", &[1]), twice].concat(), "shop/db-1 is under more than one PDB"),
        (json!({"limits": {"cpu": "1"}}), large("db", &[1]), "shop/db-1 would have nowhere to run"),
        (always, app("db", &[1]), "the budgets of NodePool main allow no drift at any time"),
    ];
    for (spec, pods, cause) in cases {
        let report = drift(&[pool("a", spec), pods]);
        assert_eq!((report.state, report.headline), (State::Fail, format!("Karpenter never replaces n1: {cause}.")));
    }
}

#[test]
fn an_annotation_with_a_duration_runs_out() {
    assert_eq!(began(&drift(&[pool("a", json!({})), protected(app("db", &[1]), "30m")])), [1800.0]);
    assert_eq!(began(&drift(&[pool("a", json!({})), protected(app("db", &[1]), "yes")])), [0.0]);
}

#[test]
fn the_claims_own_deadline_lifts_the_annotation() {
    let spec = json!({"template": {"spec": {"terminationGracePeriod": "10m"}}});
    let report = drift(&[pool("a", spec.clone()), protected(app("db", &[1]), "true")]);
    let forced = finding(&report, "forced-deletion").unwrap();
    assert_eq!((report.outcome, forced.seconds), (PlanOutcome::Complete, Some(570.0)));
    assert_eq!(fate(&report, "db-1"), "evicted forced-deletion");
    let older = json!({"apiVersion": "karpenter.sh/v1", "kind": "NodeClaim", "metadata": {"name": "c"}, "status": {"nodeName": "n1"}});
    assert_eq!(
        drift(&[pool("a", spec), vec![older], protected(app("db", &[1]), "true")]).outcome,
        PlanOutcome::Stopped
    );
}

#[test]
fn critical_pods_go_once_the_others_are_gone() {
    let dns = with(app("dns", &[1]), "/spec", "priorityClassName", "system-cluster-critical".into());
    let report = drift(&[pool("a", json!({})), dns, app("web", &[1])]);
    let ready = |name| {
        report.pods.iter().find(|pod| pod.name == name).unwrap().replacement.clone().unwrap().ready_seconds.unwrap()
    };
    assert!(ready("dns-1") >= ready("web-1") + 5.0);
}

#[test]
fn a_drift_without_the_pools_says_what_it_assumes() {
    let mut labelled = pool("aa", json!({}));
    labelled.pop();
    let report = drift(&[labelled, large("web", &[1, 2])]);
    assert!(report.outcome == PlanOutcome::Complete && report.unchecked.iter().any(|gap| gap.id == "node-pools"));
    let report = drift(&[nodes("aa"), large("web", &[1, 2])]);
    assert!(report.new_nodes.len() == 2 && report.assumed.iter().any(|it| it.id == "nodePool"));
}

#[test]
fn a_drift_has_no_script() {
    assert!(Plan::run(&locked(), &options("karpenter")).unwrap().scripts().is_err());
}

#[test]
fn what_stops_karpenter_is_known_without_a_drift() {
    let spec = budgets(json!([{"nodes": "0", "schedule": "0 9 * * mon-fri", "duration": "8h"}]));
    let pods = [protected(app("batch", &[1, 2]), "true"), protected(app("brief", &[3]), "1h"), app("db", &[3])];
    let found = cluster(&[pool("aaa", spec), pods.concat(), budget("db", 0)]).drift_findings();
    let expected = [
        "Karpenter never replaces 2 nodes: 2 pods of shop/batch are marked do-not-disrupt",
        "Karpenter never replaces n3: PDB shop/db allows no disruption",
        "NodePool main allows no drift for 8 h from each `0 9 * * mon-fri` (UTC)",
    ];
    assert_eq!(found.iter().map(|finding| &finding.title).collect::<Vec<_>>(), expected);
}

#[test]
fn a_pod_that_names_its_node_holds_a_drift_for_good() {
    let recorded = include_str!("../../../../lab/recordings/node-name-in-template/cluster.yaml");
    let list: Value = serde_yaml::from_str(recorded).unwrap();
    let report = drift(&[list["items"].as_array().unwrap().clone()]);
    assert!(report.seconds.is_none() && report.headline.contains("again after each eviction"), "{}", report.headline);
}
