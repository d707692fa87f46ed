//! Pods that make kubectl refuse a node, and what the flag that lifts each would destroy.

use std::collections::BTreeSet;

use super::emptydir_lost::empty_dir_lines;
use super::{grouped, named, subjects};
use crate::engine::Sim;
use crate::engine::kubectl::Blocker;
use crate::model::PodId;
use crate::report::words::{agree, count, list};
use crate::report::{Class, Cure, Finding, Rule, Severity};

pub(crate) const RULES: &[&Rule] = &[&DAEMONSET_POD, &ORPHANED_DAEMONSET_POD, &LOCAL_STORAGE, &NO_CONTROLLER];

const DAEMONSET_POD: Rule = Rule {
    id: "daemonset-pod",
    severity: Severity::Error,
    class: Class::Refusal,
    cause: "A DaemonSet owns the pod.",
    remedy: "Add --ignore-daemonsets, as nearly every drain does.",
    cures: &[Cure::IgnoreDaemonSets],
    ..Rule::DEFAULT
};

const ORPHANED_DAEMONSET_POD: Rule = Rule {
    id: "orphaned-daemonset-pod",
    severity: Severity::Error,
    class: Class::Refusal,
    cause: "The pod's DaemonSet does not exist.",
    remedy: "Add --force; --ignore-daemonsets does not cover a pod whose DaemonSet is gone.",
    cures: &[Cure::Force],
    ..Rule::DEFAULT
};

const LOCAL_STORAGE: Rule = Rule {
    id: "local-storage",
    severity: Severity::Error,
    class: Class::Refusal,
    cause: "The pod has an emptyDir volume.",
    remedy: "Copy off what matters, then add --delete-emptydir-data.",
    predicate: Some(["has emptyDir volumes", "have emptyDir volumes"]),
    cures: &[Cure::DeleteEmptyDirData],
    ..Rule::DEFAULT
};

const NO_CONTROLLER: Rule = Rule {
    id: "no-controller",
    severity: Severity::Error,
    class: Class::Refusal,
    cause: "Nothing owns the pod.",
    remedy: "Save its manifest if it matters, then add --force.",
    cures: &[Cure::Force],
    ..Rule::DEFAULT
};

/// A pod with two blockers is under both, though kubectl names only the first.
pub(crate) fn findings(sim: &Sim) -> Vec<Finding> {
    let mut blocked = BTreeSet::new();
    for (_, drain) in sim.drains.iter() {
        for visit in &drain.visits {
            for &(pod, _) in visit.listed.iter().filter(|(_, status)| status.blocker().is_some()) {
                let all = Blocker::all(&sim.world, pod, &drain.options, visit.started);
                blocked.extend(all.into_iter().map(|blocker| (std::cmp::Reverse(blocker), pod)));
            }
        }
    }
    grouped(blocked).into_iter().map(|(blocker, pods)| finding(sim, blocker.0, &pods)).collect()
}

fn finding(sim: &Sim, blocker: Blocker, pods: &[PodId]) -> Finding {
    let world = &sim.world;
    let (who, many) = (named(world, pods), pods.len());
    let new = |title: String| Finding::new(rule(blocker), title);
    let lost = pods.iter().map(|&pod| {
        let sequel = if sim.is_remade(pod) { "its operator makes it again" } else { "never comes back" };
        format!("With --force, {} is deleted and {sequel}.", world.pods[pod].key())
    });
    let finding = match blocker {
        Blocker::DaemonSet => {
            let owners: BTreeSet<_> =
                pods.iter().filter_map(|&pod| Some(&world.workloads[world.pods[pod].controller?].name)).collect();
            let title =
                format!("{} {}", count(many, "pod"), agree(many, "belongs to a DaemonSet", "belong to DaemonSets"));
            new(title)
                .detail(format!("With --ignore-daemonsets nothing is lost: the pods of {} keep running.", list(owners)))
        }
        Blocker::MissingDaemonSet(owner) => {
            let title = format!(
                "{who} {} to the DaemonSet {}, which does not exist",
                agree(many, "belongs", "belong"),
                world.workloads[owner].name
            );
            new(title).details(lost)
        }
        Blocker::LocalStorage => {
            let title = format!("{who} {} emptyDir volumes", agree(many, "has", "have"));
            let finding = new(title);
            finding.details(empty_dir_lines(world, pods, "would lose"))
        }
        Blocker::NoController => {
            let fate = if pods.iter().all(|&pod| sim.is_remade(pod)) { "" } else { " and would be lost" };
            let title = format!("{who} {} no controller{fate}", agree(many, "has", "have"));
            new(title).details(lost)
        }
    };
    Finding { flag: Some(blocker.flag().into()), ..finding.about(subjects(world, pods)) }
}

pub(crate) fn rule(blocker: Blocker) -> &'static Rule {
    match blocker {
        Blocker::DaemonSet => &DAEMONSET_POD,
        Blocker::MissingDaemonSet(_) => &ORPHANED_DAEMONSET_POD,
        Blocker::LocalStorage => &LOCAL_STORAGE,
        Blocker::NoController => &NO_CONTROLLER,
    }
}

/// What is said of one pod.
pub(crate) fn predicate(blocker: Blocker) -> &'static str {
    match blocker {
        Blocker::DaemonSet => "belongs to a DaemonSet",
        Blocker::MissingDaemonSet(_) => "belongs to a DaemonSet that does not exist",
        Blocker::LocalStorage => "has an emptyDir volume",
        Blocker::NoController => "has no controller",
    }
}
