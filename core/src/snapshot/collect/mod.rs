//! Takes one object at a time, settles its kind, and keeps it or says why not.

mod kindless;
mod parse;
mod problems;
mod strays;

use std::sync::Arc;

use serde_json::Value;

pub(super) use self::parse::json_prefix;
use self::strays::Strays;
use super::anchors::Anchors;
use super::glance::has_placeholder;
use super::inventory::{Entry, Inventory, Location};
use super::paths::{self, Bundle};
use super::problem::{Problem, ProblemKind};
use super::siblings::Siblings;
use super::store::{Objects, Shared};
use super::{Kind, Notes, Snapshot, limits, saved};

#[derive(Clone, Default)]
pub(super) struct Head {
    pub api_version: String,
    pub kind: String,
}

/// How a source came to be read.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Origin {
    /// Named or pasted by the user.
    #[default]
    Given,
    /// One of the files in a folder or an archive.
    Found,
    /// kubectl's answer to a caller that says itself what was asked.
    Listing,
}

/// JSON that parses is whole. YAML that parses may still have lost either end.
#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Json,
    Yaml,
}

#[derive(Default)]
pub(super) struct Collector {
    objects: Objects,
    notes: Notes,
    inventory: Inventory,
    scenario: Option<Arc<Value>>,
    shared: Shared,
    siblings: Siblings,
    replicas: u64,
    source: Source,
    list: List,
    without_objects: Strays,
    not_read: Strays,
}

#[derive(Default)]
struct Source {
    name: String,
    origin: Origin,
    /// What Helm says the next object was rendered from.
    template: Option<String>,
    /// Its objects are a scenario's, and so are trimmed.
    is_scenario: bool,
    /// How many problems there were before it, listed and unlisted.
    earlier_problems: (usize, usize),
    /// Whether some of it was broken or cut off.
    is_faulty: bool,
    /// Why a file that was found may be of no use, until its end shows whether it has objects after all.
    stray: Option<Problem>,
    has_objects: bool,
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
    /// Whether an item with no `kind` had the shape of a pod, so that the next is likely to be one too.
    has_pods: bool,
    /// Items that have no `kind`, with their lines, until the list gives its own.
    held: Vec<(Value, usize, Syntax)>,
    held_bytes: usize,
    anchors: Anchors,
    open: bool,
}

impl Collector {
    pub fn resume(Snapshot { objects, notes, inventory, scenario }: Snapshot) -> Self {
        Self { objects: Arc::unwrap_or_clone(objects), notes, inventory, scenario, ..Self::default() }
    }

    pub fn finish(mut self) -> Snapshot {
        // Beside files that were read, one such as a licence is a stray, and needs no command.
        let strays = self.notes.problems.iter_mut().filter(|problem| problem.kind == ProblemKind::NotKubernetes);
        strays.filter(|_| self.objects.len() > 0).for_each(|problem| problem.command = None);
        self.notes.problems.extend(self.not_read.not_read());
        self.notes.problems.extend(self.without_objects.without_objects(self.objects.len() > 0));
        Snapshot {
            objects: Arc::new(self.objects),
            notes: self.notes,
            inventory: self.inventory,
            scenario: self.scenario,
        }
    }

    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn begin(&mut self, name: &str, origin: Origin) {
        let earlier_problems = (self.notes.problems.len(), self.notes.more_problems);
        // A bundle has an empty list for every kind that a namespace lacks.
        let asked_for_others = match origin {
            Origin::Given => false,
            Origin::Found => paths::kind_in(name) != Some(Kind::PodDisruptionBudget) && !name.contains("budgets."),
            Origin::Listing => true,
        };
        self.source = Source { name: name.to_owned(), origin, earlier_problems, asked_for_others, ..Source::default() };
        self.list = List::default();
        self.notes.bundle = self.notes.bundle.or(Bundle::of(name));
    }

    /// Forgets the source that is open, if one is, with no word on how it ends.
    pub fn drop_source(&mut self) {
        (self.source, self.list) = Default::default();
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
        let Source { name, stray, has_objects, .. } = std::mem::take(&mut self.source);
        match stray {
            Some(problem) if has_objects => self.report_in(&name, problem),
            Some(problem) => self.without_objects.add(Problem { source: name, ..problem }),
            None => {}
        }
    }

    pub fn open_list(&mut self, head: &Head) {
        self.saw_text();
        self.list = List { item: item_head(head), open: true, ..List::default() };
    }

    pub fn close_list(&mut self, head: &Head) {
        self.source.understood |= !head.kind.is_empty() || self.list.items == 0;
        let (list, item) = (std::mem::take(&mut self.list), item_head(head));
        self.notes.listed.extend(Kind::of(&item.api_version, &item.kind));
        self.notes.empty_list |= list.items == 0 && head.kind == "List" && !self.source.asked_for_others;
        self.source.asked_for_others &= self.source.origin != Origin::Given;
        for (tree, line, syntax) in list.held {
            match item.kind.is_empty() {
                true => self.kindless(tree, line, syntax),
                false => self.keep(&item, tree, line),
            }
        }
    }

    fn object(&mut self, mut tree: Value, line: usize, bytes: usize, syntax: Syntax) {
        self.saw_text();
        self.list.items += 1;
        let field = |name: &str| tree[name].as_str().unwrap_or_default().to_owned();
        let head = Head { api_version: field("apiVersion"), kind: field("kind") };
        if head.kind.ends_with("List") && tree["metadata"]["name"].is_null() {
            return self.inner_list(&head, tree.get_mut("items").map(Value::take), line, syntax);
        }
        if kindless::is_snake_case(&tree) {
            return self.report_once(Problem::of(ProblemKind::PythonClient).at(line));
        }
        // A reference to an object, or the description of a kind.
        let is_mention = ["apiVersion", "metadata", "spec"].iter().all(|field| tree[field].is_null());
        if syntax == Syntax::Json && is_mention && !head.kind.is_empty() {
            return;
        }
        if saved::is_scenario(&tree) {
            return self.scenario(tree, line);
        }
        if !head.kind.is_empty() {
            return self.keep(&head, tree, line);
        }
        if self.watch_event(&mut tree, line, syntax) {
            return;
        }
        if !self.list.item.kind.is_empty() {
            return self.keep(&self.list.item.clone(), tree, line);
        }
        // So the largest lists never wait for their kind.
        if let Some(head) = kindless::by_shape(&tree) {
            self.list.has_pods |= head.kind == "Pod";
            return self.keep(&head, tree, line);
        }
        if !self.list.open || !tree.is_object() {
            return self.kindless(tree, line, syntax);
        }
        self.list.held.push((tree, line, syntax));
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
                self.source.is_scenario = true;
                self.notes.absorb(notes);
                self.scenario = Some(Arc::new(item));
            }
            Err(problem) => self.refuse(problem.at(line)),
        }
    }

    /// A list that was not split: one in flow style, an empty one, or one inside another.
    fn inner_list(&mut self, head: &Head, items: Option<Value>, line: usize, syntax: Syntax) {
        let item = item_head(head);
        let items = match items {
            Some(Value::Array(items)) => items,
            _ if syntax == Syntax::Json => return,
            _ if head.kind == "List" => return self.report_once(Problem::start_missing().at(line)),
            _ if Kind::of(&item.api_version, &item.kind).is_none() => return,
            _ => return self.cut_off(line),
        };
        let outer = std::mem::take(&mut self.list);
        self.open_list(head);
        items.into_iter().for_each(|item| self.object(item, line, 0, syntax));
        self.close_list(head);
        self.list = outer;
    }

    fn keep(&mut self, head: &Head, mut tree: Value, line: usize) {
        let location = || Location { file: self.source.name.clone(), line, source: self.source.template.clone() };
        let entry = Entry::of(&head.api_version, &head.kind, &tree, location).filter(|_| !self.source.is_scenario);
        if entry.as_ref().is_some_and(|entry| entry.is_hook) {
            self.inventory.add(entry);
            return self.count_passed_over("hook".to_owned());
        }
        let Some(kind) = Kind::of(&head.api_version, &head.kind) else {
            self.inventory.add(entry);
            return self.pass_over(head, &tree, line);
        };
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
            Ok(()) => {
                self.inventory.add(entry);
                self.kept(is_live && statusless, line);
            }
            Err(cause) => self.report(Problem::broken(Some(name), &cause).at(line)),
        }
    }

    fn kept(&mut self, statusless: bool, line: usize) {
        (self.source.understood, self.source.has_objects) = (true, true);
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
