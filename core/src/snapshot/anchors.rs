//! YAML anchors that reach from one list item to another, as PyYAML writes for values that it has met before.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::limits;
use super::tree::Tree;

/// The items of the current list that define anchors.
#[derive(Default)]
pub(super) struct Anchors {
    items: Vec<Item>,
    by_name: BTreeMap<String, usize>,
    spent: usize,
}

struct Item {
    text: String,
    /// The earlier items that its own aliases refer to.
    needs: Vec<usize>,
}

impl Anchors {
    pub(super) fn remember(&mut self, text: &str) {
        if !defines_any(text) || self.spent > limits::ANCHOR_BYTES {
            return;
        }
        let needs = self.needed_by(text);
        self.by_name.extend(names(text, b'&').map(|name| (name.to_owned(), self.items.len())));
        self.items.push(Item { text: text.to_owned(), needs });
        self.spent += text.len();
    }

    /// Reads an item behind the earlier ones whose anchors it uses.
    pub(super) fn read(&mut self, text: &str) -> Option<Value> {
        let (mut queue, mut needed) = (self.needed_by(text), BTreeSet::new());
        while let Some(index) = queue.pop() {
            if self.spent <= limits::ANCHOR_BYTES && needed.insert(index) {
                self.spent += self.items[index].text.len();
                queue.extend(&self.items[index].needs);
            }
        }
        if needed.is_empty() || self.spent > limits::ANCHOR_BYTES {
            return None;
        }
        let items = needed.iter().map(|index| self.items[*index].text.as_str()).chain([text]);
        let list: String = items.flat_map(|item| ["-\n", item]).collect();
        serde_yaml::from_str::<Tree>(&list).ok()?.0.as_array_mut()?.pop()
    }

    /// Whether this item has an alias, and the limit keeps it from being followed.
    pub(super) fn gives_up_on(&self, text: &str) -> bool {
        self.spent > limits::ANCHOR_BYTES && names(text, b'*').next().is_some()
    }

    fn needed_by(&self, text: &str) -> Vec<usize> {
        names(text, b'*').filter_map(|name| self.by_name.get(name).copied()).collect()
    }
}

/// Whether the text may define an anchor. A string that only looks like one does no harm.
pub(super) fn defines_any(text: &str) -> bool {
    names(text, b'&').next().is_some()
}

fn names(text: &str, sign: u8) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    memchr::memchr_iter(sign, bytes)
        .filter(move |at| *at == 0 || b" \t\n[{,:".contains(&bytes[at - 1]))
        .map(move |at| &text[at + 1..at + 1 + bytes[at + 1..].iter().take_while(is_name).count()])
        .filter(|name| !name.is_empty())
}
