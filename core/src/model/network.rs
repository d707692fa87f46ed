//! Services, and the Ingresses in front of them.

use rustc_hash::FxHashMap;

use super::index::key;
use super::{Labels, Name, PodId, Selector, WorkloadId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ServiceId(u32);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Service {
    pub namespace: Name,
    pub name: Name,
    pub kind: ServiceType,
    /// `None` if its endpoints are set by hand, or it has none.
    pub selector: Option<Selector>,
    pub ports: Vec<ServicePort>,
    /// `externalTrafficPolicy: Local`.
    pub local_traffic: bool,
    /// An annotation has a cloud's load balancer send traffic to the pods' addresses.
    pub targets_pods: bool,
    /// Whether the input shows all of its pods, or a status that counts them.
    pub is_counted: bool,
    /// Workloads behind it that have pods which the input leaves out.
    pub partly_seen: Vec<WorkloadId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ServiceType {
    #[default]
    ClusterIp,
    /// `clusterIP: None`.
    Headless,
    NodePort,
    LoadBalancer,
    ExternalName,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ServicePort {
    /// Empty if it has none.
    pub name: Name,
    pub port: u16,
    /// A number, or the name of a container's port.
    pub target: Name,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ingress {
    pub namespace: Name,
    pub name: Name,
    pub class: Option<Name>,
    /// An annotation has an AWS load balancer send traffic to the pods' addresses.
    pub targets_pods: bool,
    pub routes: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Route {
    /// `None` is every host.
    pub host: Option<Name>,
    pub service: Name,
}

impl ServiceType {
    pub fn name(self) -> &'static str {
        match self {
            Self::ClusterIp => "ClusterIP",
            Self::Headless => "Headless",
            Self::NodePort => "NodePort",
            Self::LoadBalancer => "LoadBalancer",
            Self::ExternalName => "ExternalName",
        }
    }
}

impl Service {
    /// `namespace/name`.
    pub fn key(&self) -> String {
        format!("{}/{}", self.namespace, self.name)
    }

    pub fn selects(&self, namespace: &str, labels: &Labels) -> bool {
        *self.namespace == *namespace && self.selector.as_ref().is_some_and(|selector| selector.matches(labels))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Network {
    /// By namespace and name.
    services: Vec<Service>,
    pub ingresses: Vec<Ingress>,
    /// By namespace and the first key of the selector, with its value.
    by_label: FxHashMap<u64, Vec<ServiceId>>,
}

impl Network {
    pub fn new(mut services: Vec<Service>, ingresses: Vec<Ingress>) -> Self {
        services.sort_by(|a, b| (&a.namespace, &a.name).cmp(&(&b.namespace, &b.name)));
        let mut by_label = FxHashMap::<u64, Vec<ServiceId>>::default();
        for (service, id) in services.iter().zip(0..) {
            if let Some(first) = service.selector.as_ref().and_then(|selector| selector.0.first())
                && let super::Operator::In(values) = &first.operator
            {
                for value in values {
                    by_label.entry(key((&service.namespace, &first.key, value))).or_default().push(ServiceId(id));
                }
            }
        }
        Self { services, ingresses, by_label }
    }

    pub fn services(&self) -> impl Iterator<Item = (ServiceId, &Service)> {
        (0..).map(ServiceId).zip(&self.services)
    }

    pub fn service_named(&self, namespace: &str, name: &str) -> Option<ServiceId> {
        let at = self.services.binary_search_by(|it| (&*it.namespace, &*it.name).cmp(&(namespace, name))).ok()?;
        Some(ServiceId(at as u32))
    }

    /// The Services that select a pod with these labels, by name.
    pub fn selecting(&self, namespace: &Name, labels: &Labels) -> Vec<ServiceId> {
        if self.by_label.is_empty() {
            return Vec::new();
        }
        let filed = labels.iter().filter_map(|(name, value)| self.by_label.get(&key((namespace, name, value))));
        let mut found: Vec<ServiceId> =
            filed.flatten().copied().filter(|&id| self[id].selects(namespace, labels)).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The Ingresses that have the Service as a backend, once for each host.
    pub fn routes_to(&self, id: ServiceId) -> impl Iterator<Item = (&Ingress, &Route)> {
        let service = &self[id];
        let near = self.ingresses.iter().filter(|ingress| ingress.namespace == service.namespace);
        near.flat_map(|ingress| ingress.routes.iter().map(move |route| (ingress, route)))
            .filter(|(_, route)| route.service == service.name)
    }
}

impl std::ops::Index<ServiceId> for Network {
    type Output = Service;

    fn index(&self, id: ServiceId) -> &Service {
        &self.services[id.0 as usize]
    }
}

impl World {
    /// The existing pods that a Service selects, ready or not.
    pub fn endpoints(&self, id: ServiceId) -> Vec<PodId> {
        let service = &self.network[id];
        service.selector.as_ref().map_or(Vec::new(), |selector| self.pods_matching(Some(&service.namespace), selector))
    }

    /// How many pods a Service sends traffic to, counting those that only a status shows.
    pub fn ready_endpoints(&self, id: ServiceId) -> u32 {
        let unseen: u32 = self.network[id].partly_seen.iter().map(|&it| self.workloads[it].unseen_ready).sum();
        self.endpoints(id).into_iter().filter(|&pod| self.pods[pod].is_healthy()).count() as u32 + unseen
    }

    /// The Services that select any pod of a workload, or its template, by name.
    pub fn services_of(&self, id: WorkloadId) -> Vec<ServiceId> {
        let workload = &self.workloads[id];
        let labels = self.pods_of(id).map(|pod| &self.pods[pod].labels).chain([&workload.template.labels]);
        let mut found: Vec<ServiceId> = labels.flat_map(|it| self.network.selecting(&workload.namespace, it)).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}
