//! Workloads whose replicas are all in one place.

use std::collections::BTreeSet;

use super::{Finder, about, evictable, homes};
use crate::check::Check;
use crate::check::ledger::Entry;
use crate::model::{NodeId, WorkloadId};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Finder = Finder { rules: &[&ONE_NODE, &ONE_ZONE], find };

pub(in crate::check) const ONE_NODE: Rule = Rule {
    id: "replicas-on-one-node",
    severity: Severity::Info,
    class: Class::Degraded,
    cause: "All of a workload's replicas share a node. A PDB makes its drain safe, but not its failure.",
    remedy: "Add a topology spread constraint on `kubernetes.io/hostname`.",
    ..Rule::DEFAULT
};

const ONE_ZONE: Rule = Rule {
    id: "replicas-in-one-zone",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "All of a workload's replicas share a zone, in a cluster that has several.",
    remedy: "Add a topology spread constraint on `topology.kubernetes.io/zone`.",
    ..Rule::DEFAULT
};

fn find(check: &Check) -> Vec<Entry> {
    let world = &check.cluster.world;
    let zones: BTreeSet<_> = world.live_nodes().filter_map(|(_, node)| node.zone()).collect();
    let of_workload = |id: WorkloadId| {
        let (workload, nodes) = (&world.workloads[id], homes(world, id).collect::<Vec<NodeId>>());
        let first = &world.nodes[*nodes.first()?];
        let is_whole = workload.serves() && nodes.len() > 1 && nodes.len() >= workload.replicas as usize;
        let all = format!("{} has all its {} replicas", workload.key(), nodes.len());
        let finding = if nodes.iter().all(|node| *node == nodes[0]) {
            Finding::new(&ONE_NODE, format!("{all} on one node"))
                .detail(format!("If {} fails, it is down.", first.name))
        } else {
            let zone = first.zone().filter(|&zone| nodes.iter().all(|&it| world.nodes[it].zone() == Some(zone)));
            Finding::new(&ONE_ZONE, format!("{all} in the zone {}", zone.filter(|_| zones.len() > 1)?))
        };
        (is_whole && check.nodes.len() > 1).then(|| about(world, id, finding))
    };
    evictable(world).filter_map(of_workload).collect()
}
