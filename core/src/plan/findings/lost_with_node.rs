//! Pods that no drain took, and that go because their node does.

use std::collections::BTreeSet;

use super::Check;
use crate::analysis::findings::{named, subjects};
use crate::engine::log::{Cause, Change};
use crate::model::*;
use crate::plan::Plan;
use crate::plan::aftermath::can_move;
use crate::report::words::agree;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&LOST_WITH_NODE], find: |plan| Vec::from_iter(find(plan)) };

const LOST_WITH_NODE: Rule = Rule {
    id: "lost-with-node",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Pods that no drain took go with a deleted node, or after 350 s of a reboot.",
    remedy: "Drain them too. A node that is deleted, or silent for about 6 min, loses its pods whatever their PDBs say.",
    ..Rule::DEFAULT
};

fn find(plan: &Plan) -> Option<Finding> {
    let (sim, world) = (&plan.run.sim, &plan.run.sim.world);
    let lost = sim.log.iter().filter_map(|event| match event.change {
        Change::PodTerminating(pod, Cause::Node) => Some(pod),
        _ => None,
    });
    let done: BTreeSet<NodeId> = plan.run.turns.iter().filter(|turn| turn.done).map(|turn| turn.node).collect();
    let is_ours = |pod: &Pod| pod.node.is_some_and(|node| done.contains(&node)) && !pod.is_finished();
    let pods: Vec<PodId> = lost.filter(|&pod| is_ours(&world.pods[pod]) && can_move(world, pod)).collect();
    pods.first()?;
    let title = format!(
        "{} {} not drained, and deleted once the node is down",
        named(world, &pods),
        agree(pods.len(), "is", "are")
    );
    let bare = pods.iter().filter(|&&pod| world.pods[pod].controller.is_none());
    let finding = Finding::new(&LOST_WITH_NODE, title).about(subjects(world, &pods));
    Some(
        finding.details(bare.map(|&pod| format!("{} has no controller, and never comes back.", world.pods[pod].key()))),
    )
}
