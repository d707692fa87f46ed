//! The rules of docs/architecture.md that the compiler cannot hold.

use std::collections::BTreeSet;
use std::path::Path;

use drainplan_core::catalog;

/// A module may use only those before it.
const LAYERS: &[&str] = &[
    "model", "grammar", "snapshot", "report", "waiver", "engine", "cluster", "analysis", "playback", "drain", "fix",
    "scenario", "rollout", "plan", "check", "review", "document", "sandbox", "lesson", "catalog",
];

struct Source {
    module: String,
    path: String,
    /// Without comments and tests.
    code: String,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: std::path::PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let module = path.strip_suffix(".rs")?.split('/').next()?.to_owned();
        let is_test = path.ends_with("tests.rs") || path.ends_with("fixture.rs") || path.contains("/properties/");
        let text = std::fs::read_to_string(&file).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next()?.lines();
        let code = lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n");
        (!is_test && module != "lib").then_some(Source { module, path, code })
    };
    files.filter_map(read).collect()
}

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|layer| *layer == module).unwrap_or_else(|| panic!("give {module} its place in LAYERS"))
}

#[test]
fn layers_go_one_way() {
    let paths = regex::Regex::new(r"crate::(\{[^}]*\}|[a-z_]+)").unwrap();
    let mut upward = BTreeSet::new();
    for Source { module, path, code } in sources() {
        for found in paths.captures_iter(&code) {
            let words = found[1].split(|letter: char| !letter.is_alphabetic());
            let above = words.filter(|used| LAYERS.contains(used) && layer(used) > layer(&module));
            upward.extend(above.map(|used| format!("{path} uses {used}")));
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn only_the_engine_writes_to_a_running_world() {
    let writes = r"&mut [\w.]*sim\.world\b|sim\.world(\.\w+|\[[^\]]*\])* [-+|]?= |sim\.world\.(add|remove|set)_";
    let writes = regex::Regex::new(writes).unwrap();
    let operations = sources().into_iter().filter(|source| layer(&source.module) > layer("cluster"));
    let found: Vec<String> = operations
        .filter_map(|source| Some(format!("{}: {}", source.path, writes.find(&source.code)?.as_str())))
        .collect();
    assert!(found.is_empty(), "give the engine a verb for these: {found:#?}");
}

#[test]
fn every_rule_is_registered_once() {
    let rule = regex::Regex::new(r#": Rule = Rule \{\s+id: "([^"]+)""#).unwrap();
    let ids = |source: Source| rule.captures_iter(&source.code).map(|found| found[1].to_owned()).collect::<Vec<_>>();
    let mut declared: Vec<String> = sources().into_iter().flat_map(ids).collect();
    let mut registered: Vec<&str> = catalog::entries().iter().map(|entry| entry.id).collect();
    declared.sort();
    registered.sort();
    registered.dedup();
    assert_eq!(declared, registered);
}

#[test]
fn no_released_id_is_gone() {
    let code: String = sources().into_iter().map(|source| source.code).collect();
    let typed: BTreeSet<&str> =
        catalog::entries().iter().map(|entry| entry.id).chain(catalog::unknowns().iter().map(|(id, _)| *id)).collect();
    // An assumption's id is written where it is made.
    let is_kept = |id: &&str| typed.contains(id) || code.contains(&format!("\"{id}\""));
    let gone: Vec<&str> =
        include_str!("../fixtures/released/finding-ids.txt").lines().filter(|id| !is_kept(id)).collect();
    assert_eq!(gone, [""; 0]);
}

/// `UPDATE_EXPECT=1` rewrites the page.
#[test]
fn the_manual_lists_every_finding() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/findings.md");
    let page = std::fs::read_to_string(path).unwrap();
    let (lead, rest) = page.split_once("## kubectl refuses the node").unwrap();
    let tail = &rest[rest.find("## A pod's reason").unwrap()..];
    expect_test::expect_file![path].assert_eq(&format!("{lead}{}\n{tail}", catalog::markdown()));
}

#[test]
fn the_pages_explanations_have_no_links() {
    let causes: Vec<String> = catalog::entries().iter().map(catalog::Entry::plain_cause).collect();
    assert!(causes.iter().any(|cause| cause.starts_with("An operator holds the pod")));
    assert_eq!(causes.iter().find(|cause| cause.contains(".md")), None);
}
