//! Everything that determines an answer, as one value that can be saved in a file or a link.
//!
//! Both hold only the fields that are modelled, with serial numbers in place of digests.
//!
//! ```
//! use drainplan_core::scenario::{Operation, Scenario};
//! use drainplan_core::snapshot::Snapshot;
//!
//! let mut scenario = Scenario::new(Snapshot::from_text("kind: Node\nmetadata: {name: node-1}"));
//! scenario.operation = Operation::drain("kubectl drain node-1 --force");
//! let link = scenario.to_link().expect("it is small");
//! assert_eq!(Scenario::from_link(&link)?, scenario);
//! # Ok::<(), drainplan_core::Error>(())
//! ```

mod contents;
mod file;
mod link;

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub use self::contents::Contents;
pub use self::link::{LINK_LIMIT, is_link, link_to_file};
use crate::Error;
use crate::cluster::{Assumptions, Cluster};
use crate::fix::Edit;
use crate::snapshot::Snapshot;

/// An input, and all that the user has done with it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The cluster as it was read. It may be empty.
    pub input: Snapshot,
    /// Changes to it, in the order made.
    pub edits: Vec<Edit>,
    /// What is taken for granted.
    pub assumptions: Assumptions,
    /// What is done to the cluster.
    pub operation: Operation,
    /// What the page shows of it. No answer depends on this.
    pub view: Value,
}

/// A drain, a rollout, a plan, a review or a lesson.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Operation {
    /// Which of them it is: `drain`, `rollout` and so on.
    pub name: String,
    /// Its own settings. These are stored as they are, so they must hold no pasted text.
    pub settings: Value,
    /// Manifests that it takes, by the name of their flag: `to`, `change`.
    pub attachments: BTreeMap<String, Snapshot>,
}

impl Scenario {
    /// A scenario with no edits, the default assumptions, and no operation.
    pub fn new(input: Snapshot) -> Self {
        Self { input, ..Self::default() }
    }

    /// The input under the assumptions, with the edits made. Fails if an edit names something that is not there.
    pub fn cluster(&self) -> Result<Cluster, Error> {
        Cluster::new(&self.input, &self.assumptions).edited(&self.edits)
    }
}

impl Operation {
    /// An operation with no attachments.
    pub fn new(name: &str, settings: Value) -> Self {
        Self { name: name.to_owned(), settings, attachments: BTreeMap::new() }
    }

    /// The drain that a `kubectl drain` line asks for.
    pub fn drain(command: &str) -> Self {
        Self::new("drain", json!({ "command": command }))
    }

    /// The `kubectl drain` line, if this is a drain.
    pub fn drain_command(&self) -> Option<&str> {
        self.settings["command"].as_str().filter(|_| self.name == "drain")
    }
}
