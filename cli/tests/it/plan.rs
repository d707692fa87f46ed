//! `drainplan plan`: its flags, its JSON and its exit statuses.

use serde_json::json;

use crate::support::{command, finish, run};

const SHOP: &str = "-f ../../public/examples/shop.yaml --complete";
const DEADLOCK: &str = "-f ../../public/examples/deadlock.yaml --complete";

#[test]
fn the_json_keeps_to_its_contract() {
    let run = run(&format!("plan node-2 node-1 --ignore-daemonsets --timeout 30s {DEADLOCK} -o json"));
    let report = run.json();
    assert_eq!((run.status, &report["schemaVersion"], &report["outcome"]), (1, &1.into(), &"stopped".into()));
    assert!(report["seconds"].as_f64().unwrap() >= 30.0 && report["unchecked"].is_array());
    let nodes = [0, 1].map(|at| format!("{} {}", report["nodes"][at]["name"], report["nodes"][at]["outcome"]));
    assert_eq!(nodes, [r#""node-2" "stuck""#, r#""node-1" "not-reached""#]);
    assert_eq!(
        (&report["pods"][0]["node"], &report["findings"][0]["id"]),
        (&"node-2".into(), &"budget-deadlock".into())
    );
}

#[test]
fn flags_override_the_profile() {
    assert_eq!(run(&format!("plan --all --profile eks {SHOP}")).status, 0);
    let refused = run(&format!("plan worker-a1 --profile eks --force=false {SHOP} -o json"));
    assert_eq!((refused.status, &refused.json()["nodes"][0]["outcome"]), (1, &"refused".into()));
    assert_eq!(run(&format!("plan --all --profile aks --spares 0 {DEADLOCK}")).status, 1);
}

#[test]
fn an_overrun_fails_only_a_run_that_asks_for_it() {
    let plan = format!("plan --all --profile aks --window 1m {DEADLOCK}");
    assert_eq!((run(&plan).status, run(&format!("{plan} --fail-on error")).status), (0, 1));
}

#[test]
fn a_hostfile_and_an_os_layer_are_read() {
    let report = finish(
        &mut command(&format!("plan --hostfile - --profile kured {SHOP} -o json")),
        b"Worker-C2 slots=4\r\n#x\r\nworker-a2\r\n",
    )
    .json();
    assert_eq!(report["options"]["nodes"], serde_json::json!(["worker-c2", "worker-a2"]));
    finish(&mut command(&format!("plan --hostfile - {SHOP}")), b"worker-z1\n").is_refused("line 1 of the hostfile");

    let palette = || command("plan --all --palette - -f ../../public/examples/edge.yaml --complete");
    assert!(
        finish(&mut palette(), b"pack:\n  drain:\n    drainPods: true\n").stdout.contains("as part of upgrade plan")
    );
    finish(&mut palette(), b"pack:\n  drain:\n    drainPod: true\n").is_refused("did you mean drainPods?");
}

#[test]
fn bad_usage_is_refused() {
    for (words, cause) in [
        ("", "choose the nodes"),
        ("worker-a1 --all", "cannot be used with"),
        ("--all -l a=b", "--selector cannot be used with --all"),
        ("--all --profile eks --palette x", "cannot be used with"),
        ("--all --profile ekss", "Did you mean eks?"),
        ("--all --window 5", "missing unit"),
        ("--hostfile absent", "cannot read absent"),
        ("worker-z1", "did you mean"),
    ] {
        run(&format!("plan {words} {SHOP}")).is_refused(cause);
    }
    run(&format!("drain worker-a1 {SHOP} -o runbook")).is_refused("only a plan");
}

#[test]
fn the_report_has_the_comparison_and_the_advice_on_request() {
    let plan = format!("plan --all --profile aks --compare --suggest {DEADLOCK}");
    let report = run(&format!("{plan} -o json")).json();
    assert_eq!([&report["comparison"]["kured"]["state"], &report["comparison"]["eks"]["state"]], ["fail", "pass"]);
    assert_eq!(report["advice"]["atOnce"], 1);
    let markdown = run(&format!("{plan} -o markdown")).stdout;
    for part in
        ["# Maintenance plan", "## Under each drainer", "## Order and batch size", "(assumed)", "| 3 | node-3 |"]
    {
        assert!(markdown.contains(part), "{part} is not in {markdown}");
    }
}

#[test]
fn a_saved_plan_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.json");
    let first =
        run(&format!("plan --zone eu-west-1b --profile gke --window 1h {SHOP} -o json --save {}", path.display()));
    assert_eq!(run(&format!("plan -f {} -o json", path.display())).json()["nodes"], first.json()["nodes"]);
}

#[test]
fn a_batch_pod_that_is_interrupted_is_no_downtime() {
    let pod = |name: &str, api: &str, kind: &str, policy: &str| {
        json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"namespace": "shop", "name": name, "ownerReferences": [{"apiVersion": api, "kind": kind, "name": name, "controller": true}]},
            "spec": {"nodeName": "a", "restartPolicy": policy, "containers": [{"name": "main", "image": "main"}]},
            "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]},
        })
    };
    let pods = [pod("web", "apps/v1", "ReplicaSet", "Always"), pod("report", "argoproj.io/v1", "Workflow", "Never")];
    let input = json!({"apiVersion": "v1", "kind": "List", "items": pods}).to_string();
    let plan = |format: &str| finish(&mut command(&format!("plan a -f - -o {format}")), input.as_bytes());
    assert_eq!(plan("json").json()["workloads"].as_array().unwrap().len(), 2);
    for format in ["text", "markdown"] {
        let output = plan(format).stdout;
        assert!(output.contains("downtime for 1 workload"), "{output}");
    }
}
