//! Services and Ingresses, and whether the input shows all the pods behind each Service.

use std::sync::Arc;

use super::build::namespace_of;
use super::coverage::{Coverage, Scope};
use crate::model::*;
use crate::snapshot::Objects;
use crate::snapshot::objects as raw;

/// Call it once the workloads and pods are there.
pub(super) fn add_all(world: &mut World, objects: &Objects, coverage: &Coverage) {
    let services = objects.services.values().map(|raw| service(raw, None)).collect();
    let network = Network::new(services, objects.ingresses.values().map(|raw| ingress(raw, None)).collect());
    let mut services: std::collections::BTreeMap<ServiceId, Service> =
        network.services().map(|(id, service)| (id, service.clone())).collect();
    for service in services.values_mut() {
        service.is_counted = match &coverage.scope {
            _ if coverage.damaged => false,
            Scope::Whole => true,
            Scope::OneNamespace { namespace } => **namespace == *service.namespace,
            Scope::NoPods | Scope::OneNode { .. } | Scope::Partial { .. } => false,
        };
    }
    for (id, workload) in world.workloads.iter() {
        for selecting in network.selecting(&workload.namespace, &workload.template.labels) {
            let Some(service) = services.get_mut(&selecting) else { continue };
            service.is_counted |= workload.source == Source::Input;
            service.partly_seen.extend((workload.unseen_ready > 0).then_some(id));
        }
    }
    world.network = Arc::new(Network::new(services.into_values().collect(), network.ingresses));
}

pub(super) fn service(raw: &raw::Service, namespace: Option<&str>) -> Service {
    let annotations = &raw.metadata.annotations;
    let kind = match &*raw.spec.r#type {
        "NodePort" => ServiceType::NodePort,
        "LoadBalancer" => ServiceType::LoadBalancer,
        "ExternalName" => ServiceType::ExternalName,
        _ if raw.spec.cluster_ip == "None" => ServiceType::Headless,
        _ => ServiceType::ClusterIp,
    };
    let port = |raw: &raw::ServicePort| ServicePort {
        name: raw.name.name(),
        port: raw.port.parse().unwrap_or(0),
        target: raw.target_port.given().unwrap_or_else(|| raw.port.name()),
    };
    let selector = Selector::of(&raw.spec.selector);
    Service {
        namespace: namespace_of(&raw.metadata, namespace),
        name: raw.metadata.name.name(),
        kind,
        selector: (!selector.0.is_empty() && kind != ServiceType::ExternalName).then_some(selector),
        ports: raw.spec.ports.iter().map(port).collect(),
        local_traffic: raw.spec.external_traffic_policy == "Local",
        targets_pods: annotations.nlb_target_type == "ip"
            || annotations.load_balancer_type == "nlb-ip"
            || annotations.alb_target_type == "ip"
            || annotations.network_endpoint_groups.is_some(),
        is_counted: true,
        partly_seen: Vec::new(),
    }
}

pub(super) fn ingress(raw: &raw::Ingress, namespace: Option<&str>) -> Ingress {
    let route = |host: Option<Name>, backend: &raw::IngressBackend| {
        Some(Route { host, service: backend.service.name.given().or(backend.service_name.given())? })
    };
    let by_host = raw.spec.rules.iter().flat_map(|rule| rule.http.paths.iter().map(move |path| (rule, path)));
    let mut routes: Vec<Route> = by_host.filter_map(|(rule, path)| route(rule.host.given(), &path.backend)).collect();
    routes.extend(route(None, &raw.spec.default_backend));
    routes.sort();
    routes.dedup();
    Ingress {
        namespace: namespace_of(&raw.metadata, namespace),
        name: raw.metadata.name.name(),
        class: raw.spec.ingress_class_name.given().or(raw.metadata.annotations.ingress_class.given()),
        targets_pods: raw.metadata.annotations.alb_target_type == "ip",
        routes,
    }
}
