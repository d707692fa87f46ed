//! Replacements that have a node, and never become Ready.

use std::collections::BTreeSet;

use super::{Check, subjects};
use crate::analysis::chain::Chain;
use crate::engine::Sim;
use crate::model::PodId;
use crate::report::words::{agree, count};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&REPLACEMENT_NOT_READY], find: |run| Vec::from_iter(find(run.sim)) };

const REPLACEMENT_NOT_READY: Rule = Rule {
    id: "replacement-not-ready",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A Ready pod's successor has a node, but never becomes Ready.",
    remedy: "Fix the cause first: the old pod is running, and its successor would not.",
    no_cure: Some("The cause is in the pod's own template, which only its owner can safely change."),
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Option<Finding> {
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
    let finding = Finding::new(&REPLACEMENT_NOT_READY, title);
    Some(
        finding
            .about(subjects(world, &pods))
            .caused_by(world, Chain::unready(sim, first))
            .at(world.pods[first].created),
    )
}
