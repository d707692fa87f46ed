//! A surge pod that shares its predecessor's ports, unknown to the scheduler.

use std::collections::BTreeMap;

use super::Check;
use crate::engine::log::Change;
use crate::model::{Millis, NodeId, PodId};
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&HOST_NETWORK_SURGE], find: |rollout| Vec::from_iter(find(rollout)) };

const HOST_NETWORK_SURGE: Rule = Rule {
    id: "host-network-surge",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A new pod on the host's network starts on a node where an old one still runs.",
    remedy: "If it listens on a port, use `maxSurge: 0`, and declare the port so that the scheduler knows of it.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let (at, pod, node) = rollout.next.template.spec.host_network.then(|| first_overlap(rollout))??;
    let world = &rollout.sim.world;
    let title = "A new pod starts beside an old one, and both use the host's network";
    let why = format!(
        "It declares no port, so the scheduler puts both on the node {}. If it listens on one, the new pod cannot, and may crash or pass its probe on the old pod's answers.",
        world.nodes[node].name
    );
    Some(Finding::new(&HOST_NETWORK_SURGE, title).detail(why).about([Subject::pod(world, pod)]).at(at))
}

/// An old pod that is already terminating is soon out of the way.
fn first_overlap(rollout: &Rollout) -> Option<(Millis, PodId, NodeId)> {
    let (sim, id) = (&rollout.sim, rollout.baseline.id);
    let mut old = BTreeMap::<NodeId, Vec<PodId>>::new();
    for pod in sim.before.pods_of(id).filter(|&pod| sim.before.pods[pod].spec.host_network) {
        if let Some(node) = sim.before.pods[pod].node.filter(|_| sim.before.pods[pod].is_active()) {
            old.entry(node).or_default().push(pod);
        }
    }
    sim.log.iter().find_map(|event| match event.change {
        Change::PodTerminating(pod, _) => {
            old.get_mut(&sim.world.pods[pod].node?)?.retain(|&other| other != pod);
            None
        }
        Change::PodBound(pod, node) if sim.world.top_of_pod(pod) == Some(id) => {
            old.get(&node).is_some_and(|pods| !pods.is_empty()).then_some((event.at, pod, node))
        }
        _ => None,
    })
}
