//! Lists of ids by key, for lookups that must not scan 150,000 pods.

use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Ids are only ever added, and keys are hashes, so a lookup gives candidates that the caller must check.
#[derive(Clone, Debug)]
pub(super) struct Postings<I> {
    shared: Arc<FxHashMap<u64, Vec<I>>>,
    /// What this fork has added since it last had `shared` to itself.
    own: FxHashMap<u64, Vec<I>>,
}

impl<I> Default for Postings<I> {
    fn default() -> Self {
        Self { shared: Arc::default(), own: FxHashMap::default() }
    }
}

pub(super) fn key(parts: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&FxBuildHasher, parts)
}

impl<I: Copy + PartialEq> Postings<I> {
    pub fn add(&mut self, key: u64, id: I) {
        let list = Arc::get_mut(&mut self.shared).unwrap_or(&mut self.own).entry(key).or_default();
        if list.last() != Some(&id) {
            list.push(id);
        }
    }

    pub fn get(&self, key: u64) -> impl Iterator<Item = I> + '_ {
        self.lists(key).flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.shared.is_empty() && self.own.is_empty()
    }

    pub fn count(&self, key: u64) -> usize {
        self.lists(key).map(Vec::len).sum()
    }

    fn lists(&self, key: u64) -> impl Iterator<Item = &Vec<I>> {
        self.shared.get(&key).into_iter().chain(self.own.get(&key))
    }
}
