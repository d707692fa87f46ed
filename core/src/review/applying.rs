//! Laying manifests over a cluster, and examining the result a workload at a time.

use super::{
    Action, Change, ReviewOptions, admission, apply, autoscalers, budgets, default_cluster, gaps, listing, locations,
    others, readiness, references, rollouts, services, stand_ins, workloads,
};
use crate::Error;
use crate::cluster::{Cluster, Manifests};
use crate::engine::Sim;
use crate::grammar::is_namespace;
use crate::model::WorkloadId;
use crate::report::{Assumed, Class, Finding, Rule, Severity};
use crate::rollout::Provided;
use crate::rollout::findings::rejected::REJECTED;
use crate::snapshot::Snapshot;

pub(super) const RULES: &[&Rule] = &[&CHANGE_UNREADABLE];

const CHANGE_UNREADABLE: Rule = Rule {
    id: "change-unreadable",
    severity: Severity::Error,
    class: Class::Refusal,
    cause: "Part of the new manifests is invalid or cut off. Nothing then counts as removed.",
    remedy: "Fix the manifest. Until then the review is of the rest, and nothing counts as removed.",
    ..Rule::DEFAULT
};

/// A [`Change`] whose rollouts are still being played.
pub struct Applying {
    change: Change,
    written: Manifests,
    /// Where each rollout starts from.
    provided: Provided,
    /// The changed cluster, at rest.
    sim: Sim,
    workloads: Vec<WorkloadId>,
    done: usize,
    prunes: bool,
    is_on_paper: bool,
}

impl Applying {
    /// Applies the manifests, and plays no rollout yet.
    pub fn new(cluster: &Cluster, manifests: &Snapshot, options: &ReviewOptions) -> Result<Self, Error> {
        if manifests.is_empty() && manifests.notes.passed_over.is_empty() {
            return Err(Error::new("the change has no Kubernetes object; did the command that renders it fail?"));
        }
        let namespace = checked_namespace(options.namespace.trim())?;
        let is_on_paper = cluster.snapshot.objects.pods.values().all(|pod| pod.node_name.is_empty());
        let manifests = manifests.placed_in(namespace).with_stand_ins(is_on_paper);
        let before = match is_on_paper {
            true => default_cluster::provide(cluster, &manifests, namespace, options.default_nodes)?,
            false => cluster.clone(),
        };
        // An object that could not be read has not gone away.
        let prunes = options.prune && is_on_paper && !cluster.snapshot.is_live() && !manifests.is_damaged();
        let mut written = before.manifests(&manifests, None);
        let is_made_up = cluster.nodes().is_empty();
        let mut change = Change {
            default_nodes: is_made_up.then(|| before.nodes().len()),
            after: before.clone(),
            before,
            manifests: manifests.clone(),
            objects: Vec::new(),
            findings: Vec::new(),
            resolved: Vec::new(),
            unchecked: Vec::new(),
            assumed: Vec::new(),
        };
        change.note_input(&manifests);
        gaps::examine(&mut change, &manifests, prunes, is_on_paper);
        autoscalers::prepare(&mut change, &mut written, &manifests, prunes);
        budgets::prepare(&mut change, &mut written, &manifests);
        workloads::prepare(&mut change, &mut written);
        let (after, applied) = apply::all(&change.before, &written, prunes);
        change.after = after;
        change.after.connect(&manifests.objects, prunes);
        change.objects.extend(applied);
        let sim = Sim::new(&change.after);
        workloads::examine_pods(&mut change, &sim);
        let world = &change.after.world;
        let workloads = world.workloads.ids().filter(|&id| world.top(id) == id).collect();
        let provided = Provided::new(&change.before, &manifests, None);
        Ok(Self { change, written, provided, sim, workloads, done: 0, prunes, is_on_paper })
    }

    /// Examines one more workload. False if none was left.
    pub fn step(&mut self) -> bool {
        let Some(&id) = self.workloads.get(self.done) else { return false };
        workloads::examine(&mut self.change, &self.sim, id, &self.written, &self.provided);
        self.done += 1;
        true
    }

    /// How many workloads are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.workloads.len())
    }

    /// Examines whatever is left.
    pub fn finish(mut self) -> Change {
        while self.step() {}
        let Self { mut change, written, provided, prunes, is_on_paper, .. } = self;
        let manifests = change.manifests.clone();
        budgets::examine(&mut change);
        admission::examine(&mut change, &written, prunes);
        others::examine(&mut change, &manifests.objects, prunes);
        let needs = references::examine(&mut change, prunes);
        rollouts::hold_back(&mut change, &needs, &provided);
        services::examine(&mut change);
        readiness::examine(&mut change);
        stand_ins::rename(&mut change, is_on_paper);
        listing::complete(&mut change, prunes);
        change.note_refusals();
        change.note_assumptions(prunes);
        locations::add(&manifests, &change.objects, &mut change.findings);
        change
    }
}

impl Change {
    fn note_refusals(&mut self) {
        let refused = self.objects.iter().filter(|object| object.action == Action::Rejected).map(|object| {
            let title = format!("the API server would refuse the {} {}", object.kind, object.name);
            Finding { details: object.details.clone(), ..Finding::new(&REJECTED, title) }
        });
        self.findings.splice(0..0, refused);
    }

    fn note_input(&mut self, manifests: &Snapshot) {
        if !manifests.is_damaged() {
            return;
        }
        let title = "part of the new manifests is invalid or cut off, and was left out";
        let mut finding = Finding::new(&CHANGE_UNREADABLE, title);
        finding.details = manifests.problems().iter().take(8).map(ToString::to_string).collect();
        self.findings.push(finding);
    }

    fn note_assumptions(&mut self, prunes: bool) {
        let has_rollouts = self.objects.iter().any(|object| object.rollout.is_some());
        let assumptions = [
            (
                true,
                "validation",
                "Only the commonest faults in a manifest are looked for. `kubectl apply --dry-run=server` finds the rest.",
            ),
            (
                self.default_nodes.is_some(),
                "defaultCluster",
                "The default cluster runs only these manifests. Its nodes are healthy and untainted, and have whatever labels the pods ask for.",
            ),
            (
                prunes,
                "prune",
                "An object that only the old manifests have is deleted, as Helm or a pruning sync would.",
            ),
            (
                has_rollouts,
                "rollouts",
                "New pods become Ready. Each rollout is timed alone, and the drains start once all have gone as far as they can.",
            ),
        ];
        let made = assumptions.into_iter().filter(|(applies, ..)| *applies && !self.objects.is_empty());
        let made: Vec<Assumed> = made.map(|(_, id, message)| Assumed::new(id, message)).collect();
        self.assumed.splice(0..0, made);
    }
}

fn checked_namespace(name: &str) -> Result<Option<&str>, Error> {
    if !is_namespace(name) {
        return Err(Error::new(format!("{name:?} is not a namespace: use lower-case letters, digits and hyphens")));
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
