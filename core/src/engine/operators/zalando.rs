//! Zalando's Postgres operator (`pkg/cluster/pod.go`), with its default labels. One budget holds the master. When its
//! node is cordoned the operator switches over to a replica, which it first moves if need be, or deletes a lone master.

use super::group::is_open;
use super::intent::{Action, Doubt, Intent, Step};
use super::{Actor, Group, Key, Time, has_label, named_by};
use crate::model::{Pod, PodId, Taint, TaintEffect, UNSCHEDULABLE, World};

pub(super) const ACTOR: Actor = Actor {
    name: "Zalando's Postgres operator",
    runs_as: &["postgres-operator"],
    times: &[SWITCHOVER],
    scratch: &["dshm", "postgresql-run"],
    group_of,
    intents,
    doubts,
    ..Actor::DEFAULT
};

const SWITCHOVER: Time = Time { key: "zalando", seconds: 30.0, what: "A switchover by Zalando's Postgres operator" };

const ROLE: &str = "spilo-role";
const GET: &str = "kubectl get postgresqls.acid.zalan.do -A -o yaml";

fn group_of(_: &World, pod: &Pod) -> Option<Key> {
    has_label(pod, "application", "spilo").then(|| named_by(pod, "cluster-name"))?
}

fn is_master(pod: &Pod) -> bool {
    has_label(pod, ROLE, "master")
}

/// `None` if the input cannot tell.
fn instances(group: &Group) -> Option<usize> {
    let stated = group.field("postgresql", "/spec/numberOfInstances").and_then(|count| count.parse().ok());
    let set =
        group.first.first().and_then(|&pod| group.world.pods[pod].controller).map(|id| &group.world.workloads[id]);
    let counted = set.map(|set| set.replicas as usize).filter(|&count| count > 1);
    if group.is_whole() { Some(group.first.len()) } else { stated.or(counted) }
}

fn intents(group: &Group) -> Vec<Intent> {
    match group.pods().find(|(_, pod)| is_master(pod) && pod.is_healthy()) {
        Some((id, master)) => {
            let unlabelled = group
                .pods()
                .filter(|(id, pod)| group.sim.is_new(*id) && pod.is_healthy() && pod.labels.get(ROLE).is_none());
            let follow = |(id, _): (PodId, &Pod)| {
                Step::new("label", id, [Action::Label(id, ROLE, "replica")]).releasing([]).without_operator().into()
            };
            unlabelled.map(follow).chain(migrate(group, id, master)).collect()
        }
        None => Vec::from_iter(elect(group)),
    }
}

/// Patroni, in the pods, replaces a master that the input showed and that has gone.
fn elect(group: &Group) -> Option<Intent> {
    let before = &group.sim.before.pods;
    let &first = group.first.iter().find(|&&pod| is_master(&before[pod]) && before[pod].is_healthy())?;
    let (heir, pod) =
        group.pods().find(|(_, pod)| pod.is_healthy() && (group.is_whole() || instances(group) == Some(1)))?;
    let old = group.pods().filter(|(_, pod)| is_master(pod)).map(|(old, _)| Action::Label(old, ROLE, "replica"));
    let step =
        Step::new("failover", first, old.chain([Action::Label(heir, ROLE, "master")])).releasing([]).without_operator();
    let says = format!("Patroni fails {}/{} over to {}", group.namespace, group.name, pod.name);
    Some(if instances(group) == Some(1) { step } else { step.after(group, &SWITCHOVER).says(says) }.into())
}

fn migrate(group: &Group, id: PodId, master: &Pod) -> Option<Intent> {
    let by_hand = "Switch over yourself with `patronictl switchover`";
    if !group.is_cordoned(master) {
        return Some(
            group
                .obstacle([id], "it acts on a cordon, and the node has none", format!("{by_hand}, or cordon the node."))
                .into(),
        );
    }
    if group.node_of(master).is_some_and(|node| node.labels.get("master").is_some_and(|it| &**it == "true")) {
        return Some(
            group.obstacle([id], "it ignores a node that is labelled master=true", format!("{by_hand}.")).into(),
        );
    }
    let name = format!("{}/{}", group.namespace, group.name);
    let replicas = || group.pods().filter(|&(other, _)| other != id);
    // It moves a pod once, and gives up if that comes back to a cordoned node.
    let has_returned = |pod: &Pod| {
        let is_drawn_back =
            pod.spec.node_name.is_some() || pod.spec.tolerates(&Taint::new(UNSCHEDULABLE, TaintEffect::NoSchedule));
        is_drawn_back && pod.replaces.is_some()
    };
    let movable = |pod: &Pod| pod.is_healthy() && group.is_cordoned(pod) && !has_returned(pod);
    if instances(group) == Some(1) && movable(master) {
        let says =
            format!("Zalando's Postgres operator deletes {}, the only instance of {name}, to move it", master.name);
        return Some(Step::new("move", id, [Action::Delete(id)]).says(says).into());
    }
    let heir = replicas().find(|(_, pod)| pod.is_healthy() && group.node_of(pod).is_some_and(is_open));
    if heir.is_some() || !group.is_whole() && instances(group) != Some(1) {
        let says = format!(
            "Zalando's Postgres operator switches {name} over from {} to {}",
            master.name,
            heir.map_or("a replica", |(_, pod)| &pod.name)
        );
        let swap = heir
            .map(|(heir, _)| Action::Label(heir, ROLE, "master"))
            .into_iter()
            .chain([Action::Label(id, ROLE, "replica")]);
        return Some(Step::new("switchover", id, swap).after(group, &SWITCHOVER).says(says).into());
    }
    let moving = replicas().find(|(other, pod)| !pod.is_healthy() && group.was_ready(*other));
    if let Some((other, pod)) = replicas().find(|(_, pod)| movable(pod)).filter(|_| moving.is_none()) {
        let says = format!("Zalando's Postgres operator moves the replica {} of {name} off a cordoned node", pod.name);
        return Some(Step::new("move", other, [Action::Delete(other)]).releasing([id]).says(says).into());
    }
    let why = format!("{} has no Ready replica on an uncordoned node", group.name);
    let remedy = "Keep a replica Ready on a node that stays in service. The operator tries once for each cordon, so then uncordon and drain again.";
    let unready = moving.or_else(|| replicas().find(|(_, pod)| !pod.is_healthy()));
    Some(group.obstacle([id], why, remedy).awaiting(unready.map(|(other, _)| other)).into())
}

fn doubts(group: &Group, pods: &[PodId]) -> Vec<Doubt> {
    if !pods.iter().any(|&pod| group.asked_at(pod).is_some()) {
        return Vec::new();
    }
    let (name, mut found) = (format!("{}/{}", group.namespace, group.name), Vec::new());
    if instances(group).is_none() {
        let message = format!(
            "{name} is taken to have a Ready replica on another node. A lone instance is deleted, and is down meanwhile."
        );
        found.push(Doubt::new(message).settled_by(GET));
    }
    if group.field("postgresql", "/spec/maintenanceWindows").is_some() {
        found.push(Doubt::new(format!(
            "{name} has `maintenanceWindows`. Outside them its switchover is put off, and the drain waits."
        )));
    }
    found
}
