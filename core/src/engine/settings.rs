//! What can be done to namespaces, quotas and labels that no controller reads.

use std::sync::Arc;

use super::Sim;
use crate::model::{BudgetId, Labels, Name, Quota, WorkloadId};

impl Sim {
    /// Creates the namespace, or gives it these labels.
    pub fn set_namespace(&mut self, name: &Name, labels: &Labels) {
        let namespace = Arc::make_mut(&mut self.world.namespaces).entry(name.clone()).or_default();
        namespace.labels = labels.with("kubernetes.io/metadata.name", name);
        self.reconsider_all_refusals();
    }

    pub fn set_quota(&mut self, quota: Quota) {
        self.world.set_quota(quota);
        self.reconsider_all_refusals();
    }

    pub fn delete_quota(&mut self, namespace: &str, name: &str) {
        self.world.remove_quota(namespace, name);
        self.reconsider_all_refusals();
    }

    pub fn label_workload(&mut self, id: WorkloadId, labels: Labels) {
        self.world.workloads[id].labels = Some(labels);
    }

    pub fn label_budget(&mut self, id: BudgetId, labels: Labels) {
        self.world.budgets[id].labels = labels;
    }
}
