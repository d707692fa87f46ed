//! `drainplan drain`: its flags and exit statuses.

use crate::support::run;

const NO_ROOM: &str = "drain node-1 --ignore-daemonsets -f no-room/cluster.yaml";

#[test]
fn the_exit_status_says_whether_the_drain_completes() {
    assert_eq!(run(NO_ROOM).status, 0);
    assert_eq!(run("drain node-1 -f no-flags/cluster.yaml").status, 1);
    let endless = run("drain node-1 --ignore-daemonsets -f pdb-single-replica/cluster.yaml -o json");
    assert_eq!((endless.status, endless.json()["kubectlExitCode"].is_null()), (1, true));
}

#[test]
fn fail_on_alone_decides() {
    for (flags, status) in [
        ("--complete --fail-on warning", 1),
        ("--complete --fail-on unchecked", 0),
        ("--complete --fail-on unchecked,info", 1),
        ("--fail-on unchecked", 1),
    ] {
        assert_eq!(run(&format!("{NO_ROOM} {flags}")).status, status, "{flags}");
    }
}

#[test]
fn kubectls_flags_are_read_as_kubectl_reads_them() {
    let flags = "--force --force=false --grace-period -1 --dry-run node-1 --context prod -n shop --delete-local-data";
    let run = run(&format!("drain {flags} -f no-room/cluster.yaml -o json"));
    assert_eq!(run.json()["command"], "kubectl drain node-1 --delete-emptydir-data --dry-run=client --context=prod");
    assert!(run.json().get("pending").is_none());
    assert!(run.stderr.contains("note: kubectl 1.31 removed --delete-local-data"), "{}", run.stderr);
}

#[test]
fn a_selector_picks_the_nodes() {
    let report = run("drain -lkubernetes.io/hostname!=node-1 -f no-room/cluster.yaml -o json").json();
    assert_eq!(report["nodes"][0]["name"], "node-2");
}

#[test]
fn assumed_times_change_the_answer() {
    let seconds = |flags: &str| {
        let words = "drain node-1 --ignore-daemonsets -f pdb-one-at-a-time/cluster.yaml -o json";
        run(&format!("{words} {flags}")).json()["seconds"].as_f64().unwrap()
    };
    assert!(seconds("--startup 1m") > seconds("--startup 1s") + 50.0);
    assert_eq!(seconds("--startup 1s --startup shop/web=1m"), seconds("--startup 1m"));
    assert!(seconds("--startup 1s --shutdown 20s") > seconds("--startup 1s --shutdown 1s") + 15.0);
}

#[test]
fn bad_usage_names_its_cause() {
    for (words, cause) in [
        ("", "USAGE: drain NODE [flags]"),
        ("node1", "did you mean node-1"),
        ("node-1 -l a=b", "cannot specify both"),
        ("node-1 --ignore-daemonset", "--ignore-daemonsets"),
        ("node-1 --timeout 30", r#"missing unit in duration "30""#),
        ("node-1 --startup -5s", "is negative"),
        ("node-1 --startup shop/wbe=5s", "did you mean shop/web"),
        ("node-1 --now yesterday", "is not a time"),
        ("node-1 -o yaml", "possible values: text, json, markdown, kubectl"),
    ] {
        run(&format!("drain {words} -f no-room/cluster.yaml")).is_refused(cause);
    }
}

#[test]
fn the_command_that_settles_a_doubt_aims_where_the_drain_does() {
    let report = run("drain a --context staging -f ../../cli/tests/findings/inputs/one-node.yaml -o json").json();
    let commands: Vec<&str> =
        report["unchecked"].as_array().unwrap().iter().filter_map(|it| it["command"].as_str()).collect();
    assert!(
        !commands.is_empty() && commands.iter().all(|it| it.starts_with("kubectl --context=staging get ")),
        "{commands:?}"
    );
}
