//! A controller's request for a pod, and its retries when admission refuses (client-go `util/workqueue`).
//!
//! A retry that is bound to fail is not played. The back-off runs on unseen, and a timer is set for its next turn only
//! once something has happened that may let the pod in. So a run in which a pod is refused for good comes to rest.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::engine::Sim;
use crate::engine::admission::{Denial, Denier};
use crate::engine::log::{Change, Refused};
use crate::engine::timers::{Timer, Urgency};
use crate::model::{Millis, NodeId, Pod, PodId, SECOND, WorkloadId, WorkloadKind};

#[derive(Clone, Default)]
pub(super) struct Retries {
    waiting: BTreeMap<WorkloadId, Waiting>,
    /// What the log already says of each controller, and of each lost pod.
    logged: BTreeMap<(WorkloadId, Option<PodId>), Denier>,
    /// While manifests are first given their pods, no webhook has any, and none is taken to be installed yet.
    ignores_webhooks: bool,
}

#[derive(Clone)]
struct Waiting {
    by: Denier,
    back_off: BackOff,
    /// A DaemonSet looks again only at the nodes that it is told of.
    nodes: BTreeSet<NodeId>,
    /// An operator's pods, which no modelled controller would make again.
    pods: Vec<Pod>,
}

impl Waiting {
    fn next_turn(&mut self, now: Millis, is_instant: bool) -> Millis {
        self.back_off.catch_up(now);
        if is_instant { now } else { self.back_off.due }
    }
}

#[derive(Clone)]
struct BackOff {
    delay: Millis,
    longest: Millis,
    due: Millis,
}

impl BackOff {
    fn new(kind: &WorkloadKind, now: Millis) -> Self {
        let (delay, longest) = if *kind == WorkloadKind::Job { (SECOND, 60 * SECOND) } else { (5, 1000 * SECOND) };
        Self { delay, longest, due: now }
    }

    fn next_delay(&mut self) -> Millis {
        let doubled = (self.delay * 2).min(self.longest);
        std::mem::replace(&mut self.delay, doubled)
    }

    /// Every turn before `now` has failed.
    fn catch_up(&mut self, now: Millis) {
        while self.due < now {
            self.due += self.next_delay();
        }
    }

    /// A failure out of turn lengthens later waits, and leaves an earlier turn in place.
    fn fail(&mut self, now: Millis) {
        self.catch_up(now);
        let turn = now + self.next_delay();
        self.due = if self.due > now { self.due.min(turn) } else { turn };
    }
}

impl Sim {
    /// Asks the API server for a controller's pod. False if it is refused, and then the controller will try again.
    pub(super) fn create(&mut self, pod: Pod) -> bool {
        let retries = &mut self.controllers.retries;
        let spec = match self.world.admit_with(&pod, !retries.ignores_webhooks) {
            Ok(spec) => spec,
            Err(denial) => {
                self.note_denial(pod, denial);
                return false;
            }
        };
        if let Some(controller) = pod.controller {
            retries.logged.remove(&(controller, None));
            if retries.waiting.get(&controller).is_some_and(|it| it.nodes.is_empty() && it.pods.is_empty()) {
                retries.waiting.remove(&controller);
            }
        }
        self.spawn(Pod { spec, ..pod });
        true
    }

    pub(in crate::engine) fn ignore_webhooks(&mut self) {
        self.controllers.retries.ignores_webhooks = true;
    }

    fn note_denial(&mut self, pod: Pod, denial: Denial) {
        let Some(controller) = pod.controller else { return };
        let (kind, now) = (&self.world.workloads[controller].kind, self.now);
        let is_operator = matches!(kind, WorkloadKind::Custom(_));
        let lost = pod.replaces.filter(|&it| !self.world.pods[it].is_active());
        let waiting = self.controllers.retries.waiting.entry(controller).or_insert_with(|| Waiting {
            by: denial.by.clone(),
            back_off: BackOff::new(kind, now),
            nodes: BTreeSet::new(),
            pods: Vec::new(),
        });
        waiting.by = denial.by.clone();
        waiting.back_off.fail(now);
        waiting.nodes.extend(pod.pinned);
        match lost {
            _ if is_operator => waiting.pods.push(pod),
            Some(lost) => self.note_vacancy(lost),
            None => {}
        }
        if self.controllers.retries.logged.insert((controller, lost), denial.by.clone()).as_ref() != Some(&denial.by) {
            self.record(Change::CreationRefused(Arc::new(Refused { controller, lost, denial })));
        }
    }

    /// Sets the timers of the controllers that a change to a pod may have let through.
    pub(in crate::engine) fn reconsider_refusals(&mut self, pod: PodId, change: &Change) {
        let (world, retries) = (&self.world, &mut self.controllers.retries);
        let has_ended = matches!(change, Change::PodGone(_) | Change::PodFinished(_));
        for (&controller, waiting) in &mut retries.waiting {
            let may_pass = match waiting.by {
                Denier::Webhook(id) => matches!(change, Change::PodReady(_)) && !world.is_down(&world.admission[id]),
                Denier::QuotaExceeded(_) | Denier::ReplicaFailure => {
                    has_ended && world.pods[pod].namespace == world.workloads[controller].namespace
                }
                Denier::NamespaceTerminating
                | Denier::ServiceAccount(_)
                | Denier::PriorityClass(_)
                | Denier::RuntimeClass(_)
                | Denier::LimitRange(_)
                | Denier::PodSecurity
                | Denier::QuotaUnspecified(_) => false,
            };
            if may_pass {
                let at = waiting.next_turn(self.now, self.timing.instant);
                self.timers.set(at, Timer::RetryCreation(controller), Urgency::Work);
            }
        }
    }

    /// The same for all of them, after a change to what admission reads.
    pub(in crate::engine) fn reconsider_all_refusals(&mut self) {
        for (&controller, waiting) in &mut self.controllers.retries.waiting {
            let at = waiting.next_turn(self.now, self.timing.instant);
            self.timers.set(at, Timer::RetryCreation(controller), Urgency::Work);
        }
    }

    pub(in crate::engine) fn retry_creation(&mut self, controller: WorkloadId) {
        let Some(waiting) = self.controllers.retries.waiting.get_mut(&controller) else { return };
        let (nodes, pods) = (std::mem::take(&mut waiting.nodes), std::mem::take(&mut waiting.pods));
        nodes.into_iter().for_each(|node| self.controllers.daemons.wake(controller, node));
        self.controllers.wake(controller);
        if !self.world.workloads[controller].missing {
            pods.into_iter().for_each(|pod| _ = self.create(pod));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_from_five_milliseconds_up_to_its_cap() {
        let due_after = |kind: WorkloadKind, moment: Millis| {
            let mut back_off = BackOff::new(&kind, 0);
            back_off.fail(0);
            back_off.catch_up(moment);
            back_off.due
        };
        assert_eq!([1, 6, 6000].map(|moment| due_after(WorkloadKind::ReplicaSet, moment)), [5, 15, 10_235]);
        assert_eq!(due_after(WorkloadKind::ReplicaSet, 1_400_000), 2_310_715);
        assert_eq!([1, 64_000].map(|moment| due_after(WorkloadKind::Job, moment)), [1000, 123_000]);
    }
}
