//! One node's evictions: concurrent, retried and rate-limited (kubectl `pkg/drain/drain.go`; client-go `rest`).

use super::DryRun;
use super::filters::skip_wait_from;
use super::transcript::{Retries, Said};
use super::{Drain, Ending, Task};
use crate::engine::Sim;
use crate::engine::dice::{Dice, Throw};
use crate::engine::log::{Cause, Change, Refusal};
use crate::model::{DrainId, Millis, PodId, SECOND};

pub(super) const RETRY: Millis = 5 * SECOND;
const POLL: Millis = SECOND;
/// A budget that has not been synced answers with `Retry-After: 10`, which the client library obeys ten times, silently.
const RETRY_AFTER: Millis = 10 * SECOND;
const SILENT_RETRIES: u8 = 10;

#[derive(Clone, Copy, Debug)]
pub(super) enum Request {
    Attempt,
    Evict { silent_retries: u8 },
    Delete,
    Poll,
    Get { polled: Millis },
    Expire,
}

/// A token bucket: five requests a second, after a burst of ten.
#[derive(Clone, Debug, Default)]
pub(super) struct Limiter {
    pub full_at: Millis,
}

impl Limiter {
    pub const SPACING: Millis = 200;

    /// When a request made now is sent.
    pub fn reserve(&mut self, now: Millis) -> Millis {
        self.full_at = self.full_at.max(now) + Self::SPACING;
        now.max(self.full_at - 10 * Self::SPACING)
    }
}

impl Drain {
    pub(super) fn begin_evictions(&mut self, at: Millis, dice: Option<Dice>) {
        self.in_vain.0 = 0;
        self.deadline = self.timeout().filter(|_| !self.options.disable_eviction).map(|timeout| at + timeout);
        let mut order: Vec<usize> = (0..self.tasks().len()).collect();
        // Evictions race one another. Deletions go in turn.
        if let Some(dice) = dice.filter(|_| !self.options.disable_eviction) {
            order.sort_by_key(|&task| dice.roll(Throw::EvictionOrder, [self.tasks()[task].pod.0, 0]));
        }
        for task in order {
            if self.options.disable_eviction {
                let sent = self.core_api.reserve(at);
                self.plan(sent, task, Request::Delete);
            } else {
                self.plan(at, task, Request::Attempt);
            }
        }
    }

    fn plan(&mut self, at: Millis, task: usize, request: Request) {
        self.sequence += 1;
        self.requests.insert((at, self.sequence), (task, request));
    }

    pub(super) fn task_mut(&mut self, index: usize) -> &mut Task {
        let visit = self.visits.len() - 1;
        &mut self.visits[visit].tasks[index]
    }

    /// The deadline is looked at only here, so it interrupts neither a sleep nor a request.
    fn attempt(&mut self, index: usize, now: Millis) {
        self.task_mut(index).attempt = Some(now);
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            self.close_attempt(index);
            self.task_mut(index).ended = Some((now, Ending::TimedOutEvicting));
            return;
        }
        let sent = self.policy_api.reserve(now);
        self.plan(sent, index, Request::Evict { silent_retries: 0 });
    }

    fn close_attempt(&mut self, index: usize) {
        let task = self.task_mut(index);
        let said = task.attempt.take().map(|began| (began, Said::Evicting(task.pod)));
        self.said.extend(said);
    }

    fn retry(&mut self, index: usize, refusal: Refusal, now: Millis) {
        let next = self.said.len();
        let task = self.task_mut(index);
        let (pod, began) = (task.pod, task.attempt.take().unwrap_or(now));
        let entry = *task.retries.get_or_insert(next);
        match self.said.get_mut(entry) {
            Some((_, Said::Retries(retries))) => (retries.count, retries.last) = (retries.count + 1, began),
            _ => self
                .said
                .push((began, Said::Retries(Retries { pod, refusal, count: 1, last: began, answer: now - began }))),
        }
        self.plan(now + RETRY, index, Request::Attempt);
    }
}

impl Sim {
    pub(in crate::engine) fn next_request(&self) -> Option<(Millis, DrainId)> {
        if self.running.is_empty() {
            return None;
        }
        self.running.iter().filter_map(|&id| Some((self.drains[id].requests.first_key_value()?.0.0, id))).min()
    }

    pub(in crate::engine) fn serve(&mut self, id: DrainId) {
        let (drain, now) = (&mut self.drains[id], self.now);
        let Some((_, (index, request))) = drain.requests.pop_first() else { return };
        match request {
            Request::Attempt => drain.attempt(index, now),
            Request::Evict { silent_retries } => self.evict(id, index, silent_retries),
            Request::Delete => self.delete(id, index),
            Request::Poll => {
                let sent = drain.core_api.reserve(now);
                drain.plan(sent, index, Request::Get { polled: now });
            }
            Request::Get { polled } => self.look(id, index, polled),
            Request::Expire => drain.task_mut(index).ended = Some((now, Ending::TimedOutWaiting)),
        }
        if self.drains[id].requests.is_empty() {
            self.react();
            self.finish_node(id);
        }
    }

    fn evict(&mut self, id: DrainId, index: usize, silent_retries: u8) {
        let (now, listed) = (self.now, self.drains[id].tasks()[index].pod);
        let pod = self.namesake(listed);
        let refusal = self.refusal(pod).filter(|&refusal| {
            refusal != Refusal::NamespaceTerminating
                || self.before.pods.get(listed).is_none_or(|pod| !pod.is_terminating())
        });
        let Some(refusal) = refusal else { return self.accept(id, index, pod) };
        if self.drains[id].task_mut(index).refusal.replace(refusal) != Some(refusal) {
            self.record(Change::EvictionRefused(listed, refusal));
        }
        let drain = &mut self.drains[id];
        match refusal {
            _ if !refusal.is_retried() => {
                drain.close_attempt(index);
                drain.task_mut(index).ended = Some((now, Ending::Failed));
            }
            Refusal::Budget(_, status) if !status.observed && silent_retries < SILENT_RETRIES => {
                drain.plan(now + RETRY_AFTER, index, Request::Evict { silent_retries: silent_retries + 1 });
            }
            _ => {
                drain.retry(index, refusal, now);
                drain.note_in_vain(index, self.changes);
            }
        }
    }

    /// Evictions go by name, so a StatefulSet's pod that was recreated meanwhile is evicted in place of the listed one.
    fn namesake(&self, listed: PodId) -> PodId {
        let pod = &self.world.pods[listed];
        let siblings =
            pod.controller.filter(|_| pod.gone).into_iter().flat_map(|owner| &self.world.workloads[owner].pods);
        siblings.copied().find(|&other| self.world.pods[other].name == pod.name).unwrap_or(listed)
    }

    fn accept(&mut self, id: DrainId, index: usize, pod: PodId) {
        let (drain, now) = (&mut self.drains[id], self.now);
        drain.close_attempt(index);
        if self.world.pods[pod].gone || drain.options.dry_run == DryRun::Server {
            drain.task_mut(index).ended = Some((now, Ending::Gone));
            return;
        }
        drain.plan(now, index, Request::Poll);
        self.remove_for(id, index, pod, Cause::Evicted);
    }

    /// `--disable-eviction` deletes the pods one after another, and only then starts its clock and its polling.
    fn delete(&mut self, id: DrainId, index: usize) {
        let (drain, now) = (&mut self.drains[id], self.now);
        if index + 1 == drain.tasks().len() {
            drain.deadline = drain.timeout().map(|timeout| now + timeout);
            (0..=index).for_each(|task| drain.plan(now, task, Request::Poll));
        }
        if drain.options.dry_run == DryRun::None {
            let pod = drain.tasks()[index].pod;
            self.remove_for(id, index, pod, Cause::Deleted);
        }
    }

    fn remove_for(&mut self, id: DrainId, index: usize, pod: PodId, cause: Cause) {
        let drain = &mut self.drains[id];
        drain.task_mut(index).accepted = Some(self.now);
        let grace = drain.options.grace_period.map(|seconds| Millis::from(seconds) * SECOND);
        self.terminate(pod, grace, cause);
    }

    fn look(&mut self, id: DrainId, index: usize, polled: Millis) {
        let (drain, now) = (&mut self.drains[id], self.now);
        let pod = drain.tasks()[index].pod;
        let (ending, said) = if self.world.pods[pod].gone {
            (Ending::Gone, Said::Gone(pod))
        } else if skip_wait_from(&self.world, pod, &drain.options).is_some_and(|moment| now >= moment) {
            (Ending::NoLongerAwaited, Said::NoLongerAwaited(pod))
        } else {
            let next = now.max(polled + POLL);
            match drain.deadline.filter(|&deadline| deadline <= next) {
                Some(deadline) => drain.plan(deadline.max(now), index, Request::Expire),
                None => drain.plan(next, index, Request::Poll),
            }
            return drain.note_in_vain(index, self.changes);
        };
        drain.task_mut(index).ended = Some((now, ending));
        drain.said.push((now, said));
        // With one task fewer, the others must show afresh that they are idle.
        self.changes += 1;
    }
}
