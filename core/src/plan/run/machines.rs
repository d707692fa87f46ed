//! What happens to the machines: reboots and removals.

use super::Run;
use crate::engine::{Eligibility, Sim};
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
                Work::Replace if self.reimages() => self.reboot(&ready),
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
        let mut awaited: Vec<(usize, NodeId, Vec<WorkloadId>)> = turns.iter().map(running).collect();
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
        for (_, node, sets) in &mut awaited {
            if self.reimages() {
                self.reimage(*node);
                sets.retain(|&set| self.sim.daemon_eligibility(set, *node) != Eligibility::NotSelected);
            }
            self.sim.set_health(*node, Health::Ready);
        }
        for turn in self.await_daemons(awaited, Phase::Startup, self.sim.now) {
            self.sim.uncordon(self.turns[turn].node);
            self.turns[turn].done = true;
        }
    }

    /// The node keeps its name, and has the labels, size and DaemonSet pods of a new one.
    fn reimage(&mut self, id: NodeId) {
        let old = &self.sim.world.nodes[id];
        let new = self.successors.like(old, &old.name);
        self.sim.edit_node(id, |node| (node.labels, node.allocatable) = (new.labels, new.allocatable));
        for pod in self.sim.world.nodes[id].pods.clone() {
            if self.sim.world.is_daemon(pod) {
                self.sim.delete_pod(pod, Some(0));
            }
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
    pub(super) fn await_daemons(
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
}
