//! The change record, and that every form of a plan has the same limits.

use super::*;

fn slow_to_stop() -> Cluster {
    let slow = with(app("video", &[2]), "/spec", "terminationGracePeriodSeconds", 3600.into());
    cluster(&[nodes("aaa"), app("web", &[1, 2, 3]), budget("web", 1), slow])
}

#[test]
fn the_first_page_has_the_whole_decision() {
    let report = plan(&slow_to_stop(), "", |options| {
        (options.start, options.window) = ("2027-01-02 22:00 +01:00".into(), Some(4.0 * 3600.0));
        (options.context, options.procedure.wait) = ("prod".into(), true);
    });
    let markdown = report.markdown(&[], None);
    let (first, appendix) = markdown.split_once("# Appendix").unwrap();
    for part in [
        "3 nodes of prod are to be rebooted",
        "Start: Saturday 2027-01-02 22:00 +01:00.",
        "The window closes Sunday 2027-01-03 02:00 +01:00",
        "shop/video adds the most",
        "with a grace period of 1 h.",
        "shop/video is down for ",
        "`kubectl --context=prod get pdb -A`",
        "## Abort if",
        "`kubectl --context=prod uncordon NODE`",
    ] {
        assert!(first.contains(part), "no {part:?} in:\n{first}");
    }
    assert!(first.lines().count() < 60 && appendix.contains("## Findings"), "{markdown}");
}

#[test]
fn the_worst_case_of_a_plan_that_hangs_names_the_workload() {
    let record = plan(&locked(), "", |_| {}).record;
    assert!(record.worst_case.starts_with("It fails at n2 because of shop/locked: "), "{}", record.worst_case);
    assert_eq!(record.affected[0], "This leaves out 1 node that the plan does not reach.");
    assert_eq!(record.end, "Never: a drain hangs.");
    assert!(record.checks[1].contains("other than shop/locked"), "{:?}", record.checks);
}

#[test]
fn the_record_has_the_limits_and_flags_of_the_scripts() {
    let cluster = cluster(&[nodes("aaa"), app("web", &[1, 2, 3])]);
    let mut options = options("palette");
    (options.flags.timeout, options.flags.pod_selector) = (None, "tier=web".into());
    let plan = Plan::run(&cluster, &options).unwrap();
    let (record, scripts) = (plan.report().record, plan.scripts().unwrap());
    let setting = |label: &str| record.settings.iter().find(|[own, _]| own == label).unwrap()[1].clone();
    let command = record.command.clone().unwrap();
    let selector = command.split_once("--pod-selector=").unwrap().1.split('\'').nth(1).unwrap();
    assert!(selector.starts_with("tier=web,") && selector.contains("app!=spectro,"), "{command}");
    assert!(setting("Flags").contains(selector) && setting("Limit per node").starts_with("10 min"));
    assert!(command.contains("--timeout=10m") && setting("If a drain fails").starts_with("after 3 tries"));
    for script in [scripts.runbook, scripts.pipeline] {
        for part in [&format!("POD_SELECTOR=\"{selector}\""), "DRAIN_TIMEOUT:-600}", "TRIES:-3}", &record.scope] {
            assert!(script.contains(part), "{part}");
        }
    }
}

#[test]
fn a_start_needs_a_time_zone() {
    let cluster = locked();
    let start = |text: &str| {
        let mut options = options("");
        options.start = text.into();
        Plan::run(&cluster, &options).map(|plan| plan.report().record.start).map_err(|error| error.to_string())
    };
    for text in ["2027-01-02T22:00Z", "2027-01-02 22:00 utc", " 2027-01-02T22:00:00+00:00"] {
        assert_eq!(start(text).as_deref(), Ok("Saturday 2027-01-02 22:00 UTC."));
    }
    assert!(start("2027-01-02 22:00").unwrap_err().contains("a time zone"));
}
