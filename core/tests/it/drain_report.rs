//! What the lab cannot record: endless waits, operators, autoscalers and the kubelet's own rules.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::{Drain, DrainReport, PodVerdict};
use drainplan_core::report::{Finding, State};
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

fn node(name: &str, cpu: u32) -> Value {
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name}},
        "status": {"allocatable": {"cpu": cpu, "memory": "8Gi", "pods": 110}, "conditions": [{"type": "Ready", "status": "True"}]}})
}

/// A ReplicaSet and its pods, one on each of `nodes`. `spec` is laid over a pod that asks for one CPU.
fn app(name: &str, nodes: &[&str], spec: Value) -> Vec<Value> {
    let mut pod_spec =
        json!({"containers": [{"name": "main", "image": "app:1", "resources": {"requests": {"cpu": 1}}}]});
    pod_spec.as_object_mut().unwrap().extend(spec.as_object().unwrap().clone());
    let labels = json!({"app": name});
    let set = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": name, "namespace": "shop"},
        "spec": {"replicas": nodes.len(), "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod_spec}}});
    let pod = |(index, node): (usize, &&str)| {
        let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": name, "controller": true});
        let mut pod = json!({"apiVersion": "v1", "kind": "Pod", "spec": pod_spec,
            "metadata": {"name": format!("{name}-{index}"), "namespace": "shop", "labels": labels, "ownerReferences": [owner]}});
        pod["spec"]["nodeName"] = json!(node);
        pod
    };
    nodes.iter().enumerate().map(pod).chain([set]).collect()
}

fn budget(name: &str, field: &str, value: u32) -> Value {
    json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": name, "namespace": "shop"},
        "spec": {field: value, "selector": {"matchLabels": {"app": name}}}})
}

fn play(items: &[&[Value]], flags: &str) -> Drain {
    let mut assumptions = Assumptions::default();
    assumptions.complete = true;
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items.concat()});
    let cluster = Cluster::new(&Snapshot::from_text(&list.to_string()), &assumptions);
    Drain::run(&cluster, &format!("kubectl drain a {flags}").parse().unwrap()).unwrap()
}

fn drain(items: &[&[Value]], flags: &str) -> DrainReport {
    play(items, flags).report()
}

fn finding<'a>(report: &'a DrainReport, id: &str) -> &'a Finding {
    report
        .findings
        .iter()
        .find(|finding| finding.id == id)
        .unwrap_or_else(|| panic!("no {id} in {:#?}", report.findings))
}

#[test]
fn a_deadlock_never_returns_and_names_its_root() {
    let run = play(
        &[&[node("a", 2), node("b", 1), budget("web", "maxUnavailable", 1)], &app("web", &["a", "a", "b"], json!({}))],
        "",
    );
    let report = run.report();
    assert_eq!((report.kubectl_exit_code, report.seconds, report.state), (None, None, State::Fail));
    assert_eq!(run.lines().iter().filter(|line| line.endless).count(), 2, "one attempt and its refusal");
    insta::assert_snapshot!(report.markdown());
}

#[test]
fn a_long_timeout_is_leapt_over_to_the_same_second() {
    let items: &[&[Value]] =
        &[&[node("a", 2), node("b", 2), budget("web", "minAvailable", 1)], &app("web", &["a"], json!({}))];
    let report = drain(items, "--timeout=1h2s");
    assert_eq!(report.seconds, Some(3605.0));
    assert_eq!(report.transcript.iter().filter(|line| line.contains("will retry")).count(), 721);
    assert_eq!(drain(items, "--timeout=2000h").seconds, Some(7_200_000.0));
}

#[test]
fn the_likely_shutdown_counts_a_sleep_and_the_worst_the_whole_grace_period() {
    let hook = json!({"name": "main", "image": "app:1", "lifecycle": {"preStop": {"exec": {"command": ["sh", "-c", "sleep 20"]}}}});
    let items: &[&[Value]] = &[
        &[node("a", 2), node("b", 2)],
        &app("web", &["a", "b"], json!({"terminationGracePeriodSeconds": 90, "containers": [hook]})),
    ];
    assert_eq!(drain(items, "").headline, "a drains in about 26 s (at worst 1 min 30 s).");
    finding(&drain(items, "--timeout=1m"), "timeout-at-worst");
}

#[test]
fn an_autoscaler_gives_both_outcomes() {
    let mut nodes = [node("a", 2), node("b", 1)];
    nodes.iter_mut().for_each(|node| node["metadata"]["labels"]["karpenter.sh/nodepool"] = json!("default"));
    let report = drain(&[&nodes, &[budget("web", "maxUnavailable", 1)], &app("web", &["a", "a", "b"], json!({}))], "");
    assert_eq!((report.kubectl_exit_code, report.state), (None, State::Unchecked));
    // The node at 120 s, Ready at 130 s, the retry at 135 s, gone at 140 s, and seen at the next poll.
    assert_eq!(report.with_new_nodes.unwrap().seconds, Some(141.0));
}

#[test]
fn a_verdict_that_turns_on_a_tie_says_so() {
    let mut gated = node("c", 1);
    gated["metadata"]["labels"]["pool"] = json!("x");
    let mut home = node("a", 2);
    home["metadata"]["labels"]["pool"] = json!("x");
    let (free, picky) = (app("free", &["a"], json!({})), app("picky", &["a"], json!({"nodeSelector": {"pool": "x"}})));
    let report = drain(&[&[home, node("b", 1), gated], &free, &picky], "");
    assert_eq!(report.pending, Some(vec![]));
    let doubt = report.unchecked.iter().find(|gap| gap.id == "placement").unwrap();
    assert!(
        doubt.message.starts_with("The drain completes in all 32 runs; in 7, shop/picky stays Pending"),
        "{doubt:?}"
    );
    assert_eq!((report.state, doubt.run), (State::Warning, report.odds.bad_run));
}

#[test]
fn an_operators_budget_at_zero_is_not_a_failure() {
    let mut held = budget("instance-manager-1", "minAvailable", 1);
    held["metadata"]["namespace"] = json!("longhorn-system");
    let mut pods = app("instance-manager-1", &["a"], json!({}));
    pods.iter_mut().for_each(|item| item["metadata"]["namespace"] = json!("longhorn-system"));
    let report = drain(&[&[node("a", 2), node("b", 2), held], &pods], "");
    assert_eq!(report.state, State::Unchecked);
    assert!(finding(&report, "operator-budget").title.contains("Longhorn holds at zero"));
}

#[test]
fn an_operators_pod_comes_back_unless_it_was_work() {
    for (policy, id, replaced) in [("Always", "operator-pod", true), ("Never", "work-interrupted", false)] {
        let mut pod = app("pg", &["a"], json!({"restartPolicy": policy})).remove(0);
        pod["metadata"]["ownerReferences"] =
            json!([{"apiVersion": "db.example/v1", "kind": "Cluster", "name": "pg", "controller": true}]);
        let report = drain(&[&[node("a", 2), node("b", 2), pod]], "");
        finding(&report, id);
        assert_eq!((report.pods[0].reason.as_str(), report.pods[0].replacement.is_some()), (id, replaced));
    }
}

#[test]
fn another_groups_daemon_set_puts_its_pod_back_on_the_same_node() {
    let mut pod = app("agent", &["a"], json!({})).remove(0);
    pod["metadata"]["ownerReferences"] =
        json!([{"apiVersion": "apps.kruise.io/v1alpha1", "kind": "DaemonSet", "name": "agent", "controller": true}]);
    let report = drain(&[&[node("a", 2), node("b", 2), pod]], "");
    assert_eq!((report.pods[0].verdict, report.state), (PodVerdict::Evicted, State::Pass));
    assert_eq!(report.pods[0].replacement.clone().unwrap().node.as_deref(), Some("a"));
}

#[test]
fn a_meshs_scratch_volumes_are_set_apart_from_data() {
    let volumes = |names: &[&str]| json!({"volumes": names.iter().map(|name| json!({"name": name, "emptyDir": {}})).collect::<Vec<_>>()});
    let (meshed, cache) = (
        app("meshed", &["a", "b"], volumes(&["istio-envoy"])),
        app("cache", &["a", "b"], volumes(&["istio-data", "dump"])),
    );
    let items: &[&[Value]] = &[&[node("a", 4), node("b", 4)], &meshed, &cache];
    assert_eq!(
        finding(&drain(items, ""), "local-storage").details,
        [
            "shop/cache-0 would lose the volume \"dump\".",
            "shop/meshed-0 has only a service mesh's scratch volumes, which hold no data."
        ]
    );
    assert_eq!(
        finding(&drain(items, "--delete-emptydir-data"), "emptydir-lost").title,
        "shop/cache-0 loses its emptyDir data"
    );
}

#[test]
fn host_data_and_an_autoscalers_annotation_are_reported() {
    let paths = json!({"volumes": [{"name": "logs", "hostPath": {"path": "/var/log/pods"}}, {"name": "db", "hostPath": {"path": "/var/logbook"}}]});
    let mut pods = app("web", &["a", "b"], paths);
    pods[0]["metadata"]["annotations"] = json!({"karpenter.sh/do-not-disrupt": "true"});
    let report = drain(&[&[node("a", 4), node("b", 4)], &pods], "");
    assert!(finding(&report, "hostpath-left").details[0].starts_with("shop/web-0 uses /var/logbook;"));
    assert_eq!(finding(&report, "do-not-evict-ignored").details, ["shop/web-0 has karpenter.sh/do-not-disrupt=true."]);
}

#[test]
fn a_terminating_namespace_takes_no_eviction() {
    let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "shop"}, "status": {"phase": "Terminating"}});
    let report = drain(&[&[node("a", 2), node("b", 2), namespace], &app("web", &["a"], json!({}))], "--timeout=3s");
    assert_eq!((report.pods[0].verdict, report.pods[0].reason.as_str()), (PodVerdict::Stuck, "namespace-terminating"));
    assert!(
        report.transcript[2]
            .starts_with(r#"error when evicting pod "web-0" from terminating namespace "shop" (will retry after 5s)"#)
    );
}

#[test]
fn a_read_write_once_volume_delays_the_replacement_until_the_old_pod_is_gone() {
    let claim = json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data", "namespace": "shop"},
        "spec": {"accessModes": ["ReadWriteOnce"], "volumeName": "disk"}, "status": {"phase": "Bound"}});
    let volume = json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "disk"}, "spec": {"csi": {"driver": "disk.example"}}});
    let web =
        app("web", &["a"], json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]}));
    assert_eq!(
        drain(&[&[node("a", 2), node("b", 2), claim, volume], &web], "").workloads[0].seconds_at_zero,
        Some(15.0)
    );
}

#[test]
fn a_pod_that_its_kubelet_refuses_is_tried_again_once_there_is_room() {
    let report = drain(&[&[node("a", 1), node("b", 2)], &app("web", &["a"], json!({"nodeName": "a"}))], "");
    let heir = report.pods[0].replacement.clone().unwrap();
    assert_eq!((heir.node.as_deref(), heir.ready_seconds), (Some("a"), Some(15.0)));
    finding(&report, "returns-to-node");
}

#[test]
fn a_dead_nodes_pods_are_replaced_in_the_end_and_free_the_budget() {
    let mut dead = node("c", 2);
    dead["status"]["conditions"][0]["status"] = json!("Unknown");
    dead["spec"] = json!({"taints": (["NoSchedule", "NoExecute"].map(|effect| json!({"key": "node.kubernetes.io/unreachable", "effect": effect})))});
    let mut web = app("web", &["a", "c"], json!({}));
    web[1]["status"] = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "False"}]});
    let report = drain(&[&[node("a", 2), node("b", 2), dead, budget("web", "maxUnavailable", 1)], &web], "");
    assert_eq!(report.seconds, Some(321.0));
}

#[test]
fn an_unknown_node_is_an_error_with_near_names() {
    let cluster = Cluster::new(&Snapshot::from_text(&node("worker-1", 1).to_string()), &Assumptions::default());
    let error = Drain::run(&cluster, &"kubectl drain Worker1".parse().unwrap()).err().unwrap();
    assert_eq!(error.to_string(), r#"node "Worker1" is not in the input; did you mean worker-1?"#);
}

#[test]
fn replicas_that_must_be_together_wait_for_the_schedulers_five_minute_retry() {
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}});
    let together = json!({"affinity": {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}});
    let report = drain(&[&[node("a", 4), node("b", 4)], &app("web", &["a", "a"], together)], "");
    let down = report.workloads[0].seconds_at_zero.unwrap();
    assert!((300.0..=345.0).contains(&down) && report.pending.unwrap().is_empty(), "{down}");
}

#[test]
fn a_whole_cluster_with_no_workload_at_all_is_doubted() {
    let pods = &app("web", &["a", "b"], json!({}))[..2];
    let report = drain(&[&[node("a", 4), node("b", 4)], pods], "");
    assert!(report.unchecked[0].message.contains("has no workload"), "{:?}", report.unchecked);
}

#[test]
fn a_lone_replica_that_started_within_a_second_still_goes_down() {
    let condition = |kind| json!({"type": kind, "status": "True", "lastTransitionTime": "2025-01-01T00:00:00Z"});
    let mut web = app("web", &["a"], json!({}));
    web[0]["status"] = json!({"phase": "Running", "conditions": [condition("PodScheduled"), condition("Ready")]});
    let report = drain(&[&[node("a", 4), node("b", 4)], &web], "");
    assert_eq!(finding(&report, "brief-outage").title, "shop/web is down for about 1 s");
}
