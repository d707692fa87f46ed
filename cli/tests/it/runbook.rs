//! The runbook, run against a stand-in for kubectl. `lab/runbooks.py` runs it against a real control plane.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, finish};

/// A folder that holds a runbook for these nodes, and the stand-in's files.
fn folder(nodes: &[&str], flags: &str) -> TempDir {
    folder_with(nodes, flags, None)
}

fn folder_with(nodes: &[&str], flags: &str, scenario: Option<Value>) -> TempDir {
    let items = nodes.iter().map(|name| json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}}));
    let cluster =
        json!({"apiVersion": "v1", "kind": "List", "items": scenario.into_iter().chain(items).collect::<Vec<_>>()})
            .to_string();
    let runbook = finish(&mut command(&format!("plan --all --complete -f - -o runbook {flags}")), cluster.as_bytes());
    let folder = tempfile::tempdir().unwrap();
    let files = [("runbook.sh", runbook.stdout), ("nodes", nodes.join("\n") + "\n")];
    for (name, text) in files.into_iter().chain(["stuck", "cordoned", "calls"].map(|name| (name, String::new()))) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/kubectl.sh"),
        folder.path().join("kubectl"),
    )
    .unwrap();
    folder
}

/// Runs it, and gives the changes that it asked kubectl for.
fn carry_out(folder: &TempDir) -> (Run, String) {
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.arg("runbook.sh").current_dir(folder).env_clear().env("PATH", path);
    let output = bash.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let run = Run { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) };
    (run, fs::read_to_string(folder.path().join("calls")).unwrap().lines().collect::<Vec<_>>().join(", "))
}

#[test]
fn it_changes_nothing_in_the_wrong_cluster() {
    let lacking = folder(&["a", "b"], "--context staging");
    fs::write(lacking.path().join("nodes"), "a\n").unwrap();
    for (folder, cause) in [
        (folder(&["a"], "--context prod"), "The current context is staging, but this is for prod."),
        (folder(&["a"], ""), "run again with CONTEXT=staging"),
        (lacking, "staging has no node b."),
    ] {
        let (run, calls) = carry_out(&folder);
        assert!(run.status == 1 && run.stderr.contains(cause) && calls.is_empty(), "{run:?} {calls}");
    }
}

#[test]
fn it_retries_then_stops_and_says_what_is_still_cordoned() {
    let folder = folder(&["a", "b", "c"], "--context staging --timeout 1m --tries 2");
    fs::write(folder.path().join("stuck"), "b\n").unwrap();
    let (run, calls) = carry_out(&folder);
    assert_eq!((run.status, calls.as_str()), (1, "drain a, uncordon a, drain b, drain b"));
    assert!(run.stderr.contains("Now reboot a.") && run.stderr.ends_with("Still cordoned: b\n"), "{run:?}");
}

#[test]
fn names_stay_text() {
    let name = r#"-a$(touch${IFS}x)`touch${IFS}x`";'\n*@@"#;
    let folder = folder(&[name], "--context staging");
    let (run, calls) = carry_out(&folder);
    assert_eq!((run.status, calls), (0, format!("drain {name}, uncordon {name}")), "{run:?}");
    assert!(!folder.path().join("x").exists());
}

#[test]
fn it_does_not_claim_preparations_that_failed() {
    let scenario =
        json!({"apiVersion": "drainplan/v1", "kind": "Scenario", "edits": [{"op": "cordon", "nodes": ["b"]}]});
    for (stuck, said) in [("b\n", "A preparation failed."), ("a\n", "The preparations are still in place.")] {
        let folder = folder_with(&["a", "b"], "--context staging --timeout 1m --tries 1", Some(scenario.clone()));
        fs::write(folder.path().join("stuck"), stuck).unwrap();
        let (run, _) = carry_out(&folder);
        assert!(run.status == 1 && run.stderr.contains(said), "{run:?}");
    }
}
