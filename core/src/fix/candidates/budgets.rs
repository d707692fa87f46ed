//! Candidates that edit a budget.

use super::{Candidate, Case, Ladder};
use crate::fix::{BudgetField, Edit, Loss, Target};
use crate::model::*;
use crate::report::SubjectKind;
use crate::report::words::{count, list};

impl Case<'_> {
    fn budgets(&self) -> impl Iterator<Item = &Budget> {
        self.ids(SubjectKind::Budget).filter_map(|id| self.sim.before.budgets.get(BudgetId(id)))
    }

    pub(super) fn always_allow(&self) -> Ladder {
        let has_unready = self.pods().any(|pod| self.sim.world.pods[pod].ready_since.is_none());
        let rung = |budget: &Budget| Candidate {
            kind: "always-allow",
            title: format!("Let PDB {} always allow evicting unready pods", budget.key()),
            cost: "A pod that might have become Ready is evicted. Ready ones stay protected.".into(),
            edits: vec![Edit::AlwaysAllow { budget: Target::budget(budget) }],
            ..Candidate::default()
        };
        self.budgets().filter(|_| has_unready).map(rung).collect()
    }

    /// An integer `minAvailable` is the one form that works for every kind of pod.
    pub(super) fn looser_budget(&self) -> Ladder {
        let Some(budget) = self.budgets().next() else { return Vec::new() };
        let healthy = budget.pods.iter().filter(|&&pod| self.sim.before.pods[pod].is_healthy()).count() as u32
            + budget.unseen_healthy;
        let counts = matches!(budget.rule, BudgetRule::MaxUnavailable(_))
            && !budget.status.sync_failed
            && budget.status.expected_pods > 0;
        let rung = |least: u32| {
            let (field, value) = match counts {
                true => (BudgetField::MaxUnavailable, budget.status.expected_pods.saturating_sub(least)),
                false => (BudgetField::MinAvailable, least),
            };
            Candidate {
                kind: "looser-budget",
                title: format!("Loosen PDB {} to {}", budget.key(), field.rule(&value.to_string()).unwrap_or_default()),
                cost: format!("It then guarantees {}.", count(least as usize, "ready pod")),
                // One pod at a time, with others left, is what a budget is for.
                loses: (least == 0 || least + 1 < healthy).then_some(Loss::Availability),
                edits: vec![Edit::SetBudget { budget: Target::budget(budget), field, value: value.to_string() }],
                ..Candidate::default()
            }
        };
        let mut rungs =
            [1, 2, 3, self.pods().count() as u32 + 1, healthy].map(|fewer| healthy.saturating_sub(fewer)).to_vec();
        rungs.sort_by_key(|&least| std::cmp::Reverse(least));
        rungs.dedup();
        rungs.into_iter().map(rung).collect()
    }

    /// Keeps the strictest budget that lets the drain through.
    pub(super) fn one_budget(&self) -> Ladder {
        let mut budgets: Vec<&Budget> = self.budgets().collect();
        budgets.sort_by_key(|budget| budget.status.disruptions_allowed);
        let rung = |kept: &&Budget| {
            let others = || budgets.iter().filter(|other| other.name != kept.name);
            Candidate {
                kind: "one-budget",
                title: format!("Delete PDB {} for the maintenance", list(others().map(|other| other.key()))),
                cost: format!("Only {} then guards these pods.", kept.key()),
                loses: others().any(|other| !other.pods.is_subset(&kept.pods)).then_some(Loss::Availability),
                edits: others().map(|other| Edit::DeleteBudget { budget: Target::budget(other) }).collect(),
                ..Candidate::default()
            }
        };
        budgets.iter().take(4).map(rung).collect()
    }
}
