//! New manifests, over a snapshot and over the old manifests.

mod autoscalers;
mod default_cluster;
mod manifests;
mod others;
mod refusals;
mod rollouts;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::report::{Finding, State};
use drainplan_core::review::{Action, Review, ReviewOptions, ReviewReport, Trend};
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

const SHOP: &str = include_str!("../../../../public/examples/shop.yaml");

fn web(replicas: Option<u32>) -> Value {
    let container = json!({"name": "web", "image": "web:1", "resources": {"requests": {"cpu": 1}}});
    let mut web = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"},
        "spec": {"selector": {"matchLabels": {"app": "web"}},
            "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [container]}}}});
    replicas.into_iter().for_each(|replicas| web["spec"]["replicas"] = json!(replicas));
    web
}

fn with(mut object: Value, path: &str, value: Value) -> Value {
    *path.split('.').fold(&mut object, |parent, field| &mut parent[field]) = value;
    object
}

fn budget(field: &str, value: u32) -> Value {
    json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": "web", "namespace": "shop"},
        "spec": {field: value, "selector": {"matchLabels": {"app": "web"}}}})
}

fn autoscaler(least: u32) -> Value {
    json!({"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "metadata": {"name": "web", "namespace": "shop"},
        "spec": {"minReplicas": least, "maxReplicas": 9, "scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}}})
}

/// Three nodes of 4 CPUs, with a pod of web on each. `sidecar` is the CPU of a container that was injected into them.
fn running(sidecar: u32) -> Vec<Value> {
    let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web-5d8f7", "controller": true});
    let mut spec = web(None)["spec"]["template"]["spec"].take();
    let proxy = json!({"name": "proxy", "image": "proxy:1", "resources": {"requests": {"cpu": sidecar}}});
    spec["containers"].as_array_mut().unwrap().extend((sidecar > 0).then_some(proxy));
    let on = |node: &str| {
        [
            json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": node, "labels": {"kubernetes.io/hostname": node}},
                "status": {"allocatable": {"cpu": 4, "memory": "8Gi"}}}),
            json!({"apiVersion": "v1", "kind": "Pod", "spec": with(spec.clone(), "nodeName", json!(node)),
                "metadata": {"name": format!("web-5d8f7-{node}"), "namespace": "shop", "ownerReferences": [owner],
                    "labels": {"app": "web", "pod-template-hash": "5d8f7"}}}),
        ]
    };
    ["a", "b", "c"].into_iter().flat_map(on).collect()
}

fn read(items: &[Value]) -> Snapshot {
    let items: Vec<&Value> = items.iter().filter(|item| !item.is_null()).collect();
    Snapshot::from_text(&json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string())
}

fn review_with(old: &Snapshot, new: &Snapshot, set: impl FnOnce(&mut ReviewOptions)) -> ReviewReport {
    let (mut assumptions, mut options) = (Assumptions::default(), ReviewOptions::default());
    assumptions.complete = true;
    set(&mut options);
    let mut review = Review::new(&Cluster::new(old, &assumptions), new, &options).unwrap();
    while review.step().unwrap() {}
    review.report()
}

fn review(old: &[Value], new: &[Value]) -> ReviewReport {
    review_with(&read(old), &read(new), |_| {})
}

/// With a snapshot, and without one.
fn both_ways(old: &[Value], new: &[Value]) -> [ReviewReport; 2] {
    [review(&[old, &running(0)].concat(), new), review(old, new)]
}

fn ids(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| &*finding.id).collect()
}

#[test]
fn an_unchanged_manifest_shows_nothing() {
    let manifests = [web(Some(3)), budget("minAvailable", 3), autoscaler(2)];
    let shop = Snapshot::from_text(SHOP);
    for report in both_ways(&manifests, &manifests).into_iter().chain([review_with(&shop, &shop, |_| {})]) {
        assert_eq!((report.state, &report.objects, &report.findings), (State::Pass, &vec![], &vec![]));
        assert!(report.resolved.is_empty() && report.nodes.is_empty() && report.unchecked.is_empty());
    }
}

#[test]
fn a_tightened_budget_stops_every_drain_and_is_one_finding() {
    for report in both_ways(&[web(Some(3)), budget("minAvailable", 2)], &[web(Some(3)), budget("minAvailable", 3)]) {
        assert_eq!((report.state, ids(&report.findings)), (State::Fail, vec!["budget-allows-none"]));
        assert!(report.headline.ends_with("3 of 3 nodes no longer drain."), "{}", report.headline);
        assert!(report.nodes.iter().all(|node| node.trend == Trend::Worse && node.drained_before && !node.drains));
    }
}

#[test]
fn a_budget_that_is_only_tighter_makes_a_note() {
    for report in both_ways(&[web(Some(3)), budget("maxUnavailable", 2)], &[web(Some(3)), budget("maxUnavailable", 1)])
    {
        assert_eq!((report.state, ids(&report.findings)), (State::Pass, vec!["budget-tighter"]));
    }
}

#[test]
fn a_loosened_budget_is_told_as_a_gain() {
    for report in both_ways(&[web(Some(3)), budget("minAvailable", 3)], &[web(Some(3)), budget("minAvailable", 2)]) {
        assert_eq!((report.state, ids(&report.resolved)), (State::Pass, vec!["budget-allows-none"]));
        assert!(report.headline.starts_with("After this change, 3 more nodes drain"), "{}", report.headline);
    }
}

#[test]
fn lowered_replicas_meet_the_budget_or_go_down() {
    for report in both_ways(&[web(Some(3)), budget("minAvailable", 2)], &[web(Some(2)), budget("minAvailable", 2)]) {
        assert_eq!(ids(&report.findings), ["budget-allows-none", "fewer-replicas"]);
        assert!(report.headline.ends_with("2 of 3 nodes no longer drain."), "{}", report.headline);
    }
    for report in both_ways(&[web(Some(3))], &[web(Some(1))]) {
        assert_eq!(ids(&report.findings), ["brief-outage", "fewer-replicas"]);
    }
}

#[test]
fn an_old_problem_is_not_new_because_its_pod_is_renamed_or_moved() {
    let bumped = with(web(Some(1)), "spec.template.metadata.annotations.version", json!("2"));
    let report = review(&[web(Some(1)), budget("minAvailable", 1)], &[bumped, budget("minAvailable", 1)]);
    assert_eq!((report.state, &report.findings, &report.resolved), (State::Pass, &vec![], &vec![]));
    assert!(report.headline.ends_with("It starts 1 rollout."), "{}", report.headline);
}

#[test]
fn an_old_problem_that_reaches_more_nodes_is_new() {
    let report = review(&[web(Some(1)), budget("maxUnavailable", 0)], &[web(Some(3)), budget("maxUnavailable", 0)]);
    assert_eq!(ids(&report.findings), ["problem-spreads"]);
    assert!(report.headline.ends_with("2 of 3 nodes no longer drain."), "{}", report.headline);
}

#[test]
fn a_drain_that_now_sticks_does_not_count_as_ending_an_outage() {
    let report = review(&[web(Some(1))], &[web(Some(1)), budget("minAvailable", 1)]);
    assert_eq!((ids(&report.findings), &report.resolved), (vec!["budget-allows-none"], &vec![]));
}

#[test]
fn the_namespace_is_supplied_or_doubted() {
    let bare = |object| with(object, "metadata.namespace", Value::Null);
    let (old, new) =
        ([web(Some(3)), budget("minAvailable", 2)], read(&[bare(web(Some(2))), bare(budget("minAvailable", 2))]));
    let live = read(&[&old[..], &running(0)].concat());
    for old in [&live, &read(&old.clone().map(bare))] {
        let report = review_with(old, &new, |options| options.namespace = "shop".into());
        assert_eq!((&*report.objects[0].name, report.objects[0].action), ("shop/web", Action::Changed));
        assert_eq!(report.state, State::Fail);
    }
    assert!(review_with(&live, &new, |_| {}).unchecked[0].message.ends_with("`-n shop`."));
}

#[test]
fn objects_go_away_only_between_manifests() {
    let old = [web(Some(3)), budget("maxUnavailable", 1)];
    let [live, paper] = both_ways(&old, &[web(Some(3))]);
    assert_eq!(live.objects, []);
    assert_eq!((paper.objects[0].action, ids(&paper.findings)), (Action::Removed, vec!["budget-lost"]));
    assert_eq!(review_with(&read(&old), &read(&[web(Some(3))]), |options| options.prune = false).objects, []);
    assert_eq!(ids(&review(&old, &old[1..]).findings), ["workload-removed"]);
}

#[test]
fn more_replicas_than_fit_stay_pending() {
    let report = review(&[&[web(Some(3))][..], &running(0)].concat(), &[web(Some(13))]);
    let pending = report.findings.iter().find(|finding| finding.id == "pods-pending").unwrap();
    assert_eq!(pending.title, "1 pod of shop/web stays Pending");
}

#[test]
fn a_new_budget_counts_the_pods_that_the_input_leaves_out() {
    let status = json!({"replicas": 5, "readyReplicas": 5, "availableReplicas": 5, "updatedReplicas": 5});
    let partial = read(&[&[with(web(Some(5)), "status", status)][..], &running(0)].concat());
    let cluster = Cluster::new(&partial, &Assumptions::default());
    let mut review = Review::new(&cluster, &read(&[budget("minAvailable", 4)]), &ReviewOptions::default()).unwrap();
    while review.step().unwrap() {}
    assert_eq!((review.report().state, review.report().findings), (State::Unchecked, vec![]));
}

fn named(api_version: &str, kind: &str, name: &str) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "shop"}})
}

fn with_container(field: &str, value: Value) -> Value {
    let mut web = web(Some(3));
    web["spec"]["template"]["spec"]["containers"][0][field] = value;
    web
}

#[test]
fn a_much_slower_drain_is_worse() {
    let hooked = with_container("lifecycle", json!({"preStop": {"sleep": {"seconds": 900}}}));
    for report in
        both_ways(&[web(Some(3))], &[with(hooked, "spec.template.spec.terminationGracePeriodSeconds", json!(999))])
    {
        assert_eq!(
            (ids(&report.findings), report.nodes[0].trend),
            (vec!["slower-drain", "grace-raised"], Trend::Worse)
        );
    }
}

#[test]
fn a_new_pod_that_fits_nowhere_is_an_error() {
    let containers = json!([{"name": "big", "image": "big:1", "resources": {"requests": {"cpu": 99}}}]);
    let pod = with(named("v1", "Pod", "big"), "spec.containers", containers);
    assert_eq!(ids(&review(&[&[web(Some(3))][..], &running(0)].concat(), &[pod]).findings), ["pods-pending"]);
}
