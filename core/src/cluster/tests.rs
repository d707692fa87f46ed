//! What is inferred where the input is silent.

use serde_json::{Value, json};

use super::{Assumptions, Cluster};
use crate::model::*;
use crate::snapshot::Snapshot;

fn time(seconds: u32) -> String {
    format!("2026-01-12T08:{:02}:{:02}Z", seconds / 60, seconds % 60)
}

/// A pod that was bound at 0 and Ready at `ready`.
fn pod(name: &str, owner: &str, ready: u32) -> Value {
    let (kind, owner) = owner.split_once('/').unwrap();
    let condition = |name, at| json!({"type": name, "status": "True", "lastTransitionTime": time(at)});
    json!({"kind": "Pod",
           "metadata": {"name": name, "labels": {"app": "web", "pod-template-hash": "abc"}, "creationTimestamp": time(0),
                        "ownerReferences": [{"apiVersion": "apps/v1", "kind": kind, "name": owner, "controller": true}]},
           "spec": {"nodeName": "node-1", "containers": [{"name": "main"}]},
           "status": {"phase": "Running", "conditions": [condition("PodScheduled", 0), condition("Ready", ready)]}})
}

fn workload(kind: &str, name: &str, status: Value) -> Value {
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "main"}]}});
    json!({"kind": kind, "metadata": {"name": name}, "spec": {"replicas": 3, "template": template}, "status": status})
}

fn with(mut object: Value, path: &str, value: Value) -> Value {
    *path.split('.').fold(&mut object, |parent, key| &mut parent[key]) = value;
    object
}

fn snapshot(objects: &[Value]) -> Snapshot {
    let snapshot = Snapshot::from_text(&json!(objects).to_string());
    assert_eq!(snapshot.problems(), []);
    snapshot
}

fn cluster(objects: &[Value]) -> Cluster {
    Cluster::new(&snapshot(objects), &Assumptions::default())
}

fn named<'a>(cluster: &'a Cluster, name: &str) -> &'a Workload {
    cluster.world.workloads.iter().map(|(_, workload)| workload).find(|workload| &*workload.name == name).unwrap()
}

fn of_pods<T>(cluster: &Cluster, field: impl Fn(&Pod) -> T) -> Vec<T> {
    cluster.world.pods.iter().map(|(_, pod)| field(pod)).collect()
}

#[test]
fn pods_alone_give_a_deployment_and_its_replica_set() {
    let cluster = cluster(&[pod("web-abc-1", "ReplicaSet/web-abc", 5), pod("web-abc-2", "ReplicaSet/web-abc", 5)]);
    let (deployment, set) = (named(&cluster, "web"), named(&cluster, "web-abc"));
    assert_eq!(
        (&deployment.kind, deployment.source, deployment.replicas),
        (&WorkloadKind::Deployment, Source::Inferred, 2)
    );
    assert_eq!((set.replicas, set.template.digest), (2, deployment.template.digest));
    assert_eq!(deployment.selector.as_ref().unwrap().to_string(), "app=web");
}

#[test]
fn another_controllers_replica_set_gets_no_deployment() {
    let pod = with(
        pod("web-abc-1", "ReplicaSet/web-abc", 5),
        "metadata.labels",
        json!({"rollouts-pod-template-hash": "abc"}),
    );
    assert_eq!(named(&cluster(&[pod]), "web").kind, WorkloadKind::Custom("Rollout".into()));
}

#[test]
fn pods_that_a_status_counts_are_unseen_and_not_lost() {
    let deployment = workload("Deployment", "web", json!({"replicas": 3, "readyReplicas": 2}));
    let cluster = cluster(&[deployment, pod("web-abc-1", "ReplicaSet/web-abc", 5)]);
    let set = named(&cluster, "web-abc");
    assert_eq!((set.replicas, set.unseen, set.unseen_ready), (3, 2, 1));
}

#[test]
fn a_daemon_set_exists_unless_its_namespace_lists_others() {
    let pod = pod("agent-1", "DaemonSet/agent", 5);
    let other = workload("DaemonSet", "other", json!({}));
    let elsewhere = with(other.clone(), "metadata.namespace", json!("kube-system"));
    assert!(!named(&cluster(&[pod.clone(), elsewhere]), "agent").missing);
    assert!(named(&cluster(&[pod, other]), "agent").missing);
}

#[test]
fn a_stateful_set_is_inferred_from_ordinals_and_claims() {
    let volumes = json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data-db-2"}}]);
    let cluster = cluster(&[with(pod("db-2", "StatefulSet/db", 5), "spec.volumes", volumes)]);
    let set = named(&cluster, "db");
    assert_eq!((set.replicas, set.unseen, set.template.spec.claims.len()), (3, 2, 0));
    assert_eq!(set.stateful.claim_templates, [Name::from("data")]);
}

#[test]
fn an_outdated_pod_has_a_revision_of_its_own() {
    let pod =
        |name, hash| with(pod(name, "StatefulSet/db", 5), "metadata.labels.controller-revision-hash", json!(hash));
    let set =
        workload("StatefulSet", "db", json!({"replicas": 2, "currentRevision": "db-old", "updateRevision": "db-new"}));
    let cluster = cluster(&[set, pod("db-0", "db-old"), pod("db-1", "db-new")]);
    let set = named(&cluster, "db");
    assert_eq!(
        of_pods(&cluster, |pod| pod.revision),
        [set.stateful.current.as_ref().unwrap().digest, set.template.digest]
    );
    assert_eq!(set.history.iter().map(|revision| revision.number).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn start_up_is_the_median_without_restarts_and_outliers() {
    let pod = |name, ready| pod(name, "StatefulSet/db", ready);
    let restarted = with(pod("db-4", 500), "status.containerStatuses", json!([{"restartCount": 1}]));
    let cluster = cluster(&[pod("db-0", 10), pod("db-1", 20), pod("db-2", 90), pod("db-3", 3000), restarted]);
    assert_eq!(named(&cluster, "db").startup, Some(Startup { time: 20 * SECOND, samples: 3 }));
}

#[test]
fn without_samples_start_up_comes_from_the_probe() {
    let containers = json!([{"name": "main", "readinessProbe": {"initialDelaySeconds": 30, "periodSeconds": 5}}]);
    let cluster =
        cluster(&[with(workload("Deployment", "web", Value::Null), "spec.template.spec.containers", containers)]);
    assert_eq!(named(&cluster, "web").startup, Some(Startup { time: 35 * SECOND, samples: 0 }));
}

#[test]
fn the_time_counts_a_deletion_from_its_request() {
    let ending = with(pod("db-0", "StatefulSet/db", 10), "metadata.deletionTimestamp", json!(time(90)));
    let cluster = cluster(&[with(ending, "metadata.deletionGracePeriodSeconds", json!(30))]);
    assert_eq!(cluster.summary().now, Some(time(60)));
    assert_eq!(of_pods(&cluster, |pod| pod.deletion), [Some(Deletion { requested: 0, deadline: 30 * SECOND })]);
}

#[test]
fn the_last_to_be_ready_is_the_one_not_yet_available() {
    let set = workload("StatefulSet", "db", json!({"replicas": 2, "readyReplicas": 2, "availableReplicas": 1}));
    let objects = [
        with(set, "spec.minReadySeconds", json!(60)),
        pod("db-0", "StatefulSet/db", 50),
        pod("db-1", "StatefulSet/db", 9),
    ];
    assert_eq!(of_pods(&cluster(&objects), |pod| pod.available), [false, true]);
}

#[test]
fn only_a_crashing_pod_passes_its_fate_on() {
    let unready =
        |name| with(pod(name, "StatefulSet/db", 5), "status.conditions", json!([{"type": "Ready", "status": "False"}]));
    let crashing = with(
        unready("db-1"),
        "status.containerStatuses",
        json!([{"state": {"waiting": {"reason": "CrashLoopBackOff"}}}]),
    );
    let both = cluster(&[unready("db-0"), crashing.clone()]);
    assert_eq!(of_pods(&both, |pod| (pod.fate, pod.broken)), [(Fate::NeverReady, false), (Fate::NeverReady, true)]);
    assert_eq!(named(&both, "db").template.fate, Fate::NeverReady);
    assert_eq!(named(&cluster(&[pod("db-0", "StatefulSet/db", 5), crashing]), "db").template.fate, Fate::Healthy);
}

#[test]
fn a_daemon_sets_pods_share_one_spec() {
    let pinned = |node: &str| {
        let terms = json!([{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]}]);
        let path = "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms";
        let pod = with(with(pod(node, "DaemonSet/agent", 5), path, terms), "spec.nodeName", json!(node));
        with(pod, "spec.volumes", json!([{"name": format!("kube-api-access-{node}"), "projected": {}}]))
    };
    let specs = of_pods(&cluster(&[pinned("a"), pinned("b")]), |pod| pod.spec.clone());
    assert!(std::sync::Arc::ptr_eq(&specs[0], &specs[1]) && specs[0].node_affinity.is_none());
}

#[test]
fn a_changed_manifest_keeps_injected_sidecars_and_an_unchanged_one_its_digest() {
    let manifest = workload("Deployment", "web", Value::Null);
    let restarted = json!({"kubectl.kubernetes.io/restartedAt": time(0)});
    let live =
        with(workload("Deployment", "web", json!({"replicas": 1})), "spec.template.metadata.annotations", restarted);
    let containers = json!([{"name": "main"}, {"name": "proxy", "resources": {"requests": {"cpu": "100m"}}}]);
    let cluster = cluster(&[live, with(pod("web-abc-1", "ReplicaSet/web-abc", 5), "spec.containers", containers)]);
    let applied =
        |manifest: Value| cluster.manifests(&snapshot(&[manifest]), None).workloads.remove(0).workload.template;
    assert_eq!(applied(manifest.clone()).digest, named(&cluster, "web").template.digest);
    let changed = applied(with(manifest, "spec.template.metadata.annotations", json!({"checksum": "new"})));
    assert_ne!(changed.digest, named(&cluster, "web").template.digest);
    assert_eq!(changed.spec.requests.cpu, 100);
}

#[test]
fn the_order_of_the_input_changes_nothing() {
    let mut list: Value = serde_yaml::from_str(include_str!("../../../public/examples/shop.yaml")).unwrap();
    let items = list["items"].as_array_mut().unwrap();
    let forwards = snapshot(items);
    items.reverse();
    assert!(snapshot(items) == forwards);
}

#[test]
fn a_pod_keeps_its_ports_scratch_mounts_and_last_exit_but_no_free_text() {
    let mounts = json!([{"name": "tmp", "mountPath": "/tmp"}, {"name": "keys", "mountPath": "/hidden"}]);
    let hook = json!({"preStop": {"exec": {"command": ["hidden"]}}});
    let main = json!({"name": "main", "ports": [{"name": "http", "containerPort": 80}], "volumeMounts": mounts, "lifecycle": hook});
    let volumes = json!([{"name": "tmp", "emptyDir": {"sizeLimit": "1Ki"}}, {"name": "keys", "secret": {}}]);
    let exit = json!({"terminated": {"reason": "OOMKilled", "exitCode": 137, "message": "hidden"}});
    let web = with(pod("web-1", "ReplicaSet/web", 5), "spec", json!({"containers": [main], "volumes": volumes}));
    let cluster = cluster(&[with(web, "status.containerStatuses", json!([{"name": "main", "lastState": exit}]))]);
    let spec = &cluster.world.pods[PodId(0)].spec;
    assert_eq!(
        (spec.empty_dirs[0].size_limit, &spec.empty_dirs[0].mount_paths[..]),
        (Some(1024), &["/tmp".into()][..])
    );
    let port = ContainerPort { name: Some("http".into()), number: 80, protocol: "TCP".into() };
    assert_eq!((&spec.containers[0].ports[..], spec.containers[0].has_pre_stop), (&[port][..], true));
    let kept = json!(cluster.snapshot.objects.pods).to_string();
    assert!(kept.contains("OOMKilled") && !kept.contains("hidden"), "{kept}");
}
