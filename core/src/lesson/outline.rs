//! What a learner would call the same state of a cluster, whatever its pods are named.

use crate::model::{Name, World};

#[derive(PartialEq)]
pub(super) struct Outline(Vec<String>);

impl Outline {
    pub fn of(world: &World) -> Self {
        let nodes = world.live_nodes().map(|(_, it)| format!("{:?}", (&it.name, it.health, &it.labels, &it.taints)));
        let tops = world.workloads.iter().filter(|&(id, it)| world.top(id) == id && !it.missing);
        let workloads = tops.map(|(_, it)| {
            let images: Vec<&Name> = it.template.spec.containers.iter().map(|container| &container.image).collect();
            format!("{:?}", (it.key(), it.replicas, it.strategy, it.paused, images))
        });
        let budgets =
            world.budgets.iter().filter(|(_, it)| !it.deleted).map(|(_, it)| format!("{:?}", (it.key(), it.rule)));
        let quotas = world.quotas().map(|it| format!("{:?}", (&it.namespace, &it.name, &it.hard)));
        let pods = world.pods.iter().filter(|(_, it)| !it.gone).map(|(id, it)| {
            let owner = world.top_of_pod(id).map_or_else(|| it.key(), |owner| world.workloads[owner].key());
            format!("{:?}", (owner, it.node.map(|node| &world.nodes[node].name), it.is_healthy()))
        });
        let mut lines: Vec<String> = nodes.chain(workloads).chain(budgets).chain(quotas).chain(pods).collect();
        lines.sort();
        Self(lines)
    }
}
