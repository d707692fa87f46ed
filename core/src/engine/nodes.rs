//! What can be done to a node, and what follows (`pkg/controller/nodelifecycle`, `tainteviction`, `podgc`).

use super::Sim;
use super::log::{Cause, Change};
use super::timers::{Timer, Topic, Urgency};
use crate::model::*;

/// The garbage collector waits 40 s for a missing node, and looks every 20 s.
const ORPHAN_DELAY: Millis = 60 * SECOND;

impl Sim {
    pub fn cordon(&mut self, id: NodeId) {
        self.set_unschedulable(id, true);
        self.react();
    }

    pub fn uncordon(&mut self, id: NodeId) {
        self.set_unschedulable(id, false);
        self.react();
    }

    pub(super) fn set_unschedulable(&mut self, id: NodeId, unschedulable: bool) {
        if self.world.nodes[id].unschedulable == unschedulable {
            return;
        }
        let node = &mut self.world.nodes[id];
        node.unschedulable = unschedulable;
        node.taints.retain(|taint| &*taint.key != UNSCHEDULABLE);
        node.taints.extend(unschedulable.then(|| Taint::new(UNSCHEDULABLE, TaintEffect::NoSchedule)));
        self.record(if unschedulable { Change::Cordoned(id) } else { Change::Uncordoned(id) });
        match unschedulable {
            true => self.placement.retry_after_cordon(&self.world, id),
            false => self.placement.retry_for(&self.world, id),
        }
    }

    pub fn add_node(&mut self, node: Node) -> NodeId {
        let id = self.world.add_node(Node { created: Some(self.now), ..node });
        self.node_changed(id, Change::NodeAdded(id));
        id
    }

    /// Deletes the Node object. Its pods outlast it until they are collected.
    pub fn remove_node(&mut self, id: NodeId) {
        self.world.nodes[id].removed = true;
        let at = self.now + if self.timing.instant { 0 } else { ORPHAN_DELAY };
        for pod in self.world.nodes[id].pods.clone() {
            self.timers.cancel(Topic::Kubelet(pod));
            self.timers.set(at, Timer::Collect(pod), Urgency::Work);
        }
        self.node_changed(id, Change::NodeRemoved(id));
    }

    /// Changes a node's labels, taints or room.
    pub fn edit_node(&mut self, id: NodeId, edit: impl FnOnce(&mut Node)) {
        edit(&mut self.world.nodes[id]);
        for pod in self.world.nodes[id].pods.clone() {
            if self.world.pods[pod].deletion.is_some() {
                self.collect_if_out_of_service(pod);
            }
        }
        self.watch_taints(id, false);
        self.node_changed(id, Change::NodeEdited(id));
    }

    /// A node goes down, taking its pods' readiness with it, or comes back and starts them again.
    pub fn set_health(&mut self, id: NodeId, health: Health) {
        let node = &mut self.world.nodes[id];
        if std::mem::replace(&mut node.health, health) == health {
            return;
        }
        node.taints.retain(|taint| ![NOT_READY, UNREACHABLE].contains(&&*taint.key));
        if health != Health::Ready {
            let key = if health == Health::NotReady { NOT_READY } else { UNREACHABLE };
            node.taints.extend([TaintEffect::NoSchedule, TaintEffect::NoExecute].map(|effect| Taint::new(key, effect)));
        }
        for pod in self.world.nodes[id].pods.clone() {
            self.timers.cancel(Topic::Kubelet(pod));
            self.mark_unready(pod);
            self.resume(pod);
        }
        self.watch_taints(id, false);
        self.node_changed(id, Change::NodeHealth(id, health));
    }

    /// A node that was down comes back, and the containers that ran on it count a restart.
    pub fn power_on(&mut self, id: NodeId) {
        let world = &mut self.world;
        if world.nodes[id].health != Health::Ready {
            for &pod in &world.nodes[id].pods {
                world.pods[pod].restarts += u32::from(world.pods[pod].phase == Phase::Running);
            }
        }
        self.set_health(id, Health::Ready);
    }

    fn node_changed(&mut self, id: NodeId, change: Change) {
        self.record(change);
        self.wake_daemon_sets(id);
        self.placement.retry_for(&self.world, id);
        self.controllers.retry_rejected();
        self.react();
    }

    /// Sets or clears the time at which each pod is thrown off for a NoExecute taint. The input does not say how long a
    /// taint has stood, so its pods get their whole time; one that has no toleration and is still there is left alone.
    pub(super) fn watch_taints(&mut self, id: NodeId, from_input: bool) {
        let node = &self.world.nodes[id];
        let urgency = if from_input { Urgency::IfAwaited } else { Urgency::Work };
        for &pod in &node.pods {
            let spec = &self.world.pods[pod].spec;
            let evicting = node.taints.iter().filter(|taint| taint.effect == TaintEffect::NoExecute && !spec.mirror);
            let stay = evicting.filter_map(|taint| match spec.tolerations.iter().find(|own| own.matches(taint)) {
                Some(toleration) => toleration.toleration_time,
                None => unlisted_toleration(taint).or((!from_input).then_some(0)),
            });
            match stay.min() {
                None => self.timers.cancel(Topic::TaintEviction(pod)),
                Some(_) if self.timers.when(Topic::TaintEviction(pod)).is_some() => {}
                Some(time) => self.timers.set(self.now.saturating_add(time.max(0)), Timer::TaintEviction(pod), urgency),
            }
        }
    }

    pub(super) fn evict_for_taint(&mut self, pod: PodId) {
        if self.world.pods[pod].is_active() {
            self.terminate(pod, None, Cause::Node);
        }
    }

    pub(super) fn collect(&mut self, pod: PodId) {
        self.terminate(pod, Some(0), Cause::Node);
    }
}

/// Admission gives every pod these two, so a spec made from a template has them without showing it.
fn unlisted_toleration(taint: &Taint) -> Option<Millis> {
    [NOT_READY, UNREACHABLE].contains(&&*taint.key).then_some(DEFAULT_TOLERATION)
}
