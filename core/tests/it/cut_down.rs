//! A drain that really went wrong must not read as an all-clear just because part of the cluster was left out.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::{Drain, DrainCommand};
use drainplan_core::report::State;
use drainplan_core::snapshot::Snapshot;
use serde_json::{Value, json};

#[test]
fn no_cut_of_a_troubled_recording_is_an_all_clear() {
    let (mut judged, mut wrong) = (0, Vec::new());
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../lab/recordings")).unwrap() {
        let folder = entry.unwrap().path();
        let real: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        if real["kind"] != "drain" || real["exitCode"] == 0 && pending(&real) == 0 {
            continue;
        }
        let list: Value = serde_yaml::from_slice(&fs::read(folder.join("cluster.yaml")).unwrap()).unwrap();
        for (cut, items) in cuts(list["items"].as_array().unwrap()) {
            let Some(verdict) = judge(&items, &real) else { continue };
            judged += 1;
            wrong.extend(
                verdict.err().map(|headline| format!("{}, {cut}: {headline}", folder.file_name().unwrap().display())),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(judged > 300, "only {judged} cuts were judged");
}

fn cuts(items: &[Value]) -> Vec<(String, Vec<&Value>)> {
    let values = |pointer| items.iter().filter_map(|item| item.pointer(pointer)?.as_str()).collect::<BTreeSet<_>>();
    let mut cuts = Vec::new();
    let mut cut = |name: String, keeps: &dyn Fn(&Value) -> bool| {
        cuts.push((name, items.iter().filter(|item| keeps(item)).collect()))
    };
    let is_pod = |item: &Value| item["kind"] == "Pod";
    cut("pods alone".into(), &is_pod);
    for kind in values("/kind") {
        cut(format!("without {kind}"), &|item| item["kind"] != kind);
    }
    for namespace in values("/metadata/namespace") {
        let is_in = |item: &Value| item["metadata"]["namespace"] == namespace;
        cut(format!("the pods of {namespace}"), &|item| is_pod(item) && is_in(item));
        cut(format!("every kind in {namespace}"), &|item| is_in(item) || item["metadata"]["namespace"].is_null());
    }
    for node in values("/spec/nodeName") {
        let is_on = |item: &Value| is_pod(item) && item["spec"]["nodeName"] == node;
        cut(format!("the pods of {node}"), &is_on);
        cut(format!("the pods of {node}, with every other kind"), &|item| is_on(item) || !is_pod(item));
    }
    cuts
}

/// `None` if the cut has lost the node itself, which is refused as bad input.
fn judge(items: &[&Value], real: &Value) -> Option<Result<(), String>> {
    let mut assumptions = Assumptions::default();
    (assumptions.startup, assumptions.shutdown) = (real["startup"].as_f64(), real["shutdown"].as_f64());
    let snapshot = Snapshot::from_text(&json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string());
    let command =
        DrainCommand::from_args(&serde_json::from_value::<Vec<String>>(real["args"].clone()).unwrap()).unwrap();
    let report = Drain::run(&Cluster::new(&snapshot, &assumptions), &command).ok()?.report();
    let agrees = json!(report.kubectl_exit_code) == real["exitCode"]
        && report.pending.unwrap_or_default().len() == pending(real);
    let is_honest = report.state != State::Pass && (agrees || !report.unchecked.is_empty());
    Some(if is_honest { Ok(()) } else { Err(report.headline) })
}

fn pending(real: &Value) -> usize {
    real["pending"].as_object().unwrap().values().map(|count| count.as_u64().unwrap() as usize).sum()
}
