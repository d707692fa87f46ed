//! What a rollout does that its author should know.

use super::baseline::Change;
use super::settings::kubectl;
use super::status::Status;
use super::{Outcome, Rollout, stalls};
use crate::engine::log::{self, Cause};
use crate::engine::scheduler;
use crate::model::*;
use crate::report::words::{agree, count, list, thousands, time};
use crate::report::{Finding, Severity, Subject};

pub(super) fn all(rollout: &Rollout) -> Vec<Finding> {
    if let Some(refusal) = &rollout.refusal {
        return vec![rejected(refusal)];
    }
    let checks = [
        held,
        unrolled,
        failed_undo,
        deadline,
        outage,
        already_down,
        lucky_volume,
        budget,
        preemption,
        reach,
        canary,
        zones,
    ];
    let mut found = stalls::all(rollout);
    found.extend(checks.into_iter().filter_map(|check: fn(&Rollout) -> Option<Finding>| check(rollout)));
    Finding::rank(&mut found);
    found
}

fn rejected(refusal: &str) -> Finding {
    let remedy = match refusal {
        _ if refusal.contains("may not be set when") => "Set `maxUnavailable: 0` beside `maxSurge`: left out, it is 1.",
        _ if refusal.contains("immutable") || refusal.contains("are forbidden") => {
            "Put the field back, or delete the workload and create it anew; `--cascade=orphan` keeps its pods."
        }
        _ => "Correct the field that the message names.",
    };
    Finding::new("rejected", Severity::Error, "The change is invalid, so nothing rolls", remedy).detail(refusal)
}

/// Settings that keep pods on the old template on purpose.
fn held(rollout: &Rollout) -> Option<Finding> {
    let (next, last) = (&rollout.next, rollout.last());
    let old = last.pods.checked_sub(last.updated).filter(|&old| old > 0)? as usize;
    let title = format!("{} {} on the old template", count(old, "pod"), agree(old, "stays", "stay"));
    match next.strategy {
        _ if next.paused => {
            let remedy = format!("Run `{}`.", kubectl(next, "rollout resume", ""));
            Some(
                Finding::new("paused", Severity::Error, title, remedy)
                    .detail("A paused Deployment takes no rollout step."),
            )
        }
        Strategy::OnDelete => {
            let remedy = "Delete the pods yourself, or change the strategy to `RollingUpdate`.";
            let why =
                "With OnDelete a pod gets the new template only when something deletes it, so versions mix unplanned.";
            Some(Finding::new("on-delete", Severity::Warning, title, remedy).detail(why))
        }
        Strategy::Ordered { partition: Some(from @ 1..) } => {
            let finding =
                Finding::new("partition", Severity::Info, title, "Lower `partition` to 0 to update the rest.");
            Some(finding.detail(format!(
                "The first {} below the partition.",
                if from == 1 { "is".into() } else { format!("{from} are") }
            )))
        }
        _ => None,
    }
}

fn unrolled(rollout: &Rollout) -> Option<Finding> {
    if rollout.rolls() {
        return None;
    }
    let (maps, restart) = (&rollout.baseline.config_maps, kubectl(&rollout.next, "rollout restart", ""));
    let Some(first) = maps.first() else {
        let remedy = format!("To replace the pods anyway, run `{restart}`.");
        let finding = Finding::new("template-unchanged", Severity::Info, "The pod template does not change", remedy);
        return Some(
            finding.detail("Only a change under `spec.template` starts a rollout. The API's defaults are no change."),
        );
    };
    let is_edited =
        maps.iter().any(|map| map.changed == Some(true)) || matches!(rollout.baseline.change, Change::Config);
    let title = format!("An edit to the ConfigMap {} restarts no pod", list(maps.iter().map(|map| &map.name)));
    let remedy = format!(
        "Put its checksum under `spec.template.metadata.annotations`, as `checksum/{}: <sha256 of its data>`, so that each edit changes the template. For this once, run `{restart}`.",
        first.name.chars().take(63).collect::<String>()
    );
    let severity = if is_edited { Severity::Warning } else { Severity::Info };
    Some(Finding::new("config-not-rolled", severity, title, remedy).detail(
        "Running pods keep its old values in their environment and `subPath` mounts, and any pod that restarts gets the new ones.",
    ))
}

fn failed_undo(rollout: &Rollout) -> Option<Finding> {
    let said = rollout.undo.as_ref()?.said.as_ref().err()?;
    let remedy = "Apply the manifest that you want back. If the input leaves out earlier revisions, add them to it.";
    Some(Finding::new("undo-refused", Severity::Warning, "kubectl refuses the undo", remedy).detail(said))
}

fn deadline(rollout: &Rollout) -> Option<Finding> {
    let earlier = rollout.undo.iter().flat_map(|undo| &undo.statuses_before);
    let &(at, _) = earlier.chain(&rollout.statuses).find(|(_, status)| *status == Status::PastDeadline)?;
    let title = format!("`kubectl rollout status` fails at {}, on the progress deadline", time(at));
    let finding = match rollout.outcome() == Outcome::Complete && !rollout.is_undone() {
        true => Finding::new(
            "progress-deadline",
            Severity::Warning,
            title,
            "Raise `progressDeadlineSeconds` above a pod's start-up time.",
        )
        .detail("The controller carries on and finishes, but a pipeline has failed by then."),
        false => Finding::new(
            "progress-deadline",
            Severity::Info,
            title,
            "Lower `progressDeadlineSeconds` to hear of it sooner.",
        ),
    };
    Some(finding.at(at))
}

fn outage(rollout: &Rollout) -> Option<Finding> {
    let is_out = |at: usize| rollout.counts[at].1.ready == 0 && rollout.counts[at].1.desired > 0;
    let from = (1..rollout.counts.len()).find(|&at| is_out(at)).filter(|_| rollout.first().ready > 0)?;
    if rollout.options.crash_after.is_some() || (rollout.unit() == "node" && rollout.desired() == 1) {
        return None;
    }
    let start = rollout.counts[from].0;
    let length = match (from..rollout.counts.len()).find(|&at| !is_out(at)) {
        Some(until) => format!("for {}", time(rollout.counts[until].0 - start)),
        None => "from then on".into(),
    };
    let remedy = match rollout.next.strategy {
        Strategy::Recreate => "Use `RollingUpdate`, unless two versions must never run together.",
        Strategy::Ordered { .. } => "Run at least two replicas.",
        _ => "Lower `maxUnavailable`: to 0 if need be, with a `maxSurge`.",
    };
    let finding = Finding::new(
        "rollout-outage",
        Severity::Error,
        format!("{} has no Ready pod {length}", rollout.next.name),
        remedy,
    );
    Some(finding.about([Subject::workload(&rollout.sim.world, rollout.baseline.id)]).at(start))
}

fn already_down(rollout: &Rollout) -> Option<Finding> {
    let down = Some(rollout.first().unavailable).filter(|&down| down > 0 && rollout.rolls())?;
    let title = format!("{} {} down before it starts", rollout.share(down), agree(down as usize, "is", "are"));
    let consequence = match rollout.next.strategy {
        Strategy::Rolling { .. } => {
            "Their pods are replaced first, and count against the budget until they are available."
        }
        Strategy::Ordered { .. } if !rollout.next.stateful.parallel => {
            "OrderedReady updates nothing while any pod is down."
        }
        _ => return None,
    };
    Some(
        Finding::new("already-down", Severity::Info, title, "Find out why first, unless this change is the cure.")
            .detail(consequence),
    )
}

/// A surge that completes only because each new pod landed where the volume is attached.
fn lucky_volume(rollout: &Rollout) -> Option<Finding> {
    let (next, world) = (&rollout.next, &rollout.sim.world);
    let overlaps = next.kind == WorkloadKind::Deployment && rollout.outcome() == Outcome::Complete;
    let mut claims = next.template.spec.claims.iter().filter(|_| overlaps && rollout.peak_unavailable() == 0);
    let claim = claims.find(|name| world.claim(&next.namespace, name).is_some_and(Claim::attaches_once))?;
    let has_choice = |pod| scheduler::explain(world, pod).iter().filter(|fit| fit.reasons.is_empty()).count() > 1;
    let pod = world.pods_of(rollout.baseline.id).find(|&pod| rollout.sim.is_new(pod)).filter(|&pod| has_choice(pod))?;
    let title = format!("It completes only if the new pod lands beside the old one, which holds {claim}");
    let finding = Finding::new("volume-held", Severity::Warning, title, stalls::VOLUME_REMEDY);
    let why = "The volume is ReadWriteOnce, and other nodes fit too. On one of those, the rollout would stall.";
    Some(finding.detail(why).about([Subject::pod(world, pod)]))
}

fn budget(rollout: &Rollout) -> Option<Finding> {
    let (world, lowest) = (&rollout.sim.before, rollout.min_ready());
    let lost = rollout.first().ready - lowest;
    let pod = world.pods_of(rollout.baseline.id).next().filter(|_| rollout.next.kind != WorkloadKind::DaemonSet)?;
    let &id = world.pods[pod].budgets.iter().find(|&&id| {
        let status = world.budgets[id].status;
        lost > 0 && status.current_healthy.saturating_sub(lost) < status.desired_healthy
    })?;
    let budget = &world.budgets[id];
    let title = format!("It goes below the budget {} ({}), to {lowest} Ready", budget.name, budget.rule);
    let finding = Finding::new(
        "budget-bypassed",
        Severity::Warning,
        title,
        "Make the rollout's own settings as strict as the budget.",
    );
    Some(
        finding
            .detail("A rollout deletes pods and does not evict them, so no budget has a say. Drains wait meanwhile.")
            .about([Subject::budget(world, id)]),
    )
}

fn preemption(rollout: &Rollout) -> Option<Finding> {
    let world = &rollout.sim.world;
    let victims: Vec<(Millis, PodId)> = (rollout.sim.log.iter())
        .filter_map(|event| match event.change {
            log::Change::PodTerminating(pod, Cause::PreemptedBy(by))
                if world.top_of_pod(by) == Some(rollout.baseline.id) =>
            {
                Some((event.at, pod))
            }
            _ => None,
        })
        .collect();
    let &(at, _) = victims.first()?;
    let title = format!("New pods preempt {}", count(victims.len(), "other pod"));
    let finding =
        Finding::new("rollout-preempts", Severity::Warning, title, "Make room first, or roll without a surge.");
    let names = list(victims.iter().map(|&(_, pod)| world.pods[pod].key()));
    Some(
        finding
            .detail(format!("The scheduler deletes {names} to make room."))
            .about(victims.iter().take(50).map(|&(_, pod)| Subject::pod(world, pod)))
            .at(at),
    )
}

/// A change that also changes how many pods there are.
fn reach(rollout: &Rollout) -> Option<Finding> {
    let (before, after) = (rollout.first().desired, rollout.desired());
    let title = format!("It goes from {before} to {}", count(after as usize, rollout.unit()));
    let severity = match after {
        0 if rollout.unit() == "node" => Severity::Error,
        _ if after < before => Severity::Warning,
        _ => Severity::Info,
    };
    let remedy = match &rollout.baseline.live().autoscaler {
        _ if rollout.unit() == "node" => "Check the new template's selector, affinity and tolerations.".into(),
        Some(autoscaler) => {
            format!("Leave `replicas` out of the manifest: the autoscaler {} sets it.", autoscaler.name)
        }
        None => "Check `replicas` in the manifest.".to_owned(),
    };
    (before != after).then(|| Finding::new("size-changes", severity, title, remedy))
}

fn canary(rollout: &Rollout) -> Option<Finding> {
    let canary = rollout.canary.as_ref()?;
    let title = format!(
        "The canary takes {}, and the rest follow at {}",
        rollout.share(canary.nodes.len() as u32),
        time(canary.promoted?)
    );
    let remedy = "Apply the change with the strategy `OnDelete`, and delete the canary's pods. After the bake, go back to `RollingUpdate`.";
    let names = list(canary.nodes.iter().map(|&node| &rollout.sim.world.nodes[node].name));
    let finding = Finding::new("canary", Severity::Info, title, remedy);
    Some(finding.detail(format!("The pods on {names} are deleted together, whatever the budget.")).at(canary.promoted?))
}

/// The controller takes nodes in no particular order, so all that are down could be in the smallest zone.
fn zones(rollout: &Rollout) -> Option<Finding> {
    let down = Some(rollout.peak_unavailable()).filter(|&down| down > 1 && rollout.unit() == "node")?;
    let (world, mut sizes) = (&rollout.sim.world, Vec::<(&Name, u32)>::new());
    let hosts = world.live_nodes().filter(|&(id, _)| rollout.sim.daemon_pods(rollout.baseline.id, id).next().is_some());
    for zone in hosts.filter_map(|(_, node)| node.zone()) {
        match sizes.iter_mut().find(|(name, _)| *name == zone) {
            Some((_, size)) => *size += 1,
            None => sizes.push((zone, 1)),
        }
    }
    let &(zone, size) = sizes
        .iter()
        .min_by_key(|(_, size)| (*size == 1, *size))
        .filter(|_| sizes.len() > 1 && down < rollout.desired())?;
    let (severity, title) = match down >= size {
        true => (Severity::Warning, format!("All of {zone} ({}) could be down together", count(size as usize, "node"))),
        false => (
            Severity::Info,
            format!(
                "{} of the {} of {zone} could be down together",
                thousands(down as usize),
                count(size as usize, "node")
            ),
        ),
    };
    let finding =
        Finding::new("zone-exposure", severity, title, "Size the budget for the smallest zone, not for the fleet.");
    Some(finding.detail("The controller takes nodes in no set order, and pays no heed to zones."))
}
