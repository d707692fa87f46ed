//! Reads kubectl's YAML and JSON, in chunks and one object at a time, into slim copies of the objects.
//!
//! Environment values, commands, Secrets and unread annotations never get past this stage.
//!
//! ```
//! use drainplan_core::snapshot::Reader;
//!
//! let mut reader = Reader::new();
//! reader.begin("nodes.yaml");
//! reader.feed(b"apiVersion: v1\nkind: Node\nmeta");
//! reader.feed(b"data: {name: node-1}\n");
//! reader.end();
//! assert_eq!(reader.finish().len(), 1);
//! ```

mod addition;
mod anchors;
mod collect;
mod digest;
mod glance;
pub(crate) mod inventory;
mod kind;
mod limits;
pub(crate) mod objects;
mod paths;
mod problem;
mod reader;
mod resource;
pub(crate) mod saved;
mod siblings;
mod split;
mod store;
mod tree;
mod unpack;
mod validation;
mod written;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::addition::Addition;
use self::inventory::Inventory;
pub use self::inventory::Location;
pub(crate) use self::kind::Kind;
pub(crate) use self::paths::Bundle;
pub use self::paths::bytes_wanted;
pub use self::problem::{GET_EVERYTHING, Problem, ProblemKind};
pub use self::reader::Reader;
pub use self::resource::Resource;
pub(crate) use self::store::{Objects, key};
pub(crate) use self::tree::check_yaml;

/// What was read, and what was wrong with it. Cloning is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub(crate) objects: Arc<Objects>,
    pub(crate) notes: Notes,
    pub(crate) inventory: Inventory,
    /// The first item of a scenario file, if one was among the sources.
    pub(crate) scenario: Option<Arc<serde_json::Value>>,
}

impl Snapshot {
    /// Reads one paste.
    pub fn from_text(text: &str) -> Self {
        let mut reader = Reader::new();
        reader.feed(text.as_bytes());
        reader.finish()
    }

    /// How many objects were kept.
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    /// Whether no object was kept. [`Snapshot::problems`] then says why, unless the input's lists were empty.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// What could not be read, in the order met.
    pub fn problems(&self) -> &[Problem] {
        &self.notes.problems
    }

    /// Whether objects were lost: to a cut, to a limit, or because they were broken.
    pub fn is_damaged(&self) -> bool {
        self.notes.damaged
    }
}

/// Everything that the input says apart from its objects.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Notes {
    pub problems: Vec<Problem>,
    /// Problems beyond those that are listed.
    pub more_problems: usize,
    pub damaged: bool,
    /// How many objects of each kind did not matter.
    pub passed_over: BTreeMap<String, usize>,
    /// Kinds of which the input has a list, even an empty one.
    pub listed: BTreeSet<Kind>,
    /// The input has an empty `List` that nothing shows to be other than the answer to `kubectl get pdb`.
    pub empty_list: bool,
    pub forbidden: BTreeSet<Kind>,
    /// The tool that collected the input, if it leaves namespaces out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bundle: Option<Bundle>,
    /// If not empty, budgets were added for these namespaces alone.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub budgets_only_in: BTreeSet<String>,
    /// Its pods were stored by the first release, which kept no limits or security contexts, and did not write this.
    #[serde(default = "is_from_first_release")]
    pub lacks_admission_fields: bool,
}

fn is_from_first_release() -> bool {
    true
}
