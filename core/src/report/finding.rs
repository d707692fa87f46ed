//! Findings: one cause, and everything that it touches.

use serde::{Deserialize, Serialize};

use super::rule::{Origin, Rule};
use crate::model::{BudgetId, Millis, NodeId, PodId, WorkloadId, World, seconds};
use crate::snapshot::Location;

/// One cause, with all the objects that it touches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// A stable code, with an entry in the manual.
    pub id: String,
    /// How much it matters.
    pub severity: Severity,
    /// What happens, in one line.
    pub title: String,
    /// Consequences and particulars, a sentence each.
    pub details: Vec<String>,
    /// The causes, from the symptom down to the root.
    pub chain: Vec<String>,
    /// What to do about it.
    pub remedy: String,
    /// The kubectl flag that lifts it, such as `--force`. `details` says what that flag destroys.
    pub flag: Option<String>,
    /// What it is about, the chief object first.
    pub subjects: Vec<Subject>,
    /// A Pending pod at the root of `chain`, whose fit can be explained node by node.
    pub unplaced: Option<Subject>,
    /// When it happens in the run.
    pub seconds: Option<f64>,
    /// In a review, the manifest that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    #[serde(skip)]
    pub(crate) origin: Origin,
}

impl Finding {
    /// Puts the gravest first, and otherwise keeps the order.
    pub(crate) fn rank(findings: &mut [Self]) {
        findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
    }

    pub(crate) fn new(rule: &'static Rule, title: impl Into<String>) -> Self {
        Self {
            id: rule.id.into(),
            severity: rule.severity,
            title: title.into(),
            details: Vec::new(),
            chain: Vec::new(),
            remedy: rule.remedy.into(),
            flag: None,
            subjects: Vec::new(),
            unplaced: None,
            seconds: None,
            location: None,
            origin: Origin(rule),
        }
    }

    /// Where this case is graver or milder than its rule's usual one.
    pub(crate) fn severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// Advice that is more exact than its rule's.
    pub(crate) fn remedy(self, remedy: impl Into<String>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    pub(crate) fn details(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.details.extend(lines);
        self
    }

    pub(crate) fn detail(mut self, detail: impl Into<String>) -> Self {
        self.details.push(detail.into());
        self
    }

    pub(crate) fn about(mut self, subjects: impl IntoIterator<Item = Subject>) -> Self {
        self.subjects.extend(subjects);
        self
    }

    pub(crate) fn at(self, moment: Millis) -> Self {
        Self { seconds: Some(seconds(moment)), ..self }
    }
}

/// How much a finding matters, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Something is lost or weakened.
    Warning,
    /// The operation fails, or a workload goes down.
    Error,
}

/// An object of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subject {
    /// What sort of object it is.
    pub kind: SubjectKind,
    /// Tells it from others of its kind in the same run; a StatefulSet's pods reuse their names.
    pub id: u32,
    /// `namespace/name`, or a node's name.
    pub name: String,
}

/// The sorts of object that a finding can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SubjectKind {
    /// A pod, of the input or made during the run.
    Pod,
    /// A node.
    Node,
    /// A Deployment, StatefulSet or other owner of pods.
    Workload,
    /// A PodDisruptionBudget.
    Budget,
    /// A pool of nodes, under the id of its first node.
    Pool,
}

impl Subject {
    pub(crate) fn pod(world: &World, id: PodId) -> Self {
        Self { kind: SubjectKind::Pod, id: id.0, name: world.pods[id].key() }
    }

    pub(crate) fn node(world: &World, id: NodeId) -> Self {
        Self { kind: SubjectKind::Node, id: id.0, name: world.nodes[id].name.to_string() }
    }

    pub(crate) fn workload(world: &World, id: WorkloadId) -> Self {
        Self { kind: SubjectKind::Workload, id: id.0, name: world.workloads[id].key() }
    }

    pub(crate) fn budget(world: &World, id: BudgetId) -> Self {
        Self { kind: SubjectKind::Budget, id: id.0, name: world.budgets[id].key() }
    }
}
