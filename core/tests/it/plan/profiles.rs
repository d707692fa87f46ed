use drainplan_core::plan::{PROFILES, Phase, PlanOutcome};

use super::*;

#[test]
fn one_cluster_passes_under_one_drainer_and_fails_under_another() {
    let results = PROFILES.each_ref().map(|profile| {
        let report = plan(&locked(), profile.id, |_| {});
        let limit = report.nodes[1].seconds.map(|seconds| (seconds / 60.0).round());
        (profile.id, outcomes(&report), limit)
    });
    let expected = [
        ("", "drained stuck* not-reached", None),
        ("kubectl", "drained* stuck* not-reached*", None),
        ("hostfile", "drained* stuck* not-reached", None),
        ("kured", "drained stuck* not-reached", None),
        ("eks", "drained stuck* not-reached*", Some(15.0)),
        ("aks", "drained stuck* not-reached", Some(30.0)),
        ("gke", "drained drained drained", Some(60.0)),
        ("palette", "drained stuck* not-reached", Some(1.0)),
    ];
    assert_eq!(results, expected.map(|(id, outcomes, limit)| (id, outcomes.to_owned(), limit)));
}

#[test]
fn kubectl_cordons_every_node_first_and_goes_on_past_a_failure() {
    let mut options = options("kubectl");
    options.flags.timeout = Some(30.0);
    let plan = Plan::run(&locked(), &options).unwrap();
    assert_eq!((outcomes(&plan.report()).as_str(), plan.completes()), ("drained stuck* drained", false));
    let lines: Vec<String> =
        plan.lines().into_iter().map(|line| line.text).filter(|text| text.contains("cordoned")).collect();
    assert_eq!(
        lines,
        ["n1 cordoned", "n2 cordoned", "n3 cordoned", "n1 uncordoned", "n3 uncordoned"]
            .map(|line| format!("node/{line}"))
    );
}

#[test]
fn the_hostfile_pipeline_tries_three_times_and_uncordons_all_at_the_end() {
    let report =
        plan(&cluster(&[nodes("aaa"), app("web", &[1, 3]), vec![pod("debug", 1, 2, None)]]), "hostfile", |_| {});
    assert_eq!((outcomes(&report).as_str(), report.nodes[1].seconds), ("drained refused drained", Some(10.0)));
    assert_eq!(
        (fate(&report, "debug-1").as_str(), report.options.flags.grace_period),
        ("blocks no-controller", Some(2400))
    );
    assert!(report.nodes.iter().all(|node| node.phases[0].0 == Phase::Cordoned && node.phases[0].2 == report.seconds));
    assert!(report.headline.starts_with("1 of 3 nodes fails to drain: n2"), "{}", report.headline);
}

#[test]
fn eks_adds_two_nodes_a_zone_and_waits_a_minute_after_each_drain() {
    let report = plan(&cluster(&[nodes("ababab"), app("web", &[1, 2, 3, 4, 5, 6])]), "eks", |_| {});
    let phases = || report.nodes.iter().flat_map(|node| &node.phases);
    assert_eq!(phases().filter(|&&(phase, from, _)| phase == Phase::NewNode && from == 0.0).count(), 4);
    assert_eq!(
        phases().filter(|&&(phase, from, until)| phase == Phase::Pause && until == Some(from + 60.0)).count(),
        6
    );
    assert!(report.moved.is_empty(), "every old node is cordoned, so no pod lands on one");
    assert_eq!(report.balance.iter().filter(|load| load.pods[1].is_some()).count(), 6);
    assert!(plan(&locked(), "eks", |_| {}).headline.contains("PodEvictionFailure"));
}

#[test]
fn gke_deletes_what_is_left_after_an_hour() {
    let report = plan(&locked(), "gke", |_| {});
    assert_eq!(
        (report.outcome, fate(&report, "locked-1").as_str()),
        (PlanOutcome::Complete, "evicted forced-deletion")
    );
    assert_eq!(finding(&report, "forced-deletion").unwrap().title, "shop/locked-1 is deleted by force after 1 h");
    assert!(finding(&report, "budget-allows-none").is_none());
}

#[test]
fn assumed_values_are_marked_until_they_are_changed() {
    let marks = |options: &PlanOptions| {
        let marked = options.settings().into_iter().filter(|setting| setting.assumed || setting.changed);
        marked.map(|setting| (setting.label, setting.assumed)).collect::<Vec<_>>()
    };
    let mut aks = options("aks");
    assert_eq!(marks(&aks), [("Flags", true), ("Grace period", true)]);
    aks.flags.force = false;
    assert_eq!(marks(&aks), [("Flags", false), ("Grace period", true)]);
    assert_eq!(plan(&locked(), "aks", |_| {}).assumed.iter().filter(|assumed| assumed.id == "profile").count(), 2);
}

#[test]
fn a_comparison_lends_only_flags_that_the_user_chose() {
    let (mut own, kubectl) = (options(""), Profile::named("kubectl").unwrap());
    own.flags.force = true;
    assert_eq!(own.compared_under(kubectl).flags.words(), ["--ignore-daemonsets", "--force"]);
    assert_eq!(options("eks").compared_under(kubectl).flags.words(), ["--ignore-daemonsets"]);
}
