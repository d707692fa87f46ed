//! PodDisruptionBudgets (api `policy/v1`).

use std::collections::BTreeSet;

use super::{IntOrPercent, Labels, Millis, Name, PodId, Selector};

#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    pub namespace: Name,
    pub name: Name,
    pub labels: Labels,
    pub created: Millis,
    /// `None` selects nothing. So does an empty selector of `policy/v1beta1`, which is read as `None`.
    pub selector: Option<Selector>,
    pub rule: BudgetRule,
    /// `unhealthyPodEvictionPolicy: AlwaysAllow`.
    pub always_allow: bool,
    /// The operator that manages it, going by its own labels and owner. One that is simulated goes by its pods.
    pub operator: Option<Name>,
    /// The status in the input; `None` for a manifest.
    pub reported: Option<BudgetStatus>,
    pub deleted: bool,
    /// The pods that it selects and that still exist. Kept by [`super::World`].
    pub pods: BTreeSet<PodId>,
    /// Kept by the disruption controller, as are the counts of pods that only `reported` knows of.
    pub status: BudgetStatus,
    pub unseen_healthy: u32,
    pub unseen_expected: i64,
}

impl Budget {
    /// `namespace/name`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.namespace, self.name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BudgetRule {
    MinAvailable(IntOrPercent),
    MaxUnavailable(IntOrPercent),
    #[default]
    Neither,
}

impl std::fmt::Display for BudgetRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::MinAvailable(count) => write!(f, "minAvailable {count}"),
            Self::MaxUnavailable(count) => write!(f, "maxUnavailable {count}"),
            Self::Neither => f.write_str("neither minAvailable nor maxUnavailable"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BudgetStatus {
    pub expected_pods: u32,
    pub desired_healthy: u32,
    pub current_healthy: u32,
    pub disruptions_allowed: u32,
    /// `observedGeneration` has caught up with `generation`.
    pub observed: bool,
    /// The condition `DisruptionAllowed` has the reason `SyncFailed`.
    pub sync_failed: bool,
}

impl Budget {
    /// Whether it selects the pods that this workload makes.
    pub fn selects(&self, workload: &super::Workload) -> bool {
        let matches = self.selector.as_ref().is_some_and(|selector| selector.matches(&workload.template.labels));
        matches && workload.namespace == self.namespace && !workload.missing
    }
}
