//! A node autoscaler, as far as a snapshot can show one: a Pending replacement gets a node like the one it came from.

use super::Sim;
use super::scheduler::{Decision, Scheduler};
use super::timers::{Timer, Topic, Urgency};
use crate::model::{Millis, Node, PodId};

impl Sim {
    pub fn add_nodes_on_demand(&mut self, arrival: Millis) {
        self.node_arrival = Some(arrival.clamp(0, super::HORIZON));
    }

    pub(super) fn ask_for_node(&mut self, pod: PodId) {
        let Some(arrival) = self.node_arrival else { return };
        let at = self.world.pods[pod].created + arrival;
        if at >= self.now && self.is_new(pod) && self.timers.when(Topic::Provision).is_none_or(|set| at < set) {
            self.timers.set(at, Timer::Provision, Urgency::Work);
        }
    }

    pub(super) fn provision(&mut self) {
        let arrival = self.node_arrival.unwrap_or(0);
        for pod in self.unschedulable().keys().copied().collect::<Vec<_>>() {
            if self.world.pods[pod].created + arrival > self.now {
                self.ask_for_node(pod);
            } else if let Some(node) = self.node_for(pod) {
                self.add_node(node);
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
