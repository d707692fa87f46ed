//! The filters alone, for an autoscaler that asks where a pod could run.

use super::cycle::Cycle;
use super::filters::cordon;
use crate::model::{NodeId, PodId, World};

/// The first of the nodes that the pod fits.
pub(crate) fn first_fit(world: &World, pod: PodId, nodes: impl IntoIterator<Item = NodeId>) -> Option<NodeId> {
    let spec = &*world.pods[pod].spec;
    let may_fit = |&id: &NodeId| {
        let (node, wanted) = (&world.nodes[id], &spec.requests);
        let (used, room) = (&node.requested, &node.allocatable);
        let fits = |wanted: i64, used: i64, room: i64| wanted <= room.saturating_sub(used).max(0);
        let has_room = fits(wanted.cpu, used.cpu, room.cpu)
            && fits(wanted.memory, used.memory, room.memory)
            && fits(wanted.pods, used.pods, room.pods);
        (has_room || !node.is_known()) && !cordon::keeps_off(spec, node)
    };
    // Most nodes are simply full or cordoned, and that is far cheaper to see than to begin a cycle.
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
