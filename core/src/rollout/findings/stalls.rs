//! Why a rollout stops short: a finding for each cause.

use super::Check;
use super::bad_version::{self, CRASH_CAUGHT, CRASH_MISSED, NEVER_READY};
use crate::analysis::chain::Chain;
use crate::engine::scheduler;
use crate::model::*;
use crate::report::words::{agree, count, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::{Outcome, Rollout};

pub(super) const CHECK: Check = Check {
    rules: &[
        &SURGE_BLOCKED,
        &POD_UNPLACED,
        &VOLUME_HELD,
        &NODE_DOWN,
        &ROLLOUT_STALLED,
        &UNDO_STUCK,
        &NEVER_READY,
        &CRASH_CAUGHT,
        &CRASH_MISSED,
    ],
    find,
};

/// What keeps a pod from being available once the run has settled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    NoPlace,
    Volume,
    DeadNode,
    BadVersion,
    Other,
}

const ROLLOUT_STALLED: Rule = Rule {
    id: "rollout-stalled",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "Some other pod never becomes available.",
    remedy: "Fix or delete the pod. The rollout then carries on by itself.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Vec<Finding> {
    let mut found = Vec::new();
    let world = &rollout.sim.world;
    if rollout.outcome() == Outcome::Stalled && !rollout.next.paused {
        found.extend(super::admission::refused(rollout));
        let stuck: Vec<_> =
            world.pods_of(rollout.baseline.id).filter_map(|pod| Some((cause(rollout, pod)?, pod))).collect();
        for cause in [Cause::NoPlace, Cause::Volume, Cause::DeadNode, Cause::Other, Cause::BadVersion] {
            let pods: Vec<PodId> = stuck.iter().filter(|(own, _)| *own == cause).map(|(_, pod)| *pod).collect();
            let Some(&first) = pods.first() else { continue };
            let finding = match cause {
                Cause::NoPlace => no_place(rollout, &pods),
                Cause::Volume => volume(),
                Cause::DeadNode => dead_nodes(rollout, &pods),
                Cause::BadVersion if rollout.is_undone() => undo_stuck(rollout, first),
                Cause::BadVersion => continue,
                Cause::Other => other(&pods),
            };
            let chain = if cause == Cause::BadVersion { Chain::default() } else { Chain::unready(&rollout.sim, first) };
            let subjects = pods.iter().take(50).map(|&pod| Subject::pod(world, pod));
            found.push(finding.caused_by(world, chain).about(subjects).at(rollout.counts[rollout.counts.len() - 1].0));
        }
    }
    found.extend(bad_version::find(rollout));
    if found.is_empty() && rollout.outcome() == Outcome::Stalled && !rollout.next.paused {
        let title = format!("It stops with {} updated", rollout.share(rollout.last().updated));
        let finding = Finding::new(&ROLLOUT_STALLED, title).remedy("Look at the workload's events.");
        found.push(finding.caused_by(world, Chain::short(&rollout.sim, rollout.baseline.id)));
    }
    found
}

fn cause(rollout: &Rollout, id: PodId) -> Option<Cause> {
    let (world, pod) = (&rollout.sim.world, &rollout.sim.world.pods[id]);
    let is_bad = rollout.options.mishap().is_some() && rollout.rolls() && pod.revision == rollout.next.template.digest;
    Some(match pod.node {
        _ if pod.is_available() || (pod.is_finished() && !pod.is_terminating() && !rollout.sim.is_new(id)) => {
            return None;
        }
        Some(node) if world.nodes[node].health != Health::Ready => Cause::DeadNode,
        _ if pod.is_terminating() => Cause::Other,
        None => Cause::NoPlace,
        Some(_) if pod.phase == Phase::Pending && pod.fate != Fate::NeverStarts && rollout.sim.is_new(id) => {
            Cause::Volume
        }
        Some(_) if is_bad && !pod.is_finished() => Cause::BadVersion,
        Some(_) => Cause::Other,
    })
}

const SURGE_BLOCKED: Rule = Rule {
    id: "surge-blocked",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "A surge pod cannot run beside the old one: a host port, no room, or anti-affinity.",
    remedy: "Let an old pod go first, with `maxSurge: 0` and `maxUnavailable: 1`; or make room for one more pod.",
    ..Rule::DEFAULT
};

const POD_UNPLACED: Rule = Rule {
    id: "pod-unplaced",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "A new pod fits no node.",
    remedy: "Make room, or change what the template asks for. The rollout carries on once the pod has a node.",
    ..Rule::DEFAULT
};

fn no_place(rollout: &Rollout, pods: &[PodId]) -> Finding {
    let next = &rollout.next;
    let many = count(pods.len(), "pod");
    let surges = next.rollout_budget(rollout.desired()).0 > 0 && rollout.last().pods > rollout.last().desired;
    if !surges || !fits_alone(rollout, pods[0]) {
        return Finding::new(&POD_UNPLACED, format!("{many} cannot be scheduled"));
    }
    let title = format!("{many} cannot run beside the old {}", agree(pods.len(), "one", "ones"));
    Finding::new(&SURGE_BLOCKED, title).detail(
        "The old pod stays until the new one is available, and the new one waits for its place. Neither gives way.",
    )
}

/// Whether the pod would have a node if the old pods were gone.
fn fits_alone(rollout: &Rollout, pod: PodId) -> bool {
    let (now, mut world) = (&rollout.sim.world, rollout.sim.world.clone());
    now.pods_of(rollout.baseline.id).filter(|&old| !rollout.sim.is_new(old)).for_each(|old| world.remove_pod(old));
    scheduler::explain(&world, pod).iter().any(|fit| fit.reasons.is_empty())
}

pub(crate) const VOLUME_HELD: Rule = Rule {
    id: "volume-held",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "The old pod holds a ReadWriteOnce volume on another node; a warning if the new pod only happens to land beside it.",
    remedy: "Use the strategy `Recreate`, or a StatefulSet, or a ReadWriteMany volume.",
    ..Rule::DEFAULT
};

fn volume() -> Finding {
    let title = "The new pod waits for a volume that the old pod holds";
    Finding::new(&VOLUME_HELD, title).detail("It passes only when the scheduler happens to choose the old pod's node.")
}

const NODE_DOWN: Rule = Rule {
    id: "node-down",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "A pod on a node that is not Ready neither stops nor starts, and uses up the budget.",
    remedy: "Bring the node back, or delete its Node object.",
    ..Rule::DEFAULT
};

fn dead_nodes(rollout: &Rollout, pods: &[PodId]) -> Finding {
    let world = &rollout.sim.world;
    let mut names: Vec<&Name> = pods.iter().filter_map(|&pod| Some(&world.nodes[world.pods[pod].node?].name)).collect();
    names.dedup();
    let title = format!("{} {} not Ready, so the rollout cannot finish", list(&names), agree(names.len(), "is", "are"));
    let finding = Finding::new(&NODE_DOWN, title);
    match rollout.next.rollout_budget(rollout.desired()) {
        (0, budget) if rollout.next.kind == WorkloadKind::DaemonSet => finding.detail(format!(
            "A node with no available pod uses up the budget: here {} of {budget}. With `maxUnavailable` above {0}, the other nodes are updated.",
            names.len(),
        )),
        _ => finding,
    }
}

fn other(pods: &[PodId]) -> Finding {
    let title = format!("{} never {} available", count(pods.len(), "pod"), agree(pods.len(), "becomes", "become"));
    Finding::new(&ROLLOUT_STALLED, title)
}

const UNDO_STUCK: Rule = Rule {
    id: "undo-stuck",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "An OrderedReady StatefulSet waits for its broken pod even after an undo.",
    remedy: "Delete that pod.",
    ..Rule::DEFAULT
};

fn undo_stuck(rollout: &Rollout, pod: PodId) -> Finding {
    let pod = &rollout.sim.world.pods[pod];
    let quoted = [&pod.namespace, &pod.name].map(|word| crate::grammar::quote(word).to_string());
    let remedy = format!("After the undo, delete it by hand: `kubectl -n {} delete pod {}`.", quoted[0], quoted[1]);
    let finding = Finding::new(&UNDO_STUCK, format!("The undo does not replace {}", pod.name)).remedy(remedy);
    match rollout.next.kind {
        WorkloadKind::StatefulSet => finding.detail(
            "An OrderedReady StatefulSet changes nothing while any of its pods is not Ready, a broken one included.",
        ),
        _ => finding,
    }
}
