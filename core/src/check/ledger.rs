//! The findings so far: one for each workload and cause.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Sim;
use crate::model::{BudgetId, Name, NodeId, PodId, WorkloadId, World};
use crate::report::{Finding, Subject, SubjectKind};

/// What a finding is chiefly about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Who {
    Workload(WorkloadId),
    /// A pod that nothing owns.
    Pod(PodId),
    Budget(BudgetId),
    /// Nodes, or the cluster as a whole, under a name that tells one such finding from another.
    Cluster(String),
}

impl Who {
    pub fn of(world: &World, subject: &Subject) -> Self {
        match subject.kind {
            SubjectKind::Workload => Self::Workload(WorkloadId(subject.id)),
            SubjectKind::Pod => {
                let pod = PodId(subject.id);
                let owner = world.pods.get(pod).and_then(|_| world.top_of_pod(pod));
                owner.map_or(Self::Pod(pod), Self::Workload)
            }
            SubjectKind::Budget => Self::Budget(BudgetId(subject.id)),
            SubjectKind::Node | SubjectKind::Pool => Self::Cluster(subject.name.clone()),
        }
    }

    /// The input's workloads and bare pods that a finding of a run is about.
    pub fn all(sim: &Sim, finding: &Finding) -> BTreeSet<Self> {
        let all = finding.subjects.iter().map(|subject| Self::in_run(sim, subject));
        all.filter(|who| match who {
            Self::Workload(id) => sim.before.workloads.get(*id).is_some(),
            Self::Pod(id) => !sim.is_new(*id),
            Self::Budget(_) | Self::Cluster(_) => false,
        })
        .collect()
    }

    /// A pod made during a run stands for the one that it replaces.
    fn in_run(sim: &Sim, subject: &Subject) -> Self {
        match sim.origin(PodId(subject.id)).filter(|_| subject.kind == SubjectKind::Pod) {
            Some(origin) => Self::of(&sim.before, &Subject::pod(&sim.before, origin)),
            None => Self::of(&sim.world, subject),
        }
    }

    /// The finding without the pods and workloads of others.
    pub fn part_of(&self, sim: &Sim, finding: &Finding) -> Finding {
        let is_own = |subject: &&Subject| match subject.kind {
            SubjectKind::Pod | SubjectKind::Workload => Self::in_run(sim, subject) == *self,
            SubjectKind::Budget | SubjectKind::Node | SubjectKind::Pool => true,
        };
        Finding { subjects: finding.subjects.iter().filter(is_own).cloned().collect(), ..finding.clone() }
    }

    pub fn workload(&self) -> Option<WorkloadId> {
        if let Self::Workload(id) = self { Some(*id) } else { None }
    }

    pub fn subject(&self, world: &World) -> Option<Subject> {
        match *self {
            Self::Workload(id) => Some(Subject::workload(world, id)),
            Self::Pod(id) => Some(Subject::pod(world, id)),
            Self::Budget(id) => Some(Subject::budget(world, id)),
            Self::Cluster(_) => None,
        }
    }

    pub fn namespace<'w>(&self, world: &'w World) -> Option<&'w Name> {
        match *self {
            Self::Workload(id) => Some(&world.workloads[id].namespace),
            Self::Pod(id) => Some(&world.pods[id].namespace),
            Self::Budget(id) => Some(&world.budgets[id].namespace),
            Self::Cluster(_) => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Entry {
    pub who: Who,
    pub finding: Finding,
    pub nodes: BTreeSet<NodeId>,
    /// Those of them whose drain it stops.
    pub blocked: BTreeSet<NodeId>,
    /// The node whose drain gave `finding`.
    pub shown_on: Option<NodeId>,
    pub patch: Option<String>,
}

impl Entry {
    pub fn new(who: Who, finding: Finding, nodes: impl IntoIterator<Item = NodeId>) -> Self {
        Self { who, finding, nodes: nodes.into_iter().collect(), blocked: BTreeSet::new(), shown_on: None, patch: None }
    }
}

#[derive(Default)]
pub(super) struct Ledger(BTreeMap<Who, Vec<Entry>>);

impl Ledger {
    /// Of the nodes that show one cause, the first on which it is gravest gives the words.
    pub fn add(&mut self, mut entry: Entry) {
        let entries = self.0.entry(entry.who.clone()).or_default();
        let Some(known) = entries.iter_mut().find(|known| known.finding.id == entry.finding.id) else {
            return entries.push(entry);
        };
        if entry.finding.severity > known.finding.severity {
            std::mem::swap(known, &mut entry);
        }
        known.nodes.extend(entry.nodes);
        known.blocked.extend(entry.blocked);
        let subjects = &mut known.finding.subjects;
        entry.finding.subjects.retain(|new| !subjects.iter().any(|old| (old.id, old.kind) == (new.id, new.kind)));
        subjects.extend(entry.finding.subjects);
    }

    /// The entries of each workload in turn.
    pub fn groups(&self) -> impl Iterator<Item = &[Entry]> {
        self.0.values().map(Vec::as_slice)
    }
}
