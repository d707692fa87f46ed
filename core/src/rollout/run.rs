//! The operation: apply the change, perhaps to a canary first, perhaps undo it, and watch all along.

use std::sync::Arc;

use super::baseline::Change;
use super::status::Status;
use super::watch::{Counts, Watch};
use super::{Baseline, Outcome, RolloutOptions, api, settings};
use crate::Error;
use crate::engine::scheduler::Ties;
use crate::engine::{Eligibility, Sim, log};
use crate::grammar::{int_or_percent, selector};
use crate::model::*;
use crate::playback::Playback;

/// A rollout that has been simulated to its end.
pub struct Rollout {
    pub(super) baseline: Baseline,
    pub(super) options: RolloutOptions,
    /// The spec that is applied.
    pub(super) next: Workload,
    /// What kubectl prints if the API server refuses it.
    pub(super) refusal: Option<api::Fault>,
    pub(super) sim: Sim,
    /// The counts before the change, then at the end of each instant that changes them.
    pub(super) counts: Vec<(Millis, Counts)>,
    /// Likewise since the last change of spec.
    pub(super) statuses: Vec<(Millis, Status)>,
    pub(super) canary: Option<Canary>,
    pub(super) undo: Option<Undo>,
    /// Until the last pod of the template in force is available, if it completes.
    pub(super) taken: Option<Millis>,
    watch: Watch,
}

pub(super) struct Canary {
    pub nodes: Vec<NodeId>,
    /// When the rest of the fleet is let go, if ever.
    pub promoted: Option<Millis>,
}

pub(super) struct Undo {
    pub at: Millis,
    pub said: Result<String, String>,
    pub statuses_before: Vec<(Millis, Status)>,
}

impl Rollout {
    /// Simulates it. Settings that the API would refuse are an answer, not an error.
    pub fn run(baseline: &Baseline, options: &RolloutOptions) -> Result<Self, Error> {
        options.check()?;
        let (id, live) = (baseline.id, baseline.live());
        let next = next_spec(baseline, options)?;
        let fault = baseline.manifest().and_then(|manifest| manifest.refusal.as_deref());
        let mut at_start = None;
        let sim = Sim::varied(&baseline.cluster, |sim| {
            let assumptions = Arc::make_mut(&mut sim.timing.assumptions);
            assumptions.workload_startup.extend(options.startup.map(|time| (live.key(), time)));
            assumptions.shutdown = options.shutdown.or(assumptions.shutdown);
            // Among equal nodes a new pod should not happen to join the old one, and so share its volume.
            if baseline.is_made_up() && live.kind == WorkloadKind::Deployment {
                sim.break_ties(Ties::LastByName);
            }
            at_start = Some(Watch::new(sim, id, next.template.digest).counts(sim));
        });
        let canary = options.canary.as_deref().map(|choice| canary_nodes(&sim, id, choice)).transpose()?;
        let mut rollout = Self {
            baseline: baseline.clone(),
            options: options.clone(),
            refusal: api::fault(Some(live), &next, fault),
            watch: Watch::idle(id),
            next,
            sim,
            counts: vec![(0, at_start.unwrap_or_default())],
            statuses: Vec::new(),
            canary: canary.map(|nodes| Canary { nodes, promoted: None }),
            undo: None,
            taken: None,
        };
        if rollout.refusal.is_none() {
            rollout.play();
            rollout.taken = rollout.duration();
        }
        Ok(rollout)
    }

    /// The rollout, to be watched.
    #[doc(hidden)]
    pub fn playback(&self) -> Playback {
        let playback = Playback::new(&self.sim, format!("Rollout of {} {}", self.next.kind.name(), self.next.key()));
        if self.baseline.is_made_up() { playback } else { playback.of(&self.baseline.cluster) }
    }

    /// How it ends. A pipeline passes a rollout that was complete once, whatever its pods do next.
    pub(super) fn outcome(&self) -> Outcome {
        let passed = self.options.crash_after.is_some() && self.statuses.iter().any(|(_, status)| status.is_done());
        match self.statuses.last() {
            None => Outcome::Rejected,
            Some((_, status)) if status.is_done() || passed => Outcome::Complete,
            _ if self.next.strategy == Strategy::OnDelete => Outcome::Manual,
            _ => Outcome::Stalled,
        }
    }

    fn duration(&self) -> Option<Millis> {
        let (sim, workload) = (&self.sim, self.workload());
        let mut is_first = vec![true; sim.world.pods.len()];
        let ready = sim.log.iter().filter(|event| {
            matches!(event.change, log::Change::PodReady(pod) if std::mem::take(&mut is_first[pod.index()])
                && sim.world.pods[pod].revision == workload.template.digest
                && sim.world.top_of_pod(pod) == Some(self.baseline.id))
        });
        let available = ready.map(|event| event.at + workload.min_ready).max();
        let undone = self.undo.as_ref().map(|undo| undo.at);
        (self.outcome() == Outcome::Complete).then(|| available.max(undone).unwrap_or(0))
    }

    /// The workload as the run leaves it.
    pub(super) fn workload(&self) -> &Workload {
        &self.sim.world.workloads[self.baseline.id]
    }

    /// Whether the template changes.
    pub(super) fn rolls(&self) -> bool {
        self.next.template.digest != self.baseline.live().template.digest
    }

    pub(super) fn is_undone(&self) -> bool {
        self.undo.as_ref().is_some_and(|undo| undo.said.is_ok())
    }

    pub(super) fn first(&self) -> Counts {
        self.counts[0].1
    }

    pub(super) fn last(&self) -> Counts {
        self.counts[self.counts.len() - 1].1
    }

    /// How many pods the new spec wants.
    pub(super) fn desired(&self) -> u32 {
        self.counts.get(1).map_or(self.first(), |(_, counts)| *counts).desired
    }

    /// The most of something, and the first moment with so many.
    pub(super) fn peak(&self, of: fn(&Counts) -> u32) -> (u32, Millis) {
        self.counts.iter().fold((0, 0), |peak, (at, counts)| if of(counts) > peak.0 { (of(counts), *at) } else { peak })
    }

    pub(super) fn min_ready(&self) -> u32 {
        self.counts.iter().map(|(_, counts)| counts.ready).min().unwrap_or(0)
    }

    fn play(&mut self) {
        let (id, undo_at) = (self.baseline.id, self.options.undo_at.map(millis));
        undo_at.into_iter().for_each(|at| self.sim.set_alarm(at));
        if self.options.mishap().is_some() {
            self.sim.share_fate(id, &self.next.template);
        }
        let until = undo_at.unwrap_or(Millis::MAX);
        if self.canary.is_none() || self.canary_passes(until) {
            self.sim.replace_workload(id, &self.next);
            self.watch_afresh();
        }
        while self.sim.now < until && self.finish_instant(until) {}
        let Some(at) = undo_at.filter(|&at| at == self.sim.now) else { return };
        self.sim.set_startup(id, self.baseline.live().startup);
        let said = self.sim.undo_rollout(id, None);
        let strategy = self.next.strategy;
        if self.workload().strategy != strategy {
            self.sim.edit_workload(id, |workload| workload.strategy = strategy);
        }
        self.undo = Some(Undo { at, said, statuses_before: std::mem::take(&mut self.statuses) });
        self.watch_afresh();
        while self.finish_instant(Millis::MAX) {}
    }

    /// The change goes in under `OnDelete`, and the canary's pods are deleted by hand, all at once.
    fn canary_passes(&mut self, until: Millis) -> bool {
        let (id, nodes) = (self.baseline.id, self.canary.as_ref().map_or(Vec::new(), |it| it.nodes.clone()));
        self.sim.replace_workload(id, &Workload { strategy: Strategy::OnDelete, ..self.next.clone() });
        let pods = nodes.iter().flat_map(|&node| self.sim.daemon_pods(id, node));
        let old = pods.filter(|&pod| self.sim.world.pods[pod].revision != self.next.template.digest);
        for pod in old.collect::<Vec<_>>() {
            self.sim.delete_pod(pod, None);
        }
        self.watch_afresh();
        let is_up = |sim: &Sim, node: &NodeId| {
            let has_held = |pod: PodId| !sim.is_new(pod) || sim.world.pods[pod].restarts == 0;
            sim.daemon_pods(id, *node).any(|pod| sim.world.pods[pod].is_available() && has_held(pod))
                || sim.daemon_eligibility(id, *node) != Eligibility::ShouldRun
        };
        let mut waiting = nodes.clone();
        loop {
            while waiting.pop_if(|node| is_up(&self.sim, node)).is_some() {}
            if waiting.is_empty() {
                break;
            }
            if self.sim.now >= until || !self.step() {
                return false;
            }
        }
        let baked = self.sim.now + self.options.bake.map_or(0, millis);
        self.sim.set_alarm(baked);
        while self.sim.now < baked.min(until) && self.step() {}
        let passes = self.sim.now < until && nodes.iter().all(|node| is_up(&self.sim, node));
        self.canary = Some(Canary { nodes, promoted: passes.then_some(baked) });
        passes
    }

    fn step(&mut self) -> bool {
        let stepped = self.sim.step();
        self.look();
        stepped
    }

    /// Only the counts at the end of an instant are kept, so one look will do for all its steps.
    fn finish_instant(&mut self, until: Millis) -> bool {
        let mut stepped = self.sim.step();
        while stepped && self.sim.now < until && self.sim.has_more_now() {
            stepped = self.sim.step();
        }
        self.look();
        stepped
    }

    fn look(&mut self) {
        self.watch.catch_up(&self.sim);
        self.note();
    }

    fn watch_afresh(&mut self) {
        self.watch = Watch::new(&self.sim, self.baseline.id, self.next.template.digest);
        self.statuses.clear();
        self.note();
    }

    fn note(&mut self) {
        let now = self.sim.now;
        note(&mut self.counts, 1, now, self.watch.counts(&self.sim));
        note(&mut self.statuses, 0, now, self.watch.status(&self.sim));
    }
}

/// Within one instant only the last value counts. The first `fixed` entries are of an earlier time.
fn note<T: PartialEq>(series: &mut Vec<(Millis, T)>, fixed: usize, now: Millis, value: T) {
    if series.len() > fixed {
        series.pop_if(|(at, _)| *at == now);
    }
    if series.len() == fixed || series.last().is_some_and(|(_, last)| *last != value) {
        series.push((now, value));
    }
}

fn next_spec(baseline: &Baseline, options: &RolloutOptions) -> Result<Workload, Error> {
    let live = baseline.live();
    let mut next = match &baseline.change {
        Change::Manifest(manifest) => api::merged(Some(live), manifest),
        Change::Restart => Workload { template: live.restarted(), ..live.clone() },
        Change::Config => live.clone(),
    };
    if let Some(fate) = options.mishap().filter(|_| next.template.digest != live.template.digest) {
        Arc::make_mut(&mut next.template).fate = fate;
    }
    settings::overlay(&mut next, options)?;
    Ok(next)
}

fn canary_nodes(sim: &Sim, id: WorkloadId, choice: &str) -> Result<Vec<NodeId>, Error> {
    let workload = &sim.world.workloads[id];
    if workload.kind != WorkloadKind::DaemonSet {
        return Err(Error::new("a canary of nodes is for a DaemonSet; a StatefulSet's canary is its partition"));
    }
    let mut nodes: Vec<NodeId> =
        sim.world.nodes.ids().filter(|&node| sim.daemon_pods(id, node).next().is_some()).collect();
    if choice.trim().chars().all(|letter| letter.is_ascii_digit() || "%.-".contains(letter)) {
        let share = int_or_percent::parse(choice).map_err(|why| Error::new(format!("the canary {choice:?}: {why}")))?;
        nodes.truncate(share.rounded_up(nodes.len() as u32) as usize);
    } else {
        let selector = selector::parse(choice)?;
        nodes.retain(|&node| selector.matches(&sim.world.nodes[node].labels));
    }
    match nodes.is_empty() {
        true => Err(Error::new(format!("the canary {choice:?} selects no node that runs {}", workload.name))),
        false => Ok(nodes),
    }
}
