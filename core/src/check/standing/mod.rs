//! What no single drain shows, and is found in the cluster as it stands.

pub(crate) mod budgets;
pub(crate) mod grace;
mod karpenter;
pub(super) mod placement;
pub(crate) mod traffic;

pub(super) use self::traffic::doubt as traffic_doubt;
use super::Check;
use super::ledger::{Entry, Who};
use crate::model::{NodeId, WorkloadId, World};
use crate::report::{Finding, Rule, Subject, rule};

type Finder = rule::Check<fn(&Check) -> Vec<Entry>>;

const FINDERS: &[Finder] = &[budgets::CHECK, traffic::CHECK, grace::CHECK, placement::CHECK, karpenter::CHECK];

pub(super) fn entries(check: &Check) -> Vec<Entry> {
    FINDERS.iter().flat_map(|finder| (finder.find)(check)).collect()
}

pub(crate) fn rules() -> Vec<&'static Rule> {
    Finder::rules_of(FINDERS)
}

/// The top-most workloads that have a pod for a drain to evict.
fn evictable(world: &World) -> impl Iterator<Item = WorkloadId> {
    let is_evicted = |&id: &WorkloadId| !world.workloads[id].kind.is_per_node() && homes(world, id).next().is_some();
    world.workloads.ids().filter(|&id| world.top(id) == id).filter(is_evicted)
}

/// The node of each of its running pods.
fn homes(world: &World, id: WorkloadId) -> impl Iterator<Item = NodeId> {
    world.pods_of(id).map(|pod| &world.pods[pod]).filter(|pod| pod.is_active()).filter_map(|pod| pod.node)
}

fn about(world: &World, id: WorkloadId, mut finding: Finding) -> Entry {
    finding.subjects.insert(0, Subject::workload(world, id));
    Entry::new(Who::Workload(id), finding, homes(world, id))
}
