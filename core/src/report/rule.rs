//! What is fixed about each sort of finding. A rule is declared beside the code that finds it.

use super::{Finding, Severity};

/// One sort of finding.
#[derive(Debug)]
pub(crate) struct Rule {
    /// Stable once released.
    pub id: &'static str,
    /// Its usual severity. Where a finding can have another, `cause` says when.
    pub severity: Severity,
    pub class: Class,
    /// What it means, for the manual.
    pub cause: &'static str,
    /// What to do, unless the finding has more exact advice.
    pub remedy: &'static str,
    /// Two or three words for a node whose drain has this as its gravest harm.
    pub label: &'static str,
    /// What is said of one workload and of several, where a finding gathers unrelated ones.
    pub predicate: Option<[&'static str; 2]>,
    /// Lesser findings, which are no news for a workload that has this one.
    pub outweighs: &'static [&'static Rule],
    /// The fixes worth trying, the gentlest first.
    pub cures: &'static [Cure],
    /// What to say when no fix works.
    pub no_cure: Option<&'static str>,
}

impl Rule {
    /// For the fields that most rules leave alone.
    pub const DEFAULT: Self = Self {
        id: "",
        severity: Severity::Info,
        class: Class::Risk,
        cause: "",
        remedy: "",
        label: "side effects",
        predicate: None,
        outweighs: &[],
        cures: &[],
        no_cure: None,
    };
}

/// What a finding does to the operation or the cluster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// kubectl or the API server refuses the operation.
    Refusal,
    /// An eviction fails, times out or never ends.
    Hold,
    /// A rollout or a plan waits for something that does not come.
    Stall,
    /// A workload has no ready replica.
    Outage,
    /// A workload loses replicas that it needs, but not all.
    Degraded,
    /// A new pod has no node.
    Pending,
    /// Data or work is destroyed.
    DataLoss,
    /// It is about the maintenance itself, and harms no workload.
    Procedure,
    /// It may do harm, or is only worth knowing.
    Risk,
}

/// A sort of fix that [`crate::fix`] can try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cure {
    IgnoreDaemonSets,
    Force,
    DeleteEmptyDirData,
    DisableEviction,
    SkipWait,
    NoGracePeriod,
    LongerTimeout,
    Uncordon,
    HonorTaints,
    SpareNodes,
    OtherOrder,
    AlwaysAllow,
    RestartFirst,
    MoreReplicas,
    AddBudget,
    LooserBudget,
    OneBudget,
    BackoffLimit,
}

impl Cure {
    /// The ways to find room for a pod.
    pub const ROOM: &[Self] = &[Self::Uncordon, Self::HonorTaints, Self::SpareNodes, Self::OtherOrder];
}

/// Some rules, with the function that looks for their findings. Each operation has one list of these.
pub(crate) struct Check<F> {
    pub rules: &'static [&'static Rule],
    pub find: F,
}

impl<F> Check<F> {
    pub fn rules_of(checks: &[Self]) -> Vec<&'static Rule> {
        checks.iter().flat_map(|check| check.rules).copied().collect()
    }
}

/// A finding's rule. It is not in the JSON, and so takes no part in comparing findings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin(pub &'static Rule);

impl Default for Origin {
    fn default() -> Self {
        Self(&Rule::DEFAULT)
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Finding {
    pub(crate) fn rule(&self) -> &'static Rule {
        self.origin.0
    }

    pub(crate) fn class(&self) -> Class {
        self.rule().class
    }

    pub(crate) fn is(&self, rule: &Rule) -> bool {
        self.id == rule.id
    }
}
