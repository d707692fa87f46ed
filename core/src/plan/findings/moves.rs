//! Where pods go during a plan.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Check;
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::*;
use crate::plan::aftermath::{can_move, moved};
use crate::report::words::{agree, count, list, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check {
    rules: &[&ONDELETE_UPDATED, &WAITS_FOR_ROOM, &MOVED_AGAIN],
    find: |plan| {
        let sim = &plan.run.sim;
        [new_templates(sim), waited_for_room(sim), moved_again(sim)].into_iter().flatten().collect()
    },
};

const ONDELETE_UPDATED: Rule = Rule {
    id: "ondelete-updated",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A new node gets an `OnDelete` DaemonSet's waiting template.",
    remedy: "Try the template first, by deleting the pod on one node; or put the old template back.",
    ..Rule::DEFAULT
};

/// An `OnDelete` DaemonSet has kept its old pods so far, but a new node gets the present template.
fn new_templates(sim: &Sim) -> Option<Finding> {
    let (before, world) = (&sim.before, &sim.world);
    let is_surprise = |&id: &WorkloadId| {
        let Some(set) = before.workloads.get(id).filter(|set| set.strategy == Strategy::OnDelete) else { return false };
        set.source == Source::Input
            && set.pods.iter().any(|&pod| before.pods[pod].revision != set.template.digest)
            && world.workloads[id].pods.iter().any(|&pod| sim.is_new(pod) && world.pods[pod].node.is_some())
    };
    let sets: Vec<WorkloadId> = sim.daemon_sets().filter(is_surprise).collect();
    sets.first()?;
    let names = list(sets.iter().map(|&id| world.workloads[id].key()));
    let title = format!(
        "{names} {} a template on the new nodes that the old ones do not run",
        agree(sets.len(), "gets", "get")
    );
    let finding = Finding::new(&ONDELETE_UPDATED, title);
    let finding = finding.detail("With the strategy OnDelete, a changed template waits until a pod is made anew.");
    Some(finding.about(sets.iter().map(|&id| Subject::workload(world, id))))
}

const WAITS_FOR_ROOM: Rule = Rule {
    id: "waits-for-room",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Replacements are Pending until a node returns.",
    remedy: "Add a spare node first, in the zone that needs it.",
    ..Rule::DEFAULT
};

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
    let finding = Finding::new(&WAITS_FOR_ROOM, title);
    let finding =
        finding.detail(format!("Pods of {names} fit nowhere until a node returns or joins, or room is freed."));
    Some(finding.about(owners.iter().map(|&id| Subject::workload(world, id))))
}

const MOVED_AGAIN: Rule = Rule {
    id: "moved-again",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Pods land on a node whose turn is still to come.",
    remedy: "Start with the emptiest nodes, or add spare nodes and cordon all the old ones first, so that pods land where they can stay.",
    ..Rule::DEFAULT
};

fn moved_again(sim: &Sim) -> Option<Finding> {
    let moved = moved(sim);
    let most = moved.first()?.times;
    let title = format!("{} {} moved more than once", count(moved.len(), "pod"), agree(moved.len(), "is", "are"));
    let detail = format!(
        "A replacement can land on a node whose turn is still to come. {} is evicted {most} times.",
        moved[0].pod
    );
    Some(Finding::new(&MOVED_AGAIN, title).detail(detail))
}
