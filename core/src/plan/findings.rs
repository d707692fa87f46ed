//! What is worth telling about a plan, beyond what its drains show.

use std::collections::BTreeSet;

use super::{Plan, Work, aftermath};
use crate::drain::findings::{blockers, harms, named, subjects, with_details};
use crate::engine::Sim;
use crate::engine::kubectl::Visit;
use crate::engine::log::{Cause, Change, Refusal};
use crate::model::*;
use crate::report::chain::Chain;
use crate::report::words::{agree, count, duration, list, time};
use crate::report::{Finding, NodeOutcome, Severity, Subject, SubjectKind};

const CONTROL_PLANE: [&str; 2] = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];

impl Plan {
    /// What stops the plan, then what it harms, the gravest first.
    pub fn findings(&self) -> Vec<Finding> {
        let sim = &self.run.sim;
        let mut found = self.run.troubles.clone();
        // A pod's fit can be explained only as it stands at the end.
        for finding in &mut found {
            finding.unplaced.take_if(|pod| !sim.unschedulable().contains_key(&PodId(pod.id)));
        }
        found.extend(blockers(sim));
        found.extend(self.overrun());
        found.extend(self.forced());
        if self.is_palette() {
            found.extend(self.palette_findings());
        }
        found.extend(harms(sim, &self.cluster.coverage));
        if super::palette::is_single_node(&sim.before)
            && self.cluster.coverage.partial.is_none()
            && self.run.spares == 0
        {
            for outage in found.iter_mut().filter(|finding| finding.id == "brief-outage") {
                outage.remedy =
                    "With one node, nothing avoids this: announce the downtime, or add a second node.".into();
            }
        }
        let rest =
            [self.left_cordoned(), self.left_behind(), self.control_plane(), self.retried(), self.was_cordoned()];
        found.extend(rest.into_iter().flatten());
        found.extend(aftermath::findings(sim, self.completes()));
        Finding::rank(&mut found);
        found
    }

    pub(super) fn fails_at_worst(&self, slowest: &Self) -> Option<Finding> {
        let (length, window) = (self.run.ended.filter(|_| self.completes())?, self.options.window.map(millis));
        let (id, what, remedy) = match (slowest.run.ended.filter(|_| slowest.completes()), window) {
            (None, _) => (
                "timeout-at-worst",
                "a drain times out".into(),
                "Raise --timeout, or set the shutdown time if you know it.",
            ),
            (Some(worst), Some(window)) if length <= window && worst > window => (
                "window-at-worst",
                format!("it overruns the window by {}", time(worst - window)),
                "Leave more room in the window, or set the shutdown time if you know it.",
            ),
            _ => return None,
        };
        Some(Finding::new(id, Severity::Warning, format!("{what} if pods use their whole grace periods"), remedy))
    }

    fn overrun(&self) -> Option<Finding> {
        let window = millis(self.options.window?);
        let over = Some(self.run.ended? - window).filter(|&over| over > 0)?;
        let ends_in_time = |end: &Option<Millis>| end.is_some_and(|end| end <= window);
        let turns = self.run.turns.iter();
        let done = turns.filter(|turn| turn.done && turn.stretches.iter().all(|(_, _, end)| ends_in_time(end))).count();
        let title = format!("it overruns the window of {} by {}", time(window), time(over));
        let remedy = "Take more nodes at once, if that is safe, or split the nodes over several windows.";
        let detail = format!(
            "{done} of {} {} done when the window closes.",
            count(self.run.turns.len(), "node"),
            agree(done, "is", "are")
        );
        Some(Finding::new("window-overrun", Severity::Error, title, remedy).detail(detail).at(window))
    }

    fn forced(&self) -> Option<Finding> {
        let world = &self.run.sim.world;
        let (mut pods, mut lines, mut first) = (Vec::new(), Vec::new(), None);
        let mut budgets = BTreeSet::new();
        for turn in self.run.turns.iter().filter(|turn| turn.forced) {
            let [.., failed, forced] = turn.tries[..] else { continue };
            first.get_or_insert(self.run.visit(forced).started);
            for task in
                self.run.visit(failed).tasks.iter().filter(|task| !task.ended.is_some_and(|(_, end)| end.is_success()))
            {
                let why = match task.refusal.filter(|_| task.accepted.is_none()) {
                    Some(Refusal::Budget(budget, _)) => {
                        budgets.insert(budget);
                        format!("is held by the budget {}", world.budgets[budget].name)
                    }
                    Some(_) => "cannot be evicted".into(),
                    None => "has not finished terminating".into(),
                };
                lines.push(format!("{} on {} {why}.", world.pods[task.pod].key(), world.nodes[turn.node].name));
                pods.push(task.pod);
            }
        }
        pods.first()?;
        let limit = self.run.flags.timeout.map_or(String::new(), |limit| format!(" after {}", duration(limit)));
        let title = format!("{} {} deleted by force{limit}", named(world, &pods), agree(pods.len(), "is", "are"));
        let remedy = "Mend what holds the eviction: a budget only delays this drainer, and protects nothing from it.";
        let finding = Finding::new("forced-deletion", Severity::Error, title, remedy)
            .about(budgets.into_iter().map(|budget| Subject::budget(world, budget)));
        Some(with_details(finding.about(subjects(world, &pods)).at(first?), lines))
    }

    /// A finding about the nodes that pass a test; the title follows their names.
    fn about_nodes(
        &self,
        (id, severity): (&str, Severity),
        (one, several): (&str, &str),
        remedy: &str,
        test: &dyn Fn(&super::run::Turn) -> bool,
    ) -> Option<Finding> {
        let world = &self.run.sim.world;
        let nodes: Vec<NodeId> = self.run.turns.iter().filter(|turn| test(turn)).map(|turn| turn.node).collect();
        nodes.first()?;
        let title =
            format!("{} {}", list(nodes.iter().map(|&node| &world.nodes[node].name)), agree(nodes.len(), one, several));
        Some(Finding::new(id, severity, title, remedy).about(nodes.iter().map(|&node| Subject::node(world, node))))
    }

    fn left_cordoned(&self) -> Option<Finding> {
        let sim = &self.run.sim;
        self.about_nodes(
            ("left-cordoned", Severity::Warning),
            ("is left cordoned", "are left cordoned"),
            "Uncordon what you are not about to try again: until then it takes no pods.",
            &|turn| {
                let node = &sim.world.nodes[turn.node];
                node.unschedulable && !node.removed && !sim.before.nodes[turn.node].unschedulable
            },
        )
    }

    fn was_cordoned(&self) -> Option<Finding> {
        let sim = &self.run.sim;
        self.about_nodes(
            ("was-cordoned", Severity::Info),
            ("is cordoned now, and the plan uncordons it", "are cordoned now, and the plan uncordons them"),
            "Find out why it was cordoned, and leave it out of the plan if it should stay so.",
            &|turn| sim.before.nodes[turn.node].unschedulable && !sim.world.nodes[turn.node].unschedulable,
        )
    }

    fn retried(&self) -> Option<Finding> {
        self.about_nodes(
            ("drain-retried", Severity::Info),
            ("drains only on a later try", "drain only on a later try"),
            "Raise --timeout, so that the first try is enough.",
            &|turn| turn.outcome == NodeOutcome::Drained && !turn.forced && turn.tries.len() > 1,
        )
    }

    /// etcd is taken to run on the control-plane nodes, as kubeadm and k3s have it.
    fn control_plane(&self) -> Option<Finding> {
        let (world, procedure) = (&self.cluster.world, &self.options.procedure);
        let is_member = |node: &Node| CONTROL_PLANE.iter().any(|role| node.labels.get(role).is_some());
        let members = world.live_nodes().filter(|(_, node)| is_member(node)).count();
        let taken = self.run.turns.iter().filter(|turn| turn.done && is_member(&world.nodes[turn.node]));
        let taken: Vec<usize> = taken.map(|turn| turn.batch).collect();
        let all_at_once = procedure.drain_first || procedure.work == Work::Remove;
        let breaks_quorum =
            |batch: usize| 2 * taken.iter().filter(|&&other| all_at_once || other == batch).count() >= members;
        // Everyone expects that of a cluster's only control-plane node, so it is no more than a reminder.
        let severity = if members == 1 && procedure.work == Work::Reboot { Severity::Info } else { Severity::Warning };
        self.about_nodes(
            ("control-plane-down", severity),
            ("takes the control plane down with it", "take the control plane down with them"),
            "Keep a majority of the control-plane nodes up. Without one, kubectl fails and no pod is scheduled, which the plan does not model.",
            &|turn| turn.done && is_member(&world.nodes[turn.node]) && breaks_quorum(turn.batch),
        )
    }

    /// Pods that no drain took, and that go because their node does.
    fn left_behind(&self) -> Option<Finding> {
        let (sim, world) = (&self.run.sim, &self.run.sim.world);
        let lost = sim.log.iter().filter_map(|event| match event.change {
            Change::PodTerminating(pod, Cause::Node) => Some(pod),
            _ => None,
        });
        let done: BTreeSet<NodeId> = self.run.turns.iter().filter(|turn| turn.done).map(|turn| turn.node).collect();
        let is_ours = |pod: &Pod| pod.node.is_some_and(|node| done.contains(&node)) && !pod.is_finished();
        let pods: Vec<PodId> =
            lost.filter(|&pod| is_ours(&world.pods[pod]) && aftermath::can_move(world, pod)).collect();
        pods.first()?;
        let title = format!(
            "{} {} not drained, and deleted once the node is down",
            named(world, &pods),
            agree(pods.len(), "is", "are")
        );
        let remedy = "Drain them too. A node that is deleted, or silent for about 6 min, loses its pods whatever their budgets say.";
        let bare = pods.iter().filter(|&&pod| world.pods[pod].controller.is_none());
        let finding = Finding::new("lost-with-node", Severity::Warning, title, remedy).about(subjects(world, &pods));
        Some(with_details(
            finding,
            bare.map(|&pod| format!("{} has no controller, and never comes back.", world.pods[pod].key())),
        ))
    }
}

/// Why kubectl refuses a node, as a clause.
pub(super) fn refusal(visit: &Visit) -> String {
    let many = visit.listed.iter().filter(|(_, status)| status.blocker().is_some()).count();
    format!("{} {} the drain", count(many, "pod"), agree(many, "blocks", "block"))
}

/// One cause that holds up several nodes is one finding.
pub(super) fn note_trouble(troubles: &mut Vec<Finding>, world: &World, node: NodeId, finding: Finding) {
    const MOST_NODES: usize = 8;
    let cause = |finding: &Finding| {
        finding.subjects.first().filter(|first| first.kind != SubjectKind::Pod).map(|first| first.id)
    };
    let name = &world.nodes[node].name;
    match troubles.iter_mut().find(|earlier| earlier.id == finding.id && cause(earlier) == cause(&finding)) {
        Some(earlier) => {
            match earlier.details.len() {
                ..MOST_NODES => earlier.details.push(format!("At {name} too, {}.", finding.title)),
                MOST_NODES => earlier.details.push("And so on, at later nodes.".into()),
                _ => {}
            }
            earlier.subjects.extend(finding.subjects.into_iter().filter(|subject| subject.kind == SubjectKind::Pod));
            earlier.subjects.push(Subject::node(world, node));
        }
        None => troubles.push(finding.about([Subject::node(world, node)])),
    }
}

pub(super) fn node_not_back(sim: &Sim, node: NodeId, set: WorkloadId, limit: f64) -> Finding {
    let world = &sim.world;
    let title = format!(
        "{} has no ready pod of {} after {}",
        world.nodes[node].name,
        world.workloads[set].key(),
        duration(limit)
    );
    let chain = sim.daemon_pods(set, node).last().map_or_else(Chain::default, |pod| why_unready(sim, pod));
    Finding::new("node-not-back", Severity::Error, title, "Mend the DaemonSet first, or wait longer for it.")
        .about([Subject::workload(world, set)])
        .caused_by(world, chain)
        .at(sim.now)
}

pub(super) fn no_recovery(sim: &Sim, short: &[WorkloadId], limit: f64, goes_on: bool) -> Finding {
    let world = &sim.world;
    let names = list(short.iter().map(|&id| world.workloads[id].key()));
    let title = format!("{names} {} not recovered after {}", agree(short.len(), "has", "have"), duration(limit));
    let severity = if goes_on { Severity::Warning } else { Severity::Error };
    let unready = world.pods_of(short[0]).filter(|&pod| !world.pods[pod].is_healthy()).last();
    Finding::new("no-recovery", severity, title, "Give the replacements somewhere to run, or wait longer for them.")
        .about(short.iter().map(|&id| Subject::workload(world, id)))
        .caused_by(world, unready.map_or_else(|| Chain::short(sim, short[0]), |pod| why_unready(sim, pod)))
        .at(sim.now)
}

/// The cluster need not be at rest when a wait runs out, so a pod may only be slow.
fn why_unready(sim: &Sim, id: PodId) -> Chain {
    let (world, pod) = (&sim.world, &sim.world.pods[id]);
    let startup = sim.timing.startup(world, world.top_of_pod(id));
    let is_running = pod.node.is_some_and(|node| world.nodes[node].health == Health::Ready) && pod.is_active();
    match is_running && pod.fate == Fate::Healthy {
        true => Chain::of(format!("{} is still starting, which takes {}", pod.name, time(startup))),
        false => Chain::unready(sim, id),
    }
}
