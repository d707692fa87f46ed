//! The check-up of a DaemonSet's pod: its probes, times, requests and priority.

use super::{Check, Checkup, lacks_probe};
use crate::model::*;
use crate::report::words::{count, time};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check {
    rules: &[&NO_PROBE, &SLOW_STARTUP, &SLOW_SHUTDOWN, &NO_REQUESTS, &NO_PRIORITY_CLASS],
    find: |it| [probe(it), startup(it), shutdown(it), requests(it), priority(it)].into_iter().flatten().collect(),
};

const SLOW: Millis = 60 * SECOND;

const NO_PROBE: Rule = Rule {
    id: "no-probe",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "No readiness or startup probe, so a version that runs but does not work reaches every node.",
    remedy: "Add a readiness probe that passes only when the agent does its job, and a `minReadySeconds`.",
    ..Rule::DEFAULT
};

fn probe(it: &Checkup) -> Option<Finding> {
    let why = format!(
        "A pod counts as Ready once it runs, so a version that does not work reaches all {} unchecked.",
        it.fleet()
    );
    lacks_probe(it.rollout).then(|| it.gap(&NO_PROBE, "No readiness or startup probe", why))
}

const SLOW_STARTUP: Rule = Rule {
    id: "slow-startup",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A pod takes a minute or more to start.",
    remedy: "Shorten the probes' initial delay, pull the image beforehand, or use `maxSurge`.",
    ..Rule::DEFAULT
};

fn startup(it: &Checkup) -> Option<Finding> {
    let pace = Some(it.rollout.pace()).filter(|pace| pace.startup >= SLOW)?;
    let why = format!(
        "Starting takes {} of the rollout, in {}.",
        time(pace.waves * pace.startup),
        count(pace.waves as usize, "wave")
    );
    Some(it.gap(&SLOW_STARTUP, format!("A pod takes {} to start", time(pace.startup)), why))
}

const SLOW_SHUTDOWN: Rule = Rule {
    id: "slow-shutdown",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A grace period over a minute, or 30 s or more to stop.",
    remedy: "Have the agent exit on SIGTERM, and shorten its preStop hook and `terminationGracePeriodSeconds`.",
    ..Rule::DEFAULT
};

fn shutdown(it: &Checkup) -> Option<Finding> {
    let pace =
        Some(it.rollout.pace()).filter(|pace| pace.stops > 0 && (pace.grace > SLOW || pace.shutdown >= SLOW / 2))?;
    let why = format!(
        "The new pod is made only once the old one is gone, so stopping can take {} of the rollout.",
        time(pace.stops.saturating_mul(pace.grace))
    );
    Some(it.gap(&SLOW_SHUTDOWN, format!("A pod may take {} to stop", time(pace.grace)), why))
}

const NO_REQUESTS: Rule = Rule {
    id: "no-requests",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "No CPU or memory request.",
    remedy: "Request what it uses on a busy node.",
    ..Rule::DEFAULT
};

fn requests(it: &Checkup) -> Option<Finding> {
    let lacking = [("CPU", it.spec.requests.cpu), ("memory", it.spec.requests.memory)];
    let lacking: Vec<&str> = lacking.into_iter().filter(|(_, amount)| *amount == 0).map(|(name, _)| name).collect();
    let why = format!("Nothing is set aside for it on its {}, so a busy node starves it first.", it.fleet());
    let title = format!("No {} request", lacking.join(" or "));
    (!lacking.is_empty()).then(|| it.gap(&NO_REQUESTS, title, why))
}

const NO_PRIORITY_CLASS: Rule = Rule {
    id: "no-priority-class",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "It cannot preempt to get its room back.",
    remedy: "Set `priorityClassName`: `system-node-critical` if the node cannot work without it.",
    ..Rule::DEFAULT
};

fn priority(it: &Checkup) -> Option<Finding> {
    let why =
        "Another pod can take its room between the old pod and the new one, and it cannot preempt to get that back.";
    (it.spec.priority_class.is_none() && it.spec.priority <= 0)
        .then(|| it.gap(&NO_PRIORITY_CLASS, "No priority class", why))
}
