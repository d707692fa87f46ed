//! KubeVirt (`pod-eviction-admitter.go`). Its webhook refuses the eviction of a virtual machine that is to be migrated,
//! and a second pod is started for it elsewhere. The first ends when the machine has moved.

use super::intent::{Action, Doubt, Intent, Step, Veto};
use super::{Actor, Group, Key, Time, has_label};
use crate::engine::controllers::generated_name;
use crate::model::*;

pub(super) const ACTOR: Actor = Actor {
    name: "KubeVirt",
    runs_as: &["virt-controller"],
    times: &[MIGRATION],
    scratch: &[
        "private",
        "public",
        "sockets",
        "virt-",
        "libvirt-runtime",
        "ephemeral-disks",
        "container-disks",
        "hotplug-disks",
    ],
    group_of,
    intents,
    veto,
    remakes: |group, pod| answer(group, pod) == Answer::Migrate,
    doubts,
    ..Actor::DEFAULT
};

const MIGRATION: Time = Time { key: "kubevirt", seconds: 60.0, what: "A live migration by KubeVirt" };

const MOST_FROM_A_NODE: usize = 2;
const MOST_IN_THE_CLUSTER: usize = 5;
const GET: &str = "kubectl get virtualmachineinstances.kubevirt.io,kubevirts.kubevirt.io -A -o yaml";

const EVACUATION: Veto = Veto {
    operator: "KubeVirt",
    webhook: "virt-launcher-eviction-interceptor.kubevirt.io",
    is_retried: true,
    message: "Eviction triggered evacuation of VMI \"{namespace}/{owner}\"",
};
const NOT_MIGRATABLE: Veto =
    Veto { message: "VMI {owner} is configured with an eviction strategy but is not live-migratable", ..EVACUATION };

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Stop,
    Migrate,
    Refuse,
}

/// One group for the cluster, since its machines share the limit on migrations.
fn group_of(_: &World, pod: &Pod) -> Option<Key> {
    has_label(pod, "kubevirt.io", "virt-launcher").then(Key::default)
}

fn machine<'a>(group: &Group<'a>, pod: PodId) -> Option<&'a CustomResource> {
    let owner = &group.world.workloads[group.world.pods[pod].controller?];
    group.resource("VirtualMachineInstance", &owner.namespace, &owner.name)
}

/// `None` if the input cannot tell. Before 1.6 a budget shows it.
fn strategy<'a>(group: &Group<'a>, pod: PodId) -> Option<&'a str> {
    let is_its = |&budget: &BudgetId| group.world.budgets[budget].name.starts_with("kubevirt-disruption-budget");
    let by_budget = || group.world.pods[pod].budgets.iter().any(is_its).then_some("LiveMigrate");
    let by_cluster =
        || Some(group.resources("KubeVirt")?.first()?.get("/spec/configuration/evictionStrategy").unwrap_or("None"));
    machine(group, pod).and_then(|it| it.get("/spec/evictionStrategy")).or_else(by_budget).or_else(by_cluster)
}

/// A claim that only one node can have, which rules a migration out.
fn unshared_claim<'a>(group: &Group<'a>, pod: PodId) -> Option<&'a Name> {
    let pod = &group.world.pods[pod];
    pod.spec
        .claims
        .iter()
        .find(|name| group.world.claim(&pod.namespace, name).is_some_and(|it| it.access != Access::ManyNodes))
}

fn answer(group: &Group, pod: PodId) -> Answer {
    let stated = machine(group, pod).and_then(|it| it.get("/status/liveMigratable"));
    let can_move = stated.map_or_else(|| unshared_claim(group, pod).is_none(), |it| it.eq_ignore_ascii_case("true"));
    match strategy(group, pod) {
        Some("LiveMigrate" | "LiveMigrateIfPossible" | "External") if can_move => Answer::Migrate,
        Some("LiveMigrate" | "External") => Answer::Refuse,
        _ => Answer::Stop,
    }
}

fn veto(group: &Group, pod: PodId) -> Option<&'static Veto> {
    let is_target = group.world.pods[pod].replaces.is_some_and(|source| group.world.pods[source].is_active());
    match answer(group, pod) {
        _ if is_target || group.world.pods[pod].phase != Phase::Running => None,
        Answer::Stop => None,
        Answer::Migrate => Some(&EVACUATION),
        Answer::Refuse => Some(&NOT_MIGRATABLE),
    }
}

fn intents(group: &Group) -> Vec<Intent> {
    let world = group.world;
    let targets = group.pods().filter(|(_, pod)| pod.is_active());
    let under_way: Vec<(PodId, PodId)> =
        targets.filter_map(|(id, pod)| Some((pod.replaces.filter(|&it| world.pods[it].is_active())?, id))).collect();
    let intent = |(id, pod): (PodId, &Pod)| -> Option<Intent> {
        let name = pod.controller.map_or(&pod.name, |owner| &world.workloads[owner].name);
        if veto(group, id)? == &NOT_MIGRATABLE {
            let claim = unshared_claim(group, id)
                .map_or(String::new(), |claim| format!(": its claim {claim} is not ReadWriteMany"));
            let why = format!("the machine {name} must be live-migrated, and cannot be{claim}");
            let remedy = format!("Stop {name} yourself, or give it `evictionStrategy: LiveMigrateIfPossible`.");
            return Some(group.obstacle([id], why, remedy).into());
        }
        let room = "Make room for a second copy of the machine on another node.";
        if let Some(&(_, target)) = under_way.iter().find(|(source, _)| *source == id) {
            let Some(node) = group.node_of(&world.pods[target]).filter(|_| world.pods[target].is_healthy()) else {
                let why = format!("the pod that {name} is to migrate to does not start");
                return Some(group.obstacle([id], why, room).awaiting(target).into());
            };
            let says = format!("KubeVirt migrates {}/{name} to {}", pod.namespace, node.name);
            return Some(Step::new("migration", id, [Action::Delete(id)]).after(group, &MIGRATION).says(says).into());
        }
        let from_here = under_way.iter().filter(|(source, _)| world.pods[*source].node == pod.node).count();
        if from_here >= MOST_FROM_A_NODE || under_way.len() >= MOST_IN_THE_CLUSTER {
            let why = "it runs only a few migrations at once, and those before it do not end";
            return Some(group.obstacle([id], why, room).awaiting(under_way[0].1).into());
        }
        let target = generated_name(&format!("virt-launcher-{name}"), world.pods.len(), 5);
        Some(Step::new("target", id, [Action::Create(group.like(id, target.into(), None))]).into())
    };
    group.asked().filter_map(intent).collect()
}

fn doubts(group: &Group, pods: &[PodId]) -> Vec<Doubt> {
    let doubt = |&pod: &PodId| {
        match strategy(group, pod) {
        None => Some(Doubt::new(
            "Pods do not show a virtual machine's `evictionStrategy`. It is taken to be KubeVirt's default, which stops the machine. \
             With `LiveMigrate` it moves instead, or holds the drain if it cannot.",
        ).settled_by(GET)),
        Some("External") => Some(Doubt::new(
            "A virtual machine has `evictionStrategy: External`, so another controller must move it. That is played as a live migration.",
        )),
        Some(_) if machine(group, pod).is_none() => Some(Doubt::new(
            "Whether each virtual machine is migrated is judged by its pod and claims. Its own strategy, a device or its network may rule that out.",
        ).settled_by(GET)),
        Some(_) => None,
    }
    };
    pods.iter().filter_map(doubt).collect()
}
