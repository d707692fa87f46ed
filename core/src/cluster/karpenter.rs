//! NodePools and NodeClaims, and the pools that the input only hints at.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::clock::Clock;
use super::{requests, selectors, spec};
use crate::grammar::{cron, duration, int_or_percent};
use crate::model::*;
use crate::snapshot::Objects;
use crate::snapshot::objects::{self as raw, condition};

const INITIALIZED: &str = "karpenter.sh/initialized";
const DEFAULT_BUDGET: NodeBudget = NodeBudget { nodes: IntOrPercent::Percent(10), window: None };

pub(super) fn add_all(world: &mut World, objects: &Objects, clock: Clock) {
    add_claims(world, objects, clock);
    let mut given: Vec<&raw::NodePool> = objects.node_pools.values().collect();
    given.sort_by_key(|pool| Reverse((pool.spec.weight, &pool.metadata.name)));
    let mut pools: Vec<NodePool> = given.into_iter().map(|pool| convert(pool, world)).collect();
    let named: BTreeSet<&Name> = world.live_nodes().filter_map(|(_, node)| node.labels.get(NODE_POOL)).collect();
    let unlisted = named.into_iter().filter(|name| !objects.node_pools.contains_key(&***name));
    pools.extend(unlisted.map(|name| usual(name.clone(), Source::Inferred)));
    if pools.is_empty() {
        pools.push(usual("default".into(), Source::Assumed));
    }
    world.karpenter = Arc::new(Karpenter { pools, controller: controller(world) });
}

fn usual(name: Name, source: Source) -> NodePool {
    NodePool { name, source, is_ready: true, budgets: vec![DEFAULT_BUDGET], ..NodePool::default() }
}

fn controller(world: &World) -> Option<WorkloadId> {
    let find = |program: &str| {
        let is_program = |name: &str| name.strip_suffix(program).is_some_and(|it| it.is_empty() || it.ends_with('-'));
        let runs_it = |(id, it): &(WorkloadId, &Workload)| {
            let name = it.template.labels.get("app.kubernetes.io/name").unwrap_or(&it.name);
            it.kind == WorkloadKind::Deployment && world.top(*id) == *id && !it.missing && is_program(name)
        };
        // A scaled-down copy is often left behind by a move to another namespace.
        world.workloads.iter().filter(runs_it).max_by_key(|(_, it)| it.replicas).map(|(id, _)| id)
    };
    let has_karpenter = world.live_nodes().any(|(_, node)| node.claim.is_some());
    find("karpenter").or_else(|| find("cluster-autoscaler").filter(|_| !has_karpenter))
}

fn add_claims(world: &mut World, objects: &Objects, clock: Clock) {
    let claims: BTreeMap<&str, &raw::NodeClaim> =
        objects.node_claims.values().map(|claim| (&*claim.status.node_name, claim)).collect();
    let shows_initialized = objects.nodes.values().any(|node| node.metadata.labels.get(INITIALIZED).is_some());
    for (name, node) in &objects.nodes {
        let (Some(id), Some(pool)) = (world.node_named(name), node.metadata.labels.get(NODE_POOL)) else { continue };
        let claim = claims.get(name.as_str());
        // A claim keeps the period that its pool had when it was made.
        let spec = claim.map(|it| &it.spec).or_else(|| Some(&objects.node_pools.get(&**pool)?.spec.template.spec));
        let drifted = claim.and_then(|claim| condition(&claim.status.conditions, "Drifted"));
        let capacity = match node.status.capacity.is_empty() {
            true => world.nodes[id].allocatable.clone(),
            false => requests::resources(&node.status.capacity),
        };
        world.nodes[id].claim = Some(Arc::new(NodeClaim {
            capacity,
            termination_grace: spec.and_then(|spec| time(&spec.termination_grace_period)),
            do_not_disrupt: node.metadata.annotations.do_not_disrupt == "true",
            is_starting: shows_initialized && node.metadata.labels.get(INITIALIZED).is_none(),
            drifted_since: drifted.map(|drifted| clock.past(drifted.last_transition_time)),
        }));
    }
}

fn convert(raw: &raw::NodePool, world: &World) -> NodePool {
    let (name, template) = (raw.metadata.name.name(), &raw.spec.template);
    let taint = |raw: &raw::Taint| {
        Some(Taint { key: raw.key.name(), value: raw.value.name(), effect: spec::effect(raw.effect)? })
    };
    let applies =
        |budget: &&raw::NodeBudget| budget.reasons.is_empty() || budget.reasons.iter().any(|it| *it == "Drifted");
    let limit = |(resource, most): (&raw::Text, &raw::Amount)| {
        let amount = |it: &raw::Amount| if *resource == "cpu" { it.millis() } else { it.units() };
        let limit = PoolLimit { resource: resource.name(), most: amount(most), unseen: 0 };
        let own = world.live_nodes().filter(|(_, node)| node.labels.get(NODE_POOL) == Some(&name));
        let seen = own.fold(0, |sum: i64, (_, node)| sum.saturating_add(limit.share(node.capacity())));
        PoolLimit { unseen: (raw.status.resources.get(resource).map_or(0, amount) - seen).max(0), ..limit }
    };
    NodePool {
        source: Source::Input,
        is_ready: raw.status.conditions.is_empty() && raw.metadata.deletion_timestamp.is_none(),
        is_static: raw.spec.replicas.is_some(),
        labels: template.metadata.labels.with(NODE_POOL, &name),
        requirements: Selector(template.spec.requirements.iter().map(requirement).collect()),
        taints: template.spec.taints.iter().filter_map(taint).collect(),
        limits: raw.spec.limits.iter().map(limit).collect(),
        budgets: match &raw.spec.disruption.budgets {
            Some(budgets) => budgets.iter().filter(applies).map(budget).collect(),
            None => vec![DEFAULT_BUDGET],
        },
        name,
    }
}

/// One that cannot be read allows nothing, as in Karpenter.
fn budget(raw: &raw::NodeBudget) -> NodeBudget {
    let read = || {
        let nodes = if raw.nodes.is_empty() { DEFAULT_BUDGET.nodes } else { int_or_percent::parse(&raw.nodes).ok()? };
        let window = match raw.schedule.given() {
            Some(text) => {
                Some(BudgetWindow { schedule: cron::parse(&text)?, text, seconds: time(&raw.duration)? / SECOND })
            }
            None => None,
        };
        Some(NodeBudget { nodes, window })
    };
    read().unwrap_or(NodeBudget { nodes: IntOrPercent::Int(0), window: None })
}

fn requirement(raw: &raw::NodeRequirement) -> Requirement {
    let bound = raw.values.first().and_then(|value| value.parse::<i64>().ok());
    let operator = match (&*raw.operator, bound) {
        ("NotIn", _) => Operator::NotIn(selectors::names(&raw.values)),
        ("Exists", _) => Operator::Exists,
        ("DoesNotExist", _) => Operator::DoesNotExist,
        ("Gt", Some(bound)) => Operator::Gt(bound),
        ("Lt", Some(bound)) => Operator::Lt(bound),
        ("Gte", Some(bound)) => Operator::Gt(bound.saturating_sub(1)),
        ("Lte", Some(bound)) => Operator::Lt(bound.saturating_add(1)),
        _ => Operator::In(selectors::names(&raw.values)),
    };
    Requirement { key: raw.key.name(), operator }
}

fn time(text: &str) -> Option<Millis> {
    duration::parse(text).ok()
}

/// Any other value of the annotation is ignored.
pub(super) fn do_not_disrupt(value: &str) -> Option<DoNotDisrupt> {
    match value {
        "" => None,
        "true" => Some(DoNotDisrupt::Always),
        _ => time(value).filter(|&time| time > 0).map(DoNotDisrupt::For),
    }
}
