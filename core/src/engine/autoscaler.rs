//! Nodes that join during a run, and a node autoscaler of which the input shows no more than that it is there.

use super::Sim;
use super::scheduler::{Decision, Scheduler};
use super::timers::{Timer, Topic, Urgency};
use crate::model::{Millis, Node, NodeId, PodId};

/// A node that joined during the run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub node: NodeId,
    pub asked: Millis,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The first of the pods that need it.
    Pod(PodId),
    Replaces(NodeId),
    Spare,
}

impl Sim {
    /// Adds a node that was asked for earlier.
    pub fn bring_node(&mut self, node: Node, asked: Millis, purpose: Purpose) -> NodeId {
        let node = self.add_node(node);
        self.arrivals.push(Arrival { node, asked, purpose });
        node
    }

    /// With NodePools, Karpenter may then pick any instance type. Without, a pod gets a node like the one it came from.
    pub fn add_nodes_on_demand(&mut self, arrival: Millis) {
        self.node_arrival = Some(arrival.clamp(0, super::HORIZON));
        self.karpenter.picks_any_type = true;
    }

    pub fn is_autoscaler_up(&self) -> bool {
        self.world.karpenter.controller.is_none_or(|id| self.world.counts(id).ready > 0)
    }

    /// Why the autoscaler brings no node for a Pending pod, as a clause, if that is known.
    pub fn why_no_node(&self, pod: PodId) -> Option<String> {
        let controller = self.world.karpenter.controller.filter(|_| !self.is_autoscaler_up());
        match (controller, self.karpenter.refusals.get(&pod)) {
            _ if self.world.is_daemon(pod) => None,
            (Some(id), _) => Some(format!("no node is added, as {} has no ready pod", self.world.workloads[id].key())),
            (None, why) => why.map(|why| format!("Karpenter adds no node, as {why}")),
        }
    }

    pub(super) fn ask_for_node(&mut self, pod: PodId) {
        if self.karpenter.is_on {
            return self.tell_karpenter();
        }
        let Some(arrival) = self.node_arrival else { return };
        let at = self.world.pods[pod].created + arrival;
        if at >= self.now && self.is_new(pod) && self.timers.when(Topic::Provision).is_none_or(|set| at < set) {
            self.timers.set(at, Timer::Provision, Urgency::Work);
        }
    }

    pub(super) fn provision(&mut self) {
        if self.karpenter.is_on {
            return self.run_karpenter();
        }
        let arrival = self.node_arrival.unwrap_or(0);
        for pod in self.unschedulable().keys().copied().collect::<Vec<_>>() {
            let asked = self.world.pods[pod].created;
            if asked + arrival > self.now {
                self.ask_for_node(pod);
            } else if let Some(node) = self.node_for(pod).filter(|_| self.is_autoscaler_up()) {
                self.bring_node(node, asked, Purpose::Pod(pod));
            }
        }
    }

    /// An autoscaler adds a node only if the pod would then run on it.
    fn node_for(&self, pod: PodId) -> Option<Node> {
        self.unschedulable().get(&pod)?;
        let model = &self.world.nodes[self.before.pods[self.origin(pod)?].node?];
        let node = model.like(&format!("new-node-{}", self.world.nodes.len() - self.before.nodes.len() + 1));
        let mut trial = self.world.clone();
        let id = trial.add_node(node.clone());
        matches!(Scheduler::default().schedule(&trial, pod), Decision::Bind(chosen) if chosen == id).then_some(node)
    }
}
