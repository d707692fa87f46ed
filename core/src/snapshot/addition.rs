//! Laying more of a cluster over what was read before, and saying what that changes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Kind, Notes, Objects, Snapshot, limits};
use crate::Error;

/// What adding one input to another does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Addition {
    /// How many objects are new.
    pub added: usize,
    /// How many took the place of one with their name.
    pub replaced: usize,
    /// How many earlier objects the new input does not have.
    pub kept: usize,
    /// Those of them that it would list if they still existed, going by its kinds, namespace and node: `Pod shop/web-1`.
    pub absent: Vec<String>,
    /// Whether it has pods, and so could stand in place of the earlier input.
    pub has_pods: bool,
    /// The one namespace that its budgets are in, if that leaves those of the others unknown.
    pub budgets_only_in: Option<String>,
}

impl Snapshot {
    /// This input with a later one laid over it. An empty list in the later one says nothing of budgets.
    #[doc(hidden)]
    pub fn with(&self, later: &Self) -> Result<(Self, Addition), Error> {
        let mut objects = Objects::clone(&self.objects);
        objects.extend(Objects::clone(&later.objects));
        if objects.len() > limits::OBJECTS {
            return Err(Error::new(format!("Together they are past the limit of {} objects.", limits::OBJECTS)));
        }
        let (added, kept) = (objects.len() - self.len(), objects.len() - later.len());
        // Nothing is left of an earlier input that is all there again, so neither is its damage.
        let mut notes = if kept == 0 && self.is_damaged() { Notes::default() } else { self.notes.clone() };
        notes.absorb(Notes { empty_list: false, ..later.notes.clone() });
        match later.objects.namespace() {
            _ if later.objects.budgets.is_empty() => {}
            Some(namespace) if !self.shows_budgets() || !notes.budgets_only_in.is_empty() => {
                notes.budgets_only_in.insert(namespace.into());
            }
            Some(_) => {}
            None => notes.budgets_only_in.clear(),
        }
        let mut inventory = self.inventory.clone();
        inventory.add(later.inventory.entries().cloned());
        let both = Self { objects: Arc::new(objects), notes, inventory, scenario: None };
        let is_short = !later.objects.budgets.is_empty() && both.lacks_budgets_elsewhere();
        let addition = Addition {
            added,
            replaced: later.len() - added,
            kept,
            absent: Objects::clone(&self.objects).remove_absent(&later.objects),
            has_pods: !later.objects.pods.is_empty(),
            budgets_only_in: later.objects.namespace().filter(|_| is_short).map(Into::into),
        };
        Ok((both, addition))
    }

    /// This input without the objects that [`Addition::absent`] names.
    #[doc(hidden)]
    pub fn without_absent_from(&self, later: &Self) -> Self {
        let mut objects = Objects::clone(&self.objects);
        objects.remove_absent(&later.objects);
        Self { objects: Arc::new(objects), ..self.clone() }
    }

    /// Whether it has a listing of budgets. A budget's manifest beside a cluster's pods is none.
    pub(crate) fn shows_budgets(&self) -> bool {
        let is_live = self.objects.pods.values().any(|pod| pod.metadata.creation_timestamp.is_some());
        let is_listed = self.objects.budgets.values().any(|budget| budget.status.is_some() || !is_live);
        is_listed || self.notes.empty_list || self.notes.listed.contains(&Kind::PodDisruptionBudget)
    }

    /// Whether budgets were added a namespace at a time, and some pod is in another.
    pub(crate) fn lacks_budgets_elsewhere(&self) -> bool {
        let shown = &self.notes.budgets_only_in;
        !shown.is_empty() && self.objects.pods.keys().any(|key| !shown.contains(namespace_in(key)))
    }
}

impl Objects {
    fn extend(&mut self, later: Self) {
        let Self {
            pods,
            nodes,
            workloads,
            budgets,
            autoscalers,
            volumes,
            claims,
            priority_classes,
            revisions,
            storage_classes,
            csi_nodes,
            node_pools,
            node_claims,
            services,
            ingresses,
            quotas,
            limit_ranges,
            webhooks,
            others,
        } = later;
        self.pods.extend(pods);
        self.nodes.extend(nodes);
        self.workloads.extend(workloads);
        self.budgets.extend(budgets);
        self.autoscalers.extend(autoscalers);
        self.volumes.extend(volumes);
        self.claims.extend(claims);
        self.priority_classes.extend(priority_classes);
        self.revisions.extend(revisions);
        self.storage_classes.extend(storage_classes);
        self.csi_nodes.extend(csi_nodes);
        self.node_pools.extend(node_pools);
        self.node_claims.extend(node_claims);
        self.services.extend(services);
        self.ingresses.extend(ingresses);
        self.quotas.extend(quotas);
        self.limit_ranges.extend(limit_ranges);
        self.webhooks.extend(webhooks);
        self.others.extend(others);
    }

    /// The namespace of all its pods, workloads and budgets, if they are in one.
    fn namespace(&self) -> Option<&str> {
        let keys = self.pods.keys().chain(self.workloads.keys().map(|(key, _)| key)).chain(self.budgets.keys());
        the_only(keys.map(|key| namespace_in(key)))
    }

    /// Removes and names what `later` would list if it still existed, among the kinds that can hold up a drain.
    fn remove_absent(&mut self, later: &Self) -> Vec<String> {
        let (kinds, namespace) = (later.counts(), later.namespace());
        let node = the_only(later.pods.values().filter_map(|pod| pod.node_name.given()));
        let mut absent = Vec::new();
        let mut stays = |kind: Kind, key: &str, is_listed: bool| {
            let is_in_scope = !kind.is_namespaced() || namespace.is_none_or(|only| only == namespace_in(key));
            let is_absent = !is_listed && is_in_scope && kinds.contains_key(&kind);
            absent.extend(is_absent.then(|| format!("{} {key}", kind.name())));
            !is_absent
        };
        self.pods.retain(|key, pod| {
            (node.is_some() && pod.node_name.given() != node) || stays(Kind::Pod, key, later.pods.contains_key(key))
        });
        self.budgets.retain(|key, _| stays(Kind::PodDisruptionBudget, key, later.budgets.contains_key(key)));
        self.workloads.retain(|both, _| stays(both.1, &both.0, later.workloads.contains_key(both)));
        // One node is the answer to `kubectl get node NAME`.
        self.nodes.retain(|name, _| later.nodes.len() == 1 || stays(Kind::Node, name, later.nodes.contains_key(name)));
        absent
    }
}

fn namespace_in(key: &str) -> &str {
    key.split_once('/').map_or(key, |(namespace, _)| namespace)
}

fn the_only<T: PartialEq>(mut all: impl Iterator<Item = T>) -> Option<T> {
    let first = all.next()?;
    all.all(|other| other == first).then_some(first)
}
