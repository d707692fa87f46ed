//! `drainplan check`.

use serde_json::Value;

use crate::support::{Run, command, finish, run};

const CHECK: &str = "check -f ../../cli/tests/findings/inputs/check.yaml --complete";

fn about<'a>(report: &'a Value, subject: &str, id: &str) -> &'a Value {
    let mut findings = report["findings"].as_array().unwrap().iter();
    findings.find(|it| it["id"] == id && it["subjects"][0]["name"] == subject).unwrap_or(&Value::Null)
}

fn with_waivers(name: &str, text: &str, flags: &str) -> Run {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("waivers-{name}.yaml"));
    std::fs::write(&path, text).unwrap();
    finish(command(&format!("{CHECK} {flags} --waivers")).arg(path), b"")
}

fn waiver(expiry: &str) -> String {
    format!("waivers:\n- {{finding: budget-allows-none, subject: pay/ledger, reason: By hand, expiry: {expiry}}}\n")
}

#[test]
fn a_blocker_comes_first_with_its_owner_its_nodes_and_what_lies_behind_it() {
    let answer = run(&format!("{CHECK} --owner-label team -o json"));
    let report = answer.json();
    assert_eq!(answer.status, 1);
    assert_eq!(report["headline"], "NOT READY: 1 workload would hang the drain of 1 of 3 nodes. 3 more need a look.");
    let first = &report["findings"][0];
    assert_eq!(first["title"], "pay/ledger: PDB ledger allows 0 disruptions (1 replica, minAvailable 1)");
    assert_eq!((&first["owner"], &first["nodes"]), (&"money".into(), &["a1"].into()));
    assert_eq!(about(&report, "pay/ledger", "emptydir-lost")["severity"], "warning");
    assert_eq!(about(&report, "shop/web", "traffic-risk")["owner"], "shop");
}

#[test]
fn it_finds_what_no_drain_shows() {
    let report = run(&format!("{CHECK} -o json")).json();
    let typo = about(&report, "shop/web", "pdb-selects-nothing");
    assert!(typo["remedy"].as_str().unwrap().ends_with("It asks for `app=wbe`, and the pods have `app=web`."));
    assert!(typo["patch"].as_str().unwrap().ends_with("matchLabels:\n      app: web\n"));
    assert_eq!(about(&report, "shop/mailer", "budget-at-minimum")["severity"], "warning");
}

#[test]
fn outages_rank_by_who_notices_and_scratch_space_is_a_note() {
    let report = run(&format!("{CHECK} -o json")).json();
    assert_eq!(about(&report, "shop/admin", "brief-outage")["severity"], "warning");
    assert_eq!(about(&report, "shop/sweeper", "brief-outage")["severity"], "info");
    assert_eq!(about(&report, "shop/web", "emptydir-lost")["severity"], "info");
}

#[test]
fn a_second_replica_of_what_keeps_data_is_not_recommended_and_argo_is_named() {
    let report = run(&format!("{CHECK} --fixes -o json")).json();
    let more = report["fixes"][0].as_array().unwrap().iter().find(|fix| fix["kind"] == "more-replicas").unwrap();
    assert_eq!(more["recommended"], false);
    assert!(more["warning"].as_str().unwrap().starts_with("Argo CD would undo"));
    assert!(more["patch"].as_str().unwrap().ends_with("spec:\n  replicas: 2\n"));
}

#[test]
fn a_waived_finding_is_counted_and_returns_when_it_expires() {
    let waived = with_waivers("current", &format!("\u{feff}{}", waiver("2999-01-01").replace('\n', "\r\n")), "-o json");
    assert_eq!(waived.status, 0);
    assert!(waived.json()["headline"].as_str().unwrap().ends_with("1 finding is waived."));
    assert_eq!(with_waivers("strict", &waiver("2999-01-01"), "--fail-on warning").status, 1);
    let expired = with_waivers("expired", &waiver("2020-01-01"), "");
    assert!(expired.status == 1 && expired.stdout.contains("Its waiver expired after 2020-01-01."), "{expired:?}");
    let mistyped = with_waivers("unused", &waiver("2999-01-01").replace("ledger", "leger"), "");
    assert!(mistyped.stdout.contains("match no finding\n  - budget-allows-none for pay/leger"), "{mistyped:?}");
}

#[test]
fn mistakes_are_named() {
    with_waivers("date", &waiver("01/02/2027"), "").is_refused("waiver 1: the expiry \"01/02/2027\" is not a date");
    with_waivers("field", &waiver("2999-01-01").replace("reason", "why"), "").is_refused("no field \"why\"");
    with_waivers("other", "kind: Pod", "").is_refused("not a file of waivers");
    run(&format!("{CHECK} --owner-label taem")).is_refused("did you mean team?");
    run(&format!("{CHECK} --owner nobody")).is_refused("there are findings for pay, shop");
    run(&format!("{CHECK} --profile eksx")).is_refused("Did you mean eks?");
}

#[test]
fn a_teams_part_has_only_their_findings() {
    let part = run(&format!("{CHECK} --owner shop -o markdown"));
    assert!(part.status == 0 && part.stdout.contains("shop/web") && !part.stdout.contains("ledger"), "{part:?}");
}

#[test]
fn metrics_name_each_grave_finding() {
    let metrics = run(&format!("{CHECK} -o prometheus")).stdout;
    let blocker =
        r#"drainplan_finding_nodes{id="budget-allows-none",severity="error",owner="pay",subject="pay/ledger"} 1"#;
    for line in ["drainplan_ready 0", "drainplan_blocked_nodes 1", blocker] {
        assert!(metrics.lines().any(|own| own == line), "{line} is not in {metrics}");
    }
}
