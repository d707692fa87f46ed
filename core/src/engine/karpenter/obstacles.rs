//! What keeps Karpenter from beginning on a drifted node (`controllers/state/statenode.go`, `utils/pdb`).

use crate::model::*;

/// From what lasts to what may pass.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    NotManaged,
    /// Its pool's budgets allow no node at any time.
    Frozen(Name),
    NodeAnnotated,
    Uninitialized,
    PodAnnotated(PodId),
    SeveralBudgets(PodId),
    Budget(BudgetId, PodId),
    /// The pod would have nowhere to run, for this reason.
    NoRoom(PodId, String),
    /// Its template names the node, so each eviction is followed by another.
    Returns(PodId),
    /// Nodes that are not Ready, or still going, use up its pool's budget.
    PoolBudgetSpent(Name),
    ControllerDown,
}

impl World {
    /// What stands in the way of a node as the cluster is now, whatever room and budget there is for it.
    pub fn drift_obstacles(&self, id: NodeId, now: Millis) -> Vec<Obstacle> {
        let node = &self.nodes[id];
        if self.karpenter.pool_of(node).is_none() {
            return vec![Obstacle::NotManaged];
        }
        let claim = node.claim.as_deref();
        let mut found = Vec::new();
        found.extend(claim.is_some_and(|it| it.do_not_disrupt).then_some(Obstacle::NodeAnnotated));
        found.extend(claim.is_some_and(|it| it.is_starting).then_some(Obstacle::Uninitialized));
        if claim.is_none_or(|claim| claim.termination_grace.is_none()) {
            found.extend(node.pods.iter().filter_map(|&pod| self.pod_obstacle(pod, now)));
        }
        found
    }

    fn pod_obstacle(&self, id: PodId, now: Millis) -> Option<Obstacle> {
        let pod = &self.pods[id];
        if pod.protected_until(now).is_some() {
            return Some(Obstacle::PodAnnotated(id));
        }
        match pod.budgets[..] {
            _ if !pod.is_active() || !pod.is_drained_by_karpenter() => None,
            [] => None,
            [only] => {
                let budget = &self.budgets[only];
                let is_let_go = budget.always_allow && pod.ready_since.is_none();
                (budget.status.disruptions_allowed == 0 && !is_let_go).then_some(Obstacle::Budget(only, id))
            }
            _ => Some(Obstacle::SeveralBudgets(id)),
        }
    }
}

impl Pod {
    /// Karpenter neither evicts nor awaits the others.
    pub fn is_drained_by_karpenter(&self) -> bool {
        !self.is_finished()
            && !self.spec.mirror
            && !self.spec.tolerates(&Taint::new(DISRUPTED, TaintEffect::NoSchedule))
    }
}
