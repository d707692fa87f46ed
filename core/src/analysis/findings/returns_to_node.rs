//! Replacements that land on a cordoned node.

use std::collections::BTreeSet;

use super::{Check, subjects};
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::{Millis, NodeId, PodId};
use crate::report::words::{agree, count};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&RETURNS_TO_NODE], find: |run| Vec::from_iter(find(run.sim)) };

const RETURNS_TO_NODE: Rule = Rule {
    id: "returns-to-node",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "The replacement tolerates the cordon, or sets `nodeName`.",
    remedy: "Narrow the toleration or drop nodeName; otherwise it is still running when the node goes down.",
    no_cure: Some("The cause is in the pod's own template, which only its owner can safely change."),
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Option<Finding> {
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
    Some(Finding::new(&RETURNS_TO_NODE, title).about(subjects(world, &pods)).at(at).details(landings.iter().map(line)))
}
