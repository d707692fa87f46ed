//! What every object has (apimachinery `meta/v1`).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Digest, Text, Time, label_set};
use crate::model::Labels;

/// Where a template or a ConfigMap carries its digest.
pub(crate) const DIGEST_ANNOTATION: &str = "drainplan/content";

objects! {
    struct Metadata {
        name: Text,
        /// Empty where a manifest leaves it to `-n`.
        namespace: Text,
        #[serde(with = "label_set")]
        labels: Labels,
        annotations: Arc<Annotations>,
        owner_references: Vec<Owner>,
        finalizers: Vec<Text>,
        generation: u32,
        creation_timestamp: Option<Time>,
        deletion_timestamp: Option<Time>,
        deletion_grace_period_seconds: Option<u32>,
        /// Shows, while reading, that the object came from a cluster.
        resource_version: Option<Present>,
    }

    /// The only annotations that are read.
    struct Annotations {
        #[serde(rename = "kubernetes.io/config.mirror")]
        mirror: Option<Present>,
        #[serde(rename = "karpenter.sh/do-not-disrupt")]
        do_not_disrupt: Text,
        #[serde(rename = "karpenter.sh/do-not-evict")]
        do_not_evict: Text,
        #[serde(rename = "cluster-autoscaler.kubernetes.io/safe-to-evict")]
        safe_to_evict: Text,
        #[serde(rename = "controller.kubernetes.io/pod-deletion-cost")]
        deletion_cost: Text,
        #[serde(rename = "kubectl.kubernetes.io/restartedAt")]
        restarted_at: Text,
        #[serde(rename = "deployment.kubernetes.io/revision")]
        revision: Text,
        #[serde(rename = "deprecated.daemonset.template.generation")]
        template_generation: Text,
        #[serde(rename = "storageclass.kubernetes.io/is-default-class")]
        is_default_class: Text,
        #[serde(rename = "kubernetes.io/ingress.class")]
        ingress_class: Text,
        #[serde(rename = "alb.ingress.kubernetes.io/target-type")]
        alb_target_type: Text,
        #[serde(rename = "service.beta.kubernetes.io/aws-load-balancer-nlb-target-type")]
        nlb_target_type: Text,
        #[serde(rename = "service.beta.kubernetes.io/aws-load-balancer-type")]
        load_balancer_type: Text,
        #[serde(rename = "cloud.google.com/neg")]
        network_endpoint_groups: Option<Present>,
        #[serde(rename = "batch.kubernetes.io/job-index-failure-count")]
        index_failure_count: Text,
        #[serde(rename = "argocd.argoproj.io/tracking-id")]
        argo_tracking: Option<Present>,
        #[serde(rename = "drainplan/content")]
        digest: Option<Digest>,
        /// Why the API server would refuse a workload or a budget.
        #[serde(rename = "drainplan/fault")]
        fault: Text,
        /// The `apiVersion` of a workload, a budget or an autoscaler, if it is one that is no longer served.
        #[serde(rename = "drainplan/removed-version")]
        removed_version: Text,
    }

    struct Owner {
        api_version: Text,
        kind: Text,
        name: Text,
        controller: bool,
    }

    struct Condition {
        r#type: Text,
        status: Text,
        reason: Text,
        message: Text,
        last_transition_time: Option<Time>,
        last_heartbeat_time: Option<Time>,
    }

    struct LabelSelector {
        #[serde(with = "label_set")]
        match_labels: Labels,
        match_expressions: Vec<Requirement>,
    }

    struct Requirement {
        key: Text,
        operator: Option<Operator>,
        values: Vec<Text>,
    }

    struct Named {
        name: Text,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Operator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
    Gt,
    Lt,
}

/// A field whose value is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Present;

impl Serialize for Present {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str("")
    }
}

impl<'de> Deserialize<'de> for Present {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde::de::IgnoredAny::deserialize(deserializer).map(|_| Self)
    }
}

impl Metadata {
    pub fn controller(&self) -> Option<&Owner> {
        self.owner_references.iter().find(|owner| owner.controller)
    }

    /// Whether the two objects' content differs, if that can be told.
    pub fn differs(&self, other: &Self) -> Option<bool> {
        let (one, other) = (self.annotations.digest?, other.annotations.digest?);
        (one.series() == other.series()).then_some(one != other)
    }

    /// Keeps what the API server would object to. Every beta version of the kinds that are read was gone by 1.26.
    pub(in crate::snapshot) fn note(&mut self, api_version: &str, fault: Option<String>) {
        if api_version.contains("beta") {
            Arc::make_mut(&mut self.annotations).removed_version = api_version.into();
        }
        if let Some(fault) = fault {
            Arc::make_mut(&mut self.annotations).fault = fault.as_str().into();
        }
    }

    /// Its fault, unless the `present` object has it too, and so shows that it gets through.
    pub fn new_fault(&self, present: Option<&Self>) -> Option<String> {
        let fault = &self.annotations.fault;
        (!fault.is_empty() && present.is_none_or(|present| present.annotations.fault != *fault))
            .then(|| fault.to_string())
    }

    /// Leaves what is read of a pod, a node or a workload.
    pub(super) fn trim(&mut self) {
        self.resource_version = None;
        self.generation = 0;
        self.owner_references.retain(|owner| owner.controller);
        self.owner_references.shrink_to_fit();
    }

    /// Leaves the name, the times, and the labels that `keeps` accepts.
    pub(super) fn trim_to(&mut self, keeps: fn(&str) -> bool) {
        self.trim();
        self.labels = self.labels.iter().filter(|(key, _)| keeps(key)).cloned().collect();
        self.finalizers = Vec::new();
    }
}

impl Condition {
    pub fn is(&self, status: &str) -> bool {
        self.status.eq_ignore_ascii_case(status)
    }
}

pub(crate) fn condition<'a>(conditions: &'a [Condition], name: &str) -> Option<&'a Condition> {
    conditions.iter().find(|condition| condition.r#type == name)
}

/// Leaves the conditions that `keeps` accepts, with only the messages that explain why a pod is missing.
pub(super) fn trim_conditions(conditions: &mut Vec<Condition>, keeps: fn(&Condition) -> bool) {
    conditions.retain(keeps);
    conditions.shrink_to_fit();
    for condition in conditions.iter_mut().filter(|it| !matches!(&*it.r#type, "PodScheduled" | "ReplicaFailure")) {
        condition.message = Text::default();
    }
}
