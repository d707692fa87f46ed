//! What becomes of each node and pod of a plan, and what kubectl prints on the way.

use rustc_hash::FxHashMap;

use super::findings::forced_deletion::FORCED_DELETION;
use super::run::{HeldPod, Turn};
use super::{Phase, Plan, PlanNode, PlanOptions, palette};
use crate::analysis::pods::Fates;
use crate::drain::{Drain, DrainCommand, PodResult, PodVerdict};
use crate::engine::kubectl::{self, Visit};
use crate::engine::log::{Change, Event};
use crate::grammar::selector;
use crate::model::{Millis, NodeId, PodId, Selector, seconds};
use crate::report::words::time;
use crate::report::{Line, NodeOutcome};

/// No further drain is added to a transcript of this length.
const MOST_LINES: usize = 200_000;

impl Plan {
    pub(super) fn node_rows(&self) -> Vec<PlanNode> {
        let sim = &self.run.sim;
        let mut cordons = FxHashMap::<NodeId, [Option<Millis>; 2]>::default();
        for event in &sim.log {
            match event.change {
                Change::Cordoned(node) => cordons.entry(node).or_default()[0] = Some(event.at),
                Change::Uncordoned(node) | Change::NodeRemoved(node) => {
                    cordons.entry(node).or_default()[1] = Some(event.at)
                }
                _ => {}
            }
        }
        let row = |turn: &Turn| {
            let node = &sim.world.nodes[turn.node];
            let [from, until] = cordons.get(&turn.node).copied().unwrap_or_default();
            let from = from.or(sim.before.nodes[turn.node].unschedulable.then_some(0));
            let stretches =
                from.map(|from| (Phase::Cordoned, from, until)).into_iter().chain(turn.stretches.iter().copied());
            let length = turn.tries.first().zip(turn.tries.last());
            let length =
                length.and_then(|(&first, &last)| Some(sim.drains[last].returned? - sim.drains[first].started));
            let length = length.filter(|_| !turn.hangs);
            let left_cordoned = node.unschedulable && !node.removed;
            PlanNode {
                name: node.name.to_string(),
                zone: node.zone().map(|zone| zone.to_string()),
                pool: node.pool().map(|pool| pool.name.into()),
                control_plane: node.is_control_plane(),
                batch: turn.batch + 1,
                outcome: turn.outcome,
                seconds: length.map(seconds),
                summary: self.summary(turn, length, left_cordoned),
                done: turn.done,
                left_cordoned,
                phases: stretches.map(|(phase, from, until)| (phase, seconds(from), until.map(seconds))).collect(),
            }
        };
        self.run.turns.iter().map(row).collect()
    }

    fn summary(&self, turn: &Turn, length: Option<Millis>, left_cordoned: bool) -> String {
        if let Some(obstacle) = &turn.obstacle {
            return format!("never replaced: {obstacle}");
        }
        let tries =
            if turn.attempts() > 1 && !turn.forced { format!(" ({} tries)", turn.attempts()) } else { String::new() };
        let drain = match (turn.outcome, length.map(time)) {
            (NodeOutcome::Drained, Some(time)) if turn.forced => format!("emptied by force in {time}"),
            (NodeOutcome::Drained, Some(time)) => format!("drained in {time}{tries}"),
            (NodeOutcome::Refused, _) => format!("refused{tries}"),
            (NodeOutcome::Stuck, Some(time)) => format!("given up after {time}{tries}"),
            (NodeOutcome::NotDrained, _) => "not drained".into(),
            (NodeOutcome::NotReached, _) => "not reached".into(),
            _ => "never finishes draining".into(),
        };
        match (turn.done, left_cordoned) {
            (true, _) => format!("{drain}, {}", self.profile.participle(&self.options.procedure)),
            (_, true) => format!("{drain}, left cordoned"),
            _ => drain,
        }
    }

    pub(super) fn pod_rows(&self) -> Vec<PodResult> {
        let sim = &self.run.sim;
        let fates = Fates::new(sim, &self.cluster.coverage);
        let selector = selector::parse(&self.run.flags.pod_selector).unwrap_or_default();
        let mut unstarted = kubectl::Drain::default();
        (unstarted.options, unstarted.returned) = (self.run.flags.clone(), Some(-1));
        let mut rows = Vec::new();
        for turn in &self.run.turns {
            let drain = turn.tries.last().map_or(&unstarted, |&last| &sim.drains[last]);
            let first = rows.len();
            rows.extend(fates.on_node(turn.node, drain, self.all_tries(turn).as_ref()));
            for row in &mut rows[first..] {
                if let Some((verdict, reason, explanation)) = self.correction(turn, row, &selector) {
                    (row.verdict, row.reason, row.explanation) = (verdict, reason.into(), explanation);
                }
            }
        }
        rows
    }

    /// A node's tries as one visit, in which the latest word on each pod comes first.
    fn all_tries(&self, turn: &Turn) -> Option<Visit> {
        let mut visits = turn.tries.iter().rev().map(|&id| self.run.visit(id));
        let mut merged = visits.next()?.clone();
        for earlier in visits {
            merged.listed.extend_from_slice(&earlier.listed);
            merged.tasks.extend_from_slice(&earlier.tasks);
        }
        Some(merged)
    }

    /// Where the plan knows better than a lone drain would.
    fn correction(
        &self,
        turn: &Turn,
        row: &PodResult,
        selector: &Selector,
    ) -> Option<(PodVerdict, &'static str, String)> {
        let labels = &self.run.sim.before.pods[PodId(row.id)].labels;
        let hold = turn.holds.iter().find(|held| held.pod.0 == row.id);
        let was_forced = |last| turn.forced && self.run.visit(last).tasks.iter().any(|task| task.pod.0 == row.id);
        if !self.profile.runs_kubectl() {
            return self.under_karpenter(turn, row, hold);
        }
        Some(match (row.verdict, hold, palette::protection(labels).filter(|_| self.is_palette())) {
            _ if turn.outcome == NodeOutcome::NotDrained => {
                (PodVerdict::Skipped, "not-drained", "Its node is not drained, so it goes down with it.".into())
            }
            (.., Some(label)) => {
                (PodVerdict::Skipped, "protected", format!("Palette never drains a pod labelled {label}."))
            }
            _ if !selector.matches(labels) => {
                let name = if self.is_palette() { "podSelector" } else { "--pod-selector" };
                (PodVerdict::Skipped, "not-selected", format!("It does not match {name}."))
            }
            (PodVerdict::Stuck, Some(held), _) => (PodVerdict::Stuck, held.rule.id, format!("It {}.", held.predicate)),
            (PodVerdict::Evicted, ..) if turn.tries.last().copied().is_some_and(was_forced) => (
                PodVerdict::Evicted,
                FORCED_DELETION.id,
                "It is still there at the limit, and is deleted by force.".into(),
            ),
            (PodVerdict::Untouched, ..) if turn.tries.is_empty() => {
                (PodVerdict::Untouched, "node-not-reached", "The plan never gets to its node.".into())
            }
            _ => return None,
        })
    }

    fn under_karpenter(
        &self,
        turn: &Turn,
        row: &PodResult,
        hold: Option<&HeldPod>,
    ) -> Option<(PodVerdict, &'static str, String)> {
        let (sim, id) = (&self.run.sim, PodId(row.id));
        let mut candidates = sim.karpenter.drift.iter().flat_map(|drift| &drift.candidates);
        let was_forced = turn.forced && candidates.any(|candidate| candidate.forced.contains(&id));
        let (verdict, reason, explanation) = match hold {
            Some(held) if turn.tries.is_empty() => {
                return Some((PodVerdict::Blocks, held.rule.id, format!("It {}.", held.predicate)));
            }
            Some(held) => return Some((PodVerdict::Stuck, held.rule.id, format!("It {}.", held.predicate))),
            None if was_forced => {
                (PodVerdict::Evicted, FORCED_DELETION.id, "It is deleted by force, at its node's deadline.")
            }
            None if turn.tries.is_empty() => {
                (PodVerdict::Untouched, "node-not-reached", "Karpenter never drains its node.")
            }
            None if sim.world.is_daemon(id) => {
                (PodVerdict::Skipped, "daemonset-pod", "It belongs to a DaemonSet, and ends with its node.")
            }
            None if sim.before.pods[id].is_finished() => {
                (PodVerdict::Skipped, "finished", "It has finished, and goes with its node.")
            }
            None if !sim.before.pods[id].is_drained_by_karpenter() => {
                (PodVerdict::Skipped, "not-selected", "Karpenter does not evict it, so it goes down with its node.")
            }
            None if row.verdict == PodVerdict::Untouched => {
                (PodVerdict::Untouched, "node-refused", "Karpenter evicts it only once the pods before it are gone.")
            }
            None => return None,
        };
        Some((verdict, reason, explanation.into()))
    }

    /// What kubectl prints for the plan's cordons, drains and uncordons, with the time of each line.
    pub fn lines(&self) -> Vec<Line> {
        let sim = &self.run.sim;
        let said = |at, node: NodeId, what: &str| {
            let text = format!("node/{} {what}", sim.world.nodes[node].name);
            Line { seconds: seconds(at), text, stderr: false, pod: None, endless: false }
        };
        if !self.profile.runs_kubectl() {
            let line = |event: &Event| match event.change {
                Change::NodeEdited(node) => Some(said(event.at, node, "Disrupting Node: Drifted")),
                Change::NodeAdded(node) => Some(said(event.at, node, "initialized")),
                Change::NodeDrainEnded(_, node, _) => Some(said(event.at, node, "drained")),
                Change::NodeRemoved(node) => Some(said(event.at, node, "deleted")),
                _ => None,
            };
            return sim.log.iter().filter_map(line).collect();
        }
        let one_command = self.as_one_command();
        let mut lines = one_command.as_ref().map_or(Vec::new(), Drain::lines);
        let cordons_apart = self.options.procedure.cordon_first || !self.run.drains;
        for event in &sim.log {
            match event.change {
                Change::Uncordoned(node) => lines.push(said(event.at, node, "uncordoned")),
                _ if one_command.is_some() || lines.len() > MOST_LINES => {}
                Change::Cordoned(node) if cordons_apart => lines.push(said(event.at, node, "cordoned")),
                Change::DrainStarted(id) => lines.extend(sim.drains[id].lines(&sim.world, true)),
                _ => {}
            }
        }
        if lines.len() > MOST_LINES {
            lines.push(Line { text: "(Later drains are left out.)".into(), ..lines[lines.len() - 1].clone() });
        }
        lines.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        lines
    }

    /// kubectl's own procedure is a single process, which words its output differently from one for each node.
    fn as_one_command(&self) -> Option<Drain> {
        let PlanOptions { procedure, flags, .. } = &self.options;
        if self.profile.id != "kubectl" || *procedure != self.profile.procedure {
            return None;
        }
        Drain::run(
            &self.cluster,
            &DrainCommand { nodes: self.names(), options: flags.clone(), ..DrainCommand::default() },
        )
        .ok()
    }
}
