//! Replicas and autoscalers.

use super::*;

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
fn leaving_replicas_out_is_a_warning_even_if_nothing_else_changes() {
    let report = review(&[web(Some(3))], &[web(None)]);
    assert_eq!((report.state, ids(&report.findings)), (State::Warning, vec!["replicas-dropped"]));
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
fn replicas_added_beside_an_autoscaler_and_a_second_autoscaler_are_findings() {
    let report = review(&[web(None), autoscaler(3)], &[web(Some(3)), autoscaler(3)]);
    assert_eq!(ids(&report.findings), ["overrides-autoscaler"]);
    let renamed = [web(None), with(autoscaler(3), "metadata.name", json!("other"))];
    let live = [&[with(web(Some(3)), "status", json!({"replicas": 3})), autoscaler(3)][..], &running(0)].concat();
    assert_eq!(ids(&review(&live, &renamed).findings), ["two-autoscalers"]);
    assert_eq!(review(&[web(None), autoscaler(3)], &renamed).findings, []);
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
