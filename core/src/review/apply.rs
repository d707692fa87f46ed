//! `kubectl apply`, with `--prune` if asked, through the engine's own verbs. What would change nothing is left alone.

use std::convert::Infallible;

use super::{Action, ObjectChange, differences};
use crate::cluster::{Cluster, Manifests, WorkloadManifest};
use crate::engine::Sim;
use crate::model::*;
use crate::rollout::api;

pub(super) const BUDGET: &str = "PodDisruptionBudget";
pub(super) const AUTOSCALER: &str = "HorizontalPodAutoscaler";

/// The cluster once all that follows from the manifests has happened, and the objects that they alter.
pub(super) fn all(cluster: &Cluster, manifests: &Manifests, prunes: bool) -> (Cluster, Vec<ObjectChange>) {
    let mut objects = Vec::new();
    let mut provided = cluster.clone();
    manifests.provide(&mut provided.world, prunes);
    let Ok(after) = provided.after(|sim| {
        objects.extend(manifests.nodes.iter().filter_map(|it| node(sim, it)));
        if prunes {
            objects.extend(prune(sim, manifests));
        }
        for manifest in &manifests.workloads {
            objects.extend(workload(sim, manifest));
            // One rollout at a time: all at once, their surges would queue for the same room at every step.
            sim.run_until(0);
        }
        objects.extend(manifests.autoscalers.iter().filter_map(|it| autoscaler(sim, it, manifests)));
        objects.extend(manifests.budgets.iter().filter_map(|it| budget(sim, it)));
        objects.extend(manifests.pods.iter().filter_map(|it| pod(sim, it)));
        Ok::<_, Infallible>(())
    });
    let edited = manifests.config_maps.iter().filter(|map| map.changed == Some(true));
    objects
        .extend(edited.filter_map(|map| {
            changed("ConfigMap", format!("{}/{}", map.namespace, map.name), vec!["its data".into()])
        }));
    (if objects.is_empty() { cluster.clone() } else { after }, objects)
}

/// Brings the replicas into the autoscaler's range. An autoscaler leaves a workload at zero alone.
pub(super) fn autoscale(sim: &mut Sim, id: WorkloadId) {
    let Workload { replicas, autoscaler: Some(autoscaler), .. } = &sim.world.workloads[id] else { return };
    let wanted = autoscaler.least().max(*replicas).min(autoscaler.max_replicas);
    if *replicas > 0 && wanted != *replicas {
        sim.scale(id, wanted);
    }
}

impl Autoscaler {
    /// Its minimum, within what a cluster can hold.
    pub(super) fn least(&self) -> u32 {
        self.min_replicas.clamp(1, crate::fix::Edit::MOST_REPLICAS)
    }
}

fn changed(kind: &str, name: String, details: Vec<String>) -> Option<ObjectChange> {
    (!details.is_empty()).then(|| ObjectChange::new(kind, name, Action::Changed, details))
}

fn workload(sim: &mut Sim, manifest: &WorkloadManifest) -> Option<ObjectChange> {
    let (own, kind) = (&manifest.workload, manifest.workload.kind.name());
    let live = sim.world.workload_named(&own.kind, &own.namespace, &own.name).map(|id| &sim.world.workloads[id]);
    let next = api::merged(live, manifest);
    let valid = api::validate(live, &next, manifest.refusal.as_deref());
    let object = match live {
        Some(live) if valid.is_ok() => ObjectChange {
            only_rolls: differences::only_rolls(live, &next),
            ..changed(kind, own.key(), differences::of_workload(live, &next))?
        },
        _ => ObjectChange::new(kind, own.key(), Action::Created, differences::of_new(&next)),
    };
    Some(match sim.apply_workload(manifest) {
        Ok(_) => object,
        Err(refusal) => ObjectChange::new(kind, own.key(), Action::Rejected, vec![refusal]),
    })
}

fn autoscaler(
    sim: &mut Sim,
    (kind, namespace, target, new): &(WorkloadKind, Name, Name, Autoscaler),
    manifests: &Manifests,
) -> Option<ObjectChange> {
    let id = sim.world.workload_named(kind, namespace, target)?;
    let range = |it: &Autoscaler| format!("{} to {} replicas", it.min_replicas, it.max_replicas);
    let name = format!("{namespace}/{}", new.name);
    let object = match sim.set_autoscaler(id, Some(new.clone())) {
        Some(old) => changed(AUTOSCALER, name, differences::arrow("", range(&old), range(new)).into_iter().collect())?,
        None => ObjectChange::new(AUTOSCALER, name, Action::Created, vec![range(new)]),
    };
    if !manifests.workloads.iter().any(|it| it.replicas_given && it.workload.is(kind, namespace, target)) {
        autoscale(sim, id);
    }
    Some(object)
}

fn budget(sim: &mut Sim, new: &Budget) -> Option<ObjectChange> {
    let (id, object) = match sim.world.budget_named(&new.namespace, &new.name) {
        Some(id) => (id, changed(BUDGET, new.key(), differences::of_budget(&sim.world.budgets[id], new))?),
        None => {
            let object = ObjectChange::new(BUDGET, new.key(), Action::Created, vec![new.rule.to_string()]);
            (sim.create_budget(new.clone()), object)
        }
    };
    sim.count_unseen_pods(id, new);
    sim.set_budget(id, new.selector.clone(), new.rule, new.always_allow);
    Some(object)
}

fn node(sim: &mut Sim, new: &Node) -> Option<ObjectChange> {
    let Some(id) = sim.world.node_named(&new.name) else {
        sim.add_node(new.clone());
        return Some(ObjectChange::new("Node", new.name.to_string(), Action::Created, Vec::new()));
    };
    let old = &sim.world.nodes[id];
    let labels: Labels = old.labels.iter().chain(new.labels.iter()).cloned().collect();
    let sets_taints = new.taints.iter().any(|taint| &*taint.key != UNSCHEDULABLE);
    let kept = old.taints.iter().filter(|taint| !sets_taints || taint.key.starts_with("node.kubernetes.io/"));
    let taints: Vec<Taint> = kept.filter(|taint| !new.taints.contains(taint)).chain(&new.taints).cloned().collect();
    let differs =
        |one: &[Taint], other: &[Taint]| one.iter().any(|it| &*it.key != UNSCHEDULABLE && !other.contains(it));
    let differing = [
        (labels != old.labels, "its labels"),
        (differs(&taints, &old.taints) || differs(&old.taints, &taints), "its taints"),
        (new.unschedulable && !old.unschedulable, "cordons it"),
    ];
    let details = differing.iter().filter(|(differs, _)| *differs).map(|(_, what)| what.to_string());
    let object = changed("Node", new.name.to_string(), details.collect())?;
    sim.edit_node(id, |node| {
        (node.labels, node.taints, node.unschedulable) = (labels, taints, node.unschedulable || new.unschedulable)
    });
    Some(object)
}

fn pod(sim: &mut Sim, new: &Pod) -> Option<ObjectChange> {
    if sim.world.pods.iter().any(|(_, pod)| !pod.gone && pod.name == new.name && pod.namespace == new.namespace) {
        return None;
    }
    // A refusal is told with the others of admission.
    _ = sim.create_pod(new.clone());
    Some(ObjectChange::new("Pod", new.key(), Action::Created, Vec::new()))
}

fn prune(sim: &mut Sim, kept: &Manifests) -> Vec<ObjectChange> {
    let (old, mut objects) = (sim.world.clone(), Vec::new());
    let mut removed =
        |kind: &str, name: String| objects.push(ObjectChange::new(kind, name, Action::Removed, Vec::new()));
    for (id, own) in old.workloads.iter().filter(|&(id, own)| old.top(id) == id && own.source == Source::Input) {
        let is_scaled = kept.autoscalers.iter().any(|(kind, namespace, name, _)| own.is(kind, namespace, name));
        if let Some(autoscaler) = own.autoscaler.as_ref().filter(|_| !is_scaled) {
            sim.set_autoscaler(id, None);
            removed(AUTOSCALER, format!("{}/{}", own.namespace, autoscaler.name));
        }
        if !kept.workloads.iter().any(|it| it.workload.is(&own.kind, &own.namespace, &own.name)) {
            sim.delete_workload(id, false);
            removed(own.kind.name(), own.key());
        }
    }
    for (id, budget) in old.budgets.iter().filter(|(_, old)| !kept.budgets.iter().any(|it| it.key() == old.key())) {
        sim.delete_budget(id);
        removed(BUDGET, budget.key());
    }
    let bare = old.pods.iter().filter(|(_, pod)| pod.controller.is_none() && !pod.gone);
    for (id, pod) in bare.filter(|(_, old)| !kept.pods.iter().any(|it| it.key() == old.key())) {
        sim.delete_pod(id, None);
        removed("Pod", pod.key());
    }
    objects
}
