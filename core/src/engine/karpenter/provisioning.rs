//! New nodes for pods that have no place (`controllers/provisioning`).

use std::sync::Arc;

use super::{Controller, offers};
use crate::engine::autoscaler::Purpose;
use crate::engine::packing::{Packing, Trial};
use crate::engine::{HORIZON, Sim};
use crate::model::*;

/// Where the scheduler keeps putting other pods on a pod's new nodes, the model is at fault, and must not go on for ever.
const MOST_LAUNCHES_PER_POD: usize = 3;

/// A NodeClaim.
#[derive(Clone)]
pub(super) struct Launch {
    node: Node,
    asked: Millis,
    purpose: Purpose,
    pub joined: Option<NodeId>,
}

impl Controller {
    pub fn has_launched(&self) -> bool {
        !self.launches.is_empty()
    }

    pub(super) fn is_launching(&self) -> bool {
        self.launches.iter().any(|launch| launch.joined.is_none())
    }
}

impl Sim {
    /// The Pending pods that are Karpenter's to serve. One that was Pending in the input has been passed over already.
    pub(super) fn unserved(&self) -> impl Iterator<Item = PodId> {
        let new = self.unschedulable().range(PodId(self.before.pods.len() as u32)..).map(|(&pod, _)| pod);
        new.filter(|&pod| self.world.pods[pod].nominated.is_none() && !self.world.is_daemon(pod))
    }

    pub(super) fn provision_for_pending(&mut self) {
        let removed = self.world.nodes.len() - self.world.live_nodes().count();
        let has_new_headroom = std::mem::replace(&mut self.karpenter.nodes_removed, removed) < removed;
        // A refusal stands until a node goes and frees its pool's limits, or a pod gets the company that it needs.
        let stays_refused = |pod: &PodId| {
            !has_new_headroom
                && self.was_tried_enough(*pod)
                && self.karpenter.refusals.contains_key(pod)
                && self.world.pods[*pod].spec.pod_affinity.is_empty()
        };
        let pods: Vec<PodId> = self.unserved().filter(|pod| !stays_refused(pod)).collect();
        if pods.is_empty() {
            return;
        }
        let Packing { nodes, homeless } = self.pack(&pods, None, None);
        for pod in &pods {
            self.karpenter.refusals.remove(pod);
        }
        self.karpenter.refusals.extend(homeless);
        for (node, pod) in nodes {
            let earlier = self.karpenter.launches.iter().filter(|launch| launch.purpose == Purpose::Pod(pod));
            if earlier.count() < MOST_LAUNCHES_PER_POD {
                self.launch(node, Purpose::Pod(pod));
            }
        }
    }

    /// What the Pending pods need, with those of the nodes that are going and of one more, which may have a `successor`.
    pub(super) fn simulate(&mut self, candidate: Option<NodeId>, successor: Option<&Node>) -> Packing {
        self.pack(&self.unserved().collect::<Vec<_>>(), candidate, successor)
    }

    fn pack(&mut self, pending: &[PodId], candidate: Option<NodeId>, successor: Option<&Node>) -> Packing {
        let shapes = self.shapes();
        let mut trial = Trial::new(self);
        let coming = self.karpenter.launches.iter().filter(|launch| launch.joined.is_none());
        coming.map(|launch| &launch.node).chain(successor).for_each(|node| trial.expect(node));
        pending.iter().for_each(|&pod| trial.add(pod));
        let going = self.world.live_nodes().filter(|(id, node)| {
            node.is_disrupted() && self.before.nodes.get(*id).is_some_and(|was| !was.is_disrupted())
        });
        for node in going.map(|(id, _)| id).chain(candidate) {
            trial.vacate(node, self.world.reschedulable_pods(node).filter(|&pod| self.gets_room_prepared(pod)));
        }
        let packing = trial.pack(|world, pod| offers::for_pod(self, world, pod, &shapes));
        self.visits += self.world.nodes.len() * (1 + pending.len() + packing.nodes.len() + packing.homeless.len());
        packing
    }

    /// None is prepared for a pod that only the node's deadline will move.
    fn gets_room_prepared(&self, id: PodId) -> bool {
        let pod = &self.world.pods[id];
        let never_allows = |&budget: &BudgetId| match self.world.budgets[budget].rule {
            BudgetRule::MaxUnavailable(most) => most.is_zero(),
            BudgetRule::MinAvailable(least) => least == IntOrPercent::Percent(100),
            BudgetRule::Neither => false,
        };
        pod.protected_until(self.now).is_none() && !pod.budgets.iter().any(never_allows)
    }

    fn shapes(&mut self) -> Arc<Vec<Vec<Node>>> {
        let (shapes, drift) = (&mut self.karpenter.shapes, &self.karpenter.drift);
        let known = || match drift.as_ref() {
            Some(drift) => offers::shapes(&self.before, &drift.successors),
            None => offers::shapes(&self.before, &Successors::of(&self.before, None)),
        };
        shapes.get_or_insert_with(|| Arc::new(known())).clone()
    }

    /// Gives the claim's number.
    pub(super) fn launch(&mut self, node: Node, purpose: Purpose) -> usize {
        self.karpenter.launches.push(Launch { node, asked: self.now, purpose, joined: None });
        self.wake_karpenter(self.now + self.arrival());
        self.karpenter.launches.len() - 1
    }

    fn arrival(&self) -> Millis {
        millis(self.timing.assumptions.node_arrival).clamp(0, HORIZON)
    }

    /// A node takes pods only once Karpenter has registered it.
    pub(super) fn register_nodes(&mut self) {
        for at in 0..self.karpenter.launches.len() {
            let launch = &self.karpenter.launches[at];
            let due = launch.asked + self.arrival();
            match launch.joined {
                Some(_) => {}
                None if due > self.now => self.wake_karpenter(due),
                None => {
                    let Launch { node, asked, purpose, .. } = launch.clone();
                    self.karpenter.launches[at].joined = Some(self.bring_node(node, asked, purpose));
                }
            }
        }
    }
}
