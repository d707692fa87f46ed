//! `drainplan review`, and `--change` on the other commands.

use crate::support::{command, finish, run};

const SHOP: &str = "-f ../../public/examples/shop.yaml --complete";
const CHANGE: &str = "--change ../../public/changes/shop.yaml";
const CHART: &str = "-f ../../public/changes/chart-old.yaml --change ../../public/changes/chart-new.yaml";
const FLAGS: &str = "--ignore-daemonsets --delete-emptydir-data --force";

fn ids(findings: &serde_json::Value) -> Vec<&str> {
    findings.as_array().unwrap().iter().map(|finding| finding["id"].as_str().unwrap()).collect()
}

#[test]
fn every_node_is_reviewed_when_none_is_named() {
    let review = run(&format!("review {SHOP} {CHANGE}"));
    assert_eq!(review.status, 1);
    assert!(review.stdout.starts_with("✖ After this change, 3 of 6 nodes no longer drain."), "{}", review.stdout);
    assert_eq!(run(&format!("drain {SHOP} {CHANGE}")), review);
    assert_eq!(run(&format!("review worker-b1 {SHOP} {CHANGE} -o json")).json()["nodes"].as_array().unwrap().len(), 1);
}

#[test]
fn old_manifests_stand_in_for_a_cluster() {
    let comment = run(&format!("review {CHART} -o markdown")).stdout;
    assert!(
        comment.contains("on a default cluster of 3 nodes") && comment.contains("adds required anti-affinity"),
        "{comment}"
    );
    assert_eq!(run(&format!("review {CHART} --default-nodes 4")).status, 0);
    assert_eq!(run(&format!("review {CHART} --default-nodes 4 --fail-on unchecked")).status, 1);
}

#[test]
fn a_drain_answers_for_the_changed_cluster() {
    assert_eq!(run(&format!("drain worker-b2 {FLAGS} {SHOP}")).status, 0);
    let changed = run(&format!("drain worker-b2 {FLAGS} {SHOP} {CHANGE} -o json"));
    let json = changed.json();
    assert_eq!((changed.status, json["nodes"][0]["outcome"].as_str()), (1, Some("stuck")));
    assert!(ids(&json["change"]["findings"]).contains(&"budget-allows-none"));
    assert!(ids(&json["findings"]).contains(&"fewer-replicas"));
    assert!(json["change"]["headline"].as_str().unwrap().contains("the drain no longer completes"));
}

#[test]
fn so_do_a_plan_and_a_rollout() {
    let plan = run(&format!("plan worker-b2 {FLAGS} {SHOP} {CHANGE} -o json")).json();
    assert_eq!((plan["outcome"].as_str(), plan["change"]["state"].as_str()), (Some("stopped"), Some("fail")));
    let rollout = run(&format!("rollout deploy/mailer -n shop {SHOP} {CHANGE} -o json")).json();
    assert_eq!(rollout["updated"], 1);
    assert_eq!(run(&format!("rollout deploy/api {CHART} -o json")).json()["outcome"], "stalled");
}

#[test]
fn failing_can_be_limited_to_new_findings() {
    let budget = |most: u32| {
        format!(
            "kind: PodDisruptionBudget\nmetadata: {{name: checkout}}\nspec: {{maxUnavailable: {most}, selector: {{matchLabels: {{app: checkout}}}}}}"
        )
    };
    let status = |what: &str, most| {
        let words = format!("drain worker-a1 {FLAGS} {SHOP} --change - -n shop --fail-on {what}");
        finish(&mut command(&words), budget(most).as_bytes()).status
    };
    assert_eq!([status("error", 1), status("new-error", 1), status("new", 1), status("new-error", 0)], [1, 0, 0, 1]);
}

#[test]
fn a_saved_review_gives_the_same_answer() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("review.drainplan.json");
    _ = std::fs::remove_file(&path);
    let saved = finish(command(&format!("review {CHART} --default-nodes 4 --save")).arg(&path), b"");
    assert_eq!(finish(command("review -f").arg(&path), b"").stdout, saved.stdout);
}

#[test]
fn mistakes_are_named() {
    run(&format!("review {SHOP}")).is_refused("--change");
    run(&format!("drain worker-a2 {SHOP} --fail-on new")).is_refused("--change");
    run(&format!("review {SHOP} --change absent.yaml")).is_refused("absent.yaml");
    run(&format!("review {CHART} -n Shop")).is_refused("not a namespace");
    run(&format!("review {CHART} --default-nodes 0")).is_refused("from 1 to 500");
    run(&format!("review {CHART} -o kubectl")).is_refused("name a node");
}

#[test]
fn a_new_application_needs_its_flag() {
    let new = "--change ../../public/changes/chart-old.yaml";
    run(&format!("review {new}")).is_refused("no input");
    run(&format!("review --new {CHART}")).is_refused("no old side");
    let report = run(&format!("review --new {new} -o json")).json();
    let objects = report["objects"].as_array().unwrap();
    assert!(objects.len() > 1 && objects.iter().all(|object| object["action"] == "created"), "{report}");
}

#[test]
fn sarif_has_each_finding_at_its_line() {
    let (log, report) =
        (run(&format!("review {CHART} -o sarif")).json(), run(&format!("review {CHART} -o json")).json());
    let (result, finding) = (&log["runs"][0]["results"][0], &report["findings"][0]);
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!((&result["ruleId"], &place["region"]["startLine"]), (&finding["id"], &finding["location"]["line"]));
    assert_eq!(place["artifactLocation"]["uri"], "../../public/changes/chart-new.yaml");
}

#[test]
fn a_waived_finding_passes_the_gate_until_its_waiver_expires() {
    let folder = tempfile::tempdir().unwrap();
    let review = |expiry: &str| {
        let file = folder.path().join("waivers.yaml");
        let waiver = format!("- {{finding: surge-blocked, subject: tickets/api, reason: Agreed., expiry: {expiry}}}");
        std::fs::write(&file, waiver).unwrap();
        let sides = "-f ../../public/changes/chart-old.yaml --change ../../public/changes/chart-new.yaml";
        run(&format!("review {sides} --fail-on warning -o json --waivers {}", file.display()))
    };
    let (waived, expired) = (review("2999-01-01"), review("2020-01-01"));
    assert_eq!((waived.status, expired.status), (0, 1));
    assert_eq!(waived.json()["waived"][0]["id"], "surge-blocked");
    assert!(waived.stdout.contains("every new error and warning is waived"));
    assert!(expired.stdout.contains("Its waiver expired after 2020-01-01."));
}
