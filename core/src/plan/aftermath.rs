//! The cluster that a plan leaves behind. Nothing moves back by itself.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Load, Moved};
use crate::drain::findings::with_details;
use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::model::*;
use crate::report::words::{agree, count, list, time};
use crate::report::{Finding, Severity, Subject};

/// A gap between the busiest node and the emptiest is worth a word from this many pods.
const LOPSIDED_FROM: u32 = 4;

pub(super) fn findings(sim: &Sim, is_complete: bool) -> Vec<Finding> {
    let shape = is_complete.then(|| [lopsided(sim), bunched(sim)]).into_iter().flatten();
    [new_templates(sim), waited_for_room(sim), moved_again(sim)].into_iter().chain(shape).flatten().collect()
}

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

fn moved_again(sim: &Sim) -> Option<Finding> {
    let moved = moved(sim);
    let most = moved.first()?.times;
    let title = format!("{} {} moved more than once", count(moved.len(), "pod"), agree(moved.len(), "is", "are"));
    let remedy = "Start with the emptiest nodes, or add spare nodes and cordon all the old ones first, so that pods land where they can stay.";
    let detail = format!(
        "A replacement can land on a node whose turn is still to come. {} is evicted {most} times.",
        moved[0].pod
    );
    Some(Finding::new("moved-again", Severity::Info, title, remedy).detail(detail))
}

/// Replacements that are Pending for a time, and then find room.
fn waited_for_room(sim: &Sim) -> Option<Finding> {
    let world = &sim.world;
    let mut waits = FxHashMap::<PodId, Millis>::default();
    let (mut owners, mut pods, mut longest) = (BTreeSet::new(), 0, 0);
    for event in &sim.log {
        match event.change {
            Change::PodUnschedulable(pod, _) if sim.is_new(pod) && can_move(world, pod) => {
                _ = waits.entry(pod).or_insert(event.at)
            }
            Change::PodBound(pod, _) => {
                let Some(wait) = waits.remove(&pod).map(|since| event.at - since).filter(|&wait| wait > 0) else {
                    continue;
                };
                owners.extend(world.top_of_pod(pod));
                (pods, longest) = (pods + 1, longest.max(wait));
            }
            _ => {}
        }
    }
    owners.first()?;
    let title =
        format!("{} {} Pending for up to {}", count(pods, "replacement"), agree(pods, "is", "are"), time(longest));
    let names = list(owners.iter().map(|&id| world.workloads[id].key()));
    let finding =
        Finding::new("waits-for-room", Severity::Info, title, "Add a spare node first, in the zone that needs it.");
    let finding = finding.detail(format!("Pods of {names} fit nowhere until a node returns or room is freed."));
    Some(finding.about(owners.iter().map(|&id| Subject::workload(world, id))))
}

/// An `OnDelete` DaemonSet has kept its old pods so far, but a new node gets the present template.
fn new_templates(sim: &Sim) -> Option<Finding> {
    let (before, world) = (&sim.before, &sim.world);
    let is_surprise = |&id: &WorkloadId| {
        let Some(set) = before.workloads.get(id).filter(|set| set.strategy == Strategy::OnDelete) else { return false };
        let on_new_node = |&pod: &PodId| world.pods[pod].node.is_some_and(|node| before.nodes.get(node).is_none());
        set.source == Source::Input
            && set.pods.iter().any(|&pod| before.pods[pod].revision != set.template.digest)
            && world.workloads[id].pods.iter().any(on_new_node)
    };
    let sets: Vec<WorkloadId> = sim.daemon_sets().filter(is_surprise).collect();
    sets.first()?;
    let names = list(sets.iter().map(|&id| world.workloads[id].key()));
    let title = format!(
        "{names} {} a template on the new nodes that the old ones do not run",
        agree(sets.len(), "gets", "get")
    );
    let remedy = "Try the template first, by deleting the pod on one node; or put the old template back.";
    let finding = Finding::new("ondelete-updated", Severity::Warning, title, remedy);
    let finding = finding.detail("With the strategy OnDelete, a changed template waits until a pod is made anew.");
    Some(finding.about(sets.iter().map(|&id| Subject::workload(world, id))))
}

fn lopsided(sim: &Sim) -> Option<Finding> {
    let extremes = |world: &World| {
        let takes_pods = |node: &Node| {
            node.source != Source::Assumed
                && node.taints.iter().all(|taint| taint.effect == TaintEffect::PreferNoSchedule)
        };
        let loads = || {
            world.live_nodes().filter(|(_, node)| takes_pods(node)).map(|(id, node)| (movable_pods(world, node), id))
        };
        loads().min().zip(loads().max())
    };
    let world = &sim.world;
    let (((low_before, _), (high_before, _)), ((low, emptiest), (high, busiest))) =
        (extremes(&sim.before)?, extremes(world)?);
    if high - low < LOPSIDED_FROM || high - low <= high_before - low_before || low * 2 > high {
        return None;
    }
    let (busy, empty) = (&world.nodes[busiest].name, &world.nodes[emptiest].name);
    let title =
        format!("the cluster ends lopsided, with {} on {busy} and {low} on {empty}", count(high as usize, "pod"));
    let remedy = "Restart a few workloads afterwards, or run the descheduler: nothing moves back by itself.";
    let detail = format!("Before, the nodes had {low_before} to {high_before} pods each, not counting DaemonSets.");
    Some(
        Finding::new("lopsided", Severity::Info, title, remedy)
            .detail(detail)
            .about([busiest, emptiest].map(|node| Subject::node(world, node))),
    )
}

/// Workloads that were spread over nodes, and end on one.
fn bunched(sim: &Sim) -> Option<Finding> {
    let nodes_of = |world: &World, id| -> BTreeSet<NodeId> {
        world.pods_of(id).filter(|&pod| world.pods[pod].is_active()).filter_map(|pod| world.pods[pod].node).collect()
    };
    let world = &sim.world;
    let moved: BTreeSet<WorkloadId> =
        sim.new_pods().filter(|&pod| can_move(world, pod)).filter_map(|pod| world.top_of_pod(pod)).collect();
    let ends_on_one = |id: WorkloadId| {
        let nodes = nodes_of(world, id);
        let node = *nodes.first().filter(|&&node| nodes.len() == 1 && world.nodes[node].source != Source::Assumed)?;
        (world.counts(id).ready > 1 && nodes_of(&sim.before, id).len() > 1).then_some((id, node))
    };
    let hits: Vec<(WorkloadId, NodeId)> = moved.into_iter().filter_map(ends_on_one).collect();
    hits.first()?;
    let title = format!(
        "{} {} with every replica on one node",
        count(hits.len(), "workload"),
        agree(hits.len(), "ends", "end")
    );
    let finding = Finding::new(
        "replicas-bunched",
        Severity::Info,
        title,
        "Restart them afterwards, or give them a topology spread constraint.",
    );
    let line = |&(id, node): &(WorkloadId, NodeId)| {
        format!("{} is all on {}.", world.workloads[id].key(), world.nodes[node].name)
    };
    Some(with_details(finding.about(hits.iter().map(|&(id, _)| Subject::workload(world, id))), hits.iter().map(line)))
}
