//! Which drifted node goes next (`controllers/disruption`).

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Obstacle;
use crate::engine::Sim;
use crate::engine::autoscaler::Purpose;
use crate::model::*;

/// The time between two passes that find nothing to do.
const POLL: Millis = 10 * SECOND;

#[derive(Clone)]
pub(crate) struct Drift {
    pub candidates: Vec<Candidate>,
    pub pauses: Vec<Pause>,
    pub(super) successors: Arc<Successors>,
    /// When the run starts, in seconds since 1970.
    start: i64,
    /// When the last pass was made, and the count of changes after it.
    last_pass: Option<(Millis, u64)>,
    /// When time alone lifts an obstacle.
    next_chance: Option<Millis>,
}

impl Drift {
    /// Takes the candidates out to work on. The rest stays in place, for the engine to see that a drift is under way.
    pub(super) fn take(&mut self) -> Self {
        let candidates = std::mem::take(&mut self.candidates);
        Self { candidates, ..self.clone() }
    }
}

/// A time in which a pool's schedule holds back nodes that could go.
#[derive(Clone)]
pub(crate) struct Pause {
    pub pool: Name,
    pub from: Millis,
    pub until: Millis,
}

/// A drifted node, and how far it has got.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub node: NodeId,
    /// What kept it back at the last pass, beyond [`World::drift_obstacles`].
    pub(super) passed_over: Option<Obstacle>,
    pub tainted: Option<Millis>,
    pub(super) replacements: Vec<usize>,
    pub drain: Option<DrainId>,
    /// When each pod's eviction was first refused.
    pub(super) refused: BTreeMap<PodId, Millis>,
    /// The pods that were deleted for the node's `terminationGracePeriod`.
    pub forced: Vec<PodId>,
    pub removed: Option<Millis>,
}

/// A pool's nodes, and how many of them use its budget.
#[derive(Clone, Copy)]
struct Usage {
    nodes: u32,
    in_use: u32,
}

impl Sim {
    /// These nodes have drifted. `start` is the time of day that schedules go by, in seconds since 1970.
    pub fn start_drift(&mut self, nodes: &[NodeId], successors: Arc<Successors>, start: i64) {
        let candidate = |&node: &NodeId| Candidate {
            node,
            passed_over: None,
            tainted: None,
            replacements: Vec::new(),
            drain: None,
            refused: BTreeMap::new(),
            forced: Vec::new(),
            removed: None,
        };
        let candidates = nodes.iter().map(candidate).collect();
        let drift = Drift { candidates, pauses: Vec::new(), successors, start, last_pass: None, next_chance: None };
        (self.karpenter.is_on, self.karpenter.drift) = (true, Some(drift));
        self.wake_karpenter(self.now);
    }

    /// Why a node has not been begun on, or waits for its replacement in vain, once the run is at rest.
    pub fn obstacles(&self, candidate: &Candidate) -> Vec<Obstacle> {
        let mut found = match candidate.tainted {
            None => self.world.drift_obstacles(candidate.node, self.now),
            Some(_) => self.returning_pods(candidate).into_iter().map(Obstacle::Returns).collect(),
        };
        found.extend(match &candidate.passed_over {
            _ if found == [Obstacle::NotManaged] => None,
            _ if !self.is_autoscaler_up() => Some(Obstacle::ControllerDown),
            frozen @ Some(Obstacle::Frozen(_)) => frozen.clone(),
            other => other.clone().filter(|_| found.is_empty() && candidate.tainted.is_none()),
        });
        found.sort();
        found
    }

    pub(super) fn disrupt(&mut self, drift: &mut Drift) {
        let is_chance = drift.next_chance.is_some_and(|at| at <= self.now);
        match drift.last_pass {
            Some((_, changes)) if changes == self.changes && !is_chance => {}
            Some((at, _)) if self.now < at + POLL => self.wake_karpenter(at + POLL),
            _ => self.pass(drift),
        }
        if let Some(at) = drift.next_chance.filter(|&at| at > self.now) {
            self.wake_karpenter(at);
        }
    }

    fn pass(&mut self, drift: &mut Drift) {
        let (karpenter, time) = (self.world.karpenter.clone(), drift.start + self.now / SECOND);
        let mut waiting: Vec<&mut Candidate> = drift.candidates.iter_mut().filter(|it| it.tainted.is_none()).collect();
        waiting.sort_by_cached_key(|it| {
            let since = self.world.nodes[it.node].claim.as_ref().and_then(|claim| claim.drifted_since);
            (self.world.reschedulable_pods(it.node).next().is_some(), since.unwrap_or(0))
        });
        let mut chances = Vec::new();
        for pool in &karpenter.pools {
            let mut usage = self.usage(pool);
            let allowed = pool.allowance(usage.nodes, time);
            let (is_frozen, mut is_held_back) = (allowed == 0 && pool.is_frozen(), false);
            for candidate in waiting.iter_mut() {
                if !pool.owns(&self.world.nodes[candidate.node]) {
                    continue;
                } else if is_frozen {
                    candidate.passed_over = Some(Obstacle::Frozen(pool.name.clone()));
                } else if usage.in_use >= allowed {
                    candidate.passed_over = Some(Obstacle::PoolBudgetSpent(pool.name.clone()));
                    is_held_back = is_held_back || self.is_unobstructed(candidate.node, &mut chances);
                } else if self.is_unobstructed(candidate.node, &mut chances) {
                    candidate.passed_over = self.begin_on(candidate, pool, &drift.successors).err();
                    usage.in_use += u32::from(candidate.passed_over.is_none());
                }
            }
            let opening = is_held_back.then(|| pool.next_opening(usage.nodes, usage.in_use, time)).flatten();
            let Some(until) = opening.map(|opening| (opening - drift.start) * SECOND) else { continue };
            chances.push(until);
            if allowed == 0 && !drift.pauses.iter().any(|it| it.pool == pool.name && it.until > self.now) {
                let until = pool.next_opening(usage.nodes, 0, time).map_or(until, |it| (it - drift.start) * SECOND);
                drift.pauses.push(Pause { pool: pool.name.clone(), from: self.now, until });
            }
        }
        (drift.last_pass, drift.next_chance) = (Some((self.now, self.changes)), chances.into_iter().min());
    }

    /// Adds to `chances` the time at which a pod's annotation runs out.
    fn is_unobstructed(&mut self, node: NodeId, chances: &mut Vec<Millis>) -> bool {
        self.visits += self.world.nodes[node].pods.len();
        let obstacles = self.world.drift_obstacles(node, self.now);
        let ends = obstacles.iter().filter_map(|obstacle| match obstacle {
            Obstacle::PodAnnotated(pod) => self.world.pods[*pod].protected_until(self.now),
            _ => None,
        });
        chances.extend(ends.max().filter(|&end| end < crate::engine::HORIZON));
        obstacles.is_empty()
    }

    fn usage(&self, pool: &NodePool) -> Usage {
        let is_counted = |node: &&Node| pool.owns(node) && node.claim.as_ref().is_none_or(|claim| !claim.is_starting);
        let nodes = || self.world.live_nodes().map(|(_, node)| node).filter(is_counted);
        let in_use = nodes().filter(|node| node.is_disrupted() || node.health != Health::Ready);
        Usage { nodes: nodes().count() as u32, in_use: in_use.count() as u32 }
    }

    /// Taints the node and launches what its pods need, unless one of them would have nowhere to run.
    fn begin_on(&mut self, candidate: &mut Candidate, pool: &NodePool, like: &Successors) -> Result<(), Obstacle> {
        let (id, node) = (candidate.node, &self.world.nodes[candidate.node]);
        let successor = pool.is_static.then(|| like.like(node, &format!("{}-new", node.name)));
        let packing = self.simulate(Some(id), successor.as_ref());
        if let Some((pod, why)) = packing.homeless.into_iter().find(|(pod, _)| self.world.pods[*pod].node == Some(id)) {
            self.karpenter.refusals.insert(pod, why.clone());
            return Err(Obstacle::NoRoom(pod, why));
        }
        let nodes = successor.into_iter().chain(packing.nodes.into_iter().map(|(node, _)| node));
        candidate.replacements = nodes.map(|node| self.launch(node, Purpose::Replaces(id))).collect();
        candidate.tainted = Some(self.now);
        if !self.world.nodes[id].is_disrupted() {
            self.edit_node(id, |node| node.taints.push(Taint::new(DISRUPTED, TaintEffect::NoSchedule)));
        }
        Ok(())
    }
}
