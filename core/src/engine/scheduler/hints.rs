//! Whether a change could let a Pending pod in, at far less than the cost of an attempt. A yes may be wrong; a no never is.

use super::cycle::Cycle;
use super::{preemption, selects_node, term_matches};
use crate::model::{NodeId, Pod, PodId, TaintEffect, World};

/// Whether the pod fits the node, or would by preempting.
pub(crate) fn may_take(world: &World, id: PodId, node_id: NodeId) -> bool {
    let (spec, node) = (&world.pods[id].spec, &world.nodes[node_id]);
    let mut barring = node.taints.iter().filter(|taint| taint.effect != TaintEffect::PreferNoSchedule);
    if node.removed || node.is_known() && !(barring.all(|taint| spec.tolerates(taint)) && selects_node(spec, node)) {
        return false;
    }
    let cycle = Cycle::new(world, id);
    cycle.fits(node_id, &preemption::lower(&cycle, node_id))
}

/// Whether what happens to one node can open another to the pod.
pub(crate) fn goes_by_topology(pod: &Pod) -> bool {
    let spec = &pod.spec;
    !spec.pod_affinity.is_empty() || spec.topology_spread.iter().any(|constraint| constraint.required)
}

/// Whether either pod's required affinity or anti-affinity is about the other.
pub(crate) fn has_term_for(world: &World, pod: &Pod, other: &Pod) -> bool {
    let mut own = pod.spec.pod_affinity.iter().chain(&pod.spec.pod_anti_affinity);
    own.any(|term| term_matches(world, term, pod, other))
        || other.spec.pod_anti_affinity.iter().any(|term| term_matches(world, term, other, pod))
}

/// Whether the other pod has a say in where this one fits, beyond the room that it takes on its own node.
pub(crate) fn is_related(world: &World, pod: &Pod, other: &Pod) -> bool {
    let mut selectors = pod.spec.topology_spread.iter().filter(|it| it.required).filter_map(|it| it.selector.as_ref());
    let shares_claim = pod.spec.claims.iter().any(|claim| other.spec.claims.contains(claim));
    has_term_for(world, pod, other)
        || pod.namespace == other.namespace && (shares_claim || selectors.any(|it| it.matches(&other.labels)))
}
