//! The nodes that a plan brings: spares, successors and surge nodes.

use super::{Run, Turn};
use crate::Error;
use crate::engine::autoscaler::Purpose;
use crate::model::*;
use crate::plan::{Phase, Work};

/// A node to be brought, like that of a turn.
struct Order {
    turn: usize,
    name: String,
    purpose: Purpose,
}

impl Run {
    /// Spares copy the chosen nodes in turn. Those of a replacement are its first new nodes.
    pub(super) fn add_spares(&mut self) {
        let all = self.turns.len();
        let (many, prefix, arrival) = match self.procedure.work {
            Work::Replace if self.reimages() => (self.spares, "surge", self.maintenance),
            Work::Replace => (self.new_count.saturating_sub(all), "extra", self.maintenance),
            Work::Reboot | Work::Remove => (self.spares, "spare", millis(self.sim.timing.assumptions.node_arrival)),
        };
        let spare = |at: usize| Order { turn: at % all, name: format!("{prefix}-{}", at + 1), purpose: Purpose::Spare };
        let added = self.provision((0..many).map(spare).collect(), arrival);
        self.surge = if self.reimages() { added } else { Vec::new() };
        self.keep_ahead(0);
    }

    pub(super) fn keep_ahead(&mut self, next: usize) {
        if self.procedure.work == Work::Replace && !self.reimages() && !self.halted {
            self.replace((next..self.turns.len()).take(self.spares).collect());
        }
    }

    pub(super) fn replace(&mut self, mut turns: Vec<usize>) {
        turns.retain(|&turn| self.turns[turn].successor.is_none() && turn < self.new_count);
        let order = |&turn: &usize| {
            let node = self.turns[turn].node;
            Order { turn, name: format!("{}-new", self.sim.world.nodes[node].name), purpose: Purpose::Replaces(node) }
        };
        for (turn, node) in turns.iter().zip(self.provision(turns.iter().map(order).collect(), self.maintenance)) {
            self.turns[*turn].successor = Some(node);
        }
    }

    /// Brings the nodes, and waits for their DaemonSet pods.
    fn provision(&mut self, orders: Vec<Order>, arrival: Millis) -> Vec<NodeId> {
        if orders.is_empty() {
            return Vec::new();
        }
        let began = self.sim.now;
        self.sim.run_until(began + arrival);
        let mut added = Vec::new();
        let mut awaited = Vec::new();
        for Order { turn, mut name, purpose } in orders {
            while self.sim.world.node_named(&name).is_some() {
                name += "-2";
            }
            let like = self.successors.like(&self.sim.before.nodes[self.turns[turn].node], &name);
            let node = self.sim.bring_node(like, began, purpose);
            let sets =
                self.sim.daemon_sets().filter(|&set| self.sim.world.workloads[set].template.fate == Fate::Healthy);
            awaited.push((turn, node, sets.filter(|&set| self.sim.daemon_pods(set, node).next().is_some()).collect()));
            added.push(node);
        }
        self.await_daemons(awaited, Phase::NewNode, began);
        added
    }

    /// Drains and deletes the surge nodes, which shows as more work on the last chosen node. False if that never ends.
    pub(super) fn remove_surge(&mut self) -> Result<bool, Error> {
        let (last, had_failed) = (self.turns.len() - 1, self.failure.is_some());
        let batch = self.turns[last].batch;
        self.turns.extend(std::mem::take(&mut self.surge).into_iter().map(|node| Turn::new(node, batch)));
        let ends = self.drain(&Vec::from_iter(last + 1..self.turns.len()))?;
        if let Some((turn, cause)) = self.failure.as_mut().filter(|_| !had_failed) {
            let surge = &self.sim.world.nodes[self.turns[*turn].node].name;
            (*turn, *cause) = (last, format!("on {surge}, which is drained last, {cause}"));
        }
        for (at, turn) in self.turns.split_off(last + 1).into_iter().enumerate() {
            if !turn.has_failed() {
                self.sim.set_health(turn.node, Health::Unreachable);
                self.sim.remove_node(turn.node);
            }
            let stretches = turn.stretches.into_iter().filter(|_| at == 0);
            self.turns[last].stretches.extend(stretches.map(|(_, from, until)| (Phase::SurgeDrain, from, until)));
        }
        Ok(ends)
    }
}
