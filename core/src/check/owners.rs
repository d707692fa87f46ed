//! The team that each finding goes to.

use std::collections::{BTreeMap, BTreeSet};

use super::Check;
use super::ledger::Who;
use crate::Error;
use crate::grammar::near;
use crate::model::{Labels, Name};

/// The owner of what is in no namespace. No label or namespace can have this value.
const CLUSTER: &str = "(cluster)";

impl Check {
    /// The keys of labels that could name a team: those that workloads share, the commonest first.
    pub fn owner_labels(&self) -> Vec<String> {
        let mut keys: Vec<_> =
            self.label_values().into_iter().filter(|(_, (uses, values))| *uses > values.len()).collect();
        keys.sort_by_key(|(_, (uses, _))| std::cmp::Reverse(*uses));
        keys.into_iter().map(|(key, _)| key.to_string()).collect()
    }

    /// Says so if no workload or namespace has a label with this key.
    pub fn check_owner_label(&self, key: &str) -> Result<(), Error> {
        let known = self.label_values();
        if key.is_empty() || known.keys().any(|known| ***known == *key) {
            return Ok(());
        }
        let close = near(key, known.keys().map(|key| &***key));
        let hint = close.first().map_or(String::new(), |close| format!("; did you mean {close}?"));
        Err(Error::new(format!("no workload, pod template or namespace has the label {key:?}{hint}")))
    }

    /// For each key, how many workloads have it, and its values.
    fn label_values(&self) -> BTreeMap<&Name, (usize, BTreeSet<&Name>)> {
        let world = &self.cluster.world;
        let mut keys = BTreeMap::<&Name, (usize, BTreeSet<&Name>)>::new();
        for id in world.workloads.ids().filter(|&id| world.top(id) == id) {
            let labels = self.cluster.labels_around(id).flat_map(Labels::iter);
            for (key, value) in labels.map(|(key, value)| (key, value)).collect::<BTreeMap<_, _>>() {
                let (uses, values) = keys.entry(key).or_default();
                *uses += 1;
                values.insert(value);
            }
        }
        keys
    }

    /// The labels that say who owns it, the nearest first.
    pub(super) fn labels_of(&self, who: &Who) -> Vec<&Labels> {
        let world = &self.cluster.world;
        let own = match *who {
            Who::Workload(id) => return self.cluster.labels_around(id).collect(),
            Who::Pod(id) => Some(&world.pods[id].labels),
            Who::Budget(_) | Who::Cluster(_) => None,
        };
        let namespace = who.namespace(world).and_then(|name| world.namespaces.get(name));
        own.into_iter().chain(namespace.map(|namespace| &namespace.labels)).collect()
    }

    pub(super) fn owner(&self, who: &Who, label: &str) -> String {
        let labelled = self.labels_of(who).into_iter().find_map(|labels| labels.get(label).filter(|it| !it.is_empty()));
        labelled.or(who.namespace(&self.cluster.world)).map_or(CLUSTER.into(), |name| name.to_string())
    }
}
