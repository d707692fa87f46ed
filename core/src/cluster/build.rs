//! From a snapshot to the model: API defaults are applied, and what the input lacks is inferred.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::clock::Clock;
use super::coverage::Coverage;
use super::owners::Owners;
use super::spec::Specs;
use super::workloads::Builder;
use super::{Assumptions, admission, budgets, network, nodes, operators, pods, storage};
use crate::model::{Name, Namespace, PriorityClass, World};
use crate::snapshot::{Kind, Objects, Snapshot};

pub(super) fn build(snapshot: &Snapshot, assumptions: &Assumptions) -> (World, Coverage) {
    let objects = &*snapshot.objects;
    let clock = Clock::of(objects, assumptions);
    let owners = Owners::of(objects);
    let coverage = Coverage::of(snapshot, &owners, assumptions, clock);

    let mut world = World::default();
    world.version = nodes::version(objects, assumptions);
    world.claims = Arc::new(storage::claims(objects, None));
    world.storage = Arc::new(storage::supply(objects));
    world.operator_input = Arc::new(operators::input(snapshot, &coverage));
    world.namespaces = Arc::new(namespaces(objects));
    world.priority_classes = Arc::new(priority_classes(objects));
    nodes::add_all(&mut world, objects, &coverage, clock);

    let mut specs = Specs::new(world.priority_classes.clone());
    let mut builder = Builder::new(snapshot, &owners, &coverage, assumptions, clock, &mut specs);
    builder.add_all(&mut world);
    let members = builder.members;
    for budget in objects.budgets.values() {
        world.add_budget(budgets::convert(budget, None, clock));
    }
    for (raw, member) in objects.pods.values().zip(members) {
        let pod = pods::convert(raw, member, &world, &mut specs, assumptions, clock);
        let id = world.add_pod(pod);
        if let Some(status) = raw.status.as_ref().filter(|_| raw.node_name.is_empty()) {
            world.nominate(id, world.node_named(&status.nominated_node_name));
        }
    }
    world.image_architectures = Arc::new(nodes::image_architectures(&world));
    super::karpenter::add_all(&mut world, objects, clock);
    network::add_all(&mut world, objects, &coverage);
    admission::add_all(&mut world, snapshot, &coverage);
    (world, coverage)
}

/// An object's own namespace, else the one that `-n` supplies, else `default`.
pub(super) fn namespace_of(metadata: &crate::snapshot::objects::Metadata, supplied: Option<&str>) -> Name {
    metadata.namespace.given().unwrap_or_else(|| supplied.unwrap_or("default").into())
}

/// The namespaces that have objects of a kind.
pub(super) fn namespaces_with(objects: &Objects, kind: Kind) -> BTreeSet<Name> {
    let workloads =
        objects.workloads.iter().filter(|((_, other), _)| *other == kind).map(|(_, workload)| &workload.metadata);
    workloads
        .chain(objects.settings().filter(|(other, ..)| *other == kind).map(|(_, _, metadata)| metadata))
        .map(|metadata| namespace_of(metadata, None))
        .collect()
}

fn namespaces(objects: &Objects) -> BTreeMap<Name, Namespace> {
    let convert = |raw: &crate::snapshot::objects::Other| {
        let terminating = raw.status.phase == "Terminating" || raw.metadata.deletion_timestamp.is_some();
        let labels = raw.metadata.labels.with("kubernetes.io/metadata.name", &raw.metadata.name);
        (raw.metadata.name.name(), Namespace { labels, terminating })
    };
    objects.others(Kind::Namespace).map(convert).collect()
}

/// Every cluster has the two system classes.
pub(super) fn priority_classes(objects: &Objects) -> BTreeMap<Name, PriorityClass> {
    let system = [("system-cluster-critical", 2_000_000_000), ("system-node-critical", 2_000_001_000)];
    let system = system.map(|(name, value)| (Name::from(name), PriorityClass { value, ..PriorityClass::default() }));
    let given = objects.priority_classes.values().map(|raw| {
        let never_preempts = raw.preemption_policy == "Never";
        (
            raw.metadata.name.name(),
            PriorityClass { value: raw.value, never_preempts, global_default: raw.global_default },
        )
    });
    system.into_iter().chain(given).collect()
}
