//! One attempt to place one pod (`schedule_one.go`): what is worked out once, and how a node is then tried.

use std::cell::Cell;

use super::filters::{self, FILTERS, pod_affinity::InterPod, spread::Spread, volumes::Volumes};
use super::misfit::Misfit;
use crate::model::{Node, NodeId, Pod, PodId, PodSpec, World};

/// Upstream's `CycleState`.
pub(super) struct Cycle<'w> {
    pub world: &'w World,
    pub id: PodId,
    pub pod: &'w Pod,
    pub spec: &'w PodSpec,
    /// The only nodes worth trying, where the pod names them.
    pub named: Option<Vec<NodeId>>,
    pub volumes: Volumes<'w>,
    pub spread: Vec<Spread<'w>>,
    pub inter_pod: InterPod<'w>,
    pub nodes_tried: Cell<usize>,
}

/// Why no node need be tried.
#[derive(Clone)]
pub(super) struct Rejection {
    pub reason: String,
    pub cause: String,
}

impl<'w> Cycle<'w> {
    pub fn new(world: &'w World, id: PodId) -> Self {
        let pod = &world.pods[id];
        Self {
            world,
            id,
            pod,
            spec: &pod.spec,
            named: filters::node_affinity::named_nodes(world, pod),
            volumes: Volumes::new(world, id),
            spread: Spread::all(world, id),
            inter_pod: InterPod::new(world, id),
            nodes_tried: Cell::new(0),
        }
    }

    pub fn rejection(&self) -> Option<Rejection> {
        filters::node_affinity::rejection(self.pod).or_else(|| self.volumes.rejection.clone())
    }

    pub fn candidates(&self) -> impl Iterator<Item = NodeId> {
        let all = self.named.is_none().then(|| self.world.live_nodes().map(|(id, _)| id));
        self.named.iter().flatten().copied().chain(all.into_iter().flatten())
    }

    /// The other pods of its controller. A pinned pod has no choice for them to sway.
    pub fn siblings(&self) -> impl Iterator<Item = PodId> {
        let controller = self.pod.controller.filter(|_| self.pod.pinned.is_none());
        controller.into_iter().flat_map(|id| &self.world.workloads[id].pods).copied().filter(|&id| id != self.id)
    }

    pub fn fits(&self, node: NodeId, without: &[PodId]) -> bool {
        self.first_misfits(node, without).is_empty()
    }

    /// What the first failing filter says, if the pods `without` were gone from the node.
    pub fn first_misfits(&self, node: NodeId, without: &[PodId]) -> Vec<Misfit<'w>> {
        self.misfits(node, without, true)
    }

    pub fn all_misfits(&self, node: NodeId) -> Vec<Misfit<'w>> {
        self.misfits(node, &[], false)
    }

    /// The pod must fit both with the pods nominated for the node and without them, since they may never come.
    fn misfits(&self, node: NodeId, without: &[PodId], first_only: bool) -> Vec<Misfit<'w>> {
        self.nodes_tried.update(|tried| tried + 1);
        let site = Site { without, ..Site::new(self.world, self.id, node) };
        let is_ahead = |&id: &PodId| id != self.id && self.world.pods[id].spec.priority >= self.spec.priority;
        let ahead: Vec<PodId> = site.node.nominated.iter().copied().filter(is_ahead).collect();
        let found = self.run_filters(&Site { with: &ahead, ..site }, first_only);
        if found.is_empty() && !ahead.is_empty() { self.run_filters(&site, first_only) } else { found }
    }

    fn run_filters(&self, site: &Site<'w, '_>, first_only: bool) -> Vec<Misfit<'w>> {
        if self.named.as_ref().is_some_and(|named| !named.contains(&site.id)) {
            return vec![Misfit::NotNamed];
        }
        let mut found = Vec::new();
        // Of a node that the input only names, nothing is known but a cordon.
        for filter in if site.node.is_known() { &FILTERS[..] } else { &FILTERS[..1] } {
            filter(self, site, &mut found);
            if first_only && !found.is_empty() {
                break;
            }
        }
        found
    }
}

/// A node as a filter sees it: perhaps with some of its pods taken away, and nominated ones added.
#[derive(Clone, Copy)]
pub(super) struct Site<'w, 'a> {
    pub world: &'w World,
    pub id: NodeId,
    pub node: &'w Node,
    /// The pod being placed, if it is here already. It is never in its own way.
    pub own: Option<PodId>,
    pub without: &'a [PodId],
    pub with: &'a [PodId],
}

impl<'w> Site<'w, '_> {
    pub fn new(world: &'w World, pod: PodId, id: NodeId) -> Self {
        let own = (world.pods[pod].node == Some(id) && holds_room(&world.pods[pod])).then_some(pod);
        Self { world, id, node: &world.nodes[id], own, without: &[], with: &[] }
    }

    /// Whether a pod, here or elsewhere, is to be reckoned with.
    pub fn sees(&self, id: PodId) -> bool {
        let pod = &self.world.pods[id];
        match pod.node {
            Some(_) => holds_room(pod) && self.own != Some(id) && !self.without.contains(&id),
            None => self.with.contains(&id),
        }
    }

    pub fn pods(&self) -> impl Iterator<Item = PodId> {
        self.node.pods.iter().chain(self.with).copied().filter(|&id| self.sees(id))
    }
}

/// Terminating pods do, and finished ones do not.
pub(super) fn holds_room(pod: &Pod) -> bool {
    !pod.gone && !pod.is_finished()
}
