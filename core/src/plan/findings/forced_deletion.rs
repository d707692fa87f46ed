//! Pods that a drainer deletes at its limit.

use std::collections::BTreeSet;

use super::Check;
use crate::analysis::findings::{named, subjects};
use crate::engine::log::Refusal;
use crate::plan::Plan;
use crate::report::words::{agree, duration};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&FORCED_DELETION], find: |plan| Vec::from_iter(find(plan)) };

pub(crate) const FORCED_DELETION: Rule = Rule {
    id: "forced-deletion",
    severity: Severity::Error,
    class: Class::Risk,
    cause: "At its limit the drainer deletes pods that it could not evict.",
    remedy: "Mend what holds the eviction: a budget only delays this drainer, and protects nothing from it.",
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
    let world = &plan.run.sim.world;
    let (mut pods, mut lines, mut first) = (Vec::new(), Vec::new(), None);
    let mut budgets = BTreeSet::new();
    for turn in plan.run.turns.iter().filter(|turn| turn.forced) {
        let [.., failed, forced] = turn.tries[..] else { continue };
        first.get_or_insert(plan.run.visit(forced).started);
        for task in
            plan.run.visit(failed).tasks.iter().filter(|task| !task.ended.is_some_and(|(_, end)| end.is_success()))
        {
            let why = match task.refusal.filter(|_| task.accepted.is_none()) {
                Some(Refusal::Budget(budget, _)) => {
                    budgets.insert(budget);
                    format!("is held by the budget {}", world.budgets[budget].name)
                }
                Some(Refusal::SeveralBudgets | Refusal::NamespaceTerminating | Refusal::Webhook(_)) => {
                    "cannot be evicted".into()
                }
                None => "has not finished terminating".into(),
            };
            lines.push(format!("{} on {} {why}.", world.pods[task.pod].key(), world.nodes[turn.node].name));
            pods.push(task.pod);
        }
    }
    pods.first()?;
    let limit = plan.run.flags.timeout.map_or(String::new(), |limit| format!(" after {}", duration(limit)));
    let title = format!("{} {} deleted by force{limit}", named(world, &pods), agree(pods.len(), "is", "are"));
    let finding =
        Finding::new(&FORCED_DELETION, title).about(budgets.into_iter().map(|budget| Subject::budget(world, budget)));
    Some(finding.about(subjects(world, &pods)).at(first?).details(lines))
}
