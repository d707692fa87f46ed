//! Takes the text of one object at a time, settles its kind, and keeps it or says why not.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::anchors::{self, Anchors};
use super::glance::{glimpse, has_placeholder, is_helm};
use super::objects::Pod;
use super::problem::{Problem, ProblemKind, cause};
use super::siblings::Siblings;
use super::store::{Objects, Shared};
use super::tree::{Tree, check_brackets};
use super::{Kind, Notes, Snapshot, limits, saved};

#[derive(Clone, Default)]
pub(super) struct Head {
    pub api_version: String,
    pub kind: String,
}

#[derive(Default)]
pub(super) struct Collector {
    objects: Objects,
    notes: Notes,
    scenario: Option<Arc<Value>>,
    shared: Shared,
    siblings: Siblings,
    replicas: u64,
    source: Source,
    list: List,
}

#[derive(Default)]
struct Source {
    name: String,
    has_text: bool,
    /// Whether anything was recognised, for good or ill.
    understood: bool,
    refused: bool,
    reported: Vec<ProblemKind>,
    /// Whether the last command that the paste shows asked for anything but budgets.
    asked_for_others: bool,
    /// Pods and nodes that came from a cluster, yet have no status; and the line of the last object, if it is one.
    statusless: (usize, Option<usize>),
}

#[derive(Default)]
struct List {
    /// What items that have no `kind` are.
    item: Head,
    items: usize,
    /// Items that have no `kind`, with their lines, until the list gives its own.
    held: Vec<(Value, usize)>,
    held_bytes: usize,
    anchors: Anchors,
    open: bool,
}

/// A JSON value at the start of `text`, and its length.
pub(super) fn json_prefix<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_str(""))?;
    Ok((value, values.byte_offset()))
}

impl Collector {
    pub fn resume(Snapshot { objects, notes, scenario }: Snapshot) -> Self {
        Self { objects: Arc::unwrap_or_clone(objects), notes, scenario, ..Self::default() }
    }

    pub fn finish(mut self) -> Snapshot {
        // Beside files that were read, one such as a licence is a stray, and needs no command.
        let strays = self.notes.problems.iter_mut().filter(|problem| problem.kind == ProblemKind::NotKubernetes);
        strays.filter(|_| self.objects.len() > 0).for_each(|problem| problem.command = None);
        Snapshot { objects: Arc::new(self.objects), notes: self.notes, scenario: self.scenario }
    }

    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn begin(&mut self, name: &str) {
        self.source = Source { name: name.to_owned(), ..Source::default() };
        self.list = List::default();
    }

    pub fn end(&mut self) {
        if let (1, Some(line)) = self.source.statusless {
            self.cut_off(line);
        }
        if !self.source.understood {
            self.report(Problem::of(if self.source.has_text {
                ProblemKind::NotKubernetes
            } else {
                ProblemKind::Empty
            }));
        }
    }

    /// Reads the object at the start of `text`, and gives its length. An error is one of syntax, or an early end.
    pub fn json_object(&mut self, text: &str, line: usize) -> serde_json::Result<usize> {
        let start = &text.as_bytes()[..text.len().min(256)];
        if self.list.item.kind == "Pod" || memchr::memmem::find(start, b"\"Pod\"").is_some() {
            match self.siblings.json(text, &mut self.shared).map_or_else(|| json_prefix::<Pod>(text), Ok) {
                Ok((pod, length)) if self.is_pod(&pod) => {
                    self.plain_pod(pod, line);
                    return Ok(length);
                }
                Err(error) if error.is_eof() => return Err(error),
                _ => {}
            }
        }
        let (Tree(tree), length) = json_prefix(text)?;
        // A scenario's settings are read as they are, nulls included.
        let tree = if saved::is_scenario(&tree) { json_prefix(text)?.0 } else { tree };
        self.object(tree, line, length);
        Ok(length)
    }

    pub fn yaml_object(&mut self, text: &str, line: usize) {
        if let Err(error) = check_brackets(text) {
            return self.unparsable(text, line, &error.to_string());
        }
        let has = |needle: &str| memchr::memmem::find(text.as_bytes(), needle.as_bytes()).is_some();
        if (self.list.item.kind == "Pod" || has("kind: Pod\n"))
            && !has("<<:")
            && !anchors::defines_any(text)
            && let Some(pod) = self.siblings.yaml(text, &mut self.shared)
            && self.is_pod(&pod)
        {
            return self.plain_pod(pod, line);
        }
        let tree = serde_yaml::from_str(text)
            .map(|Tree(tree)| tree)
            .or_else(|error| self.list.anchors.read(text).ok_or(error));
        match tree {
            Ok(tree) => {
                if self.list.open {
                    self.list.anchors.remember(text);
                }
                self.object(tree, line, text.len());
            }
            Err(_) if is_helm(text) => self.report_once(Problem::of(ProblemKind::HelmTemplate).at(line)),
            Err(error) => {
                let within = error.location().map_or(1, |place| place.line().min(text.lines().count()));
                self.unparsable(text, line + within.saturating_sub(1), &cause(&error));
            }
        }
    }

    /// Reports text that is not YAML or JSON, by whatever kind and name can be made out.
    pub fn unparsable(&mut self, text: &str, line: usize, cause: &str) {
        self.saw_text();
        self.list.items += 1;
        let head = Head { api_version: glimpse(text, "apiVersion"), kind: glimpse(text, "kind") };
        let head = if head.kind.is_empty() { self.list.item.clone() } else { head };
        if head.kind.is_empty() && !self.list.open && !text.contains("metadata") && !text.contains("\"kind\"") {
            return;
        }
        let metadata = text.split_once("metadata").map_or("", |(_, rest)| rest);
        let kind = Kind::of(&head.api_version, &head.kind);
        let name = kind.map(|kind| title(kind, &glimpse(metadata, "namespace"), &glimpse(metadata, "name")));
        // Broken text may have swallowed the objects after it, so it counts even if its own kind does not matter.
        self.report(Problem::broken(name, cause).at(line));
    }

    pub fn open_list(&mut self, head: &Head) {
        self.source.understood = true;
        self.list = List { item: item_head(head), open: true, ..List::default() };
    }

    pub fn close_list(&mut self, head: &Head) {
        self.source.understood = true;
        let (list, item) = (std::mem::take(&mut self.list), item_head(head));
        self.notes.listed.extend(Kind::of(&item.api_version, &item.kind));
        self.notes.empty_list |= list.items == 0 && head.kind == "List" && !self.source.asked_for_others;
        self.source.asked_for_others = false;
        for (tree, line) in list.held {
            match item.kind.is_empty() {
                true => self.kindless(&tree, line),
                false => self.keep(&item, tree, line),
            }
        }
    }

    pub fn cut_off(&mut self, line: usize) {
        self.list = List::default();
        self.report_once(Problem::of(ProblemKind::CutOff).at(line));
    }

    /// The syntax shows that what came before is whole, with or without its status.
    pub fn saw_ending(&mut self) {
        self.source.statusless.1 = None;
    }

    pub fn saw_text(&mut self) {
        self.source.has_text = true;
    }

    pub fn saw_command(&mut self, asks_for_budgets: bool) {
        self.source.asked_for_others = !asks_for_budgets;
    }

    pub fn forbidden(&mut self, kind: Kind, line: usize) {
        self.source.understood = true;
        if self.notes.forbidden.insert(kind) {
            self.report(Problem::forbidden(kind).at(line));
        }
    }

    pub fn report(&mut self, problem: Problem) {
        self.source.understood = true;
        self.notes.damaged |= problem.kind.loses_objects();
        if self.notes.problems.len() >= limits::PROBLEMS && problem.kind != ProblemKind::Limit {
            self.notes.more_problems = self.notes.more_problems.saturating_add(1);
            return;
        }
        self.notes.problems.push(Problem { source: self.source.name.clone(), ..problem });
    }

    /// Reports a problem unless this source has had one of its kind.
    pub fn report_once(&mut self, problem: Problem) {
        if !self.source.reported.contains(&problem.kind) {
            self.source.reported.push(problem.kind);
            self.report(problem);
        }
    }

    /// Reports a problem after which the rest of the source is not read.
    pub fn refuse(&mut self, problem: Problem) {
        self.source.refused = true;
        self.report_once(problem);
    }

    pub fn has_refused(&self) -> bool {
        self.source.refused
    }

    fn is_pod(&self, pod: &Pod) -> bool {
        let kind = if pod.kind.is_empty() { self.list.item.kind.as_str() } else { &*pod.kind };
        Kind::of(&pod.api_version, kind) == Some(Kind::Pod)
            && !pod.metadata.name.is_empty()
            && !pod.metadata.name.contains("{{")
    }

    fn plain_pod(&mut self, pod: Pod, line: usize) {
        self.list.items += 1;
        let has_status = pod.status.as_ref().is_some_and(|status| !status.phase.is_empty());
        self.kept(pod.metadata.resource_version.is_some() && !has_status, line);
        self.objects.add_pod(pod, &mut self.shared);
    }

    fn object(&mut self, mut tree: Value, line: usize, bytes: usize) {
        self.saw_text();
        self.list.items += 1;
        let field = |name: &str| tree[name].as_str().unwrap_or_default().to_owned();
        let head = Head { api_version: field("apiVersion"), kind: field("kind") };
        if head.kind.ends_with("List") && tree["metadata"]["name"].is_null() {
            return self.inner_list(&head, tree.get_mut("items").map(Value::take), line);
        }
        if saved::is_scenario(&tree) {
            return self.scenario(tree, line);
        }
        if !head.kind.is_empty() {
            return self.keep(&head, tree, line);
        }
        // Only a pod has containers of its own, so the largest lists never wait for their kind.
        if self.list.item.kind.is_empty() && tree["spec"]["containers"].is_array() && self.list.open {
            self.list.item = Head { api_version: "v1".to_owned(), kind: "Pod".to_owned() };
        }
        if !self.list.item.kind.is_empty() {
            return self.keep(&self.list.item.clone(), tree, line);
        }
        if !self.list.open {
            return self.kindless(&tree, line);
        }
        self.list.held.push((tree, line));
        self.list.held_bytes += bytes + 256;
        if self.list.held_bytes > limits::HELD_BYTES {
            let size = limits::HELD_BYTES >> 20;
            self.refuse(Problem::past_limit(format_args!("over {size} MiB of items have no `kind`")).at(line));
        }
    }

    fn scenario(&mut self, item: Value, line: usize) {
        match saved::notes_of(&item) {
            Ok(notes) => {
                self.source.understood = true;
                self.notes.absorb(notes);
                self.scenario = Some(Arc::new(item));
            }
            Err(problem) => self.refuse(problem.at(line)),
        }
    }

    /// A list that was not split: one in flow style, an empty one, or one inside another.
    fn inner_list(&mut self, head: &Head, items: Option<Value>, line: usize) {
        let items = match items {
            Some(Value::Array(items)) => items,
            _ if head.kind == "List" => return self.report_once(Problem::start_missing().at(line)),
            _ => return self.cut_off(line),
        };
        let outer = std::mem::take(&mut self.list);
        self.open_list(head);
        items.into_iter().for_each(|item| self.object(item, line, 0));
        self.close_list(head);
        self.list = outer;
    }

    /// Other YAML, such as a chart's values, is no loss. Something shaped like an object is.
    fn kindless(&mut self, tree: &Value, line: usize) {
        let is_shaped = tree["metadata"].is_object() || tree["spec"].is_object() || tree["status"].is_object();
        if is_shaped {
            self.report(
                Problem::broken(tree["metadata"]["name"].as_str().map(str::to_owned), "it has no `kind`").at(line),
            );
        }
    }

    fn keep(&mut self, head: &Head, mut tree: Value, line: usize) {
        let Some(kind) = Kind::of(&head.api_version, &head.kind) else { return self.pass_over(head, &tree, line) };
        let field = |name: &str| tree["metadata"][name].as_str().unwrap_or_default();
        let name = title(kind, field("namespace"), field("name"));
        let is_live = !tree["metadata"]["resourceVersion"].is_null();
        let statusless = match kind {
            Kind::Pod => tree["status"]["phase"].is_null(),
            Kind::Node => tree["status"].is_null(),
            _ => false,
        };
        if has_placeholder(&tree) {
            return self.report_once(Problem::of(ProblemKind::HelmTemplate).at(line));
        }
        // A Deployment counts the replicas of its ReplicaSets.
        if kind != Kind::ReplicaSet || tree["metadata"]["ownerReferences"].is_null() {
            self.replicas +=
                tree["spec"]["replicas"].as_u64().filter(|count| *count <= limits::REPLICAS.into()).unwrap_or(0);
        }
        if self.replicas > limits::ALL_REPLICAS {
            let what = format!("its workloads have more than {} replicas in all", limits::ALL_REPLICAS);
            return self.refuse(Problem::past_limit(what).at(line));
        }
        match self.objects.add(kind, &head.api_version, &mut tree, &mut self.shared) {
            Ok(()) => self.kept(is_live && statusless, line),
            Err(cause) => self.report(Problem::broken(Some(name), &cause).at(line)),
        }
    }

    fn kept(&mut self, statusless: bool, line: usize) {
        self.source.understood = true;
        self.source.statusless = (self.source.statusless.0 + usize::from(statusless), statusless.then_some(line));
        if self.objects.len() > limits::OBJECTS {
            self.refuse(Problem::past_limit(format_args!("it has more than {} objects", limits::OBJECTS)).at(line));
        }
    }

    fn pass_over(&mut self, head: &Head, tree: &Value, line: usize) {
        self.source.understood = true;
        self.source.statusless.1 = None;
        if head.kind == "Table" && !tree["columnDefinitions"].is_null() {
            return self.report_once(Problem::of(ProblemKind::TableResponse).at(line));
        }
        if head.kind == "Status" && tree["status"] == "Failure" {
            return match tree["details"]["kind"].as_str().and_then(Kind::of_resource) {
                Some(kind) if tree["reason"] == "Forbidden" => self.forbidden(kind, line),
                _ => self.report_once(Problem::of(ProblemKind::KubectlError).at(line)),
            };
        }
        let meant = Kind::meant_by(&head.api_version, &head.kind);
        let hint = meant
            .map(|kind| format!("it should have `apiVersion: {}` and `kind: {}`", kind.api_version(), kind.name()));
        let is_name = head.kind.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if let Some(cause) = hint.or_else(|| (!is_name).then(|| "its `kind` is not the name of one".to_owned())) {
            let name = tree["metadata"]["name"].as_str().map(str::to_owned);
            return self.report(Problem::broken(name, &cause).at(line));
        }
        let counts = &mut self.notes.passed_over;
        let name = match head.api_version.split_once('/') {
            _ if counts.len() >= limits::KINDS || head.kind.len() > 63 => "other".to_owned(),
            Some((group, _)) if Kind::of("", &head.kind).is_some() => format!("{}.{group}", head.kind),
            _ => head.kind.clone(),
        };
        let count = counts.entry(name).or_default();
        *count = count.saturating_add(1);
    }
}

/// The items of a `PodList` are pods.
fn item_head(list: &Head) -> Head {
    Head { api_version: list.api_version.clone(), kind: list.kind.strip_suffix("List").unwrap_or_default().to_owned() }
}

fn title(kind: Kind, namespace: &str, name: &str) -> String {
    match (namespace, name) {
        (_, "") => format!("A {}", kind.name()),
        ("", _) => format!("{} {name}", kind.name()),
        _ => format!("{} {namespace}/{name}", kind.name()),
    }
}
