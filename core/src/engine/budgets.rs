//! The disruption controller (`pkg/controller/disruption`).
//!
//! Where the input lacks some of a budget's pods or owners, its own status says how many, and they stay as they are.

use std::collections::BTreeSet;

use super::Sim;
use super::log::Change;
use crate::model::*;

/// The pod whose owner has no replica count that the controller can read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SyncFailure(pub PodId);

impl SyncFailure {
    pub fn of(world: &World, budget: BudgetId) -> Option<Self> {
        expected_pods(world, &world.budgets[budget]).err()
    }
}

impl Sim {
    pub fn create_budget(&mut self, budget: Budget) -> BudgetId {
        let id = self.world.add_budget(Budget { created: self.now, ..budget });
        self.stale_budgets.insert(id);
        self.react();
        id
    }

    pub fn set_budget(&mut self, id: BudgetId, selector: Option<Selector>, rule: BudgetRule, always_allow: bool) {
        if self.world.budgets[id].selector != selector {
            self.world.set_budget_selector(id, selector);
        }
        let budget = &mut self.world.budgets[id];
        budget.status.observed &= budget.rule == rule;
        (budget.rule, budget.always_allow) = (rule, always_allow);
        self.stale_budgets.insert(id);
        self.changes += 1;
        self.react();
    }

    /// Pods that the input leaves out count towards a new budget too. Follow it with [`Sim::set_budget`].
    pub fn count_unseen_pods(&mut self, id: BudgetId, new: &Budget) {
        let world = &self.world;
        let owners = world.workloads.iter().filter(|&(id, it)| world.top(id) == id && new.selects(it));
        let family = owners.flat_map(|(id, _)| world.family(id));
        let (unseen, ready) = family.fold((0, 0), |(all, ready), it| (all + it.unseen, ready + it.unseen_ready));
        if unseen > 0 {
            let counts_pods = matches!(new.rule, BudgetRule::MinAvailable(IntOrPercent::Int(_)));
            let budget = &mut self.world.budgets[id];
            (budget.unseen_healthy, budget.unseen_expected) = (ready, if counts_pods { unseen.into() } else { 0 });
        }
    }

    pub fn delete_budget(&mut self, id: BudgetId) {
        self.world.set_budget_selector(id, None);
        self.world.budgets[id].deleted = true;
        self.changes += 1;
    }

    pub(super) fn sync_budget(&mut self, id: BudgetId) {
        self.visits += self.world.budgets[id].pods.len();
        let status = status_of(&self.world, &self.world.budgets[id]);
        if status != self.world.budgets[id].status {
            self.world.budgets[id].status = status;
            self.record(Change::BudgetChanged(id, status));
        }
    }
}

/// Gives every budget its first status, and notes what the reported one counts that the input does not show.
pub(super) fn adopt_statuses(world: &mut World, is_partial: bool) {
    for id in world.budgets.ids() {
        let budget = &world.budgets[id];
        if let Some(reported) = budget.reported {
            let owners = || budget.pods.iter().filter_map(|&pod| world.top_of_pod(pod));
            let has_unseen = owners().any(|owner| world.family(owner).any(|own| own.unseen > 0));
            let lacks_pods = is_partial || has_unseen;
            let lacks_owners = owners().any(|owner| world.workloads[owner].source != Source::Input);
            let (healthy, expected) = (healthy_pods(world, budget), expected_pods(world, budget));
            let budget = &mut world.budgets[id];
            budget.status = reported;
            if lacks_pods {
                budget.unseen_healthy = reported.current_healthy.saturating_sub(healthy);
            }
            if let Ok(expected) = expected
                && (lacks_pods || lacks_owners)
                && reported.observed
            {
                budget.unseen_expected = i64::from(reported.expected_pods) - i64::from(expected);
            }
        }
        world.budgets[id].status = status_of(world, &world.budgets[id]);
    }
}

fn status_of(world: &World, budget: &Budget) -> BudgetStatus {
    let Ok(seen) = expected_pods(world, budget) else {
        return BudgetStatus { disruptions_allowed: 0, sync_failed: true, ..budget.status };
    };
    let expected_pods = (i64::from(seen) + budget.unseen_expected).clamp(0, i32::MAX.into()) as u32;
    let desired_healthy = match budget.rule {
        BudgetRule::MinAvailable(least) => least.rounded_up(expected_pods),
        BudgetRule::MaxUnavailable(most) => expected_pods.saturating_sub(most.rounded_up(expected_pods)),
        BudgetRule::Neither => 0,
    };
    let current_healthy = healthy_pods(world, budget) + budget.unseen_healthy;
    let disruptions_allowed = if expected_pods == 0 { 0 } else { current_healthy.saturating_sub(desired_healthy) };
    BudgetStatus {
        expected_pods,
        desired_healthy,
        current_healthy,
        disruptions_allowed,
        observed: true,
        sync_failed: false,
    }
}

fn healthy_pods(world: &World, budget: &Budget) -> u32 {
    budget.pods.iter().filter(|&&pod| world.pods[pod].is_healthy()).count() as u32
}

fn expected_pods(world: &World, budget: &Budget) -> Result<u32, SyncFailure> {
    match budget.rule {
        BudgetRule::Neither => return Ok(0),
        BudgetRule::MinAvailable(IntOrPercent::Int(_)) => return Ok(budget.pods.len() as u32),
        _ => {}
    }
    // Only the budget's own status can say whether an owner outside the input has a scale.
    let failed_before = budget.reported.is_some_and(|status| status.sync_failed);
    let mut scaled = BTreeSet::new();
    for &pod in &budget.pods {
        let Some(id) = world.pods[pod].controller else { continue };
        let owner = &world.workloads[id];
        let has_scale = !matches!(owner.kind, WorkloadKind::DaemonSet | WorkloadKind::Job);
        if !has_scale || owner.missing || failed_before && owner.source != Source::Input {
            return Err(SyncFailure(pod));
        }
        let top = world.top(id);
        let deployment = &world.workloads[top];
        scaled.insert(if deployment.kind == WorkloadKind::Deployment && !deployment.missing { top } else { id });
    }
    Ok(scaled.into_iter().fold(0, |sum, id| sum.saturating_add(world.workloads[id].replicas)))
}
