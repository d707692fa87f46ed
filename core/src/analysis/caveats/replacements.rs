//! What new pods are taken to get, although no input shows it.

use std::collections::BTreeSet;

use crate::engine::Sim;
use crate::engine::log::{Change, Event};
use crate::model::*;
use crate::report::Assumed;
use crate::report::words::list;

pub(crate) fn assumed_of_new_pods(sim: &Sim) -> Vec<Assumed> {
    let world = &sim.world;
    let placed: Vec<PodId> = sim.new_pods().filter(|&pod| world.pods[pod].node.is_some()).collect();
    let stopped = sim.log.iter().filter_map(|event| match event.change {
        Change::PodTerminating(pod, _) => Some(pod),
        _ => None,
    });
    let owners = |pods: &[PodId], applies: fn(&World, &Pod) -> bool| {
        let such = pods.iter().filter(|&&pod| applies(world, &world.pods[pod]));
        let keys: BTreeSet<_> = such.filter_map(|&pod| Some(world.workloads[world.top_of_pod(pod)?].key())).collect();
        (!keys.is_empty()).then(|| list(keys))
    };
    let found = [
        (!placed.is_empty()).then(|| Assumed::new("imagePulls", "Every image can still be pulled from its registry.")),
        owners(&placed, needs_added_label).map(|owners| {
            let message = format!("New pods of {owners} get the labels that its pods have and its template lacks.");
            Assumed::new("addedLabels", message)
        }),
        owners(&placed, needs_new_volume)
            .map(|owners| Assumed::new("newVolumes", format!("There is storage for the new volumes of {owners}."))),
        owners(&placed, lacks_attach_limit).map(|owners| {
            let message =
                format!("Nodes can attach the volumes of {owners}. To check, add: kubectl get csinodes -o yaml");
            Assumed::new("attachLimits", message)
        }),
        owners(&stopped.collect::<Vec<_>>(), has_exit_code_rule).map(|owners| {
            let message =
                format!("A stopped pod of {owners} exits with {STOPPED_EXIT_CODE}, as on an unhandled SIGTERM.");
            Assumed::new("exitCode", message)
        }),
    ];
    found.into_iter().flatten().collect()
}

/// Whether a PDB selects it by a label that is not in its template.
fn needs_added_label(world: &World, pod: &Pod) -> bool {
    let mut asked = pod.budgets.iter().flat_map(|&budget| &world.budgets[budget].selector).flat_map(|it| &it.0);
    pod.controller.is_some_and(|id| asked.any(|it| world.workloads[id].template.added_labels.get(&it.key).is_some()))
}

fn needs_new_volume(world: &World, pod: &Pod) -> bool {
    let mut classes = world.volume_requests(pod).filter_map(|(_, request)| world.storage.class_that_follows(request));
    classes.any(|(_, class)| class.provisioner.is_some())
}

fn lacks_attach_limit(world: &World, pod: &Pod) -> bool {
    let mut claims = pod.spec.claims.iter().filter_map(|name| world.claim(&pod.namespace, name));
    let has_disk = claims.any(|claim| matches!(&claim.binding, Binding::Bound(volume) if volume.driver.is_some()));
    !world.storage.lists_csi_nodes && (has_disk || needs_new_volume(world, pod))
}

fn has_exit_code_rule(world: &World, pod: &Pod) -> bool {
    let mut rules = pod.controller.iter().flat_map(|&id| &world.workloads[id].job.rules);
    rules.any(|rule| rule.when != FailureMatch::Disruption)
}

/// Whether the pod would fare otherwise with the requests that its running siblings have.
pub(super) fn size_matters(sim: &Sim, id: PodId) -> bool {
    let pod = &sim.world.pods[id];
    let Some(live) = pod.spec.live_requests.as_deref() else { return false };
    let is_short = |event: &Event| matches!(&event.change, Change::PodUnschedulable(other, why) if *other == id && why.message.contains("Insufficient"));
    let growth = |of: fn(&Resources) -> i64| of(live) - of(&pod.spec.requests);
    let resources: [fn(&Resources) -> i64; 2] = [|it| it.cpu, |it| it.memory];
    let would_overflow = |node: &Node| {
        resources.iter().any(|&of| growth(of) > 0 && growth(of) > of(&node.allocatable) - of(&node.requested))
    };
    pod.node.map(|node| &sim.world.nodes[node]).is_some_and(|node| node.is_known() && would_overflow(node))
        || (resources.iter().any(|&of| growth(of) < 0) && sim.log.iter().any(is_short))
}
