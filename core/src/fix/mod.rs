//! Fixes, each proved by playing the operation again with it applied; and edits to a cluster made by hand.

mod candidates;
mod edit;
mod operation;
pub(crate) mod patch;
mod phrases;
mod progress;
mod search;
mod steps;
mod together;

use serde::{Deserialize, Serialize};

pub use self::edit::{BudgetField, Edit, Target};
#[doc(hidden)]
pub use self::edit::{Editable, EditableBudget, EditableWorkload};
pub(crate) use self::operation::{Attempt, Operation};
#[doc(hidden)]
pub use self::progress::FixSearch;
pub(crate) use self::search::fixes_of_part;
use crate::report::{Preparation, State};

/// What can be done about an operation's findings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fixes {
    /// One entry for each warning and error, in the report's order.
    pub findings: Vec<FindingFixes>,
    /// A set that makes the whole operation complete in every run, from which no fix can be spared.
    pub together: Option<Fix>,
    /// The titles of the findings that still keep it from a pass, with that set applied.
    pub unfixed: Vec<String>,
    /// What a limit on work kept from being tried, in a sentence or two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<String>,
}

impl Fixes {
    /// What to put above the set.
    pub fn heading(&self) -> &'static str {
        if self.unfixed.is_empty() { "To make it pass" } else { "As far as fixes go" }
    }

    /// What the set leaves, in a sentence.
    pub fn shortfall(&self) -> Option<String> {
        (!self.unfixed.is_empty()).then(|| format!("Nothing that was tried mends this: {}.", self.unfixed.join("; ")))
    }
}

/// The fixes for one finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FindingFixes {
    /// The finding's id.
    pub id: String,
    /// The finding's title, which tells it from others with that id.
    pub title: String,
    /// Those that work, the least harmful first.
    pub fixes: Vec<Fix>,
    /// Why there are none, if so.
    pub why_none: Option<String>,
}

/// A change to the cluster or to the command that was tried, and works in every run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fix {
    /// A stable code for the sort of fix, such as `spare-node`.
    pub kind: String,
    /// What to do, in a line.
    pub title: String,
    /// What it takes.
    pub cost: String,
    /// What it gives up, if anything.
    pub loses: Option<Loss>,
    /// Whether it is the one to choose. A fix that loses anything never is, nor one that rests on a guess.
    pub recommended: bool,
    /// The operation's answer at a glance, once the fix is applied.
    pub state: State,
    /// The same in a sentence.
    pub headline: String,
    /// The titles of the warnings and errors that are new once it is applied.
    pub consequences: Vec<String>,
    /// The ids of all the warnings and errors that there then are.
    pub remaining: Vec<String>,
    /// To be added to the scenario's edits.
    pub edits: Vec<Edit>,
    /// To be laid over kubectl's flags.
    pub flags: Vec<String>,
    /// The nodes in their new order; empty if it stays.
    pub order: Vec<String>,
    /// The commands that make the edits, and those that revert them.
    pub preparation: Vec<Preparation>,
    /// The same edits as patches to the manifests, in YAML.
    #[serde(default)]
    pub patch: Option<String>,
    /// Says so if Argo CD or Flux would undo the commands.
    #[serde(default)]
    pub warning: Option<String>,
}

/// What a fix gives up, from lesser to greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// A workload goes down, or runs without a protection that it had.
    Availability,
    /// Data, work in progress, or a pod that does not come back.
    Data,
}

impl Loss {
    /// `loses data` or `risks availability`.
    pub fn label(self) -> &'static str {
        match self {
            Self::Availability => "risks availability",
            Self::Data => "loses data",
        }
    }
}

impl Fix {
    /// The fix as lines for a shell: what to run first, what changes in the drain, and what to run afterwards.
    pub fn script(&self) -> String {
        let flags = (!self.flags.is_empty()).then(|| format!("# Drain with {}", self.flags.join(" ")));
        let order =
            (!self.order.is_empty()).then(|| steps::comment(&format!("Drain in this order: {}", self.order.join(" "))));
        Preparation::script(&self.preparation, &flags.into_iter().chain(order).collect::<Vec<_>>())
    }
}
