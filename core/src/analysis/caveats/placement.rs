//! What has a say in where a new pod goes, and is unknown or not modelled.

use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::model::*;
use crate::report::words::list;
use crate::report::{Unchecked, Unknown};
use std::collections::BTreeSet;

pub(crate) fn of_placement(sim: &Sim, coverage: &Coverage) -> Vec<Unchecked> {
    let world = &sim.world;
    let mut found = Vec::new();
    if sim.new_pods().next().is_some() && world.live_nodes().any(|(_, node)| !node.is_known()) {
        let message = "Nodes are missing from the input, so replacements are assumed to fit on them.";
        found.push(Unchecked::new(Unknown::Nodes, message).settled_by("kubectl get nodes -o yaml"));
    }
    found.extend(of_pods(sim, coverage, &sim.new_pods().collect::<Vec<_>>()));
    found
}

/// What may keep these pods from being made or placed, unknown to the engine.
pub(crate) fn of_pods(sim: &Sim, coverage: &Coverage, pods: &[PodId]) -> Vec<Unchecked> {
    let (world, mut found) = (&sim.world, Vec::new());
    for doubt in Doubt::ALL {
        let doubted = pods.iter().copied().filter(|&pod| doubt.applies(sim, coverage, pod));
        let owners: BTreeSet<String> =
            doubted.filter_map(|pod| Some(world.workloads[world.top_of_pod(pod)?].key())).collect();
        if !owners.is_empty() {
            found.push(doubt.describe(&list(owners)));
        }
    }
    found
}

/// Whether the input holds all that decides where a pod lands.
pub(crate) fn placement_is_known(sim: &Sim, coverage: &Coverage, id: PodId) -> bool {
    let room_is_known = |node| sim.world.nodes[node].is_known() && coverage.partial.is_none() && !coverage.damaged;
    sim.world.pods[id].node.is_none_or(room_is_known)
        && !Doubt::ALL.iter().any(|doubt| doubt.applies(sim, coverage, id))
}

/// Something that has a say in whether a pod gets a node, and that is unknown or not modelled.
#[derive(Clone, Copy)]
enum Doubt {
    Volumes,
    NewVolumes,
    Size,
    OtherScheduler,
    Gates,
    ResourceClaims,
    Quota,
    PendingSibling,
    NamespaceLabels,
    AffinityTarget,
    PriorityClass,
}

impl Doubt {
    const ALL: [Self; 11] = [
        Self::PriorityClass,
        Self::NamespaceLabels,
        Self::AffinityTarget,
        Self::Volumes,
        Self::NewVolumes,
        Self::Size,
        Self::OtherScheduler,
        Self::Gates,
        Self::ResourceClaims,
        Self::Quota,
        Self::PendingSibling,
    ];

    fn applies(self, sim: &Sim, coverage: &Coverage, id: PodId) -> bool {
        let (world, pod) = (&sim.world, &sim.world.pods[id]);
        let is_unknown =
            |name| world.claim(&pod.namespace, name).is_none_or(|claim| matches!(claim.binding, Binding::Unknown));
        match self {
            Self::Volumes => pod.spec.claims.iter().any(is_unknown),
            Self::NewVolumes => world.volume_requests(pod).any(|(name, request)| {
                let storage = &world.storage;
                let is_never_bound = pod.spec.claims.contains(name)
                    && (request.class.as_deref() == Some("")
                        || storage.class_of(request).is_some_and(|(_, class)| !class.waits_for_pod));
                storage.class_that_follows(request).is_none() && !storage.lacks_class(request) && !is_never_bound
            }),
            Self::Size => super::replacements::size_matters(sim, id),
            Self::NamespaceLabels => {
                let terms = pod.spec.pod_affinity.iter().chain(&pod.spec.pod_anti_affinity);
                let mut asked =
                    terms.filter_map(|term| term.namespace_selector.as_ref()).flat_map(|selector| &selector.0);
                world.namespaces.is_empty() && asked.any(|label| &*label.key != "kubernetes.io/metadata.name")
            }
            Self::AffinityTarget => coverage.partial.is_some() && !pod.spec.pod_affinity.is_empty(),
            // A live pod carries its class's value, which shows that the class exists.
            Self::PriorityClass => {
                let is_unknown = |class: &Name| !world.priority_classes.contains_key(class);
                pod.spec.priority == 0 && pod.spec.priority_class.as_ref().is_some_and(is_unknown)
            }
            Self::OtherScheduler => pod.spec.other_scheduler.is_some(),
            Self::Gates => pod.spec.scheduling_gates,
            Self::ResourceClaims => pod.spec.resource_claims,
            Self::Quota => coverage.quotas.contains(&pod.namespace),
            Self::PendingSibling => {
                sim.unexplained().iter().any(|&other| world.pods[other].controller == pod.controller)
            }
        }
    }

    fn describe(self, owners: &str) -> Unchecked {
        match self {
            Self::Volumes => Unchecked::new(Unknown::Volumes,
                format!("The volumes of {owners} are not in the input. They may be tied to a zone or node, or not exist."),
            )
            .settled_by("kubectl get pv,pvc -A -o yaml"),
            Self::NewVolumes => Unchecked::new(Unknown::Volumes,
                format!("New pods of {owners} need a new volume, and the input does not show on which nodes its StorageClass gives one."),
            )
            .settled_by("kubectl get storageclasses,pv -o yaml"),
            Self::Size => Unchecked::new(Unknown::PodSize,
                format!("The running pods of {owners} have other requests than their template gives, and new pods are taken to follow the template, as after a resize in place. If a webhook sets the requests, they may fit differently."),
            ),
            Self::NamespaceLabels => Unchecked::new(Unknown::NamespaceLabels,
                format!("The affinity of {owners} goes by labels of namespaces that are not in the input."),
            )
            .settled_by("kubectl get namespaces -o yaml"),
            Self::AffinityTarget => Unchecked::new(Unknown::AffinityTarget,
                format!("Pods of {owners} must run near others that the input may leave out."),
            ),
            Self::PriorityClass => Unchecked::new(Unknown::PriorityClass,
                format!("The PriorityClass of {owners} is not in the input. If it does not exist, the API refuses every new pod."),
            )
            .settled_by("kubectl get priorityclasses -o yaml"),
            Self::OtherScheduler => Unchecked::new(Unknown::OtherScheduler,
                format!("Another scheduler places {owners}; the default one stands in for it."),
            ),
            Self::Gates => Unchecked::new(Unknown::SchedulingGates,
                format!("New pods of {owners} have a scheduling gate, taken to be lifted at once."),
            ),
            Self::ResourceClaims => {
                Unchecked::new(Unknown::ResourceClaims, format!("The resource claims of {owners} are not modelled."))
            }
            Self::Quota => Unchecked::new(Unknown::Quota,
                format!("A ResourceQuota, which is not modelled, may hold back new pods of {owners}."),
            ),
            Self::PendingSibling => Unchecked::new(Unknown::UnexplainedPending,
                format!(
                    "A pod of {owners} is already Pending for a reason that the input does not show, so a replacement may be too."
                ),
            ),
        }
    }
}

/// The one thing that is said of a node autoscaler.
pub(crate) fn of_autoscaler(autoscaler: &str) -> Unchecked {
    let message = format!("{autoscaler} adds nodes for Pending pods, up to limits that the input does not show.");
    Unchecked::new(Unknown::Autoscaler, message)
}
