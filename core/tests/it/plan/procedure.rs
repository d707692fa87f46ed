use drainplan_core::plan::{OnFailure, Phase, PlanOutcome, Work};
use drainplan_core::report::State;

use super::*;

fn phase(report: &PlanReport, node: usize, wanted: Phase) -> (f64, f64) {
    let &(_, from, until) = report.nodes[node].phases.iter().find(|(phase, ..)| *phase == wanted).unwrap();
    (from, until.unwrap())
}

#[test]
fn a_node_is_back_only_once_its_daemon_pods_are_ready() {
    let report = plan(&cluster(&[nodes("aa"), app("web", &[1, 2])]), "", |options| options.maintenance = Some(100.0));
    let (drained, down) = (phase(&report, 0, Phase::Drain).1, phase(&report, 0, Phase::Maintenance));
    assert_eq!(down, (drained, drained + 100.0));
    assert_eq!(phase(&report, 0, Phase::Cordoned), (0.0, down.1 + STARTUP));
    assert_eq!(phase(&report, 1, Phase::Drain).0, down.1 + STARTUP);
    assert_eq!((report.outcome, report.seconds), (PlanOutcome::Complete, Some(phase(&report, 1, Phase::Cordoned).1)));
}

#[test]
fn nothing_moves_back_by_itself() {
    let report = plan(&cluster(&[nodes("aa"), app("web", &[1, 1, 2, 2])]), "", |_| {});
    assert_eq!(report.moved.iter().map(|moved| moved.nodes.join(" ")).collect::<Vec<_>>(), ["n1 n2 n1"; 2]);
    assert_eq!(
        report.balance.iter().map(|load| load.pods).collect::<Vec<_>>(),
        [[Some(2), Some(4)], [Some(2), Some(0)]]
    );
    assert!(
        ["moved-again", "lopsided", "replicas-bunched", "brief-outage"].iter().all(|id| finding(&report, id).is_some())
    );
}

#[test]
fn it_stops_where_a_drain_fails_and_says_why() {
    let report = plan(&locked(), "", |options| options.flags.timeout = Some(30.0));
    assert_eq!((outcomes(&report).as_str(), report.stopped_at.as_deref()), ("drained stuck* not-reached", Some("n2")));
    assert!(report.headline.contains("at n2, node 2 of 3: shop/locked-1 is held by PDB locked"), "{}", report.headline);
    assert_eq!(
        [fate(&report, "locked-1"), fate(&report, "web-3")],
        ["stuck budget-allows-none", "untouched node-not-reached"]
    );
    assert_eq!((report.outcome, report.state), (PlanOutcome::Stopped, State::Fail));
    assert_eq!(finding(&report, "left-cordoned").unwrap().title, "n2 is left cordoned");
}

#[test]
fn with_no_timeout_it_hangs() {
    let report = plan(&locked(), "", |options| options.procedure.on_failure = OnFailure::Continue);
    assert_eq!((outcomes(&report).as_str(), report.seconds), ("drained stuck* not-reached", None));
}

#[test]
fn a_failures_cause_is_that_of_its_time_though_the_cluster_heals() {
    let cluster = cluster(&[nodes("aaa"), apart("db", &[1, 2, 3]), budget("db", 1)]);
    let report = plan(&cluster, "hostfile", |options| options.flags.timeout = Some(30.0));
    assert_eq!(outcomes(&report), "drained stuck stuck");
    assert_eq!(fate(&report, "db-2"), "stuck budget-deadlock");
    let causes: Vec<_> = report.findings.iter().filter(|finding| finding.id == "budget-deadlock").collect();
    assert!(causes.len() == 1 && causes[0].chain.iter().any(|link| link.contains("Pending")), "{causes:?}");
    assert!(report.pending.is_empty() && finding(&report, "timeout").is_none());
}

#[test]
fn a_later_try_can_finish_what_the_first_began() {
    let cluster = cluster(&[nodes("aa"), app("web", &[1, 1, 2]), budget("web", 1)]);
    let report = plan(&cluster, "", |options| {
        (options.nodes, options.flags.timeout, options.procedure.tries) = (vec!["n1".into()], Some(12.0), 3);
    });
    assert_eq!(
        (outcomes(&report).as_str(), fate(&report, "web-1"), fate(&report, "web-2")),
        ("drained", "evicted replaced".into(), "evicted replaced".into())
    );
    assert!(finding(&report, "drain-retried").is_some() && finding(&report, "timeout").is_none());
}

#[test]
fn waiting_for_recovery_prevents_an_outage() {
    let cluster = cluster(&[nodes("aa"), apart("web", &[1, 2])]);
    let lowest = |wait| plan(&cluster, "", |options| options.procedure.wait = wait).workloads[0].lowest;
    assert_eq!((lowest(false), lowest(true)), (0, 1));
}

#[test]
fn a_workload_that_does_not_recover_stops_a_plan_that_waits() {
    let cluster = cluster(&[nodes("aaa"), apart("web", &[1, 2, 3])]);
    let report = plan(&cluster, "", |options| (options.procedure.work, options.procedure.wait) = (Work::Remove, true));
    assert_eq!((outcomes(&report).as_str(), report.outcome), ("drained not-reached not-reached", PlanOutcome::Stopped));
    assert_eq!(finding(&report, "no-recovery").unwrap().title, "shop/web has not recovered after 10 min");
    assert_eq!((report.balance[0].pods, report.pending.len()), ([Some(1), None], 1));
}

#[test]
fn a_slow_daemon_pod_keeps_its_node_cordoned() {
    let report = plan(&cluster(&[nodes("aa"), app("web", &[1, 2])]), "", |options| options.procedure.wait_limit = 5.0);
    assert_eq!(outcomes(&report), "drained* not-reached");
    assert_eq!(finding(&report, "node-not-back").unwrap().chain, ["agent-1 is still starting, which takes 20 s"]);
}

#[test]
fn batches_keep_to_their_zones() {
    let report = plan(&cluster(&[nodes("abaab"), app("web", &[1])]), "", |options| {
        (options.procedure.at_once, options.procedure.by_zone) = (2, true);
    });
    let order: Vec<_> = report.nodes.iter().map(|node| format!("{}:{}", node.batch, node.name)).collect();
    assert_eq!(order, ["1:n1", "1:n3", "2:n4", "3:n2", "3:n5"]);
    assert_eq!(phase(&report, 0, Phase::Maintenance), phase(&report, 1, Phase::Maintenance));
}

#[test]
fn nodes_are_chosen_by_label_and_zone() {
    let cluster = cluster(&[nodes("abab"), app("web", &[1])]);
    let choose = |selector: &str, zone: &str| {
        let mut options = PlanOptions::default();
        (options.selector, options.zones) = (selector.into(), zone.split_terminator(',').map(String::from).collect());
        match Plan::run(&cluster, &options) {
            Ok(plan) => plan.report().nodes.into_iter().map(|node| node.name).collect::<Vec<_>>().join(" "),
            Err(error) => error.to_string(),
        }
    };
    assert_eq!([choose("", "b"), choose("kubernetes.io/hostname!=n1", "a")], ["n2 n4", "n3"]);
    assert_eq!(choose("", "c"), r#"the zone "c" is not in the input, which has a and b"#);
    assert_eq!(choose("pool=x", ""), r#"no node matches the selector "pool=x""#);
    assert!(choose("", "").starts_with("choose the nodes"));
}

#[test]
fn a_spare_gives_replacements_room() {
    let cluster = cluster(&[nodes("aa"), apart("web", &[1, 2])]);
    let waits =
        |spares| finding(&plan(&cluster, "", |options| options.procedure.spares = spares), "waits-for-room").is_some();
    assert_eq!((waits(0), waits(1)), (true, false));
}

#[test]
fn a_replaced_node_gets_an_on_delete_daemon_sets_new_template() {
    let yaml = include_str!("../../../../public/examples/deadlock.yaml");
    let mut list: Value = serde_yaml::from_str(yaml).unwrap();
    for item in list["items"].as_array_mut().unwrap() {
        if item["kind"] == "DaemonSet" && item["metadata"]["name"] == "kube-proxy" {
            item["spec"]["updateStrategy"] = json!({"type": "OnDelete"});
            item["spec"]["template"]["spec"]["containers"][0]["image"] = "kube-proxy:next".into();
            item["metadata"]["annotations"]["deprecated.daemonset.template.generation"] = "99".into();
            item["status"]["updatedNumberScheduled"] = 0.into();
        }
    }
    let cluster = cluster(&[list["items"].as_array().unwrap().clone()]);
    let warns =
        |work| finding(&plan(&cluster, "aks", |options| options.procedure.work = work), "ondelete-updated").is_some();
    assert_eq!((warns(Work::Replace), warns(Work::Reboot)), (true, true), "a spare is a new node too");
    assert!(
        finding(&plan(&cluster, "", |options| options.flags.disable_eviction = true), "ondelete-updated").is_none()
    );
}

#[test]
fn pods_left_on_a_node_outlast_a_short_reboot_but_not_a_long_one() {
    let cluster = cluster(&[nodes("aa"), app("web", &[1, 2])]);
    let is_lost = |time| {
        let report = plan(&cluster, "", |options| {
            (options.flags.pod_selector, options.maintenance) = ("app!=web".into(), Some(time))
        });
        finding(&report, "lost-with-node").is_some()
    };
    assert_eq!((is_lost(340.0), is_lost(360.0)), (false, true));
}

#[test]
fn the_total_is_held_against_the_window() {
    let cluster = cluster(&[nodes("aaa"), app("web", &[1, 2, 3])]);
    let within = |window| plan(&cluster, "", |options| options.window = Some(window));
    let length = within(3600.0).seconds.unwrap();
    assert!(within(3600.0).headline.contains("within the window of 1 h"));
    assert!(finding(&within(length), "window-at-worst").is_some());
    let late = within(length - 60.0);
    assert_eq!(finding(&late, "window-overrun").unwrap().details, ["2 of 3 nodes are done when the window closes."]);
    assert_eq!(late.outcome, PlanOutcome::Complete);
}

#[test]
fn a_majority_of_the_control_plane_must_stay_up() {
    let members = with(nodes("aaa"), "/metadata/labels", "node-role.kubernetes.io/control-plane", "".into());
    let cluster = cluster(&[members, app("web", &[1])]);
    let breaks =
        |size| finding(&plan(&cluster, "", |options| options.procedure.at_once = size), "control-plane-down").is_some();
    assert_eq!((breaks(1), breaks(2)), (false, true));
}

#[test]
fn impossible_options_are_refused() {
    for (fields, cause) in [
        (json!({"procedure": {"atOnce": 0}}), "at least one node"),
        (json!({"procedure": {"tries": 4_000_000}}), "1 to 100 times"),
        (json!({"procedure": {"spares": 4_000_000}}), "at most 5000"),
        (json!({"maintenance": 1e300}), "between 0 and 365 days"),
        (json!({"window": -1}), "between 0 and 365 days"),
        (json!({"profile": "ekz"}), "Did you mean eks?"),
        (json!({"flags": {"dryRun": "client"}}), "--dry-run has no place"),
        (json!({"flags": {"podSelector": ","}}), "valid label selector"),
    ] {
        let mut options: PlanOptions = serde_json::from_value(fields).unwrap();
        options.all = true;
        let error = Plan::run(&locked(), &options).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_plan_past_the_limit_on_time_is_not_called_complete() {
    let report = plan(&cluster(&[nodes("aaa"), app("web", &[1, 2])]), "", |options| options.maintenance = Some(3e7));
    assert_eq!((report.outcome, report.seconds, report.state), (PlanOutcome::Stopped, None, State::Unchecked));
}

#[test]
fn a_plan_played_in_steps_is_the_same_plan() {
    let (cluster, options) = (cluster(&[nodes("aaa"), app("web", &[1, 2, 3])]), options("kubectl"));
    let mut planning = drainplan_core::plan::Planning::new(&cluster, &options).unwrap();
    let mut taken = vec![planning.progress()];
    while planning.step().unwrap() {
        taken.push(planning.progress());
    }
    assert_eq!(taken, [(0, 3), (1, 3), (2, 3), (3, 3)]);
    assert!(!planning.step().unwrap());
    assert_eq!(planning.finish().unwrap().report(), Plan::run(&cluster, &options).unwrap().report());
}

#[test]
fn a_runbook_opens_with_its_warnings() {
    let plan = Plan::run(&cluster(&[nodes("aa"), app("lone", &[1])]), &options("kubectl")).unwrap();
    assert!(plan.scripts().unwrap().runbook.contains("\n# Warning: shop/lone is down for about "));
}

#[test]
fn recovery_waits_for_an_operators_pods_too() {
    let members = vec![pod("db", 1, 1, Some(("Database", "db"))), pod("db", 2, 2, Some(("Database", "db")))];
    let report = plan(&cluster(&[nodes("aaa"), members]), "", |options| {
        (options.procedure.wait, options.procedure.work) = (true, Work::Remove);
        options.nodes = vec!["n1".into(), "n2".into()];
    });
    assert_eq!(report.workloads[0].lowest, 1);
}
