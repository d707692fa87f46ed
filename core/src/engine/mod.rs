//! The discrete-event engine. Time is virtual, and jumps from one event to the next.
//!
//! A verb (`cordon`, `delete_pod`, `scale`, `start_drain`…) changes the world and lets the controllers and the scheduler
//! react at once, so between calls nothing is left to do but wait. An operation is a loop over [`Sim::step`] that looks
//! at the world and calls verbs.

pub(crate) mod admission;
mod assumptions;
pub(crate) mod autoscaler;
mod budgets;
mod controllers;
mod dice;
mod eviction;
pub(crate) mod karpenter;
pub(crate) mod kubectl;
mod kubelet;
mod limits;
pub(crate) mod log;
mod nodes;
pub(crate) mod operators;
pub(crate) mod packing;
mod placement;
mod pods;
mod queue;
pub(crate) mod scheduler;
mod settings;
mod start;
mod timers;
mod timing;
mod workloads;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use self::assumptions::Assumptions;
pub(crate) use self::budgets::SyncFailure;
pub(crate) use self::controllers::daemon_set::Eligibility;
pub(crate) use self::dice::MAIN_RUN;
use self::dice::Throw;
pub(crate) use self::limits::HORIZON;
use self::log::{Change, Event};
pub(crate) use self::start::Agenda;
use self::timers::{Timer, Timers, Urgency};
pub(crate) use self::timing::Timing;
use crate::model::{BudgetId, DrainId, Millis, PodId, SECOND, Table, World};

/// Crash loops are followed for this long after the last real progress: three of the kubelet's longest back-offs.
const PATIENCE: Millis = 900 * SECOND;

/// A run. It is plain data, so a clone is a fork.
#[derive(Clone)]
pub(crate) struct Sim {
    /// The world as the run found it.
    pub before: World,
    pub world: World,
    pub now: Millis,
    pub log: Vec<Event>,
    pub drains: Table<DrainId, kubectl::Drain>,
    pub timing: Timing,
    pub arrivals: Vec<autoscaler::Arrival>,
    pub karpenter: karpenter::Controller,
    agenda: Arc<Agenda>,
    timers: Timers,
    running: BTreeSet<DrainId>,
    stale_budgets: BTreeSet<BudgetId>,
    controllers: controllers::Controllers,
    placement: placement::Placement,
    kubelets: kubelet::Kubelets,
    operators: operators::Operators,
    /// How long a node autoscaler takes to bring a node, if there is one.
    node_arrival: Option<Millis>,
    /// Counts changes, so that kubectl can tell when trying again is bound to fail.
    changes: u64,
    progressed: Millis,
    /// How many pods and nodes the controllers and the scheduler have looked at.
    visits: usize,
}

impl Sim {
    /// Runs until nothing more can happen.
    pub fn run(&mut self) {
        while self.step() {}
        self.refresh_reasons();
    }

    /// Handles the next event. False if only fruitless retries or crash loops remain.
    pub fn step(&mut self) -> bool {
        if self.is_at_rest() || self.is_cut_short() {
            return false;
        }
        self.skip_idle_retries(HORIZON);
        self.advance(Millis::MAX)
    }

    /// Whether a timer is still due at this very instant.
    pub fn has_more_now(&self) -> bool {
        self.timers.next() == Some(self.now)
    }

    /// Lets the clock run to a moment, whether or not anything comes of it.
    pub fn run_until(&mut self, moment: Millis) {
        loop {
            self.skip_idle_retries(moment);
            if self.is_cut_short() || !self.advance(moment) {
                break;
            }
        }
        self.now = self.now.max(moment);
    }

    /// Makes sure that [`Sim::step`] stops at this moment.
    pub fn set_alarm(&mut self, moment: Millis) {
        self.timers.set(moment.max(self.now), Timer::Alarm, Urgency::Work);
    }

    /// Whether waiting longer would change nothing.
    pub fn is_at_rest(&self) -> bool {
        let awaited = !self.running.is_empty() && self.timers.count(Urgency::IfAwaited) > 0;
        if self.timers.count(Urgency::Work) > 0 || awaited {
            return false;
        }
        let quiet = match self.timers.count(Urgency::Loop) {
            0 => self.drains_are_idle(),
            _ => self.now - self.progressed > PATIENCE + self.kubelets.longest_loop,
        };
        quiet && self.next_deadline().is_none()
    }

    /// Whether nothing is due within `time`, and no kubectl will get anywhere or give up.
    pub fn is_quiet_for(&self, time: Millis) -> bool {
        self.timers.next().is_none_or(|at| at > self.now + time)
            && self.drains_are_idle()
            && self.next_deadline().is_none()
    }

    pub fn is_new(&self, pod: PodId) -> bool {
        self.before.pods.get(pod).is_none()
    }

    pub fn has_stopped_a_pod(&self) -> bool {
        self.log.iter().any(|event| matches!(event.change, Change::PodTerminating(..)))
    }

    /// The pods made during the run.
    pub fn new_pods(&self) -> impl Iterator<Item = PodId> + use<> {
        (self.before.pods.len() as u32..self.world.pods.len() as u32).map(PodId)
    }

    /// The pod of the input that this one descends from.
    pub fn origin(&self, mut pod: PodId) -> Option<PodId> {
        while self.is_new(pod) {
            pod = self.world.pods[pod].replaces?;
        }
        Some(pod)
    }

    /// At the same instant kubectl goes first: a poll misses a pod that vanishes just then.
    fn advance(&mut self, limit: Millis) -> bool {
        let timer = self.timers.next();
        let request = self.next_request().filter(|&(at, _)| timer.is_none_or(|timer| at <= timer));
        let Some(at) = request.map(|(at, _)| at).or(timer).filter(|&at| at <= limit) else { return false };
        self.now = self.now.max(at);
        match request {
            Some((_, drain)) => self.serve_burst(drain),
            None => self.fire(),
        }
        self.react();
        true
    }

    /// kubectl's requests come together, so by chance the controllers hear of one only after the next. Budgets never lag.
    fn serve_burst(&mut self, drain: DrainId) {
        self.serve(drain);
        while let Some(dice) = self.timing.dice
            && let Some((_, next)) = self.next_request().filter(|&(at, _)| at == self.now)
            && !dice.roll(Throw::ControllersLag, [self.log.len() as u32, 0]).is_multiple_of(3)
        {
            while let Some(budget) = self.stale_budgets.pop_first() {
                self.sync_budget(budget);
            }
            self.serve(next);
        }
    }

    fn fire(&mut self) {
        match self.timers.pop() {
            Some(Timer::Kubelet(pod, step)) => self.kubelet_step(pod, step),
            Some(Timer::TaintEviction(pod)) => self.evict_for_taint(pod),
            Some(Timer::Collect(pod)) => self.collect(pod),
            Some(Timer::Sync(workload)) => self.controllers.wake(workload),
            Some(Timer::RetryCreation(workload)) => self.retry_creation(workload),
            Some(Timer::ProgressDeadline(workload)) => self.record(Change::ProgressDeadlineExceeded(workload)),
            Some(Timer::Operator(group)) => self.operators.wake(group),
            Some(Timer::Flush) => self.flush(),
            Some(Timer::Provision) => self.provision(),
            Some(Timer::Alarm) | None => {}
        }
    }

    /// The control plane is taken to be quicker than anything that it waits for.
    fn react(&mut self) {
        while !self.is_cut_short() {
            if !self.stale_budgets.is_empty()
                && let Some(budget) = self.stale_budgets.pop_first()
            {
                self.sync_budget(budget);
            } else if !self.sync_next_workload() && !self.place_next_pod() && !self.sync_next_operator() {
                break;
            }
        }
    }

    fn record(&mut self, change: Change) {
        use Change::*;
        if !matches!(change, EvictionRefused(..)) {
            self.changes += 1;
        }
        if !matches!(change, EvictionRefused(..) | BudgetChanged(..) | PodReady(_) | PodAvailable(_) | PodUnready(_)) {
            self.progressed = self.now;
        }
        self.tell_karpenter();
        self.tell_operators(&change);
        self.log.push(Event { at: self.now, change });
    }
}
