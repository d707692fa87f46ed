//! A Deployment and its ReplicaSets, of which the input may hold either, both or neither.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Builder, Draft, push_revision};
use crate::cluster::owners::Key;
use crate::cluster::{Scope, templates};
use crate::model::*;

impl<'a> Builder<'a> {
    /// Makes a Deployment and its ReplicaSets agree on which is current, and on how many pods there are.
    pub(super) fn join(&mut self, key: &Key, top: &mut Workload, keys: &[&Key], sets: &mut Vec<Draft<'a>>) {
        let owners = self.owners;
        let owner = &owners.0[key];
        let number = |index: usize| {
            keys.get(index).and_then(|key| owners.0[*key].raw?.metadata.annotations.revision.parse::<u32>().ok())
        };
        let is_listed = |index: &usize| sets[*index].workload.source == Source::Input;
        let equal = (0..sets.len())
            .filter(|index| is_listed(index) && sets[*index].workload.template.digest == top.template.digest);
        let newest = (0..sets.len()).filter(|index| !(top.paused && is_listed(index)));
        let rank = |index: &usize| (sets[*index].workload.replicas > 0, number(*index));
        let current = match equal.max_by_key(rank).or(newest.max_by_key(rank)) {
            Some(current) => current,
            None if owner.status().is_none() => return push_revision(&mut top.history, 1, top.template.clone()),
            None => {
                sets.push(Draft { workload: empty_replica_set(top), pods: &[], outdated: BTreeMap::new() });
                sets.len() - 1
            }
        };
        let present = &mut sets[current].workload;
        let mut template = Template::clone(&present.template);
        if owner.raw.is_some() {
            template.digest = top.template.digest;
            present.template = Arc::new(template.clone());
            if present.source != Source::Input {
                template.added_labels = templates::added_labels(&template.labels, &top.template.labels);
            }
            template.labels = top.template.labels.clone();
        } else {
            template.labels = template.labels.without("pod-template-hash").without("rollouts-pod-template-hash");
            (top.selector, top.created) = (Some(Selector::of(&template.labels)), present.created);
        }
        top.template = Arc::new(template);
        self.count_replicas(key, top, sets, current);

        let mut order: Vec<usize> = (0..sets.len()).collect();
        order.sort_by_key(|index| (*index == current, number(*index)));
        top.history.clear();
        for index in order {
            let set = &mut sets[index].workload;
            if set.source != Source::Input || index == current {
                set.min_ready = top.min_ready;
            }
            let template = match index == current {
                true => top.template.clone(),
                false => Arc::new(Template {
                    labels: set.template.labels.without("pod-template-hash"),
                    ..Template::clone(&set.template)
                }),
            };
            push_revision(&mut top.history, number(index).unwrap_or(0), template);
        }
    }

    fn count_replicas(&self, key: &Key, top: &mut Workload, sets: &mut [Draft], current: usize) {
        let owner = &self.owners.0[key];
        let sum = |of: fn(&Workload) -> u32| sets.iter().fold(0_u32, |sum, set| sum.saturating_add(of(&set.workload)));
        let (wanted, unseen, unseen_ready) =
            (sum(|set| set.replicas), sum(|set| set.unseen), sum(|set| set.unseen_ready));
        if owner.raw.is_none() {
            top.replicas = wanted;
            return;
        }
        let present = &mut sets[current].workload;
        if present.source == Source::Input {
            return;
        }
        if let Some(status) = owner.status().filter(|_| self.coverage.scope != Scope::Whole) {
            let (visible, ready) = self.owners.visible(key, owner);
            present.unseen = status.pods().saturating_sub(visible).saturating_sub(unseen);
            present.unseen_ready =
                status.ready_pods().saturating_sub(ready).saturating_sub(unseen_ready).min(present.unseen);
        }
        let is_alone = wanted == present.replicas;
        present.replicas = if is_alone { top.replicas } else { present.replicas + present.unseen };
    }
}

fn empty_replica_set(deployment: &Workload) -> Workload {
    Workload {
        kind: WorkloadKind::ReplicaSet,
        namespace: deployment.namespace.clone(),
        name: format!("{}-current", deployment.name).into(),
        source: Source::Inferred,
        created: deployment.created,
        selector: deployment.selector.clone(),
        template: deployment.template.clone(),
        ..Workload::default()
    }
}
