//! The queue of things to come, ordered by time and then by when they were set.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use super::kubelet::Step;
use super::operators::GroupId;
use crate::model::{Millis, PodId, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timer {
    Kubelet(PodId, Step),
    TaintEviction(PodId),
    /// The pod garbage collector removes a pod whose kubelet never will.
    Collect(PodId),
    Sync(WorkloadId),
    /// A controller whose pod was refused tries again.
    RetryCreation(WorkloadId),
    ProgressDeadline(WorkloadId),
    /// An operator's next step is due.
    Operator(GroupId),
    /// The scheduler tries again what no event has woken.
    Flush,
    Provision,
    Alarm,
}

/// Whether a timer keeps a run going.
#[derive(Clone, Copy, Debug)]
pub(super) enum Urgency {
    Work,
    /// Only while kubectl is waiting: it has nothing to do with the operation, but may free it.
    IfAwaited,
    /// Part of a crash loop.
    Loop,
}

/// What a timer is about. A second timer about the same thing replaces the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    Kubelet(PodId),
    TaintEviction(PodId),
    Collect(PodId),
    Sync(WorkloadId),
    RetryCreation(WorkloadId),
    ProgressDeadline(WorkloadId),
    Operator(GroupId),
    Flush,
    Provision,
    Alarm(Millis),
}

#[derive(Clone, Default)]
pub(super) struct Timers {
    /// The timers of each instant, by sequence number. A wave of a rollout sets thousands for one.
    queue: BTreeMap<Millis, VecDeque<(u64, Timer, Urgency)>>,
    /// The first key of the queue, which is asked for several times a step.
    next: Option<Millis>,
    by_topic: FxHashMap<Topic, (Millis, u64)>,
    counts: [usize; 3],
    sequence: u64,
}

impl Timers {
    pub fn set(&mut self, at: Millis, timer: Timer, urgency: Urgency) {
        self.sequence += 1;
        if let Some(earlier) = self.by_topic.insert(topic(at, timer), (at, self.sequence)) {
            self.remove(earlier);
        }
        self.queue.entry(at).or_default().push_back((self.sequence, timer, urgency));
        self.next = Some(self.next.map_or(at, |next| next.min(at)));
        self.counts[urgency as usize] += 1;
    }

    pub fn cancel(&mut self, topic: Topic) {
        if let Some(key) = self.by_topic.remove(&topic) {
            self.remove(key);
        }
    }

    pub fn when(&self, topic: Topic) -> Option<Millis> {
        self.by_topic.get(&topic).map(|&(at, _)| at)
    }

    pub fn next(&self) -> Option<Millis> {
        self.next
    }

    pub fn pop(&mut self) -> Option<Timer> {
        let at = self.next?;
        let timer = self.remove((at, 0))?;
        self.by_topic.remove(&topic(at, timer));
        Some(timer)
    }

    pub fn count(&self, urgency: Urgency) -> usize {
        self.counts[urgency as usize]
    }

    /// Takes the instant's first timer from this sequence number on.
    fn remove(&mut self, (at, sequence): (Millis, u64)) -> Option<Timer> {
        let timers = self.queue.get_mut(&at)?;
        let (_, timer, urgency) = match timers.front()?.0 >= sequence {
            true => timers.pop_front()?,
            false => timers.remove(timers.partition_point(|(other, ..)| *other < sequence))?,
        };
        if timers.is_empty() {
            self.queue.remove(&at);
            self.next = self.queue.keys().next().copied();
        }
        self.counts[urgency as usize] -= 1;
        Some(timer)
    }
}

fn topic(at: Millis, timer: Timer) -> Topic {
    match timer {
        Timer::Kubelet(pod, _) => Topic::Kubelet(pod),
        Timer::TaintEviction(pod) => Topic::TaintEviction(pod),
        Timer::Collect(pod) => Topic::Collect(pod),
        Timer::Sync(workload) => Topic::Sync(workload),
        Timer::RetryCreation(workload) => Topic::RetryCreation(workload),
        Timer::ProgressDeadline(workload) => Topic::ProgressDeadline(workload),
        Timer::Operator(group) => Topic::Operator(group),
        Timer::Flush => Topic::Flush,
        Timer::Provision => Topic::Provision,
        Timer::Alarm => Topic::Alarm(at),
    }
}
