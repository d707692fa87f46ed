//! However an input was saved or copied, it reads as the clean one does.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::snapshot::{Reader, Snapshot};
use serde_json::{Value, json};

const YAML: &str = include_str!("../../../public/examples/edge.yaml");

fn list() -> Value {
    serde_yaml::from_str(YAML).unwrap()
}

fn items() -> Vec<Value> {
    list()["items"].as_array().unwrap().clone()
}

fn yaml(value: &Value) -> String {
    serde_yaml::to_string(value).unwrap()
}

fn json() -> String {
    serde_json::to_string_pretty(&list()).unwrap() + "\n"
}

fn indented(text: &str, margin: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}\n")).collect()
}

/// Reads `bytes` whole, and again in chunks that split every character.
#[track_caller]
fn assert_clean(bytes: impl AsRef<[u8]>) {
    let clean = Snapshot::from_text(YAML);
    assert!(clean.len() > 10 && clean.problems().is_empty());
    for size in [usize::MAX, 7] {
        let mut reader = Reader::new();
        bytes.as_ref().chunks(size).for_each(|chunk| reader.feed(chunk));
        let read = reader.finish();
        assert_eq!(read.problems(), []);
        assert_eq!(read.len(), clean.len());
        assert!(read == clean, "the objects differ");
    }
}

#[track_caller]
fn assert_clean_in_both(change: impl Fn(&str) -> String) {
    assert_clean(change(YAML));
    assert_clean(change(&json()));
}

#[test]
fn json_pretty_compact_or_as_an_array() {
    assert_clean(json());
    assert_clean(list().to_string());
    assert_clean(list()["items"].to_string());
}

#[test]
fn one_json_object_after_another() {
    assert_clean(items().iter().map(|item| format!("{item}\n")).collect::<String>());
    assert_clean(items().iter().map(|item| format!("{item:#}")).collect::<String>());
}

#[test]
fn several_documents_with_or_without_separators() {
    assert_clean(items().iter().map(|item| format!("--- # next\n{}...\n", yaml(item))).collect::<String>());
    assert_clean(items().iter().map(yaml).collect::<String>());
}

#[test]
fn a_bare_sequence_and_items_that_are_indented() {
    let sequence = yaml(&list()["items"]);
    assert_clean(&sequence);
    assert_clean(format!("kind: List\napiVersion: v1\nitems:\n{}", indented(&sequence, "  ")));
}

#[test]
fn flow_style_as_kyaml_has_it() {
    let items: Vec<String> = items().iter().map(Value::to_string).collect();
    assert_clean(format!(
        "---\n{{\n  apiVersion: \"v1\",\n  items: [{}],\n  kind: \"List\",\n}}\n",
        items.join(",\n    ")
    ));
}

#[test]
fn pastes_in_both_syntaxes_one_after_another() {
    let items = items();
    let parts: Vec<Value> = items
        .chunks(items.len().div_ceil(3))
        .map(|part| json!({"apiVersion": "v1", "kind": "List", "items": part}))
        .collect();
    assert_clean(format!("{}{:#}\n{}", yaml(&parts[0]), parts[1], yaml(&parts[2])));
    assert_clean(parts.iter().map(|part| format!("\u{feff}{}", yaml(part))).collect::<String>());
    assert_clean(json!({"kind": "List", "items": parts}).to_string());
}

#[test]
fn windows_line_ends_and_byte_order_marks() {
    assert_clean_in_both(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_clean_in_both(|text| text.replace('\n', "\r"));
    assert_clean_in_both(|text| text.replace('\n', "\r\r\n"));
    assert_clean_in_both(|text| text.trim_end().to_owned());
}

#[test]
fn utf_16_as_powershell_saves_it() {
    for text in [YAML.to_owned(), json()] {
        let units: Vec<u16> = format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().collect();
        assert_clean(units.iter().flat_map(|unit| unit.to_le_bytes()).collect::<Vec<u8>>());
        assert_clean(units.iter().flat_map(|unit| unit.to_be_bytes()).collect::<Vec<u8>>());
    }
}

#[test]
fn utf_16_appended_by_powershell() {
    let documents: Vec<String> = items().iter().map(|item| yaml(item).replace('\n', "\r\n")).collect();
    let (first, appended) = documents.split_at(3);
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", appended.concat());
        let units = text.encode_utf16().flat_map(u16::to_le_bytes);
        assert_clean(first.concat().bytes().chain(units).collect::<Vec<u8>>());
    }
}

#[test]
fn a_terminals_colours() {
    assert_clean_in_both(|text| format!("\x1b]0;title\n{}", text.replace("name", "\x1b[38;5;33mname\x1b[0m")));
}

#[test]
fn ansibles_resources() {
    let result = json!({"api_found": true, "changed": false, "resources": items()});
    assert_clean(result.to_string());
    assert_clean(yaml(&result));
    assert_clean(format!("TASK [debug] ****\nok: [localhost] => {:#}\nPLAY RECAP\n", json!({"msg": result})));
}

#[test]
fn watch_events_are_played_through() {
    let gone = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "gone", "namespace": "shop"}});
    let bookmark = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"resourceVersion": "9"}});
    let mut events = vec![("ADDED", gone.clone()), ("BOOKMARK", bookmark), ("DELETED", gone)];
    events.extend(items().into_iter().map(|item| ("MODIFIED", item)));
    let events = || events.iter().map(|(change, object)| json!({"type": change, "object": object}));
    assert_clean(events().map(|event| format!("{event}\n")).collect::<String>());
    assert_clean(events().map(|event| yaml(&event) + "---\n").collect::<String>());
}

#[test]
fn pods_and_nodes_are_known_by_their_shape() {
    let mut items = items();
    for item in items.iter_mut().filter(|item| item["kind"] == "Pod" || item["kind"] == "Node") {
        item.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
    }
    assert_clean(json!(items).to_string());
    assert_clean(yaml(&json!({"apiVersion": "v1", "items": items, "kind": "List"})));
    assert_clean(format!("items:\n{}metadata: {{}}\n", yaml(&json!(items))));
}

/// As kubectl lays it out, with a comment in each item to pad it.
fn kyaml(padding: usize) -> String {
    let lines = |item: &Value| {
        let members = item.as_object().unwrap().iter().map(|(key, value)| format!("    {key}: {value},\n"));
        members.collect::<String>() + &format!("    # {}\n", "x".repeat(padding))
    };
    let items: Vec<String> = items().iter().map(lines).collect();
    format!("---\n{{\n  apiVersion: \"v1\",\n  items: [{{\n{}  }}],\n  kind: \"List\",\n}}\n", items.join("  }, {\n"))
}

#[test]
fn kyaml_is_read_item_by_item() {
    assert_clean(kyaml(0));
    assert!(Snapshot::from_text(&kyaml((17 << 20) / items().len())) == Snapshot::from_text(YAML));
    let text = kyaml(0);
    for end in [text.len() / 2, text.rfind("  }, {").unwrap(), text.len() - 3] {
        assert!(Snapshot::from_text(&text[..end]).is_damaged());
    }
}

#[test]
fn prompts_above_and_below() {
    for prompt in ["$ ", "me@host:~/work$ ", "[root@bastion ~]# ", "PS C:\\Users\\me> ", "➜  ~ ", "# ", "> "] {
        assert_clean_in_both(|text| format!("{prompt}kubectl get pods -A -o yaml\n{text}{prompt}"));
    }
}

#[test]
fn kubectls_warnings_in_front_or_in_the_middle() {
    let warnings = "Warning: policy/v1beta1 PodDisruptionBudget is deprecated in v1.21+\n\
                    E0112 08:30:00.123456   4242 memcache.go:287] couldn't get resource list for metrics.k8s.io/v1beta1\n";
    assert_clean_in_both(|text| format!("{warnings}{text}"));
    assert_clean(YAML.replacen("  spec:\n", &format!("  spec:\n{warnings}"), 1));
}

#[test]
fn a_markdown_fence_among_prose() {
    assert_clean_in_both(|text| {
        format!("Here is our cluster:\n\n```yaml\n{text}```\n\nWhat happens if we drain it?\n")
    });
}

#[test]
fn indented_by_a_chat_or_a_wiki() {
    for margin in ["    ", "\t", "\u{a0}\u{a0}"] {
        assert_clean_in_both(|text| indented(text, margin));
    }
    assert_clean(indented(YAML, "> "));
    assert_clean(indented(&yaml(&list()), "    ").trim());
}

#[test]
fn managed_fields_and_nulls_change_nothing() {
    let mut list = list();
    for item in list["items"].as_array_mut().unwrap() {
        item["metadata"]["managedFields"] = json!([{"fieldsV1": {"f:spec": {"k:{\"name\":\"main\"}": {".": {}}}}}]);
        item["metadata"]["finalizers"] = item["metadata"]["finalizers"].take();
        item["metadata"]["labels"] = item["metadata"]["labels"].take();
    }
    assert_clean(yaml(&list));
    assert_clean(list.to_string());
}

#[test]
fn a_typed_list_gives_its_items_their_kind_from_above_or_below() {
    for (kind, version) in [("Pod", "v1"), ("Node", "v1"), ("Deployment", "apps/v1")] {
        let mut items: Vec<Value> = items().into_iter().filter(|item| item["kind"] == kind).collect();
        let named = Snapshot::from_text(&json!({"kind": format!("{kind}List"), "items": items}).to_string());
        assert_eq!((named.len(), named.is_empty()), (items.len(), false));
        for item in &mut items {
            item.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "apiVersion");
        }
        let (head, items) = (format!("apiVersion: {version}\nkind: {kind}List\n"), Value::from(items));
        assert_eq!(Snapshot::from_text(&format!("{head}items:\n{}", yaml(&items))), named);
        assert_eq!(Snapshot::from_text(&format!("items:\n{}{head}", yaml(&items))), named);
        assert_eq!(Snapshot::from_text(&format!(r#"{{"items": {items}, "kind": "{kind}List"}}"#)), named);
    }
}

#[test]
fn anchors_reach_across_items_and_merge() {
    let pod = |name: &str, labels: &str| format!("- kind: Pod\n  metadata:\n    name: {name}\n    labels: {labels}\n");
    let read = |labels: [&str; 3]| {
        Snapshot::from_text(&format!(
            "items:\n{}{}{}kind: List\n",
            pod("a", labels[0]),
            pod("b", labels[1]),
            pod("c", labels[2])
        ))
    };
    let plain = read(["{app: web}", "{app: web, tier: front}", "{app: web, tier: front}"]);
    assert_eq!(plain.len(), 3);
    assert_eq!(read(["&id001 {app: web}", "&id002 {<<: *id001, tier: front}", "*id002"]), plain);
}

#[test]
fn a_field_that_does_not_matter_costs_nothing() {
    let pod = |metadata: &str, container: &str| {
        Snapshot::from_text(&format!(
            "kind: Pod\nmetadata: {{name: web, {metadata}}}\nspec:\n  containers: [{{name: main, {container}}}]\n"
        ))
    };
    assert_eq!(pod("creationTimestamp: '***HIDDEN***', annotations: 7", "env: oops, readinessProbe: [1]"), pod("", ""));
    assert_eq!(pod("", "").len(), 1);
}

#[test]
fn a_time_is_the_same_however_it_is_written() {
    for time in
        ["2026-01-12T08:30:00.5Z", "2026-01-12 08:30:00+00:00", "2026-01-12 08:30:00", "2026-01-12T09:30:00+0100"]
    {
        let node = Snapshot::from_text(&format!("kind: Node\nmetadata:\n  name: a\n  creationTimestamp: {time}\n"));
        assert_eq!(
            Cluster::new(&node, &Assumptions::default()).summary().now.unwrap(),
            "2026-01-12T08:30:00Z",
            "{time}"
        );
    }
}

#[test]
fn the_later_of_two_objects_wins_across_sources() {
    let node =
        |cordoned: bool| format!("kind: Node\nmetadata: {{name: node-1}}\nspec: {{unschedulable: {cordoned}}}\n");
    let mut reader = Reader::resume(Snapshot::from_text(&node(false)));
    reader.begin("later.yaml");
    reader.feed(node(true).as_bytes());
    let nodes = Cluster::new(&reader.finish(), &Assumptions::default()).nodes();
    assert_eq!(nodes.iter().map(|node| node.cordoned).collect::<Vec<_>>(), [true]);
}

#[test]
fn other_kinds_are_counted_and_passed_over() {
    let text = "kind: Secret\nmetadata: {name: a}\n---\nkind: Secret\nmetadata: {name: b}\n---\n\
                apiVersion: longhorn.io/v1beta2\nkind: Node\nmetadata: {name: node-1}\n";
    let summary = Cluster::new(&Snapshot::from_text(text), &Assumptions::default()).summary();
    assert_eq!(json!(summary.passed_over), json!({"Node.longhorn.io": 1, "Secret": 2}));
    assert_eq!((summary.nodes, summary.problems.len()), (0, 0));
}
