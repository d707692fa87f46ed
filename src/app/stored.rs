//! Settings that outlive their tab, and travel in links, scenario files and the browser's history.

use std::any::Any;
use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::use_app;

/// The one signal kept under `key`. Give `T` `#[serde(default)]`, so that older links still open.
pub fn use_stored<T: Setting>(key: &'static str) -> RwSignal<T> {
    use_app().store.signal(key).into()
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
    fn signal<T: Setting>(&self, key: &'static str) -> ArcRwSignal<T> {
        let known = self.live.with_untracked(|live| (&**live.get(key)? as &dyn Any).downcast_ref().cloned());
        known.unwrap_or_else(|| {
            let signal = ArcRwSignal::new(parse(self.unclaimed.write_value().remove(key).as_ref()));
            self.live.write().insert(key, Box::new(signal.clone()));
            signal
        })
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

trait Slot: Any + Send + Sync {
    fn save(&self) -> Option<Value>;
    fn restore(&self, saved: Option<&Value>);
}

impl<T: Setting> Slot for ArcRwSignal<T> {
    fn save(&self) -> Option<Value> {
        // Through text, so that the module holds one serialiser for each type instead of two.
        let json = self.with(|value| (*value != T::default()).then(|| serde_json::to_string(value)))?;
        serde_json::from_str(&json.ok()?).ok()
    }

    fn restore(&self, saved: Option<&Value>) {
        let value = parse(saved);
        if self.with_untracked(|current| *current != value) {
            self.set(value);
        }
    }
}

fn parse<T: Setting>(saved: Option<&Value>) -> T {
    saved.and_then(|value| serde_json::from_str(&value.to_string()).ok()).unwrap_or_default()
}
