use drainplan_core::plan::PlanOutcome;
use drainplan_core::report::Severity;
use proptest::prelude::*;

use super::*;

fn layer(settings: &str) -> String {
    settings.split(';').fold("pack:\n  drain:\n".into(), |yaml, line| format!("{yaml}    {}\n", line.trim()))
}

fn read(yaml: &str) -> Result<(PlanOptions, Vec<String>), String> {
    options("").with_palette(yaml).map_err(|error| error.to_string())
}

fn upgrade(cluster: &Cluster, settings: &str) -> PlanReport {
    Plan::run(cluster, &read(&layer(settings)).unwrap().0).unwrap().report()
}

fn one_node() -> Cluster {
    cluster(&[nodes("a"), app("web", &[1])])
}

fn three_nodes(more: Vec<Value>) -> Cluster {
    cluster(&[nodes("aaa"), app("web", &[1, 2, 3]), more])
}

#[test]
fn drain_pods_on_one_node_and_on_several() {
    for (value, one, several) in [
        ("true", "drained", "drained"),
        ("false", "not-drained", "not-drained"),
        ("auto", "not-drained", "drained"),
        ("", "not-drained", "drained"),
    ] {
        let setting = format!("drainPods: {value}");
        assert_eq!(outcomes(&upgrade(&one_node(), &setting)), one, "{setting}");
        assert_eq!(outcomes(&upgrade(&three_nodes(vec![]), &setting)), [several; 3].join(" "), "{setting}");
    }
}

#[test]
fn auto_goes_by_the_cluster_and_not_by_the_chosen_nodes() {
    let report = plan(&three_nodes(vec![]), "palette", |options| options.nodes = vec!["n1".into()]);
    assert_eq!(outcomes(&report), "drained");
}

#[test]
fn one_nodes_pods_do_not_show_how_many_nodes_there_are() {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": app("web", &[1])});
    let cluster = Cluster::new(&Snapshot::from_text(&list.to_string()), &Assumptions::default());
    let doubts: Vec<String> =
        upgrade(&cluster, "drainPods: auto").unchecked.into_iter().map(|doubt| doubt.id).collect();
    assert!(doubts.contains(&"node-count".into()) && doubts.contains(&"host-memory".into()), "{doubts:?}");
}

#[test]
fn pod_selector_includes_and_excludes() {
    let cluster = three_nodes(app("db", &[1]));
    for (selector, web, db) in [
        ("app=web", "evicted replaced", "skipped not-selected"),
        ("app!=web", "skipped not-selected", "evicted replaced"),
    ] {
        let report = upgrade(&cluster, &format!("podSelector: {selector}"));
        assert_eq!([fate(&report, "web-1"), fate(&report, "db-1")], [web, db]);
    }
}

#[test]
fn protected_pods_stay_whatever_the_selector() {
    for (key, value) in [
        ("upgrade.cattle.io/plan", "control-plan"),
        ("upgrade.cattle.io/plan", "worker-plan"),
        ("app", "spectro"),
        ("app", "spectro-proxy"),
        ("app", "palette-webhook"),
        ("cluster.spectrocloud.com/task", "control-plan"),
        ("cluster.spectrocloud.com/task", "worker-plan"),
    ] {
        let cluster = three_nodes(with(app("own", &[1]), "/metadata/labels", key, value.into()));
        for selector in [String::new(), format!("{key}={value}")] {
            let report = upgrade(&cluster, &format!("podSelector: {selector}"));
            assert_eq!(fate(&report, "own-1"), "skipped protected", "{key}={value}");
            assert!(report.log.unwrap().iter().all(|line| !line.contains("own-")));
        }
        assert_eq!(fate(&plan(&cluster, "kured", |_| {}), "own-1"), "evicted replaced");
    }
}

#[test]
fn disable_eviction_lets_no_budget_hang_the_upgrade() {
    assert_eq!(upgrade(&locked(), "disableEviction: false").outcome, PlanOutcome::Stopped);
    assert_eq!(upgrade(&locked(), "disableEviction: true").outcome, PlanOutcome::Complete);
}

#[test]
fn the_defaults_are_the_packs() {
    let words = "--ignore-daemonsets --delete-emptydir-data --force --grace-period=60 --timeout=1m0s --skip-wait-for-delete-timeout=60";
    let (options, notes) = read("pack:\n  content: {}\n").unwrap();
    assert_eq!((options.flags.words().join(" ").as_str(), options.procedure.cordon, notes.len()), (words, true, 1));
}

#[test]
fn the_times_are_kubectls_flags() {
    let stuck_for = |setting| upgrade(&locked(), setting).nodes[1].seconds.map(|seconds| (seconds / 10.0).floor());
    assert_eq!([stuck_for(""), stuck_for("timeout: 120"), stuck_for("timeout: 0")], [Some(6.0), Some(12.0), None]);

    let drain_time = |setting| upgrade(&three_nodes(vec![]), setting).nodes[0].seconds.unwrap();
    assert!(drain_time("gracePeriod: 1") < 3.0 && drain_time("gracePeriod: -1") >= 5.0);

    let held = three_nodes(with(app("held", &[1]), "/metadata", "finalizers", json!(["example.com/hold"])));
    let first =
        |setting| fate(&upgrade(&held, &format!("timeout: 600; skipWaitForDeleteTimeout: {setting}")), "held-1");
    assert_eq!([first(60), first(0)], ["skipped no-longer-awaited", "stuck finalizer"]);
}

#[test]
fn each_switch_is_on_until_it_is_turned_off() {
    let cache = with(app("cache", &[1]), "/spec", "volumes", json!([{"name": "data", "emptyDir": {}}]));
    let cluster = three_nodes([cache, vec![pod("debug", 1, 1, None)]].concat());
    assert_eq!(outcomes(&upgrade(&cluster, "")), "drained drained drained");
    for (key, pod, reason) in [
        ("ignoreDaemonSets", "agent-1", "daemonset-pod"),
        ("deleteLocalData", "cache-1", "local-storage"),
        ("force", "debug-1", "no-controller"),
    ] {
        let report = upgrade(&cluster, &format!("{key}: false"));
        assert_eq!(
            (outcomes(&report).as_str(), fate(&report, pod)),
            ("refused* not-reached not-reached", format!("blocks {reason}"))
        );
    }
    let cordons = |setting| {
        let plan = Plan::run(&one_node(), &read(&layer(setting)).unwrap().0).unwrap();
        plan.lines().iter().any(|line| line.text == "node/n1 cordoned")
    };
    assert_eq!((cordons(""), cordons("cordon: false")), (true, false));
}

#[test]
fn draining_a_single_node_is_warned_of_and_so_are_its_system_pods() {
    let dns = with(app("dns", &[1]), "/metadata", "namespace", "kube-system".into());
    let edge = cluster(&[nodes("a"), app("web", &[1]), dns.clone()]);
    let report = upgrade(&edge, "drainPods: true");
    assert!(finding(&report, "single-node-drain").is_some());
    let system = finding(&report, "system-pods-evicted").unwrap();
    assert_eq!(
        (system.severity, system.details[1].as_str()),
        (Severity::Warning, "kube-system/dns-1: `app!=dns` would leave it in place.")
    );

    assert!(finding(&upgrade(&edge, "drainPods: true; podSelector: app!=dns"), "system-pods-evicted").is_none());
    assert!(finding(&upgrade(&edge, "drainPods: auto"), "single-node-drain").is_none());
    let several = upgrade(&three_nodes(dns), "drainPods: true");
    assert!(finding(&several, "single-node-drain").is_none() && finding(&several, "system-pods-evicted").is_some());
}

#[test]
fn skipping_the_drain_on_a_host_short_of_memory_is_warned_of() {
    let large = with(app("large", &[1]), "/spec/containers/0/resources/requests", "memory", "14Gi".into());
    let conditions = json!([{"type": "Ready", "status": "True"}, {"type": "MemoryPressure", "status": "True"}]);
    for short in [
        cluster(&[nodes("a"), large]),
        cluster(&[with(nodes("a"), "/status", "conditions", conditions), app("web", &[1])]),
    ] {
        let report = upgrade(&short, "drainPods: false");
        assert_eq!(finding(&report, "low-memory").unwrap().remedy, "Set drainPods and disableEviction to true.");
        assert!(finding(&upgrade(&short, "drainPods: true; disableEviction: true"), "low-memory").is_none());
    }
    assert!(finding(&upgrade(&one_node(), "drainPods: false"), "low-memory").is_none());
}

#[test]
fn the_log_has_a_line_for_each_drained_pod_and_none_without_a_drain() {
    assert_eq!(upgrade(&one_node(), "drainPods: true").log.unwrap(), ["Evicting pod web-1 as part of upgrade plan"]);
    let undrained = upgrade(&one_node(), "drainPods: false");
    assert_eq!((fate(&undrained, "web-1").as_str(), undrained.log), ("skipped not-drained", Some(vec![])));
    assert_eq!(plan(&one_node(), "kured", |_| {}).log, None);
}

#[test]
fn a_layer_as_pasted_reads_like_a_clean_one() {
    let clean = read(&layer("drainPods: true; timeout: 120")).unwrap().0;
    for yaml in [
        "\u{feff}---\r\npack:\r\n  drain:\r\n    drainPods: \"true\" # always\r\n    timeout: 2m\r\n",
        "```yaml\npack:\n  drain: {drainPods: Yes, timeout: '120'}\n```\n",
        "pack:\n  content:\n    images:\n      - image: {{ .spectro.a }}/{{ .spectro.b }}\n  drain:\n    drainPods: true\n    #force: false\n    timeout: 120\noptions:\n  system.uri: \"{{\n    .spectro.c }}\"\n",
        "pack:\n  drainPods: true\n  drain:\n    timeout: 120\n",
        "  drain:\n    drainPods: true\n    timeout: 120\n",
        &clean.palette_yaml(),
    ] {
        assert_eq!(read(yaml).unwrap().0, clean, "{yaml}");
    }
}

#[test]
fn the_packs_own_keys_are_no_slips() {
    let keys = ["content", "palette", "namespace", "domain", "podCIDR", "serviceDomain", "k8sHardening", "json"];
    assert!(read(&format!("pack:\n{}", keys.map(|key| format!("  {key}: x\n")).concat())).is_ok());
}

#[test]
fn a_pod_selector_that_matches_no_pod_is_warned_of() {
    let is_warned = |selector: &str| {
        let report = upgrade(&three_nodes(app("shown", &[1])), &format!("podSelector: {selector}"));
        finding(&report, "no-pod-selected").is_some()
    };
    assert_eq!(["app=shwon", "app=shown", "app!=other"].map(is_warned), [true, false, false]);
}

#[test]
fn a_mistake_in_a_layer_is_named() {
    for (yaml, cause) in [
        (layer("drainpods: true"), r#"pack.drain has no key "drainpods"; did you mean drainPods?"#),
        (layer("drainPods: sometimes"), "is not true, false or auto"),
        (layer("drainPods:true"), "a space after its colon"),
        (layer("force: true; force: false"), "duplicate"),
        (layer("podSelector: app in web"), "not a valid label selector"),
        (layer("podSelector: {app: web}"), "one plain value"),
        (layer("timeout: soon"), "whole number of seconds"),
        (layer("timeout: {{ .spectro.var.limit }}"), "it is a macro"),
        ("pack:\ndrain:\n  drainPods: true\n".into(), "drain is beside pack"),
        ("pack:\n  Drain:\n    drainPods: true\n".into(), "did you mean drain?"),
        ("pack:\n  drian:\n    drainPods: true\n".into(), r#"pack has no key "drian"; did you mean drain?"#),
        ("pack:\n  nodeDraining:\n    force: true\n".into(), "did you mean drain?"),
        ("pack:\n  disableEvicton: true\n".into(), "did you mean disableEviction?"),
        ("kind: Pod\n".into(), "not an OS layer"),
        ("# nothing\n".into(), "empty"),
    ] {
        let error = read(&yaml).unwrap_err();
        assert!(error.contains(cause), "{yaml}: {error}");
    }
}

proptest! {
    #[test]
    fn no_layer_panics(yaml in r"(pack:|drain:|timeout:|force: |\n|  |\{\{|\}\}|[-0-9e.&*!]|\PC){0,24}") {
        let _ = read(&yaml);
    }
}
