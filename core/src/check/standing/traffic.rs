//! Whether users may see errors while the pods that take outside traffic move.

use serde_json::json;

use super::{Finder, about, evictable};
use crate::analysis::audience::way_in;
use crate::check::ledger::Entry;
use crate::cluster::Cluster;
use crate::fix::Target;
use crate::fix::patch::manifest;
use crate::model::{Container, ContainerRole, PodSpec, SECOND, Service, WorkloadId, WorkloadKind, World};
use crate::report::words::list;
use crate::report::{Class, Finding, Rule, Severity, Unchecked, Unknown};

pub(super) const CHECK: Finder = Finder {
    rules: &[&TRAFFIC_RISK],
    find: |check| evictable(&check.cluster.world).filter_map(|id| of_workload(&check.cluster.world, id)).collect(),
};

pub(crate) const TRAFFIC_RISK: Rule = Rule {
    id: "traffic-risk",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A workload takes outside traffic with no readiness probe, no preStop delay, or no readiness gate where a load balancer targets its pods.",
    remedy: "Add what the finding names.",
    ..Rule::DEFAULT
};

/// Seconds for a router to stop sending: one in the cluster, and a cloud's load balancer.
const DELAYS: [i64; 2] = [10, 40];

struct Gap {
    lacks: &'static str,
    risk: &'static str,
    remedy: &'static str,
}

const PROBE: Gap = Gap {
    lacks: "no readiness probe",
    risk: "A new pod gets requests as soon as it starts, which may be before it can answer.",
    remedy: "Add a readiness probe.",
};

const DELAY: Gap = Gap {
    lacks: "no preStop delay",
    risk: "Requests still arrive for some seconds after SIGTERM. They fail, unless the app goes on serving.",
    remedy: "Add a preStop sleep.",
};

const GATE: Gap = Gap {
    lacks: "no readiness gate",
    risk: "A load balancer targets the pods' addresses. The next pod may be evicted before it sends to the new one.",
    remedy: "Turn on the load balancer's pod readiness gate; on AWS, label the namespace `elbv2.k8s.aws/pod-readiness-gate-inject=enabled`.",
};

fn of_workload(world: &World, id: WorkloadId) -> Option<Entry> {
    let workload = Some(&world.workloads[id]).filter(|workload| workload.serves())?;
    let (services, spec) = (world.services_of(id), &*workload.template.spec);
    let (service, way) = services.iter().find_map(|&it| Some((&world.network[it], way_in(world, it)?)))?;
    let server = server(spec, service)?;
    let targets_pods = services.iter().any(|&it| {
        world.network[it].targets_pods || world.network.routes_to(it).any(|(ingress, _)| ingress.targets_pods)
    });
    // A gate is injected, and so is seen only on the pods.
    let has_gate = world.pods_of(id).any(|pod| !world.pods[pod].spec.readiness_gates.is_empty());
    let gaps = [
        (server.readiness_probe.is_none(), PROBE),
        (!server.has_pre_stop, DELAY),
        (targets_pods && !has_gate && spec.readiness_gates.is_empty(), GATE),
    ];
    let gaps: Vec<Gap> = gaps.into_iter().filter_map(|(is_open, gap)| is_open.then_some(gap)).collect();
    gaps.first()?;

    let title =
        format!("{} may drop requests while its pods move: {}", workload.key(), list(gaps.iter().map(|it| it.lacks)));
    let finding = Finding::new(&TRAFFIC_RISK, title)
        .detail(format!("It takes outside traffic, through {way}."))
        .details(gaps.iter().map(|gap| gap.risk.to_owned()))
        .detail("A dump shows the risk, not the fact: only a test under load shows whether requests fail.")
        .remedy(gaps.iter().map(|gap| gap.remedy).collect::<Vec<_>>().join(" "));
    let can_patch =
        !server.has_pre_stop && matches!(workload.kind, WorkloadKind::Deployment | WorkloadKind::StatefulSet);
    let patch = can_patch.then(|| {
        let delay = DELAYS[usize::from(targets_pods)];
        let container = json!({ "name": server.name, "lifecycle": { "preStop": { "sleep": { "seconds": delay } } } });
        let pod = json!({ "containers": [container], "terminationGracePeriodSeconds": spec.grace() / SECOND + delay });
        manifest(&Target::workload(workload), json!({ "template": { "spec": pod } }))
    });
    Some(Entry { patch, ..about(world, id, finding) })
}

/// The container that has one of the Service's target ports, or else the first.
fn server<'a>(spec: &'a PodSpec, service: &Service) -> Option<&'a Container> {
    let main = || spec.containers.iter().filter(|container| container.role == ContainerRole::Main);
    let is_target = |name: &str| service.ports.iter().any(|port| *port.target == *name);
    let listens = |container: &&Container| {
        container
            .ports
            .iter()
            .any(|port| is_target(&port.number.to_string()) || port.name.as_deref().is_some_and(is_target))
    };
    main().find(listens).or_else(|| main().next())
}

pub(in crate::check) fn doubt(cluster: &Cluster) -> Option<Unchecked> {
    let message =
        "Traffic was not checked: the input has no Services. Every outage is ranked as if users would notice it.";
    let has_none = cluster.world.network.services().next().is_none();
    has_none.then(|| Unchecked::new(Unknown::Traffic, message).settled_by("kubectl get svc,ingress -A -o yaml"))
}
