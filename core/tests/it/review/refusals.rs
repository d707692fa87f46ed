//! What the API server would refuse.

use super::*;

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
fn an_empty_change_is_refused() {
    let cluster = Cluster::new(&read(&[web(None)]), &Assumptions::default());
    let refusal = Review::new(&cluster, &Snapshot::from_text(""), &ReviewOptions::default()).err().unwrap();
    assert!(refusal.to_string().contains("no Kubernetes object"));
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
fn refusals_are_in_the_words_of_the_real_api_server() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../../lab/refusals.json")).unwrap();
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
