//! `drainplan rollout`.

use crate::support::run;

fn recorded(name: &str, more: &str) -> String {
    format!("rollout -f {name}/cluster.yaml --to {name}/to.yaml --complete --startup 2s --shutdown 1s {more}")
}

#[test]
fn kubectls_last_line_is_the_recorded_one() {
    let cases = [
        ("ds-default", ""),
        ("ds-both-set", ""),
        ("ds-both-zero", ""),
        ("ds-on-delete", ""),
        ("ds-surge-host-port", ""),
        ("ds-broken", "--broken"),
        ("deploy-selector-changed", ""),
        ("deploy-progress-deadline", "--broken"),
        ("deploy-undo-broken", "--broken --undo-at 8s"),
        ("sts-partition", ""),
        ("sts-undo-ordered", "--broken --undo-at 8s"),
    ];
    for (name, flags) in cases {
        let path = format!("{}/../lab/recordings/{name}/kubectl.txt", env!("CARGO_MANIFEST_DIR"));
        let (real, said) =
            (std::fs::read_to_string(path).unwrap(), run(&recorded(name, &format!("{flags} -o kubectl"))));
        assert_eq!(said.stdout.lines().last(), real.lines().last(), "{name}");
    }
}

#[test]
fn numbers_alone_are_enough() {
    let said = run("rollout --nodes 200 --startup 30s --max-unavailable 10% --window 30m -o json");
    let report = said.json();
    assert_eq!((said.status, &report["seconds"], &report["minReady"]), (0, &350.0.into(), &180.into()));
    assert_eq!(report["alternatives"][6]["label"], "maxUnavailable 4");
    assert_eq!(report["command"], "kubectl -n default rollout status daemonset/agent --timeout=16m");
}

#[test]
fn a_stall_exits_with_1_and_gives_its_cause() {
    let said = run(&recorded("ds-surge-no-room", ""));
    assert!(
        said.status == 1 && said.stdout.contains("[surge-blocked]") && said.stdout.contains("lacks 3 CPU"),
        "{said:?}"
    );
}

#[test]
fn a_saved_rollout_runs_again() {
    let path = std::env::temp_dir().join(format!("drainplan-rollout-{}.json", std::process::id()));
    let first = run(&recorded("ds-broken", &format!("--broken --undo-at 8s -o json --save {}", path.display())));
    let again = run(&format!("rollout -f {} -o json", path.display()));
    std::fs::remove_file(path).unwrap();
    for field in ["headline", "seconds", "transcript"] {
        assert_eq!(first.json()[field], again.json()[field]);
    }
}

#[test]
fn a_wrong_name_or_size_is_refused() {
    run("rollout ds/agnet -f ds-default/cluster.yaml").is_refused("Did you mean daemonset/agent?");
    run("rollout ds/agent -n shop -f ds-default/cluster.yaml").is_refused("is in kube-system");
    run("rollout job/a -f ds-default/cluster.yaml").is_refused("only a daemonset, deployment or statefulset");
    run("rollout ds/agent -f ds-default/cluster.yaml --to deploy-default/to.yaml").is_refused("only deployment/web");
    run("rollout --nodes 0").is_refused("from 1 to 20000");
    run("rollout --nodes 5 --broken --crash-after 5s").is_refused("choose one");
}
