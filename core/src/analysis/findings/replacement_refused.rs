//! Replacements that the API server will not create, for good or for a time.

use std::collections::BTreeSet;

use super::{Check, grouped, subjects};
use crate::analysis::chain::Chain;
use crate::analysis::refusals::{Wait, waits};
use crate::engine::Sim;
use crate::engine::admission::Denier;
use crate::model::{PodId, WorkloadId, WorkloadKind, World};
use crate::report::words::{agree, count, list, time};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check =
    Check { rules: &[&REPLACEMENT_REFUSED, &REPLACEMENT_DELAYED], find: |run| find(run.sim) };

pub(crate) const REPLACEMENT_REFUSED: Rule = Rule {
    id: "replacement-refused",
    severity: Severity::Error,
    class: Class::Degraded,
    cause: "Admission refuses the new pod: a quota, a LimitRange, Pod Security, a webhook that is down, or a missing account or class.",
    remedy: "Remove the cause that the API server names before you drain. Uncordoning will not bring the pod back.",
    label: "replacement refused",
    cures: &[Cure::OtherOrder],
    no_cure: Some("No flag, PDB or spare node gets a pod past admission: see the API server's words in the chain."),
    ..Rule::DEFAULT
};

pub(crate) const REPLACEMENT_DELAYED: Rule = Rule {
    id: "replacement-delayed",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A full ResourceQuota counts a terminating pod, so its replacement is created only once it has gone.",
    remedy: "Raise the quota by the size of one pod, so that the new pod starts while the old one stops.",
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Vec<Finding> {
    let world = &sim.world;
    // A workload that was short before the run, and has lost nothing in it, is no news.
    let is_news = |wait: &Wait| {
        wait.refused.lost.is_some() || world.workloads[wait.refused.controller].kind == WorkloadKind::DaemonSet
    };
    let (lasting, passing): (Vec<Wait>, Vec<Wait>) =
        waits(sim).into_iter().filter(is_news).partition(|it| it.until.is_none());
    let by_cause = |wait: Wait| {
        let by = wait.refused.denial.by.clone();
        let namespace =
            (!matches!(by, Denier::Webhook(_))).then(|| world.workloads[wait.refused.controller].namespace.clone());
        ((by, namespace), wait)
    };
    let mut found: Vec<Finding> =
        grouped(lasting.into_iter().map(by_cause)).into_values().map(|it| refused(world, &it)).collect();
    // The wait for a webhook is told with that webhook's outage.
    let for_quota = passing.into_iter().filter(|wait| !matches!(wait.refused.denial.by, Denier::Webhook(_)));
    found.extend(grouped(for_quota.map(by_cause)).into_values().map(|it| delayed(world, &it)));
    found
}

fn refused(world: &World, waits: &[Wait]) -> Finding {
    let (first, owners) = (&waits[0].refused, owners(world, waits));
    let title = format!(
        "{} of {} {} refused by {}",
        count(waits.len(), "replacement"),
        whose(world, &owners),
        agree(waits.len(), "is", "are"),
        first.denial.by.name(world)
    );
    let finding = Finding::new(&REPLACEMENT_REFUSED, title).remedy(remedy(&first.denial.by));
    let finding = finding.details((first.denial.by == Denier::PodSecurity).then(|| EXEMPTIONS.to_owned()));
    told(finding, world, waits).caused_by(world, Chain::refused(world, first.controller, &first.denial))
}

const EXEMPTIONS: &str = "The API server's own configuration can exempt a namespace or a user, and no dump shows it.";

fn delayed(world: &World, waits: &[Wait]) -> Finding {
    let first = &waits[0].refused;
    let longest = waits.iter().filter_map(|wait| Some(wait.until? - wait.from)).max().unwrap_or(0);
    let title = format!(
        "{} of {} {} up to {} for room in {}",
        count(waits.len(), "replacement"),
        whose(world, &owners(world, waits)),
        agree(waits.len(), "waits", "wait"),
        time(longest),
        if first.denial.by == Denier::ReplicaFailure { "a ResourceQuota".into() } else { first.denial.by.name(world) }
    );
    told(Finding::new(&REPLACEMENT_DELAYED, title), world, waits)
        .detail(format!("The API server says: {}", first.denial.message))
}

/// What lets a refused pod in.
pub(crate) fn remedy(by: &Denier) -> String {
    match by {
        Denier::NamespaceTerminating => "Nothing can be created in a namespace that is being deleted.".into(),
        Denier::ServiceAccount(name) => format!("Create the ServiceAccount {name} first, or name another in the template."),
        Denier::PriorityClass(name) => format!("Create the PriorityClass {name} first, or name another in the template."),
        Denier::RuntimeClass(name) => format!("Create the RuntimeClass {name} first, or name another in the template."),
        Denier::LimitRange(name) => format!("First bring the template's resources within the LimitRange {name}, or widen it."),
        Denier::PodSecurity => {
            "First set what the message names in the template, or lower the namespace's `pod-security.kubernetes.io/enforce` label.".into()
        }
        Denier::Webhook(_) => "Keep a pod of the webhook Ready: run two on different nodes, under a PDB.".into(),
        Denier::QuotaUnspecified(_) => {
            "First set what the message names on every container, or add a LimitRange with defaults.".into()
        }
        Denier::QuotaExceeded(name) => format!("Raise the ResourceQuota {name} first, or free some of it."),
        Denier::ReplicaFailure => {
            "Its ReplicaSet already cannot create pods. First remove the cause that its ReplicaFailure condition names.".into()
        }
    }
}

fn owners(world: &World, waits: &[Wait]) -> BTreeSet<WorkloadId> {
    waits.iter().map(|wait| world.top(wait.refused.controller)).collect()
}

fn whose(world: &World, owners: &BTreeSet<WorkloadId>) -> String {
    match owners.len() {
        1 | 2 => list(owners.iter().map(|&owner| world.workloads[owner].key())),
        many => count(many, "workload"),
    }
}

fn told(finding: Finding, world: &World, waits: &[Wait]) -> Finding {
    let lost: Vec<PodId> = waits.iter().filter_map(|wait| wait.refused.lost).collect();
    let owners = owners(world, waits).into_iter().map(|owner| Subject::workload(world, owner));
    finding.about(owners).about(subjects(world, &lost)).at(waits[0].from)
}
