//! The cluster that a plan leaves behind. Nothing moves back by itself.

use rustc_hash::FxHashMap;

use super::{Load, Moved};
use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::model::*;

/// Whether a pod is neither a DaemonSet's nor static.
pub(super) fn can_move(world: &World, id: PodId) -> bool {
    let pod = &world.pods[id];
    !pod.spec.mirror && pod.controller.is_none_or(|owner| world.workloads[owner].kind != WorkloadKind::DaemonSet)
}

pub(super) fn moved(sim: &Sim) -> Vec<Moved> {
    let world = &sim.world;
    let mut trips = FxHashMap::<PodId, (usize, Vec<NodeId>)>::default();
    for event in &sim.log {
        let (pod, node) = match event.change {
            Change::PodTerminating(pod, Cause::Evicted | Cause::Deleted) => (pod, None),
            Change::PodBound(pod, node) if sim.is_new(pod) => (pod, Some(node)),
            _ => continue,
        };
        let Some(origin) = sim.origin(pod) else { continue };
        let (times, nodes) = trips.entry(origin).or_insert_with(|| (0, world.pods[origin].node.into_iter().collect()));
        *times += usize::from(node.is_none());
        nodes.extend(node);
    }
    let mut order: Vec<(usize, PodId)> =
        trips.iter().filter(|(_, trip)| trip.0 > 1).map(|(&pod, trip)| (usize::MAX - trip.0, pod)).collect();
    order.sort();
    let row = |(_, pod): (usize, PodId)| {
        let (times, nodes) = &trips[&pod];
        let nodes = nodes.iter().map(|&node| world.nodes[node].name.to_string()).collect();
        Moved { pod: world.pods[pod].key(), times: *times, nodes }
    };
    order.into_iter().map(row).collect()
}

pub(super) fn balance(sim: &Sim) -> Vec<Load> {
    let load = |(id, node): (NodeId, &Node)| {
        let measure = |of: &dyn Fn(&World, &Node) -> Option<u32>| {
            [&sim.before, &sim.world].map(|world| of(world, world.nodes.get(id).filter(|node| !node.removed)?))
        };
        let share = |used: i64, all: i64| (all > 0).then(|| (used as f64 * 100.0 / all as f64).round() as u32);
        Load {
            node: node.name.to_string(),
            pods: measure(&|world, node| Some(movable_pods(world, node))),
            cpu: measure(&|_, node| share(node.requested.cpu, node.allocatable.cpu)),
            memory: measure(&|_, node| share(node.requested.memory, node.allocatable.memory)),
        }
    };
    sim.world.nodes.iter().filter(|(_, node)| node.source != Source::Assumed).map(load).collect()
}

pub(super) fn movable_pods(world: &World, node: &Node) -> u32 {
    node.pods.iter().filter(|&&pod| world.pods[pod].is_active() && can_move(world, pod)).count() as u32
}
