//! Where replacements go, or fail to.

use std::collections::BTreeSet;

use super::{grouped, named, subjects, with_details};
use crate::drain::DryRun;
use crate::engine::Sim;
use crate::engine::kubectl::{Skip, Status};
use crate::engine::log::{Cause, Change};
use crate::model::{Millis, NodeId, PodId};
use crate::report::chain::Chain;
use crate::report::words::{agree, count, list};
use crate::report::{Finding, NodeOutcome, Severity, Subject};

pub(super) fn findings(sim: &Sim) -> Vec<Finding> {
    let mut found = pending(sim);
    found.extend(never_ready(sim));
    found.extend(preempted(sim));
    found.extend(returned(sim));
    found.extend(left_terminating(sim));
    found
}

fn pending(sim: &Sim) -> Vec<Finding> {
    let world = &sim.world;
    let pending = sim.unschedulable().iter().filter(|&(&pod, _)| sim.is_new(pod));
    let finding = |pods: Vec<PodId>| {
        let owners: BTreeSet<_> = pods.iter().filter_map(|&pod| world.top_of_pod(pod)).collect();
        let whose = match owners.len() {
            1 | 2 => list(owners.iter().map(|&owner| world.workloads[owner].key())),
            many => count(many, "workload"),
        };
        let title =
            format!("{} of {whose} {} Pending", count(pods.len(), "replacement"), agree(pods.len(), "stays", "stay"));
        Finding::new(
            "replacement-pending",
            Severity::Warning,
            title,
            "Add a node that it fits, or relax the rule that keeps it off the others.",
        )
        .about(subjects(world, &pods))
        .about(owners.iter().map(|&owner| Subject::workload(world, owner)))
        .caused_by(world, Chain::unready(sim, pods[0]))
        .at(world.pods[pods[0]].created)
    };
    grouped(pending.map(|(&pod, why)| (&why.causes, pod))).into_values().map(finding).collect()
}

/// A replacement that has a node, and is worse off than the pod that it replaces.
fn never_ready(sim: &Sim) -> Option<Finding> {
    let world = &sim.world;
    let was_ready = |pod| sim.origin(pod).is_some_and(|origin| sim.before.pods[origin].is_healthy());
    let unready = |&id: &PodId| {
        let pod = &world.pods[id];
        pod.node.is_some() && !pod.gone && !pod.is_terminating() && pod.ready_since.is_none() && was_ready(id)
    };
    let replaced: BTreeSet<PodId> = sim.new_pods().filter_map(|pod| world.pods[pod].replaces).collect();
    let pods: Vec<PodId> = sim.new_pods().filter(unready).filter(|pod| !replaced.contains(pod)).collect();
    let first = *pods.first()?;
    let title = format!("{} never {} Ready", count(pods.len(), "replacement"), agree(pods.len(), "becomes", "become"));
    let finding = Finding::new(
        "replacement-not-ready",
        Severity::Warning,
        title,
        "Mend the cause first: the old pod is running, and its successor would not.",
    );
    Some(
        finding
            .about(subjects(world, &pods))
            .caused_by(world, Chain::unready(sim, first))
            .at(world.pods[first].created),
    )
}

fn preempted(sim: &Sim) -> Option<Finding> {
    let world = &sim.world;
    let victims: Vec<(Millis, PodId, PodId)> = (sim.log.iter())
        .filter_map(|event| match event.change {
            Change::PodTerminating(victim, Cause::PreemptedBy(by)) => Some((event.at, victim, by)),
            _ => None,
        })
        .collect();
    let (at, ..) = *victims.first()?;
    let pods: Vec<PodId> = victims.iter().map(|&(_, victim, _)| victim).collect();
    let title = format!("{} {} preempted to make room", named(world, &pods), agree(pods.len(), "is", "are"));
    let line = |&(_, victim, by): &(Millis, PodId, PodId)| {
        let (victim, by) = (&world.pods[victim], &world.pods[by]);
        let node = victim.node.map_or("", |node| &world.nodes[node].name);
        format!(
            "{} (priority {}) is pushed off {node} by {} (priority {}).",
            victim.key(),
            victim.spec.priority,
            by.key(),
            by.spec.priority
        )
    };
    let finding =
        Finding::new("preemption", Severity::Warning, title, "Add room first. Budgets do not stop preemption.");
    Some(with_details(finding.about(subjects(world, &pods)).at(at), victims.iter().map(line)))
}

/// New pods on a node that was cordoned at the time.
fn returned(sim: &Sim) -> Option<Finding> {
    let world = &sim.world;
    let drained = sim.drains.iter().flat_map(|(_, drain)| &drain.nodes);
    let mut cordoned: BTreeSet<NodeId> =
        drained.copied().filter(|&node| sim.before.nodes.get(node).is_some_and(|was| was.unschedulable)).collect();
    let mut landings = Vec::new();
    for event in &sim.log {
        match event.change {
            Change::Cordoned(node) => drop(cordoned.insert(node)),
            Change::Uncordoned(node) => drop(cordoned.remove(&node)),
            Change::PodBound(pod, node) if cordoned.contains(&node) => landings.push((event.at, pod, node)),
            _ => {}
        }
    }
    let is_daemon = |pod| world.top_of_pod(pod).is_some_and(|owner| world.workloads[owner].kind.is_per_node());
    landings.retain(|&(_, pod, _)| !is_daemon(pod) && !world.pods[pod].spec.mirror && !world.pods[pod].is_finished());
    let (at, ..) = *landings.first()?;
    let pods: Vec<PodId> = landings.iter().map(|&(_, pod, _)| pod).collect();
    let title = format!(
        "{} {} on the drained node again",
        count(pods.len(), "replacement"),
        agree(pods.len(), "lands", "land")
    );
    let line = |&(_, pod, node): &(Millis, PodId, NodeId)| {
        let why = if world.pods[pod].spec.node_name.is_some() {
            "its template sets nodeName"
        } else {
            "it tolerates the cordon"
        };
        format!("{} starts on {}, because {why}.", world.pods[pod].key(), world.nodes[node].name)
    };
    let remedy = "Narrow the toleration or drop nodeName; otherwise it is still running when the node goes down.";
    Some(with_details(
        Finding::new("returns-to-node", Severity::Warning, title, remedy).about(subjects(world, &pods)).at(at),
        landings.iter().map(line),
    ))
}

/// Pods that kubectl stopped waiting for, and that never go.
fn left_terminating(sim: &Sim) -> Option<Finding> {
    let visits = || {
        sim.drains.iter().flat_map(|(_, drain)| &drain.visits).filter(|visit| visit.outcome() == NodeOutcome::Drained)
    };
    let listed = visits().flat_map(|visit| &visit.listed);
    let passed_over = listed.filter(|(_, status)| status.evicts() || *status == Status::Skipped(Skip::LongDeleted));
    let lingers = |&pod: &PodId| sim.world.pods[pod].is_terminating() && !sim.world.pods[pod].gone;
    let is_real = sim.drains.iter().any(|(_, drain)| drain.options.dry_run == DryRun::None);
    let pods: Vec<PodId> = passed_over.map(|&(pod, _)| pod).filter(|pod| is_real && lingers(pod)).collect();
    let first = *pods.first()?;
    let title = format!("{} {} left Terminating", named(&sim.world, &pods), agree(pods.len(), "is", "are"));
    let remedy =
        "Clear the cause afterwards: until then its containers may run on, and a StatefulSet will not replace it.";
    let finding = Finding::new("left-terminating", Severity::Warning, title, remedy).about(subjects(&sim.world, &pods));
    Some(finding.caused_by(&sim.world, Chain::terminating(sim, first)))
}
