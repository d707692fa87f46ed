//! The StatefulSet controller (`pkg/controller/statefulset`). A pod is recreated only once its object is gone.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::engine::Sim;
use crate::engine::log::Cause;
use crate::model::{Pod, PodId, Strategy, Switch, Workload, WorkloadId};

impl Workload {
    pub fn ordinals(&self) -> Range<u32> {
        self.stateful.first_ordinal..self.stateful.first_ordinal.saturating_add(self.replicas)
    }

    /// The lowest ordinal that a rolling update touches.
    fn first_updated(&self) -> u32 {
        let partition = if let Strategy::Ordered { partition } = self.strategy { partition } else { None };
        self.stateful.first_ordinal.saturating_add(partition.unwrap_or(0))
    }
}

impl Sim {
    pub(super) fn sync_stateful_set(&mut self, id: WorkloadId) {
        self.visits += self.world.workloads[id].pods.len();
        let with_ordinal = |&pod: &PodId| Some((self.world.pods[pod].ordinal?, pod));
        let pods: BTreeMap<u32, PodId> = self.world.workloads[id].pods.iter().filter_map(with_ordinal).collect();
        if self.fill_ordinals(id, &pods) && self.drop_surplus(id, &pods) {
            self.update_next(id, &pods);
        }
    }

    /// Each of these steps says whether the sync goes on.
    fn fill_ordinals(&mut self, id: WorkloadId, pods: &BTreeMap<u32, PodId>) -> bool {
        let parallel = self.world.workloads[id].stateful.parallel;
        let mut acted = false;
        for ordinal in self.world.workloads[id].ordinals() {
            match pods.get(&ordinal).map(|&pod| (pod, &self.world.pods[pod])) {
                None if self.is_unseen(id, ordinal) => continue,
                None => {
                    self.create_ordinal(id, ordinal);
                    acted = true;
                }
                Some((pod, state)) if state.is_finished() && !state.is_terminating() => {
                    self.terminate(pod, None, Cause::Controller);
                    acted = true;
                }
                Some((_, state)) if state.is_available() => continue,
                Some(_) => {}
            }
            if !parallel {
                return false;
            }
        }
        !acted
    }

    fn is_unseen(&self, id: WorkloadId, ordinal: u32) -> bool {
        self.before.workloads.get(id).is_some_and(|set| {
            set.unseen > 0
                && set.ordinals().contains(&ordinal)
                && !set.pods.iter().any(|&pod| self.before.pods[pod].ordinal == Some(ordinal))
        }) && self.world.workloads[id].unseen > 0
    }

    fn drop_surplus(&mut self, id: WorkloadId, pods: &BTreeMap<u32, PodId>) -> bool {
        let set = &self.world.workloads[id];
        let (wanted, parallel) = (set.ordinals(), set.stateful.parallel);
        for (_, &pod) in pods.iter().rev().filter(|(ordinal, _)| !wanted.contains(ordinal)) {
            self.terminate(pod, None, Cause::Controller);
            if !parallel {
                return false;
            }
        }
        true
    }

    fn update_next(&mut self, id: WorkloadId, pods: &BTreeMap<u32, PodId>) {
        let set = &self.world.workloads[id];
        let is_updated = |pod: &Pod| pod.revision == set.template.digest;
        if set.stateful.current.is_some()
            && pods.values().map(|&pod| &self.world.pods[pod]).all(|pod| is_updated(pod) && pod.is_healthy())
        {
            self.world.workloads[id].stateful.current = None;
            return;
        }
        if set.strategy == Strategy::OnDelete {
            return;
        }
        let updatable = set.first_updated()..set.ordinals().end;
        let awaits_available = self.world.version.has(Switch::ParallelUpdateWaits);
        for (_, &pod) in pods.iter().rev().filter(|(ordinal, _)| updatable.contains(ordinal)) {
            let state = &self.world.pods[pod];
            if !is_updated(state) && !state.is_terminating() {
                return self.terminate(pod, None, Cause::Controller);
            }
            if !state.is_healthy() || awaits_available && !state.is_available() {
                return;
            }
        }
    }

    fn create_ordinal(&mut self, id: WorkloadId, ordinal: u32) {
        let set = &self.world.workloads[id];
        let current = set.stateful.current.as_ref().filter(|current| match set.strategy {
            Strategy::Ordered { partition: None } => {
                let on_current = set.pods.iter().filter(|&&pod| self.world.pods[pod].revision == current.digest);
                ordinal < set.stateful.first_ordinal + on_current.count() as u32
            }
            _ => ordinal < set.first_updated(),
        });
        let template = current.unwrap_or(&set.template).clone();
        let name = format!("{}-{ordinal}", set.name);
        let mut spec = template.spec.clone();
        if !set.stateful.claim_templates.is_empty() {
            let claims = set.stateful.claim_templates.iter().map(|claim| format!("{claim}-{name}").into());
            Arc::make_mut(&mut spec).claims.extend(claims);
        }
        let pod = self.pod_from(id, &template, Some(ordinal));
        let labels = pod.labels.with("statefulset.kubernetes.io/pod-name", &name);
        let labels = labels.with("apps.kubernetes.io/pod-index", &ordinal.to_string());
        self.create(Pod { name: name.into(), labels, spec, ordinal: Some(ordinal), ..pod });
    }
}
