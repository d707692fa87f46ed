//! The controllers of pods. One struct serves every kind, since they differ only in which fields they set.

use super::{Amount, Condition, IntOrString, LabelSelector, Metadata, Named, PodTemplate, Text, Time, trim_conditions};
use crate::snapshot::Kind;

objects! {
    struct Workload {
        metadata: Metadata,
        spec: WorkloadSpec,
        /// `None` for a manifest.
        status: Option<WorkloadStatus>,
    }

    struct WorkloadSpec {
        replicas: Option<u32>,
        selector: Option<LabelSelector>,
        template: PodTemplate,
        strategy: Strategy,
        update_strategy: Strategy,
        min_ready_seconds: u32,
        paused: bool,
        progress_deadline_seconds: Option<u32>,
        #[serde(deserialize_with = "super::words::management_policy")]
        pod_management_policy: Text,
        ordinals: Ordinals,
        service_name: Text,
        volume_claim_templates: Vec<ClaimTemplate>,
        parallelism: Option<u32>,
        completions: Option<u32>,
        backoff_limit: Option<u32>,
        backoff_limit_per_index: Option<u32>,
        max_failed_indexes: Option<u32>,
        pod_failure_policy: Option<FailurePolicy>,
        #[serde(deserialize_with = "super::words::replacement_policy")]
        pod_replacement_policy: Text,
        suspend: bool,
    }

    struct Strategy {
        r#type: Text,
        rolling_update: Option<RollingUpdate>,
    }

    struct RollingUpdate {
        max_unavailable: Option<IntOrString>,
        max_surge: Option<IntOrString>,
        partition: u32,
    }

    struct Ordinals {
        start: u32,
    }

    struct ClaimTemplate {
        metadata: Named,
        spec: ClaimTemplateSpec,
    }

    struct ClaimTemplateSpec {
        access_modes: Vec<Text>,
        storage_class_name: Text,
        resources: ClaimResources,
    }

    struct ClaimResources {
        requests: Storage,
    }

    struct Storage {
        storage: Option<Amount>,
    }

    struct FailurePolicy {
        rules: Vec<FailureRule>,
    }

    struct FailureRule {
        #[serde(deserialize_with = "super::words::failure_action")]
        action: Text,
        on_pod_conditions: Vec<Condition>,
        on_exit_codes: Option<ExitCodes>,
    }

    struct ExitCodes {
        #[serde(deserialize_with = "super::words::exit_code_operator")]
        operator: Text,
        values: Vec<i32>,
    }

    struct WorkloadStatus {
        observed_generation: u32,
        replicas: u32,
        ready_replicas: u32,
        available_replicas: u32,
        updated_replicas: u32,
        current_revision: Text,
        update_revision: Text,
        desired_number_scheduled: u32,
        current_number_scheduled: u32,
        updated_number_scheduled: u32,
        number_ready: u32,
        number_available: u32,
        active: u32,
        ready: u32,
        succeeded: u32,
        failed: u32,
        start_time: Option<Time>,
        completion_time: Option<Time>,
        /// Such as `1,3-5`.
        failed_indexes: Text,
        conditions: Vec<Condition>,
    }

    struct ControllerRevision {
        metadata: Metadata,
        revision: u32,
        data: RevisionData,
    }

    struct RevisionData {
        spec: RevisionSpec,
    }

    struct RevisionSpec {
        template: PodTemplate,
    }
}

impl WorkloadStatus {
    /// The pods that it counts. Each kind fills in only its own fields.
    pub fn pods(&self) -> u32 {
        self.replicas.max(self.current_number_scheduled).max(self.active).max(self.ready_pods())
    }

    pub fn ready_pods(&self) -> u32 {
        self.ready_replicas.max(self.number_ready).max(self.ready)
    }

    pub fn available_pods(&self) -> u32 {
        self.available_replicas.max(self.number_available)
    }

    pub fn updated_pods(&self) -> u32 {
        self.updated_replicas.max(self.updated_number_scheduled)
    }
}

impl Workload {
    pub(in crate::snapshot) fn largest_count(&self) -> u32 {
        let counted = self.status.as_ref().map_or(0, |status| status.pods().max(status.desired_number_scheduled));
        [self.spec.replicas, self.spec.parallelism, Some(counted)].into_iter().flatten().max().unwrap_or(0)
    }

    pub(in crate::snapshot) fn replicas_to_make(&self) -> u32 {
        let wanted = self.spec.replicas.max(self.spec.parallelism).unwrap_or(0);
        wanted.saturating_sub(self.status.as_ref().map_or(0, WorkloadStatus::pods))
    }

    pub(in crate::snapshot) fn trim(&mut self, kind: Kind, api_version: &str) {
        // Labels name a workload's team and its GitOps tool. A ReplicaSet's only repeat those of its pods.
        self.metadata.trim_to(if kind == Kind::ReplicaSet { |_| false } else { |_| true });
        if let Some(status) = &mut self.status {
            trim_conditions(&mut status.conditions, |condition| {
                matches!(&*condition.r#type, "Complete" | "Failed" | "FailureTarget" | "SuccessCriteriaMet")
                    || (condition.r#type == "ReplicaFailure"
                        && condition.is("True")
                        && condition.reason == "FailedCreate")
            });
        }
        // `kubectl create --dry-run` writes a status of zeros, which no controller has seen.
        if self.metadata.creation_timestamp.is_none() && self.status == Some(WorkloadStatus::default()) {
            self.status = None;
        }
        // Before apps/v1beta2, these kinds rolled only when told to.
        let is_early = matches!(api_version, "extensions/v1beta1" | "apps/v1beta1");
        if is_early
            && matches!(kind, Kind::DaemonSet | Kind::StatefulSet)
            && self.spec.update_strategy.r#type.is_empty()
        {
            self.spec.update_strategy.r#type = "OnDelete".into();
        }
    }
}
