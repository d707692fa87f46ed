//! Candidates that edit a workload, or guard it.

use std::collections::BTreeSet;

use super::{Candidate, Case, Ladder};
use crate::analysis::replicas::{can_run_several, cannot_start};
use crate::fix::edit::{Edit, Target, is_scalable};
use crate::model::*;
use crate::report::SubjectKind;
use crate::report::words::{count, list};

impl Case<'_> {
    /// The workloads concerned whose spec is in the input, as they were before the run.
    fn workloads(&self, suits: impl Fn(WorkloadId, &Workload) -> bool) -> Vec<&Workload> {
        let pods = self.pods().chain(self.finding.unplaced.iter().map(|pod| PodId(pod.id)));
        let ids: BTreeSet<WorkloadId> = pods
            .filter_map(|pod| self.sim.world.top_of_pod(pod))
            .chain(self.ids(SubjectKind::Workload).map(WorkloadId))
            .collect();
        let known = ids.into_iter().filter_map(|id| Some((id, self.sim.before.workloads.get(id)?)));
        known.filter(|&(id, own)| !own.missing && own.parent.is_none() && suits(id, own)).map(|(_, own)| own).collect()
    }

    /// Those of them whose new pods could start.
    fn startable(&self, suits: impl Fn(WorkloadId, &Workload) -> bool) -> Vec<&Workload> {
        self.workloads(|id, own| suits(id, own) && !cannot_start(&self.sim.before, id))
    }

    /// So that new pods do not land on the nodes about to be drained.
    fn cordon(&self) -> Option<Edit> {
        let open = self.drained().into_iter().filter(|node| !node.unschedulable);
        let nodes: Vec<String> = open.map(|node| node.name.to_string()).collect();
        (self.cordons_first && !nodes.is_empty()).then_some(Edit::Cordon { nodes })
    }

    /// The same edit for all the workloads; then, lest one spoil it for the rest, for each alone.
    fn for_workloads(&self, workloads: &[&Workload], make: impl Fn(&[&Workload], String) -> Candidate) -> Ladder {
        let alone = workloads.chunks(1).filter(|_| workloads.len() > 1).take(8);
        let groups = std::iter::once(workloads).filter(|all| !all.is_empty()).chain(alone);
        let candidate = |group: &[&Workload]| {
            let only: Vec<String> = group.iter().map(|own| own.key()).collect();
            Candidate { only: only.clone(), ..make(group, list(only)) }
        };
        groups.map(candidate).collect()
    }

    pub(super) fn restart_first(&self) -> Ladder {
        let rolls = |_, own: &Workload| {
            self.cordons_first
                && own.kind == WorkloadKind::Deployment
                && !own.paused
                && own.surge_and_unavailable().0 > 0
        };
        self.for_workloads(&self.startable(rolls), |group, names| Candidate {
            kind: "restart-first",
            title: format!("Cordon, and restart {names} before draining"),
            cost: "Every pod is replaced, each new one Ready before an old one stops.".into(),
            edits: self
                .cordon()
                .into_iter()
                .chain(group.iter().map(|own| Edit::Restart { workload: Target::workload(own) }))
                .collect(),
            ..Candidate::default()
        })
    }

    pub(super) fn more_replicas(&self) -> Ladder {
        // A new ordinal with a volume of its own starts empty, and so stands in for nothing.
        let workloads =
            self.startable(|id, own| is_scalable(&self.sim.before, id) && own.stateful.claim_templates.is_empty());
        let unproven = self.workloads(|id, _| !can_run_several(&self.sim.before, id));
        let rung = |extra: u32| {
            self.for_workloads(&workloads, |group, names| {
                let scale = group
                    .iter()
                    .map(|own| Edit::Scale { workload: Target::workload(own), replicas: own.replicas + extra });
                let is_guess = group.iter().any(|own| unproven.iter().any(|it| std::ptr::eq(*it, *own)));
                let doubt = if is_guess {
                    " Nothing shows that the app can run several replicas: check that first."
                } else {
                    ""
                };
                Candidate {
                    kind: "more-replicas",
                    is_guess,
                    title: format!("Add {} to {names} for the maintenance", count(extra as usize, "replica")),
                    cost: format!("Needs room for {}.{doubt}", count(extra as usize * group.len(), "more pod")),
                    edits: self.cordon().into_iter().chain(scale).collect(),
                    ..Candidate::default()
                }
            })
        };
        [1, 2, 4].into_iter().flat_map(rung).collect()
    }

    pub(super) fn honor_taints(&self) -> Ladder {
        let spreads = |_, own: &Workload| {
            matches!(own.strategy, Strategy::Rolling { .. } | Strategy::Ordered { .. })
                && own
                    .template
                    .spec
                    .topology_spread
                    .iter()
                    .any(|constraint| constraint.required && !constraint.honor_taints)
        };
        self.for_workloads(&self.startable(spreads), |group, names| Candidate {
            kind: "honor-taints",
            title: format!("Stop {names} counting cordoned nodes in its spread"),
            cost: "The change to the template replaces every pod.".into(),
            edits: group.iter().map(|own| Edit::HonorTaints { workload: Target::workload(own) }).collect(),
            ..Candidate::default()
        })
    }

    pub(super) fn add_budget(&self) -> Ladder {
        let before = &self.sim.before;
        let unguarded = |id, own: &Workload| {
            let has_budget = before.pods_of(id).any(|pod| !before.pods[pod].budgets.is_empty());
            let name_is_free = before.budget_named(&own.namespace, &own.name).is_none();
            is_scalable(before, id) && own.replicas > 1 && own.selector.is_some() && !has_budget && name_is_free
        };
        self.for_workloads(&self.workloads(unguarded), |group, names| Candidate {
            kind: "add-budget",
            title: format!("Give {names} a PDB of one pod at a time"),
            cost: "The drain takes longer, since each pod waits for the last one's replacement.".into(),
            edits: group.iter().map(|own| Edit::AddBudget { workload: Target::workload(own) }).collect(),
            ..Candidate::default()
        })
    }

    pub(super) fn backoff_limit(&self) -> Ladder {
        self.for_workloads(
            &self.workloads(|_, own| own.kind == WorkloadKind::Job && own.job.allowed_failures() < i32::MAX as u32),
            |group, names| {
                let raise = |own: &&Workload| Edit::BackoffLimit {
                    workload: Target::workload(own),
                    limit: own.job.allowed_failures().saturating_add(own.replicas),
                };
                Candidate {
                    kind: "backoff-limit",
                    title: format!("Raise the backoffLimit of {names}"),
                    cost: "The evicted pod's work starts again.".into(),
                    edits: group.iter().map(raise).collect(),
                    ..Candidate::default()
                }
            },
        )
    }
}
