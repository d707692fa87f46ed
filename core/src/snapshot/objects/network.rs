//! Services and Ingresses. No address is kept.

use super::{Metadata, Text, label_set};
use crate::model::Labels;

objects! {
    struct Service {
        metadata: Metadata,
        spec: ServiceSpec,
    }

    struct ServiceSpec {
        r#type: Text,
        #[serde(with = "label_set")]
        selector: Labels,
        ports: Vec<ServicePort>,
        /// Kept only if it is `None`.
        #[serde(rename = "clusterIP")]
        cluster_ip: Text,
        external_traffic_policy: Text,
    }

    struct ServicePort {
        name: Text,
        port: Text,
        target_port: Text,
        node_port: Text,
        protocol: Text,
    }

    struct Ingress {
        metadata: Metadata,
        spec: IngressSpec,
    }

    struct IngressSpec {
        ingress_class_name: Text,
        #[serde(alias = "backend")]
        default_backend: IngressBackend,
        rules: Vec<IngressRule>,
    }

    struct IngressRule {
        host: Text,
        http: IngressPaths,
    }

    struct IngressPaths {
        paths: Vec<IngressPath>,
    }

    struct IngressPath {
        backend: IngressBackend,
    }

    struct IngressBackend {
        service: super::Named,
        /// Its place before `networking.k8s.io/v1`.
        service_name: Text,
    }
}

impl Service {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
        if self.spec.cluster_ip != "None" {
            self.spec.cluster_ip = Text::default();
        }
    }
}

impl Ingress {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
        self.spec.rules.iter_mut().for_each(|rule| rule.http.paths.dedup());
    }
}
