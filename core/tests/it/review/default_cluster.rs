//! The made-up cluster of a review with no snapshot.

use super::*;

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

#[test]
fn a_host_name_is_one_node_of_the_default_cluster() {
    let selector = json!({"kubernetes.io/hostname": "big-1"});
    let report = review(&[web(Some(3))], &[with(web(Some(3)), "spec.template.spec.nodeSelector", selector)]);
    assert_eq!((report.state, &*report.nodes[0].name), (State::Fail, "big-1"));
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
