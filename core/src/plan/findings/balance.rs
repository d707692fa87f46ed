//! How pods are spread once a plan is done.

use std::collections::BTreeSet;

use super::Check;
use crate::engine::Sim;
use crate::model::*;
use crate::plan::Plan;
use crate::plan::aftermath::{can_move, movable_pods};
use crate::report::words::{agree, count};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&LOPSIDED, &REPLICAS_BUNCHED], find };

fn find(plan: &Plan) -> Vec<Finding> {
    let sim = &plan.run.sim;
    plan.completes().then(|| [lopsided(sim), bunched(sim)]).into_iter().flatten().flatten().collect()
}

/// A gap between the busiest node and the emptiest is worth a word from this many pods.
const LOPSIDED_FROM: u32 = 4;

const LOPSIDED: Rule = Rule {
    id: "lopsided",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "The emptiest node ends with half the pods of the busiest, or fewer.",
    remedy: "Restart a few workloads afterwards, or run the descheduler: nothing moves back by itself.",
    ..Rule::DEFAULT
};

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
    let detail = format!("Before, the nodes had {low_before} to {high_before} pods each, not counting DaemonSets.");
    Some(
        Finding::new(&LOPSIDED, title).detail(detail).about([busiest, emptiest].map(|node| Subject::node(world, node))),
    )
}

const REPLICAS_BUNCHED: Rule = Rule {
    id: "replicas-bunched",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A workload that was spread ends on one node.",
    remedy: "Restart them afterwards, or give them a topology spread constraint.",
    ..Rule::DEFAULT
};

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
    let finding = Finding::new(&REPLICAS_BUNCHED, title);
    let line = |&(id, node): &(WorkloadId, NodeId)| {
        format!("{} is all on {}.", world.workloads[id].key(), world.nodes[node].name)
    };
    Some(finding.about(hits.iter().map(|&(id, _)| Subject::workload(world, id))).details(hits.iter().map(line)))
}
