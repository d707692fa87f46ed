//! The ready pods behind each Service over time.

use std::collections::{BTreeMap, BTreeSet};

use super::availability::{ReadyCounts, counts_by};
use crate::engine::Sim;
use crate::model::{Labels, Name, Operator, PodId, ServiceId, WorkloadId, World, seconds};
use crate::report::ServiceAvailability;

/// For the Services whose count ever changes, and whose pods the input shows.
pub(crate) fn service_counts(sim: &Sim) -> BTreeMap<ServiceId, ReadyCounts> {
    let world = &sim.world;
    if world.network.services().next().is_none() {
        return BTreeMap::new();
    }
    let selecting = |pod: PodId, labels: &Labels| {
        let mut found = world.network.selecting(&world.pods[pod].namespace, labels);
        found.retain(|&id| world.network[id].is_counted);
        found
    };
    counts_by(sim, selecting, |id| sim.before.ready_endpoints(id))
}

/// The Services that lose a ready pod, the hardest hit first. Those in front of DaemonSets or Jobs alone are left out.
pub(crate) fn services(sim: &Sim) -> Vec<ServiceAvailability> {
    let hit =
        service_counts(sim).into_iter().filter(|(id, counts)| counts.lowest() < counts.before() && serves(sim, *id));
    let mut rows: Vec<ServiceAvailability> = hit
        .map(|(id, counts)| ServiceAvailability {
            name: sim.world.network[id].key(),
            kind: sim.world.network[id].kind.name().into(),
            hosts: hosts(&sim.world, id),
            webhooks: sim.world.webhooks_behind(id).map(|(_, webhook)| webhook.name.to_string()).collect(),
            before: counts.before(),
            lowest: counts.lowest(),
            after: counts.after(),
            seconds_at_zero: counts.time_below(1).map(seconds),
            awaits_label: awaited_label(sim, id)
                .filter(|_| counts.after() < counts.before())
                .map(|key| key.to_string()),
            ready: counts.0.iter().map(|&(at, count)| (seconds(at), count)).collect(),
        })
        .collect();
    let harm = |row: &ServiceAvailability| {
        (
            row.seconds_at_zero.unwrap_or(f64::INFINITY),
            !row.hosts.is_empty(),
            1.0 - f64::from(row.lowest) / f64::from(row.before),
        )
    };
    rows.sort_by(|a, b| harm(b).partial_cmp(&harm(a)).unwrap_or(std::cmp::Ordering::Equal));
    rows
}

/// The hosts of the Ingresses in front of it. `*` is a rule or a default backend for every host.
pub(crate) fn hosts(world: &World, id: ServiceId) -> Vec<String> {
    let hosts: BTreeSet<&str> = world.network.routes_to(id).map(|(_, it)| it.host.as_deref().unwrap_or("*")).collect();
    hosts.into_iter().map(Into::into).collect()
}

/// The top-most workloads that it sent traffic to at the start.
pub(crate) fn workloads_behind(sim: &Sim, id: ServiceId) -> BTreeSet<WorkloadId> {
    ready_at_start(sim, id).filter_map(|pod| sim.before.top_of_pod(pod)).collect()
}

pub(crate) fn serves(sim: &Sim, id: ServiceId) -> bool {
    ready_at_start(sim, id).any(|pod| sim.before.top_of_pod(pod).is_none_or(|it| sim.before.workloads[it].serves()))
}

/// A label that the Service selects, and that a Ready replacement of one of its pods lacks. Something sets it on running
/// pods, as a database does on its primary, and the input does not show when it would.
pub(crate) fn awaited_label(sim: &Sim, id: ServiceId) -> Option<Name> {
    let (world, selector) = (&sim.world, sim.world.network[id].selector.as_ref()?);
    let first: BTreeSet<PodId> = ready_at_start(sim, id).collect();
    let heirs = sim
        .new_pods()
        .filter(|&pod| world.pods[pod].is_healthy() && sim.origin(pod).is_some_and(|it| first.contains(&it)));
    heirs.map(|pod| &world.pods[pod].labels).find_map(|labels| {
        selector.0.iter().find(|it| !it.accepts(labels.get(&it.key).map(|value| &**value))).map(|it| it.key.clone())
    })
}

/// Whether it is one of a set that gives each member of a workload its own address, as for Kafka's brokers.
pub(crate) fn is_per_member(sim: &Sim, id: ServiceId) -> bool {
    let world = &sim.before;
    let has_own_service = |pod: PodId| {
        let pod = &world.pods[pod];
        let selectors = world.network.selecting(&pod.namespace, &pod.labels).into_iter();
        let mut requirements = selectors.flat_map(|it| &world.network[it].selector).flat_map(|it| &it.0);
        requirements.any(|it| matches!(&it.operator, Operator::In(values) if values.contains(&pod.name)))
    };
    let [only] = world.endpoints(id)[..] else { return false };
    world
        .top_of_pod(only)
        .is_some_and(|owner| world.pods_of(owner).nth(1).is_some() && world.pods_of(owner).all(has_own_service))
}

/// Whether every Service in front of a workload stays up, on pods of the same image: it is a canary, or one of a pair.
pub(crate) fn is_backed_up(sim: &Sim, counts: &BTreeMap<ServiceId, ReadyCounts>, id: WorkloadId) -> bool {
    let world = &sim.before;
    let repository = |pod: &crate::model::PodSpec| {
        let image = pod.containers.first()?.image.split('@').next()?;
        Some(image.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).map_or(image, |(name, _)| name).to_owned())
    };
    let Some(own) = world.workloads.get(id).and_then(|it| repository(&it.template.spec)) else { return false };
    let stays_up = |service: &ServiceId| {
        let is_twin =
            |pod: PodId| world.top_of_pod(pod) != Some(id) && repository(&world.pods[pod].spec).as_ref() == Some(&own);
        counts.get(service).is_some_and(|counts| counts.lowest() > 0) && ready_at_start(sim, *service).any(is_twin)
    };
    let services = world.services_of(id);
    !services.is_empty() && services.iter().all(stays_up)
}

fn ready_at_start(sim: &Sim, id: ServiceId) -> impl Iterator<Item = PodId> {
    sim.before.endpoints(id).into_iter().filter(|&pod| sim.before.pods[pod].is_healthy())
}
