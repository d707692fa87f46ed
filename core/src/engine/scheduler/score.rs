//! The default score plugins (`framework/plugins/*`), but for ImageLocality: the input seldom lists every image.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cycle::Cycle;
use super::filters::{node_affinity, pod_affinity, spread};
use crate::model::{HOSTNAME, Node, NodeId, PodId, PodSpec, SpreadConstraint, TaintEffect, WorkloadKind, World, ZONE};

/// The weighted sum for each feasible node. A plugin with nothing to say gives no scores.
pub(super) fn totals(cycle: &Cycle, feasible: &[NodeId]) -> Vec<i64> {
    let nodes: Vec<&Node> = feasible.iter().map(|&id| &cycle.world.nodes[id]).collect();
    let mut totals: Vec<i64> =
        nodes.iter().map(|node| least_allocated(cycle.spec, node) + balance(cycle.spec, node)).collect();
    for (weight, scores) in [
        (3, taints(cycle.spec, &nodes)),
        (2, preferred_nodes(cycle.spec, &nodes)),
        (2, topology_spread(cycle, feasible)),
        (2, inter_pod(cycle, &nodes)),
    ] {
        totals.iter_mut().zip(scores).for_each(|(total, score)| *total += weight * score);
    }
    totals
}

/// How many of these pods each node has, terminating ones aside.
pub(super) fn count_by_node(world: &World, pods: impl Iterator<Item = PodId>) -> FxHashMap<NodeId, u32> {
    let mut counts = FxHashMap::default();
    for node in pods.map(|id| &world.pods[id]).filter(|pod| pod.is_active()).filter_map(|pod| pod.node) {
        *counts.entry(node).or_default() += 1;
    }
    counts
}

fn least_allocated(spec: &PodSpec, node: &Node) -> i64 {
    let free = |request: i64, used: i64, room: i64| {
        (room > 0).then(|| room.saturating_sub(used).saturating_sub(request).clamp(0, room).saturating_mul(100) / room)
    };
    let cpu = free(spec.scored_requests.0, node.scored_requested.0, node.allocatable.cpu);
    let memory = free(spec.scored_requests.1, node.scored_requested.1, node.allocatable.memory);
    cpu.zip(memory).map(|(cpu, memory)| (cpu + memory) / 2).or(cpu).or(memory).unwrap_or(0)
}

fn balance(spec: &PodSpec, node: &Node) -> i64 {
    if spec.requests.cpu == 0 && spec.requests.memory == 0 {
        return 0;
    }
    let share = |request: i64, used: i64, room: i64| {
        (room > 0).then(|| ((request as f64 + used as f64) / room as f64).clamp(0.0, 1.0))
    };
    let cpu = share(spec.requests.cpu, node.requested.cpu, node.allocatable.cpu);
    let memory = share(spec.requests.memory, node.requested.memory, node.allocatable.memory);
    cpu.zip(memory).map_or(100, |(cpu, memory)| ((1.0 - (cpu - memory).abs() / 2.0) * 100.0) as i64)
}

fn taints(spec: &PodSpec, nodes: &[&Node]) -> Vec<i64> {
    let untolerated = |node: &&Node| {
        node.taints
            .iter()
            .filter(|taint| taint.effect == TaintEffect::PreferNoSchedule && !spec.tolerates(taint))
            .count()
    };
    scaled(nodes.iter().map(|node| untolerated(node) as i64).collect(), 0)
        .into_iter()
        .map(|score| 100 - score)
        .collect()
}

fn preferred_nodes(spec: &PodSpec, nodes: &[&Node]) -> Vec<i64> {
    let weight = |node: &&Node| {
        let met = spec.preferred_node_affinity.iter().filter(|(_, term)| node_affinity::term_matches(term, node));
        met.map(|(weight, _)| i64::from(*weight)).sum()
    };
    scaled(nodes.iter().map(weight).collect(), 0)
}

/// From 0 at `least` to 100 at the greatest; nothing if they are equal.
fn scaled(mut scores: Vec<i64>, least: i64) -> Vec<i64> {
    let range = scores.iter().max().map_or(0, |most| most - least);
    if range <= 0 {
        return Vec::new();
    }
    scores.iter_mut().for_each(|score| *score = 100 * (*score - least) / range);
    scores
}

fn inter_pod(cycle: &Cycle, nodes: &[&Node]) -> Vec<i64> {
    let world = cycle.world;
    let mut by_key = FxHashMap::<&str, FxHashMap<&str, i64>>::default();
    let mut credit = |key, pod: PodId, weight: i32| {
        if let Some(domain) = world.pods[pod].node.and_then(|node| world.nodes[node].labels.get(key)) {
            *by_key.entry(key).or_default().entry(domain).or_default() += i64::from(weight);
        }
    };
    for (weight, term) in &cycle.spec.preferred_pod_affinity {
        pod_affinity::matching(world, term, cycle.id).for_each(|other| credit(&term.topology_key, other, *weight));
    }
    for &other in &cycle.inter_pod.interested {
        let owner = &world.pods[other];
        // Another pod's required affinity draws this one, by `hardPodAffinityWeight`.
        let required = owner.spec.pod_affinity.iter().map(|term| (1, term));
        for (weight, term) in
            required.chain(owner.spec.preferred_pod_affinity.iter().map(|(weight, term)| (*weight, term)))
        {
            if pod_affinity::matches(world, term, owner, cycle.pod) {
                credit(&term.topology_key, other, weight);
            }
        }
    }
    let sum = |node: &&Node| by_key.iter().filter_map(|(key, weights)| weights.get(&**node.labels.get(key)?)).sum();
    let scores: Vec<i64> = nodes.iter().map(sum).collect();
    let least = scores.iter().copied().min().unwrap_or(0);
    scaled(scores, least)
}

fn topology_spread(cycle: &Cycle, feasible: &[NodeId]) -> Vec<i64> {
    let world = cycle.world;
    let own = || cycle.spec.topology_spread.iter().filter(|constraint| !constraint.required);
    let defaults = default_constraints(cycle);
    if defaults.is_empty() && own().next().is_none() {
        return Vec::new();
    }

    // A node without the keys of the pod's own constraints scores nothing; the defaults are more lenient.
    let has_keys = |id: &NodeId| own().all(|soft| world.nodes[*id].labels.get(&soft.topology_key).is_some());
    let scored: Vec<NodeId> = feasible.iter().copied().filter(has_keys).collect();
    let mut crowding = vec![0.0; scored.len()];
    for constraint in own() {
        let peers = count_by_node(world, spread::peers(world, cycle.id, constraint).into_iter());
        add_crowding(cycle, constraint, &peers, &scored, &mut crowding);
    }
    if !defaults.is_empty() {
        let siblings = count_by_node(world, cycle.siblings());
        defaults.iter().for_each(|constraint| add_crowding(cycle, constraint, &siblings, &scored, &mut crowding));
    }
    let crowding: Vec<i64> = crowding.into_iter().map(|sum| sum.round() as i64).collect();
    let (least, most) = (crowding.iter().copied().min().unwrap_or(0), crowding.iter().copied().max().unwrap_or(0));
    let mut scores = crowding.into_iter().map(|sum| if most == 0 { 100 } else { 100 * (most + least - sum) / most });
    feasible.iter().map(|id| if has_keys(id) { scores.next().unwrap_or(0) } else { 0 }).collect()
}

fn add_crowding(
    cycle: &Cycle,
    constraint: &SpreadConstraint,
    by_node: &FxHashMap<NodeId, u32>,
    scored: &[NodeId],
    crowding: &mut [f64],
) {
    let nodes = &cycle.world.nodes;
    let domain = |id: NodeId| nodes[id].labels.get(&constraint.topology_key).map(|value| &**value);
    let domains: Vec<Option<&str>> = scored.iter().map(|&id| domain(id)).collect();
    let per_node = *constraint.topology_key == *HOSTNAME;
    let mut by_domain = FxHashMap::<Option<&str>, u32>::default();
    for (&id, count) in by_node.iter().filter(|_| !per_node) {
        if spread::is_eligible(cycle.pod, constraint, id, &nodes[id]) {
            *by_domain.entry(domain(id)).or_default() += count;
        }
    }
    let size = if per_node { scored.len() } else { domains.iter().collect::<FxHashSet<_>>().len() };
    let weight = (size as f64 + 2.0).ln();
    for ((id, domain), sum) in scored.iter().zip(&domains).zip(crowding).filter(|((_, domain), _)| domain.is_some()) {
        let count = if per_node { by_node.get(id) } else { by_domain.get(domain) };
        *sum += f64::from(*count.unwrap_or(&0)) * weight + f64::from(constraint.max_skew.saturating_sub(1));
    }
}

/// What a replicated pod with no constraints of its own gets. Its controller's pods stand for the selector.
fn default_constraints(cycle: &Cycle) -> Vec<SpreadConstraint> {
    use WorkloadKind::{ReplicaSet, ReplicationController, StatefulSet};
    let kind = cycle.pod.controller.map(|id| &cycle.world.workloads[id].kind);
    if !cycle.spec.topology_spread.is_empty() || !matches!(kind, Some(ReplicaSet | ReplicationController | StatefulSet))
    {
        return Vec::new();
    }
    let constraint = |(key, max_skew): (&str, u32)| SpreadConstraint {
        topology_key: key.into(),
        max_skew,
        required: false,
        selector: None,
        match_label_keys: Vec::new(),
        min_domains: 1,
        honor_node_affinity: true,
        honor_taints: false,
    };
    [(HOSTNAME, 3), (ZONE, 5)].map(constraint).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{Taint, Workload};

    fn scores(world: &World, pod: PodId) -> Vec<i64> {
        totals(&Cycle::new(world, pod), &world.nodes.ids().collect::<Vec<_>>())
    }

    #[test]
    fn emptier_and_better_balanced_nodes_score_more() {
        let mut world = nodes(&["a", "a"]);
        running(&mut world, 0, "", cpu(500));
        let pod = pending(&mut world, "", cpu(250));
        // Free: (25 + 100) / 2 and (75 + 100) / 2. Balance: 100 - 75 / 2 and 100 - 25 / 2.
        assert_eq!(scores(&world, pod), [62 + 62, 87 + 87]);
    }

    #[test]
    fn each_preference_counts_by_its_weight() {
        let soft = SpreadConstraint { required: false, ..spread("zone", "app=db") };
        for (spec, expected) in [
            (cpu(0), [0, 0, 0]),
            (
                PodSpec {
                    preferred_node_affinity: vec![(10, node_term("zone=b")), (40, node_term("zone=c"))],
                    ..cpu(0)
                },
                [0, 50, 200],
            ),
            (PodSpec { preferred_pod_affinity: vec![(5, pod_term("zone", "app=db"))], ..cpu(0) }, [200, 0, 0]),
            (PodSpec { preferred_pod_affinity: vec![(-5, pod_term("zone", "app=db"))], ..cpu(0) }, [0, 200, 200]),
            (PodSpec { topology_spread: vec![soft], ..cpu(0) }, [0, 200, 200]),
        ] {
            let mut world = nodes(&["a", "b", "c"]);
            running(&mut world, 0, "app=db", cpu(0));
            let pod = pending(&mut world, "", spec);
            assert_eq!(scores(&world, pod), expected.map(|score| score + 100));
        }
    }

    #[test]
    fn soft_taints_and_other_pods_wishes_count() {
        let mut world = nodes(&["a", "b", "c"]);
        world.nodes[NodeId(0)].taints.push(Taint::new("spot", TaintEffect::PreferNoSchedule));
        running(&mut world, 2, "", PodSpec { pod_affinity: vec![pod_term("zone", "app=web")], ..cpu(0) });
        let pod = pending(&mut world, "app=web", cpu(0));
        assert_eq!(scores(&world, pod), [100, 400, 600]);
    }

    #[test]
    fn replicas_spread_over_nodes_and_zones_unasked() {
        let mut world = nodes(&["a", "a", "b"]);
        let owner = world.add_workload(Workload { kind: WorkloadKind::ReplicaSet, ..Workload::default() });
        let [first, second] = [(); 2].map(|()| pending(&mut world, "", cpu(0)));
        world.bind(first, NodeId(0));
        world.workloads[owner].pods.extend([first, second]);
        world.pods[second].controller = Some(owner);
        // Crowding: round(ln 5 + 2 + ln 4 + 4) = 9, round(2 + ln 4 + 4) = 7, and 6.
        assert_eq!(scores(&world, second), [66, 88, 100].map(|score| 100 + 2 * score));
    }
}
