//! A drift: Karpenter takes the nodes by itself, and the run only watches and takes notes.

use super::{HeldPod, Run, Turn};
use crate::analysis::findings::holds::{self, Hold};
use crate::analysis::karpenter;
use crate::engine::Sim;
use crate::engine::karpenter::{Candidate, Drift, Obstacle};
use crate::engine::log::Change;
use crate::model::{Millis, NodeId};
use crate::plan::Phase;
use crate::report::NodeOutcome;

impl Run {
    /// Plays until another node is gone. False once nothing more can happen.
    pub(super) fn watch_drift(&mut self) -> bool {
        let mut read = self.sim.log.len();
        while self.sim.step() {
            let removed =
                self.sim.log[read..].iter().filter(|event| matches!(event.change, Change::NodeRemoved(_))).count();
            (self.taken, read) = (self.taken + removed, self.sim.log.len());
            if removed > 0 {
                return true;
            }
        }
        self.end_drift();
        false
    }

    fn end_drift(&mut self) {
        let Some(mut drift) = self.sim.karpenter.drift.clone() else { return };
        drift.candidates.sort_by_key(|candidate| candidate.tainted.unwrap_or(Millis::MAX));
        let Drift { candidates, .. } = &drift;
        let waves = candidates.chunk_by(|one, next| one.tainted == next.tainted).enumerate();
        let numbered = waves.flat_map(|(batch, wave)| wave.iter().map(move |candidate| (batch, candidate)));
        self.turns = numbered.map(|(batch, candidate)| turn_of(&self.sim, &drift, candidate, batch)).collect();
        if self.sim.is_cut_short() {
            return;
        }
        let hangs = candidates.iter().any(|candidate| candidate.tainted.is_some() && candidate.removed.is_none());
        self.ended = (!hangs).then(|| candidates.iter().filter_map(|candidate| candidate.removed).max().unwrap_or(0));
        let mut obstacles = Vec::new();
        for (turn, candidate) in candidates.iter().enumerate().filter(|(_, it)| it.removed.is_none()) {
            obstacles.extend(self.diagnose_candidate(turn, candidate));
        }
        self.troubles.extend(karpenter::findings(&self.sim, obstacles));
    }

    fn diagnose_candidate(&mut self, turn: usize, candidate: &Candidate) -> Vec<(NodeId, Obstacle)> {
        let (sim, world) = (&self.sim, &self.sim.world);
        let obstacles = sim.obstacles(candidate);
        let drain = candidate.drain.map(|id| &sim.drains[id]).filter(|_| obstacles.is_empty());
        let stuck = drain.into_iter().flat_map(|drain| drain.visits[0].tasks.iter().map(move |task| (drain, task)));
        let stuck = stuck.filter_map(|(drain, task)| Some((task.pod, Hold::of(world, drain, task)?)));
        let stuck = stuck.map(|(pod, hold)| HeldPod { pod, rule: hold.rule(), predicate: hold.predicate(world, 1) });
        let blocking = obstacles.iter().filter_map(|obstacle| {
            let pod = obstacle.pod()?;
            let predicate = format!("keeps Karpenter from its node: {}", obstacle.cause(world, 1, &[pod]));
            Some(HeldPod { pod, rule: obstacle.rule(), predicate })
        });
        let (held, found) = (stuck.chain(blocking).collect(), holds::findings(sim, drain));
        let cause = match (obstacles.first(), found.first()) {
            (Some(obstacle), _) => obstacle.cause(world, 1, &Vec::from_iter(obstacle.pod())),
            (None, Some(finding)) => finding.title.clone(),
            (None, None) => "its pods never go".into(),
        };
        (self.turns[turn].holds, self.turns[turn].obstacle) = (held, Some(cause.clone()));
        found.into_iter().for_each(|finding| self.note(turn, finding));
        self.fail(turn, cause);
        obstacles.into_iter().map(|obstacle| (candidate.node, obstacle)).collect()
    }
}

fn turn_of(sim: &Sim, drift: &Drift, candidate: &Candidate, batch: usize) -> Turn {
    let mut turn = Turn::new(candidate.node, batch);
    let Some(tainted) = candidate.tainted else { return Turn { outcome: NodeOutcome::Refused, ..turn } };
    let pool = sim.world.karpenter.pool_of(&sim.world.nodes[candidate.node]);
    let pauses =
        drift.pauses.iter().filter(|pause| pool.is_some_and(|pool| pool.name == pause.pool) && pause.until <= tainted);
    turn.stretches.extend(pauses.map(|pause| (Phase::Waiting, pause.from, Some(pause.until))));
    let drain = candidate.drain.map(|id| &sim.drains[id]);
    if drain.is_none_or(|drain| drain.started > tainted) {
        turn.stretches.push((Phase::NewNode, tainted, drain.map(|drain| drain.started)));
    }
    if let Some(drain) = drain {
        let deletions = candidate.forced.iter().filter_map(|&pod| Some(sim.world.pods[pod].deletion?.requested));
        let forced = deletions.min();
        let phase = if drain.returned.is_some() && forced.is_none() { Phase::Drain } else { Phase::Stuck };
        turn.stretches.push((phase, drain.started, forced.or(drain.returned)));
        turn.stretches.extend(forced.map(|from| (Phase::Forced, from, drain.returned)));
        turn.stretches.extend(drain.returned.map(|from| (Phase::Maintenance, from, candidate.removed)));
    }
    Turn {
        outcome: if candidate.removed.is_some() { NodeOutcome::Drained } else { NodeOutcome::Stuck },
        tries: Vec::from_iter(candidate.drain),
        forced: !candidate.forced.is_empty(),
        done: candidate.removed.is_some(),
        ..turn
    }
}
