//! Pods and their specs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Amount, ClaimSpec, LabelSelector, Metadata, Named, PodStatus, Requirement, SecurityContext, Text, label_set,
};
use crate::model::Labels;
use crate::snapshot::store::Shared;

objects! {
    struct Pod {
        /// With `kind`, set only while reading.
        api_version: Text,
        kind: Text,
        metadata: Metadata,
        spec: Arc<PodSpec>,
        /// Taken out of the spec, so that pods on different nodes share one.
        #[serde(skip)]
        node_name: Text,
        status: Option<PodStatus>,
    }

    struct PodTemplate {
        metadata: Metadata,
        spec: Arc<PodSpec>,
    }

    struct PodSpec {
        containers: Vec<Container>,
        init_containers: Vec<Container>,
        resources: Requirements,
        overhead: BTreeMap<Text, Amount>,
        node_name: Text,
        #[serde(with = "label_set")]
        node_selector: Labels,
        affinity: Option<Box<Affinity>>,
        topology_spread_constraints: Vec<SpreadConstraint>,
        tolerations: Vec<Toleration>,
        host_network: bool,
        priority: Option<i32>,
        priority_class_name: Text,
        #[serde(deserialize_with = "super::words::preemption_policy")]
        preemption_policy: Text,
        scheduler_name: Text,
        scheduling_gates: Vec<Named>,
        resource_claims: Vec<Named>,
        volumes: Vec<Volume>,
        termination_grace_period_seconds: Option<i64>,
        #[serde(deserialize_with = "super::words::restart_policy")]
        restart_policy: Text,
        readiness_gates: Vec<ReadinessGate>,
        service_account_name: Text,
        /// The older name of `serviceAccountName`.
        service_account: Text,
        runtime_class_name: Text,
        active_deadline_seconds: Option<i64>,
        security_context: Box<SecurityContext>,
        #[serde(rename = "hostPID")]
        host_pid: bool,
        #[serde(rename = "hostIPC")]
        host_ipc: bool,
        os: Named,
    }

    struct ReadinessGate {
        condition_type: Text,
    }

    struct Container {
        name: Text,
        image: Text,
        #[serde(deserialize_with = "super::words::restart_policy")]
        restart_policy: Text,
        resources: Requirements,
        ports: Vec<Port>,
        readiness_probe: Option<Probe>,
        startup_probe: Option<Probe>,
        lifecycle: Lifecycle,
        /// Only those of emptyDirs.
        volume_mounts: Vec<VolumeMount>,
        security_context: Box<SecurityContext>,
    }

    struct Requirements {
        requests: BTreeMap<Text, Amount>,
        limits: BTreeMap<Text, Amount>,
    }

    struct VolumeMount {
        name: Text,
        mount_path: Text,
    }

    struct Port {
        name: Text,
        container_port: u16,
        host_port: u16,
        #[serde(deserialize_with = "super::words::protocol")]
        protocol: Text,
        #[serde(rename = "hostIP")]
        host_ip: Text,
    }

    struct Probe {
        initial_delay_seconds: u32,
        period_seconds: u32,
        failure_threshold: u32,
    }

    struct Lifecycle {
        pre_stop: Option<PreStop>,
    }

    #[serde(from = "Hook")]
    struct PreStop {
        sleep: Option<Sleep>,
        /// Set if the hook does anything but sleep.
        exec: Option<Empty>,
    }

    struct Sleep {
        seconds: u32,
    }

    struct Empty {}

    struct Affinity {
        node_affinity: NodeAffinity,
        pod_affinity: PodAffinity,
        pod_anti_affinity: PodAffinity,
    }

    struct NodeAffinity {
        #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
        required: Option<NodeSelector>,
        #[serde(rename = "preferredDuringSchedulingIgnoredDuringExecution")]
        preferred: Vec<PreferredNodes>,
    }

    struct NodeSelector {
        node_selector_terms: Vec<NodeSelectorTerm>,
    }

    struct NodeSelectorTerm {
        match_expressions: Vec<Requirement>,
        match_fields: Vec<Requirement>,
    }

    struct PreferredNodes {
        weight: u16,
        preference: NodeSelectorTerm,
    }

    struct PodAffinity {
        #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
        required: Vec<PodAffinityTerm>,
        #[serde(rename = "preferredDuringSchedulingIgnoredDuringExecution")]
        preferred: Vec<PreferredPods>,
    }

    struct PreferredPods {
        weight: u16,
        pod_affinity_term: PodAffinityTerm,
    }

    struct PodAffinityTerm {
        topology_key: Text,
        label_selector: Option<LabelSelector>,
        namespaces: Vec<Text>,
        namespace_selector: Option<LabelSelector>,
        match_label_keys: Vec<Text>,
        mismatch_label_keys: Vec<Text>,
    }

    struct SpreadConstraint {
        topology_key: Text,
        max_skew: u32,
        #[serde(deserialize_with = "super::words::when_unsatisfiable")]
        when_unsatisfiable: Text,
        label_selector: Option<LabelSelector>,
        match_label_keys: Vec<Text>,
        min_domains: u32,
        #[serde(deserialize_with = "super::words::inclusion_policy")]
        node_affinity_policy: Text,
        #[serde(deserialize_with = "super::words::inclusion_policy")]
        node_taints_policy: Text,
    }

    struct Toleration {
        key: Text,
        #[serde(deserialize_with = "super::words::toleration_operator")]
        operator: Text,
        value: Text,
        effect: Effect,
        toleration_seconds: Option<i64>,
    }

    struct Volume {
        name: Text,
        empty_dir: Option<EmptyDir>,
        host_path: Option<HostPath>,
        persistent_volume_claim: Option<ClaimSource>,
        ephemeral: Option<Box<EphemeralSource>>,
        config_map: Option<ConfigMapSource>,
        nfs: Option<Empty>,
        iscsi: Option<Empty>,
        fc: Option<Empty>,
        cephfs: Option<Empty>,
        rbd: Option<Empty>,
        flex_volume: Option<Empty>,
        aws_elastic_block_store: Option<Empty>,
        gce_persistent_disk: Option<Empty>,
        azure_disk: Option<Empty>,
        azure_file: Option<Empty>,
    }

    struct ConfigMapSource {
        name: Text,
        optional: bool,
    }

    struct EmptyDir {
        medium: Text,
        size_limit: Option<Amount>,
    }

    struct HostPath {
        path: Text,
    }

    struct EphemeralSource {
        volume_claim_template: EphemeralClaim,
    }

    struct EphemeralClaim {
        spec: ClaimSpec,
    }

    struct ClaimSource {
        claim_name: Text,
    }
}

/// Of a taint or a toleration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Effect {
    NoSchedule,
    PreferNoSchedule,
    NoExecute,
    #[default]
    #[serde(rename = "")]
    Any,
}

impl Pod {
    pub(in crate::snapshot) fn trim(&mut self, shared: &mut Shared) {
        (self.api_version, self.kind) = Default::default();
        // It tells whether the spec has changed since admission.
        let generation = self.metadata.generation;
        self.metadata.trim();
        self.metadata.generation = generation;
        // A pod that has its node already has its siblings' spec too.
        if self.node_name.is_empty() {
            self.node_name = std::mem::take(&mut Arc::make_mut(&mut self.spec).node_name);
            shared.pod_spec(&mut self.spec);
        }
        self.status.iter_mut().for_each(|status| status.trim(&self.spec));
    }
}

impl PodSpec {
    pub fn all_containers(&self) -> impl Iterator<Item = &Container> {
        self.init_containers.iter().chain(&self.containers)
    }

    pub(in crate::snapshot) fn trim(&mut self) {
        // This also drops `kube-api-access-…`, whose name differs from pod to pod.
        self.volumes.retain(|volume| *volume != Volume { name: volume.name.clone(), ..Volume::default() });
        self.volumes.shrink_to_fit();
        if !self.service_account_name.is_empty() {
            self.service_account = Text::default();
        }
        for containers in [&mut self.containers, &mut self.init_containers] {
            containers.shrink_to_fit();
            for container in containers {
                let is_empty_dir = |name| self.volumes.iter().any(|it| it.name == name && it.empty_dir.is_some());
                container.volume_mounts.retain(|mount| is_empty_dir(mount.name.clone()));
                container.volume_mounts.shrink_to_fit();
                container.ports.shrink_to_fit();
            }
        }
    }
}

impl Volume {
    /// Its type, if the `restricted` Pod Security Standard forbids that.
    pub fn restricted_type(&self) -> Option<&'static str> {
        let types = [
            ("hostPath", self.host_path.is_some()),
            ("nfs", self.nfs.is_some()),
            ("iscsi", self.iscsi.is_some()),
            ("fc", self.fc.is_some()),
            ("cephfs", self.cephfs.is_some()),
            ("rbd", self.rbd.is_some()),
            ("flexVolume", self.flex_volume.is_some()),
            ("awsElasticBlockStore", self.aws_elastic_block_store.is_some()),
            ("gcePersistentDisk", self.gce_persistent_disk.is_some()),
            ("azureDisk", self.azure_disk.is_some()),
            ("azureFile", self.azure_file.is_some()),
        ];
        types.into_iter().find_map(|(name, is_set)| is_set.then_some(name))
    }
}

/// A hook as it is written. Its command goes no further than this.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Hook {
    sleep: Option<Sleep>,
    exec: Option<Exec>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Exec {
    command: Vec<Text>,
}

impl From<Hook> for PreStop {
    fn from(hook: Hook) -> Self {
        let Some(Exec { command }) = hook.exec else {
            return Self { exec: hook.sleep.is_none().then_some(Empty {}), sleep: hook.sleep };
        };
        let is_separator = |c: char| c.is_whitespace() || ";&'\"".contains(c);
        let mut words = command.iter().flat_map(|word| word.split(is_separator)).filter(|word| !word.is_empty());
        let (mut seconds, mut does_more) = (0.0, command.is_empty());
        while let Some(word) = words.next() {
            match word.rsplit('/').next().unwrap_or(word) {
                "sleep" => match words.next().and_then(sleep_seconds) {
                    Some(more) => seconds += more,
                    None => does_more = true,
                },
                "sh" | "bash" | "ash" | "-c" | "-ec" => {}
                _ => does_more = true,
            }
        }
        let sleep = hook.sleep.or((seconds > 0.0 || !does_more).then(|| Sleep { seconds: seconds.ceil() as u32 }));
        Self { sleep, exec: does_more.then_some(Empty {}) }
    }
}

fn sleep_seconds(argument: &str) -> Option<f64> {
    let units = [("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let (number, unit) = units.into_iter().find_map(|(suffix, unit)| Some((argument.strip_suffix(suffix)?, unit)))?;
    number.parse::<f64>().ok().filter(|number| number.is_finite() && *number >= 0.0).map(|number| number * unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_seconds_of_a_hook_are_kept() {
        let cases = [
            (r#"{"sleep":{"seconds":5}}"#, r#"{"sleep":{"seconds":5}}"#),
            (r#"{"exec":{"command":["/bin/sleep","15"]}}"#, r#"{"sleep":{"seconds":15}}"#),
            (r#"{"exec":{"command":["sh","-c","sleep 1m"]}}"#, r#"{"sleep":{"seconds":60}}"#),
            (r#"{"exec":{"command":["sh","-c","sleep 5; nginx -s quit"]}}"#, r#"{"sleep":{"seconds":5},"exec":{}}"#),
            (r#"{"exec":{"command":["sh","-c","sleep $WAIT"]}}"#, r#"{"exec":{}}"#),
            (r#"{"httpGet":{"path":"/quit"}}"#, r#"{"exec":{}}"#),
        ];
        for (hook, kept) in cases {
            let read: PreStop = serde_json::from_str(hook).unwrap();
            assert_eq!(serde_json::to_string(&read).unwrap(), kept);
            assert_eq!(serde_json::from_str::<PreStop>(kept).unwrap(), read);
        }
    }
}
