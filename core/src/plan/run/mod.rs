//! Carrying out a plan on the engine, batch by batch. The exported scripts take the same steps.

mod drains;
mod machines;

use std::collections::BTreeSet;

pub(super) use self::drains::FORCED_GRACE;
use super::{DrainPods, OnFailure, Phase, PlanOptions, Procedure, Work, findings, palette};
use crate::Error;
use crate::drain::DrainOptions;
use crate::engine::Sim;
use crate::engine::kubectl::{Task, Visit};
use crate::engine::log::Change;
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
    pub fn begin(sim: Sim, options: &PlanOptions, is_palette: bool) -> Result<Self, Error> {
        let batches = options.batches(&sim.world)?;
        let mut run = Self::new(sim, options, &batches, is_palette);
        run.add_spares();
        if run.procedure.cordon_first && !run.halted {
            batches.iter().flatten().for_each(|&node| run.sim.cordon(node));
        }
        Ok(run)
    }

    /// Takes the next batch, or after the last brings the run to its end. False once it is over.
    pub fn step(&mut self) -> Result<bool, Error> {
        let batch = self.turns.get(self.taken).map(|turn| turn.batch);
        let turns: Vec<usize> =
            (self.taken..self.turns.len()).take_while(|&at| Some(self.turns[at].batch) == batch).collect();
        if batch.is_some() {
            self.keep_ahead(self.taken);
        }
        if batch.is_none() || self.halted || self.sim.is_cut_short() {
            self.end();
            return Ok(false);
        }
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

    fn end(&mut self) {
        if self.procedure.drain_first && !self.halted {
            let all: Vec<usize> = (0..self.taken).collect();
            self.maintain(&all);
            self.recover(&all);
        }
        self.ended = Some(self.sim.now).filter(|_| !self.sim.is_cut_short());
        self.sim.run();
    }

    fn new(sim: Sim, options: &PlanOptions, batches: &[Vec<NodeId>], is_palette: bool) -> Self {
        let (procedure, mut flags) = (options.procedure, options.flags.clone());
        if is_palette {
            flags.pod_selector = palette::protecting(&flags.pod_selector);
        }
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
            forced: false,
            holds: Vec::new(),
            stretches: Vec::new(),
            successor: None,
            done: false,
        }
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
