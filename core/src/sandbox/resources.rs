//! From `TYPE NAME`, `TYPE/NAME` and selectors to objects (cli-runtime `pkg/resource/builder.go`).

use super::Sandbox;
use super::call::{Call, Failure, Outcome};
use super::types::{EVENT, IN_ALL, RESOURCES, Resource};
use crate::grammar::selector;
use crate::model::*;
use crate::snapshot::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Object {
    Node(NodeId),
    Pod(PodId),
    Workload(WorkloadId),
    Budget(BudgetId),
    /// By its place in the log.
    Event(usize),
    /// One that is known by its type and name: a namespace, a Service, a quota, a claim or a volume.
    Named,
}

/// An object, and what it is known by.
#[derive(Clone)]
pub(super) struct Item {
    pub object: Object,
    pub resource: &'static Resource,
    /// Empty for a type that has none.
    pub namespace: Name,
    pub name: Name,
}

impl Item {
    /// As the snapshot has it.
    pub fn key(&self) -> String {
        if self.namespace.is_empty() { self.name.to_string() } else { format!("{}/{}", self.namespace, self.name) }
    }
}

/// `deployment.apps/web`.
impl std::fmt::Display for Item {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.resource.one(), self.name)
    }
}

#[derive(Default)]
pub(super) struct Found {
    pub items: Vec<Item>,
    pub missing: Vec<Failure>,
    /// Every type that was asked for.
    pub resources: Vec<&'static Resource>,
}

/// What a type with no names means to a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unnamed {
    Everything,
    NeedsSelector,
}

impl Sandbox {
    /// Does `act` to each object, and reports the names that are not there.
    pub(super) fn for_each(&mut self, found: Found, mut act: impl FnMut(&mut Self, &Item) -> Outcome) -> Outcome {
        for item in &found.items {
            let outcome = act(self, item);
            self.report(outcome);
        }
        found.missing.into_iter().for_each(|failure| self.report(Err(failure)));
        Ok(())
    }

    pub(super) fn find(&self, call: &Call, words: &[String], unnamed: Unnamed) -> Outcome<Found> {
        let wanted = wanted(words)?;
        let has_names = wanted.iter().any(|(_, name)| name.is_some());
        let (labels, fields) = (call.value("selector"), call.value("field-selector"));
        let has_selector = labels.is_some() || fields.is_some() || call.switch("all")?;
        let namespace = Some(call.namespace()).filter(|_| !call.switch("all-namespaces").unwrap_or(false));
        if has_names && has_selector {
            return Err(Failure::error("name cannot be provided when a selector is specified"));
        } else if has_names && namespace.is_none() && wanted.iter().any(|(resource, _)| resource.is_namespaced()) {
            return Err(Failure::error("a resource cannot be retrieved by name across all namespaces"));
        } else if !has_names && !has_selector && unnamed == Unnamed::NeedsSelector {
            return Err(Failure::error("resource(s) were provided, but no name was specified"));
        }
        let labels = selector::parse(labels.unwrap_or_default())?;
        let mut found = Found::default();
        for (resource, name) in wanted {
            if !found.resources.contains(&resource) {
                found.resources.push(resource);
            }
            let items = self.list(resource, namespace);
            let Some(name) = name else {
                let fields = field_tests(fields.unwrap_or_default(), resource)?;
                for item in items.into_iter().filter(|item| fields.iter().all(|it| self.passes(item, it))) {
                    if labels.0.is_empty() || labels.matches(&self.known_labels(&item)?) {
                        found.items.push(item);
                    }
                }
                continue;
            };
            match items.iter().find(|item| *item.name == *name) {
                Some(item) => found.items.push(item.clone()),
                None if resource.is_namespaced() && !self.has_namespace(call.namespace()) => {
                    found.missing.push(no_namespace(call.namespace()));
                }
                None => found.missing.push(resource.not_found(name).suggesting(name, items.iter().map(|it| &*it.name))),
            }
        }
        Ok(found)
    }

    /// In the API server's order.
    pub(super) fn list(&self, resource: &'static Resource, namespace: Option<&str>) -> Vec<Item> {
        let (world, none) = (&self.sim.world, Name::default());
        let mut items = Vec::new();
        let mut add = |object, own: &Name, name: &Name| {
            if !resource.is_namespaced() || namespace.is_none_or(|namespace| **own == *namespace) {
                items.push(Item { object, resource, namespace: own.clone(), name: name.clone() });
            }
        };
        let objects = &self.cluster.snapshot.objects;
        let Some(kind) = resource.kind else {
            self.events().for_each(|(at, event)| add(Object::Event(at), &event.namespace, &event.name(at)));
            return items;
        };
        match kind {
            Kind::Namespace => self.namespaces().iter().for_each(|name| add(Object::Named, &none, name)),
            Kind::Service => world.network.services().for_each(|(_, it)| add(Object::Named, &it.namespace, &it.name)),
            Kind::ResourceQuota => world.quotas().for_each(|it| add(Object::Named, &it.namespace, &it.name)),
            Kind::PersistentVolumeClaim => (objects.claims.keys().filter_map(|key| key.split_once('/')))
                .for_each(|(namespace, name)| add(Object::Named, &namespace.into(), &name.into())),
            Kind::PersistentVolume => {
                objects.volumes.keys().for_each(|it| add(Object::Named, &none, &it.as_str().into()))
            }
            Kind::Node => (world.live_nodes().filter(|(_, node)| node.source != Source::Assumed))
                .for_each(|(id, node)| add(Object::Node(id), &none, &node.name)),
            Kind::Pod => (world.pods.iter().filter(|(_, pod)| !pod.gone))
                .for_each(|(id, pod)| add(Object::Pod(id), &pod.namespace, &pod.name)),
            Kind::PodDisruptionBudget => (world.budgets.iter().filter(|(_, budget)| !budget.deleted))
                .for_each(|(id, budget)| add(Object::Budget(id), &budget.namespace, &budget.name)),
            _ => (world.workloads.iter().filter(|(_, own)| !own.missing && Resource::of(&own.kind) == Some(resource)))
                .for_each(|(id, own)| add(Object::Workload(id), &own.namespace, &own.name)),
        }
        items.sort_by(|a, b| (&a.namespace, &a.name).cmp(&(&b.namespace, &b.name)));
        items
    }

    pub(super) fn lookup(&self, resource: &'static Resource, namespace: &str, name: &str) -> Option<Item> {
        self.list(resource, Some(namespace)).into_iter().find(|item| *item.name == *name)
    }

    /// Its own labels. `None` if the reader has not kept them.
    pub(super) fn labels(&self, item: &Item) -> Option<Labels> {
        let (world, are_kept) = (&self.sim.world, !self.cluster.snapshot.notes.lacks_admission_fields);
        match item.object {
            Object::Node(id) => Some(&world.nodes[id]).filter(|node| node.is_known()).map(|node| node.labels.clone()),
            Object::Pod(id) => Some(world.pods[id].labels.clone()),
            // A Deployment gives its ReplicaSets the labels of their pods.
            Object::Workload(id) if world.top(id) != id => Some(world.workloads[id].template.labels.clone()),
            Object::Workload(id) => {
                world.workloads[id].labels.clone().filter(|_| are_kept || self.sim.before.workloads.get(id).is_none())
            }
            Object::Budget(id) => {
                (are_kept || self.sim.before.budgets.get(id).is_none()).then(|| world.budgets[id].labels.clone())
            }
            Object::Named if item.resource.kind == Some(Kind::Namespace) => match world.namespaces.get(&item.name) {
                Some(namespace) => Some(namespace.labels.clone()),
                None => self.age.map(|_| Labels::default().with("kubernetes.io/metadata.name", &item.name)),
            },
            Object::Named | Object::Event(_) => None,
        }
    }

    pub(super) fn known_labels(&self, item: &Item) -> Outcome<Labels> {
        self.labels(item)
            .ok_or_else(|| Failure::unsupported(format!("The sandbox does not know the labels of {item}.")))
    }

    /// Those that every cluster has, and those that anything is in.
    pub(super) fn namespaces(&self) -> Vec<Name> {
        let world = &self.sim.world;
        let mut names = ["default", "kube-node-lease", "kube-public", "kube-system"].map(Name::from).to_vec();
        let used = world.pods.iter().map(|(_, pod)| &pod.namespace);
        let used = used.chain(world.workloads.iter().map(|(_, own)| &own.namespace));
        for name in used.chain(world.budgets.iter().map(|(_, own)| &own.namespace)).chain(world.namespaces.keys()) {
            if let Err(at) = names.binary_search(name) {
                names.insert(at, name.clone());
            }
        }
        names
    }

    pub(super) fn has_namespace(&self, name: &str) -> bool {
        self.namespaces().iter().any(|known| **known == *name)
    }

    fn passes(&self, item: &Item, &(field, equals, wanted): &(&str, bool, &str)) -> bool {
        let world = &self.sim.world;
        let value = match (field, item.object) {
            ("spec.nodeName", Object::Pod(id)) => world.pods[id].node.map_or("", |it| &world.nodes[it].name).into(),
            ("status.phase", Object::Pod(id)) => format!("{:?}", world.pods[id].phase),
            ("spec.unschedulable", Object::Node(id)) => world.nodes[id].unschedulable.to_string(),
            (_, Object::Event(at)) if !field.starts_with("metadata.") => {
                self.event(at).map(|event| event.field(field)).unwrap_or_default()
            }
            ("metadata.namespace", _) => item.namespace.to_string(),
            _ => item.name.to_string(),
        };
        (value == wanted) == equals
    }
}

pub(super) fn no_namespace(name: &str) -> Failure {
    Failure::server("NotFound", format!("namespaces {name:?} not found"))
}

fn wanted(words: &[String]) -> Outcome<Vec<(&'static Resource, Option<&str>)>> {
    let Some((types, names)) = words.split_first() else {
        return Err(Failure::error(
            "You must provide one or more resources by argument or filename.\nExample resource specifications include:\n   \
             '-f rsrc.yaml'\n   '--filename=rsrc.json'\n   '<resource> <name>'\n   '<resource>'",
        ));
    };
    if words.iter().any(|word| word.contains('/')) {
        let pair = |word: &'_ String| match word.find('/') {
            Some(slash) => Ok((Resource::named(&word[..slash])?, slash + 1)),
            None => Err(Failure::error(
                "there is no need to specify a resource type as a separate argument when passing arguments in \
                 resource/name form (e.g. 'kubectl get resource/<resource_name>' instead of 'kubectl get resource \
                 resource/<resource_name>'",
            )),
        };
        return words.iter().map(|word| pair(word).map(|(resource, start)| (resource, Some(&word[start..])))).collect();
    }
    let mut wanted = Vec::new();
    for word in types.split(',') {
        let resources = if word == "all" { RESOURCES[..IN_ALL].to_vec() } else { vec![Resource::named(word)?] };
        for resource in resources {
            wanted.extend(names.iter().map(|name| (resource, Some(name.as_str()))));
            wanted.extend(names.is_empty().then_some((resource, None)));
        }
    }
    Ok(wanted)
}

/// Those that the API server selects some type by, and the sandbox does not.
const OTHER_FIELDS: &str = "spec.clusterIP spec.hostNetwork spec.restartPolicy spec.schedulerName spec.serviceAccountName \
    spec.type status.nominatedNodeName status.phase status.podIP status.replicas status.successful";

/// Each field, whether it must equal the value or differ from it, and the value.
fn field_tests<'a>(text: &'a str, resource: &Resource) -> Outcome<Vec<(&'a str, bool, &'a str)>> {
    let known: &[&str] = match resource.kind {
        Some(Kind::Pod) => &["metadata.name", "metadata.namespace", "spec.nodeName", "status.phase"],
        Some(Kind::Node) => &["metadata.name", "spec.unschedulable"],
        None => &["metadata.namespace", "involvedObject.kind", "involvedObject.name", "reason", "type"],
        _ => &["metadata.name", "metadata.namespace"],
    };
    let test = |term: &'a str| {
        let (left, value) = term
            .split_once('=')
            .ok_or_else(|| Failure::error(format!("invalid selector: '{text}'; can't understand '{term}'")))?;
        let field = left.trim_end_matches('!');
        if known.contains(&field) {
            return Ok((field, field == left, value.trim_start_matches('=')));
        }
        let selects = format!("The sandbox selects by {}.", known.join(", "));
        if resource == EVENT || OTHER_FIELDS.split(' ').any(|other| other == field) {
            return Err(Failure::unsupported(selects));
        }
        let (group, plural) = (resource.group.trim_start_matches('.'), resource.singular);
        let message = format!(
            "Unable to find \"{group}/v1, Resource={plural}s\" that match label selector \"\", field selector {text:?}: \
             field label not supported: {field}"
        );
        Err(Failure::server("BadRequest", message).adding(selects))
    };
    text.split(',').filter(|term| !term.is_empty()).map(test).collect()
}
