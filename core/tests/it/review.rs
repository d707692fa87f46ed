//! New manifests, over a snapshot and over the old manifests.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::report::{Finding, State};
use drainplan_core::review::{Action, Review, ReviewOptions, ReviewReport, Trend};
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

const SHOP: &str = include_str!("../../../public/examples/shop.yaml");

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
fn added_anti_affinity_stalls_its_rollout_unless_a_node_is_spare() {
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}});
    let path = "spec.template.spec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution";
    let (old, new) = ([web(Some(3))], [with(web(Some(3)), path, json!([term]))]);
    for report in both_ways(&old, &new) {
        assert_eq!((report.state, &*report.objects[0].rollout.as_ref().unwrap().label), (State::Fail, "stalled"));
        assert_eq!(report.objects[0].details, ["adds required anti-affinity"]);
    }
    let roomy = review_with(&read(&old), &read(&new), |options| options.default_nodes = Some(4));
    assert_eq!((roomy.state, ids(&roomy.findings)), (State::Pass, vec!["keeps-apart"]));

    // Manifests that already keep apart are taken to have the nodes for it.
    let bumped = with(new[0].clone(), "spec.template.metadata.annotations.version", json!("2"));
    let report = review(&new, &[bumped]);
    assert_eq!((report.nodes.len(), &report.findings), (4, &vec![]));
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
fn replicas_stay_if_left_out_and_override_an_autoscaler_if_given() {
    let live = [&[web(Some(3)), autoscaler(2)][..], &running(0)].concat();
    assert_eq!(review(&live, &[web(None)]).objects, []);
    let report = review(&live, &[web(Some(4))]);
    assert_eq!(report.objects[0].details, ["replicas 3 → 4"]);
    assert_eq!(ids(&report.findings), ["overrides-autoscaler"]);

    let report = review(&[web(Some(3))], &[web(None), autoscaler(2)]);
    assert_eq!(ids(&report.findings), ["replicas-dropped"]);
}

#[test]
fn budgets_are_tried_at_the_autoscalers_minimum() {
    let live = [&[web(Some(3)), autoscaler(2), budget("minAvailable", 1)][..], &running(0)].concat();
    let report = review(&live, &[budget("minAvailable", 2)]);
    assert_eq!(ids(&report.findings), ["budget-at-minimum", "budget-tighter"]);
    assert!(report.nodes.iter().all(|node| node.drains));

    // With no snapshot, it runs at that minimum.
    let report = review(&[web(None), autoscaler(2)], &[web(None), autoscaler(2), budget("minAvailable", 2)]);
    assert_eq!(ids(&report.findings), ["budget-allows-none"]);
}

#[test]
fn injected_sidecars_stay() {
    let containers = json!([{"name": "web", "image": "web:2", "resources": {"requests": {"cpu": 1}}}]);
    let new = [with(web(Some(3)), "spec.template.spec.containers", containers)];
    let rollout = |sidecar| review(&[&[web(Some(3))][..], &running(sidecar)].concat(), &new).objects.remove(0);
    assert_eq!(rollout(2).details, ["image web:1 → web:2"]);
    // With its sidecar a pod takes 3 of a node's 4 CPUs, so a surge fits nowhere.
    assert_eq!([0, 2].map(|sidecar| rollout(sidecar).rollout.unwrap().label), ["complete", "stalled"]);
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
fn a_budget_that_matches_nothing_is_unchecked() {
    let astray = with(budget("maxUnavailable", 0), "spec.selector.matchLabels.app", json!("wbe"));
    for report in both_ways(&[web(Some(3))], &[web(Some(3)), astray]) {
        assert_eq!((report.state, &*report.unchecked[0].id), (State::Unchecked, "unmatched-budget"));
    }
}

#[test]
fn what_the_api_refuses_is_an_error_and_removes_nothing() {
    let old = [web(Some(3)), budget("maxUnavailable", 1)];
    let moved = with(web(Some(3)), "spec.template.metadata.labels.app", json!("other"));
    let report = review(&old, &[moved, old[1].clone()]);
    assert_eq!((report.objects[0].action, ids(&report.findings)), (Action::Rejected, vec!["rejected"]));

    let report = review(&old, &[old[0].clone(), with(old[1].clone(), "spec.minAvailable", json!(1))]);
    assert_eq!((&report.objects, ids(&report.findings)), (&vec![], vec!["change-unreadable"]));
}

#[test]
fn more_replicas_than_fit_stay_pending() {
    let report = review(&[&[web(Some(3))][..], &running(0)].concat(), &[web(Some(13))]);
    let pending = report.findings.iter().find(|finding| finding.id == "pods-pending").unwrap();
    assert_eq!(pending.title, "1 pod of shop/web stays Pending");
}

#[test]
fn the_default_cluster_has_a_pool_for_each_node_selector() {
    let on = |pool: &str, replicas| {
        let web = with(web(Some(replicas)), "spec.template.spec.nodeSelector.pool", json!(pool));
        with(web, "metadata.namespace", json!(pool))
    };
    let report = review(&[on("blue", 2), on("green", 2)], &[on("blue", 3), on("green", 3)]);
    assert_eq!((report.nodes.len(), report.state, &report.findings), (6, State::Pass, &vec![]));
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

#[test]
fn an_empty_change_is_refused() {
    let cluster = Cluster::new(&read(&[web(None)]), &Assumptions::default());
    let refusal = Review::new(&cluster, &Snapshot::from_text(""), &ReviewOptions::default()).err().unwrap();
    assert!(refusal.to_string().contains("no Kubernetes object"));
}

#[test]
fn leaving_replicas_out_is_a_warning_even_if_nothing_else_changes() {
    let report = review(&[web(Some(3))], &[web(None)]);
    assert_eq!((report.state, ids(&report.findings)), (State::Warning, vec!["replicas-dropped"]));
}

#[test]
fn what_cannot_be_applied_is_never_an_all_clear() {
    let other = |kind: &str| json!({"apiVersion": "example.com/v1", "kind": kind, "metadata": {"name": "web"}});
    let astray = with(autoscaler(2), "spec.scaleTargetRef.name", json!("wbe"));
    let classed = with(web(Some(3)), "spec.template.spec.priorityClassName", json!("nope"));
    for (extra, id) in
        [(other("ScaledObject"), "unmodelled-kinds"), (astray, "unmatched-autoscaler"), (classed, "priority-class")]
    {
        for report in both_ways(&[web(Some(3))], &[web(Some(3)), extra]) {
            assert_eq!((report.state, &*report.unchecked[0].id), (State::Unchecked, id));
        }
    }
    assert_eq!(review(&[web(Some(3))], &[web(Some(3)), other("ServiceMonitor")]).state, State::Pass);
}

#[test]
fn an_autoscaler_is_checked_for_its_range_and_its_minimum() {
    let live = [&[web(Some(3)), autoscaler(3)][..], &running(0)].concat();
    assert_eq!(ids(&review(&live, &[autoscaler(1)]).findings), ["fewer-replicas"]);
    let report = review(&live, &[autoscaler(10)]);
    assert_eq!((ids(&report.findings), report.objects[0].action), (vec!["rejected"], Action::Rejected));
    let bumped = with(web(Some(3)), "spec.template.metadata.annotations.version", json!("2"));
    let live = [&[with(web(Some(3)), "status", json!({"replicas": 3})), autoscaler(2)][..], &running(0)].concat();
    assert_eq!(ids(&review(&live, &[bumped]).findings), ["overrides-autoscaler"]);
}

#[test]
fn a_stateful_set_keeps_its_service_and_its_claims() {
    let set = |service: &str, size: &str| {
        let claims = json!([{"metadata": {"name": "data"}, "spec": {"resources": {"requests": {"storage": size}}}}]);
        let set = with(with(web(Some(3)), "kind", json!("StatefulSet")), "spec.serviceName", json!(service));
        [with(set, "spec.volumeClaimTemplates", claims)]
    };
    assert_eq!(review(&set("a", "1Gi"), &set("a", "1024Mi")).state, State::Pass);
    for new in [set("b", "1Gi"), set("a", "2Gi")] {
        assert_eq!(ids(&review(&set("a", "1Gi"), &new).findings), ["rejected"]);
    }
}

#[test]
fn the_default_cluster_is_not_held_against_a_change() {
    let bump = |web: &Value| with(web.clone(), "spec.template.metadata.annotations.version", json!("2"));
    let placed = |kind: &str, app: &str| {
        let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": app}}});
        with(
            web(None),
            &format!("spec.template.spec.affinity.{kind}.requiredDuringSchedulingIgnoredDuringExecution"),
            json!([term]),
        )
    };
    let apart = placed("podAntiAffinity", "web");
    assert_eq!(review(&[apart.clone(), autoscaler(5)], &[bump(&apart), autoscaler(5)]).state, State::Pass);
    let beside = placed("podAffinity", "redis");
    let report = review(std::slice::from_ref(&beside), &[bump(&beside)]);
    assert_eq!((report.state, &*report.unchecked[0].id), (State::Unchecked, "default-cluster"));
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
fn refusals_are_in_the_words_of_the_real_api_server() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../lab/refusals.json")).unwrap();
    assert_eq!(cases.len(), 21);
    for case in cases {
        let report = review(&[web(Some(3)), case["old"].clone()], &[web(Some(3)), case["new"].clone()]);
        if case["case"] == "pod-selector" {
            // A hook or a test is made anew each time, so this is only a doubt.
            assert_eq!(report.unchecked[0].id, "not-played");
            continue;
        }
        assert_eq!(report.state, State::Fail, "{}", case["case"]);
        let (said, ours) = (case["said"].as_str().unwrap().replace("\n* ", ""), &report.findings[0].details[0]);
        assert!(said.contains(ours.as_str()), "{ours}\n{said}");
    }
}

#[test]
fn a_fault_that_the_old_manifest_has_too_is_not_new() {
    let sloppy = [with_container("env", json!([{"name": "PORT", "value": 80}]))];
    assert_eq!(review(&sloppy, &sloppy).state, State::Pass);
    let beta = [web(Some(3)), with(budget("minAvailable", 1), "apiVersion", json!("policy/v1beta1"))];
    assert_eq!(review(&beta, &beta).state, State::Pass);
    assert_eq!(ids(&review(&beta[..1], &beta).findings), ["removed-api"]);
}

#[test]
fn quotas_webhooks_and_namespaces_are_unchecked_only_if_they_change() {
    let quota = |pods: &str| with(named("v1", "ResourceQuota", "all"), "spec.hard.pods", json!(pods));
    let namespace = |level: &str| with(named("v1", "Namespace", "shop"), "metadata.labels.level", json!(level));
    let webhook = |resource: &str, certificate: &str| {
        let hooks =
            json!([{"name": "a", "clientConfig": {"caBundle": certificate}, "rules": [{"resources": [resource]}]}]);
        with(named("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "all"), "webhooks", hooks)
    };
    let state = |old: &Value, new: &Value| review(&[web(Some(3)), old.clone()], &[web(Some(3)), new.clone()]).state;
    for (old, new) in [
        (Value::Null, quota("0")),
        (quota("9"), quota("3")),
        (namespace("baseline"), namespace("restricted")),
        (webhook("ingresses", "a"), webhook("pods/eviction", "a")),
    ] {
        assert_eq!((state(&old, &new), state(&new, &new)), (State::Unchecked, State::Pass), "{new}");
    }
    assert_eq!(state(&webhook("pods", "a"), &webhook("pods", "b")), State::Pass);
    assert_eq!(state(&Value::Null, &webhook("ingresses", "a")), State::Pass);
    assert_eq!(state(&named("v1", "ServiceAccount", "web"), &Value::Null), State::Unchecked);
}

#[test]
fn a_daemon_set_with_an_unknown_class_is_unchecked_whether_new_or_changed() {
    let agent = with(with(web(None), "kind", json!("DaemonSet")), "metadata.name", json!("agent"));
    let classed = with(agent.clone(), "spec.template.spec.priorityClassName", json!("high"));
    let class = named("scheduling.k8s.io/v1", "PriorityClass", "high");
    for old in [vec![web(Some(3))], vec![web(Some(3)), agent]] {
        let report = review(&old, &[web(Some(3)), classed.clone()]);
        assert_eq!((report.state, &*report.unchecked[0].id), (State::Unchecked, "priority-class"));
        assert_eq!(review(&old, &[web(Some(3)), classed.clone(), class.clone()]).state, State::Pass);
    }
}

#[test]
fn what_a_workload_needs_cannot_go_away_unnoticed() {
    let volume = |source: Value| json!([with(source, "name", json!("data"))]);
    for (needed, field, value) in [
        (named("scheduling.k8s.io/v1", "PriorityClass", "a"), "priorityClassName", json!("a")),
        (named("v1", "ConfigMap", "a"), "volumes", volume(json!({"configMap": {"name": "a"}}))),
        (
            named("v1", "PersistentVolumeClaim", "a"),
            "volumes",
            volume(json!({"persistentVolumeClaim": {"claimName": "a"}})),
        ),
        (named("v1", "Namespace", "shop"), "hostname", json!("a")),
    ] {
        let user = with(web(Some(1)), &format!("spec.template.spec.{field}"), value);
        assert_eq!(ids(&review(&[user.clone(), needed], &[user]).findings), ["dependency-removed"], "{field}");
    }
    assert_eq!(review(&[web(Some(3)), named("v1", "ConfigMap", "a")], &[web(Some(3))]).objects, []);
}

#[test]
fn a_changed_probe_changes_the_start_up_time() {
    let probed = |delay: u32| with_container("readinessProbe", json!({"initialDelaySeconds": delay}));
    let slower = review(&[probed(5)], &[probed(700)]);
    assert_eq!(slower.objects[0].details, ["changes the probes of web"]);
    assert_eq!(ids(&slower.findings), ["progress-deadline"]);
    assert_eq!(review(&[probed(700)], &[probed(5)]).findings, []);
}

#[test]
fn new_settings_are_tried_on_the_next_rollout() {
    for report in both_ways(&[web(Some(3))], &[with(web(Some(3)), "spec.strategy.type", json!("Recreate"))]) {
        assert_eq!((report.state, ids(&report.findings)), (State::Warning, vec!["rollout-outage"]));
        assert!(report.findings[0].title.starts_with("at the next rollout of shop/web, "));
    }
}

#[test]
fn a_rollout_meets_the_claim_that_comes_with_it() {
    let claim = with(named("v1", "PersistentVolumeClaim", "data"), "spec.accessModes", json!(["ReadWriteOncePod"]));
    let volumes = json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]);
    for report in both_ways(&[web(Some(3))], &[with(web(Some(3)), "spec.template.spec.volumes", volumes), claim]) {
        assert_eq!(report.objects[0].rollout.as_ref().unwrap().label, "stalled");
    }
}

#[test]
fn a_host_name_is_one_node_of_the_default_cluster() {
    let selector = json!({"kubernetes.io/hostname": "big-1"});
    let report = review(&[web(Some(3))], &[with(web(Some(3)), "spec.template.spec.nodeSelector", selector)]);
    assert_eq!((report.state, &*report.nodes[0].name), (State::Fail, "big-1"));
}

#[test]
fn a_much_slower_drain_is_worse() {
    let hooked = with_container("lifecycle", json!({"preStop": {"sleep": {"seconds": 900}}}));
    for report in
        both_ways(&[web(Some(3))], &[with(hooked, "spec.template.spec.terminationGracePeriodSeconds", json!(999))])
    {
        assert_eq!((ids(&report.findings), report.nodes[0].trend), (vec!["slower-drain"], Trend::Worse));
    }
}

#[test]
fn replicas_added_beside_an_autoscaler_and_a_second_autoscaler_are_findings() {
    let report = review(&[web(None), autoscaler(3)], &[web(Some(3)), autoscaler(3)]);
    assert_eq!(ids(&report.findings), ["overrides-autoscaler"]);
    let renamed = [web(None), with(autoscaler(3), "metadata.name", json!("other"))];
    let live = [&[with(web(Some(3)), "status", json!({"replicas": 3})), autoscaler(3)][..], &running(0)].concat();
    assert_eq!(ids(&review(&live, &renamed).findings), ["two-autoscalers"]);
    assert_eq!(review(&[web(None), autoscaler(3)], &renamed).findings, []);
}

#[test]
fn a_new_pod_that_fits_nowhere_is_an_error() {
    let containers = json!([{"name": "big", "image": "big:1", "resources": {"requests": {"cpu": 99}}}]);
    let pod = with(named("v1", "Pod", "big"), "spec.containers", containers);
    assert_eq!(ids(&review(&[&[web(Some(3))][..], &running(0)].concat(), &[pod]).findings), ["pods-pending"]);
}

#[test]
fn a_new_image_gets_no_credit_for_where_its_pods_land() {
    let mut crowded = running(0);
    crowded.iter_mut().filter(|it| it["kind"] == "Pod").for_each(|pod| pod["spec"]["nodeName"] = json!("a"));
    let report = review(&[&[web(Some(3))][..], &crowded].concat(), &[with_container("image", json!("web:2"))]);
    assert_eq!((&report.resolved, report.nodes[0].trend), (&vec![], Trend::Moved));
}

#[test]
fn room_labels_and_taints_are_unchecked_on_the_default_cluster() {
    let sized = |cpu: u32| with_container("resources", json!({"requests": {"cpu": cpu}}));
    let tolerant = with(web(Some(3)), "spec.template.spec.tolerations", json!([{"key": "spot", "operator": "Exists"}]));
    let picky = with(web(Some(3)), "spec.template.spec.nodeSelector.disk", json!("ssd"));
    for (easy, hard) in [(sized(1), sized(64)), (tolerant, web(Some(3))), (web(Some(3)), picky)] {
        let ([easy, hard], states) = ([[easy], [hard]], (State::Unchecked, State::Pass));
        assert_eq!((review(&easy, &hard).state, review(&hard, &easy).state), states, "{}", hard[0]);
    }
}

#[test]
fn an_exported_manifest_is_validated_too() {
    let edited = with_container("resources", json!({"requests": {"cpu": 2}, "limits": {"cpu": 1}}));
    let edited = with(edited, "metadata.creationTimestamp", json!("2026-01-12T08:30:00Z"));
    assert_eq!(ids(&review(&[&[web(Some(3))][..], &running(0)].concat(), &[edited]).findings), ["rejected"]);
}

#[test]
fn a_flat_selector_is_refused_only_when_it_is_new() {
    let flat = [web(Some(3)), with(budget("maxUnavailable", 1), "spec.selector", json!({"app": "web"}))];
    assert_eq!(review(&flat, &flat).state, State::Pass);
    assert_eq!(ids(&review(&[web(Some(3)), budget("maxUnavailable", 1)], &flat).findings), ["rejected"]);
}

#[test]
fn autoscalers_go_by_their_namespace_and_may_swap_targets() {
    let live = [&[web(Some(3)), autoscaler(2)][..], &running(0)].concat();
    let astray = with(autoscaler(2), "metadata.namespace", Value::Null);
    assert_eq!(review(&live, &[astray]).unchecked[0].id, "unmatched-autoscaler");
    let aimed = |name: &str, target: &str| {
        with(with(autoscaler(2), "metadata.name", json!(name)), "spec.scaleTargetRef.name", json!(target))
    };
    let set = |a, b| read(&[web(None), with(web(None), "metadata.name", json!("api")), aimed("a", a), aimed("b", b)]);
    assert_eq!(review_with(&set("web", "api"), &set("api", "web"), |options| options.prune = false).findings, []);
}

#[test]
fn an_optional_config_map_may_go() {
    let user = with_container("envFrom", json!([{"configMapRef": {"name": "a", "optional": true}}]));
    assert_eq!(review(&[user.clone(), named("v1", "ConfigMap", "a")], &[user]).state, State::Pass);
}
