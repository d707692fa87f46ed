//! What has no `kind`: objects that lost theirs, wrappers around objects, and other people's data.

use serde_json::Value;

use super::{Collector, Head, Syntax};
use crate::snapshot::problem::{Problem, ProblemKind};
use crate::snapshot::tree::items;
use crate::snapshot::{Kind, paths};

/// Fields that some kind that is read has. Without any of them, an object from a cluster cannot be one that matters.
const SIGNS: [&str; 15] = [
    "/spec/template",
    "/spec/selector",
    "/spec/minAvailable",
    "/spec/maxUnavailable",
    "/spec/scaleTargetRef",
    "/spec/accessModes",
    "/spec/hard",
    "/spec/limits",
    "/spec/finalizers",
    "/spec/ports",
    "/spec/drivers",
    "/handler",
    "/webhooks",
    "/provisioner",
    "/value",
];

/// How far down a wrapper is searched. Ansible's loops put objects in `results[].resources`, under a variable's name.
const WRAPPER_DEPTH: usize = 5;

/// The kind that only such an object can be.
pub(super) fn by_shape(tree: &Value) -> Option<Head> {
    let has = |path: &str| tree.pointer(path).is_some();
    let kind = if tree["spec"]["containers"].is_array() {
        "Pod"
    } else if has("/involvedObject") || has("/regarding") {
        "Event"
    } else if has("/spec/names/plural") {
        "CustomResourceDefinition"
    } else if has("/status/nodeInfo") || has("/status/allocatable") || has("/status/capacity/pods") {
        "Node"
    } else {
        return None;
    };
    has("/metadata/name").then(|| Head { api_version: String::new(), kind: kind.to_owned() })
}

/// The Python client's `to_dict()`, whose `node_name` and `owner_references` would be passed over as unknown fields.
pub(super) fn is_snake_case(tree: &Value) -> bool {
    let fields = ["creation_timestamp", "resource_version", "owner_references"];
    let metadata = &tree["metadata"];
    metadata.is_object()
        && (fields.iter().any(|field| !metadata[field].is_null())
            || !tree["spec"]["node_name"].is_null()
            || !tree["api_version"].is_null())
}

fn is_live(tree: &Value) -> bool {
    let metadata = &tree["metadata"];
    metadata["name"].is_string()
        && ["uid", "resourceVersion", "creationTimestamp"].iter().any(|it| !metadata[it].is_null())
}

fn is_object(tree: &Value) -> bool {
    tree["kind"].is_string() && tree["metadata"].is_object()
}

impl Collector {
    /// Takes something that neither its shape nor its list gives a kind.
    pub(super) fn kindless(&mut self, tree: Value, line: usize, syntax: Syntax) {
        let is_shaped = tree["metadata"].is_object() || tree["spec"].is_object() || tree["status"].is_object();
        if !is_shaped {
            return self.wrapper(tree, line, syntax, 0);
        }
        let name = tree["metadata"]["name"].as_str().map(str::to_owned);
        let may_matter = SIGNS.iter().any(|sign| tree.pointer(sign).is_some());
        match paths::kind_in(&self.source.name) {
            // These two have no field that they are sure to have, and that no other kind has.
            Some(kind) if (may_matter || matches!(kind, Kind::ServiceAccount | Kind::Ingress)) && is_live(&tree) => {
                self.keep(&Head { api_version: String::new(), kind: kind.name().to_owned() }, tree, line);
            }
            _ if !may_matter && is_live(&tree) => self.count_passed_over("other".to_owned()),
            // YAML with no name may be an object that lost its start. JSON that parses has not.
            _ if !may_matter && name.is_none() && syntax == Syntax::Json => {}
            _ => self.report(Problem::broken(name, "it has no `kind`").at(line)),
        }
    }

    /// `kubectl get --watch --output-watch-events`, and the API's own watch.
    pub(super) fn watch_event(&mut self, tree: &mut Value, line: usize, syntax: Syntax) -> bool {
        if !is_object(&tree["object"]) {
            return false;
        }
        match tree["type"].as_str() {
            Some("ADDED" | "MODIFIED" | "ERROR") => self.object(tree["object"].take(), line, 0, syntax),
            Some("DELETED") => {
                let text = |path: &str| tree["object"].pointer(path).and_then(Value::as_str).unwrap_or_default();
                if let Some(kind) = Kind::of(text("/apiVersion"), text("/kind")) {
                    self.objects.remove(kind, text("/metadata/namespace"), text("/metadata/name"));
                }
            }
            Some("BOOKMARK") => {}
            _ => return false,
        }
        self.source.understood = true;
        true
    }

    /// Other YAML, such as a chart's values, is no loss. A cluster's objects inside it are read or spoken of.
    fn wrapper(&mut self, tree: Value, line: usize, syntax: Syntax, depth: usize) {
        match tree {
            _ if depth > WRAPPER_DEPTH => {}
            _ if is_object(&tree) && is_live(&tree) => self.report_once(Problem::of(ProblemKind::NotRead).at(line)),
            Value::Object(members) => {
                for (key, value) in members {
                    match key == "resources" && items(&value).any(is_object) {
                        true => self.inner_list(&Head::default(), Some(value), line, syntax),
                        false => self.wrapper(value, line, syntax, depth + 1),
                    }
                }
            }
            Value::Array(values) if depth == 0 => values.into_iter().for_each(|it| self.object(it, line, 0, syntax)),
            Value::Array(values) => values.into_iter().for_each(|it| self.wrapper(it, line, syntax, depth + 1)),
            Value::String(text) if paths::lists_errors(&self.source.name) => self.collection_error(&text, line),
            _ => {}
        }
    }

    /// One of the errors that a bundle's collector met, in a file that is named after the kind that it was listing.
    fn collection_error(&mut self, text: &str, line: usize) {
        let Some(kind) = paths::kind_in(&self.source.name) else { return };
        if text.contains(" is forbidden: ") || text.contains("cannot list") {
            self.forbidden(kind, line);
        } else if kind.is_needed() && !text.contains("not found") && !text.contains("could not find") {
            let message = format!("The bundle's collector failed to list {}, so some may be missing.", kind.plural());
            self.report_once(Problem::of(ProblemKind::KubectlError).saying(message).at(line));
        }
    }
}
