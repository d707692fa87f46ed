//! Elastic Cloud on Kubernetes (`pkg/controller/elasticsearch/pdb`). The budget allows one disruption while the cluster's
//! health is green and none otherwise, so it reopens some time after a replacement is Ready.

use super::group::is_at_zero;
use super::intent::{Action, Intent, Step};
use super::{Actor, Group, Key, Time, has_label, named_by};
use crate::model::*;

pub(super) const ACTOR: Actor = Actor {
    name: "ECK",
    runs_as: &["elastic-operator", "eck-operator"],
    times: &[GREEN],
    scratch: &["elastic-internal-", "elasticsearch-logs", "tmp-volume"],
    group_of,
    intents,
    ..Actor::DEFAULT
};

const GREEN: Time =
    Time { key: "eck", seconds: 120.0, what: "Elasticsearch's return to green once its pods are Ready" };

const KIND: &str = "Elasticsearch";

fn group_of(world: &World, pod: &Pod) -> Option<Key> {
    let key = named_by(pod, "elasticsearch.k8s.elastic.co/cluster-name")?;
    pod.controller.is_none_or(|owner| world.workloads[owner].kind == WorkloadKind::StatefulSet).then_some(key)
}

fn intents(group: &Group) -> Vec<Intent> {
    if group.field(KIND, "/spec/podDisruptionBudget").is_some() {
        return Vec::new();
    }
    // Of an enterprise licence's budgets for each role, only that of the data nodes needs green.
    let default = format!("{}-es-default", group.name);
    let needs_green = |budget: &Budget| {
        budget.name.strip_prefix(&default).is_some_and(|role| role.is_empty() || role.starts_with("-data"))
    };
    group.budgets().filter(|(_, budget)| needs_green(budget)).filter_map(|(id, _)| follow_health(group, id)).collect()
}

fn follow_health(group: &Group, id: BudgetId) -> Option<Intent> {
    let (budget, was) = (&group.world.budgets[id], group.sim.before.budgets.get(id)?);
    let size = was.status.expected_pods.max(was.status.desired_healthy);
    let allowing = |count: u32| match was.rule {
        BudgetRule::MinAvailable(_) => BudgetRule::MinAvailable(IntOrPercent::Int(size.saturating_sub(count))),
        BudgetRule::MaxUnavailable(_) | BudgetRule::Neither => BudgetRule::MaxUnavailable(IntOrPercent::Int(count)),
    };
    let open = if is_at_zero(was) { allowing(1) } else { was.rule };
    let (pods, &first) = (|| budget.pods.iter().copied(), group.first.first().filter(|_| size > 1)?);
    let unready = group.pods().find(|&(pod, it)| !it.is_healthy() && (group.was_ready(pod) || is_at_zero(was)));
    if budget.rule == open {
        let close = Step::new("budget", first, [Action::SetBudget(id, allowing(0))]).releasing([]);
        return unready.map(|_| close.into());
    }
    if let Some(role) = lone_role(group).filter(|_| is_at_zero(was)) {
        let why = format!("{} has only one {role} node", group.name);
        let remedy = format!("Add a {role} node, or accept the downtime and set your own `spec.podDisruptionBudget`.");
        return Some(group.obstacle(pods(), why, remedy).into());
    }
    let remedy =
        "Get the cluster's health to green first. `GET _cluster/allocation/explain` says what keeps it from that.";
    if let Some((other, pod)) = unready {
        let why = format!("it waits for green health, and {} is not Ready", pod.name);
        return Some(group.obstacle(pods(), why, remedy).awaiting(other).into());
    }
    if let Some(why) = stays_closed(group).filter(|_| is_at_zero(was)) {
        return Some(group.obstacle(pods(), why, remedy).into());
    }
    let says = format!("{}/{} is green again, and ECK lets the next pod go", group.namespace, group.name);
    let step = Step::new("recovery", first, [Action::SetBudget(id, open)]);
    Some(step.after(group, &GREEN).releasing(pods()).says(says).into())
}

fn lone_role(group: &Group) -> Option<&'static str> {
    let holders = |role: &str| {
        let key = format!("elasticsearch.k8s.elastic.co/node-{role}");
        group.first.iter().filter(|&&pod| has_label(&group.world.pods[pod], &key, "true")).count()
    };
    ["master", "data", "ingest"].into_iter().find(|role| group.is_whole() && holders(role) == 1)
}

/// Why a budget that the input shows at zero does not reopen, though every pod is Ready.
fn stays_closed(group: &Group) -> Option<String> {
    let had_cause = group.first.iter().any(|&pod| !group.was_ready(pod));
    match group.field(KIND, "/status/health") {
        _ if had_cause || group.sim.timing.assumptions.unready_pods_recover => None,
        Some("green") => {
            Some(format!("{} is green with its PDB at zero, as with one master, data or ingest node", group.name))
        }
        Some(health) => {
            Some(format!("the health of {} is {health} with every pod Ready, and is assumed to stay so", group.name))
        }
        None => Some(format!(
            "the PDB of {} is at zero with every pod Ready, as when health stays yellow or red",
            group.name
        )),
    }
}
