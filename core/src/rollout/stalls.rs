//! Why a rollout stops short, and what a bad version does: a finding for each cause.

use super::checkup::lacks_probe;
use super::settings::kubectl;
use super::{Outcome, Rollout};
use crate::engine::log::Change;
use crate::engine::scheduler;
use crate::model::*;
use crate::report::chain::Chain;
use crate::report::words::{agree, count, list, time};
use crate::report::{Finding, Severity, Subject};

pub(super) const VOLUME_REMEDY: &str = "Use the strategy `Recreate`, or a StatefulSet, or a ReadWriteMany volume.";

/// What keeps a pod from being available once the run has settled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    NoPlace,
    Volume,
    DeadNode,
    BadVersion,
    Other,
}

pub(super) fn all(rollout: &Rollout) -> Vec<Finding> {
    let mut found = Vec::new();
    let world = &rollout.sim.world;
    if rollout.outcome() == Outcome::Stalled && !rollout.next.paused {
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
    found.extend(bad_version(rollout));
    if found.is_empty() && rollout.outcome() == Outcome::Stalled && !rollout.next.paused {
        let title = format!("It stops with {} updated", rollout.share(rollout.last().updated));
        let finding = Finding::new("rollout-stalled", Severity::Error, title, "Look at the workload's events.");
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

fn no_place(rollout: &Rollout, pods: &[PodId]) -> Finding {
    let next = &rollout.next;
    let many = count(pods.len(), "pod");
    let surges = next.rollout_budget(rollout.desired()).0 > 0 && rollout.last().pods > rollout.last().desired;
    if !surges || !fits_alone(rollout, pods[0]) {
        let remedy = "Make room, or change what the template asks for. The rollout carries on once the pod has a node.";
        return Finding::new("pod-unplaced", Severity::Error, format!("{many} cannot be scheduled"), remedy);
    }
    let title = format!("{many} cannot run beside the old {}", agree(pods.len(), "one", "ones"));
    let remedy = "Let an old pod go first, with `maxSurge: 0` and `maxUnavailable: 1`; or make room for one more pod.";
    Finding::new("surge-blocked", Severity::Error, title, remedy).detail(
        "The old pod stays until the new one is available, and the new one waits for its place. Neither gives way.",
    )
}

/// Whether the pod would have a node if the old pods were gone.
fn fits_alone(rollout: &Rollout, pod: PodId) -> bool {
    let (now, mut world) = (&rollout.sim.world, rollout.sim.world.clone());
    now.pods_of(rollout.baseline.id).filter(|&old| !rollout.sim.is_new(old)).for_each(|old| world.remove_pod(old));
    scheduler::explain(&world, pod).iter().any(|fit| fit.reasons.is_empty())
}

fn volume() -> Finding {
    let title = "The new pod waits for a volume that the old pod holds";
    Finding::new("volume-held", Severity::Error, title, VOLUME_REMEDY)
        .detail("It passes only when the scheduler happens to choose the old pod's node.")
}

fn dead_nodes(rollout: &Rollout, pods: &[PodId]) -> Finding {
    let world = &rollout.sim.world;
    let mut names: Vec<&Name> = pods.iter().filter_map(|&pod| Some(&world.nodes[world.pods[pod].node?].name)).collect();
    names.dedup();
    let title = format!("{} {} not Ready, so the rollout cannot finish", list(&names), agree(names.len(), "is", "are"));
    let finding = Finding::new("node-down", Severity::Error, title, "Bring the node back, or delete its Node object.");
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
    Finding::new(
        "rollout-stalled",
        Severity::Error,
        title,
        "Mend or delete the pod. The rollout then carries on by itself.",
    )
}

fn undo_stuck(rollout: &Rollout, pod: PodId) -> Finding {
    let pod = &rollout.sim.world.pods[pod];
    let quoted = [&pod.namespace, &pod.name].map(|word| crate::grammar::quote(word).to_string());
    let remedy = format!("After the undo, delete it by hand: `kubectl -n {} delete pod {}`.", quoted[0], quoted[1]);
    let finding =
        Finding::new("undo-stuck", Severity::Error, format!("The undo does not replace {}", pod.name), remedy);
    match rollout.next.kind {
        WorkloadKind::StatefulSet => finding.detail(
            "An OrderedReady StatefulSet changes nothing while any of its pods is not Ready, a broken one included.",
        ),
        _ => finding,
    }
}

/// The blast radius.
fn bad_version(rollout: &Rollout) -> Option<Finding> {
    let fate = rollout.options.mishap().filter(|_| rollout.rolls())?;
    let (sim, next) = (&rollout.sim, &rollout.next);
    let (at, pod) = sim.log.iter().find_map(|event| match event.change {
        Change::PodFailedToStart(pod) | Change::PodUnready(pod)
            if sim.world.pods[pod].revision == next.template.digest =>
        {
            Some((event.at, pod))
        }
        _ => None,
    })?;
    let (reached, down) = (rollout.share(rollout.peak(|counts| counts.new).0), rollout.peak_unavailable());
    let undo = match rollout.is_undone() {
        true => "Undo as soon as you can, and mend the version before you try again.".into(),
        false => format!("Run `{}`.", kubectl(next, "rollout undo", "")),
    };
    let mut finding = match fate {
        Fate::CrashesAfter(after) => crash(rollout, after, &reached, &undo),
        _ => Finding::new("never-ready", Severity::Error, format!("The broken version reaches {reached}"), undo),
    };
    finding = finding.detail(match down {
        0 => "Nothing goes down: the old pods stay until new ones are available.".into(),
        _ => format!("At worst, {} {} no Ready pod.", rollout.share(down), agree(down as usize, "has", "have")),
    });
    if rollout.canary.as_ref().is_some_and(|canary| canary.promoted.is_none()) {
        finding = finding.detail("The canary fails, so the rest of the fleet is left alone.");
    }
    if !rollout.is_undone() {
        finding = finding.detail(match next.kind {
            WorkloadKind::Deployment => {
                "Nothing rolls back by itself: the progress deadline only sets a condition.".into()
            }
            _ => format!("Nothing rolls back by itself, and a {} has no deadline.", next.kind.name()),
        });
    }
    if lacks_probe(rollout) && fate == Fate::NeverReady {
        finding = finding.detail(format!(
            "It has no readiness probe, so only a container that fails to start is caught like this. One that runs but does not work counts as Ready, and is everywhere in {}.",
            time(rollout.pace().total())
        ));
    }
    let severity =
        if rollout.is_undone() && rollout.outcome() == Outcome::Complete { Severity::Warning } else { Severity::Error };
    Some(Finding { severity, ..finding }.about([Subject::pod(&sim.world, pod)]).at(at))
}

fn crash(rollout: &Rollout, after: Millis, reached: &str, undo: &str) -> Finding {
    let min_ready = rollout.next.min_ready;
    let title = format!("The crashing version reaches {reached}");
    if after <= min_ready {
        let why = format!(
            "`minReadySeconds` catches it: the crash comes {} after Ready, within {}.",
            time(after),
            time(min_ready)
        );
        return Finding::new("crash-caught", Severity::Error, title, undo).detail(why);
    }
    if rollout.canary.as_ref().is_some_and(|canary| canary.promoted.is_none()) {
        let why = format!("The bake catches it: the crash comes {} after Ready.", time(after));
        return Finding::new("crash-caught", Severity::Error, title, undo).detail(why);
    }
    let (needed, pace) = (after / SECOND + 1, rollout.pace());
    let cost = time(pace.waves * (needed * SECOND - min_ready));
    let remedy = format!(
        "{undo} Next time, `minReadySeconds: {needed}` would stop it at the first wave, and add {cost} to a healthy rollout."
    );
    Finding::new("crash-missed", Severity::Error, title, remedy).detail(format!(
        "A pod counts as available {}, and crashes {} after Ready. By then the rollout has moved on.",
        if min_ready == 0 { "as soon as it is Ready".into() } else { format!("after {}", time(min_ready)) },
        time(after)
    ))
}
