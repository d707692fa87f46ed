//! What a pod asks for (api `core/v1` `PodSpec`), with the few annotations that bear on a drain.

use super::{
    AdmissionSpec, Amounts, Millis, Name, Requirement, Resources, SECOND, SecurityContext, Selector, Taint,
    TaintEffect, VolumeRequest,
};

/// Shared by every pod that has an equal one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PodSpec {
    pub containers: Vec<Container>,
    /// The whole pod's request: init containers, sidecars, pod-level requests and overhead are counted.
    pub requests: Resources,
    /// CPU and memory as scoring counts them, an unset container request being 100m and 200Mi.
    pub scored_requests: (i64, i64),
    /// What its live pods request, where that is not `requests`, and may be a resize or admission's doing.
    pub live_requests: Option<Box<Resources>>,
    /// Set only where the template names the node, so that the scheduler is bypassed.
    pub node_name: Option<Name>,
    pub node_selector: Selector,
    /// Required node affinity: any one term must match.
    pub node_affinity: Option<Vec<NodeSelectorTerm>>,
    pub preferred_node_affinity: Vec<(i32, NodeSelectorTerm)>,
    pub pod_affinity: Vec<PodAffinityTerm>,
    pub pod_anti_affinity: Vec<PodAffinityTerm>,
    /// Preferred terms by weight, which is negative for anti-affinity.
    pub preferred_pod_affinity: Vec<(i32, PodAffinityTerm)>,
    pub topology_spread: Vec<SpreadConstraint>,
    pub tolerations: Vec<Toleration>,
    pub host_ports: Vec<HostPort>,
    pub host_network: bool,
    pub priority: i32,
    pub priority_class: Option<Name>,
    pub never_preempts: bool,
    /// A scheduler other than the default one.
    pub other_scheduler: Option<Name>,
    pub scheduling_gates: bool,
    pub resource_claims: bool,
    pub empty_dirs: Vec<EmptyDir>,
    pub host_paths: Vec<Name>,
    /// Names of PersistentVolumeClaims. A StatefulSet's template leaves out those of its claim templates.
    pub claims: Vec<Name>,
    /// Each gets a new claim with each pod, named `POD-VOLUME`.
    pub ephemeral_volumes: Vec<(Name, VolumeRequest)>,
    pub config_maps: Vec<Name>,
    /// `terminationGracePeriodSeconds`; read it through [`PodSpec::grace`].
    pub termination_grace: Option<Millis>,
    /// The longest preStop sleep of any container.
    pub pre_stop_sleep: Millis,
    /// Some preStop hook is not a plain sleep, so its length is unknown.
    pub pre_stop_unknown: bool,
    pub restart_policy: RestartPolicy,
    pub mirror: bool,
    /// An autoscaler's annotation against eviction, as `key=value`.
    pub do_not_evict: Option<Name>,
    pub do_not_disrupt: Option<super::DoNotDisrupt>,
    /// Without `batch.kubernetes.io/job-tracking`, which the Job controller removes.
    pub finalizers: Vec<Name>,
    pub deletion_cost: i32,
    /// The types of the conditions that must be true before it is Ready.
    pub readiness_gates: Vec<Name>,
    pub admission: AdmissionSpec,
}

impl PodSpec {
    pub fn grace(&self) -> Millis {
        self.termination_grace.unwrap_or(30 * SECOND)
    }

    /// Whether it has an emptyDir that may hold something of value.
    pub fn has_local_data(&self) -> bool {
        self.empty_dirs.iter().any(EmptyDir::may_hold_data)
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        self.tolerations.iter().any(|toleration| toleration.matches(taint))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Container {
    pub name: Name,
    pub image: Name,
    pub role: ContainerRole,
    pub requests: Resources,
    pub readiness_probe: Option<Probe>,
    pub startup_probe: Option<Probe>,
    pub ports: Vec<ContainerPort>,
    pub has_pre_stop: bool,
    pub limits: Amounts,
    /// Resources of which it asks for none in so many words, and so gets no default.
    pub zero_requests: Vec<Name>,
    pub host_ports: Vec<u16>,
    pub security: SecurityContext,
}

impl Container {
    /// `None` if it leaves the request out.
    pub fn request(&self, resource: &str) -> Option<i64> {
        let amount = self.requests.get(resource);
        (amount > 0 || self.zero_requests.iter().any(|name| **name == *resource)).then_some(amount)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum ContainerRole {
    #[default]
    Main,
    Init,
    Sidecar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Probe {
    pub initial_delay: Millis,
    pub period: Millis,
    pub failure_threshold: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum RestartPolicy {
    #[default]
    Always,
    OnFailure,
    Never,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EmptyDir {
    pub name: Name,
    pub in_memory: bool,
    pub size_limit: Option<i64>,
    /// Where any of its containers mounts it, sorted.
    pub mount_paths: Vec<Name>,
}

impl EmptyDir {
    /// Whether Istio, Linkerd, Consul or Kuma injects it for its proxy.
    pub fn is_mesh_scratch(&self) -> bool {
        ["workload-socket", "credential-socket", "workload-certs"].contains(&&*self.name)
            || ["istio-", "linkerd-", "consul-connect-inject-", "kuma-"]
                .iter()
                .any(|prefix| self.name.starts_with(prefix))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ContainerPort {
    pub name: Option<Name>,
    pub number: u16,
    pub protocol: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HostPort {
    pub port: u16,
    pub protocol: Name,
    /// `None` is every address.
    pub ip: Option<Name>,
}

/// A term with no requirements at all matches nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeSelectorTerm {
    pub expressions: Selector,
    /// `matchFields`, whose only key is `metadata.name`.
    pub fields: Vec<Requirement>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PodAffinityTerm {
    pub topology_key: Name,
    pub selector: Option<Selector>,
    pub namespaces: Vec<Name>,
    pub namespace_selector: Option<Selector>,
    pub match_label_keys: Vec<Name>,
    pub mismatch_label_keys: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpreadConstraint {
    pub topology_key: Name,
    pub max_skew: u32,
    /// `DoNotSchedule`, as against `ScheduleAnyway`.
    pub required: bool,
    pub selector: Option<Selector>,
    pub match_label_keys: Vec<Name>,
    pub min_domains: u32,
    pub honor_node_affinity: bool,
    pub honor_taints: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Toleration {
    /// Empty for every key.
    pub key: Name,
    /// `None` is the operator `Exists`.
    pub value: Option<Name>,
    pub effect: Option<TaintEffect>,
    pub toleration_time: Option<Millis>,
}

impl Toleration {
    pub fn matches(&self, taint: &Taint) -> bool {
        self.effect.is_none_or(|effect| effect == taint.effect)
            && (self.key.is_empty() || self.key == taint.key)
            && self.value.as_ref().is_none_or(|value| *value == taint.value)
    }
}
