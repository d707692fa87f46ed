//! Nodes for a workload whose input lacks them. They have room for anything, so only its own pods get in its way.

use std::convert::Infallible;
use std::sync::Arc;

use super::Target;
use super::baseline::Ground;
use crate::Error;
use crate::cluster::Cluster;
use crate::model::*;
use crate::snapshot::{Kind, key};

pub(crate) const ZONES: [&str; 3] = ["zone-a", "zone-b", "zone-c"];
/// Four times the largest cluster that Kubernetes supports.
const MOST_NODES: u32 = 20_000;
const MOST_REPLICAS: u32 = 5_000;

/// The cluster to roll on, and the workload in it. `next` is what the workload is to become.
pub(super) fn provide(
    cluster: &Cluster,
    id: WorkloadId,
    next: &Workload,
    target: &Target,
) -> Result<(Cluster, WorkloadId, Ground), Error> {
    let (world, live) = (&cluster.world, &cluster.world.workloads[id]);
    let specs = [&*live.template.spec, &*next.template.spec];
    let is_all_there = world.family(id).all(|own| own.unseen == 0) && world.live_nodes().next().is_some();
    if is_all_there && (target.nodes, target.replicas) == (None, None) {
        let ground = if world.live_nodes().all(|(_, node)| node.is_known()) { Ground::Input } else { Ground::Named };
        return Ok((with_known_hosts(cluster, id, specs), id, ground));
    }
    let (nodes, replicas) = size(live, usual_replicas(cluster, live), specs, target)?;
    let mut bare = World::default();
    (bare.claims, bare.priority_classes) = (world.claims.clone(), world.priority_classes.clone());
    for claim in Arc::make_mut(&mut bare.claims).values_mut() {
        claim.binding = Binding::Bound(Volume { attachable: claim.attaches_once(), ..Volume::default() });
    }
    let width = nodes.to_string().len();
    for number in 1..=nodes {
        let name = format!("node-{number:0width$}");
        let labels = Labels::default().with(ZONE, ZONES[(number as usize - 1) % ZONES.len()]).with(HOSTNAME, &name);
        bare.add_node(suited(Node { name: name.into(), labels, ..Node::default() }, specs));
    }
    for (_, budget) in world.budgets.iter().filter(|(_, budget)| budget.namespace == live.namespace) {
        let Budget { namespace, name, selector, rule, .. } = budget.clone();
        bare.add_budget(Budget { namespace, name, selector, rule, ..Budget::default() });
    }
    let made_up = Cluster { world: bare, agenda: Arc::default(), ..cluster.clone() };
    let mut id = id;
    let Ok(made_up) = made_up.after(|sim| {
        let fresh = Workload { replicas, template: alone(&live.template), unseen: 0, unseen_ready: 0, ..live.clone() };
        let unrelated = Workload { parent: None, children: Vec::new(), pods: Default::default(), ..fresh };
        id = sim.create_workload(Workload { paused: false, ..unrelated });
        sim.edit_workload(id, |workload| workload.paused = live.paused);
        Ok::<_, Infallible>(())
    });
    Ok((made_up, id, Ground::MadeUp))
}

/// The template without what ties it to particular nodes or to other workloads, which a made-up fleet lacks.
pub(super) fn alone(template: &Template) -> Arc<Template> {
    let mut spec = PodSpec { node_name: None, pod_affinity: Vec::new(), ..(*template.spec).clone() };
    spec.node_affinity.take_if(|terms| terms.iter().any(|term| !term.fields.is_empty()));
    Arc::new(Template { spec: Arc::new(spec), ..template.clone() })
}

/// A manifest that leaves its replicas to an autoscaler has at least that autoscaler's minimum.
fn usual_replicas(cluster: &Cluster, live: &Workload) -> u32 {
    let objects = cluster.snapshot.with_stand_ins(false).objects;
    let written = Kind::of("", live.kind.name()).and_then(|kind| objects.workloads.get(&(live.key(), kind)));
    let is_left_open = written.is_some_and(|it| it.spec.replicas.is_none() && it.status.is_none());
    let own = objects.autoscalers.values().filter(|it| {
        let target = &it.spec.scale_target_ref;
        is_left_open && target.kind == live.kind.name() && key(&it.metadata.namespace, &target.name) == live.key()
    });
    own.filter_map(|it| it.spec.min_replicas).fold(live.replicas, u32::max)
}

/// How many nodes, and how many replicas.
fn size(live: &Workload, usual: u32, specs: [&PodSpec; 2], target: &Target) -> Result<(u32, u32), Error> {
    let checked = |count: u32, most: u32, noun: &str| match (1..=most).contains(&count) {
        true => Ok(count),
        false => Err(Error::new(format!("the number of {noun} must be from 1 to {most}, not {count}"))),
    };
    if live.kind == WorkloadKind::DaemonSet {
        if target.replicas.is_some() {
            return Err(Error::new("a DaemonSet has no replicas: give the number of nodes"));
        }
        let unknown = || Error::new(format!("the input has no nodes: say how many run {}, with --nodes", live.name));
        let nodes = target.nodes.or(Some(live.replicas).filter(|&desired| desired > 0)).ok_or_else(unknown)?;
        return checked(nodes, MOST_NODES, "nodes").map(|nodes| (nodes, nodes));
    }
    let replicas = target.replicas.unwrap_or(usual);
    checked(replicas.max(1), MOST_REPLICAS, "replicas on made-up nodes")?;
    let keeps_apart = specs.iter().any(|spec| !spec.host_ports.is_empty() || !spec.pod_anti_affinity.is_empty());
    let enough = if keeps_apart { replicas * 2 } else { replicas / 30 }.max(ZONES.len() as u32);
    Ok((checked(target.nodes.unwrap_or(enough), MOST_NODES, "nodes")?, replicas))
}

/// The scheduler lets anything onto a node that the input only names. But a pod there is known to hold its host ports and
/// to repel its siblings, and those decide whether a surge can start.
fn with_known_hosts(cluster: &Cluster, id: WorkloadId, specs: [&PodSpec; 2]) -> Cluster {
    let mut cluster = cluster.clone();
    let needs_labels = |spec: &&PodSpec| {
        !spec.pod_affinity.is_empty() || !spec.claims.is_empty() || spec.topology_spread.iter().any(|it| it.required)
    };
    if specs.iter().any(needs_labels) {
        return cluster;
    }
    let world = &mut cluster.world;
    let hosts: Vec<NodeId> = world.pods_of(id).filter_map(|pod| world.pods[pod].node).collect();
    for host in hosts {
        if !world.nodes[host].is_known() {
            world.nodes[host] = suited(world.nodes[host].clone(), specs);
        }
    }
    cluster
}

/// The node with endless room, and whatever labels the templates ask for.
pub(crate) fn suited<'a>(mut node: Node, specs: impl IntoIterator<Item = &'a PodSpec>) -> Node {
    const ROOM: i64 = crate::playback::frame::ENDLESS_ROOM;
    node.source = Source::Input;
    node.allocatable = Resources { cpu: ROOM, memory: ROOM, ephemeral_storage: ROOM, pods: ROOM, extended: Vec::new() };
    for spec in specs {
        node.allocatable.combine(&spec.requests, |_, _| ROOM);
        let spread = spec.topology_spread.iter().map(|constraint| &constraint.topology_key);
        for key in spread.chain(spec.pod_anti_affinity.iter().map(|term| &term.topology_key)) {
            if node.labels.get(key).is_none() {
                node.labels = node.labels.with(key, node.zone().unwrap_or(&node.name));
            }
        }
        let term = spec.node_affinity.iter().flatten().next();
        for wish in spec.node_selector.0.iter().chain(term.iter().flat_map(|term| &term.expressions.0)) {
            if wish.accepts(node.labels.get(&wish.key).map(|value| &**value)) {
                continue;
            }
            node.labels = match &wish.operator {
                Operator::In(values) => node.labels.with(&wish.key, values.first().map_or("", |value| value)),
                Operator::Exists => node.labels.with(&wish.key, ""),
                Operator::Gt(bound) => node.labels.with(&wish.key, &bound.saturating_add(1).to_string()),
                Operator::Lt(bound) => node.labels.with(&wish.key, &bound.saturating_sub(1).to_string()),
                Operator::NotIn(_) | Operator::DoesNotExist => node.labels.without(&wish.key),
            };
        }
    }
    node
}
