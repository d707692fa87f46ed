use drainplan_core::fix::Fix;

use super::*;

/// The set that makes the plan pass, and the report once it is applied.
fn mended(cluster: &Cluster, options: &PlanOptions) -> (Fix, PlanReport) {
    let plan = Plan::run(cluster, options).unwrap();
    assert!(plan.findings().iter().any(|finding| finding.severity == drainplan_core::report::Severity::Error));
    let fix = plan.fixes().together.unwrap();
    let after = Plan::run(&cluster.edited(&fix.edits).unwrap(), &options.with_fix(&fix)).unwrap();
    assert!(after.completes(), "{}", fix.title);
    (fix, after.report())
}

#[test]
fn a_plan_that_a_budget_stops_is_mended_and_its_runbook_reverts_the_fix() {
    let (cluster, options) = (locked(), options(""));
    let (fix, report) = mended(&cluster, &options);
    assert_eq!(outcomes(&report), "drained drained drained");
    let runbook = Plan::run(&cluster.edited(&fix.edits).unwrap(), &options).unwrap().scripts().unwrap().runbook;
    let commands = fix.preparation.iter().flat_map(|step| step.commands.iter().chain(&step.revert));
    assert!(commands.clone().count() >= 2 && commands.clone().all(|line| line.starts_with("kubectl ")));
    assert!(commands.clone().all(|line| runbook.contains(line.as_str())), "{runbook}");
}

#[test]
fn a_pool_with_no_room_gets_a_spare_node() {
    let cluster = cluster(&[nodes("aaa"), apart("web", &[1, 2, 3]), budget("web", 1)]);
    let mut options = options("");
    (options.procedure.at_once, options.flags.timeout) = (2, Some(120.0));
    let (fix, report) = mended(&cluster, &options);
    assert_eq!(report.nodes.len(), 3, "the spare is not itself maintained");
    assert!(fix.title.starts_with("Add 1 spare node"), "{}", fix.title);
}

#[test]
fn a_drainer_that_deletes_by_force_is_not_told_to_bypass_the_budget() {
    let fixes = Plan::run(&locked(), &options("gke")).unwrap().fixes();
    let entry = fixes.findings.iter().find(|entry| entry.id == "forced-deletion").unwrap();
    assert_eq!(entry.fixes.iter().map(|fix| &*fix.kind).collect::<Vec<_>>(), ["looser-budget"]);
}
