//! The released flags, JSON fields and scenario files keep working. See `docs/compatibility.md` before changing these.

#[path = "../it/support.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
mod support;

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::support::{Run, command, finish, run};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/tests/fixtures/released");

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

fn run_line(line: &str) -> Run {
    run(line.strip_prefix("drainplan").unwrap())
}

#[test]
fn every_flag_is_still_taken() {
    let mut refused = Vec::new();
    for paragraph in fixture("flags.txt").split("\n\n").skip(1) {
        let (flags, commands): (Vec<_>, Vec<_>) = paragraph.lines().partition(|line| line.starts_with(' '));
        assert!(!flags.is_empty() && !commands.is_empty(), "{paragraph}");
        for line in commands.iter().flat_map(|command| flags.iter().map(move |flags| format!("{command}{flags}"))) {
            let Run { status, stdout, stderr } = run_line(&line);
            if status > 1 || stdout.is_empty() {
                refused.push(format!("{line}\n{stderr}"));
            }
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

/// Notes each field's path twice: with its type, and with its value.
fn note_fields(value: &Value, path: &str, seen: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(fields) => {
            return fields.iter().for_each(|(name, field)| note_fields(field, &format!("{path}.{name}"), seen));
        }
        Value::Array(items) => return items.iter().for_each(|item| note_fields(item, &format!("{path}[]"), seen)),
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    seen.extend([format!("{path} {kind}"), format!("{path} {value}")]);
}

/// The fixture has commands, and then each path with the types and codes that some of those commands give it.
fn assert_fields_remain(name: &str) {
    let text = fixture(name);
    let (commands, fields) = text.split_once("\n\n").unwrap();
    let mut seen = BTreeSet::new();
    commands.lines().for_each(|line| note_fields(&run_line(line).json(), "", &mut seen));
    let released = fields.lines().flat_map(|line| {
        let (path, forms) = line.split_once(' ').unwrap();
        forms.split(' ').map(move |form| format!("{path} {form}"))
    });
    let missing: Vec<String> = released.filter(|field| !seen.contains(field)).collect();
    assert!(
        missing.is_empty(),
        "no command in {name} gives {missing:#?}\nIf a corrected answer is the cause, add a command that does."
    );
}

#[test]
fn a_drain_keeps_its_json_fields() {
    assert_fields_remain("json-drain.txt");
}

#[test]
fn a_plan_keeps_its_json_fields() {
    assert_fields_remain("json-plan.txt");
}

#[test]
fn a_review_keeps_its_json_fields() {
    assert_fields_remain("json-review.txt");
}

#[test]
fn a_rollout_keeps_its_json_fields() {
    assert_fields_remain("json-rollout.txt");
}

/// The paths at which `new` does not have what `old` has. It may have more fields.
fn losses(old: &Value, new: &Value, path: &str) -> Vec<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => {
            old.iter().flat_map(|(name, field)| losses(field, &new[name], &format!("{path}.{name}"))).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            let pairs = old.iter().zip(new).enumerate();
            pairs.flat_map(|(at, (old, new))| losses(old, new, &format!("{path}[{at}]"))).collect()
        }
        _ if old == new => Vec::new(),
        _ => vec![format!("{path} was {old}, and is {new}")],
    }
}

/// The order of a file's objects has no meaning.
fn in_name_order(file: &str) -> Value {
    let mut file: Value = file.parse().unwrap();
    file["items"].as_array_mut().unwrap().sort_by_key(|item| {
        [&item["kind"], &item["metadata"]["namespace"], &item["metadata"]["name"]].map(Value::to_string)
    });
    file
}

#[test]
fn a_released_scenario_runs_and_is_saved_again_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (words, name) in [
        ("drain", "drain.json"),
        ("drain", "objects.json"),
        ("plan", "plan.json"),
        ("review", "review.json"),
        // Only the page searches for a budget without being asked to.
        ("rollout --window 1h", "rollout.json"),
    ] {
        let saved = folder.path().join(name);
        let run = finish(command(words).arg("-f").arg(format!("{FIXTURES}/{name}")).arg("--save").arg(&saved), b"");
        assert!(run.status <= 1, "{name}: {run:?}");
        let [old, new] = [fixture(name), fs::read_to_string(saved).unwrap()].map(|text| in_name_order(&text));
        assert_eq!(losses(&old, &new, name), [""; 0]);
    }
}
