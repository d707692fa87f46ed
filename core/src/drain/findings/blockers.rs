//! Pods that make kubectl refuse a node, and what the flag that lifts each would destroy.

use std::collections::BTreeSet;

use super::{grouped, losses, named, subjects, with_details};
use crate::engine::Sim;
use crate::engine::kubectl::Blocker;
use crate::model::{PodId, World};
use crate::report::words::{agree, count, list};
use crate::report::{Finding, Severity};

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
    grouped(blocked).into_iter().map(|(blocker, pods)| finding(&sim.world, blocker.0, &pods)).collect()
}

fn finding(world: &World, blocker: Blocker, pods: &[PodId]) -> Finding {
    let (who, many) = (named(world, pods), pods.len());
    let new = |title: String, remedy: &str| Finding::new(explain(blocker).0, Severity::Error, title, remedy);
    let lost =
        pods.iter().map(|&pod| format!("With --force, {} is deleted and never comes back.", world.pods[pod].key()));
    let finding = match blocker {
        Blocker::DaemonSet => {
            let owners: BTreeSet<_> =
                pods.iter().filter_map(|&pod| Some(&world.workloads[world.pods[pod].controller?].name)).collect();
            let title =
                format!("{} {}", count(many, "pod"), agree(many, "belongs to a DaemonSet", "belong to DaemonSets"));
            new(title, "Add --ignore-daemonsets, as nearly every drain does.")
                .detail(format!("With --ignore-daemonsets nothing is lost: the pods of {} keep running.", list(owners)))
        }
        Blocker::MissingDaemonSet(owner) => {
            let title = format!(
                "{who} {} to the DaemonSet {}, which does not exist",
                agree(many, "belongs", "belong"),
                world.workloads[owner].name
            );
            with_details(
                new(title, "Add --force; --ignore-daemonsets does not cover a pod whose DaemonSet is gone."),
                lost,
            )
        }
        Blocker::LocalStorage => {
            let title = format!("{who} {} emptyDir volumes", agree(many, "has", "have"));
            let finding = new(title, "Copy off what matters, then add --delete-emptydir-data.");
            with_details(finding, losses::empty_dir_lines(world, pods, "would lose"))
        }
        Blocker::NoController => {
            let title = format!("{who} {} no controller and would be lost", agree(many, "has", "have"));
            with_details(new(title, "Save its manifest if it matters, then add --force."), lost)
        }
    };
    Finding { flag: Some(blocker.flag().into()), ..finding.about(subjects(world, pods)) }
}

/// The stable code, and what is said of one pod.
pub(in crate::drain) fn explain(blocker: Blocker) -> (&'static str, &'static str) {
    match blocker {
        Blocker::DaemonSet => ("daemonset-pod", "belongs to a DaemonSet"),
        Blocker::MissingDaemonSet(_) => ("orphaned-daemonset-pod", "belongs to a DaemonSet that does not exist"),
        Blocker::LocalStorage => ("local-storage", "has an emptyDir volume"),
        Blocker::NoController => ("no-controller", "has no controller"),
    }
}
