//! What the worker remembers between queries.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::snapshot::{Reader, Snapshot};

#[derive(Default)]
pub struct Session {
    /// What came with this request, from [`super::ask_with_bytes`].
    pub bytes: Vec<u8>,
    /// What is being read, which is not yet the cluster.
    pub reader: Reader,
    snapshot: Option<Snapshot>,
    assumptions: Assumptions,
    cluster: Option<Cluster>,
    caches: BTreeMap<TypeId, Box<dyn Any>>,
}

impl Session {
    /// The user's cluster, under the current assumptions.
    pub fn cluster(&mut self) -> Result<Cluster, String> {
        let snapshot = self.snapshot.as_ref().ok_or("There is no cluster yet.")?;
        Ok(self.cluster.get_or_insert_with(|| Cluster::new(snapshot, &self.assumptions)).clone())
    }

    pub fn open(&mut self, snapshot: Snapshot) {
        *self = Self { snapshot: Some(snapshot), ..Self::default() };
    }

    pub fn assume(&mut self, assumptions: Assumptions) {
        self.assumptions = assumptions;
        self.cluster = None;
        self.caches.clear();
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref()
    }

    pub fn assumptions(&self) -> &Assumptions {
        &self.assumptions
    }

    /// A feature's own state, such as its latest run. It is dropped whenever the cluster changes.
    pub fn cache<T: Default + 'static>(&mut self) -> &mut T {
        let cache = self.caches.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        cache.downcast_mut().expect("caches are keyed by their type")
    }
}

/// The time that background work may take before it lets other queries through.
pub struct Slice {
    ends: f64,
}

impl Slice {
    const MILLISECONDS: f64 = 25.0;

    pub fn start() -> Self {
        Self { ends: js_sys::Date::now() + Self::MILLISECONDS }
    }

    pub fn is_over(&self) -> bool {
        js_sys::Date::now() >= self.ends
    }
}
