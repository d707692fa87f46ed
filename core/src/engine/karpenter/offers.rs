//! What each NodePool could bring for a pod. With no catalogue of instance types, that is a node like one that it has.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::Sim;
use crate::engine::packing::{Offer, SHAPE, distinct};
use crate::grammar::quantity;
use crate::model::*;
use crate::report::words::count;

/// The labels that a pod may demand of a pool that does not mention them, by how their keys start.
const WELL_KNOWN: [&str; 14] = [
    "topology.",
    "failure-domain.beta.kubernetes.io/",
    "kubernetes.io/arch",
    "kubernetes.io/os",
    "beta.kubernetes.io/",
    "node.kubernetes.io/",
    "karpenter.sh/",
    "karpenter.k8s.aws/",
    "karpenter.azure.com/",
    "karpenter.kwok.sh/",
    "kubernetes.azure.com/",
    "eks.amazonaws.com/instance-",
    "eks.amazonaws.com/compute-type",
    "cloud.google.com/gke-os",
];

/// For each pool, the kinds of node that it is known to bring.
pub(super) fn shapes(world: &World, successors: &Successors) -> Vec<Vec<Node>> {
    let of_pool = |pool: &NodePool| {
        let own = world.live_nodes().filter(|(_, node)| pool.owns(node));
        let like = distinct(own.map(|(_, node)| successors.like(node, SHAPE)));
        if pool.source != Source::Input {
            return like;
        }
        let listed = listed(pool, ZONE).into_iter().flatten();
        let zones: BTreeSet<&Name> = like.iter().filter_map(Node::zone).chain(listed).collect();
        let moved = like.iter().flat_map(|node| zones.iter().map(move |zone| in_zone(node.clone(), zone)));
        let all = like.iter().cloned().chain(moved).map(|node| from_template(node, pool));
        // A size that the user chose is taken to be allowed.
        distinct(all.filter(|node| successors.size.is_some() || meets(pool, node)))
    };
    world.karpenter.pools.iter().map(of_pool).collect()
}

/// A hand-written node may lack a label that its cloud would set.
fn meets(pool: &NodePool, node: &Node) -> bool {
    pool.requirements.0.iter().all(|it| node.labels.get(&it.key).is_none_or(|value| it.accepts(Some(value))))
}

fn from_template(mut node: Node, pool: &NodePool) -> Node {
    let open = pool.requirements.0.iter().filter(|it| !it.accepts(node.labels.get(&it.key).map(|value| &**value)));
    let open = open.filter(|it| *it.key != *ZONE && !is_hardware(&it.key) || node.labels.get(&it.key).is_none());
    let chosen: Vec<_> =
        open.filter_map(|it| Some((it.key.clone(), listed(pool, &it.key)?.first()?.clone()))).collect();
    node.labels = node.labels.iter().chain(&chosen).chain(pool.labels.iter()).cloned().collect();
    node.taints = pool.taints.clone();
    node
}

fn in_zone(mut node: Node, zone: &Name) -> Node {
    let old = node.zone().cloned();
    let moved = |(key, value): &(Name, Name)| {
        (key.clone(), if is_zone(key) && Some(value) == old.as_ref() { zone.clone() } else { value.clone() })
    };
    node.labels = node.labels.iter().map(moved).chain([(ZONE.into(), zone.clone())]).collect();
    node
}

/// The zone's own label, or a storage driver's copy of it.
fn is_zone(key: &str) -> bool {
    key.ends_with("/zone")
}

/// The only values that a pool allows for a label, if it lists them.
fn listed<'a>(pool: &'a NodePool, key: &str) -> Option<&'a [Name]> {
    pool.requirements.0.iter().find_map(|it| match &it.operator {
        Operator::In(values) if *it.key == *key => Some(&values[..]),
        _ => None,
    })
}

pub(super) fn for_pod(sim: &Sim, world: &World, pod: PodId, shapes: &[Vec<Node>]) -> Vec<Offer> {
    let offer = |(pool, shapes): (&NodePool, &Vec<Node>)| {
        let (shapes, otherwise) = match labels_for(sim, world, &world.pods[pod], pool) {
            Ok(labels) => within_limits(world, pool, suited(sim, world, pod, pool, shapes, &labels)),
            Err(why) => (Vec::new(), Some(why)),
        };
        let otherwise = otherwise.or_else(|| {
            shapes
                .is_empty()
                .then(|| "has no node like the one that the pod needs, to show if it could make one".into())
        });
        Offer {
            prefix: pool.name.clone(),
            called: format!("a new node of NodePool {}", pool.name),
            shapes,
            otherwise: otherwise.map(|why| format!("NodePool {} {why}", pool.name)),
        }
    };
    world.karpenter.pools.iter().zip(shapes).map(offer).collect()
}

/// What a pod demands of a node of this pool; or, as the rest of a sentence, why the pool has none for it.
fn labels_for(sim: &Sim, world: &World, pod: &Pod, pool: &NodePool) -> Result<Vec<Requirement>, String> {
    let repels = |taint: &&Taint| taint.effect != TaintEffect::PreferNoSchedule && !pod.spec.tolerates(taint);
    match pool.source {
        Source::Input => {}
        _ if sim.karpenter.drift.is_some() || sim.karpenter.picks_any_type => return Ok(Vec::new()),
        Source::Inferred | Source::Assumed => return Err("is not in the input".into()),
    }
    if !pool.is_ready {
        return Err("is not Ready".into());
    } else if pool.is_static {
        return Err("has a fixed number of nodes".into());
    } else if let Some(taint) = pool.taints.iter().find(repels) {
        return Err(format!("has the taint {taint}, which the pod does not tolerate"));
    }
    let mut demands = Vec::new();
    let mut demand = |terms: &[NodeSelectorTerm], whose: &str| {
        let unmet = |term: &NodeSelectorTerm| {
            let named = term.fields.iter().find(|it| matches!(it.operator, Operator::In(_)));
            named.or_else(|| term.expressions.0.iter().find(|it| !can_meet(pool, it))).map(Requirement::to_string)
        };
        match terms.iter().find(|term| unmet(term).is_none()) {
            Some(term) => demands.extend(term.expressions.0.iter().cloned()),
            None => {
                let unmet = terms.first().and_then(unmet).unwrap_or_default();
                return Err(format!("makes no node with {unmet}, which {whose} needs"));
            }
        }
        Ok(())
    };
    demand(&[NodeSelectorTerm { expressions: pod.spec.node_selector.clone(), fields: Vec::new() }], "the pod")?;
    pod.spec.node_affinity.iter().try_for_each(|terms| demand(terms, "the pod"))?;
    for name in &pod.spec.claims {
        if let Some(Binding::Bound(volume)) = world.claim(&pod.namespace, name).map(|claim| &claim.binding) {
            volume.node_affinity.iter().try_for_each(|terms| demand(terms, &format!("the volume of {name}")))?;
        }
    }
    let spent = pool.limits.iter().find(|limit| limit.share(&pod.spec.requests) > remaining(world, pool, limit));
    spent.map_or(Ok(demands), |limit| Err(at_limit(world, pool, limit)))
}

fn can_meet(pool: &NodePool, demand: &Requirement) -> bool {
    let key = if is_zone(&demand.key) { ZONE } else { &*demand.key };
    let is_well_known = WELL_KNOWN.iter().any(|start| key.starts_with(start)) && !key.ends_with("/node");
    match (pool.labels.get(key), &demand.operator) {
        (Some(value), _) => demand.accepts(Some(value)),
        (None, operator) if key == HOSTNAME => !matches!(operator, Operator::In(_)),
        _ if !is_well_known && pool.requirements.0.iter().all(|it| *it.key != *key) => demand.accepts(None),
        (None, Operator::In(_)) => value_for(pool, demand).is_some(),
        (None, _) => listed(pool, key).is_none() || value_for(pool, demand).is_some(),
    }
}

/// A value that both a pod and a pool accept, among those that either lists.
fn value_for<'a>(pool: &'a NodePool, demand: &'a Requirement) -> Option<&'a Name> {
    let key = if is_zone(&demand.key) { ZONE } else { &*demand.key };
    let values = if let Operator::In(values) = &demand.operator { values } else { listed(pool, key)? };
    let own = || pool.requirements.0.iter().filter(|it| *it.key == *key);
    values.iter().find(|value| own().chain([demand]).all(|it| it.accepts(Some(value))))
}

/// The pool's shapes with the labels that Karpenter would choose for the pod. Of equal ones, its old zone comes first.
fn suited(
    sim: &Sim,
    world: &World,
    pod: PodId,
    pool: &NodePool,
    shapes: &[Node],
    demands: &[Requirement],
) -> Vec<Node> {
    let labelled = |mut node: Node, is_free: &dyn Fn(&str) -> bool| {
        for demand in demands.iter().filter(|it| is_free(&it.key)) {
            let is_met = demand.accepts(node.labels.get(&demand.key).map(|value| &**value));
            if let Some(value) = value_for(pool, demand).filter(|_| !is_met) {
                node = if is_zone(&demand.key) { in_zone(node, value) } else { node };
                node.labels = node.labels.with(&demand.key, value);
            }
        }
        node
    };
    let is_choice = |key: &str| !is_hardware(key) && !is_zone(key) && !key.ends_with("/os");
    let mut suited: Vec<Node> = shapes.iter().map(|shape| labelled(shape.clone(), &is_choice)).collect();
    let old_zone = world.last_zone(pod);
    suited.sort_by_key(|node| (node.allocatable.cpu, node.allocatable.memory, node.zone() != old_zone));
    if sim.karpenter.picks_any_type && pool.source == Source::Input {
        let is_known = |name: &Name| shapes.iter().any(|shape| shape.labels.get(INSTANCE_TYPE) == Some(name));
        let others = match listed(pool, INSTANCE_TYPE).is_some_and(|types| types.iter().all(is_known)) {
            true => shapes.iter().map(|shape| labelled(shape.clone(), &|key| !is_hardware(key))).collect(),
            false => vec![made_to_fit(sim, &world.pods[pod], labelled(any_node(pool, suited.first()), &|_| true))],
        };
        suited.extend(others);
    }
    suited
}

fn any_node(pool: &NodePool, shape: Option<&Node>) -> Node {
    shape.cloned().unwrap_or_else(|| {
        let usual = [("kubernetes.io/os", "linux"), (ARCHITECTURE, "amd64")].into_iter();
        let usual = usual.filter(|(key, _)| listed(pool, key).is_none()).map(|(key, value)| (key.into(), value.into()));
        from_template(Node { name: SHAPE.into(), labels: usual.collect(), ..Node::default() }, pool)
    })
}

fn made_to_fit(sim: &Sim, pod: &Pod, node: Node) -> Node {
    let mut allocatable = sim.with_daemons(node.clone()).requested;
    allocatable.add(&pod.spec.requests);
    let claim = Some(Arc::new(NodeClaim { capacity: allocatable.clone(), ..NodeClaim::default() }));
    Node { allocatable, claim, ..node }
}

fn within_limits(world: &World, pool: &NodePool, mut shapes: Vec<Node>) -> (Vec<Node>, Option<String>) {
    let mut why = None;
    for limit in &pool.limits {
        let (all, left) = (shapes.len(), remaining(world, pool, limit));
        shapes.retain(|shape| limit.share(shape.capacity()) <= left);
        why = why.or_else(|| (shapes.len() < all).then(|| at_limit(world, pool, limit)));
    }
    (shapes, why)
}

/// Nodes that are being removed do not count.
fn remaining(world: &World, pool: &NodePool, limit: &PoolLimit) -> i64 {
    let own = world.live_nodes().filter(|(_, node)| pool.owns(node) && !node.is_disrupted());
    own.fold(limit.most - limit.unseen, |left, (_, node)| left.saturating_sub(limit.share(node.capacity())))
}

fn at_limit(world: &World, pool: &NodePool, limit: &PoolLimit) -> String {
    let amount = |amount: i64| match &*limit.resource {
        "cpu" => format!("{} CPU", quantity::cpu(amount)),
        "memory" => format!("{} of memory", quantity::bytes(amount)),
        "nodes" => count(amount as usize, "node"),
        other => format!("{amount} {other}"),
    };
    let used = limit.most.saturating_sub(remaining(world, pool, limit));
    format!("is at its limit of {} ({} in use)", amount(limit.most), amount(used))
}
