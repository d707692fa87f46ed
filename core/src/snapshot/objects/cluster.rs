//! Nodes, budgets, storage, and the smaller kinds.

use std::collections::BTreeMap;

use serde_json::json;

use super::{
    Amount, ClaimResources, Condition, Effect, Empty, IntOrString, LabelSelector, Metadata, NodeSelector, Owner,
    Storage, Text, Time, trim_conditions,
};
use crate::grammar::int_or_percent;
use crate::model::IntOrPercent;
use crate::snapshot::Kind;

objects! {
    struct Node {
        metadata: Metadata,
        spec: NodeSpec,
        status: NodeStatus,
    }

    struct NodeSpec {
        unschedulable: bool,
        taints: Vec<Taint>,
    }

    struct Taint {
        key: Text,
        value: Text,
        effect: Effect,
        time_added: Option<Time>,
    }

    struct NodeStatus {
        allocatable: BTreeMap<Text, Amount>,
        /// Kept only where there is no `allocatable`, or it counts against a NodePool's limits.
        capacity: BTreeMap<Text, Amount>,
        conditions: Vec<Condition>,
        node_info: NodeInfo,
    }

    struct NodeInfo {
        kubelet_version: Text,
    }

    struct Budget {
        metadata: Metadata,
        spec: BudgetSpec,
        status: Option<BudgetStatus>,
    }

    struct BudgetSpec {
        selector: Option<LabelSelector>,
        min_available: Option<IntOrString>,
        max_unavailable: Option<IntOrString>,
        #[serde(deserialize_with = "super::words::eviction_policy")]
        unhealthy_pod_eviction_policy: Text,
    }

    struct BudgetStatus {
        observed_generation: u32,
        expected_pods: u32,
        desired_healthy: u32,
        current_healthy: u32,
        disruptions_allowed: i32,
        conditions: Vec<Condition>,
    }

    struct Autoscaler {
        metadata: Metadata,
        spec: AutoscalerSpec,
    }

    struct AutoscalerSpec {
        scale_target_ref: Owner,
        min_replicas: Option<u32>,
        max_replicas: u32,
    }

    struct PersistentVolume {
        metadata: Metadata,
        spec: PersistentVolumeSpec,
        status: Phase,
    }

    struct PersistentVolumeSpec {
        node_affinity: VolumeAffinity,
        claim_ref: ClaimReference,
        local: Option<Empty>,
        host_path: Option<Empty>,
        nfs: Option<Empty>,
        csi: Option<CsiSource>,
        aws_elastic_block_store: Option<Empty>,
        gce_persistent_disk: Option<Empty>,
        azure_disk: Option<Empty>,
        access_modes: Vec<Text>,
        persistent_volume_reclaim_policy: Text,
        storage_class_name: Text,
        capacity: Storage,
    }

    struct CsiSource {
        driver: Text,
    }

    struct VolumeAffinity {
        required: Option<NodeSelector>,
    }

    struct ClaimReference {
        namespace: Text,
        name: Text,
    }

    struct Claim {
        metadata: Metadata,
        spec: ClaimSpec,
        status: Phase,
    }

    struct ClaimSpec {
        access_modes: Vec<Text>,
        storage_class_name: Option<Text>,
        volume_name: Text,
        resources: ClaimResources,
    }

    struct Phase {
        phase: Text,
    }

    struct PriorityClass {
        metadata: Metadata,
        value: i32,
        global_default: bool,
        #[serde(deserialize_with = "super::words::preemption_policy")]
        preemption_policy: Text,
    }

    /// A Namespace, a ConfigMap, a ServiceAccount, a RuntimeClass, or an operator's custom resource.
    struct Other {
        metadata: Metadata,
        /// Those of a custom resource that are read, by JSON pointer.
        #[serde(rename = "drainplan/fields", with = "super::label_set")]
        fields: crate::model::Labels,
        status: Phase,
    }
}

impl Node {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| true);
        if !self.status.allocatable.is_empty() && self.metadata.labels.get(crate::model::NODE_POOL).is_none() {
            self.status.capacity.clear();
        }
        trim_conditions(&mut self.status.conditions, |condition| {
            condition.r#type == "Ready" || (condition.r#type == "MemoryPressure" && condition.is("True"))
        });
    }
}

impl Budget {
    /// Trims it, and applies the API server's validation.
    pub(in crate::snapshot) fn check(&mut self, api_version: &str) -> Result<(), String> {
        let (generation, owners) = (self.metadata.generation, self.metadata.owner_references.clone());
        self.metadata.trim_to(|_| true);
        (self.metadata.generation, self.metadata.owner_references) = (generation, owners);
        if let Some(status) = &mut self.status {
            trim_conditions(&mut status.conditions, |condition| condition.reason == "SyncFailed");
        }
        if self.metadata.creation_timestamp.is_none() && self.status == Some(BudgetStatus::default()) {
            self.status = None;
        }
        // In the old version an empty selector selects nothing.
        if api_version == "policy/v1beta1" && self.spec.selector == Some(LabelSelector::default()) {
            self.spec.selector = None;
        }
        match (&self.spec.min_available, &self.spec.max_unavailable) {
            (Some(least), Some(most)) => {
                let policy = Some(&self.spec.unhealthy_pod_eviction_policy).filter(|policy| !policy.is_empty());
                let [least, selector, most, policy] =
                    [json!(least), json!(self.spec.selector), json!(most), json!(policy)];
                Err(format!(
                    "spec: Invalid value: {{\"MinAvailable\":{least},\"Selector\":{selector},\"MaxUnavailable\":{most},\
                     \"UnhealthyPodEvictionPolicy\":{policy}}}: minAvailable and maxUnavailable cannot be both set"
                ))
            }
            (Some(count), None) => count.at_most_all("spec.minAvailable"),
            (None, Some(count)) => count.at_most_all("spec.maxUnavailable"),
            (None, None) => Ok(()),
        }
    }
}

impl IntOrString {
    /// The count, or the API server's complaint about the `field` that holds it.
    pub fn parse(&self, field: &str) -> Result<IntOrPercent, String> {
        let parsed = match self {
            Self::Int(count) => int_or_percent::from_number((*count).into()),
            Self::String(text) => int_or_percent::from_string(text),
        };
        parsed.map_err(|complaint| self.invalid(field, &complaint.to_string()))
    }

    fn at_most_all(&self, field: &str) -> Result<(), String> {
        match self.parse(field)? {
            IntOrPercent::Percent(101..) => Err(self.invalid(field, "must not be greater than 100%")),
            _ => Ok(()),
        }
    }

    fn invalid(&self, field: &str, complaint: &str) -> String {
        format!("{field}: Invalid value: {}: {complaint}", serde_json::json!(self))
    }
}

impl Autoscaler {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
    }
}

impl PersistentVolume {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|key| {
            let name =
                key.strip_prefix("topology.kubernetes.io/").or(key.strip_prefix("failure-domain.beta.kubernetes.io/"));
            matches!(name, Some("zone" | "region"))
        });
    }
}

impl Claim {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
    }
}

impl PriorityClass {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
    }
}

impl Other {
    pub(in crate::snapshot) fn trim(&mut self, kind: Kind) {
        self.metadata.trim_to(if kind == Kind::Namespace { |_| true } else { |_| false });
    }
}
