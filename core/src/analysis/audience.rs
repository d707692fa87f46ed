//! Who notices when a workload has no ready pod.

use super::services::hosts;
use crate::model::{Name, ServiceId, ServicePort, ServiceType, Workload, WorkloadId, World};
use crate::report::Severity;
use crate::report::words::list;

/// Parts of the names of ports that only monitoring and the control plane call.
const HOUSEKEEPING_PORTS: [&str; 9] =
    ["metric", "monitor", "prom", "telemetry", "health", "probe", "pprof", "debug", "webhook"];

/// Words for programs that work in the background, and catch up after a restart.
const BACKGROUND_ROLES: [&str; 7] =
    ["controller", "operator", "exporter", "metrics", "webhook", "admission", "injector"];

/// From the least to the most that is at stake.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Audience {
    NoService,
    /// Its Services have only ports for metrics, health or webhooks that do not stop pods.
    Housekeeping,
    /// By the word that names its role.
    Background(&'static str),
    Service(Name),
    /// The input shows no Services.
    Unknown,
    /// By the way in: "the LoadBalancer Service web".
    Outside(String),
    Dns,
    Webhook(Name),
}

impl Audience {
    pub fn of(world: &World, id: WorkloadId) -> Self {
        let (workload, services) = (&world.workloads[id], world.services_of(id));
        let greatest = services.into_iter().map(|service| Self::of_service(world, workload, service)).max();
        let host_port = workload
            .template
            .spec
            .host_ports
            .iter()
            .any(|it| matches!(it.port, 80 | 443))
            .then(|| Self::Outside("a host port".into()));
        greatest.max(host_port).unwrap_or_else(|| {
            let mut listed = world.network.services().map(|(_, service)| service);
            let is_shown = listed.any(|it| world.admission.lists_services || it.namespace == workload.namespace);
            if is_shown { Self::NoService } else { Self::Unknown }
        })
    }

    fn of_service(world: &World, workload: &Workload, id: ServiceId) -> Self {
        let service = &world.network[id];
        if let Some((_, webhook)) = world.webhooks_behind(id).next() {
            return Self::Webhook(webhook.name.clone());
        }
        if service.ports.iter().any(|port| port.port == 53) {
            return Self::Dns;
        }
        if let Some(way) = way_in(world, id) {
            return Self::Outside(way);
        }
        let others: Vec<&ServicePort> = service.ports.iter().filter(|port| !is_housekeeping(port)).collect();
        // A port that names another protocol has clients, whatever the workload is called.
        let is_plain = |port: &&ServicePort| port.name.is_empty() || port.name.starts_with("http");
        match role(workload) {
            _ if others.is_empty() && !service.ports.is_empty() => Self::Housekeeping,
            Some(role) if others.iter().all(is_plain) => Self::Background(role),
            _ => Self::Service(service.name.clone()),
        }
    }

    /// Its place in the order, whatever it names.
    pub fn rank(&self) -> u8 {
        match self {
            Self::NoService | Self::Housekeeping | Self::Background(_) => 0,
            Self::Service(_) | Self::Unknown => 1,
            Self::Outside(_) => 2,
            Self::Dns => 3,
            Self::Webhook(_) => 4,
        }
    }

    /// Of a short outage.
    pub fn severity(&self) -> Severity {
        match self {
            Self::NoService | Self::Housekeeping | Self::Background(_) => Severity::Info,
            Self::Service(_) => Severity::Warning,
            Self::Unknown | Self::Outside(_) | Self::Dns | Self::Webhook(_) => Severity::Error,
        }
    }

    /// Why an outage ranks as it does, in a sentence.
    pub fn reason(&self) -> Option<String> {
        Some(match self {
            Self::NoService => "No Service selects it, so its work only pauses.".into(),
            Self::Housekeeping => {
                "Its Service has only ports for metrics, health or a webhook that stops no pod.".into()
            }
            Self::Background(role) => {
                format!("It looks like a background {role} service, and takes no outside traffic.")
            }
            Self::Service(name) => format!("Callers of the Service {name} get errors meanwhile."),
            Self::Unknown => return None,
            Self::Outside(way) => format!("It takes outside traffic, through {way}."),
            Self::Dns => "It serves DNS, so name lookups fail meanwhile.".into(),
            Self::Webhook(name) => format!("It serves the webhook {name}, which fails closed."),
        })
    }
}

/// How traffic from outside the cluster reaches a Service, if it does.
pub(crate) fn way_in(world: &World, id: ServiceId) -> Option<String> {
    let (service, hosts) = (&world.network[id], hosts(world, id));
    match service.kind {
        _ if hosts.iter().any(|host| host == "*") => Some("an Ingress".into()),
        _ if !hosts.is_empty() => Some(format!("the Ingress for {}", list(hosts))),
        ServiceType::LoadBalancer | ServiceType::NodePort => {
            Some(format!("the {} Service {}", service.kind.name(), service.name))
        }
        ServiceType::ClusterIp | ServiceType::Headless | ServiceType::ExternalName => {
            service.targets_pods.then(|| format!("a load balancer in front of the Service {}", service.name))
        }
    }
}

fn is_housekeeping(port: &ServicePort) -> bool {
    let name = if port.name.is_empty() { &port.target } else { &port.name };
    HOUSEKEEPING_PORTS.iter().any(|part| name.contains(part))
}

/// The end of a name says what a program is; its start may be only the release's name, as in `x-operator-ui`.
fn role(workload: &Workload) -> Option<&'static str> {
    let component = workload.template.labels.get("app.kubernetes.io/component");
    let of = |name: &Name| {
        let last = name.rsplit('-').find(|word| !matches!(*word, "server" | "apiserver" | "manager"))?;
        BACKGROUND_ROLES.into_iter().find(|role| last.trim_end_matches('s') == role.trim_end_matches('s'))
    };
    of(&workload.name).or_else(|| of(component?))
}
