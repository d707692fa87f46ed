//! Vault (vault-helm `templates/server-statefulset.yaml`). It has no operator, but a new pod starts sealed, and is not
//! Ready until it unseals itself or a person does it. Nothing that is read shows which.

use super::intent::Doubt;
use super::{Actor, Group, Key, has_label, image_name};
use crate::model::{ContainerRole, Pod, PodId, WorkloadKind, World};

pub(super) const ACTOR: Actor = Actor { name: "Vault", scratch: &["home"], group_of, doubts, ..Actor::DEFAULT };

fn group_of(world: &World, pod: &Pod) -> Option<Key> {
    let set = Some(&world.workloads[pod.controller?]).filter(|it| it.kind == WorkloadKind::StatefulSet)?;
    let by_chart = has_label(pod, "app.kubernetes.io/name", "vault") && has_label(pod, "component", "server");
    // The same image runs as an agent beside other programs.
    let mut main = pod.spec.containers.iter().filter(|it| it.role == ContainerRole::Main).take(1);
    let by_image =
        main.any(|it| matches!(image_name(&it.image), "vault" | "vault-enterprise") && !it.name.contains("agent"));
    let has_operator = pod.budgets.iter().any(|&budget| world.budgets[budget].operator.is_some());
    let is_server = by_chart || by_image || pod.labels.get("vault-sealed").is_some();
    (is_server && !has_operator).then(|| (set.namespace.clone(), set.name.clone()))
}

fn doubts(group: &Group, _: &[PodId]) -> Vec<Doubt> {
    let key = format!("{}/{}", group.namespace, group.name);
    if group.sim.timing.assumptions.workload_startup.contains_key(&key) {
        return Vec::new();
    }
    vec![Doubt::new(format!(
        "A new pod of {key} starts sealed, and is taken to unseal itself. If `vault status` gives the seal type `shamir`, \
         a person must unseal each one, and the next eviction waits for that: set its start-up time to theirs."
    ))]
}
