//! What the kubelet and the scheduler report of a pod.

use std::collections::BTreeMap;

use super::{Amount, Condition, PodSpec, Text, Time, condition, trim_conditions};

objects! {
    struct PodStatus {
        #[serde(deserialize_with = "super::words::pod_phase")]
        phase: Text,
        /// Such as `Evicted`. The message beside it is not kept.
        reason: Text,
        nominated_node_name: Text,
        conditions: Vec<Condition>,
        /// Only those with something to report.
        container_statuses: Vec<ContainerStatus>,
        init_container_statuses: Vec<ContainerStatus>,
    }

    struct ContainerStatus {
        name: Text,
        restart_count: u32,
        /// With `started`, kept only while the pod is not Ready.
        ready: Option<bool>,
        started: Option<bool>,
        state: ContainerState,
        last_state: LastState,
        /// With `allocatedResources`, kept only while a resize makes them differ from the spec.
        resources: ActualResources,
        allocated_resources: BTreeMap<Text, Amount>,
    }

    struct ActualResources {
        requests: BTreeMap<Text, Amount>,
    }

    struct ContainerState {
        waiting: Option<Waiting>,
        /// Likewise.
        terminated: Option<Terminated>,
    }

    struct Waiting {
        reason: Text,
    }

    struct LastState {
        terminated: Option<Terminated>,
    }

    /// Its message is the container's own text, and is not kept.
    struct Terminated {
        reason: Text,
        exit_code: i32,
        signal: i32,
        finished_at: Option<Time>,
    }
}

impl PodStatus {
    pub(in crate::snapshot) fn keeps_condition(name: &str) -> bool {
        matches!(name, "Ready" | "PodScheduled" | "PodResizePending")
    }

    /// Init containers first, since the others wait for them.
    pub fn containers(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.init_container_statuses.iter().chain(&self.container_statuses)
    }

    pub(in crate::snapshot) fn trim(&mut self, spec: &PodSpec) {
        trim_conditions(&mut self.conditions, |condition| Self::keeps_condition(&condition.r#type));
        let is_ready = condition(&self.conditions, "Ready").is_some_and(|ready| ready.is("True"));
        for statuses in [&mut self.container_statuses, &mut self.init_container_statuses] {
            for status in statuses.iter_mut().filter(|_| is_ready) {
                (status.ready, status.started, status.state.terminated) = (None, None, None);
            }
            statuses.iter_mut().for_each(|status| status.forget_settled_size(spec));
            statuses.retain(|status| *status != ContainerStatus { name: status.name.clone(), ..Default::default() });
            statuses.shrink_to_fit();
        }
    }
}

impl ContainerStatus {
    /// The requests that it has, and those that the kubelet has set aside for it.
    pub fn sizes(&self) -> impl Iterator<Item = (&Text, &Amount)> {
        self.resources.requests.iter().chain(&self.allocated_resources)
    }

    fn forget_settled_size(&mut self, spec: &PodSpec) {
        let wanted = spec.all_containers().find(|it| it.name == self.name).map(|it| &it.resources.requests);
        let is_settled = |wanted: &BTreeMap<Text, Amount>| {
            self.sizes().all(|(name, amount)| wanted.get(name).is_some_and(|it| it.millis() == amount.millis()))
        };
        if wanted.is_none_or(is_settled) {
            (self.resources, self.allocated_resources) = Default::default();
        }
    }
}
