//! Longhorn (longhorn-manager `controller/instance_manager_controller.go`). Each node's instance manager has a budget at
//! zero, which is deleted once the node is cordoned, no volume is attached there, and `node-drain-policy` agrees.

use std::collections::BTreeSet;

use super::group::is_open;
use super::intent::{Action, Doubt, Intent, Step};
use super::{Actor, Group, Key, Time, has_label};
use crate::model::*;
use crate::report::words::{agree, list};

pub(super) const ACTOR: Actor = Actor {
    name: "Longhorn",
    runs_as: &["longhorn-manager"],
    times: &[RELEASE, REBUILD],
    is_per_node: true,
    group_of,
    intents,
    remakes: |_, _| true,
    doubts,
    ..Actor::DEFAULT
};

const RELEASE: Time =
    Time { key: "longhorn", seconds: 30.0, what: "Longhorn's release of a node with no volume attached" };
const REBUILD: Time =
    Time { key: "longhorn-rebuild", seconds: 300.0, what: "Longhorn's rebuilding of a node's replicas" };

const DRIVER: &str = "driver.longhorn.io";
const DEFAULT_POLICY: &str = "block-if-contains-last-replica";
const GET: &str = "kubectl get replicas.longhorn.io,settings.longhorn.io -A -o yaml";

fn group_of(world: &World, pod: &Pod) -> Option<Key> {
    let node = pod.node.filter(|_| has_label(pod, "longhorn.io/component", "instance-manager"))?;
    Some((pod.namespace.clone(), world.nodes[node].name.clone()))
}

fn setting<'a>(group: &Group<'a>, name: &str) -> Option<&'a str> {
    group.resource("Setting", group.namespace, name)?.get("/value")
}

fn policy<'a>(group: &Group<'a>) -> &'a str {
    setting(group, "node-drain-policy").unwrap_or(DEFAULT_POLICY)
}

fn is_its_own(budget: &Budget) -> bool {
    budget.operator.as_deref() == Some(ACTOR.name)
}

fn intents(group: &Group) -> Vec<Intent> {
    let Some(node) = group.first.first().and_then(|&pod| group.node_of(&group.world.pods[pod])) else {
        return Vec::new();
    };
    let needs_no_cordon = setting(group, "kubernetes-cluster-autoscaler-enabled") == Some("true");
    if node.unschedulable || needs_no_cordon && group.asked().next().is_some() {
        return Vec::from_iter(release(group, node));
    }
    let why = "it acts on a cordon, and the node has none";
    let remedy = "Cordon the node, or turn on Longhorn's setting `kubernetes-cluster-autoscaler-enabled`.";
    let held = group.obstacle(group.asked().map(|(id, _)| id), why, remedy);
    restore(group, node).into_iter().chain([held.into()]).collect()
}

/// Back in service, the node gets its instance manager and its budget again.
fn restore(group: &Group, node: &Node) -> Option<Intent> {
    let is_tainted =
        |pod: &Pod| node.taints.iter().any(|it| it.effect != TaintEffect::PreferNoSchedule && !pod.spec.tolerates(it));
    if !is_open(node) {
        return None;
    }
    if let Some((id, pod)) = group.lost().find(|(_, pod)| !is_tainted(pod)) {
        let step = Step::new("return", id, [Action::Create(group.like(id, pod.name.clone(), Some(node)))]);
        return group.sim.timing.assumptions.operators_replace_pods.then(|| step.releasing([]).into());
    }
    let before = &group.sim.before;
    let (id, _) = group.pods().find(|(_, pod)| pod.is_healthy() && pod.budgets.is_empty())?;
    let own =
        before.pods[group.sim.origin(id)?].budgets.iter().map(|&it| &before.budgets[it]).find(|it| is_its_own(it))?;
    let selects = own.selector.as_ref()?.matches(&group.world.pods[id].labels);
    selects.then(|| Step::new("budget", id, [Action::CreateBudget(Box::new(own.clone()))]).releasing([]).into())
}

fn release(group: &Group, node: &Node) -> Option<Intent> {
    let budgets: Vec<BudgetId> = group.budgets().filter(|(_, budget)| is_its_own(budget)).map(|(id, _)| id).collect();
    let (world, &first) = (group.world, group.world.budgets[*budgets.first()?].pods.first()?);
    let pods = || group.pods().map(|(id, _)| id);
    let uses_volume =
        |pod: &Pod| pod.spec.claims.iter().filter_map(|it| world.claim(&pod.namespace, it)).any(is_longhorns);
    if let Some(&user) = node.pods.iter().find(|&&pod| !world.pods[pod].is_finished() && uses_volume(&world.pods[pod]))
    {
        let why = format!("{} stays on the node, with a Longhorn volume attached", world.pods[user].key());
        let remedy =
            format!("Get {} off the node first. A drain leaves a DaemonSet's pod in place.", world.pods[user].name);
        return Some(group.obstacle(pods(), why, remedy).awaiting(user).into());
    }
    let last = last_replicas(group, node);
    let rebuilds = match policy(group) {
        "always-allow" => false,
        "block-for-eviction" => replicas(group).is_none_or(|mut all| all.any(|it| is_on(it, node))),
        "block-for-eviction-if-contains-last-replica" => last.is_some(),
        policy => match last {
            Some(why) => {
                let remedy = format!(
                    "Give each volume a replica on a node that stays uncordoned, or change `node-drain-policy` from `{policy}`."
                );
                return Some(group.obstacle(pods(), why, remedy).into());
            }
            None => false,
        },
    };
    if rebuilds && !has_other_node(group) {
        let why = "it must rebuild the node's replicas elsewhere, and no other storage node is uncordoned";
        return Some(
            group.obstacle(pods(), why, "Keep another storage node uncordoned, with room for the replicas.").into(),
        );
    }
    let (label, time, first_part) = if rebuilds {
        ("rebuild", &REBUILD, "rebuilds its replicas elsewhere and ")
    } else {
        ("release", &RELEASE, "")
    };
    let says = format!("Longhorn {first_part}releases the instance manager of {}", node.name);
    let step = Step::new(label, first, budgets.into_iter().map(Action::DeleteBudget));
    Some(step.after(group, time).releasing(pods()).says(says).into())
}

fn is_longhorns(claim: &Claim) -> bool {
    matches!(&claim.binding, Binding::Bound(volume) if volume.driver.as_deref() == Some(DRIVER))
}

/// The healthy ones. `None` if the input does not have them.
fn replicas<'a>(group: &Group<'a>) -> Option<impl Iterator<Item = &'a CustomResource> + use<'a>> {
    let is_healthy = |it: &&CustomResource| it.get("/spec/healthyAt").is_some() && it.get("/spec/failedAt").is_none();
    Some(group.resources("Replica")?.iter().filter(is_healthy))
}

fn is_on(replica: &CustomResource, node: &Node) -> bool {
    replica.get("/spec/nodeID") == Some(&node.name)
}

/// Why the node is known to hold a volume's last replica: one with no healthy copy on an uncordoned node.
fn last_replicas(group: &Group, node: &Node) -> Option<String> {
    let Some(all) = replicas(group) else {
        let is_sure = !has_other_node(group) && group.world.claims.values().any(is_longhorns);
        return is_sure.then(|| "no other storage node is uncordoned, so this one holds last replicas".into());
    };
    let (here, elsewhere): (Vec<_>, Vec<_>) = all.partition(|it| is_on(it, node));
    // The replicas of a node that has been removed are taken to be rebuilt.
    let is_safe = |it: &&CustomResource| {
        it.get("/spec/nodeID")
            .and_then(|name| group.world.node_named(name))
            .is_none_or(|id| is_open(&group.world.nodes[id]))
    };
    let safe: BTreeSet<_> = elsewhere.into_iter().filter(is_safe).filter_map(|it| it.get("/spec/volumeName")).collect();
    let counts = |it: &&CustomResource| {
        policy(group) != "allow-if-replica-is-stopped" || it.get("/status/currentState") != Some("stopped")
    };
    let volumes = here.into_iter().filter(counts).filter_map(|it| it.get("/spec/volumeName"));
    let last: BTreeSet<&str> = volumes.filter(|volume| !safe.contains(volume)).collect();
    last.first()?;
    Some(format!(
        "the node holds the last healthy replica of the {} {}",
        agree(last.len(), "volume", "volumes"),
        list(last)
    ))
}

/// Whether another node that runs Longhorn is in service, or may be.
fn has_other_node(group: &Group) -> bool {
    let (world, roster) = (group.world, &group.sim.agenda.operators);
    let others = roster.entries().filter(|entry| entry.actor.name == ACTOR.name && entry.key.1 != *group.name);
    let mut nodes = others.filter_map(|entry| group.node_of(&world.pods[entry.pods[0]]));
    let has_grown = world.nodes.len() > group.sim.before.nodes.len();
    !group.is_whole() || nodes.any(|node| is_open(node) || node.removed && has_grown)
}

fn doubts(group: &Group, pods: &[PodId]) -> Vec<Doubt> {
    let is_held = pods.iter().any(|&pod| group.asked_at(pod).is_some());
    let doubt = match policy(group) {
        _ if !is_held => None,
        "always-allow" => None,
        _ if group.resources("Replica").is_none() => Some(
            "Pods do not show where Longhorn's replicas are. Each volume is taken to have a healthy one on another node: \
             by default, Longhorn never releases a node that holds the last.",
        ),
        _ if group.resources("Setting").is_none()
            && group.pods().any(|(id, _)| matches!(group.world.stances.get(&id), Some(Stance::Waits(_)))) =>
        {
            Some("Longhorn's `node-drain-policy` is taken to be the default, which holds a node with a last replica.")
        }
        _ => None,
    };
    Vec::from_iter(doubt.map(|message| Doubt::new(message).settled_by(GET)))
}
