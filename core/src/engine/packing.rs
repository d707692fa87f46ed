//! Which new nodes some pods would need, tried on a fork of the world with the scheduler's own filters.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::placement::are_twins;
use super::scheduler::{first_fit, why_unfit};
use super::{Eligibility, Sim};
use crate::model::*;

/// The name of a node that stands for its kind.
pub(crate) const SHAPE: &str = "(new)";
/// The work of packing grows with the square of this.
const MOST_PODS: usize = 10_000;

/// The kinds of node that one pool could bring for a pod.
pub(crate) struct Offer {
    /// What its nodes' names start with.
    pub prefix: Name,
    /// What is said of such a node: "a new node of NodePool general".
    pub called: String,
    /// The smallest first.
    pub shapes: Vec<Node>,
    /// Why there is no shape, or no larger one.
    pub otherwise: Option<String>,
}

#[derive(Default)]
pub(crate) struct Packing {
    /// Each with the first pod that needs it.
    pub nodes: Vec<(Node, PodId)>,
    /// The pods that nothing has room for, and why.
    pub homeless: Vec<(PodId, String)>,
}

pub(crate) struct Trial<'a> {
    sim: &'a Sim,
    world: World,
    waiting: Vec<PodId>,
}

impl<'a> Trial<'a> {
    pub fn new(sim: &'a Sim) -> Self {
        Self { sim, world: sim.world.clone(), waiting: Vec::new() }
    }

    /// A node that is on its way.
    pub fn expect(&mut self, node: &Node) {
        self.world.add_node(self.sim.with_daemons(node.clone()));
    }

    /// A Pending pod that needs a place.
    pub fn add(&mut self, pod: PodId) {
        self.waiting.push(pod);
    }

    /// A node that takes no more pods, and those of its pods that need another.
    pub fn vacate(&mut self, node: NodeId, pods: impl IntoIterator<Item = PodId>) {
        self.world.nodes[node]
            .taints
            .extend([DISRUPTED, UNSCHEDULABLE].map(|key| Taint::new(key, TaintEffect::NoSchedule)));
        (self.world.nodes[node].unschedulable, self.world.nodes[node].allocatable.pods) = (true, 0);
        for id in pods {
            let pod = Pod { node: None, phase: Phase::Pending, replaces: Some(id), ..self.world.pods[id].clone() };
            self.world.remove_pod(id);
            self.waiting.push(self.world.add_pod(pod));
        }
    }

    /// The same for a node that is gone, and so is no longer a domain to spread over.
    pub fn remove(&mut self, node: NodeId) {
        self.vacate(node, self.sim.world.reschedulable_pods(node));
        self.world.nodes[node].removed = true;
    }

    /// First fit, the largest pod first. `offers` are tried in order.
    pub fn pack(mut self, offers: impl Fn(&World, PodId) -> Vec<Offer>) -> Packing {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.sort_by_key(|&pod| {
            let requests = &self.world.pods[pod].spec.requests;
            Reverse((requests.cpu, requests.memory))
        });
        waiting.retain(|&pod| !self.place(pod));
        let (mut nodes, mut homeless) = (Vec::new(), Vec::<(PodId, String)>::new());
        for (at, &pod) in waiting.iter().enumerate() {
            if self.world.pods[pod].node.is_some() || self.place(pod) {
                continue;
            }
            let twin = homeless.last().filter(|(last, _)| are_twins(&self.world.pods[*last], &self.world.pods[pod]));
            match twin.map_or_else(|| self.best(offers(&self.world, pod), &waiting[at..]), |(_, why)| Err(why.clone()))
            {
                Ok((world, node)) => {
                    self.world = world;
                    nodes.push((node, self.real(pod)));
                }
                Err(why) => homeless.push((pod, why)),
            }
        }
        // A pod may have had to wait for the one that it must run beside.
        homeless.retain(|(pod, _)| !self.place(*pod));
        Packing { nodes, homeless: homeless.into_iter().map(|(pod, why)| (self.real(pod), why)).collect() }
    }

    /// The run's own pod, where the trial has made a copy.
    fn real(&self, pod: PodId) -> PodId {
        self.world.pods[pod].replaces.filter(|_| self.sim.world.pods.get(pod).is_none()).unwrap_or(pod)
    }

    fn place(&mut self, pod: PodId) -> bool {
        let node = first_fit(&self.world, pod, self.world.live_nodes().map(|(id, _)| id));
        node.map(|node| self.world.bind(pod, node)).is_some()
    }

    /// Of the first offer that has a node for the first pod, the smallest node that holds the most pods.
    fn best(&self, offers: Vec<Offer>, pods: &[PodId]) -> Result<(World, Node), String> {
        let pods: Vec<PodId> = pods.iter().copied().filter(|&pod| self.world.pods[pod].node.is_none()).collect();
        let serial = self.world.nodes.len() - self.sim.before.nodes.len() + 1;
        let home = self.world.last_zone(pods[0]);
        let mut reasons = Vec::new();
        for offer in offers {
            let (mut best, mut last_misfit) = (None::<(usize, World, Node)>, None::<(World, NodeId)>);
            for shape in &offer.shapes {
                let (mut world, node) = (self.world.clone(), shape.like(&format!("{}-new-{serial}", offer.prefix)));
                let id = world.add_node(self.sim.with_daemons(node.clone()));
                if first_fit(&world, pods[0], [id]).is_none() {
                    // The most telling is the largest node, in the pod's own zone if there is one.
                    let is_near = |world: &World, id: NodeId| world.nodes[id].zone() == home;
                    if is_near(&world, id) || last_misfit.as_ref().is_none_or(|(world, id)| !is_near(world, *id)) {
                        last_misfit = Some((world, id));
                    }
                    continue;
                }
                let held =
                    pods.iter().filter_map(|&pod| first_fit(&world, pod, [id]).map(|_| world.bind(pod, id))).count();
                if best.as_ref().is_none_or(|(most, ..)| held > *most) {
                    best = Some((held, world, node));
                }
                if held == pods.len() {
                    break;
                }
            }
            if let Some((_, world, node)) = best {
                return Ok((world, node));
            }
            let unfit =
                || last_misfit.map(|(world, id)| format!("{} {}", offer.called, why_unfit(&world, pods[0], id)));
            reasons.extend(offer.otherwise.or_else(unfit));
        }
        Err(reasons.join("; "))
    }
}

impl Sim {
    /// The successors that the pods of these nodes would need, with all of them gone. `None` if that would take too long.
    pub fn pack_onto_successors(&self, nodes: &[NodeId], successors: &Successors) -> Option<Packing> {
        let mut trial = Trial::new(self);
        nodes.iter().for_each(|&node| trial.remove(node));
        let shapes = distinct(nodes.iter().map(|&node| successors.like(&self.world.nodes[node], SHAPE)));
        let offer =
            || Offer { prefix: "node".into(), called: "a new node".into(), shapes: shapes.clone(), otherwise: None };
        (trial.waiting.len() <= MOST_PODS).then(|| trial.pack(|_, _| vec![offer()]))
    }

    /// A new node, with the room taken that its DaemonSet pods will need.
    pub(super) fn with_daemons(&self, mut node: Node) -> Node {
        for set in self.daemon_sets() {
            let spec = &self.world.workloads[set].template.spec;
            if Eligibility::of(spec, &node) == Eligibility::ShouldRun {
                node.requested.add(&spec.requests);
            }
        }
        node
    }
}

impl World {
    /// The pods of a node that would be made again on another.
    pub fn reschedulable_pods(&self, node: NodeId) -> impl Iterator<Item = PodId> {
        self.nodes[node].pods.iter().copied().filter(|&id| {
            let pod = &self.pods[id];
            // A StatefulSet makes the next pod only once this one is gone.
            let is_awaited = pod.ordinal.is_some() && !pod.is_finished();
            (pod.is_active() || is_awaited) && !pod.spec.mirror && !self.is_daemon(id)
        })
    }

    /// The zone of the pod that this one replaces.
    pub fn last_zone(&self, pod: PodId) -> Option<&Name> {
        self.nodes[self.pods[self.pods[pod].replaces?].node?].zone()
    }

    pub fn is_daemon(&self, pod: PodId) -> bool {
        self.pods[pod].controller.is_some_and(|owner| self.workloads[owner].kind.is_per_node())
    }
}

/// One of each kind among new nodes that have the same name, the smallest first.
pub(crate) fn distinct(nodes: impl IntoIterator<Item = Node>) -> Vec<Node> {
    let mut seen = BTreeSet::new();
    let is_first = |node: &Node| {
        let labels =
            [INSTANCE_TYPE, ARCHITECTURE, "karpenter.sh/capacity-type"].map(|key| node.labels.get(key).cloned());
        // Labels of the user's own, which pods select by.
        let own: Vec<_> = node.labels.iter().filter(|(key, _)| !key.contains('/')).cloned().collect();
        let taints: Vec<String> = node.taints.iter().map(Taint::to_string).collect();
        let room = (node.allocatable.cpu, node.allocatable.memory >> 28);
        seen.insert((labels, own, taints, room, node.zone().cloned(), node.pool().map(|pool| pool.selector())))
    };
    let mut shapes: Vec<Node> = nodes.into_iter().filter(is_first).collect();
    shapes.sort_by_key(|node| (node.allocatable.cpu, node.allocatable.memory));
    shapes
}
