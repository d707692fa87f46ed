//! The answer to "what does this change do to the next drain?".

use serde::{Deserialize, Serialize};

use crate::drain::Verdict;
use crate::model::Workload;
use crate::report::words::duration;
use crate::report::{Assumed, Finding, State, Unchecked};
use crate::snapshot::Location;
use crate::waiver::{Waiver, Waivers};

/// What got better or worse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReviewReport {
    /// See [`crate::report::SCHEMA_VERSION`].
    pub schema_version: u32,
    /// The version of kubectl and Kubernetes that is modelled.
    #[serde(default)]
    pub kubernetes_version: String,
    /// The gravest thing that is new. What was already wrong does not count.
    pub state: State,
    /// The answer in a sentence or two.
    pub headline: String,
    /// What the manifests were laid over, in a sentence.
    pub basis: String,
    /// How each node was drained, if each was.
    pub command: Option<String>,
    /// The objects that the change alters.
    pub objects: Vec<ObjectChange>,
    /// Each node drained alone, before and after; the worse first.
    pub nodes: Vec<NodeChange>,
    /// The findings that are new, the gravest first.
    pub findings: Vec<Finding>,
    /// The findings that the change does away with.
    pub resolved: Vec<Finding>,
    /// What the input could not settle.
    pub unchecked: Vec<Unchecked>,
    /// What was taken for granted.
    pub assumed: Vec<Assumed>,
    /// The new findings that a waiver in force covers. They count for nothing else.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waived: Vec<WaivedFinding>,
}

/// A finding that someone has accepted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WaivedFinding {
    /// In JSON, its fields stand beside `waiver`.
    #[serde(flatten)]
    pub finding: Finding,
    /// Why, and until when.
    pub waiver: Waiver,
}

/// One object that a change alters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ObjectChange {
    /// Such as `Deployment`.
    pub kind: String,
    /// `namespace/name`, or a node's name.
    pub name: String,
    /// What becomes of it.
    pub action: Action,
    /// What differs, a phrase each.
    pub details: Vec<String>,
    /// The rollout that it starts, whose `label` is `complete`, `stalled` or `manual`.
    pub rollout: Option<Verdict>,
    /// Where its new manifest is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// Whether it does no more to a drain than to put pods elsewhere, as a new image does.
    #[serde(skip)]
    pub(super) only_rolls: bool,
}

/// What a change does to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// It is new.
    Created,
    /// It is updated.
    Changed,
    /// Only the old manifests have it.
    Removed,
    /// The API server would refuse it, so it stays as it is.
    Rejected,
}

/// One node's drain, before and after.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NodeChange {
    /// The node's name.
    pub name: String,
    /// Which way it goes.
    pub trend: Trend,
    /// Its verdict without the change.
    pub before: Verdict,
    /// Its verdict with it.
    pub after: Verdict,
    /// Whether kubectl would succeed without the change.
    pub drained_before: bool,
    /// Whether it would with it.
    pub drains: bool,
}

/// Which way a drain goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Trend {
    /// It has a new warning or error.
    Worse,
    /// It is rid of one.
    Better,
    /// A problem that the cluster already had comes or goes with a pod that the change moves.
    Moved,
    /// Its warnings and errors are as they were.
    Same,
}

impl Trend {
    pub(super) const ALL: [Self; 4] = [Self::Worse, Self::Better, Self::Moved, Self::Same];

    /// The trend in a word or two.
    pub fn label(self) -> &'static str {
        match self {
            Self::Worse => "worse",
            Self::Better => "better",
            Self::Moved => "pods moved",
            Self::Same => "same",
        }
    }
}

impl Action {
    /// The action as a word, the same as in JSON.
    pub fn label(self) -> &'static str {
        match self {
            Self::Created => "created",
            Self::Changed => "changed",
            Self::Removed => "removed",
            Self::Rejected => "rejected",
        }
    }
}

impl ObjectChange {
    pub(super) fn new(kind: &str, name: String, action: Action, details: Vec<String>) -> Self {
        Self { kind: kind.into(), name, action, details, rollout: None, location: None, only_rolls: false }
    }

    pub(super) fn is_of(&self, workload: &Workload) -> bool {
        self.kind == workload.kind.name() && self.name == workload.key()
    }
}

impl NodeChange {
    /// The headings of [`NodeChange::cells`].
    #[doc(hidden)]
    pub const COLUMNS: [&str; 4] = ["Node", "Trend", "Before", "After"];

    /// Its row in a table.
    #[doc(hidden)]
    pub fn cells(&self) -> [String; 4] {
        let phrase = |verdict: &Verdict, drains: bool| match verdict.seconds.filter(|_| drains) {
            Some(seconds) if verdict.state == State::Pass => format!("{} ({})", verdict.label, duration(seconds)),
            Some(seconds) => format!("{} (drains in {})", verdict.label, duration(seconds)),
            None => verdict.label.clone(),
        };
        let (before, after) = (phrase(&self.before, self.drained_before), phrase(&self.after, self.drains));
        [self.name.clone(), self.trend.label().into(), before, after]
    }
}

impl ReviewReport {
    pub(super) fn waive(&mut self, waivers: &Waivers, now: i64) {
        for mut finding in std::mem::take(&mut self.findings) {
            match waivers.of(&finding).cloned() {
                Some(waiver) if !waiver.has_expired(now) => self.waived.push(WaivedFinding { finding, waiver }),
                expired => {
                    finding.details.extend(expired.map(|it| format!("Its waiver expired after {}.", it.expiry)));
                    self.findings.push(finding);
                }
            }
        }
    }

    /// The rows for a text: the first of the nodes whose verdict or time differs, and a sentence for the rest.
    #[doc(hidden)]
    pub fn node_rows(&self) -> (Vec<[String; 4]>, Option<String>) {
        const MOST: usize = 30;
        let differs = |node: &&NodeChange| node.trend != Trend::Same || node.cells()[2] != node.cells()[3];
        let differing = self.nodes.iter().filter(differs);
        let (cut, same) =
            (differing.clone().count().saturating_sub(MOST), self.nodes.len() - differing.clone().count());
        let rest = [(cut, "More nodes that differ"), (same, "Nodes with no difference")];
        let rest: Vec<String> =
            rest.iter().filter(|(many, _)| *many > 0).map(|(many, what)| format!("{what}: {many}.")).collect();
        (differing.take(MOST).map(NodeChange::cells).collect(), (!rest.is_empty()).then(|| rest.join(" ")))
    }
}
