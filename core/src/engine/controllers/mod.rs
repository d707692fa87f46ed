//! The workload controllers (`pkg/controller`). Each revisits only the workloads that have changed.

mod creation;
pub(super) mod daemon_set;
mod deployment;
mod job;
mod labels;
mod replica_set;
mod stateful_set;

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Sim;
use super::log::Cause;
use super::queue::Queue;
use crate::model::*;

#[derive(Clone, Default)]
pub(super) struct Controllers {
    stale: Queue<WorkloadId>,
    /// Workloads whose last pod the kubelet refused. Real ones make pod after pod; these wait until something changes.
    rejected: BTreeSet<WorkloadId>,
    /// Lost pods that nothing has replaced yet, by top-most workload and by node or ordinal.
    vacancies: FxHashMap<(WorkloadId, Option<u32>), Vec<PodId>>,
    retries: creation::Retries,
    daemons: daemon_set::Daemons,
    rollouts: FxHashMap<WorkloadId, deployment::Progress>,
    jobs: FxHashMap<WorkloadId, job::BackOff>,
}

impl Controllers {
    pub fn wake(&mut self, id: WorkloadId) {
        self.stale.insert(id);
    }

    pub fn retry_rejected(&mut self) {
        while let Some(id) = self.rejected.pop_first() {
            self.wake(id);
        }
    }

    fn fill_vacancy(&mut self, place: (WorkloadId, Option<u32>)) -> Option<PodId> {
        let Entry::Occupied(mut lost) = self.vacancies.entry(place) else { return None };
        if lost.get().len() > 1 { lost.get_mut().pop() } else { lost.remove().pop() }
    }

    pub fn note_new(&mut self, world: &World, id: WorkloadId) {
        if world.workloads[id].kind == WorkloadKind::DaemonSet {
            self.daemons.created.push(id);
        }
    }
}

/// A template with what its controller adds to every pod.
pub(super) fn admitted(kind: &WorkloadKind, template: Arc<Template>) -> Arc<Template> {
    if *kind == WorkloadKind::DaemonSet { daemon_set::with_tolerations(template) } else { template }
}

/// Whether the input caught a controller in the middle of a rollout.
pub(super) fn has_work_left(world: &World, id: WorkloadId) -> bool {
    let workload = &world.workloads[id];
    let rolls = workload.source == Source::Input && !workload.missing && workload.strategy != Strategy::OnDelete;
    let is_old = |pod: PodId| world.pods[pod].is_active() && world.pods[pod].revision != workload.template.digest;
    rolls && world.pods_of(id).any(is_old)
}

impl Sim {
    /// Looks at the whole of a workload, after its spec has changed.
    pub(super) fn sync_afresh(&mut self, id: WorkloadId) {
        self.carry_on(id);
        if let Some(progress) = self.controllers.rollouts.get_mut(&id) {
            progress.restart();
        }
    }

    /// The same for a rollout that began before the input was taken.
    pub(super) fn carry_on(&mut self, id: WorkloadId) {
        match self.world.workloads[id].kind {
            WorkloadKind::DaemonSet => self.survey_daemon_set(id),
            WorkloadKind::Deployment => drop(self.controllers.rollouts.entry(id).or_default()),
            _ => {}
        }
        self.controllers.rejected.remove(&id);
        self.controllers.wake(id);
    }

    pub(super) fn wake_controller(&mut self, pod: PodId) {
        let pod = &self.world.pods[pod];
        let Some(id) = pod.controller else { return };
        self.controllers.wake(id);
        let workload = &self.world.workloads[id];
        if workload.kind == WorkloadKind::DaemonSet {
            if let Some(node) = pod.pinned.or(pod.node) {
                self.controllers.daemons.wake(id, node);
            }
        } else if let Some(parent) = workload.parent.filter(|parent| self.controllers.rollouts.contains_key(parent)) {
            self.controllers.wake(parent);
        }
    }

    /// Children come after their parents, so taking the last lets a ReplicaSet act before its Deployment looks again.
    pub(super) fn sync_next_workload(&mut self) -> bool {
        let Some(id) = self.controllers.stale.pop_last() else { return false };
        if self.world.workloads[id].missing || self.controllers.rejected.contains(&id) {
            return true;
        }
        match self.world.workloads[id].kind {
            WorkloadKind::Deployment => self.sync_deployment(id),
            WorkloadKind::ReplicaSet | WorkloadKind::ReplicationController => self.sync_replica_set(id),
            WorkloadKind::StatefulSet => self.sync_stateful_set(id),
            WorkloadKind::DaemonSet => self.sync_daemon_set(id),
            WorkloadKind::Job => self.sync_job(id),
            WorkloadKind::Custom(_) => {}
        }
        true
    }

    /// An active pod has begun to terminate.
    pub(super) fn note_loss(&mut self, pod: PodId, cause: Cause) {
        self.note_vacancy(pod);
        self.job_pod_deleted(pod, cause);
    }

    /// A pod's containers have ended.
    pub(super) fn note_end(&mut self, pod: PodId) {
        let terminating_in_input = self.before.pods.get(pod).is_some_and(Pod::is_terminating);
        if terminating_in_input && self.slot(pod).is_some() {
            self.note_vacancy(pod);
        }
        self.job_pod_ended(pod);
    }

    pub(super) fn note_rejection(&mut self, pod: PodId) {
        self.note_vacancy(pod);
        self.controllers.rejected.extend(self.world.pods[pod].controller);
    }

    fn note_vacancy(&mut self, pod: PodId) {
        if let Some(top) = self.world.top_of_pod(pod) {
            let slot = self.slot(pod);
            self.controllers.vacancies.entry((top, slot)).or_default().push(pod);
        }
    }

    fn slot(&self, pod: PodId) -> Option<u32> {
        let pod = &self.world.pods[pod];
        match self.world.workloads[pod.controller?].kind {
            WorkloadKind::DaemonSet => pod.pinned.or(pod.node).map(|node| node.0),
            WorkloadKind::StatefulSet => pod.ordinal,
            _ => None,
        }
    }

    /// A pod as a controller makes it from a template, in place of the last one lost from that slot.
    fn pod_from(&mut self, id: WorkloadId, template: &Template, slot: Option<u32>) -> Pod {
        let workload = &self.world.workloads[id];
        let replaces = self.controllers.fill_vacancy((self.world.top(id), slot));
        let broken =
            replaces.map(|old| &self.world.pods[old]).filter(|old| old.broken && old.revision == template.digest);
        let name = generated_name(&workload.name, self.world.pods.len(), 5);
        Pod {
            controller: Some(id),
            revision: template.digest,
            fate: broken.map_or(template.fate, |old| old.fate),
            broken: broken.is_some(),
            replaces,
            ..Pod::new(
                workload.namespace.clone(),
                name.into(),
                self.labels_from(id, template, replaces),
                template.spec.clone(),
            )
        }
    }

    /// Pods that no modelled controller owns, but that come back once gone: an operator's, and a kubelet's mirror pods.
    pub(super) fn recreate_by_hand(&mut self, id: PodId) {
        let old = &self.world.pods[id];
        let owner = old.controller.map(|owner| &self.world.workloads[owner]);
        let by_operator = owner.is_some_and(|owner| matches!(owner.kind, WorkloadKind::Custom(_)) && !owner.missing)
            && old.spec.restart_policy != RestartPolicy::Never
            && self.timing.assumptions.operators_replace_pods;
        let stays = old.spec.mirror || by_operator && owner.is_some_and(|owner| owner.kind.is_per_node());
        let static_on = old.node.filter(|&node| stays && !self.world.nodes[node].removed);
        if static_on.is_none() && (stays || !by_operator) {
            return;
        }
        let fate = if old.broken { old.fate } else { Fate::Healthy };
        let Pod { namespace, name, labels, mut spec, controller, revision, .. } = old.clone();
        if let Some(node) = static_on {
            Arc::make_mut(&mut spec).node_name = Some(self.world.nodes[node].name.clone());
        }
        let pod = Pod { controller, revision, fate, replaces: Some(id), ..Pod::new(namespace, name, labels, spec) };
        // A kubelet runs a static pod whatever the API server says of its mirror.
        match pod.spec.mirror {
            true => _ = self.spawn(pod),
            false => _ = self.create(pod),
        }
    }
}

/// `base-x7k2p`. The suffix stands in for a random one, in the API server's alphabet.
pub(super) fn generated_name(base: &str, serial: usize, length: usize) -> String {
    const ALPHABET: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
    // Stepping by a number coprime with 27 gives each serial a different suffix.
    let seed = base.bytes().fold(7u64, |seed, byte| (seed * 131 + u64::from(byte)) % 1_000_000_007);
    let mut number = seed * 65_537 + serial as u64 * 98_764_321_261;
    let mut name = String::with_capacity(base.len() + 1 + length);
    name.push_str(base);
    name.push('-');
    for _ in 0..length {
        name.push(char::from(ALPHABET[(number % 27) as usize]));
        number /= 27;
    }
    name
}
