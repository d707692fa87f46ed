//! Pods that are pushed off their nodes by replacements.

use super::{Check, named, subjects};
use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::model::{Millis, PodId};
use crate::report::words::agree;
use crate::report::{Class, Cure, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&PREEMPTION], find: |run| Vec::from_iter(find(run.sim)) };

const PREEMPTION: Rule = Rule {
    id: "preemption",
    severity: Severity::Warning,
    class: Class::Degraded,
    cause: "A replacement pushes a lower-priority pod off another node.",
    remedy: "Add room first. PDBs do not stop preemption.",
    cures: Cure::ROOM,
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Option<Finding> {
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
    let finding = Finding::new(&PREEMPTION, title);
    Some(finding.about(subjects(world, &pods)).at(at).details(victims.iter().map(line)))
}
