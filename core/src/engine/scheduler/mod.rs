//! kube-scheduler 1.34 (`pkg/scheduler`), as pure functions of the world. The engine owns the queue.
//!
//! Not modelled: in-line disks, storage capacity, resource claims and image locality.

mod cycle;
mod diagnosis;
mod filters;
#[cfg(test)]
mod fixture;
pub(super) mod hints;
mod misfit;
mod preemption;
mod score;
mod trial;

use std::cmp::Ordering;

use self::cycle::{Cycle, Site};
use self::diagnosis::Diagnosis;
pub(crate) use self::filters::pod_affinity::matches as term_matches;
use self::misfit::Misfit;
pub(crate) use self::trial::{first_fit, why_unfit};
use super::dice::{Dice, Throw};
use crate::model::{Name, Node, NodeId, PodId, PodSpec, Source, TaintEffect, World};
use crate::report::NodeFit;

/// How ties are broken that Kubernetes breaks at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ties {
    #[default]
    FirstByName,
    LastByName,
    ByChance(Dice),
}

impl Ties {
    /// The node with the least key.
    fn best<K: Ord>(self, cycle: &Cycle, keyed: impl Iterator<Item = (K, NodeId)>) -> Option<NodeId> {
        let name = |node: NodeId| &cycle.world.nodes[node].name;
        let tie = |a: NodeId, b: NodeId| -> Ordering {
            match self {
                Self::FirstByName => name(a).cmp(name(b)),
                Self::LastByName => name(b).cmp(name(a)),
                Self::ByChance(dice) => {
                    let [a, b] = [a, b].map(|node| dice.roll(Throw::Tie, [cycle.id.0, node.0]));
                    a.cmp(&b)
                }
            }
        };
        keyed.min_by(|a, b| a.0.cmp(&b.0).then_with(|| tie(a.1, b.1))).map(|(_, node)| node)
    }

    /// The order among equal pods: in the queue, and as victims of a preemption.
    pub fn among_pods(self, pod: PodId) -> u64 {
        match self {
            Self::FirstByName | Self::LastByName => pod.0.into(),
            Self::ByChance(dice) => dice.roll(Throw::AmongPods, [pod.0, 0]),
        }
    }
}

/// What the scheduler remembers between pods.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scheduler {
    pub ties: Ties,
    /// Where the next search of a large cluster starts.
    next_start: usize,
    /// How many nodes the last attempt tried, as a measure of its work.
    pub nodes_tried: usize,
    floor: preemption::PriorityFloor,
    preemption_rounds: preemption::PreemptionRounds,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Bind(NodeId),
    /// The pod is nominated for `node`, and waits for pods to go. `victims` are those not yet terminating, if any.
    Preempt {
        node: NodeId,
        victims: Vec<PodId>,
        why: Unschedulable,
    },
    /// The pod loses any nomination.
    Unschedulable(Unschedulable),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unschedulable {
    /// The scheduler's own.
    pub message: String,
    /// The same in plain words with the arithmetic, a cause each: "2 nodes lack 500m CPU (most free: 300m)".
    pub causes: Vec<String>,
    /// Of the filters that refused it, only InterPodAffinity asks to be told when a pod is deleted.
    pub is_only_pod_affinity: bool,
    /// It would fit by now, but no event has woken it.
    pub awaits_flush: bool,
}

impl Scheduler {
    pub fn by_chance(dice: Dice, world: &World) -> Self {
        let next_start =
            dice.roll(Throw::FirstNode, [0, 0]).checked_rem(world.nodes.len() as u64).unwrap_or(0) as usize;
        Self { ties: Ties::ByChance(dice), next_start, ..Self::default() }
    }

    pub fn schedule(&mut self, world: &World, pod: PodId) -> Decision {
        let cycle = Cycle::new(world, pod);
        let decision = self.decide(&cycle);
        self.nodes_tried = cycle.nodes_tried.get();
        decision
    }

    fn decide(&mut self, cycle: &Cycle) -> Decision {
        let (world, pod) = (cycle.world, cycle.id);
        if let Some(rejection) = cycle.rejection() {
            return Decision::Unschedulable(diagnosis::rejected(world, rejection));
        }
        let nominated = cycle.pod.nominated.filter(|&node| !world.nodes[node].removed && cycle.fits(node, &[]));
        if let Some(node) = nominated.or_else(|| self.best_known(cycle)).or_else(|| self.best_unknown(cycle)) {
            return Decision::Bind(node);
        }
        let decision = preemption::post_filter(cycle, &Diagnosis::new(cycle), self.floor.of(world), self.ties);
        self.preemption_rounds.limit(world, pod, decision)
    }

    fn best_known(&mut self, cycle: &Cycle) -> Option<NodeId> {
        let nodes = &cycle.world.nodes;
        let fits = |&id: &NodeId| !nodes[id].removed && nodes[id].is_known() && cycle.fits(id, &[]);
        let feasible: Vec<NodeId> = match cycle.named.as_deref() {
            Some([only]) => return Some(*only).filter(fits),
            Some(named) => named.iter().copied().filter(fits).collect(),
            None => {
                let (total, start) = (nodes.len(), self.next_start);
                let in_turn = (start..total).chain(0..start.min(total)).map(|index| NodeId(index as u32));
                let in_turn = in_turn.inspect(|id| self.next_start = (id.0 as usize + 1) % total);
                in_turn.filter(fits).take(nodes_to_find(total)).collect()
            }
        };
        if feasible.len() < 2 {
            return feasible.first().copied();
        }
        let scores = score::totals(cycle, &feasible);
        self.ties.best(cycle, scores.into_iter().map(|score| -score).zip(feasible))
    }

    /// Of nodes that the input only names, the one with the fewest of the pod's siblings, then of any pods.
    fn best_unknown(&self, cycle: &Cycle) -> Option<NodeId> {
        let world = cycle.world;
        let siblings = score::count_by_node(world, cycle.siblings());
        let open = cycle.candidates().filter(|&id| !world.nodes[id].is_known() && cycle.fits(id, &[]));
        let load = |id: NodeId, node: &Node| (node.source == Source::Assumed, siblings.get(&id), node.pods.len());
        self.ties.best(cycle, open.map(|id| (load(id, &world.nodes[id]), id)))
    }
}

/// The default `percentageOfNodesToScore`.
fn nodes_to_find(total: usize) -> usize {
    (total * 50usize.saturating_sub(total / 125).max(5) / 100).max(100)
}

/// Why the pod does or does not fit each node.
pub(crate) fn explain(world: &World, pod: PodId) -> Vec<NodeFit> {
    let cycle = Cycle::new(world, pod);
    let rejection = cycle.rejection();
    let row = |(id, node): (NodeId, &Node)| {
        let mut reasons: Vec<String> = cycle.first_misfits(id, &[]).iter().map(|it| it.reason(world.version)).collect();
        let mut details: Vec<String> = cycle.all_misfits(id).iter().map(|misfit| misfit.detail(&cycle, node)).collect();
        if let Some(rejection) = &rejection {
            reasons = vec![rejection.reason.clone()];
            details.insert(0, rejection.cause.clone());
        }
        NodeFit { node: node.name.to_string(), reasons, details }
    };
    world.live_nodes().map(row).collect()
}

/// The kubelet's own check of a pod that names its node. The error is the pod's `status.reason`.
pub(crate) fn admit(world: &World, pod: PodId, node: NodeId) -> Result<(), Name> {
    let (spec, site) = (&*world.pods[pod].spec, Site::new(world, pod, node));
    if !site.node.is_known() {
        return Ok(());
    }
    let mut short = Vec::new();
    filters::resources::check(spec, &site, &mut short);
    if let Some(Misfit::Insufficient { resource, .. }) = short.first() {
        return Err(format!("OutOf{resource}").into());
    }
    let evicts = site.node.taints.iter().any(|taint| taint.effect == TaintEffect::NoExecute && !spec.tolerates(taint));
    let refusals = [
        (!filters::node_affinity::accepts(spec, site.node), "NodeAffinity"),
        (filters::ports::conflict(spec, &site).is_some(), "NodePorts"),
        (evicts, "TaintToleration"),
    ];
    refusals.into_iter().find(|(refused, _)| *refused).map_or(Ok(()), |(_, reason)| Err(reason.into()))
}

/// Whether `nodeName`, `nodeSelector` and required node affinity all accept the node. Unknown labels are accepted.
pub(crate) fn selects_node(spec: &PodSpec, node: &Node) -> bool {
    spec.node_name.as_ref().is_none_or(|name| *name == node.name)
        && (!node.is_known() || filters::node_affinity::accepts(spec, node))
}

#[cfg(test)]
mod tests {
    use super::fixture::*;
    use super::*;
    use crate::model::Taint;

    #[test]
    fn ties_go_either_way() {
        let mut world = nodes(&["a", "a", "a"]);
        let pod = pending(&mut world, "", cpu(100));
        for (ties, node) in [(Ties::FirstByName, 0), (Ties::LastByName, 2)] {
            assert_eq!(Scheduler { ties, ..Scheduler::default() }.schedule(&world, pod), Decision::Bind(NodeId(node)));
        }
    }

    #[test]
    fn a_large_cluster_is_searched_from_a_rotating_start() {
        assert_eq!([50, 100, 500, 5000, 6000].map(nodes_to_find), [100, 100, 230, 500, 300]);
        let mut world = nodes(&["a"; 500]);
        let pod = pending(&mut world, "", cpu(100));
        let mut scheduler = Scheduler::default();
        assert_eq!(scheduler.schedule(&world, pod), Decision::Bind(NodeId(0)));
        assert_eq!(scheduler.schedule(&world, pod), Decision::Bind(NodeId(230)));
    }

    #[test]
    fn unknown_nodes_are_the_last_resort() {
        let mut world = nodes(&["a"]);
        for (name, source) in [("(another)", Source::Assumed), ("x", Source::Inferred), ("y", Source::Inferred)] {
            world.add_node(Node { name: name.into(), source, ..Node::default() });
        }
        assert_eq!([(); 4].map(|()| place(&mut world, "", cpu(600))), [0, 2, 3, 2]);
        cordon(&mut world, 2);
        world.nodes[NodeId(3)].removed = true;
        assert_eq!(place(&mut world, "", cpu(600)), 1);
    }

    #[test]
    fn an_explanation_has_the_first_reason_and_every_detail() {
        let mut world = nodes(&["a", "a"]);
        cordon(&mut world, 0);
        running(&mut world, 0, "", cpu(700));
        let pod = running(&mut world, 1, "", cpu(600));
        let rows = explain(&world, pod);
        assert_eq!(rows[0].reasons, ["node(s) were unschedulable"]);
        assert_eq!(rows[0].details, ["is cordoned", "lacks 600m CPU (300m free of 1)"]);
        assert_eq!((rows[1].reasons.len(), rows[1].details.len()), (0, 0), "a pod is not in its own way");
    }

    #[test]
    fn the_kubelet_ignores_a_cordon_but_not_room() {
        let mut world = nodes(&["a"]);
        cordon(&mut world, 0);
        let first = running(&mut world, 0, "", cpu(600));
        assert_eq!(admit(&world, first, NodeId(0)), Ok(()));
        let second = pending(&mut world, "", cpu(600));
        assert_eq!(admit(&world, second, NodeId(0)), Err("OutOfcpu".into()));
        world.nodes[NodeId(0)].taints.push(Taint::new("gone", TaintEffect::NoExecute));
        assert_eq!(admit(&world, first, NodeId(0)), Err("TaintToleration".into()));
    }
}
