//! The eviction API (`pkg/registry/core/pod/storage/eviction.go`). It reads a budget's stored status, and never recounts.

use super::Sim;
use super::log::Refusal;
use crate::model::{Phase, PodId};

impl Sim {
    /// Why the pod could not be evicted just now.
    pub fn refusal(&self, id: PodId) -> Option<Refusal> {
        let pod = &self.world.pods[id];
        if self.world.namespaces.get(&pod.namespace).is_some_and(|namespace| namespace.terminating) {
            return Some(Refusal::NamespaceTerminating);
        }
        if let Some(webhook) = self.world.webhook_against_eviction(pod, self.now) {
            return Some(Refusal::Webhook(webhook));
        }
        if let Some(veto) = self.veto(id) {
            return Some(Refusal::Operator(veto));
        }
        if !pod.is_active() || pod.phase == Phase::Pending || self.is_released(id) {
            return None;
        }
        let budget_id = match pod.budgets[..] {
            [] => return None,
            [only] => only,
            _ => return Some(Refusal::SeveralBudgets),
        };
        let budget = &self.world.budgets[budget_id];
        let status = budget.status;
        let is_met = status.current_healthy >= status.desired_healthy && status.desired_healthy > 0;
        if pod.ready_since.is_none() && (budget.always_allow || is_met) {
            return None;
        }
        (!status.observed || status.disruptions_allowed == 0).then_some(Refusal::Budget(budget_id, status))
    }
}
