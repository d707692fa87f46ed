//! The nodes that join during a run, and what is assumed of them.

use crate::engine::Sim;
use crate::engine::autoscaler::{Arrival, Purpose};
use crate::model::{INSTANCE_TYPE, seconds};
use crate::report::words::duration;
use crate::report::{Assumed, NewNode, Unchecked, Unknown};

pub(crate) const GET_NODE_POOLS: &str = "kubectl get nodepools.karpenter.sh,nodeclaims.karpenter.sh -o yaml";

pub(crate) fn new_nodes(sim: &Sim) -> Vec<NewNode> {
    let world = &sim.world;
    let row = |arrival: &Arrival| {
        let node = &world.nodes[arrival.node];
        NewNode {
            name: node.name.to_string(),
            pool: node.pool().map(|pool| pool.name.into()),
            zone: node.zone().map(|zone| zone.to_string()),
            instance_type: node.labels.get(INSTANCE_TYPE).map(|name| name.to_string()),
            requested_seconds: seconds(arrival.asked),
            seconds: seconds(node.created.unwrap_or(0)),
            reason: purpose(sim, arrival.purpose),
        }
    };
    sim.arrivals.iter().map(row).collect()
}

/// "for shop/web", "in place of worker-1".
pub(crate) fn purpose(sim: &Sim, purpose: Purpose) -> String {
    let world = &sim.world;
    match purpose {
        Purpose::Pod(pod) => {
            format!(
                "for {}",
                world.top_of_pod(pod).map_or_else(|| world.pods[pod].key(), |it| world.workloads[it].key())
            )
        }
        Purpose::Replaces(node) => format!("in place of {}", world.nodes[node].name),
        Purpose::Spare => "as a spare".into(),
    }
}

/// What is assumed of the nodes that Karpenter brings.
pub(crate) fn assumed(sim: &Sim) -> Option<Assumed> {
    let arrival = duration(sim.timing.assumptions.node_arrival);
    let message = format!("A node from Karpenter is like one that its NodePool has, and joins after {arrival}.");
    sim.karpenter.has_launched().then(|| Assumed::new("nodeArrival", message))
}

/// What the input leaves open about an autoscaler's nodes.
pub(crate) fn doubt(sim: &Sim, autoscaler: &str) -> Unchecked {
    let message = "Karpenter may pick an instance type or a zone that no node of the NodePool has now.";
    match sim.world.karpenter.has_pools() {
        true => Unchecked::new(Unknown::Autoscaler, message),
        false if autoscaler == "Karpenter" => super::caveats::of_autoscaler(autoscaler).settled_by(GET_NODE_POOLS),
        false => super::caveats::of_autoscaler(autoscaler),
    }
}

/// The sentence that a headline gains from that.
pub(crate) fn hedge(sim: &Sim, autoscaler: &str) -> String {
    match sim.world.karpenter.has_pools() {
        true => " That is with nodes like those that the NodePools have now, but Karpenter may pick others.".into(),
        false => format!(" That is with no new node, but {autoscaler} may add one."),
    }
}
