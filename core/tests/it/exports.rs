//! Clusters that look partial, or that an export has stripped, are taken for what they are.

use drainplan_core::cluster::{Assumptions, Cluster, Scope};
use drainplan_core::drain::Drain;
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

fn shop() -> Vec<Value> {
    let list: Value = serde_yaml::from_str(include_str!("../../../public/examples/shop.yaml")).unwrap();
    list["items"].as_array().unwrap().clone()
}

fn cluster(items: &[Value]) -> Cluster {
    Cluster::new(&Snapshot::from_text(&json!(items).to_string()), &Assumptions::default())
}

/// The pods that a drain lists, with its verdict on each.
fn drained(items: &[Value], node: &str) -> Vec<(String, &'static str)> {
    let command = format!("kubectl drain {node} --ignore-daemonsets --delete-emptydir-data --dry-run").parse().unwrap();
    let report = Drain::run(&cluster(items), &command).unwrap().report();
    report.pods.into_iter().map(|pod| (pod.name, pod.verdict.label())).collect()
}

#[test]
fn pods_that_lost_their_owners_are_not_made_a_second_time() {
    for (without_status, without_replica_sets) in [(true, false), (true, true), (false, false)] {
        let mut items = shop();
        items.retain(|item| !without_replica_sets || item["kind"] != "ReplicaSet");
        for item in &mut items {
            item["metadata"].as_object_mut().unwrap().remove("ownerReferences");
            item.as_object_mut().unwrap().retain(|key, _| key != "status" || !without_status);
        }
        let stripped = cluster(&items);
        let pods = |cluster: &Cluster| cluster.nodes().iter().map(|node| node.pods).collect::<Vec<_>>();
        assert_eq!(pods(&stripped), pods(&cluster(&shop())));
        assert_eq!(drained(&items, "worker-a1"), drained(&shop(), "worker-a1"));
        assert!(stripped.summary().assumed.iter().any(|it| it.message.contains("name no owner")));
    }
}

#[test]
fn a_pod_made_by_hand_is_not_given_to_a_manifest() {
    let labels = json!({"app": "web"});
    let items = [
        json!({"kind": "Pod", "metadata": {"name": "debug", "labels": labels}, "spec": {"nodeName": "a"}}),
        json!({"kind": "Deployment", "metadata": {"name": "web"},
               "spec": {"replicas": 0, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}}}),
    ];
    assert_eq!(drained(&items, "a"), [("debug".to_owned(), "blocks")]);
}

#[test]
fn one_node_is_the_whole_cluster_if_a_daemon_set_for_every_node_says_so() {
    let scope = |selector: Value, count: u32| {
        let owner = json!([{"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "agent", "controller": true}]);
        let items = [
            json!({"kind": "Node", "metadata": {"name": "a"}}),
            json!({"kind": "Pod", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"nodeName": "a"}}),
            json!({"kind": "Pod", "metadata": {"name": "agent-1", "ownerReferences": owner}, "spec": {"nodeName": "a"}}),
            json!({"kind": "DaemonSet", "metadata": {"name": "agent"}, "status": {"desiredNumberScheduled": count},
                   "spec": {"template": {"spec": {"nodeSelector": selector}}}}),
        ];
        cluster(&items).summary().scope
    };
    let filtered = Scope::OneNode { node: "a".to_owned(), namespace: None };
    assert_eq!(scope(json!({"kubernetes.io/os": "linux"}), 1), Scope::Whole);
    assert_eq!(scope(json!({}), 3), filtered);
    assert_eq!(scope(json!({"gpu": "true"}), 1), filtered);
}
