//! Pods that a drainer deletes at its limit.

use std::collections::BTreeSet;

use super::Check;
use crate::analysis::findings::{named, subjects};
use crate::engine::kubectl::Task;
use crate::model::PodId;
use crate::plan::Plan;
use crate::plan::run::Run;
use crate::report::words::{agree, duration};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&FORCED_DELETION], find: |plan| Vec::from_iter(find(plan)) };

pub(crate) const FORCED_DELETION: Rule = Rule {
    id: "forced-deletion",
    severity: Severity::Error,
    class: Class::Risk,
    cause: "At its limit the drainer deletes pods that it could not evict.",
    remedy: "Fix what holds the eviction: a PDB only delays this drainer, and protects nothing from it.",
    cures: &[
        Cure::Uncordon,
        Cure::HonorTaints,
        Cure::SpareNodes,
        Cure::OtherOrder,
        Cure::AlwaysAllow,
        Cure::RestartFirst,
        Cure::MoreReplicas,
        Cure::LooserBudget,
    ],
    ..Rule::DEFAULT
};

fn find(plan: &Plan) -> Option<Finding> {
    let (run, world) = (&plan.run, &plan.run.sim.world);
    let tasks = if plan.profile.runs_kubectl() { left_at_the_limit(run) } else { left_at_the_deadline(run) };
    let first = tasks.iter().filter_map(|task| Some(world.pods[task.pod].deletion?.requested)).min()?;
    let line = |task: &&Task| {
        let pod = &world.pods[task.pod];
        let why = match task.refusal.filter(|_| task.accepted.is_none() || !plan.profile.runs_kubectl()) {
            Some(refusal) => refusal
                .budget()
                .map_or("cannot be evicted".into(), |budget| format!("is held by PDB {}", world.budgets[budget].name)),
            None if plan.profile.runs_kubectl() => "has not finished terminating".into(),
            None if pod.spec.do_not_disrupt.is_some() => "is marked do-not-disrupt".into(),
            None => "cannot be evicted".into(),
        };
        format!("{} on {} {why}.", pod.key(), pod.node.map_or("", |node| &world.nodes[node].name))
    };
    let pods: Vec<PodId> = tasks.iter().map(|task| task.pod).collect();
    let limit = match run.flags.timeout {
        _ if !plan.profile.runs_kubectl() => " at the terminationGracePeriod".into(),
        limit => limit.map_or(String::new(), |limit| format!(" after {}", duration(limit))),
    };
    let title = format!("{} {} deleted by force{limit}", named(world, &pods), agree(pods.len(), "is", "are"));
    let held = tasks.iter().filter(|task| task.accepted.is_none() || !plan.profile.runs_kubectl());
    let budgets: BTreeSet<_> = held.filter_map(|task| task.refusal?.budget()).collect();
    let finding =
        Finding::new(&FORCED_DELETION, title).about(budgets.into_iter().map(|budget| Subject::budget(world, budget)));
    Some(finding.about(subjects(world, &pods)).at(first).details(tasks.iter().map(line)))
}

fn left_at_the_limit(run: &Run) -> Vec<&Task> {
    let failed = run.turns.iter().filter(|turn| turn.forced).filter_map(|turn| turn.tries.iter().nth_back(1));
    let tasks = failed.flat_map(|&failed| &run.visit(failed).tasks);
    tasks.filter(|task| !task.ended.is_some_and(|(_, end)| end.is_success())).collect()
}

fn left_at_the_deadline(run: &Run) -> Vec<&Task> {
    let candidates = run.sim.karpenter.drift.iter().flat_map(|drift| &drift.candidates);
    let forced: BTreeSet<PodId> = candidates.flat_map(|candidate| &candidate.forced).copied().collect();
    run.tasks().filter(|task| forced.contains(&task.pod)).collect()
}
