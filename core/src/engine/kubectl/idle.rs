//! Telling when kubectl's retries are bound to fail, so that a run can end, or leap over hours of them.

use super::Drain;
use super::evictions::{Limiter, RETRY, Request};
use super::filters::skip_wait_from;
use super::transcript::Said;
use crate::engine::Sim;
use crate::model::{Millis, SECOND};

/// A whole number of every period that kubectl repeats at (1, 5 and 105 s), so a leap keeps their phases.
const CYCLE: Millis = 105 * SECOND;

impl Drain {
    pub(super) fn note_in_vain(&mut self, index: usize, changes: u64) {
        if self.in_vain.1 != changes {
            self.in_vain = (0, changes);
        }
        if self.task_mut(index).tried_at_change.replace(changes) != Some(changes) {
            self.in_vain.0 += 1;
        }
    }

    fn leap(&mut self, time: Millis) {
        let retrying = self.tasks().iter().filter(|task| task.ended.is_none() && task.accepted.is_none()).count();
        let period = RETRY.max(retrying as Millis * Limiter::SPACING);
        for ((at, sequence), (index, mut request)) in std::mem::take(&mut self.requests) {
            if let Request::Get { polled } = &mut request {
                *polled += time;
            }
            self.requests.insert((at + time, sequence), (index, request));
            let task = self.task_mut(index);
            task.attempt = task.attempt.map(|began| began + time);
            if let Some(entry) = task.retries.filter(|_| task.accepted.is_none())
                && let (_, Said::Retries(retries)) = &mut self.said[entry]
            {
                retries.count += (time / period.max(retries.answer + RETRY)) as u64;
                retries.last += time;
            }
        }
        self.policy_api.full_at += time;
        self.core_api.full_at += time;
    }
}

impl Sim {
    /// Whether every pod that any kubectl is working on has been tried since anything last changed.
    pub(in crate::engine) fn drains_are_idle(&self) -> bool {
        self.running
            .iter()
            .map(|&id| &self.drains[id])
            .all(|drain| drain.in_vain.1 == self.changes && drain.in_vain.0 >= drain.requests.len())
    }

    /// The next moment at which a kubectl stops waiting of its own accord.
    pub(in crate::engine) fn next_deadline(&self) -> Option<Millis> {
        let moments = self.running.iter().map(|&id| &self.drains[id]).flat_map(|drain| {
            let waiting = drain.tasks().iter().filter(|task| task.ended.is_none());
            waiting.filter_map(|task| skip_wait_from(&self.world, task.pod, &drain.options)).chain(drain.deadline)
        });
        moments.min()
    }

    pub(in crate::engine) fn skip_idle_retries(&mut self, limit: Millis) {
        if self.running.is_empty() {
            return;
        }
        let limit = self.timers.next().map_or(limit, |timer| timer.min(limit));
        if limit - self.now < 2 * CYCLE || !self.drains_are_idle() {
            return;
        }
        let limit = self.next_deadline().map_or(limit, |deadline| deadline.min(limit));
        let time = ((limit - self.now) / CYCLE - 1) * CYCLE;
        if time > 0 {
            self.running.iter().for_each(|&id| self.drains[id].leap(time));
            self.now += time;
        }
    }
}
