//! What happens to the machines: reboots, removals and new nodes.

use super::Run;
use crate::engine::Sim;
use crate::model::*;
use crate::plan::{Phase, Work, findings, palette};

/// How long the node controller takes to notice a silent node, and so to start its pods' tolerations running.
const MONITOR_GRACE: Millis = 50 * SECOND;

impl Run {
    pub(super) fn maintain(&mut self, turns: &[usize]) {
        let (failed, ready): (Vec<usize>, Vec<usize>) = turns.iter().partition(|&&turn| self.turns[turn].has_failed());
        if !ready.is_empty() {
            self.spend(&ready, Phase::Pause, millis(self.procedure.pause));
            match self.procedure.work {
                Work::Reboot => self.reboot(&ready),
                Work::Replace | Work::Remove => self.retire(ready),
            }
        }
        for turn in failed.into_iter().filter(|_| self.procedure.release_failed) {
            self.sim.uncordon(self.turns[turn].node);
        }
    }

    fn reboot(&mut self, turns: &[usize]) {
        let running = |&turn: &usize| {
            let (world, node) = (&self.sim.world, self.turns[turn].node);
            let healthy = world.nodes[node].pods.iter().map(|&pod| &world.pods[pod]).filter(|pod| pod.is_healthy());
            let owners = healthy.filter_map(|pod| pod.controller);
            (turn, node, owners.filter(|&owner| world.workloads[owner].kind == WorkloadKind::DaemonSet).collect())
        };
        let awaited: Vec<(usize, NodeId, Vec<WorkloadId>)> = turns.iter().map(running).collect();
        let (began, silence) = (self.sim.now, Taint::new(UNREACHABLE, TaintEffect::NoExecute));
        for &(_, node, _) in &awaited {
            self.sim.set_health(node, Health::Unreachable);
            self.sim.edit_node(node, |node| node.taints.retain(|taint| *taint != silence));
        }
        // A lone node takes its control plane down with it, so nothing is there to evict its pods.
        if self.maintenance > MONITOR_GRACE && !palette::is_single_node(&self.sim.world) {
            self.sim.run_until(began + MONITOR_GRACE);
            awaited.iter().for_each(|&(_, node, _)| self.sim.edit_node(node, |node| node.taints.push(silence.clone())));
        }
        self.sim.run_until(began + self.maintenance);
        self.mark(turns, Phase::Maintenance, began);
        awaited.iter().for_each(|&(_, node, _)| self.sim.set_health(node, Health::Ready));
        for turn in self.await_daemons(awaited, Phase::Startup, self.sim.now) {
            self.sim.uncordon(self.turns[turn].node);
            self.turns[turn].done = true;
        }
    }

    fn retire(&mut self, turns: Vec<usize>) {
        for &turn in &turns {
            self.sim.set_health(self.turns[turn].node, Health::Unreachable);
        }
        if self.procedure.work == Work::Remove {
            self.spend(&turns, Phase::Maintenance, self.maintenance);
        }
        for &turn in &turns {
            self.sim.remove_node(self.turns[turn].node);
            self.turns[turn].done = true;
        }
        if self.procedure.work == Work::Replace {
            self.replace(turns);
        }
    }

    /// Waits until each node has a ready pod of each of its DaemonSets. Gives the turns whose nodes do.
    fn await_daemons(
        &mut self,
        nodes: Vec<(usize, NodeId, Vec<WorkloadId>)>,
        phase: Phase,
        began: Millis,
    ) -> Vec<usize> {
        let is_up = |sim: &Sim, set, node| sim.daemon_pods(set, node).any(|pod| sim.world.pods[pod].is_healthy());
        let deadline = self.sim.now + millis(self.procedure.wait_limit);
        let mut back = Vec::new();
        for (turn, node, mut sets) in nodes {
            self.wait(deadline, |run| {
                while sets.pop_if(|set| is_up(&run.sim, *set, node)).is_some() {}
                sets.is_empty()
            });
            self.mark(&[turn], phase, began);
            let Some(&set) = sets.last() else {
                back.push(turn);
                continue;
            };
            let finding = findings::node_not_back(&self.sim, node, set, self.procedure.wait_limit);
            self.fail(turn, finding.title.clone());
            self.note(turn, finding);
        }
        back
    }

    /// Spares copy the chosen nodes in turn, and stay. Those of a replacement are its first new nodes.
    pub(super) fn add_spares(&mut self) {
        if self.procedure.work == Work::Replace || self.spares == 0 {
            return self.keep_ahead(0);
        }
        let models = (0..self.spares).map(|spare| (spare % self.turns.len(), format!("spare-{}", spare + 1))).collect();
        self.provision(models, millis(self.sim.timing.assumptions.node_arrival));
    }

    pub(super) fn keep_ahead(&mut self, next: usize) {
        if self.procedure.work == Work::Replace && !self.halted {
            self.replace((next..self.turns.len()).take(self.spares).collect());
        }
    }

    fn replace(&mut self, mut turns: Vec<usize>) {
        turns.retain(|&turn| self.turns[turn].successor.is_none());
        let name = |turn: usize| format!("{}-new", self.sim.world.nodes[self.turns[turn].node].name);
        let models = turns.iter().map(|&turn| (turn, name(turn))).collect();
        for (turn, node) in turns.iter().zip(self.provision(models, self.maintenance)) {
            self.turns[*turn].successor = Some(node);
        }
    }

    /// Brings a node like that of each turn, and waits for their DaemonSet pods.
    fn provision(&mut self, models: Vec<(usize, String)>, arrival: Millis) -> Vec<NodeId> {
        if models.is_empty() {
            return Vec::new();
        }
        let began = self.sim.now;
        self.sim.run_until(began + arrival);
        let mut added = Vec::new();
        let mut awaited = Vec::new();
        for (turn, mut name) in models {
            while self.sim.world.node_named(&name).is_some() {
                name += "-2";
            }
            let node = self.sim.add_node(self.sim.world.nodes[self.turns[turn].node].like(&name));
            let sets =
                self.sim.daemon_sets().filter(|&set| self.sim.world.workloads[set].template.fate == Fate::Healthy);
            awaited.push((turn, node, sets.filter(|&set| self.sim.daemon_pods(set, node).next().is_some()).collect()));
            added.push(node);
        }
        self.await_daemons(awaited, Phase::NewNode, began);
        added
    }
}
