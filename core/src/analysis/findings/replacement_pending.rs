//! Replacements that fit no node.

use std::collections::BTreeSet;

use super::{Check, grouped, subjects};
use crate::analysis::chain::Chain;
use crate::engine::Sim;
use crate::model::PodId;
use crate::report::words::{agree, count, list};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&REPLACEMENT_PENDING], find: |run| find(run.sim) };

const REPLACEMENT_PENDING: Rule = Rule {
    id: "replacement-pending",
    severity: Severity::Warning,
    class: Class::Pending,
    cause: "A new pod fits no node.",
    remedy: "Add a node that it fits, or relax the rule that keeps it off the others.",
    label: "pods left Pending",
    cures: Cure::ROOM,
    no_cure: Some(
        "No spare node, uncordon or spread policy gives the replacement a place: see the last cause in the chain.",
    ),
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Vec<Finding> {
    let world = &sim.world;
    let is_planned = |pod| world.top_of_pod(pod).is_some_and(|owner| sim.is_away_as_planned(owner));
    let pending = sim.unschedulable().iter().filter(|&(&pod, _)| sim.is_new(pod) && !is_planned(pod));
    let finding = |pods: Vec<PodId>| {
        let owners: BTreeSet<_> = pods.iter().filter_map(|&pod| world.top_of_pod(pod)).collect();
        let whose = match owners.len() {
            1 | 2 => list(owners.iter().map(|&owner| world.workloads[owner].key())),
            many => count(many, "workload"),
        };
        let title =
            format!("{} of {whose} {} Pending", count(pods.len(), "replacement"), agree(pods.len(), "stays", "stay"));
        Finding::new(&REPLACEMENT_PENDING, title)
            .about(subjects(world, &pods))
            .about(owners.iter().map(|&owner| Subject::workload(world, owner)))
            .caused_by(world, Chain::unready(sim, pods[0]))
            .at(world.pods[pods[0]].created)
    };
    grouped(pending.map(|(&pod, why)| (&why.causes, pod))).into_values().map(finding).collect()
}
