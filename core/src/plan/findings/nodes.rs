//! What a plan does to the nodes themselves.

use super::Check;
use crate::model::*;
use crate::plan::run::Turn;
use crate::plan::{Plan, Work};
use crate::report::words::{agree, list};
use crate::report::{Class, Finding, NodeOutcome, Rule, Severity, Subject};

pub(super) const CORDONS_LEFT: Check =
    Check { rules: &[&LEFT_CORDONED], find: |plan| Vec::from_iter(left_cordoned(plan)) };

pub(super) const CHECK: Check = Check {
    rules: &[&CONTROL_PLANE_DOWN, &DRAIN_RETRIED, &WAS_CORDONED],
    find: |plan| [control_plane(plan), retried(plan), was_cordoned(plan)].into_iter().flatten().collect(),
};

const LEFT_CORDONED: Rule = Rule {
    id: "left-cordoned",
    severity: Severity::Warning,
    class: Class::Procedure,
    cause: "The plan ends with nodes cordoned.",
    remedy: "Uncordon what you are not about to try again: until then it takes no pods.",
    no_cure: Some("It follows from the failure above, and goes when that is fixed."),
    ..Rule::DEFAULT
};

fn left_cordoned(plan: &Plan) -> Option<Finding> {
    let sim = &plan.run.sim;
    about_nodes(plan, &LEFT_CORDONED, ["is left cordoned", "are left cordoned"], |turn| {
        let node = &sim.world.nodes[turn.node];
        node.unschedulable && !node.removed && !sim.before.nodes[turn.node].unschedulable
    })
}

const WAS_CORDONED: Rule = Rule {
    id: "was-cordoned",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "The plan uncordons a node that someone had cordoned.",
    remedy: "Find out why it was cordoned, and leave it out of the plan if it should stay so.",
    ..Rule::DEFAULT
};

fn was_cordoned(plan: &Plan) -> Option<Finding> {
    let sim = &plan.run.sim;
    about_nodes(
        plan,
        &WAS_CORDONED,
        ["is cordoned now, and the plan uncordons it", "are cordoned now, and the plan uncordons them"],
        |turn| sim.before.nodes[turn.node].unschedulable && !sim.world.nodes[turn.node].unschedulable,
    )
}

const DRAIN_RETRIED: Rule = Rule {
    id: "drain-retried",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A node drains only on a later try.",
    remedy: "Raise --timeout, so that the first try is enough.",
    ..Rule::DEFAULT
};

fn retried(plan: &Plan) -> Option<Finding> {
    about_nodes(plan, &DRAIN_RETRIED, ["drains only on a later try", "drain only on a later try"], |turn| {
        turn.outcome == NodeOutcome::Drained && !turn.forced && turn.attempts() > 1
    })
}

const CONTROL_PLANE_DOWN: Rule = Rule {
    id: "control-plane-down",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Half or more of the control-plane nodes are down together. A note if there is only one.",
    remedy: "Keep a majority of the control-plane nodes up. Without one, kubectl fails and no pod is scheduled, which the plan does not model.",
    ..Rule::DEFAULT
};

/// etcd is taken to run on the control-plane nodes, as kubeadm and k3s have it.
fn control_plane(plan: &Plan) -> Option<Finding> {
    let (world, procedure) = (&plan.cluster.world, &plan.options.procedure);
    let is_member = Node::is_control_plane;
    let members = world.live_nodes().filter(|(_, node)| is_member(node)).count();
    let taken = plan.run.turns.iter().filter(|turn| turn.done && is_member(&world.nodes[turn.node]));
    let taken: Vec<usize> = taken.map(|turn| turn.batch).collect();
    let all_at_once = procedure.drain_first || procedure.work == Work::Remove;
    let breaks_quorum =
        |batch: usize| 2 * taken.iter().filter(|&&other| all_at_once || other == batch).count() >= members;
    // Everyone expects that of a cluster's only control-plane node, so it is no more than a reminder.
    let severity = if members == 1 && procedure.work == Work::Reboot { Severity::Info } else { Severity::Warning };
    about_nodes(
        plan,
        &CONTROL_PLANE_DOWN,
        ["takes the control plane down with it", "take the control plane down with them"],
        |turn| turn.done && is_member(&world.nodes[turn.node]) && breaks_quorum(turn.batch),
    )
    .map(|finding| finding.severity(severity))
}

/// A finding about the nodes that pass a test; the title follows their names.
fn about_nodes(
    plan: &Plan,
    rule: &'static Rule,
    [one, several]: [&str; 2],
    test: impl Fn(&Turn) -> bool,
) -> Option<Finding> {
    let world = &plan.run.sim.world;
    let nodes: Vec<NodeId> = plan.run.turns.iter().filter(|turn| test(turn)).map(|turn| turn.node).collect();
    nodes.first()?;
    let title =
        format!("{} {}", list(nodes.iter().map(|&node| &world.nodes[node].name)), agree(nodes.len(), one, several));
    Some(Finding::new(rule, title).about(nodes.iter().map(|&node| Subject::node(world, node))))
}
