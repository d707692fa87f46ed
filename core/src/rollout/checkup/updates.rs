//! The check-up of how a DaemonSet is updated.

use super::{Check, Checkup};
use crate::engine::SyncFailure;
use crate::model::*;
use crate::report::words::{agree, list, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check {
    rules: &[&HOST_PORT, &DAEMON_BUDGET, &UNPINNED_IMAGE, &OUTDATED_PODS, &BUDGET_OF_ONE],
    find: |it| [host_port(it), budget(it), image(it), outdated(it), one_by_one(it)].into_iter().flatten().collect(),
};

const LARGE_FLEET: u32 = 50;

const HOST_PORT: Rule = Rule {
    id: "host-port",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A host port rules out a surge, although the API accepts one. A warning if a surge is set.",
    remedy: "Keep `maxSurge: 0`, or drop the host port and use a Service with `internalTrafficPolicy: Local`.",
    ..Rule::DEFAULT
};

fn host_port(it: &Checkup) -> Option<Finding> {
    let ports = list(it.spec.host_ports.iter().map(|port| port.port.to_string()));
    let title = format!("It holds the host {} {ports}", agree(it.spec.host_ports.len(), "port", "ports"));
    let (severity, why) = match it.rollout.next.rollout_budget(it.rollout.desired()).0 {
        0 => (Severity::Info, "Two of its pods cannot share a node, so it cannot surge: each node has a gap."),
        _ => (
            Severity::Warning,
            "The API accepts `maxSurge` with a host port, but a new pod cannot start while an old one has the port.",
        ),
    };
    (!ports.is_empty()).then(|| Finding::new(&HOST_PORT, title).severity(severity).detail(why))
}

const DAEMON_BUDGET: Rule = Rule {
    id: "daemon-budget",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A PodDisruptionBudget selects its pods, which drains skip.",
    remedy: "Take its pods out of the budget; `maxUnavailable` paces its rollouts.",
    ..Rule::DEFAULT
};

fn budget(it: &Checkup) -> Option<Finding> {
    let world = &it.sim().before;
    let id = *world.pods[world.pods_of(it.rollout.baseline.id).next()?].budgets.first()?;
    let budget = &world.budgets[id];
    let title = format!("The budget {} does nothing for it", budget.name);
    let finding = Finding::new(&DAEMON_BUDGET, title)
        .detail("A drain skips DaemonSet pods, and a rollout deletes them without asking.")
        .about([Subject::budget(world, id)]);
    let is_shared = budget.pods.iter().any(|&pod| world.pods[pod].controller != Some(it.rollout.baseline.id));
    Some(match is_shared && SyncFailure::of(world, id).is_some() {
        true => finding
            .severity(Severity::Warning)
            .detail("Its pods also make the budget fail, which blocks every eviction of the others."),
        false => finding,
    })
}

const UNPINNED_IMAGE: Rule = Rule {
    id: "unpinned-image",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "No tag, or one such as `latest`, so an undo changes nothing.",
    remedy: "Name a version or a digest.",
    ..Rule::DEFAULT
};

fn image(it: &Checkup) -> Option<Finding> {
    let mut loose: Vec<&Name> =
        it.spec.containers.iter().map(|container| &container.image).filter(|image| !is_pinned(image)).collect();
    loose.sort();
    loose.dedup();
    let why = format!(
        "Each of {} pulls whatever the tag means when its pod starts, so versions drift, and an undo brings back the same image.",
        it.fleet()
    );
    let title = format!("{} {} not pinned", list(&loose), agree(loose.len(), "is", "are"));
    (!loose.is_empty()).then(|| Finding::new(&UNPINNED_IMAGE, title).detail(why))
}

const OUTDATED_PODS: Rule = Rule {
    id: "outdated-pods",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "With OnDelete, an earlier change has not reached some pods.",
    remedy: "Delete those pods, or change the strategy to `RollingUpdate`.",
    ..Rule::DEFAULT
};

fn outdated(it: &Checkup) -> Option<Finding> {
    let (live, world) = (it.rollout.baseline.live(), &it.sim().before);
    let pods = live.pods.iter().filter(|_| live.strategy == Strategy::OnDelete).map(|&pod| &world.pods[pod]);
    let old = pods.filter(|pod| pod.is_active() && pod.revision != live.template.digest).count();
    let title = format!("{} already {} an outdated pod", it.rollout.share(old as u32), agree(old, "runs", "run"));
    let finding = Finding::new(&OUTDATED_PODS, title);
    (old > 0).then(|| finding.detail("With OnDelete, an earlier change never reached them."))
}

const BUDGET_OF_ONE: Rule = Rule {
    id: "budget-of-one",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "One node at a time on 50 or more.",
    remedy: "Use a percentage.",
    ..Rule::DEFAULT
};

fn one_by_one(it: &Checkup) -> Option<Finding> {
    let (desired, pace) = (it.rollout.desired(), it.rollout.pace());
    let (surge, unavailable) = it.rollout.next.rollout_budget(desired);
    if desired < LARGE_FLEET || surge.max(unavailable) != 1 || pace.waves == 0 {
        return None;
    }
    let faster = pace.total() / pace.waves * i64::from(desired.div_ceil(IntOrPercent::Percent(10).rounded_up(desired)));
    let title = format!("A budget of 1 takes {} on {}", time(pace.total()), it.fleet());
    let finding =
        Finding::new(&BUDGET_OF_ONE, title).remedy(format!("Use a percentage: 10% takes about {}.", time(faster)));
    Some(if surge == 0 {
        finding.detail("One node that is down uses up the whole budget, and stops the rollout.")
    } else {
        finding
    })
}

fn is_pinned(image: &str) -> bool {
    let tag = image.rsplit('/').next().and_then(|name| name.split_once(':')).map(|(_, tag)| tag);
    image.contains('@')
        || tag.is_some_and(|tag| !["latest", "stable", "main", "master", "edge", "nightly"].contains(&tag))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_registrys_port_is_no_tag() {
        assert!(["a:1.2", "host:5000/a:v1", "a@sha256:00", "a:latest@sha256:00"].into_iter().all(is_pinned));
        assert!(!["a", "a:latest", "host:5000/a"].into_iter().any(is_pinned));
    }
}
