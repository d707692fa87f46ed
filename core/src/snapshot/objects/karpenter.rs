//! Karpenter's NodePools and NodeClaims (`karpenter.sh/v1`).

use std::collections::BTreeMap;

use super::{Amount, Condition, Metadata, Taint, Text, label_set, trim_conditions};
use crate::grammar::duration;
use crate::model::Labels;

objects! {
    struct NodePool {
        metadata: Metadata,
        spec: NodePoolSpec,
        status: NodePoolStatus,
    }

    struct NodePoolSpec {
        template: NodeClaimTemplate,
        disruption: Disruption,
        limits: BTreeMap<Text, Amount>,
        weight: u32,
        replicas: Option<u32>,
    }

    struct NodeClaimTemplate {
        metadata: NodeClaimLabels,
        spec: NodeClaimSpec,
    }

    struct NodeClaimLabels {
        #[serde(with = "label_set")]
        labels: Labels,
    }

    struct NodeClaimSpec {
        requirements: Vec<NodeRequirement>,
        taints: Vec<Taint>,
        termination_grace_period: Text,
    }

    /// Its operators are a node selector's, with `Gte` and `Lte`.
    struct NodeRequirement {
        key: Text,
        #[serde(deserialize_with = "super::words::requirement_operator")]
        operator: Text,
        values: Vec<Text>,
    }

    struct Disruption {
        /// `None` is the default of 10%, and an empty list no limit.
        budgets: Option<Vec<NodeBudget>>,
    }

    struct NodeBudget {
        nodes: Text,
        schedule: Text,
        duration: Text,
        reasons: Vec<Text>,
    }

    struct NodePoolStatus {
        resources: BTreeMap<Text, Amount>,
        conditions: Vec<Condition>,
    }

    struct NodeClaim {
        metadata: Metadata,
        spec: NodeClaimSpec,
        status: NodeClaimStatus,
    }

    struct NodeClaimStatus {
        node_name: Text,
        conditions: Vec<Condition>,
    }
}

impl NodePool {
    /// Trims it, and refuses a duration that the API server would.
    pub(in crate::snapshot) fn checked(mut self) -> Result<Self, String> {
        self.metadata.trim_to(|_| false);
        trim_conditions(&mut self.status.conditions, |it| it.r#type == "Ready" && it.is("False"));
        check_duration("spec.template.spec.terminationGracePeriod", &self.spec.template.spec.termination_grace_period)?;
        for budget in self.spec.disruption.budgets.iter().flatten() {
            if budget.schedule.is_empty() != budget.duration.is_empty() {
                return Err("spec.disruption.budgets: 'schedule' must be set with 'duration'".into());
            }
            check_duration("spec.disruption.budgets.duration", &budget.duration)?;
        }
        Ok(self)
    }
}

impl NodeClaim {
    pub(in crate::snapshot) fn checked(mut self) -> Result<Self, String> {
        self.metadata.trim_to(|_| false);
        self.metadata.owner_references.clear();
        (self.spec.requirements, self.spec.taints) = Default::default();
        trim_conditions(&mut self.status.conditions, |it| it.r#type == "Drifted" && it.is("True"));
        check_duration("spec.terminationGracePeriod", &self.spec.termination_grace_period).map(|()| self)
    }
}

fn check_duration(field: &str, text: &str) -> Result<(), String> {
    match text.is_empty() || duration::parse(text).is_ok_and(|time| time >= 0) {
        true => Ok(()),
        false => Err(format!("{field}: expected a duration such as 30m or 48h")),
    }
}
