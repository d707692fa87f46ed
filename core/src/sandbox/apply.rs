//! `kubectl apply -f` and `create -f` (kubectl `pkg/cmd/apply`). Every object that the sandbox makes comes through here.

use std::sync::Arc;

use super::call::{Call, Complaint, Failure, Outcome};
use super::resources::{Item, Object, no_namespace};
use super::types::{BUDGET, NAMESPACE, NODE, POD, QUOTA, Resource};
use super::workloads::with_images;
use super::{Sandbox, Voice};
use crate::cluster::WorkloadManifest;
use crate::model::*;
use crate::rollout::api;
use crate::snapshot::{Problem, Snapshot};

/// Enough for any lesson, and few enough to draw at once.
const MOST_REPLICAS: u32 = 1000;
/// Of the pods made since the start, deleted ones included.
const MOST_PODS: usize = 10_000;
const MOST_OBJECTS: usize = 200;
const SUBDOMAIN: &str = "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and \
    must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is \
    '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')";
const LABEL: &str = "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start \
    and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is \
    '[a-z0-9]([-a-z0-9]*[a-z0-9])?')";

pub(super) enum Manifest {
    Node(Node),
    Pod(Pod),
    Workload(Box<WorkloadManifest>),
    Budget(Budget),
    Namespace(Name, Labels),
    Quota(Quota),
}

pub(super) struct Document {
    pub objects: Vec<Manifest>,
    /// How many objects are of other kinds.
    others: usize,
}

impl Manifest {
    pub fn identity(&self) -> Outcome<(&'static Resource, &str, &str)> {
        Ok(match self {
            Self::Node(node) => (NODE, "", &node.name),
            Self::Pod(pod) => (POD, &pod.namespace, &pod.name),
            Self::Budget(budget) => (BUDGET, &budget.namespace, &budget.name),
            Self::Namespace(name, _) => (NAMESPACE, "", name),
            Self::Quota(quota) => (QUOTA, &quota.namespace, &quota.name),
            Self::Workload(manifest) => {
                let Workload { kind, namespace, name, .. } = &manifest.workload;
                let unknown = || Failure::unsupported(format!("The sandbox has no {}.", kind.name()));
                (Resource::of(kind).ok_or_else(unknown)?, namespace, name)
            }
        })
    }

    /// What the API server has against its name, and those of its containers.
    fn bad_names(&self, name: &str) -> Vec<String> {
        let (path, containers) = match self {
            Self::Pod(pod) => ("spec", &pod.spec.containers[..]),
            Self::Workload(manifest) => ("spec.template.spec", &manifest.workload.template.spec.containers[..]),
            _ => ("", &[][..]),
        };
        let own = (!is_subdomain(name)).then(|| format!("metadata.name: Invalid value: {name:?}: {SUBDOMAIN}"));
        let names = containers.iter().filter(|it| it.role == ContainerRole::Main).map(|it| &*it.name).enumerate();
        let bad = names.filter(|(_, name)| !is_subdomain(name) || name.contains('.'));
        let causes = bad.map(|(at, name)| format!("{path}.containers[{at}].name: Invalid value: {name:?}: {LABEL}"));
        own.into_iter().chain(causes).collect()
    }
}

impl Sandbox {
    pub(super) fn apply(&mut self, call: &Call) -> Outcome {
        let files = call.named_files()?;
        if files.is_empty() {
            let failure = Failure::error("must specify one of -f and -k");
            return Err(
                failure.adding("The sandbox has create deployment, create pdb, and -f with a file from the editor.")
            );
        }
        for (file, text) in files {
            let document = self.read(call, file, text)?;
            if document.objects.is_empty() && document.others == 0 {
                return Err(Failure::error(format!("no objects passed to {}", call.command)));
            }
            for manifest in document.objects {
                let reword =
                    |reason, why| Complaint::Server { reason, message: format!("error when creating {file:?}: {why}") };
                let outcome =
                    self.send(manifest, call.command == "apply").map_err(|failure| failure.map_server(reword));
                self.report(outcome);
            }
            if document.others > 0 {
                self.print(
                    Voice::Aside,
                    "Only namespaces, quotas, nodes, pods, workloads and PDBs can be applied here; the rest was passed over.",
                );
            }
        }
        Ok(())
    }

    pub(super) fn read(&self, call: &Call, file: &str, text: &str) -> Outcome<Document> {
        if text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#')) {
            return Ok(Document { objects: Vec::new(), others: 0 });
        }
        let snapshot = Snapshot::from_text(text);
        let passed_over: usize = snapshot.notes.passed_over.values().sum();
        if let Some(problem) = snapshot.problems().iter().find(|it| it.kind.loses_objects() || passed_over == 0) {
            return Err(unreadable(file, problem));
        }
        if snapshot.len() > MOST_OBJECTS {
            return Err(Failure::unsupported(format!("The sandbox takes at most {MOST_OBJECTS} objects from a file.")));
        }
        let read = self.cluster.manifests(&snapshot, Some(call.namespace()));
        let namespaces = read.policies.namespaces.into_iter();
        let mut objects: Vec<Manifest> = namespaces.map(|(name, labels)| Manifest::Namespace(name, labels)).collect();
        objects.extend(read.policies.quotas.into_iter().map(Manifest::Quota));
        objects.extend(read.nodes.into_iter().map(Manifest::Node));
        objects.extend(read.pods.into_iter().map(Manifest::Pod));
        objects.extend(read.workloads.into_iter().map(|manifest| Manifest::Workload(Box::new(manifest))));
        objects.extend(read.budgets.into_iter().map(Manifest::Budget));
        for manifest in &objects {
            let (_, own, _) = manifest.identity()?;
            if let Some(given) = call.value("namespace").filter(|given| !own.is_empty() && own != *given) {
                return Err(Failure::error(format!(
                    "the namespace from the provided object {own:?} does not match the namespace {given:?}. \
                     You must pass '--namespace={own}' to perform this operation."
                )));
            }
        }
        Ok(Document { others: (passed_over + snapshot.len()).saturating_sub(objects.len()), objects })
    }

    /// Creates the object, or with `may_update` changes the one that is there.
    pub(super) fn send(&mut self, manifest: Manifest, may_update: bool) -> Outcome {
        let (resource, namespace, name) = manifest.identity()?;
        let label = format!("{}/{name}", resource.one());
        let done = match self.lookup(resource, namespace, name) {
            Some(live) if may_update => {
                if self.update(&live, manifest)? {
                    "configured"
                } else {
                    "unchanged"
                }
            }
            Some(_) => {
                return Err(Failure::server("AlreadyExists", format!("{} {name:?} already exists", resource.many())));
            }
            None if resource.is_namespaced() && !self.has_namespace(namespace) => return Err(no_namespace(namespace)),
            None => match &manifest.bad_names(name)[..] {
                [] => self.create(manifest).map(|()| "created")?,
                [cause] => return Err(invalid(resource.kind_name(), name, cause)),
                causes => return Err(invalid(resource.kind_name(), name, &format!("\n* {}", causes.join("\n* ")))),
            },
        };
        self.say(format!("{label} {done}"));
        Ok(())
    }

    fn create(&mut self, manifest: Manifest) -> Outcome {
        match manifest {
            Manifest::Node(node) => _ = self.sim.add_node(node),
            Manifest::Budget(budget) => _ = self.sim.create_budget(budget),
            Manifest::Namespace(name, labels) => {
                self.made.insert(format!("{}/{name}", NAMESPACE.singular), self.sim.now);
                self.sim.set_namespace(&name, &labels);
            }
            Manifest::Quota(quota) => {
                self.made.insert(format!("{}/{}/{}", QUOTA.singular, quota.namespace, quota.name), self.sim.now);
                self.sim.set_quota(quota);
            }
            Manifest::Pod(pod) if pod.spec.containers.is_empty() => {
                return Err(invalid("Pod", &pod.name, "spec.containers: Required value"));
            }
            Manifest::Pod(pod) => {
                self.sim.create_pod(Pod { fate: fate(&pod.spec), ..pod }).map_err(|denial| {
                    let is_webhook = matches!(denial.by, crate::engine::admission::Denier::Webhook(_));
                    Failure::server(if is_webhook { "InternalError" } else { "Forbidden" }, denial.message)
                })?;
            }
            Manifest::Workload(manifest) => {
                let mut workload = manifest.workload;
                api::validate(None, &workload, manifest.refusal.as_deref()).map_err(Failure::verbatim)?;
                self.check_room(0, workload.replicas)?;
                let applied = Some(workload.template.digest);
                workload.template = with_fate(workload.template);
                let id = self.sim.create_workload(workload);
                self.kept.entry(id).or_default().applied = applied;
            }
        }
        Ok(())
    }

    /// Whether anything changed.
    fn update(&mut self, live: &Item, manifest: Manifest) -> Outcome<bool> {
        match (live.object, manifest) {
            (Object::Workload(id), Manifest::Workload(manifest)) => {
                let relabels = self.add_labels(live, &manifest.workload.labels.clone().unwrap_or_default())?;
                Ok(self.update_workload(id, &manifest)? || relabels)
            }
            (Object::Named, Manifest::Namespace(_, labels)) => self.add_labels(live, &labels),
            (Object::Named, Manifest::Quota(quota)) => {
                let changes =
                    self.quota(live).is_none_or(|old| (&old.hard, &old.scopes) != (&quota.hard, &quota.scopes));
                self.sim.set_quota(quota);
                Ok(changes)
            }
            // kubectl sends a budget's selector afresh each time, so it never finds one unchanged.
            (Object::Budget(id), Manifest::Budget(budget)) => {
                self.add_labels(live, &budget.labels)?;
                self.sim.set_budget(id, budget.selector, budget.rule, budget.always_allow);
                Ok(true)
            }
            (Object::Pod(id), Manifest::Pod(pod)) if self.sim.world.pods[id].spec == pod.spec => {
                let changes = self.sim.world.pods[id].labels != pod.labels;
                self.sim.label_pod(id, pod.labels);
                Ok(changes)
            }
            _ => Err(Failure::unsupported(format!("The sandbox cannot change {live} in place. Delete it first."))),
        }
    }

    /// Whether that changed any. Those that are not known are left so.
    fn add_labels(&mut self, item: &Item, new: &Labels) -> Outcome<bool> {
        let Some(old) = self.labels(item) else { return Ok(false) };
        let labels: Labels = old.iter().chain(new.iter()).cloned().collect();
        self.set_labels(item, labels.clone())?;
        Ok(labels != old)
    }

    fn update_workload(&mut self, id: WorkloadId, manifest: &WorkloadManifest) -> Outcome<bool> {
        let live = &self.sim.world.workloads[id];
        let mut next = api::merged(Some(live), manifest);
        let written = next.template.clone();
        let original = self.sim.before.workloads.get(id).map(|workload| workload.template.digest);
        // The same template again leaves an earlier restart's annotation in place, and takes back only `set image`.
        next.template = match self.kept.get(&id).and_then(|kept| kept.applied).or(original) == Some(written.digest) {
            true => with_images(
                &live.template,
                &written.spec.containers.iter().map(|it| (&*it.name, &*it.image)).collect::<Vec<_>>(),
            ),
            false => with_fate(written.clone()),
        };
        let changes = self.replace(id, &next, manifest.refusal.as_deref())?;
        self.kept.entry(id).or_default().applied = Some(written.digest);
        Ok(changes)
    }

    /// Gives a workload the spec of `next`, if the API server would. Says whether that changed it.
    pub(super) fn replace(&mut self, id: WorkloadId, next: &Workload, refusal: Option<&str>) -> Outcome<bool> {
        let live = &self.sim.world.workloads[id];
        api::validate(Some(live), next, refusal).map_err(Failure::verbatim)?;
        self.check_room(live.replicas, next.replicas)?;
        let spec =
            |it: &Workload| (it.replicas, it.template.digest, it.strategy, it.min_ready, it.paused, it.deadline());
        let changes = spec(live) != spec(next);
        if changes {
            self.sim.replace_workload(id, next);
        }
        Ok(changes)
    }

    /// Whether a workload may go from so many replicas to so many.
    pub(super) fn check_room(&self, from: u32, to: u32) -> Outcome {
        let made = self.sim.world.pods.len() - self.sim.before.pods.len();
        let limit = match to.saturating_sub(from) as usize {
            0 => return Ok(()),
            _ if to > MOST_REPLICAS => format!("scales to at most {MOST_REPLICAS} replicas"),
            more if made + more > MOST_PODS => format!("makes at most {MOST_PODS} pods between resets"),
            _ => return Ok(()),
        };
        Err(Failure::unsupported(format!("The sandbox {limit}.")))
    }
}

/// No image is ever pulled, so two tags stand for those that go wrong. The lab's kubelets know the same two.
pub(super) fn fate(spec: &PodSpec) -> Fate {
    let has = |tag| spec.containers.iter().any(|container| container.image.ends_with(tag));
    match (has(":unpullable"), has(":broken")) {
        (true, _) => Fate::NeverStarts,
        (_, true) => Fate::NeverReady,
        _ => Fate::Healthy,
    }
}

fn with_fate(mut template: Arc<Template>) -> Arc<Template> {
    if template.fate == Fate::Healthy {
        Arc::make_mut(&mut template).fate = fate(&template.spec);
    }
    template
}

fn is_subdomain(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    let is_part = |part: &str| {
        part.starts_with(is_plain) && part.ends_with(is_plain) && part.chars().all(|it| is_plain(it) || it == '-')
    };
    name.len() <= 253 && name.split('.').all(is_part)
}

fn invalid(kind: &str, name: &str, cause: &str) -> Failure {
    Failure::verbatim(format!("The {kind} {name:?} is invalid: {cause}"))
}

fn unreadable(file: &str, problem: &Problem) -> Failure {
    let cause = problem.cause.as_deref();
    let object = problem.object.as_deref().and_then(|object| object.split_once(' '));
    match object.zip(cause) {
        Some(((kind, key), cause)) => invalid(kind, key.rsplit('/').next().unwrap_or(key), cause),
        None => {
            let line = problem.line.map(|line| format!("line {line}: ")).unwrap_or_default();
            Failure::error(format!("error parsing {file}: {line}{}", cause.unwrap_or(&problem.message)))
        }
    }
}
