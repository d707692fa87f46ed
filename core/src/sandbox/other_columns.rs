//! The API server's tables of namespaces, Services, quotas, claims and volumes.

use super::Sandbox;
use super::columns::{NONE, Row, UNKNOWN, or_none, row};
use super::describe::amount;
use super::resources::Item;
use crate::model::{Millis, Quota, Service, ServiceType};
use crate::snapshot::Kind;
use crate::snapshot::objects::{self as raw, Text};

impl Sandbox {
    pub(super) fn other_columns(&self, item: &Item, age: &str) -> [Row; 2] {
        let (world, objects, key) = (&self.sim.world, &self.cluster.snapshot.objects, item.key());
        let columns = match item.resource.kind {
            Some(Kind::Service) => {
                let id = world.network.service_named(&item.namespace, &item.name);
                id.zip(objects.services.get(&key)).map(|(id, raw)| service(&world.network[id], raw, age))
            }
            Some(Kind::ResourceQuota) => self.quota(item).map(|it| [quota(it, age), Vec::new()]),
            Some(Kind::PersistentVolumeClaim) => {
                objects.claims.get(&key).map(|it| claim(it, objects.volumes.get(&*it.spec.volume_name), age))
            }
            Some(Kind::PersistentVolume) => objects.volumes.get(&key).map(|it| volume(it, age)),
            _ => {
                let is_terminating = world.namespaces.get(&item.name).is_some_and(|it| it.terminating);
                Some([row!["STATUS": if is_terminating { "Terminating" } else { "Active" }, "AGE": age], Vec::new()])
            }
        };
        columns.unwrap_or_default()
    }

    pub(super) fn quota(&self, item: &Item) -> Option<&Quota> {
        self.sim.world.quotas_in(&item.namespace).iter().find(|quota| quota.name == item.name)
    }

    pub(super) fn named_created(&self, item: &Item) -> Option<Millis> {
        let (objects, key) = (&self.cluster.snapshot.objects, item.key());
        let metadata = match item.resource.kind? {
            Kind::Service => objects.services.get(&key).map(|it| &it.metadata),
            Kind::ResourceQuota => objects.quotas.get(&key).map(|it| &it.metadata),
            Kind::PersistentVolumeClaim => objects.claims.get(&key).map(|it| &it.metadata),
            Kind::PersistentVolume => objects.volumes.get(&key).map(|it| &it.metadata),
            kind => objects.others.get(&(kind, key.clone())).map(|it| &it.metadata),
        };
        let read = metadata.and_then(|it| it.creation_timestamp).map(|time| self.cluster.moment(time));
        self.made.get(&format!("{}/{key}", item.resource.singular)).copied().or(read).or(self.age.map(|age| -age))
    }
}

/// The reader keeps no address.
fn service(service: &Service, raw: &raw::Service, age: &str) -> [Row; 2] {
    let (kind, cluster_ip, external_ip) = match service.kind {
        ServiceType::Headless => ("ClusterIP", "None", NONE),
        ServiceType::ExternalName => (service.kind.name(), NONE, UNKNOWN),
        ServiceType::ClusterIp | ServiceType::NodePort | ServiceType::LoadBalancer => {
            (service.kind.name(), UNKNOWN, UNKNOWN)
        }
    };
    let port = |it: &raw::ServicePort| {
        let node_port = it.node_port.given().map(|port| format!(":{port}")).unwrap_or_default();
        format!("{}{node_port}/{}", &*it.port, it.protocol.given().as_deref().unwrap_or("TCP"))
    };
    let ports: Vec<String> = raw.spec.ports.iter().map(port).collect();
    [
        row!["TYPE": kind, "CLUSTER-IP": cluster_ip, "EXTERNAL-IP": external_ip, "PORT(S)": or_none(ports.join(",")), "AGE": age],
        row!["SELECTOR": or_none(service.selector.as_ref().map(ToString::to_string).unwrap_or_default())],
    ]
}

fn quota(quota: &Quota, age: &str) -> Row {
    let cell = |are_limits: bool| {
        let own = quota.hard.iter().filter(|(name, _)| name.starts_with("limits.") == are_limits);
        let used =
            own.map(|(name, hard)| format!("{name}: {}/{}", amount(name, quota.used(name)), amount(name, *hard)));
        used.collect::<Vec<_>>().join(", ")
    };
    row!["REQUEST": cell(false), "LIMIT": cell(true), "AGE": age]
}

fn claim(claim: &raw::Claim, volume: Option<&raw::PersistentVolume>, age: &str) -> [Row; 2] {
    let spec = &claim.spec;
    let (capacity, modes) = match volume {
        _ if spec.volume_name.is_empty() => (String::new(), String::new()),
        Some(volume) => (capacity(volume), access_modes(&volume.spec.access_modes)),
        None => (UNKNOWN.into(), UNKNOWN.into()),
    };
    [
        row![
            "STATUS": status(&claim.metadata, &claim.status), "VOLUME": &*spec.volume_name, "CAPACITY": capacity,
            "ACCESS MODES": modes, "STORAGECLASS": spec.storage_class_name.as_deref().unwrap_or_default(),
            "VOLUMEATTRIBUTESCLASS": UNKNOWN, "AGE": age,
        ],
        row!["VOLUMEMODE": UNKNOWN],
    ]
}

fn volume(volume: &raw::PersistentVolume, age: &str) -> [Row; 2] {
    let (spec, to) = (&volume.spec, &volume.spec.claim_ref);
    let claim = if to.name.is_empty() { String::new() } else { format!("{}/{}", &*to.namespace, &*to.name) };
    [
        row![
            "CAPACITY": capacity(volume), "ACCESS MODES": access_modes(&spec.access_modes),
            "RECLAIM POLICY": known(&spec.persistent_volume_reclaim_policy),
            "STATUS": status(&volume.metadata, &volume.status), "CLAIM": claim, "STORAGECLASS": &*spec.storage_class_name,
            "VOLUMEATTRIBUTESCLASS": UNKNOWN, "REASON": "", "AGE": age,
        ],
        row!["VOLUMEMODE": UNKNOWN],
    ]
}

fn status<'a>(metadata: &raw::Metadata, status: &'a raw::Phase) -> &'a str {
    if metadata.deletion_timestamp.is_some() { "Terminating" } else { known(&status.phase) }
}

fn capacity(volume: &raw::PersistentVolume) -> String {
    volume.spec.capacity.storage.as_ref().map_or(UNKNOWN, raw::Amount::text).into()
}

fn access_modes(modes: &[Text]) -> String {
    let all =
        [("ReadWriteOnce", "RWO"), ("ReadOnlyMany", "ROX"), ("ReadWriteMany", "RWX"), ("ReadWriteOncePod", "RWOP")];
    let own = all.into_iter().filter(|(long, _)| modes.iter().any(|mode| mode == long));
    own.map(|(_, short)| short).collect::<Vec<_>>().join(",")
}

fn known(text: &Text) -> &str {
    if text.is_empty() { UNKNOWN } else { text }
}
