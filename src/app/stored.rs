//! Settings that outlive their tab. All are in the browser's history and its kept copy; a link has only its tab's.

use std::any::Any;
use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::use_app;

/// The one signal kept under `key`, which goes back to its default when the cluster is closed.
/// It is shared with a tab if the key is that tab's id, or starts with the id and a hyphen.
/// Give `T` `#[serde(default)]`, so that older links still open.
pub fn use_stored<T: Setting>(key: &'static str) -> RwSignal<T> {
    use_carried(key, |_| T::default())
}

/// As [`use_stored`], but `carry` picks what is left for the next cluster. That must name nothing of this one.
pub fn use_carried<T: Setting>(key: &'static str, carry: fn(&T) -> T) -> RwSignal<T> {
    use_app().store.signal(key, carry).into()
}

pub trait Setting: Serialize + DeserializeOwned + Default + PartialEq + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Default + PartialEq + Send + Sync + 'static> Setting for T {}

/// Settings by key, as JSON. Those at their defaults are left out.
pub type Saved = serde_json::Map<String, Value>;

#[derive(Clone, Copy, Default)]
pub struct Store {
    live: RwSignal<BTreeMap<&'static str, Box<dyn Slot>>>,
    /// Restored for a tab that has not been opened yet.
    unclaimed: StoredValue<Saved>,
}

impl Store {
    pub fn signal<T: Setting>(&self, key: &'static str, carry: fn(&T) -> T) -> ArcRwSignal<T> {
        let known = self.live.with_untracked(|live| {
            (&**live.get(key)? as &dyn Any).downcast_ref().map(|entry: &Entry<T>| entry.signal.clone())
        });
        known.unwrap_or_else(|| {
            let signal = ArcRwSignal::new(parse_setting(self.unclaimed.write_value().remove(key).as_ref()));
            self.live.write().insert(key, Box::new(Entry { signal: signal.clone(), carry }));
            signal
        })
    }

    /// Leaves only what is carried over to the next cluster.
    pub fn forget_cluster(&self) {
        self.live.read_untracked().values().for_each(|slot| slot.forget_cluster());
        self.unclaimed.set_value(Saved::new());
    }

    /// Tracks every setting.
    pub fn save(&self) -> Saved {
        let mut saved = self.unclaimed.get_value();
        saved.extend(self.live.read().iter().filter_map(|(key, slot)| Some((key.to_string(), slot.save()?))));
        saved
    }

    pub fn restore(&self, mut saved: Saved) {
        for (key, slot) in self.live.read_untracked().iter() {
            slot.restore(saved.remove(*key).as_ref());
        }
        self.unclaimed.set_value(saved);
    }
}

struct Entry<T> {
    signal: ArcRwSignal<T>,
    carry: fn(&T) -> T,
}

trait Slot: Any + Send + Sync {
    fn save(&self) -> Option<Value>;
    fn restore(&self, saved: Option<&Value>);
    fn forget_cluster(&self);
}

impl<T: Setting> Slot for Entry<T> {
    fn save(&self) -> Option<Value> {
        // Through text, so that the module holds one serialiser for each type instead of two.
        let json = self.signal.with(|value| (*value != T::default()).then(|| serde_json::to_string(value)))?;
        serde_json::from_str(&json.ok()?).ok()
    }

    fn restore(&self, saved: Option<&Value>) {
        let value = parse_setting(saved);
        if self.signal.with_untracked(|current| *current != value) {
            self.signal.set(value);
        }
    }

    fn forget_cluster(&self) {
        self.signal.update(|value| *value = (self.carry)(value));
    }
}

pub fn parse_setting<T: Setting>(saved: Option<&Value>) -> T {
    saved.and_then(|value| serde_json::from_str(&value.to_string()).ok()).unwrap_or_default()
}
