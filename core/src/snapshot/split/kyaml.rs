//! Cuts a list that `-o kyaml` printed into its items, by the lines that kubectl puts between them.

use crate::snapshot::collect::{Collector, Head};
use crate::snapshot::glance::glimpse;

/// What a line of a document in braces does to its list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    First,
    Next,
    Last,
}

impl Mark {
    pub(super) fn of(line: &str) -> Option<Self> {
        match line.trim_end() {
            "  items: [{" => Some(Self::First),
            "  }, {" => Some(Self::Next),
            "  }]," => Some(Self::Last),
            _ => None,
        }
    }
}

/// Takes the `apiVersion` and the `kind` from a list's own lines, which may come before or after its items.
pub(super) fn read_head(lines: &str, head: &mut Head) {
    for (key, field) in [("apiVersion", &mut head.api_version), ("kind", &mut head.kind)] {
        if field.is_empty() {
            *field = glimpse(lines, key);
        }
    }
}

/// Reads the lines between two marks, and starts the next item.
pub(super) fn flush(item: &mut String, line: usize, out: &mut Collector) {
    item.push_str("}\n");
    out.yaml_object(item, line);
    item.replace_range(.., "{\n");
}
