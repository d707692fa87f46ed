//! What the worker remembers between queries.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::fix::Edit;
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::{Reader, Snapshot};

#[derive(Default)]
pub struct Session {
    /// What came with this request, from [`super::ask_with_bytes`].
    pub bytes: Vec<u8>,
    /// What is being read, which is not yet the cluster.
    pub reader: Reader,
    /// What is no longer needed, and takes a while to free. That is done once the answer is on its way.
    pub spent: Option<Box<dyn Any>>,
    /// The input, its attachments, the assumptions and the edits. A query brings its own settings.
    scenario: Scenario,
    unedited: Option<Cluster>,
    edited: Option<Cluster>,
    caches: BTreeMap<TypeId, Box<dyn Any>>,
}

impl Session {
    /// The user's cluster, under the current assumptions and with the edits made.
    pub fn cluster(&mut self) -> Result<Cluster, String> {
        let cluster = match self.edited.take() {
            Some(cluster) => cluster,
            None => self.unedited()?.edited(&self.scenario.edits).map_err(|error| error.to_string())?,
        };
        Ok(self.edited.insert(cluster).clone())
    }

    pub fn unedited(&mut self) -> Result<Cluster, String> {
        self.snapshot().ok_or("There is no cluster yet.")?;
        let Scenario { input, assumptions, .. } = &self.scenario;
        Ok(self.unedited.get_or_insert_with(|| Cluster::new(input, assumptions)).clone())
    }

    /// The user's cluster under assumptions and edits that need not be the current ones.
    pub fn cluster_with(&mut self, assumptions: &Assumptions, edits: &[Edit]) -> Result<Cluster, String> {
        match *assumptions == self.scenario.assumptions {
            true if edits == self.scenario.edits => return self.cluster(),
            true => self.unedited()?,
            false => Cluster::new(&self.scenario.input, assumptions),
        }
        .edited(edits)
        .map_err(|error| error.to_string())
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        Some(&self.scenario.input).filter(|input| !input.is_empty())
    }

    pub fn assumptions(&self) -> &Assumptions {
        &self.scenario.assumptions
    }

    /// The manifests from the `AttachBox` of this name.
    pub fn attachment(&self, name: &str) -> Option<Snapshot> {
        self.scenario.operation.attachments.get(name).cloned()
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Drops everything that was worked out from the scenario, for it to be changed.
    pub fn change(&mut self) -> &mut Scenario {
        (self.unedited, self.edited) = (None, None);
        self.caches.clear();
        &mut self.scenario
    }

    pub fn edit(&mut self, edits: Vec<Edit>) {
        self.edited = None;
        self.caches.clear();
        self.scenario.edits = edits;
    }

    /// A feature's own state, such as its latest run. It is dropped whenever the cluster changes.
    pub fn cache<T: Default + 'static>(&mut self) -> &mut T {
        let cache = self.caches.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        cache.downcast_mut().expect("caches are keyed by their type")
    }

    /// Takes up the work that was suspended for this key. Work for another key of its type is dropped.
    pub fn resume<K: PartialEq + 'static, T: 'static>(&mut self, key: &K) -> Option<T> {
        self.cache::<Option<(K, T)>>().take().filter(|(own, _)| own == key).map(|(_, work)| work)
    }

    pub fn suspend<K: 'static, T: 'static>(&mut self, key: K, work: T) {
        *self.cache() = Some((key, work));
    }
}

/// The time that background work may take before it lets other queries through.
pub struct Slice {
    ends: f64,
}

impl Slice {
    pub fn start() -> Self {
        Self { ends: js_sys::Date::now() + 10.0 }
    }

    /// For what the user is waiting for, so that it gets most of the time.
    pub fn awaited() -> Self {
        Self { ends: js_sys::Date::now() + 60.0 }
    }

    /// Steps until `step` says that nothing is left, or the time is over. True if nothing is left.
    pub fn finishes(&self, mut step: impl FnMut() -> bool) -> bool {
        while step() {
            if self.is_over() {
                return false;
            }
        }
        true
    }

    pub fn is_over(&self) -> bool {
        js_sys::Date::now() >= self.ends
    }
}
