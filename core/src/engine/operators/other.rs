//! Any other operator, where the user has said to assume that its budget lets go. It releases one pod at a time, so
//! long after that pod's eviction is refused and the one before is replaced.

use super::group::is_at_zero;
use super::intent::{Action, Intent, Step};
use super::{Actor, Group};
use crate::engine::{Assumptions, HORIZON};
use crate::model::{Budget, Millis, millis};

pub(super) const ACTOR: Actor =
    Actor { name: "the operator", intents: |group| Vec::from_iter(intent(group)), ..Actor::DEFAULT };

/// `None` if nothing is assumed of this budget.
pub(super) fn delay(budget: &Budget, assumptions: &Assumptions) -> Option<Millis> {
    let named = &assumptions.budgets_let_go;
    let own = if named.is_empty() { None } else { named.get(&budget.key()).copied() };
    let general = assumptions.operators_let_go.filter(|_| budget.operator.is_some() && is_at_zero(budget));
    own.or(general).map(|seconds| millis(seconds).clamp(0, HORIZON))
}

fn intent(group: &Group) -> Option<Intent> {
    let sim = group.sim;
    let (id, pod) = group.asked().next().filter(|_| !group.asked().any(|(id, _)| sim.is_released(id)))?;
    let (budget, delay) = pod
        .budgets
        .iter()
        .filter_map(|&it| sim.before.budgets.get(it))
        .find_map(|it| Some((it, sim.lets_go_after(it)?)))?;
    let held = || group.asked().map(|(id, _)| id);
    if let Some((other, unready)) =
        group.pods().find(|&(other, it)| !it.is_healthy() && group.was_ready(other) && other != id)
    {
        let why = format!("it is assumed to let one pod go at a time, and {} is not Ready", unready.name);
        return Some(group.obstacle(held(), why, format!("Get {} Ready first.", unready.name)).awaiting(other).into());
    }
    let says = format!("PDB {} lets {} go, as you said to assume", budget.key(), pod.name);
    Some(Step { delay, ..Step::new("release", id, [Action::Release(id)]).releasing(held()).says(says) }.into())
}
