//! The filters alone, for an autoscaler that asks where a pod could run.

use super::cycle::Cycle;
use crate::model::{NodeId, PodId, World};

/// The first of the nodes that the pod fits.
pub(crate) fn first_fit(world: &World, pod: PodId, nodes: impl IntoIterator<Item = NodeId>) -> Option<NodeId> {
    let wanted = &world.pods[pod].spec.requests;
    let may_fit = |&id: &NodeId| {
        let node = &world.nodes[id];
        let has_room = |resource| {
            wanted.get(resource) <= node.allocatable.get(resource).saturating_sub(node.requested.get(resource)).max(0)
        };
        !node.is_known() || ["cpu", "memory", "pods"].into_iter().all(has_room)
    };
    // Most nodes are simply full, and that is far cheaper to see than to begin a cycle.
    let mut open = nodes.into_iter().filter(may_fit).peekable();
    open.peek()?;
    let cycle = Cycle::new(world, pod);
    open.find(|&node| cycle.fits(node, &[])).filter(|_| cycle.rejection().is_none())
}

/// Why the pod does not fit, as the rest of a sentence about the node.
pub(crate) fn why_unfit(world: &World, pod: PodId, node: NodeId) -> String {
    let cycle = Cycle::new(world, pod);
    match (cycle.rejection(), cycle.first_misfits(node, &[]).first()) {
        (Some(rejection), _) => format!("would not help, as {}", rejection.cause),
        (None, Some(misfit)) => misfit.detail(&cycle, &world.nodes[node]),
        (None, None) => "has no room".into(),
    }
}
