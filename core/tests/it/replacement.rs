//! A replacement is its template, plus what admission adds. The lab's recordings hold the rest of these rules.

use drainplan_core::drain::DrainReport;
use drainplan_core::scenario::Scenario;
use serde_json::{Value, json};

use crate::admission::{app, app_with, drain, finding, merge, object, play, snapshot};

fn with(mut items: Vec<Value>, kind: &str, more: Value) -> Vec<Value> {
    items.iter_mut().filter(|item| item["kind"] == kind).for_each(|item| merge(item, more.clone()));
    items
}

fn ids(report: &DrainReport) -> Vec<&str> {
    let unchecked = report.unchecked.iter().map(|it| it.id.as_str());
    report.findings.iter().map(|it| it.id.as_str()).chain(unchecked).collect()
}

fn assumes(report: &DrainReport, id: &str) -> bool {
    report.assumed.iter().any(|assumed| assumed.id == id)
}

fn asking(cpu: u32) -> Value {
    json!({"name": "main", "image": "web:1", "resources": {"requests": {"cpu": cpu}}})
}

/// Its template asks for one size, and its pod on n1 has another. The other nodes have 4 CPUs free.
fn sized(template: u32, live: u32, generation: u32) -> DrainReport {
    let web = app_with("ReplicaSet", "shop/web", &[1], asking(template), json!({}));
    let web = with(web, "Pod", json!({"metadata": {"generation": generation}, "spec": {"containers": [asking(live)]}}));
    drain(&[&web, &app_with("ReplicaSet", "other/big", &[2, 3], asking(4), json!({}))])
}

#[test]
fn a_resize_is_not_passed_on_and_is_doubted_only_where_it_matters() {
    for (template, live, generation, is_pending, is_doubted) in [
        (6, 1, 0, true, true),
        (1, 6, 2, false, true),
        (2, 1, 2, false, false),
        (1, 2, 0, false, false),
        // A pod that has never changed has its size from admission.
        (1, 6, 1, true, false),
        (6, 1, 1, false, false),
    ] {
        let report = sized(template, live, generation);
        let found = (report.pending.as_ref().unwrap().len() == 1, ids(&report).contains(&"pod-size"));
        assert_eq!(found, (is_pending, is_doubted), "{template} in the template, {live} in generation {generation}");
    }
}

#[test]
fn a_pod_holds_the_larger_of_its_old_and_new_size_unless_the_new_is_infeasible() {
    let fits = |spec: u32, actual: u32, reason: &str| {
        let conditions = json!([{"type": "Ready", "status": "True"}, {"type": "PodResizePending", "reason": reason}]);
        let status = json!({"phase": "Running", "conditions": conditions, "containerStatuses": [asking(actual)]});
        let big = with(
            app_with("ReplicaSet", "other/big", &[2, 3], asking(spec), json!({})),
            "Pod",
            json!({"status": status}),
        );
        let input = snapshot(&[&app_with("ReplicaSet", "shop/web", &[1], asking(4), json!({})), &big]);
        let stored = Scenario::from_file(&Scenario::new(input.clone()).to_file()).unwrap().input;
        let [fresh, again] = [input, stored].map(|it| play(&it).report().pending.unwrap().is_empty());
        assert_eq!(fresh, again, "a stored scenario keeps the sizes");
        fresh
    };
    assert_eq!(
        [fits(2, 2, ""), fits(2, 6, ""), fits(6, 2, "Deferred"), fits(6, 2, "Infeasible")],
        [true, false, false, true]
    );
}

#[test]
fn only_a_label_that_every_pod_has_is_taken_for_admissions() {
    let budget = json!({"spec": {"minAvailable": 1, "selector": {"matchLabels": {"mesh": "on"}}}});
    let budget = object("PodDisruptionBudget", "shop/web", budget);
    let mut web = with(app("shop/web", &[1, 1]), "Pod", json!({"metadata": {"labels": {"mesh": "on"}}}));
    let report = drain(&[&web, &budget]);
    assert_eq!((report.kubectl_exit_code, assumes(&report, "addedLabels")), (Some(0), true));
    web[0]["spec"]["replicas"] = json!(3);
    web.push(app("shop/web", &[1, 1, 2]).remove(3));
    assert_eq!(drain(&[&web, &budget]).kubectl_exit_code, None);
}

#[test]
fn a_waiting_template_gets_the_sidecar_of_the_running_pods() {
    let proxy = json!({"name": "proxy", "image": "proxy:1", "resources": {"requests": {"cpu": 4}}});
    let old = json!({"metadata": {"labels": {"controller-revision-hash": "db-old"}}, "spec": {"containers": [asking(1), proxy]}});
    let db = with(app_with("StatefulSet", "shop/db", &[1], asking(5), json!({})), "Pod", old);
    let status = json!({"replicas": 1, "currentRevision": "db-old", "updateRevision": "db-new"});
    let db = with(db, "StatefulSet", json!({"spec": {"updateStrategy": {"type": "OnDelete"}}, "status": status}));
    assert_eq!(drain(&[&db]).pending.unwrap().len(), 1, "5 and 4 CPUs fit on no node of 8");
}

fn disk(name: &str) -> Vec<Value> {
    let volume = json!({"accessModes": ["ReadWriteOnce"], "csi": {"driver": "disk"}, "claimRef": {"namespace": "shop", "name": name}});
    object("PersistentVolume", name, json!({"spec": volume}))
}

fn using(claim: &str) -> Value {
    json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]})
}

#[test]
fn two_workloads_that_land_apart_cannot_share_a_single_node_volume() {
    let user = |key, node| app_with("ReplicaSet", key, &[node], asking(5), using("files"));
    let report = drain(&[&user("shop/web", 1), &user("shop/worker", 1), &disk("files")]);
    let chain = finding(&report, "replacement-not-ready").unwrap().chain.join(" ");
    assert!(chain.contains("waits for the ReadWriteOnce volume files, which web-"), "{chain}");
    assert!(assumes(&report, "attachLimits"));
    let report = drain(&[&user("shop/web", 1), &user("shop/worker", 2), &disk("files")]);
    assert_eq!(finding(&report, "replacement-not-ready"), None, "pods on two nodes show that it can be shared");
}

#[test]
fn an_operators_pod_waits_for_no_claim_but_its_own() {
    let member = |index: usize, node: u32| {
        let mut pod = app_with("Cluster", "shop/db", &[node], json!({}), using(&format!("db-{index}"))).remove(1);
        pod["metadata"]["name"] = json!(format!("db-{index}"));
        [vec![pod], disk(&format!("db-{index}"))].concat()
    };
    let report = drain(&[&member(1, 1), &member(2, 2), &member(3, 3)]);
    assert_eq!(finding(&report, "replacement-not-ready"), None);
    assert_eq!((report.workloads[0].lowest, report.workloads[0].after), (2, 3));
}

#[test]
fn an_ephemeral_volume_is_unchecked_until_its_class_is_known() {
    let claim = json!({"volumeClaimTemplate": {"spec": {"storageClassName": "fast"}}});
    let web =
        app_with("ReplicaSet", "shop/web", &[1], json!({}), json!({"volumes": [{"name": "tmp", "ephemeral": claim}]}));
    let class = |name, mode| object("StorageClass", name, json!({"provisioner": "disk", "volumeBindingMode": mode}));
    for (classes, is_pending, is_doubted) in [
        (Vec::new(), false, true),
        (class("fast", "WaitForFirstConsumer"), false, false),
        (class("fast", "Immediate"), false, true),
        (class("slow", "WaitForFirstConsumer"), true, false),
    ] {
        let report = drain(&[&web, &classes]);
        let found = (report.pending.as_ref().unwrap().len() == 1, ids(&report).contains(&"volumes"));
        assert_eq!(found, (is_pending, is_doubted), "{classes:?}");
    }
}

#[test]
fn another_architecture_is_a_risk_unless_the_image_runs_there_or_the_pod_asks_for_it() {
    let node = |name, architecture| {
        let labels = json!({"kubernetes.io/arch": architecture});
        object("Node", name, json!({"metadata": {"labels": labels}, "status": {"allocatable": {"cpu": 8}}}))
    };
    let nodes = [node("n1", "amd64"), node("n2", "arm64"), node("n3", "arm64")].concat();
    let either = json!({"key": "kubernetes.io/arch", "operator": "In", "values": ["amd64", "arm64"]});
    let terms = json!({"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [either]}]}});
    let willing = app_with("ReplicaSet", "shop/web", &[1], json!({}), json!({"affinity": {"nodeAffinity": terms}}));
    let reports = [app("shop/web", &[1]), app("shop/web", &[1, 2]), willing].map(|web| drain(&[&nodes, &web]));
    assert_eq!(reports.each_ref().map(|it| ids(it).contains(&"other-architecture")), [true, false, false]);
    assert!(assumes(&reports[0], "imagePulls"));
}

#[test]
fn an_index_goes_on_from_the_failures_that_the_input_shows() {
    let fails = |earlier: &str, failed_indexes: &str| {
        let spec = json!({"parallelism": 2, "completions": 9, "backoffLimitPerIndex": 1, "maxFailedIndexes": 2});
        let job = app_with("Job", "shop/batch", &[1, 2], json!({}), json!({"restartPolicy": "Never"}));
        let job = with(
            job,
            "Job",
            json!({"spec": spec, "status": {"active": 2, "failed": 7, "failedIndexes": failed_indexes}}),
        );
        let owners = json!([{"apiVersion": "batch/v1", "kind": "Job", "name": "batch", "controller": true}]);
        let annotations = json!({"batch.kubernetes.io/job-index-failure-count": earlier});
        let job = with(job, "Pod", json!({"metadata": {"annotations": annotations, "ownerReferences": owners}}));
        finding(&drain(&[&job]), "job-fails").map(|it| it.title.clone())
    };
    assert_eq!(fails("0", "3-4"), None);
    assert_eq!(fails("1", "3").unwrap(), "shop/batch loses an index for good, and fails once its others have ended");
    assert_eq!(fails("1", "3-4").unwrap(), "shop/batch fails, and is not retried");
}
