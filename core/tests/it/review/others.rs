//! Objects that the engine does not apply, and what cannot be judged.

use super::*;

#[test]
fn a_budget_that_matches_nothing_is_unchecked() {
    let astray = with(budget("maxUnavailable", 0), "spec.selector.matchLabels.app", json!("wbe"));
    for report in both_ways(&[web(Some(3))], &[web(Some(3)), astray]) {
        assert_eq!((report.state, &*report.unchecked[0].id), (State::Unchecked, "unmatched-budget"));
    }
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
fn quotas_are_played_and_webhooks_and_namespaces_are_unchecked_only_if_they_change() {
    let quota = |pods: &str| with(named("v1", "ResourceQuota", "all"), "spec.hard.pods", json!(pods));
    let namespace = |level: &str| with(named("v1", "Namespace", "shop"), "metadata.labels.level", json!(level));
    let webhook = |resource: &str, certificate: &str| {
        let hooks =
            json!([{"name": "a", "clientConfig": {"caBundle": certificate}, "rules": [{"resources": [resource]}]}]);
        with(named("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "all"), "webhooks", hooks)
    };
    let mut on_create = webhook("pods", "a");
    on_create["webhooks"][0]["rules"][0]["operations"] = json!(["CREATE"]);
    let state = |old: &Value, new: &Value| review(&[web(Some(3)), old.clone()], &[web(Some(3)), new.clone()]).state;
    for (old, new) in [
        (namespace("baseline"), namespace("restricted")),
        (namespace("baseline"), named("v1", "Namespace", "shop")),
        (named("v1", "PersistentVolumeClaim", "data"), Value::Null),
        (webhook("pods", "a"), on_create),
        (webhook("ingresses", "a"), webhook("pods/eviction", "a")),
    ] {
        assert_eq!((state(&old, &new), state(&new, &new)), (State::Unchecked, State::Pass), "{new}");
    }
    let states = ["2", "3", "4"].map(|pods| state(&quota("9"), &quota(pods)));
    assert_eq!(states, [State::Fail, State::Warning, State::Pass]);
    assert_eq!(state(&quota("3"), &quota("3")), State::Pass);
    assert_eq!(state(&webhook("pods", "a"), &webhook("pods", "b")), State::Pass);
    assert_eq!(state(&Value::Null, &webhook("ingresses", "a")), State::Pass);
}

#[test]
fn a_service_account_may_go_only_if_no_pod_names_it() {
    let account = named("v1", "ServiceAccount", "web");
    let user = with(web(Some(3)), "spec.template.spec.serviceAccountName", json!("web"));
    assert_eq!(review(&[web(Some(3)), account.clone()], &[web(Some(3))]).state, State::Pass);
    assert_eq!(review(&[user.clone(), account], &[user]).state, State::Fail);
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
    let unused = review(&[web(Some(3)), named("v1", "ConfigMap", "a")], &[web(Some(3))]);
    assert_eq!((unused.state, unused.objects[0].action), (State::Pass, Action::Removed));
}

#[test]
fn an_optional_config_map_may_go() {
    let user = with_container("envFrom", json!([{"configMapRef": {"name": "a", "optional": true}}]));
    assert_eq!(review(&[user.clone(), named("v1", "ConfigMap", "a")], &[user]).state, State::Pass);
}
