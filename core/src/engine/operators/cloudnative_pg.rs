//! CloudNativePG (`internal/controller/replicas.go`). One budget holds whichever pod is labelled primary. When its node
//! is cordoned the operator promotes a replica, and the labels change places.

use super::group::is_open;
use super::intent::{Action, Doubt, Intent, Step};
use super::{Actor, Group, Key, Time, has_label, named_by};
use crate::model::{DISRUPTED, Fate, Node, OperatorObstacle, Pod, PodId, World};

pub(super) const ACTOR: Actor = Actor {
    name: "CloudNativePG",
    runs_as: &["cloudnative-pg", "cnpg-controller-manager"],
    times: &[SWITCHOVER],
    scratch: &["scratch-data", "shm"],
    group_of,
    intents,
    doubts,
    ..Actor::DEFAULT
};

const SWITCHOVER: Time = Time { key: "cloudnative-pg", seconds: 30.0, what: "A switchover by CloudNativePG" };

/// The second is that of older versions, which newer ones set too.
const ROLE: [&str; 2] = ["cnpg.io/instanceRole", "role"];
const DRAIN_TAINTS: [&str; 3] = [DISRUPTED, "karpenter.sh/disruption", "ToBeDeletedByClusterAutoscaler"];
const GET: &str = "kubectl get clusters.postgresql.cnpg.io -A -o yaml";

fn group_of(_: &World, pod: &Pod) -> Option<Key> {
    // Poolers and jobs have the cluster's label too.
    let is_instance =
        || has_role(pod, "primary") || has_role(pod, "replica") || has_label(pod, "cnpg.io/podRole", "instance");
    named_by(pod, "cnpg.io/cluster").filter(|_| is_instance())
}

fn has_role(pod: &Pod, role: &str) -> bool {
    ROLE.iter().any(|key| has_label(pod, key, role))
}

fn is_leaving(node: &Node) -> bool {
    node.unschedulable || node.taints.iter().any(|taint| DRAIN_TAINTS.contains(&&*taint.key))
}

/// `None` if the input cannot tell.
fn instances(group: &Group) -> Option<usize> {
    let stated = group.field("Cluster", "/spec/instances").and_then(|count| count.parse().ok());
    if group.is_whole() { Some(group.first.len()) } else { stated }
}

fn intents(group: &Group) -> Vec<Intent> {
    let Some((id, primary)) = group.pods().find(|(_, pod)| has_role(pod, "primary")) else { return Vec::new() };
    let has_failed = !primary.is_healthy() && (group.was_ready(id) || group.asked_at(id).is_some());
    if !has_failed && !group.node_of(primary).is_some_and(is_leaving) {
        return Vec::new();
    }
    let replicas = || group.pods().filter(|&(other, _)| other != id);
    let is_staying = |pod: &Pod| group.node_of(pod).is_some_and(|node| is_open(node) && !is_leaving(node));
    let heir = replicas().find(|(_, pod)| pod.is_healthy() && is_staying(pod)).map(|(heir, _)| heir);
    if instances(group) == Some(1) {
        let why = format!("{} has one instance, and so nothing to switch over to", group.name);
        let remedy = format!(
            "Set `spec.instances` of the Cluster {} to 2 or more. To accept the downtime instead, set `spec.enablePDB: false`.",
            group.name
        );
        return vec![group.obstacle([id], why, remedy).into()];
    }
    if let Some(obstacle) = unsettled(group, id).filter(|_| !has_failed) {
        return vec![obstacle.into()];
    }
    if heir.is_none() && group.is_whole() {
        let why = format!("{} has no Ready replica on an uncordoned node", group.name);
        let remedy = "Keep a replica Ready on a node that stays in service: drain these nodes one at a time.";
        let unready = replicas().find(|(_, pod)| !pod.is_healthy()).map(|(other, _)| other);
        return vec![group.obstacle([id], why, remedy).awaiting(unready).into()];
    }
    let (label, verb) = if has_failed { ("failover", "fails") } else { ("switchover", "switches") };
    let to = heir.map_or("a replica", |heir| &group.world.pods[heir].name);
    let says = format!("CloudNativePG {verb} {}/{} over from {} to {to}", group.namespace, group.name, primary.name);
    let swap =
        roles(group, id, "replica").into_iter().chain(heir.into_iter().flat_map(|it| roles(group, it, "primary")));
    vec![Step::new(label, id, swap).after(group, &SWITCHOVER).says(says).into()]
}

/// It first waits for every replica to be Ready on another node, unless one cannot even start.
fn unsettled(group: &Group, primary: PodId) -> Option<OperatorObstacle> {
    let replicas = || group.pods().filter(|&(other, _)| other != primary);
    if replicas().any(|(_, pod)| pod.node.is_none() || pod.is_finished() || pod.fate == Fate::NeverStarts) {
        return None;
    }
    let (id, replica) = replicas().find(|(_, pod)| !pod.is_healthy() || pod.node == group.world.pods[primary].node)?;
    let what = if replica.is_healthy() { "to leave the same node" } else { "to be Ready" };
    let why = format!("it waits for the replica {} {what} before it switches over", replica.name);
    let remedy =
        format!("Fix or move {} first, or promote a replica yourself with `kubectl cnpg promote`.", replica.name);
    Some(group.obstacle([primary], why, remedy).awaiting(id))
}

fn roles(group: &Group, pod: PodId, role: &'static str) -> Vec<Action> {
    let labels = &group.world.pods[pod].labels;
    let keys = ROLE.into_iter().filter(|key| *key == ROLE[0] || labels.get(key).is_some());
    keys.map(|key| Action::Label(pod, key, role)).collect()
}

fn doubts(group: &Group, pods: &[PodId]) -> Vec<Doubt> {
    let (name, mut found) = (format!("{}/{}", group.namespace, group.name), Vec::new());
    let was_primary = |&pod: &PodId| group.sim.before.pods.get(pod).is_some_and(|pod| has_role(pod, "primary"));
    if instances(group).is_none() && pods.iter().any(was_primary) {
        let message = format!(
            "CloudNativePG is taken to have a Ready replica of {name} on another node. With one instance, it never releases the primary."
        );
        found.push(Doubt::new(message).settled_by(GET));
    }
    let window = |field: &str| group.field("Cluster", &format!("/spec/nodeMaintenanceWindow/{field}"));
    if window("inProgress") == Some("true") && window("reusePVC") == Some("false") {
        found.push(Doubt::new(format!(
            "{name} has `reusePVC: false`, so CloudNativePG clones an evicted instance afresh. Here it keeps its volume, and the time to clone is not counted."
        )));
    }
    found
}
