//! The manifests that admission reads: namespaces, quotas, LimitRanges, accounts, runtime classes, webhooks and Services.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::admission::{limit_range, quota, webhooks};
use super::build::namespace_of;
use super::{Cluster, network};
use crate::model::{Labels, LimitRange, Name, Quota, World};
use crate::snapshot::{Kind, Objects};

#[derive(Clone, Debug, Default)]
pub(crate) struct Policies {
    pub namespaces: BTreeMap<Name, Labels>,
    pub quotas: Vec<Quota>,
    limit_ranges: Vec<(Name, LimitRange)>,
    service_accounts: Vec<(Name, Name)>,
    runtime_classes: Vec<Name>,
}

impl Policies {
    /// `namespace` is kubectl's `-n`.
    pub(super) fn of(objects: &Objects, namespace: Option<&str>) -> Self {
        let named = |kind| objects.others(kind).map(|raw| &raw.metadata);
        Self {
            namespaces: named(Kind::Namespace).map(|it| (it.name.name(), it.labels.clone())).collect(),
            quotas: objects.quotas.values().map(|raw| quota(raw, namespace)).collect(),
            limit_ranges: (objects.limit_ranges.values())
                .map(|raw| (namespace_of(&raw.metadata, namespace), limit_range(raw)))
                .collect(),
            service_accounts: named(Kind::ServiceAccount)
                .map(|it| (namespace_of(it, namespace), it.name.name()))
                .collect(),
            runtime_classes: named(Kind::RuntimeClass).map(|it| it.name.name()).collect(),
        }
    }

    /// With `prunes` these are all there are, and the world's other quotas, LimitRanges and namespace labels go.
    pub(super) fn apply(&self, world: &mut World, prunes: bool) {
        if prunes {
            world.remove_quotas();
            Arc::make_mut(&mut world.admission).limit_ranges.clear();
        }
        for (name, labels) in &self.namespaces {
            let namespace = Arc::make_mut(&mut world.namespaces).entry(name.clone()).or_default();
            let kept = namespace.labels.iter().filter(|_| !prunes);
            namespace.labels =
                kept.chain(labels.iter()).cloned().collect::<Labels>().with("kubernetes.io/metadata.name", name);
        }
        for quota in &self.quotas {
            // The present one may count pods that the input leaves out.
            let present =
                world.quotas_in(&quota.namespace).iter().find(|it| it.name == quota.name && it.scopes == quota.scopes);
            let used = present.map(|it| it.used.clone()).unwrap_or_default();
            world.set_quota(quota.clone()).used.extend(used);
        }
        for (namespace, range) in &self.limit_ranges {
            let ranges = Arc::make_mut(&mut world.admission).limit_ranges.entry(namespace.clone()).or_default();
            ranges.retain(|other| other.name != range.name);
            ranges.insert(ranges.partition_point(|other| other.name < range.name), range.clone());
        }
        for (namespace, name) in &self.service_accounts {
            if let Some(accounts) = Arc::make_mut(&mut world.admission).service_accounts.get_mut(namespace) {
                accounts.insert(name.clone());
            }
        }
        for name in &self.runtime_classes {
            Arc::make_mut(&mut world.admission).runtime_classes.iter_mut().for_each(|all| _ = all.insert(name.clone()));
        }
    }
}

impl Cluster {
    /// Applies Services, Ingresses and webhooks. Call it once the workloads are there: Helm, too, installs a webhook after its server.
    pub(crate) fn connect(&mut self, new: &Objects, prunes: bool) {
        fn laid<K: Ord + Clone, V: Clone>(old: &BTreeMap<K, V>, new: &BTreeMap<K, V>, prunes: bool) -> BTreeMap<K, V> {
            old.iter().filter(|_| !prunes).chain(new).map(|(key, value)| (key.clone(), value.clone())).collect()
        }
        let old = &self.snapshot.objects;
        let objects = Objects {
            services: laid(&old.services, &new.services, prunes),
            ingresses: laid(&old.ingresses, &new.ingresses, prunes),
            webhooks: laid(&old.webhooks, &new.webhooks, prunes),
            ..Objects::default()
        };
        network::add_all(&mut self.world, &objects, &self.coverage);
        Arc::make_mut(&mut self.world.admission).webhooks = webhooks(&objects);
    }
}
