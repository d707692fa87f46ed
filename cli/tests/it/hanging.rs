//! A drain that is hanging now.

use serde_json::{Value, json};

use crate::support::{command, finish};

const SECRET: &str = "token=hunter2";

/// `web-1` is on a node that was cordoned 9 min ago, and its PDB waits for `web-2`, whose container is in this state.
fn cluster(phase: &str, container: Value) -> String {
    let taint =
        json!({"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule", "timeAdded": "2027-01-02T22:00:00Z"});
    let node = |name: &str, spec: Value| {
        let ready = json!({"type": "Ready", "status": "True", "lastHeartbeatTime": "2027-01-02T22:09:00Z"});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "spec": spec, "status": {"conditions": [ready]}})
    };
    let pod = |name: &str, node: &str, status: Value| {
        let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web", "controller": true});
        let metadata = json!({"namespace": "shop", "name": name, "labels": {"app": "web"}, "ownerReferences": [owner]});
        let containers =
            json!([{"name": "proxy", "image": "proxy:1"}, {"name": "main", "image": "registry.example/web:2"}]);
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"nodeName": node, "containers": containers}, "status": status})
    };
    let budget = json!({"maxUnavailable": 1, "selector": {"matchLabels": {"app": "web"}}});
    let template =
        json!({"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "main", "image": "web"}]}});
    let set = json!({"replicas": 2, "selector": {"matchLabels": {"app": "web"}}, "template": template});
    let items = [
        json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"namespace": "shop", "name": "web"}, "spec": set}),
        node("a", json!({})),
        node("b", json!({"unschedulable": true, "taints": [taint]})),
        pod("web-1", "b", json!({"phase": "Running"})),
        pod("web-2", "a", json!({"phase": phase, "containerStatuses": [container]})),
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"namespace": "shop", "name": "web"}, "spec": budget}),
    ];
    json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}

#[test]
fn the_chain_ends_in_what_to_look_up_and_no_message_is_saved() {
    let waiting = |reason: &str| json!({"waiting": {"reason": reason, "message": SECRET}});
    let killed = json!({"terminated": {"reason": "OOMKilled", "exitCode": 137, "message": SECRET}});
    for (phase, container, root) in [
        (
            "Pending",
            json!({"name": "main", "state": waiting("ImagePullBackOff")}),
            "the container main cannot pull the image registry.example/web:2 (ImagePullBackOff); \
             see `kubectl --context=prod -n shop describe pod web-2`",
        ),
        (
            "Running",
            json!({"name": "main", "restartCount": 7, "state": waiting("CrashLoopBackOff"), "lastState": killed}),
            "the container main is in CrashLoopBackOff, and has stopped 7 times, last with exit code 137 (OOMKilled); \
             see `kubectl --context=prod -n shop logs web-2 -c main --previous`",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let saved = folder.path().join("saved.json");
        let words = format!("drain b --context prod --complete -f - -o json --save {}", saved.display());
        let report = finish(&mut command(&words), cluster(phase, container).as_bytes()).json();
        assert_eq!(report["findings"][0]["chain"].as_array().unwrap().last().unwrap(), root);
        assert_eq!(
            report["cordoned"],
            json!(["b has been cordoned for at least 9 min, and still has 1 pod to evict."])
        );

        assert!(!std::fs::read_to_string(&saved).unwrap().contains(SECRET));
        let again = finish(&mut command(&format!("drain -f {} -o json", saved.display())), b"").json();
        assert_eq!((&again["findings"], &again["cordoned"]), (&report["findings"], &report["cordoned"]));
    }
}
