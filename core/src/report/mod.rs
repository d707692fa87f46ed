//! What every answer is made of.

mod aim;
mod finding;
mod new_node;
mod odds;
pub(crate) mod outcomes;
pub(crate) mod phrases;
pub(crate) mod rule;
mod services;
mod unknown;
pub(crate) mod words;

use serde::{Deserialize, Serialize};

pub use self::finding::{Finding, Severity, Subject, SubjectKind};
pub use self::new_node::NewNode;
pub(crate) use self::odds::USUAL_RUNS;
pub use self::odds::{Difference, Odds};
pub use self::phrases::printable;
pub(crate) use self::rule::{Class, Cure, Rule};
pub use self::services::ServiceAvailability;
pub(crate) use self::unknown::Unknown;
pub use self::words::{count as spoken_count, duration as spoken_duration, thousands};

/// The version of the JSON reports.
pub const SCHEMA_VERSION: u32 = 1;

/// An answer at a glance, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// It completes, and nothing is harmed.
    Pass,
    /// Nothing wrong was found, but the input could not settle everything.
    Unchecked,
    /// It completes, at a cost.
    Warning,
    /// It does not complete.
    Fail,
}

/// Something that the input could not settle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unchecked {
    /// A stable code.
    pub id: String,
    /// What is unknown, and how it bears on the answer.
    pub message: String,
    /// The command whose output would settle it.
    pub command: Option<String>,
    /// A seeded run that ends worse, for [`crate::cluster::Assumptions::run`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<u32>,
    /// The node whose drain it is about, where an answer is of many drains.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
}

impl Unchecked {
    pub(crate) fn new(what: Unknown, message: impl Into<String>) -> Self {
        Self { id: what.id().into(), message: message.into(), command: None, run: None, node: None }
    }

    pub(crate) fn is(&self, what: Unknown) -> bool {
        self.id == what.id()
    }

    pub(crate) fn settled_by(self, command: &str) -> Self {
        Self { command: Some(command.into()), ..self }
    }
}

/// Something that was taken for granted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assumed {
    /// A stable code, which names the field of [`crate::cluster::Assumptions`] that changes it.
    pub id: String,
    /// The value used, and where it came from.
    pub message: String,
    /// The workload that it is about, as `namespace/name`.
    pub workload: Option<String>,
    /// Its key in that field, for an operator's time or a budget.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

impl Assumed {
    pub(crate) fn new(id: &str, message: impl Into<String>) -> Self {
        Self { id: id.into(), message: message.into(), workload: None, key: None }
    }
}

/// A change made before an operation, as shell commands. One that starts with `#` is a step for a person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preparation {
    /// What it does.
    pub title: String,
    /// What to run beforehand.
    pub commands: Vec<String>,
    /// What to run afterwards, to put things back.
    pub revert: Vec<String>,
}

impl Preparation {
    /// The steps' commands, then the lines `between`, then the commands that revert the steps.
    pub fn script(steps: &[Self], between: &[String]) -> String {
        let revert = Self::revert_all(steps);
        let heading = (!revert.is_empty()).then(|| "# Afterwards:".to_owned());
        let commands = steps.iter().flat_map(|step| &step.commands).chain(between).cloned();
        commands.chain(heading).chain(revert).collect::<Vec<_>>().join("\n")
    }

    /// The commands that revert all the steps, the last step first.
    pub fn revert_all(steps: &[Self]) -> Vec<String> {
        steps.iter().rev().flat_map(|step| step.revert.clone()).collect()
    }
}

/// How kubectl's work on one node ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NodeOutcome {
    /// Every pod that kubectl selected is gone.
    Drained,
    /// A pod failed kubectl's checks, so nothing was evicted.
    Refused,
    /// An eviction failed, timed out or never ends.
    Stuck,
    /// A plan's profile says not to drain.
    NotDrained,
    /// A plan stopped before this node.
    NotReached,
}

/// A workload's ready replicas over a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Availability {
    /// The workload.
    pub workload: Subject,
    /// Its kind, such as `Deployment`.
    pub kind: String,
    /// Whether it is meant to be up all the time. If not, as for a Job, to have no pod is no outage.
    pub serves: bool,
    /// How many replicas it wants.
    pub replicas: u32,
    /// Ready replicas at the start.
    pub before: u32,
    /// The fewest at any moment.
    pub lowest: u32,
    /// Ready replicas once everything has settled.
    pub after: u32,
    /// The time with none ready; `None` if it never comes back.
    pub seconds_at_zero: Option<f64>,
    /// Seconds and the ready count from then on, starting at 0.
    pub ready: Vec<(f64, u32)>,
    /// Whether it reaches zero for a time while pods of the same image keep each of its Services up, as for a canary.
    #[serde(default)]
    pub services_stay_up: bool,
}

/// One row of the table that says why a pod does not fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NodeFit {
    /// The node's name.
    pub node: String,
    /// The scheduler's own reasons, from the first filter that fails. Empty if the pod fits.
    pub reasons: Vec<String>,
    /// Every filter that fails, in plain words with the arithmetic.
    pub details: Vec<String>,
}

/// A line that kubectl prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// When it is printed.
    pub seconds: f64,
    /// The line, without its newline.
    pub text: String,
    /// Whether it goes to standard error.
    pub stderr: bool,
    /// The pod that it is about, as in [`Subject::id`].
    pub pod: Option<u32>,
    /// Whether it goes on being printed for as long as kubectl is left running.
    pub endless: bool,
}
