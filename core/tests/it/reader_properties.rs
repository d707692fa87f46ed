//! What holds of the reader for any input.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::{Reader, Snapshot};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Text that could be taken for the start or the end of something.
const TRAPS: &[&str] = &[
    "\n",
    "\r\n",
    "---\n",
    "- kind: Pod\n",
    "items:\n",
    "kind: List\n",
    "apiVersion: v1\n",
    "```\n",
    "{",
    "}",
    "[",
    "]",
    ",",
    "\"",
    "'",
    ": ",
    "- ",
    "  ",
    "\t",
    "#",
    "&a ",
    "*a",
    "<<: ",
    "{{",
    "|\n",
    "\\",
    "é",
    "\u{feff}",
    "Warning: x\n",
    "null",
    "-1",
    "\"items\": [",
    "$ kubectl get pdb -o yaml\n",
    "9999999999",
    "\x1b[0m",
    "\x1b]",
    "\0",
    "  }, {\n",
    "==== START logs for container a ====\n",
    "==== END logs for container a ====",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn traps() -> impl Strategy<Value = String> {
    prop::collection::vec(select(TRAPS), 0..8).prop_map(|parts| parts.concat())
}

fn object() -> impl Strategy<Value = Value> {
    let kinds = [
        "Pod",
        "Node",
        "Deployment",
        "ReplicaSet",
        "StatefulSet",
        "DaemonSet",
        "Job",
        "PodDisruptionBudget",
        "CronJob",
    ];
    let counts = select(vec![0, 1, 3, 12]);
    (select(kinds.to_vec()), select(kinds.to_vec()), 0..3, traps(), counts, any::<bool>()).prop_map(|(kind, owner, n, text, count, live)| {
        let labels = json!({"app": "web", "note": text, "pod-template-hash": "1"});
        let pod = json!({"containers": [{"name": "main", "args": [text], "resources": {"requests": {"cpu": count}}}],
                         "nodeName": format!("web-{n}"), "priority": count});
        let mut object = json!({
            "kind": kind,
            "metadata": {"name": format!("web-{n}"), "labels": labels, "annotations": {"note": text},
                         "ownerReferences": [{"kind": owner, "name": "web-1", "controller": true}]},
            "spec": {"replicas": count, "minAvailable": count, "selector": {"matchLabels": {"app": "web"}},
                     "template": {"metadata": {"labels": labels}, "spec": pod}},
        });
        if kind == "Pod" {
            object["spec"] = pod;
        }
        if live {
            object["status"] = json!({"phase": "Running", "replicas": count, "currentHealthy": count});
        }
        object
    })
}

fn list() -> impl Strategy<Value = Value> {
    prop::collection::vec(object(), 1..6).prop_map(|items| json!({"apiVersion": "v1", "items": items, "kind": "List"}))
}

fn texts(list: &Value) -> [String; 3] {
    [serde_yaml::to_string(list).unwrap(), format!("{list:#}"), list.to_string()]
}

/// A list with pieces cut out of it and traps put in.
fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((any::<Index>(), 0..40_usize, traps()), 0..4);
    (list(), 0..3_usize, edits).prop_map(|(list, form, edits)| {
        let mut bytes = texts(&list)[form].clone().into_bytes();
        for (at, length, text) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), text.bytes());
        }
        bytes
    })
}

fn read(bytes: &[u8], chunk: usize) -> Snapshot {
    let mut reader = Reader::new();
    reader.begin("input");
    bytes.chunks(chunk).for_each(|chunk| reader.feed(chunk));
    reader.finish()
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn item_by_item_equals_the_whole_document(list in list()) {
        // A list inside a list reaches the library in one piece.
        let whole = Snapshot::from_text(&json!({"kind": "List", "items": [list]}).to_string());
        prop_assert_eq!(whole.problems(), []);
        for text in texts(&list) {
            prop_assert_eq!(&Snapshot::from_text(&text), &whole, "{}", text);
        }
    }

    #[test]
    fn a_saved_snapshot_builds_the_same_cluster(list in list()) {
        let scenario = Scenario::new(Snapshot::from_text(&list.to_string()));
        let opened = Scenario::from_file(&scenario.to_file()).unwrap();
        let [before, after] = [&scenario, &opened].map(|it| Cluster::new(&it.input, &it.assumptions).summary());
        prop_assert_eq!(before, after);
        prop_assert_eq!(opened.to_file(), scenario.to_file());
    }
}

proptest! {
    #![proptest_config(config(1024))]

    #[test]
    fn chunks_change_nothing_even_in_broken_input(bytes in mangled(), chunk in 1..200_usize) {
        let whole = read(&bytes, usize::MAX);
        prop_assert_eq!(&read(&bytes, chunk), &whole, "{}", String::from_utf8_lossy(&bytes));
        let summary = Cluster::new(&whole, &Assumptions::default()).summary();
        prop_assert_eq!(summary.damaged, whole.is_damaged());
    }

    #[test]
    fn nonsense_is_read_to_its_end_and_yields_no_object(parts in prop::collection::vec(traps(), 0..8), noise: Vec<u8>) {
        for bytes in [parts.concat().into_bytes(), noise] {
            let whole = read(&bytes, usize::MAX);
            prop_assert!(whole.is_empty());
            prop_assert_eq!(read(&bytes, 1), whole, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}
