//! Carrying out a plan on the engine, batch by batch. The exported scripts take the same steps.

mod drains;
mod drift;
mod machines;
mod new_nodes;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(super) use self::drains::FORCED_GRACE;
use super::new_size::NewSize;
use super::{DrainPods, OnFailure, Phase, PlanOptions, Procedure, Profile, Work, findings, palette};
use crate::Error;
use crate::drain::DrainOptions;
use crate::engine::Sim;
use crate::engine::kubectl::{Task, Visit};
use crate::engine::log::Change;
use crate::engine::packing::Packing;
use crate::model::*;
use crate::report::{Finding, NodeOutcome, Rule};

/// A plan in progress, and then its record.
pub(super) struct Run {
    pub sim: Sim,
    /// One for each chosen node, in order.
    pub turns: Vec<Turn>,
    /// How many of them have been taken.
    pub taken: usize,
    /// The flags of each drain.
    pub flags: DrainOptions,
    /// Whether nodes are drained at all.
    pub drains: bool,
    /// The time of a reboot, or for a replacement to join.
    pub maintenance: Millis,
    /// How many nodes are added first.
    pub spares: usize,
    /// When it finishes or gives up. `None` if it hangs.
    pub ended: Option<Millis>,
    /// The first turn that failed, and why, as a clause.
    pub failure: Option<(usize, String)>,
    /// What went wrong, as found at the time: by the end the cluster may have healed.
    pub troubles: Vec<Finding>,
    /// When it starts, in seconds since 1970.
    pub start: i64,
    /// How often each node tries for its lock. 0 if there is none.
    pub period: Millis,
    pub successors: Arc<Successors>,
    /// How many new nodes take the old ones' place.
    pub new_count: usize,
    /// Where new nodes have another size, those that the pods would need.
    pub sizing: Option<Packing>,
    /// The limit on each try.
    limit: Option<Millis>,
    surge: Vec<NodeId>,
    profile: &'static Profile,
    procedure: Procedure,
    halted: bool,
    forks: usize,
    /// Workloads that have lost a pod, as far as the log has been read.
    shaken: BTreeSet<WorkloadId>,
    given_up_on: BTreeSet<WorkloadId>,
    log_read: usize,
}

/// One node's part in a plan.
pub(super) struct Turn {
    pub node: NodeId,
    pub batch: usize,
    pub outcome: NodeOutcome,
    pub tries: Vec<DrainId>,
    /// How many of those only carry on with the try before.
    pub rounds: usize,
    /// Its drainer goes round for ever.
    pub hangs: bool,
    /// The pods that landed on it again, where it had to be empty.
    pub returned: Vec<PodId>,
    /// Why Karpenter never replaces it, as a clause.
    pub obstacle: Option<String>,
    /// Its last try deletes the pods.
    pub forced: bool,
    /// The pods that its last try could not remove.
    pub holds: Vec<HeldPod>,
    pub stretches: Vec<(Phase, Millis, Option<Millis>)>,
    pub successor: Option<NodeId>,
    /// It has been maintained, and is back if it is to come back.
    pub done: bool,
}

pub(super) struct HeldPod {
    pub pod: PodId,
    pub rule: &'static Rule,
    /// What is said of it.
    pub predicate: String,
}

impl Run {
    pub fn begin(sim: Sim, options: &PlanOptions, profile: &'static Profile, start: i64) -> Result<Self, Error> {
        let batches = options.batches(&sim.world, profile)?;
        let mut run = Self { start, ..Self::new(sim, options, &batches, profile) };
        let (nodes, world) = (batches.concat(), &run.sim.world);
        let new = NewSize::parse(&options.new_node, world)?.filter(|_| run.work() == Work::Replace);
        run.new_count = new.as_ref().and_then(|new| new.count).filter(|_| !run.reimages()).unwrap_or(nodes.len());
        run.successors = Arc::new(Successors::of(world, new.map(|new| new.size)));
        run.sizing = run.successors.size.as_ref().and_then(|_| run.sim.pack_onto_successors(&nodes, &run.successors));
        if !profile.runs_kubectl() {
            run.sim.start_drift(&nodes, run.successors.clone(), start);
            return Ok(run);
        }
        run.add_spares();
        if run.procedure.cordon_first && !run.halted {
            batches.iter().flatten().for_each(|&node| run.sim.cordon(node));
        }
        Ok(run)
    }

    /// Takes the next batch, or after the last brings the run to its end. False once it is over.
    pub fn step(&mut self) -> Result<bool, Error> {
        if !self.profile.runs_kubectl() {
            return Ok(self.watch_drift());
        }
        let batch = self.turns.get(self.taken).map(|turn| turn.batch);
        let turns: Vec<usize> =
            (self.taken..self.turns.len()).take_while(|&at| Some(self.turns[at].batch) == batch).collect();
        if batch.is_some() {
            self.keep_ahead(self.taken);
        }
        if batch.is_none() || self.halted || self.sim.is_cut_short() {
            return self.end().map(|()| false);
        }
        self.await_lock(&turns);
        if !self.drain(&turns)? {
            return Ok(false);
        }
        if !self.procedure.drain_first {
            self.maintain(&turns);
        }
        self.recover(&turns);
        self.taken += turns.len();
        Ok(true)
    }

    /// With each node's moment at random, the next of those that are left comes after this share of a period, on average.
    fn await_lock(&mut self, turns: &[usize]) {
        let share = if self.sim.timing.slowest { 1 } else { self.turns.len() - self.taken + 1 };
        if self.period > 0 {
            self.spend(turns, Phase::Waiting, self.period / share as Millis);
        }
    }

    fn end(&mut self) -> Result<(), Error> {
        if self.procedure.drain_first && !self.halted {
            let all: Vec<usize> = (0..self.taken).collect();
            self.maintain(&all);
            self.recover(&all);
        }
        let ends = self.halted || self.remove_surge()?;
        self.ended = Some(self.sim.now).filter(|_| ends && !self.sim.is_cut_short());
        self.sim.run();
        Ok(())
    }

    fn new(sim: Sim, options: &PlanOptions, batches: &[Vec<NodeId>], profile: &'static Profile) -> Self {
        let (procedure, flags) = match profile.runs_kubectl() {
            true => (options.procedure, profile.in_effect(options.flags.clone())),
            false => (profile.procedure, profile.flags()),
        };
        let numbered =
            batches.iter().enumerate().flat_map(|(batch, nodes)| nodes.iter().map(move |&node| (batch, node)));
        let turns: Vec<Turn> = numbered.map(|(batch, node)| Turn::new(node, batch)).collect();
        let zones: BTreeSet<_> = turns.iter().map(|turn| sim.world.nodes[turn.node].zone()).collect();
        let for_zones = match procedure.spares_per_zone as usize {
            0 => 0,
            each => (each * zones.len()).max(procedure.at_once as usize).min(turns.len()),
        };
        let maintenance = options.maintenance.unwrap_or(procedure.work.usual_time(&sim.timing.assumptions));
        let spares = for_zones.max(procedure.spares as usize);
        Self {
            drains: match procedure.drain_pods {
                DrainPods::Always => true,
                DrainPods::Auto => !palette::is_single_node(&sim.world),
                DrainPods::Never => false,
            },
            spares: if procedure.work == Work::Replace { spares.min(turns.len()) } else { spares },
            maintenance: millis(maintenance),
            start: 0,
            period: millis(procedure.period.unwrap_or(profile.period())),
            successors: Arc::default(),
            new_count: turns.len(),
            sizing: None,
            limit: flags.timeout.map(millis).filter(|&limit| limit > 0),
            surge: Vec::new(),
            profile,
            sim,
            turns,
            taken: 0,
            flags,
            procedure,
            ended: None,
            failure: None,
            troubles: Vec::new(),
            halted: false,
            forks: 0,
            shaken: BTreeSet::new(),
            given_up_on: BTreeSet::new(),
            log_read: 0,
        }
    }

    /// What is done to each node.
    pub fn work(&self) -> Work {
        self.procedure.work
    }

    pub fn reimages(&self) -> bool {
        self.profile.reimages(&self.procedure)
    }

    pub fn completes(&self) -> bool {
        self.ended.is_some() && self.failure.is_none()
    }

    pub fn visit(&self, drain: DrainId) -> &Visit {
        &self.sim.drains[drain].visits[0]
    }

    /// Every eviction or deletion that any drain attempts.
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.sim.drains.iter().flat_map(|(_, drain)| &drain.visits).flat_map(|visit| &visit.tasks)
    }

    fn fail(&mut self, turn: usize, cause: String) {
        // Past the limit the engine stands still, which is no fault of the cluster's.
        if self.sim.is_cut_short() {
            self.halted = true;
            return;
        }
        self.failure.get_or_insert((turn, cause));
        self.halted |= self.procedure.on_failure != OnFailure::Continue;
    }

    fn note(&mut self, turn: usize, finding: Finding) {
        if !self.sim.is_cut_short() {
            findings::note_trouble(&mut self.troubles, &self.sim.world, self.turns[turn].node, finding);
        }
    }

    fn recover(&mut self, turns: &[usize]) {
        if !self.procedure.wait || self.halted {
            return;
        }
        let began = self.sim.now;
        self.wait(began + millis(self.procedure.wait_limit), Self::has_recovered);
        self.mark(turns, Phase::Recovery, began);
        let short: Vec<WorkloadId> = self.shaken.iter().copied().filter(|&id| is_short(&self.sim, id)).collect();
        let Some(&last) = turns.last().filter(|_| !short.is_empty()) else { return };
        let goes_on = self.procedure.on_failure == OnFailure::Continue;
        let finding = findings::no_recovery(&self.sim, &short, self.procedure.wait_limit, goes_on);
        if !goes_on {
            self.fail(last, finding.title.clone());
        }
        self.note(last, finding);
        self.given_up_on
            .append(&mut std::mem::take(&mut self.shaken).into_iter().filter(|id| short.contains(id)).collect());
    }

    fn has_recovered(&mut self) -> bool {
        for event in &self.sim.log[self.log_read..] {
            if let Change::PodTerminating(pod, _) | Change::PodUnready(pod) = event.change {
                self.shaken.extend(self.sim.world.top_of_pod(pod).filter(|id| !self.given_up_on.contains(id)));
            }
        }
        self.log_read = self.sim.log.len();
        while self.shaken.first().is_some_and(|&id| !is_short(&self.sim, id)) {
            self.shaken.pop_first();
        }
        self.shaken.is_empty()
    }

    fn wait(&mut self, deadline: Millis, mut is_over: impl FnMut(&mut Self) -> bool) {
        while !is_over(self) && self.sim.now < deadline {
            self.sim.set_alarm(deadline);
            if !self.sim.step() {
                break;
            }
        }
    }

    fn spend(&mut self, turns: &[usize], phase: Phase, time: Millis) {
        let began = self.sim.now;
        self.sim.run_until(began + time);
        self.mark(turns, phase, began);
    }

    fn mark(&mut self, turns: &[usize], phase: Phase, began: Millis) {
        for &turn in turns.iter().filter(|_| self.sim.now > began) {
            self.turns[turn].stretches.push((phase, began, Some(self.sim.now)));
        }
    }
}

impl Turn {
    fn new(node: NodeId, batch: usize) -> Self {
        Self {
            node,
            batch,
            outcome: NodeOutcome::NotReached,
            tries: Vec::new(),
            rounds: 0,
            hangs: false,
            returned: Vec::new(),
            obstacle: None,
            forced: false,
            holds: Vec::new(),
            stretches: Vec::new(),
            successor: None,
            done: false,
        }
    }

    pub fn attempts(&self) -> usize {
        self.tries.len() - self.rounds
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.outcome, NodeOutcome::Refused | NodeOutcome::Stuck)
    }
}

/// Whether a workload that is meant to be up has fewer ready pods than at the start, and than it wants.
fn is_short(sim: &Sim, id: WorkloadId) -> bool {
    let workload = &sim.world.workloads[id];
    workload.serves()
        && !sim.world.family(id).any(|own| own.missing)
        && sim.world.counts(id).ready < sim.before.counts(id).ready.min(workload.replicas)
}
