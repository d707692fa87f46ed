//! Small worlds for the scheduler's tests.

use super::{Decision, Scheduler, Unschedulable, explain};
use crate::model::*;

pub const NAMESPACE: &str = "shop";

/// Nodes `n000`, `n001`… in these zones, each with one CPU and 1Gi.
pub fn nodes(zones: &[&str]) -> World {
    let mut world = World::default();
    for (index, zone) in zones.iter().enumerate() {
        let name = format!("n{index:03}");
        let labels = Labels::default().with(HOSTNAME, &name).with(ZONE, zone).with("zone", zone);
        let allocatable = Resources { cpu: 1000, memory: 1 << 30, pods: 110, ..Resources::default() };
        world.add_node(Node { name: name.into(), labels, allocatable, ..Node::default() });
    }
    world
}

pub fn cpu(millis: i64) -> PodSpec {
    let requests = Resources { cpu: millis, pods: 1, ..Resources::default() };
    PodSpec { requests, scored_requests: (millis, 0), ..PodSpec::default() }
}

/// `labels` are written `a=b,c=d`.
pub fn pending(world: &mut World, labels: &str, spec: PodSpec) -> PodId {
    let pairs = labels.split(',').filter_map(|pair| pair.split_once('='));
    world.add_pod(Pod {
        namespace: NAMESPACE.into(),
        name: format!("pod-{}", world.pods.len()).into(),
        created: world.pods.len() as Millis,
        labels: pairs.map(|(key, value)| (key.into(), value.into())).collect(),
        spec: spec.into(),
        ..Pod::default()
    })
}

pub fn running(world: &mut World, node: u32, labels: &str, spec: PodSpec) -> PodId {
    let pod = pending(world, labels, spec);
    world.bind(pod, NodeId(node));
    pod
}

/// Schedules and binds a new pod, and returns its node.
pub fn place(world: &mut World, labels: &str, spec: PodSpec) -> u32 {
    let pod = pending(world, labels, spec);
    let Decision::Bind(node) = Scheduler::default().schedule(world, pod) else { panic!("it does not fit") };
    world.bind(pod, node);
    node.0
}

pub fn refusal(world: &World, pod: PodId) -> Unschedulable {
    let Decision::Unschedulable(why) = Scheduler::default().schedule(world, pod) else { panic!("it fits") };
    why
}

/// Each node's reasons for refusing such a pod; empty where it fits.
pub fn reasons(world: &World, labels: &str, spec: PodSpec) -> Vec<String> {
    let mut world = world.clone();
    let pod = pending(&mut world, labels, spec);
    explain(&world, pod).into_iter().map(|row| row.reasons.join(", ")).collect()
}

pub fn cordon(world: &mut World, node: u32) {
    let node = &mut world.nodes[NodeId(node)];
    node.unschedulable = true;
    node.taints.push(Taint::new(UNSCHEDULABLE, TaintEffect::NoSchedule));
}

pub fn terminate(world: &mut World, pod: PodId) {
    world.pods[pod].deletion = Some(Deletion { requested: 0, deadline: 30 * SECOND });
}

pub fn selector(text: &str) -> Selector {
    crate::grammar::selector::parse(text).unwrap()
}

pub fn node_term(labels: &str) -> NodeSelectorTerm {
    NodeSelectorTerm { expressions: selector(labels), fields: Vec::new() }
}

pub fn pod_term(key: &str, labels: &str) -> PodAffinityTerm {
    PodAffinityTerm { topology_key: key.into(), selector: Some(selector(labels)), ..PodAffinityTerm::default() }
}

pub fn spread(key: &str, labels: &str) -> SpreadConstraint {
    SpreadConstraint {
        topology_key: key.into(),
        max_skew: 1,
        required: true,
        selector: Some(selector(labels)),
        match_label_keys: Vec::new(),
        min_domains: 1,
        honor_node_affinity: true,
        honor_taints: false,
    }
}
