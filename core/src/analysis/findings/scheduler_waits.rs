//! New pods that fit, but that the scheduler does not look at until its five-minute retry.

use std::collections::{BTreeMap, BTreeSet};

use super::{Check, subjects};
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::PodId;
use crate::report::words::{agree, count, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&SCHEDULER_WAITS], find: |run| Vec::from_iter(find(run.sim)) };

const SCHEDULER_WAITS: Rule = Rule {
    id: "scheduler-waits",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "The pod that was in a new pod's way has gone, but did not match all of its anti-affinity terms, so the scheduler retries only after five minutes.",
    remedy: "Delete the Pending pod once the old one has gone; its replacement is placed at once.",
    no_cure: Some("The cause is in the pod's own template, which only its owner can safely change."),
    ..Rule::DEFAULT
};

pub(crate) fn find(sim: &Sim) -> Option<Finding> {
    let world = &sim.world;
    let waits: BTreeMap<PodId, _> = (sim.log.iter())
        .filter_map(|event| match &event.change {
            Change::PodUnschedulable(pod, why) if why.awaits_flush => Some((*pod, (event.at, why))),
            _ => None,
        })
        .collect();
    let at = waits.values().map(|(at, _)| *at).min()?;
    let pods: Vec<PodId> = waits.keys().copied().collect();
    let owners: BTreeSet<_> = pods.iter().filter_map(|&pod| world.top_of_pod(pod)).collect();
    let whose = match owners.len() {
        0 => String::new(),
        _ => format!(" of {}", list(owners.iter().map(|&owner| world.workloads[owner].key()))),
    };
    let title = format!(
        "{}{whose} {} five minutes for the scheduler",
        count(pods.len(), "pod"),
        agree(pods.len(), "waits", "wait")
    );
    let lines = waits.iter().map(|(&pod, (_, why))| format!("{}: {}.", world.pods[pod].key(), why.causes.join("; ")));
    let why = "When a pod is deleted, one that affinity kept out is tried again only if the deleted pod matched all of its anti-affinity terms.";
    let finding = Finding::new(&SCHEDULER_WAITS, title).details(lines).detail(why).about(subjects(world, &pods));
    Some(finding.about(owners.iter().map(|&owner| Subject::workload(world, owner))).at(at))
}
