//! The drains of one batch: their tries, and the causes of their failures.

use super::{HeldPod, Run};
use crate::Error;
use crate::analysis::findings::holds::{self, Hold, TIMEOUT};
use crate::engine::kubectl::Task;
use crate::model::{DrainId, Health, Millis, PodId, millis, seconds};
use crate::plan::{OnFailure, Phase, Procedure, findings};
use crate::report::NodeOutcome;

/// The grace period of pods that are deleted at a drainer's limit, in seconds.
pub(in crate::plan) const FORCED_GRACE: u32 = 30;
/// Only so many failed batches are played to rest to find their causes, since each takes a fork.
const MOST_FORKS: usize = 16;
/// A drainer with no limit that has gone round this often is taken to do so for ever.
const MOST_ROUNDS: usize = 200;

/// What follows a drain that has returned.
enum Next {
    Nothing,
    Again(Millis),
    /// The drainer goes on trying, in vain.
    Hang,
}

impl Run {
    /// Drains a batch side by side. False if that never ends.
    pub(super) fn drain(&mut self, turns: &[usize]) -> Result<bool, Error> {
        if !self.drains {
            for &turn in turns {
                self.turns[turn].outcome = NodeOutcome::NotDrained;
                if self.procedure.cordon {
                    self.sim.cordon(self.turns[turn].node);
                }
            }
            return Ok(true);
        }
        // Each unfinished turn, and when its next try is due if none is under way.
        let mut open: Vec<(usize, Option<Millis>)> = turns.iter().map(|&turn| (turn, Some(self.sim.now))).collect();
        let mut at = 0;
        while !open.is_empty() {
            let Some(&(turn, due)) = open.get(at) else {
                at = 0;
                if self.sim.step() {
                    continue;
                }
                break;
            };
            let has_returned = |drain: &DrainId| self.sim.drains[*drain].returned.is_some();
            match due {
                Some(due) if due <= self.sim.now => open[at].1 = self.start_try(turn).map(|()| None)?,
                None if self.turns[turn].tries.last().is_some_and(has_returned) => match self.end_try(turn) {
                    Next::Nothing => _ = open.remove(at),
                    Next::Hang => self.turns[open.remove(at).0].hangs = true,
                    Next::Again(due) => {
                        self.sim.set_alarm(due);
                        open[at].1 = Some(due);
                    }
                },
                _ => at += 1,
            }
        }
        self.diagnose(turns);
        Ok(open.is_empty() && turns.iter().all(|&turn| !self.turns[turn].hangs))
    }

    fn start_try(&mut self, turn: usize) -> Result<(), Error> {
        let (turn, mut flags, now) = (&mut self.turns[turn], self.flags.clone(), self.sim.now);
        if turn.forced {
            (flags.disable_eviction, flags.grace_period) = (true, Some(FORCED_GRACE));
            (flags.timeout, flags.skip_wait_for_delete_timeout) = (None, 1);
        }
        if self.profile.ways.skips_dead_nodes && self.sim.world.nodes[turn.node].health == Health::Unreachable {
            (flags.grace_period, flags.skip_wait_for_delete_timeout) = (Some(1), 1);
        }
        match turn.stretches.last() {
            // Another round of the same try has what is left of its time.
            Some(&(Phase::Stuck, began, None)) => {
                flags.timeout = self.limit.map(|limit| seconds((began + limit - now).max(1)));
                turn.rounds += 1;
            }
            _ => turn.stretches.push((if turn.forced { Phase::Forced } else { Phase::Stuck }, now, None)),
        }
        turn.outcome = NodeOutcome::Stuck;
        turn.tries.push(self.sim.start_drain(vec![turn.node], &flags)?);
        Ok(())
    }

    fn end_try(&mut self, at: usize) -> Next {
        let Some(&id) = self.turns[at].tries.last() else { return Next::Nothing };
        let (returned, now) = (self.came_back(at, id), self.sim.now);
        let turn = &mut self.turns[at];
        turn.outcome = if returned.is_empty() { self.sim.drains[id].visits[0].outcome() } else { NodeOutcome::Stuck };
        turn.returned.extend(returned);
        if let Some(next) = self.next_round(at, id) {
            return next;
        }
        let turn = &mut self.turns[at];
        let has_tries_left = turn.attempts() < self.procedure.tries as usize;
        let Some((phase, began, end)) = turn.stretches.last_mut() else { return Next::Nothing };
        *end = Some(now);
        match turn.outcome {
            _ if turn.forced => Next::Nothing,
            NodeOutcome::Drained => {
                *phase = Phase::Drain;
                Next::Nothing
            }
            _ if has_tries_left => Next::Again(now + millis(Procedure::RETRY_PAUSE)),
            NodeOutcome::Stuck if self.procedure.on_failure == OnFailure::Delete => {
                let limit = now.max(*began + self.limit.unwrap_or(0));
                (turn.forced, *end) = (true, Some(limit));
                Next::Again(limit)
            }
            _ => Next::Nothing,
        }
    }

    /// The pods that are on the node again after a drain, for a drainer that wants it empty.
    fn came_back(&self, turn: usize, id: DrainId) -> Vec<PodId> {
        let (drain, world) = (&self.sim.drains[id], &self.sim.world);
        if !self.profile.ways.wants_empty || self.turns[turn].forced || drain.exit_code() != Some(0) {
            return Vec::new();
        }
        let listed = drain.list(world, self.turns[turn].node, self.sim.now).into_iter();
        listed.filter(|&(pod, status)| status.evicts() && world.pods[pod].is_active()).map(|(pod, _)| pod).collect()
    }

    /// Some drainers go round again where kubectl would give up, until their limit.
    fn next_round(&self, turn: usize, id: DrainId) -> Option<Next> {
        let (turn, now) = (&self.turns[turn], self.sim.now);
        let pause = self.profile.ways.retry_pause.filter(|_| turn.outcome == NodeOutcome::Stuck && !turn.forced)?;
        let is_in_vain = self.sim.is_at_rest() && self.visit(id).tasks.iter().all(|task| task.accepted.is_none());
        match self.limit.map(|limit| turn.stretches.last().map_or(now, |&(_, began, _)| began) + limit) {
            Some(limit) if now >= limit => None,
            Some(limit) if is_in_vain || turn.rounds >= MOST_ROUNDS => Some(Next::Again(limit)),
            None if is_in_vain || turn.rounds >= MOST_ROUNDS => Some(Next::Hang),
            limit => Some(Next::Again((now + millis(pause)).min(limit.unwrap_or(Millis::MAX)))),
        }
    }

    /// Whether a pod was slow or would never have gone shows only once the cluster has come to rest.
    fn diagnose(&mut self, turns: &[usize]) {
        let failed: Vec<usize> = turns.iter().copied().filter(|&turn| self.turns[turn].has_failed()).collect();
        let is_stuck = failed.iter().any(|&turn| self.turns[turn].outcome == NodeOutcome::Stuck);
        let settled = (is_stuck && self.forks < MOST_FORKS && !self.sim.is_at_rest()).then(|| {
            let mut fork = self.sim.clone();
            fork.run();
            fork
        });
        self.forks += usize::from(settled.is_some());
        for turn in failed {
            let sim = settled.as_ref().unwrap_or(&self.sim);
            let Some(drain) = self.turns[turn].tries.last().map(|&id| &sim.drains[id]) else { continue };
            let hold = |task: &Task| {
                Hold::of(&sim.world, drain, task).map(|hold| HeldPod {
                    pod: task.pod,
                    rule: hold.rule(),
                    predicate: hold.predicate(&sim.world, 1),
                })
            };
            let mut found = holds::findings(sim, [drain]);
            if found.iter().all(|finding| finding.is(&TIMEOUT))
                && let Some(returning) = findings::keeps_returning(sim, &self.turns[turn])
            {
                found = vec![returning];
            }
            let cause = found.first().map_or_else(|| findings::refusal(&drain.visits[0]), |first| first.title.clone());
            self.turns[turn].holds = drain.visits[0].tasks.iter().filter_map(hold).collect();
            found.into_iter().for_each(|finding| self.note(turn, finding));
            self.fail(turn, cause);
        }
    }
}
