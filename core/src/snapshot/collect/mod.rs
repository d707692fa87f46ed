//! Takes one object at a time, settles its kind, and keeps it or says why not.

mod parse;
mod problems;

use std::sync::Arc;

use serde_json::Value;

pub(super) use self::parse::json_prefix;
use super::anchors::Anchors;
use super::glance::has_placeholder;
use super::problem::{Problem, ProblemKind};
use super::siblings::Siblings;
use super::store::{Objects, Shared};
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
