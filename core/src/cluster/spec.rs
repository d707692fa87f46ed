//! Pod specs with the API's defaults (`pkg/apis/core/v1/defaults.go`, admission's `priority`, 1.34).

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::selectors::{names, node_term, node_terms, pod_term, selector};
use super::{requests, security, sizes, storage};
use crate::model::*;
use crate::snapshot::objects as raw;

/// No grace period or toleration counts for longer, which keeps sums of times from overflowing.
const LONGEST_SECONDS: i64 = u32::MAX as i64;

/// Converts specs, and gives equal ones a single copy.
pub(super) struct Specs {
    classes: Arc<BTreeMap<Name, PriorityClass>>,
    known: FxHashSet<Arc<PodSpec>>,
    /// By the addresses of the parts that the snapshot shares already.
    of_pods: FxHashMap<(*const raw::PodSpec, *const raw::Annotations, bool), Arc<PodSpec>>,
}

impl Specs {
    pub fn new(classes: Arc<BTreeMap<Name, PriorityClass>>) -> Self {
        Self { classes, known: FxHashSet::default(), of_pods: FxHashMap::default() }
    }

    /// A DaemonSet's pod comes without the affinity that pins it, which is [`Pod::pinned`].
    pub fn of_pod(&mut self, pod: &raw::Pod, is_pinned: bool) -> Arc<PodSpec> {
        let key = (Arc::as_ptr(&pod.spec), Arc::as_ptr(&pod.metadata.annotations), is_pinned);
        let resizing = sizes::held(pod);
        let is_plain = pod.metadata.finalizers.is_empty() && resizing.is_none();
        if is_plain && let Some(spec) = self.of_pods.get(&key) {
            return spec.clone();
        }
        let mut spec = self.convert(resizing.as_ref().unwrap_or(&pod.spec), &pod.metadata);
        if is_pinned {
            spec.node_affinity = None;
        }
        let spec = self.share(spec);
        if is_plain {
            self.of_pods.insert(key, spec.clone());
        }
        spec
    }

    pub fn class(&self, name: &str) -> Option<&PriorityClass> {
        self.classes.get(name)
    }

    pub fn share(&mut self, spec: PodSpec) -> Arc<PodSpec> {
        if let Some(equal) = self.known.get(&spec) {
            return equal.clone();
        }
        let spec = Arc::new(spec);
        self.known.insert(spec.clone());
        spec
    }

    pub fn convert(&self, raw: &raw::PodSpec, metadata: &raw::Metadata) -> PodSpec {
        let class = match raw.priority_class_name.given() {
            Some(name) => self.classes.get(&name),
            None => self.classes.values().filter(|class| class.global_default).min_by_key(|class| class.value),
        };
        let mut spec = PodSpec {
            containers: containers(raw),
            requests: requests::of_pod(raw),
            scored_requests: requests::as_scored(raw),
            node_name: raw.node_name.given(),
            node_selector: Selector::of(&raw.node_selector),
            topology_spread: raw.topology_spread_constraints.iter().map(spread).collect(),
            tolerations: raw.tolerations.iter().map(toleration).collect(),
            host_ports: host_ports(raw),
            host_network: raw.host_network,
            priority: raw.priority.or(class.map(|class| class.value)).unwrap_or(0),
            priority_class: raw.priority_class_name.given(),
            never_preempts: match &*raw.preemption_policy {
                "" => class.is_some_and(|class| class.never_preempts),
                policy => policy == "Never",
            },
            other_scheduler: raw.scheduler_name.given().filter(|name| &**name != "default-scheduler"),
            scheduling_gates: !raw.scheduling_gates.is_empty(),
            resource_claims: !raw.resource_claims.is_empty(),
            termination_grace: raw.termination_grace_period_seconds.map(grace),
            restart_policy: match &*raw.restart_policy {
                "OnFailure" => RestartPolicy::OnFailure,
                "Never" => RestartPolicy::Never,
                _ => RestartPolicy::Always,
            },
            readiness_gates: raw.readiness_gates.iter().map(|gate| gate.condition_type.name()).collect(),
            admission: security::of_pod(raw),
            ..PodSpec::default()
        };
        raw.affinity.iter().for_each(|affinity| add_affinity(&mut spec, affinity));
        raw.volumes.iter().for_each(|volume| add_volume(&mut spec, volume, raw));
        add_metadata(&mut spec, metadata);
        for hook in running(raw).filter_map(|container| container.lifecycle.pre_stop.as_ref()) {
            spec.pre_stop_sleep =
                spec.pre_stop_sleep.max(hook.sleep.as_ref().map_or(0, |sleep| duration(sleep.seconds)));
            spec.pre_stop_unknown |= hook.exec.is_some();
        }
        spec
    }
}

pub(super) fn duration(seconds: u32) -> Millis {
    Millis::from(seconds) * SECOND
}

pub(super) fn effect(raw: raw::Effect) -> Option<TaintEffect> {
    match raw {
        raw::Effect::NoSchedule => Some(TaintEffect::NoSchedule),
        raw::Effect::PreferNoSchedule => Some(TaintEffect::PreferNoSchedule),
        raw::Effect::NoExecute => Some(TaintEffect::NoExecute),
        raw::Effect::Any => None,
    }
}

/// The node that the DaemonSet controller wrote into a pod's affinity.
pub(super) fn pin(spec: &raw::PodSpec) -> Option<&raw::Text> {
    let terms = &spec.affinity.as_ref()?.node_affinity.required.as_ref()?.node_selector_terms;
    let is_pin = |field: &&raw::Requirement| field.key == "metadata.name" && field.operator == Some(raw::Operator::In);
    terms.first()?.match_fields.iter().find(is_pin)?.values.first()
}

fn grace(seconds: i64) -> Millis {
    if seconds < 0 { SECOND } else { seconds.min(LONGEST_SECONDS) * SECOND }
}

/// The containers that run for as long as the pod does.
fn running(spec: &raw::PodSpec) -> impl Iterator<Item = &raw::Container> {
    spec.containers.iter().chain(spec.init_containers.iter().filter(|container| requests::is_sidecar(container)))
}

fn containers(spec: &raw::PodSpec) -> Vec<Container> {
    let probe = |raw: &raw::Probe| Probe {
        initial_delay: duration(raw.initial_delay_seconds),
        period: duration(if raw.period_seconds == 0 { 10 } else { raw.period_seconds }),
        failure_threshold: if raw.failure_threshold == 0 { 3 } else { raw.failure_threshold },
    };
    let convert = |raw: &raw::Container, role| Container {
        name: raw.name.name(),
        image: raw.image.name(),
        role,
        requests: requests::of_container(raw),
        readiness_probe: raw.readiness_probe.as_ref().map(probe),
        startup_probe: raw.startup_probe.as_ref().map(probe),
        ports: (raw.ports.iter())
            .map(|port| ContainerPort {
                name: port.name.given(),
                number: port.container_port,
                protocol: protocol(port),
            })
            .collect(),
        has_pre_stop: raw.lifecycle.pre_stop.is_some(),
        limits: requests::amounts(&raw.resources.limits),
        zero_requests: (raw.resources.requests.iter().filter(|(_, amount)| amount.millis() == 0))
            .map(|(name, _)| name.name())
            .collect(),
        host_ports: raw.ports.iter().map(|port| host_port(port, spec)).filter(|port| *port > 0).collect(),
        security: security::context(&raw.security_context),
    };
    let init_role = |raw| if requests::is_sidecar(raw) { ContainerRole::Sidecar } else { ContainerRole::Init };
    let init = spec.init_containers.iter().map(|raw| convert(raw, init_role(raw)));
    spec.containers.iter().map(|raw| convert(raw, ContainerRole::Main)).chain(init).collect()
}

fn host_port(raw: &raw::Port, spec: &raw::PodSpec) -> u16 {
    if raw.host_port == 0 && spec.host_network { raw.container_port } else { raw.host_port }
}

fn protocol(port: &raw::Port) -> Name {
    port.protocol.given().unwrap_or_else(|| "TCP".into())
}

fn host_ports(spec: &raw::PodSpec) -> Vec<HostPort> {
    let ports = running(spec).flat_map(|container| &container.ports).map(|raw| HostPort {
        port: host_port(raw, spec),
        protocol: protocol(raw),
        ip: raw.host_ip.given().filter(|ip| &**ip != "0.0.0.0"),
    });
    ports.filter(|port| port.port > 0).collect()
}

fn spread(raw: &raw::SpreadConstraint) -> SpreadConstraint {
    SpreadConstraint {
        topology_key: raw.topology_key.name(),
        max_skew: raw.max_skew.max(1),
        required: raw.when_unsatisfiable != "ScheduleAnyway",
        selector: raw.label_selector.as_ref().map(selector),
        match_label_keys: names(&raw.match_label_keys),
        min_domains: raw.min_domains.max(1),
        honor_node_affinity: raw.node_affinity_policy != "Ignore",
        honor_taints: raw.node_taints_policy == "Honor",
    }
}

fn toleration(raw: &raw::Toleration) -> Toleration {
    Toleration {
        key: raw.key.name(),
        value: (raw.operator != "Exists").then(|| raw.value.name()),
        effect: effect(raw.effect),
        toleration_time: raw.toleration_seconds.map(|seconds| seconds.clamp(0, LONGEST_SECONDS) * SECOND),
    }
}

fn add_affinity(spec: &mut PodSpec, raw: &raw::Affinity) {
    let weighted = |terms: &[raw::PreferredPods], sign: i32| -> Vec<_> {
        terms.iter().map(|term| (sign * i32::from(term.weight), pod_term(&term.pod_affinity_term))).collect()
    };
    let nodes = &raw.node_affinity;
    spec.node_affinity = nodes.required.as_ref().map(node_terms);
    spec.preferred_node_affinity =
        nodes.preferred.iter().map(|term| (term.weight.into(), node_term(&term.preference))).collect();
    spec.pod_affinity = raw.pod_affinity.required.iter().map(pod_term).collect();
    spec.pod_anti_affinity = raw.pod_anti_affinity.required.iter().map(pod_term).collect();
    spec.preferred_pod_affinity =
        [weighted(&raw.pod_affinity.preferred, 1), weighted(&raw.pod_anti_affinity.preferred, -1)].concat();
}

fn add_volume(spec: &mut PodSpec, raw: &raw::Volume, pod: &raw::PodSpec) {
    let empty_dir = |source: &raw::EmptyDir| {
        let mounts = pod.all_containers().flat_map(|it| &it.volume_mounts).filter(|mount| mount.name == raw.name);
        let paths: BTreeSet<Name> = mounts.map(|mount| mount.mount_path.name()).collect();
        EmptyDir {
            name: raw.name.name(),
            in_memory: source.medium == "Memory",
            size_limit: source.size_limit.as_ref().map(raw::Amount::units),
            mount_paths: paths.into_iter().collect(),
        }
    };
    let request = raw.ephemeral.as_ref().map(|source| storage::request(&source.volume_claim_template.spec));
    spec.ephemeral_volumes.extend(request.map(|request| (raw.name.name(), request)));
    spec.empty_dirs.extend(raw.empty_dir.as_ref().map(empty_dir));
    spec.host_paths.extend(raw.host_path.as_ref().map(|source| source.path.name()));
    spec.claims.extend(raw.persistent_volume_claim.as_ref().map(|source| source.claim_name.name()));
    spec.config_maps.extend(raw.config_map.as_ref().map(|source| source.name.name()));
}

fn add_metadata(spec: &mut PodSpec, metadata: &raw::Metadata) {
    let annotations = &metadata.annotations;
    let against_eviction = [
        (annotations.do_not_disrupt == "true", "karpenter.sh/do-not-disrupt=true"),
        (annotations.do_not_evict == "true", "karpenter.sh/do-not-evict=true"),
        (annotations.safe_to_evict == "false", "cluster-autoscaler.kubernetes.io/safe-to-evict=false"),
    ];
    spec.do_not_evict = against_eviction.into_iter().find(|(is_set, _)| *is_set).map(|(_, text)| text.into());
    spec.do_not_disrupt = super::karpenter::do_not_disrupt(&annotations.do_not_disrupt);
    spec.mirror = annotations.mirror.is_some();
    spec.deletion_cost = annotations.deletion_cost.parse().unwrap_or(0);
    spec.finalizers = names(&metadata.finalizers);
    spec.finalizers.retain(|name| &**name != "batch.kubernetes.io/job-tracking");
}
