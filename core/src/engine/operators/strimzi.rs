//! Strimzi with its Drain Cleaner (`ValidatingWebhook.java`). The webhook marks a broker that someone tries to evict,
//! and the operator's next pass restarts the marked ones, one at a time.
//!
//! By default the webhook also denies the eviction. Its mode is in an environment variable, which is not read: a budget
//! at zero is taken for the older mode, which needs one, and in which the budget does the refusing.

use super::group::is_at_zero;
use super::intent::{Action, Doubt, Intent, Step, Veto};
use super::{Actor, Group, Key, Time, has_label, named_by};
use crate::model::{Called, Pod, PodId, Webhook, World};

pub(super) const ACTOR: Actor = Actor {
    name: "Strimzi",
    runs_as: &["strimzi-cluster-operator"],
    helpers: CLEANER,
    times: &[PASS],
    scratch: &["strimzi-tmp", "ready-files", "rack-volume"],
    group_of,
    intents,
    veto,
    doubts,
    ..Actor::DEFAULT
};

const PASS: Time = Time { key: "strimzi", seconds: 120.0, what: "The wait for Strimzi's next pass" };

const CLEANER: &[&str] = &["drain-cleaner"];

const DENIAL: Veto = Veto {
    operator: "Strimzi",
    webhook: "strimzi-drain-cleaner.strimzi.io",
    is_retried: false,
    message: "The pod will be rolled by the Strimzi Cluster Operator",
};

#[derive(PartialEq)]
enum Cleaner {
    Installed,
    Absent,
    /// It may be in a part of the cluster that the input leaves out.
    Unknown,
}

fn group_of(_: &World, pod: &Pod) -> Option<Key> {
    let key = has_label(pod, "strimzi.io/kind", "Kafka").then(|| named_by(pod, "strimzi.io/name"))??;
    (key.1.ends_with("-kafka") || key.1.ends_with("-zookeeper")).then_some(key)
}

fn cleaner(group: &Group) -> Cleaner {
    let (world, input) = (group.world, &group.world.operator_input);
    let is_its = |hook: &Webhook| {
        hook.sees_eviction && hook.name.contains(CLEANER[0]) && hook.is_called_in(world, group.namespace) != Called::No
    };
    let (has_webhook, has_pods) =
        (world.admission.webhooks.iter().any(is_its), group.workloads(CLEANER).next().is_some());
    match (has_webhook, has_pods) {
        (true, _) => Cleaner::Installed,
        (false, true) if !input.lists_webhooks || world.admission.webhooks.is_empty() => Cleaner::Installed,
        (false, false) if !input.shows_cluster && !input.lists_webhooks => Cleaner::Unknown,
        (false, _) => Cleaner::Absent,
    }
}

/// Whether its budget allows nothing, whatever the brokers' health.
fn is_held(group: &Group) -> bool {
    let before = &group.sim.before;
    group.first.iter().flat_map(|&pod| &before.pods[pod].budgets).any(|&budget| is_at_zero(&before.budgets[budget]))
}

fn veto(group: &Group, _: PodId) -> Option<&'static Veto> {
    (cleaner(group) == Cleaner::Installed && group.down(CLEANER).is_none() && !is_held(group)).then_some(&DENIAL)
}

fn intents(group: &Group) -> Vec<Intent> {
    let marked = || group.asked().map(|(id, _)| id);
    let Some((id, pod)) = group.asked().next() else { return Vec::new() };
    match (cleaner(group), is_held(group)) {
        (Cleaner::Absent, true) => {
            let why = "its PDB allows no disruption, and no Drain Cleaner asks the operator to move it";
            let remedy = "Install Strimzi's Drain Cleaner, or set `spec.kafka.template.podDisruptionBudget.maxUnavailable` of the Kafka to 1.";
            return vec![group.obstacle(marked(), why, remedy).into()];
        }
        (Cleaner::Absent | Cleaner::Unknown, false) => return Vec::new(),
        (Cleaner::Installed, _) | (Cleaner::Unknown, true) => {}
    }
    if let Some(down) = group.down(CLEANER) {
        return vec![group.lacking(marked(), down).into()];
    }
    // A broker that is itself unready is restarted first, since that takes no replica away.
    let (id, pod) = group.asked().find(|(_, pod)| !pod.is_healthy()).unwrap_or((id, pod));
    if let Some((other, unready)) = group.pods().find(|(_, it)| !it.is_healthy()).filter(|_| pod.is_healthy()) {
        let why = format!("it restarts one broker at a time, and {} is not Ready", unready.name);
        let remedy = format!(
            "Get {} Ready first. Until then a restart could take partitions below `min.insync.replicas`.",
            unready.name
        );
        return vec![group.obstacle(marked(), why, remedy).awaiting(other).into()];
    }
    let step = Step::new("restart", id, [Action::Delete(id)]).after(group, &PASS).releasing(marked());
    let says = format!("Strimzi restarts {}, which Drain Cleaner marked", pod.key());
    vec![Step { since: group.asked_at(id), ..step.says(says) }.into()]
}

fn doubts(group: &Group, _: &[PodId]) -> Vec<Doubt> {
    let name = format!("{}/{}", group.namespace, group.name);
    let doubt = match cleaner(group) {
        _ if !is_held(group) => None,
        Cleaner::Absent => None,
        Cleaner::Unknown => Some(
            Doubt::new(format!("Strimzi's Drain Cleaner is taken to be installed. Without it, the PDB of {name} never lets a broker go."))
                .settled_by("kubectl get validatingwebhookconfigurations -o yaml"),
        ),
        Cleaner::Installed => Some(Doubt::new(format!(
            "Strimzi's Drain Cleaner is taken to have `STRIMZI_DENY_EVICTION=false`, since the PDB of {name} is at zero. \
             Otherwise kubectl fails at each broker's node, and must be run again once the broker has moved."
        ))),
    };
    Vec::from_iter(doubt)
}
