//! The API server's side of a pod's life: creation, graceful deletion and removal
//! (apiserver `pkg/registry/rest/delete.go`, `pkg/registry/core/pod/strategy.go`).

use super::Sim;
use super::admission::Denial;
use super::kubelet::Step;
use super::log::{Cause, Change};
use super::timers::{Timer, Topic, Urgency};
use crate::model::{Deletion, Labels, Millis, Phase, Pod, PodId, Tally, World};

impl Sim {
    /// `kubectl run`, or `create` of a pod.
    pub fn create_pod(&mut self, pod: Pod) -> Result<PodId, Denial> {
        let spec = self.world.admit(&pod)?;
        let id = self.spawn(Pod { spec, ..pod });
        self.react();
        Ok(id)
    }

    /// A plain DELETE. `grace` replaces the pod's own period.
    pub fn delete_pod(&mut self, id: PodId, grace: Option<Millis>) {
        self.terminate(id, grace, Cause::Deleted);
        self.react();
    }

    /// Changes a pod's labels. If its controller's selector no longer matches, the controller lets it go.
    pub fn label_pod(&mut self, id: PodId, labels: Labels) {
        self.stale_budgets.extend(&self.world.pods[id].budgets);
        self.world.set_pod_labels(id, labels);
        self.stale_budgets.extend(&self.world.pods[id].budgets);
        let pod = &self.world.pods[id];
        let selector = pod.controller.and_then(|owner| self.world.workloads[owner].selector.as_ref());
        if selector.is_some_and(|selector| !selector.matches(&pod.labels)) {
            self.release(id);
        }
        self.placement.retry_all();
        self.react();
    }

    /// Takes the owner reference off a pod.
    pub(super) fn release(&mut self, id: PodId) {
        self.wake_controller(id);
        let tally = Tally::of(&self.world.pods[id]);
        if let Some(owner) = self.world.pods[id].controller.take() {
            let owner = &mut self.world.workloads[owner];
            owner.pods.remove(&id);
            owner.tally = owner.tally.minus(tally);
        }
        self.stale_budgets.extend(&self.world.pods[id].budgets);
    }

    /// Stores a pod that admission has let in, or that bypasses it.
    pub(super) fn spawn(&mut self, pod: Pod) -> PodId {
        let node_name = pod.spec.node_name.clone();
        let id = self.world.add_pod(Pod { created: self.now, node: None, ..pod });
        self.account(id, Tally::default(), Change::PodCreated(id));
        match node_name {
            None => self.placement.enqueue(&self.world, id),
            Some(name) => self.admit(id, &name),
        }
        id
    }

    pub(super) fn terminate(&mut self, id: PodId, grace: Option<Millis>, cause: Cause) {
        let pod = &self.world.pods[id];
        if pod.gone {
            return;
        }
        let grace = if pod.node.is_none() || pod.is_finished() { 0 } else { grace.unwrap_or(pod.spec.grace()) };
        match pod.deletion {
            // A second delete can only shorten the period, which still counts from the first.
            Some(first) if first.requested + grace >= first.deadline && grace > 0 => return,
            Some(first) => {
                let deadline = (first.requested + grace).max(self.now).min(first.deadline.max(self.now));
                self.world.pods[id].deletion = Some(Deletion { deadline, ..first });
            }
            None => {
                let was_active = pod.is_active();
                let deletion = Some(Deletion { requested: self.now, deadline: self.now + grace });
                self.change_pod(id, Change::PodTerminating(id, cause), |world| world.pods[id].deletion = deletion);
                self.placement.forget(&self.world, id);
                self.placement.retry_attracted(&self.world, id);
                if was_active {
                    self.note_loss(id, cause);
                }
            }
        }
        if grace == 0 && self.world.pods[id].spec.finalizers.is_empty() {
            self.remove(id);
        } else {
            self.stop(id);
        }
    }

    /// The containers have ended, so the object goes, unless a finalizer keeps it.
    pub(super) fn release_containers(&mut self, id: PodId) {
        let has_finalizer = !self.world.pods[id].spec.finalizers.is_empty();
        if (has_finalizer || self.job_may_hold(id)) && !self.world.pods[id].is_finished() {
            self.change_pod(id, Change::PodFinished(id), |world| world.finish_pod(id, Phase::Failed));
            self.note_room(id);
        }
        match self.job_holds_until(id) {
            _ if has_finalizer || self.job_awaits_replacement(id) => {}
            Some(at) => self.timers.set(at, Timer::Kubelet(id, Step::Stopped), Urgency::Work),
            None => self.remove(id),
        }
    }

    fn remove(&mut self, id: PodId) {
        let held_room = !self.world.pods[id].is_finished();
        self.change_pod(id, Change::PodGone(id), |world| world.remove_pod(id));
        for topic in [Topic::Kubelet(id), Topic::TaintEviction(id), Topic::Collect(id)] {
            self.timers.cancel(topic);
        }
        if held_room {
            self.note_room(id);
            self.replace_by_operator(id);
        }
    }

    /// Tells whatever waits for a pod's room, ports or volumes that they are free.
    fn note_room(&mut self, id: PodId) {
        self.note_end(id);
        if let Some(node) = self.world.pods[id].node {
            self.retry_after_deletion(id, node);
            self.controllers.retry_rejected();
            self.retry_volumes();
        }
    }

    /// Every change to a pod goes through here, so that counts stay true and its watchers hear of it.
    pub(super) fn change_pod(&mut self, id: PodId, change: Change, edit: impl FnOnce(&mut World)) {
        let before = Tally::of(&self.world.pods[id]);
        edit(&mut self.world);
        self.account(id, before, change);
    }

    fn account(&mut self, id: PodId, before: Tally, change: Change) {
        let pod = &self.world.pods[id];
        self.stale_budgets.extend(&pod.budgets);
        if let Some(owner) = pod.controller {
            let owner = &mut self.world.workloads[owner];
            owner.tally = owner.tally.plus(Tally::of(pod)).minus(before);
        }
        // No controller acts on a binding.
        if !matches!(change, Change::PodBound(..)) {
            self.wake_controller(id);
        }
        self.reconsider_refusals(id, &change);
        self.record(change);
    }
}
