//! What the input shows of whether a workload could run one more pod.

use crate::model::{Fate, WorkloadId, WorkloadKind, World};

/// Whether there is evidence that its pods can run side by side: they do, an autoscaler may make them, or each of its
/// rollouts does, and they keep no data and serve only HTTP or gRPC. A port for another protocol may be a store in memory.
pub(crate) fn can_run_several(world: &World, id: WorkloadId) -> bool {
    let (workload, spec) = (&world.workloads[id], &world.workloads[id].template.spec);
    let surges = workload.kind == WorkloadKind::Deployment && workload.surge_and_unavailable().0 > 0;
    let mut ports = world.services_of(id).into_iter().flat_map(|service| &world.network[service].ports);
    let is_web = |name: &str| name.is_empty() || ["http", "grpc", "web", "metric"].iter().any(|it| name.contains(it));
    workload.replicas > 1
        || workload.autoscaler.as_ref().is_some_and(|autoscaler| autoscaler.max_replicas > 1)
        || surges && spec.claims.is_empty() && !spec.has_local_data() && ports.all(|port| is_web(&port.name))
}

/// Whether one of its pods cannot pull its image. Those that still run may have had it on their nodes.
pub(crate) fn cannot_start(world: &World, id: WorkloadId) -> bool {
    world.pods_of(id).map(|pod| &world.pods[pod]).any(|pod| pod.broken && pod.fate == Fate::NeverStarts)
}
