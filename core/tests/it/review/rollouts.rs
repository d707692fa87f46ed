//! The rollouts that a change starts.

use super::*;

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
fn injected_sidecars_stay() {
    let containers = json!([{"name": "web", "image": "web:2", "resources": {"requests": {"cpu": 1}}}]);
    let new = [with(web(Some(3)), "spec.template.spec.containers", containers)];
    let rollout = |sidecar| review(&[&[web(Some(3))][..], &running(sidecar)].concat(), &new).objects.remove(0);
    assert_eq!(rollout(2).details, ["image web:1 → web:2 in the container web"]);
    // With its sidecar a pod takes 3 of a node's 4 CPUs, so a surge fits nowhere.
    assert_eq!([0, 2].map(|sidecar| rollout(sidecar).rollout.unwrap().label), ["complete", "stalled"]);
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
fn a_new_image_gets_no_credit_for_where_its_pods_land() {
    let mut crowded = running(0);
    crowded.iter_mut().filter(|it| it["kind"] == "Pod").for_each(|pod| pod["spec"]["nodeName"] = json!("a"));
    let (old, bumped) = ([&[web(Some(3))][..], &crowded].concat(), with_container("image", json!("web:2")));
    let unrelated = with(
        with(budget("minAvailable", 1), "metadata.name", json!("db")),
        "spec.selector.matchLabels.app",
        json!("db"),
    );
    for beside in [Value::Null, unrelated] {
        let report = review(&old, &[bumped.clone(), beside]);
        assert_eq!((&report.resolved, report.nodes[0].trend), (&vec![], Trend::Moved));
    }
    let guarded = review(&old, &[bumped, budget("maxUnavailable", 1)]);
    assert_eq!((ids(&guarded.resolved), guarded.nodes[0].trend), (vec!["brief-outage"], Trend::Better));
}
