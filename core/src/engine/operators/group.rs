//! One group, as its actor sees it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Actor, GroupId};
use crate::engine::Sim;
use crate::model::*;

pub(super) struct Group<'a> {
    pub sim: &'a Sim,
    pub world: &'a World,
    pub actor: &'static Actor,
    pub namespace: &'a Name,
    pub name: &'a Name,
    /// Its pods in the input.
    pub first: &'a [PodId],
    later: &'a [PodId],
}

impl Sim {
    pub(super) fn group(&self, id: GroupId) -> Group<'_> {
        let entry = &self.agenda.operators[id];
        Group {
            sim: self,
            world: &self.world,
            actor: entry.actor,
            namespace: &entry.key.0,
            name: &entry.key.1,
            first: &entry.pods,
            later: self.operators.newcomers.get(&id).map_or(&[], Vec::as_slice),
        }
    }
}

impl<'a> Group<'a> {
    /// Its pods that exist, oldest first.
    pub fn pods(&self) -> impl Iterator<Item = (PodId, &'a Pod)> + use<'a> {
        self.ever().filter(|(_, pod)| !pod.gone)
    }

    /// Its pods that are gone, and that nothing has replaced.
    pub fn lost(&self) -> impl Iterator<Item = (PodId, &'a Pod)> + use<'a> {
        let replaced: BTreeSet<PodId> = self.later.iter().filter_map(|&pod| self.world.pods[pod].replaces).collect();
        self.ever().filter(move |(id, pod)| pod.gone && !replaced.contains(id))
    }

    fn ever(&self) -> impl Iterator<Item = (PodId, &'a Pod)> + use<'a> {
        let world = self.world;
        self.first.iter().chain(self.later).map(move |&id| (id, &world.pods[id]))
    }

    /// Its active pods whose eviction has been refused.
    pub fn asked(&self) -> impl Iterator<Item = (PodId, &'a Pod)> + use<'a> {
        let asked = &self.sim.operators.asked;
        self.pods().filter(move |(id, pod)| pod.is_active() && asked.contains_key(id))
    }

    /// When the pod's eviction was first refused.
    pub fn asked_at(&self, pod: PodId) -> Option<Millis> {
        self.sim.operators.asked.get(&pod).copied()
    }

    /// Whether the pod of the input that it descends from was Ready there.
    pub fn was_ready(&self, pod: PodId) -> bool {
        self.sim.origin(pod).is_some_and(|origin| self.sim.before.pods[origin].is_healthy())
    }

    /// The budgets that now select any of its pods.
    pub fn budgets(&self) -> impl Iterator<Item = (BudgetId, &'a Budget)> + use<'a> {
        let (world, all) = (self.world, self.pods().flat_map(|(_, pod)| &pod.budgets).collect::<BTreeSet<_>>());
        all.into_iter().map(move |&id| (id, &world.budgets[id]))
    }

    pub fn node_of(&self, pod: &Pod) -> Option<&'a Node> {
        pod.node.map(|node| &self.world.nodes[node])
    }

    pub fn is_cordoned(&self, pod: &Pod) -> bool {
        self.node_of(pod).is_some_and(|node| node.unschedulable)
    }

    /// Whether the input has all of its pods.
    pub fn is_whole(&self) -> bool {
        self.world.operator_input.shows_namespaces
    }

    /// `None` if the input was not asked for the kind.
    pub fn resources(&self, kind: &str) -> Option<&'a [CustomResource]> {
        self.world.operator_input.resources.get(kind).map(Vec::as_slice)
    }

    pub fn resource(&self, kind: &str, namespace: &str, name: &str) -> Option<&'a CustomResource> {
        let all = self.resources(kind)?;
        all.binary_search_by(|it| (&*it.namespace, &*it.name).cmp(&(namespace, name))).ok().map(|at| &all[at])
    }

    /// A field of the custom resource that has the group's name.
    pub fn field(&self, kind: &str, pointer: &str) -> Option<&'a str> {
        self.resource(kind, self.namespace, self.name)?.get(pointer)
    }

    /// The workloads of some of the actor's `runs_as` or `helpers`.
    pub fn workloads(&self, names: &'static [&'static str]) -> impl Iterator<Item = WorkloadId> + use<'a> {
        let found = &self.sim.agenda.operators.workloads;
        names.iter().filter_map(move |name| found.get(name)).flatten().copied()
    }

    /// One of those workloads, if none has a Ready pod. One that the input lacks is taken to be running.
    pub fn down(&self, names: &'static [&'static str]) -> Option<WorkloadId> {
        let is_up = self.workloads(names).any(|id| self.world.counts(id).ready > 0);
        self.workloads(names).next().filter(|_| !is_up)
    }

    pub fn obstacle(
        &self,
        pods: impl IntoIterator<Item = PodId>,
        why: impl Into<String>,
        remedy: impl Into<String>,
    ) -> OperatorObstacle {
        let pods = pods.into_iter().collect();
        OperatorObstacle { operator: self.actor.name, pods, why: why.into(), awaited: None, remedy: remedy.into() }
    }

    /// The obstacle that a workload with no Ready pod is.
    pub fn lacking(&self, pods: impl IntoIterator<Item = PodId>, workload: WorkloadId) -> OperatorObstacle {
        let key = self.world.workloads[workload].key();
        let remedy = format!("Keep a pod of {key} Ready: give it somewhere else to run, or drain its node last.");
        self.obstacle(pods, format!("{key} has no Ready pod"), remedy).awaiting(self.world.pods_of(workload).last())
    }

    /// A new pod like an old one, for the scheduler to place unless it is given a node.
    pub fn like(&self, id: PodId, name: Name, node: Option<&Node>) -> Box<Pod> {
        let Pod { namespace, labels, mut spec, controller, revision, .. } = self.world.pods[id].clone();
        Arc::make_mut(&mut spec).node_name = node.map(|node| node.name.clone());
        Box::new(Pod { controller, revision, replaces: Some(id), ..Pod::new(namespace, name, labels, spec) })
    }
}

/// Whether a node is in service.
pub(super) fn is_open(node: &Node) -> bool {
    !node.unschedulable && !node.removed && node.health == Health::Ready
}

/// Whether a budget would allow nothing even with every pod Ready.
pub(super) fn is_at_zero(budget: &Budget) -> bool {
    budget.status.desired_healthy >= budget.status.expected_pods
}
