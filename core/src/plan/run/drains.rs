//! The drains of one batch: their tries, and the causes of their failures.

use super::{HeldPod, Run};
use crate::Error;
use crate::analysis::findings::holds::{self, Hold};
use crate::engine::kubectl::Task;
use crate::model::{DrainId, Millis, millis};
use crate::plan::{OnFailure, Phase, Procedure, findings};
use crate::report::NodeOutcome;

/// The grace period of pods that are deleted at a drainer's limit, in seconds.
pub(in crate::plan) const FORCED_GRACE: u32 = 30;
/// Only so many failed batches are played to rest to find their causes, since each takes a fork.
const MOST_FORKS: usize = 16;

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
                    None => _ = open.remove(at),
                    due => open[at].1 = due,
                },
                _ => at += 1,
            }
        }
        self.diagnose(turns);
        Ok(open.is_empty())
    }

    fn start_try(&mut self, turn: usize) -> Result<(), Error> {
        let (turn, mut flags) = (&mut self.turns[turn], self.flags.clone());
        if turn.forced {
            (flags.disable_eviction, flags.grace_period) = (true, Some(FORCED_GRACE));
            (flags.timeout, flags.skip_wait_for_delete_timeout) = (None, 1);
        }
        turn.outcome = NodeOutcome::Stuck;
        turn.stretches.push((if turn.forced { Phase::Forced } else { Phase::Stuck }, self.sim.now, None));
        turn.tries.push(self.sim.start_drain(vec![turn.node], &flags)?);
        Ok(())
    }

    /// Gives the time of the next try, if there is to be one.
    fn end_try(&mut self, turn: usize) -> Option<Millis> {
        let (turn, now) = (&mut self.turns[turn], self.sim.now);
        let visit = &self.sim.drains[*turn.tries.last()?].visits[0];
        let (phase, _, end) = turn.stretches.last_mut()?;
        (turn.outcome, *end) = (visit.outcome(), Some(now));
        let due = match turn.outcome {
            _ if turn.forced => return None,
            NodeOutcome::Drained => {
                *phase = Phase::Drain;
                return None;
            }
            _ if turn.tries.len() < self.procedure.tries as usize => now + millis(Procedure::RETRY_PAUSE),
            NodeOutcome::Stuck if self.procedure.on_failure == OnFailure::Delete => {
                turn.forced = true;
                let limit = now.max(visit.started + self.flags.timeout.map_or(0, millis));
                *end = Some(limit);
                limit
            }
            _ => return None,
        };
        self.sim.set_alarm(due);
        Some(due)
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
            let found = holds::findings(sim, [drain]);
            let cause = found.first().map_or_else(|| findings::refusal(&drain.visits[0]), |first| first.title.clone());
            self.turns[turn].holds = drain.visits[0].tasks.iter().filter_map(hold).collect();
            found.into_iter().for_each(|finding| self.note(turn, finding));
            self.fail(turn, cause);
        }
    }
}
