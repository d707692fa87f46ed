//! What a change takes from a workload's readiness to be moved.

use super::Change;
use crate::model::{Container, Millis, SECOND, Workload};
use crate::report::words::{list, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const RULES: &[&Rule] = &[&TRAFFIC_GUARD_LOST, &GRACE_RAISED];

const LONG: Millis = 600 * SECOND;

const TRAFFIC_GUARD_LOST: Rule = Rule {
    id: "probe-or-delay-lost",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A container loses its readiness probe or its preStop hook. A note if no Service selects its pods.",
    remedy: "Put it back.",
    ..Rule::DEFAULT
};

const GRACE_RAISED: Rule = Rule {
    id: "grace-raised",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A grace period is raised to ten minutes or more.",
    remedy: "Allow for it in the window, or let its work finish before you drain.",
    ..Rule::DEFAULT
};

pub(super) fn examine(change: &mut Change) {
    let (old, new) = (change.before().world.clone(), change.after().world.clone());
    for (id, own) in new.workloads.iter().filter(|&(id, own)| new.top(id) == id && !own.missing) {
        let Some(was) = old.workloads.get(id).filter(|was| was.template.digest != own.template.digest) else {
            continue;
        };
        let found = [lost(was, own, !new.services_of(id).is_empty()), raised(was, own)];
        change.findings.extend(found.into_iter().flatten().map(|it| it.about([Subject::workload(&new, id)])));
    }
}

struct Guard {
    name: &'static str,
    has: fn(&Container) -> bool,
    risk: &'static str,
}

const GUARDS: [Guard; 2] = [
    Guard {
        name: "its readiness probe",
        has: |it| it.readiness_probe.is_some(),
        risk: "A new pod counts as Ready as soon as it starts, so it gets requests, and a rollout or a drain goes on, before it can answer.",
    },
    Guard {
        name: "its preStop hook",
        has: |it| it.has_pre_stop,
        risk: "Requests still arrive for some seconds after SIGTERM. They fail, unless the app goes on serving.",
    },
];

fn lost(was: &Workload, own: &Workload, is_called: bool) -> Option<Finding> {
    let (old, new) = (&was.template.spec.containers, &own.template.spec.containers);
    let is_lost = |guard: &&Guard| {
        // A container that is renamed takes its guard along, or loses it; one that is dropped needs none.
        let heirs = || new.iter().filter(|it| !old.iter().any(|earlier| earlier.name == it.name));
        old.iter().filter(|it| (guard.has)(it)).any(|earlier| match new.iter().find(|it| it.name == earlier.name) {
            Some(kept) => !(guard.has)(kept),
            None => heirs().next().is_some() && !new.iter().any(guard.has),
        })
    };
    let lost: Vec<&Guard> = GUARDS.iter().filter(is_lost).collect();
    lost.first()?;
    let title = format!("{} loses {}", own.key(), list(lost.iter().map(|it| it.name)));
    let severity = if is_called { Severity::Warning } else { Severity::Info };
    Some(Finding::new(&TRAFFIC_GUARD_LOST, title).severity(severity).details(lost.iter().map(|it| it.risk.to_owned())))
}

fn raised(was: &Workload, own: &Workload) -> Option<Finding> {
    let (earlier, grace) = (was.template.spec.grace(), own.template.spec.grace());
    let title = format!("{} may take {} to stop, where it had {}", own.key(), time(grace), time(earlier));
    (grace >= LONG && grace > earlier).then(|| {
        Finding::new(&GRACE_RAISED, title)
            .detail("A pod that does not exit on SIGTERM holds up its node for all of that time.")
    })
}
