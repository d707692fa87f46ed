//! Which pods of a cluster are whose. Found once, so that a run need not look.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{ACTORS, Actor, Key, image_name, other};
use crate::engine::Assumptions;
use crate::model::{ContainerRole, NodeId, PodId, Workload, WorkloadId, WorkloadKind, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::engine) struct GroupId(usize);

#[derive(Debug, Default)]
pub(crate) struct Roster {
    groups: Vec<Entry>,
    pub(super) by_pod: FxHashMap<PodId, GroupId>,
    /// By top-most workload.
    pub(super) by_workload: FxHashMap<WorkloadId, GroupId>,
    pub(super) by_node: FxHashMap<NodeId, Vec<GroupId>>,
    /// For each of the actors' `runs_as` and `helpers`.
    pub(super) workloads: BTreeMap<&'static str, Vec<WorkloadId>>,
}

#[derive(Debug)]
pub(in crate::engine) struct Entry {
    pub actor: &'static Actor,
    pub(super) key: Key,
    /// Those of the input.
    pub pods: Vec<PodId>,
}

impl Roster {
    pub(in crate::engine) fn of(world: &World, assumptions: &Assumptions) -> Self {
        let mut found = BTreeMap::<(usize, Key), Vec<PodId>>::new();
        // Siblings are listed together, and most are nobody's.
        let mut plain = None;
        for (id, pod) in world.pods.iter().filter(|(_, pod)| !pod.gone && !pod.is_finished()) {
            if pod.controller.is_some() && pod.controller == plain {
                continue;
            }
            match ACTORS.iter().enumerate().find_map(|(at, actor)| Some((at, (actor.group_of)(world, pod)?))) {
                Some(group) => found.entry(group).or_default().push(id),
                None => plain = pod.controller,
            }
        }
        let mut roster = Self::default();
        for ((at, key), pods) in found {
            roster.add(world, Entry { actor: ACTORS[at], key, pods });
        }
        for (_, budget) in world.budgets.iter().filter(|(_, budget)| other::delay(budget, assumptions).is_some()) {
            let pods = budget.pods.iter().copied().filter(|pod| !roster.by_pod.contains_key(pod)).collect();
            roster
                .add(world, Entry { actor: &other::ACTOR, key: (budget.namespace.clone(), budget.name.clone()), pods });
        }
        roster
    }

    fn add(&mut self, world: &World, entry: Entry) {
        let id = GroupId(self.groups.len());
        for &pod in &entry.pods {
            self.by_pod.insert(pod, id);
            self.by_workload.extend(world.top_of_pod(pod).map(|top| (top, id)));
            if let Some(node) = world.pods[pod].node {
                self.by_node.entry(node).or_default().push(id);
            }
        }
        for &name in entry.actor.runs_as.iter().chain(entry.actor.helpers) {
            let all = world.workloads.iter().filter(|(_, workload)| runs_as(workload, name));
            self.workloads.entry(name).or_insert_with(|| all.map(|(id, _)| id).collect());
        }
        self.groups.push(entry);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.groups.iter()
    }

    /// The simulated operator of a pod of the input.
    pub fn actor_of(&self, pod: PodId) -> Option<&'static Actor> {
        Some(self[*self.by_pod.get(&pod)?].actor).filter(|actor| actor.name != other::ACTOR.name)
    }
}

impl std::ops::Index<GroupId> for Roster {
    type Output = Entry;

    fn index(&self, id: GroupId) -> &Entry {
        &self.groups[id.0]
    }
}

fn runs_as(workload: &Workload, name: &str) -> bool {
    let is_top =
        matches!(workload.kind, WorkloadKind::Deployment | WorkloadKind::StatefulSet | WorkloadKind::DaemonSet);
    let mut main = workload.template.spec.containers.iter().filter(|it| it.role == ContainerRole::Main);
    is_top && (workload.name.ends_with(name) || main.any(|it| image_name(&it.image).ends_with(name)))
}
