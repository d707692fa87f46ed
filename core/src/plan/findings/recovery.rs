//! Waits of a plan that run out.

use crate::analysis::chain::Chain;
use crate::engine::Sim;
use crate::model::*;
use crate::report::words::{agree, duration, list, time};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const RULES: &[&Rule] = &[&NO_RECOVERY, &NODE_NOT_BACK];

const NODE_NOT_BACK: Rule = Rule {
    id: "node-not-back",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "A node has no ready pod of a DaemonSet at `--wait-limit`.",
    remedy: "Fix the DaemonSet first, or wait longer for it.",
    ..Rule::DEFAULT
};

pub(in crate::plan) fn node_not_back(sim: &Sim, node: NodeId, set: WorkloadId, limit: f64) -> Finding {
    let world = &sim.world;
    let title = format!(
        "{} has no ready pod of {} after {}",
        world.nodes[node].name,
        world.workloads[set].key(),
        duration(limit)
    );
    let chain = sim.daemon_pods(set, node).last().map_or_else(Chain::default, |pod| why_unready(sim, pod));
    Finding::new(&NODE_NOT_BACK, title).about([Subject::workload(world, set)]).caused_by(world, chain).at(sim.now)
}

const NO_RECOVERY: Rule = Rule {
    id: "no-recovery",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "A workload is still short of ready pods at `--wait-limit`. A warning if the plan goes on.",
    remedy: "Give the replacements somewhere to run, or wait longer for them.",
    cures: Cure::ROOM,
    ..Rule::DEFAULT
};

pub(in crate::plan) fn no_recovery(sim: &Sim, short: &[WorkloadId], limit: f64, goes_on: bool) -> Finding {
    let world = &sim.world;
    let names = list(short.iter().map(|&id| world.workloads[id].key()));
    let title = format!("{names} {} not recovered after {}", agree(short.len(), "has", "have"), duration(limit));
    let severity = if goes_on { Severity::Warning } else { Severity::Error };
    let unready = world.pods_of(short[0]).filter(|&pod| !world.pods[pod].is_healthy()).last();
    Finding::new(&NO_RECOVERY, title)
        .severity(severity)
        .about(short.iter().map(|&id| Subject::workload(world, id)))
        .caused_by(world, unready.map_or_else(|| Chain::short(sim, short[0]), |pod| why_unready(sim, pod)))
        .at(sim.now)
}

/// The cluster need not be at rest when a wait runs out, so a pod may only be slow.
fn why_unready(sim: &Sim, id: PodId) -> Chain {
    let (world, pod) = (&sim.world, &sim.world.pods[id]);
    let startup = sim.timing.startup(world, world.top_of_pod(id));
    let is_running = pod.node.is_some_and(|node| world.nodes[node].health == Health::Ready) && pod.is_active();
    match is_running && pod.fate == Fate::Healthy {
        true => Chain::of(format!("{} is still starting, which takes {}", pod.name, time(startup))),
        false => Chain::unready(sim, id),
    }
}
