//! A node that joins during an operation.

use serde::{Deserialize, Serialize};

use super::words::duration;

/// A node that joins during the operation. Its name is made up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NewNode {
    /// What it is called in this answer.
    pub name: String,
    /// Its pool, if its labels name one.
    pub pool: Option<String>,
    /// Its zone, if it is labelled with one.
    pub zone: Option<String>,
    /// Its instance type, likewise.
    pub instance_type: Option<String>,
    /// When it is asked for.
    pub requested_seconds: f64,
    /// When it joins.
    pub seconds: f64,
    /// Why it comes, in a phrase: "for shop/web", "in place of worker-1".
    pub reason: String,
}

impl NewNode {
    /// The headings of a table of them.
    #[doc(hidden)]
    pub const COLUMNS: [&str; 4] = ["Node", "Kind", "Joins after", "Why"];

    /// Its row in that table.
    #[doc(hidden)]
    pub fn cells(&self) -> [String; 4] {
        let kind: Vec<&str> = [&self.instance_type, &self.zone].into_iter().filter_map(Option::as_deref).collect();
        [self.name.clone(), kind.join(" in "), duration(self.seconds), self.reason.clone()]
    }
}
