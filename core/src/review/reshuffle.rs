//! What a change only seems to mend, because its rollouts happen to put pods elsewhere.

use super::Change;
use super::apply::BUDGET;
use crate::model::{Budget, Workload, World};
use crate::report::Finding;

pub(super) struct Reshuffle {
    /// The change is nothing but rollouts.
    is_all: bool,
    /// The workloads that only roll, and their budgets, where those stay as they are.
    moved: Vec<String>,
}

impl Reshuffle {
    pub fn of(change: &Change) -> Self {
        let worlds = [&change.before().world, &change.after().world];
        let is_edited = |budget: &Budget| change.objects.iter().any(|it| it.kind == BUDGET && it.name == budget.key());
        let mut moved = Vec::new();
        for object in change.objects.iter().filter(|object| object.only_rolls) {
            let versions = worlds.map(|world| world.workloads.iter().map(|(_, it)| it).find(|it| object.is_of(it)));
            let [Some(was), Some(is)] = versions else { continue };
            let budgets: Vec<&Budget> = budgets_of(worlds[0], was).chain(budgets_of(worlds[1], is)).collect();
            // An autoscaler may have changed its replicas since.
            if was.replicas == is.replicas && !budgets.iter().any(|budget| is_edited(budget)) {
                moved.extend(budgets.into_iter().map(Budget::key).chain([is.key()]));
            }
        }
        Self { is_all: change.objects.iter().all(|object| object.only_rolls), moved }
    }

    /// Whether it is chance that a finding no longer holds for one of its objects. Room can be another object's doing.
    pub fn decides(&self, finding: &Finding, object: &str) -> bool {
        self.is_all || finding.unplaced.is_none() && self.moved.iter().any(|moved| moved == object)
    }
}

fn budgets_of<'a>(world: &'a World, workload: &'a Workload) -> impl Iterator<Item = &'a Budget> {
    world.budgets.iter().map(|(_, budget)| budget).filter(|budget| budget.selects(workload))
}
