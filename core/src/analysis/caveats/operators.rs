//! What is not known of operators, and what is assumed of them.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::findings::operator_pod::{UNTRIED, deeds};
use crate::engine::Sim;
use crate::engine::operators::Time;
use crate::model::{Budget, BudgetId, PodId};
use crate::report::words::{agree, list, time};
use crate::report::{Assumed, Unchecked, Unknown};

/// `touched` are the pods that are to be evicted.
pub(super) fn of_operators(sim: &Sim, touched: &BTreeSet<PodId>) -> Vec<Unchecked> {
    let doubts = sim.operator_doubts(touched.iter().copied()).into_iter().map(|doubt| Unchecked {
        command: doubt.command.map(Into::into),
        ..Unchecked::new(Unknown::OperatorState, doubt.message)
    });
    let unknown = unsimulated_budgets(sim, touched).filter(|budget| sim.lets_go_after(budget).is_none());
    let unknown = unknown.filter_map(|budget| {
        let operator = budget.operator.as_ref()?;
        let message = format!("{operator} manages PDB {}, and may change it once the node is cordoned.", budget.key());
        Some(Unchecked::new(Unknown::OperatorBudget, message))
    });
    unknown.chain(doubts).collect()
}

fn unsimulated_budgets<'a>(sim: &'a Sim, touched: &BTreeSet<PodId>) -> impl Iterator<Item = &'a Budget> + use<'a> {
    let pods = touched.iter().filter(|&&pod| sim.operator_of(pod).is_none());
    let ids: BTreeSet<BudgetId> = pods.flat_map(|&pod| &sim.world.pods[pod].budgets).copied().collect();
    ids.into_iter().map(|id| sim.before.budgets.get(id).unwrap_or(&sim.world.budgets[id]))
}

pub(super) fn assumed_of_operators(sim: &Sim, touched: &BTreeSet<PodId>) -> Vec<Assumed> {
    let (assumptions, mut found) = (&sim.timing.assumptions, Vec::new());
    let named = |test: &dyn Fn(PodId) -> bool| -> BTreeSet<&str> {
        touched.iter().filter(|&&pod| test(pod)).filter_map(|&pod| Some(sim.operator_of(pod)?.name)).collect()
    };
    let (all, unseen) = (named(&|_| true), named(&|pod| sim.lacks_operator_of(pod)));
    if !all.is_empty() {
        let mut message =
            format!("{} {} with default settings. {UNTRIED}", list(&all), agree(all.len(), "acts", "act"));
        if !unseen.is_empty() {
            message += &format!(" The input has no pod of {} itself, which is taken to be running.", list(&unseen));
        }
        found.push(Assumed::new("operators", message));
    }
    let times: BTreeMap<&str, &Time> = deeds(sim).filter_map(|(_, deed)| deed.time).map(|it| (it.key, it)).collect();
    found.extend(times.into_values().map(|it| {
        let source = if assumptions.operator_times.contains_key(it.key) { "as you set" } else { "a guess" };
        let message = format!("{} takes {}: {source} (`{}`).", it.what, time(sim.timing.operator(it)), it.key);
        Assumed { key: Some(it.key.into()), ..Assumed::new("operatorTimes", message) }
    }));
    for budget in unsimulated_budgets(sim, touched) {
        let Some(delay) = sim.lets_go_after(budget) else { continue };
        let message =
            format!("PDB {} lets each pod go after {}, one at a time, as you set.", budget.key(), time(delay));
        found.push(Assumed { key: Some(budget.key()), ..Assumed::new("budgetsLetGo", message) });
    }
    found
}
