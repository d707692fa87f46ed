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

fn piped(words: &str, manifest: &str) -> serde_json::Value {
    crate::support::finish(&mut crate::support::command(words), manifest.as_bytes()).json()
}

fn deployment(namespace: &str, image: &str) -> String {
    let template =
        format!("{{metadata: {{labels: {{app: web}}}}, spec: {{containers: [{{name: web, image: '{image}'}}]}}}}");
    format!("---\nkind: Deployment\nmetadata: {{name: web, namespace: {namespace}}}\nspec: {{template: {template}}}\n")
}

#[test]
fn replicas_that_are_left_to_an_autoscaler_are_its_minimum() {
    let autoscaler = "---\nkind: HorizontalPodAutoscaler\nmetadata: {name: web, namespace: a}\n\
        spec: {minReplicas: 8, maxReplicas: 9, scaleTargetRef: {kind: Deployment, name: web}}\n";
    let manifests = deployment("a", "web:1") + autoscaler;
    let (healthy, broken) =
        (piped("rollout -f - -o json", &manifests), piped("rollout -f - --broken -o json", &manifests));
    assert_eq!([&healthy["desired"], &healthy["waves"], &broken["oldReady"]], [8, 2, 6]);
    assert!(broken["command"].as_str().unwrap().contains("--timeout=11m"), "{broken}");
}

#[test]
fn the_new_manifest_picks_between_namesakes() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("namesakes.yaml");
    std::fs::write(&path, deployment("a", "web:1") + &deployment("b", "web:1")).unwrap();
    let mut command = crate::support::command("rollout deploy/web --to - -o json -f");
    assert_eq!(
        crate::support::finish(command.arg(&path), deployment("b", "web:2").as_bytes()).json()["workload"],
        "b/web"
    );
}

#[test]
fn a_saved_window_is_used_and_saved_again() {
    let [first, second] =
        ["window-1.json", "window-2.json"].map(|name| std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    _ = (std::fs::remove_file(&first), std::fs::remove_file(&second));
    let answer = |words: &str, paths: &[&std::ffi::OsStr]| {
        crate::support::finish(crate::support::command(words).args(paths), b"").json()
    };
    let saved = answer("rollout --nodes 20 --window 5m -o json --save", &[first.as_ref()]);
    let again = answer("rollout -o json -f", &[first.as_ref(), "--save".as_ref(), second.as_ref()]);
    assert!(saved["alternatives"].get(0).is_some());
    assert_eq!(again["alternatives"], saved["alternatives"]);
    assert_eq!(answer("rollout -o json -f", &[second.as_ref()])["alternatives"], saved["alternatives"]);
}
