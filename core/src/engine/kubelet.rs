//! The kubelets (`pkg/kubelet`), reduced to timers: a pod starts, perhaps crashes, and stops.

use rustc_hash::FxHashMap;

use super::dice::Throw;
use super::log::Change;
use super::timers::{Timer, Topic, Urgency};
use super::{Sim, scheduler};
use crate::model::{Claim, Fate, Health, Millis, Name, NodeId, OUT_OF_SERVICE, Phase, PodId, SECOND};

/// A pod that the input shows this long past its grace period is not about to go.
const OVERDUE: Millis = 60 * SECOND;
const COLLECTION_PERIOD: Millis = 20 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Started,
    Available,
    Crashed,
    Stopped,
}

#[derive(Clone, Default)]
pub(super) struct Kubelets {
    /// Each with the pod that holds its volume.
    awaiting_volume: Vec<(PodId, PodId)>,
    crashes: FxHashMap<PodId, u32>,
    /// The longest time that any crashing pod takes to start and crash again.
    pub longest_loop: Millis,
}

impl Sim {
    /// Picks up a bound pod from wherever it stands.
    pub(super) fn resume(&mut self, id: PodId) {
        let pod = &self.world.pods[id];
        match (pod.deletion, pod.ready_since) {
            (Some(deletion), _) if deletion.deadline + OVERDUE < 0 && self.now == 0 => {
                self.collect_if_out_of_service(id)
            }
            (Some(_), _) => self.stop(id),
            (None, Some(_)) => self.after_ready(id),
            (None, None) if !pod.is_finished() => self.start(id),
            (None, None) => {}
        }
    }

    /// A pod that names its node skips the scheduler, but the kubelet may still refuse it.
    pub(super) fn admit(&mut self, id: PodId, node: &str) {
        let Some(node) = self.world.node_named(node) else { return };
        let Err(reason) = scheduler::admit(&self.world, id, node) else { return self.bind(id, node) };
        self.change_pod(id, Change::PodBound(id, node), |world| world.bind(id, node));
        self.change_pod(id, Change::PodFinished(id), |world| world.finish_pod(id, Phase::Failed));
        self.world.pods[id].complaint = Some(reason);
        self.note_rejection(id);
    }

    pub(super) fn bind(&mut self, id: PodId, node: NodeId) {
        self.placement.forget(&self.world, id);
        self.change_pod(id, Change::PodBound(id, node), |world| world.bind(id, node));
        self.bind_volumes(id, node);
        self.placement.retry_attracted(&self.world, id);
        self.start(id);
    }

    fn start(&mut self, id: PodId) {
        if !self.has_kubelet(id) {
            return;
        }
        if let Some((claim, holder)) = self.volume_holder(id) {
            self.kubelets.awaiting_volume.push((id, holder));
            return self.record(Change::PodWaitsForVolume { pod: id, claim, holder });
        }
        let time = self.timing.of_pod(Throw::Startup, id, self.timing.startup(&self.world, self.world.top_of_pod(id)));
        self.timers.set(self.now + time, Timer::Kubelet(id, Step::Started), Urgency::Work);
    }

    pub(super) fn stop(&mut self, id: PodId) {
        self.timers.cancel(Topic::Kubelet(id));
        let pod = &self.world.pods[id];
        let Some(deletion) = pod.deletion else { return };
        if !self.has_kubelet(id) {
            return self.collect_if_out_of_service(id);
        }
        let grace = (deletion.deadline - deletion.requested).max(0);
        let time = self.timing.of_pod(Throw::Shutdown, id, self.timing.shutdown(&pod.spec, grace));
        let likely = deletion.requested + time.min(grace);
        // One that has already outlasted the likely time is taken to use its whole period.
        let at = if likely < self.now { deletion.deadline.max(self.now) } else { likely };
        self.timers.set(at, Timer::Kubelet(id, Step::Stopped), Urgency::Work);
    }

    pub(super) fn kubelet_step(&mut self, id: PodId, step: Step) {
        match step {
            Step::Started => self.started(id),
            Step::Available => self.mark_available(id),
            Step::Crashed => self.crashed(id),
            Step::Stopped => self.release_containers(id),
        }
    }

    fn started(&mut self, id: PodId) {
        let now = self.now;
        match self.world.pods[id].fate {
            Fate::NeverStarts => self.record(Change::PodFailedToStart(id)),
            Fate::NeverReady => {
                self.change_pod(id, Change::PodFailedToStart(id), |world| world.pods[id].phase = Phase::Running)
            }
            Fate::Healthy | Fate::CrashesAfter(_) => {
                self.change_pod(id, Change::PodReady(id), |world| {
                    let pod = &mut world.pods[id];
                    (pod.phase, pod.ready_since, pod.complaint) = (Phase::Running, Some(now), None);
                });
                self.after_ready(id);
            }
        }
    }

    fn after_ready(&mut self, id: PodId) {
        let pod = &self.world.pods[id];
        let Some(since) = pod.ready_since else { return };
        let available = (!pod.available).then(|| since + self.timing.min_ready(&self.world, id));
        let crash = if let Fate::CrashesAfter(time) = pod.fate { Some(since + time) } else { None };
        let urgency = if self.kubelets.crashes.contains_key(&id) { Urgency::Loop } else { Urgency::Work };
        match (available.filter(|&at| crash.is_none_or(|crash| at < crash)), crash) {
            (Some(at), _) if at <= self.now => self.mark_available(id),
            (Some(at), _) => self.timers.set(at, Timer::Kubelet(id, Step::Available), urgency),
            (None, Some(at)) => self.timers.set(at.max(self.now), Timer::Kubelet(id, Step::Crashed), urgency),
            (None, None) => {}
        }
    }

    fn mark_available(&mut self, id: PodId) {
        self.change_pod(id, Change::PodAvailable(id), |world| world.pods[id].available = true);
        self.after_ready(id);
    }

    /// The first restart is immediate; after that the back-off doubles from 10 s to 5 min.
    fn crashed(&mut self, id: PodId) {
        let ran = self.now - self.world.pods[id].ready_since.unwrap_or(self.now);
        self.mark_unready(id);
        self.world.pods[id].restarts += 1;
        let crashes = self.kubelets.crashes.entry(id).or_default();
        // The kubelet forgives a container that has run for ten minutes.
        *crashes = if ran >= 600 * SECOND { 1 } else { *crashes + 1 };
        let back_off =
            crashes.checked_sub(2).map_or(0, |doublings| ((10 * SECOND) << doublings.min(5)).min(300 * SECOND));
        let startup = self.timing.startup(&self.world, self.world.top_of_pod(id));
        self.kubelets.longest_loop = self.kubelets.longest_loop.max(startup + ran);
        self.timers.set(self.now + back_off + startup, Timer::Kubelet(id, Step::Started), Urgency::Loop);
    }

    pub(super) fn mark_unready(&mut self, id: PodId) {
        if self.world.pods[id].ready_since.is_some() {
            self.change_pod(id, Change::PodUnready(id), |world| {
                (world.pods[id].ready_since, world.pods[id].available) = (None, false);
            });
        }
    }

    fn has_kubelet(&self, id: PodId) -> bool {
        let node = self.world.pods[id].node.map(|node| &self.world.nodes[node]);
        node.is_some_and(|node| node.health == Health::Ready && !node.removed)
    }

    pub(super) fn collect_if_out_of_service(&mut self, id: PodId) {
        let node = self.world.pods[id].node.map(|node| &self.world.nodes[node]);
        if !self.has_kubelet(id)
            && node.is_some_and(|node| node.taints.iter().any(|taint| &*taint.key == OUT_OF_SERVICE))
        {
            self.timers.set(self.now + COLLECTION_PERIOD, Timer::Collect(id), Urgency::Work);
        }
    }

    /// A pod on another node that has one of this pod's single-node volumes attached.
    fn volume_holder(&self, id: PodId) -> Option<(Name, PodId)> {
        let (world, pod) = (&self.world, &self.world.pods[id]);
        let attaches_once = |name: &&Name| world.claim(&pod.namespace, name).is_some_and(Claim::attaches_once);
        let holds = |&other: &PodId| {
            let user = &world.pods[other];
            user.node.is_some_and(|node| Some(node) != pod.node)
                && !user.is_finished()
                && !self.kubelets.awaiting_volume.iter().any(|&(waiting, _)| waiting == other)
        };
        let holder = |claim: &Name| Some((claim.clone(), world.pods_using(&pod.namespace, claim).find(holds)?));
        pod.spec.claims.iter().filter(attaches_once).find_map(holder)
    }

    pub(super) fn retry_volumes(&mut self) {
        for (id, holder) in self.kubelets.awaiting_volume.clone() {
            let active = self.world.pods[id].is_active();
            if !active || self.volume_holder(id).is_none_or(|(_, now)| now != holder) {
                self.kubelets.awaiting_volume.retain(|&(other, _)| other != id);
                if active {
                    self.start(id);
                }
            }
        }
    }
}
