//! Nodes: those of the input, those that only its pods name, and one that stands for all the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::clock::Clock;
use super::coverage::{Coverage, Scope};
use super::{Assumptions, requests, spec};
use crate::model::*;
use crate::snapshot::Objects;
use crate::snapshot::objects::{self as raw, condition};

pub(super) fn add_all(world: &mut World, objects: &Objects, coverage: &Coverage, clock: Clock) {
    let mut nodes: BTreeMap<&str, Node> =
        objects.nodes.iter().map(|(name, raw)| (name.as_str(), convert(raw, clock))).collect();
    for (name, csi_node) in &objects.csi_nodes {
        let limit = |driver: &raw::CsiDriver| Some((driver.name.name(), driver.allocatable.count?));
        if let Some(node) = nodes.get_mut(name.as_str()) {
            node.attach_limits = csi_node.spec.drivers.iter().filter_map(limit).collect();
        }
    }
    for pod in objects.pods.values().filter(|pod| !pod.node_name.is_empty()) {
        nodes.entry(&pod.node_name).or_insert_with(|| unknown(pod.node_name.name(), Source::Inferred));
    }
    let may_have_more = match coverage.scope {
        Scope::Whole | Scope::NoPods => false,
        Scope::OneNode { .. } => objects.nodes.len() < 2,
        _ => objects.nodes.is_empty(),
    };
    nodes.into_values().for_each(|node| _ = world.add_node(node));
    if may_have_more {
        world.add_node(unknown("(another node)".into(), Source::Assumed));
    }
}

/// No kubelet is newer than its control plane, so in the middle of an upgrade the newest tells.
pub(super) fn version(objects: &Objects, assumptions: &Assumptions) -> Version {
    let kubelets = || objects.nodes.values().filter_map(|node| Version::parse(&node.status.node_info.kubelet_version));
    assumptions.kubernetes.as_deref().and_then(Version::parse).or_else(|| kubelets().max()).unwrap_or_default()
}

pub(super) fn convert(raw: &raw::Node, clock: Clock) -> Node {
    let status = &raw.status;
    let room = if status.allocatable.is_empty() { &status.capacity } else { &status.allocatable };
    let mut allocatable = requests::resources(room);
    if !room.contains_key(&raw::Text::from("pods")) {
        allocatable.pods = 110;
    }
    let taint = |raw: &raw::Taint| {
        Some(Taint { key: raw.key.name(), value: raw.value.name(), effect: spec::effect(raw.effect)? })
    };
    let mut taints: Vec<Taint> = raw.spec.taints.iter().filter_map(taint).collect();
    if raw.spec.unschedulable && !taints.iter().any(|taint| &*taint.key == UNSCHEDULABLE) {
        taints.push(Taint::new(UNSCHEDULABLE, TaintEffect::NoSchedule));
    }
    let cordon = raw.spec.taints.iter().find(|taint| &*taint.key == UNSCHEDULABLE);
    Node {
        name: raw.metadata.name.name(),
        // A node with no status says nothing of its room, so a fit there is as unverified as on an unlisted one.
        source: if room.is_empty() { Source::Inferred } else { Source::Input },
        labels: raw.metadata.labels.clone(),
        taints,
        unschedulable: raw.spec.unschedulable,
        cordoned_at: cordon.and_then(|taint| taint.time_added).map(|time| clock.past(Some(time))),
        health: match condition(&status.conditions, "Ready") {
            Some(ready) if ready.is("False") => Health::NotReady,
            Some(ready) if ready.is("Unknown") => Health::Unreachable,
            _ => Health::Ready,
        },
        allocatable,
        memory_pressure: condition(&status.conditions, "MemoryPressure").is_some(),
        kubelet_version: status.node_info.kubelet_version.given(),
        created: raw.metadata.creation_timestamp.map(|time| clock.past(Some(time))),
        ..Node::default()
    }
}

pub(super) fn image_architectures(world: &World) -> BTreeMap<(Name, Name), BTreeSet<Name>> {
    let mut found = BTreeMap::<_, BTreeSet<Name>>::new();
    let nodes = || world.nodes.iter().filter_map(|(_, node)| Some((node, node.architecture()?)));
    if nodes().map(|(_, architecture)| architecture).collect::<BTreeSet<_>>().len() < 2 {
        return found;
    }
    for (node, architecture) in nodes() {
        let ready = node.pods.iter().map(|&pod| &world.pods[pod]).filter(|pod| pod.ready_since.is_some());
        for key in ready.flat_map(|pod| pod.spec.containers.iter().map(|it| (pod.namespace.clone(), it.image.clone())))
        {
            found.entry(key).or_default().insert(architecture.clone());
        }
    }
    found
}

fn unknown(name: Name, source: Source) -> Node {
    Node { labels: Labels::default().with(HOSTNAME, &name), name, source, ..Node::default() }
}
