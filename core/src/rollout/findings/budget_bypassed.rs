//! A rollout that goes below a PDB.

use super::Check;
use crate::model::*;
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&BUDGET_BYPASSED], find: |rollout| Vec::from_iter(find(rollout)) };

const BUDGET_BYPASSED: Rule = Rule {
    id: "budget-bypassed",
    severity: Severity::Warning,
    class: Class::Degraded,
    cause: "It goes below a PodDisruptionBudget, which has no say in a rollout.",
    remedy: "Make the rollout's own settings as strict as the budget.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let (world, lowest) = (&rollout.sim.before, rollout.min_ready());
    let lost = rollout.first().ready - lowest;
    let pod = world.pods_of(rollout.baseline.id).next().filter(|_| rollout.next.kind != WorkloadKind::DaemonSet)?;
    let &id = world.pods[pod].budgets.iter().find(|&&id| {
        let status = world.budgets[id].status;
        lost > 0 && status.current_healthy.saturating_sub(lost) < status.desired_healthy
    })?;
    let budget = &world.budgets[id];
    let title = format!("It goes below the budget {} ({}), to {lowest} Ready", budget.name, budget.rule);
    let finding = Finding::new(&BUDGET_BYPASSED, title);
    Some(
        finding
            .detail("A rollout deletes pods and does not evict them, so no budget has a say. Drains wait meanwhile.")
            .about([Subject::budget(world, id)]),
    )
}
