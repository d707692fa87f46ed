//! Scenario files and links.

use drainplan_core::scenario::{Operation, Scenario};
use drainplan_core::snapshot::Snapshot;

use crate::support::{command, finish, recording, run};

#[test]
fn a_saved_scenario_gives_the_same_answer_and_takes_more_flags() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.drainplan.json");
    let with_file = |words: &str| finish(command(words).arg(&file), b"");
    let save =
        "drain node-1 --ignore-daemonsets --complete --startup 1m -f pdb-one-at-a-time/cluster.yaml -o json --save";
    let first = with_file(save).json();
    assert_eq!(with_file("drain -o json -f").json(), first);
    assert_eq!(
        with_file("drain --force -o json -f").json()["command"],
        "kubectl drain node-1 --ignore-daemonsets --force"
    );
    assert_eq!(with_file("drain node-2 -o json -f").json()["command"], "kubectl drain node-2");
    assert!(with_file("drain --startup 1s -o json -f").json()["seconds"].as_f64() < first["seconds"].as_f64());
    with_file(save).is_refused("cannot save");
}

#[test]
fn a_link_is_read_from_its_own_text() {
    let mut scenario = Scenario::new(Snapshot::from_text(&recording("no-room")));
    scenario.operation = Operation::drain("kubectl drain node-1 --ignore-daemonsets");
    let link = format!("drainplan.html#{}", scenario.to_link().unwrap());
    let direct = run("drain node-1 --ignore-daemonsets -f no-room/cluster.yaml -o json");
    assert_eq!(run(&format!("drain -o json -f {link}")), direct);
    run(&format!("drain -f {}", &link[..link.len() / 2])).is_refused("cut off");
}

#[test]
fn a_scenarios_edits_are_made_and_shown() {
    let mut scenario = Scenario::new(Snapshot::from_text(&recording("no-room")));
    scenario.edits = serde_json::from_str(r#"[{"op": "add-node", "like": "node-1"}]"#).unwrap();
    let text = finish(&mut command("drain node-1 --ignore-daemonsets -f -"), scenario.to_file().as_bytes()).stdout;
    assert!(text.contains("After these changes") && text.contains("Pods: 3 evicted, 0 skipped. "), "{text}");
}

#[test]
fn a_rollout_is_saved_under_its_full_name_with_its_window() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("roll.json");
    finish(command("rollout deploy/web --broken --window 5m -f no-room/cluster.yaml --save").arg(&file), b"");
    let saved: serde_json::Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    let settings = &saved["items"][0]["settings"];
    assert_eq!(settings["request"]["target"]["workload"], "deployment/web");
    assert_eq!((&settings["request"]["target"]["namespace"], &settings["window"]), (&"shop".into(), &300.0.into()));
}

#[test]
fn a_rollout_that_the_page_saved_untouched_is_the_one_that_it_showed() {
    let untouched = |input: Snapshot| {
        let mut scenario = Scenario::new(input);
        scenario.operation = Operation::new("rollout", serde_json::Value::Null);
        finish(&mut command("rollout -o json -f -"), scenario.to_file().as_bytes()).json()
    };
    assert_eq!(untouched(Snapshot::default())["desired"], 2000);
    assert_eq!(untouched(Snapshot::from_text(&recording("no-room")))["outcome"], "complete");
}
