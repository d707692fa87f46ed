//! The objects that were kept, by name, with equal parts shared.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::objects::*;
use super::{Kind, digest, limits, tree, validation};
use crate::grammar::is_namespace;
use crate::model::Labels;

/// Each map is keyed by [`key`], so it iterates in the order that the API server lists.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Objects {
    pub pods: BTreeMap<String, Box<Pod>>,
    pub nodes: BTreeMap<String, Node>,
    pub workloads: BTreeMap<(String, Kind), Box<Workload>>,
    pub budgets: BTreeMap<String, Budget>,
    pub autoscalers: BTreeMap<String, Autoscaler>,
    pub volumes: BTreeMap<String, PersistentVolume>,
    pub claims: BTreeMap<String, Claim>,
    pub priority_classes: BTreeMap<String, PriorityClass>,
    pub revisions: BTreeMap<String, ControllerRevision>,
    pub storage_classes: BTreeMap<String, StorageClass>,
    pub csi_nodes: BTreeMap<String, CsiNode>,
    pub node_pools: BTreeMap<String, NodePool>,
    pub node_claims: BTreeMap<String, NodeClaim>,
    pub services: BTreeMap<String, Service>,
    pub ingresses: BTreeMap<String, Ingress>,
    pub quotas: BTreeMap<String, Quota>,
    pub limit_ranges: BTreeMap<String, LimitRange>,
    pub webhooks: BTreeMap<(Kind, String), WebhookConfiguration>,
    /// Kinds of which little but the name is read, and operators' custom resources.
    pub others: BTreeMap<(Kind, String), Other>,
}

/// `namespace/name`, where no namespace is `default`.
pub(crate) fn key(namespace: &str, name: &str) -> String {
    [if namespace.is_empty() { "default" } else { namespace }, "/", name].concat()
}

impl Objects {
    pub fn others(&self, kind: Kind) -> impl Iterator<Item = &Other> {
        self.others.iter().filter(move |((other, _), _)| *other == kind).map(|(_, object)| object)
    }

    pub fn of_operators(&self) -> impl Iterator<Item = (Kind, &Other)> {
        self.others.iter().map(|((kind, _), object)| (*kind, object)).filter(|(kind, _)| kind.is_operators())
    }

    /// The objects that carry a digest of their whole content, and the others of which only the metadata is compared.
    pub fn settings(&self) -> impl Iterator<Item = (Kind, &String, &Metadata)> {
        let others = self
            .others
            .iter()
            .filter(|((kind, _), _)| !kind.is_operators())
            .map(|((kind, key), it)| (*kind, key, &it.metadata));
        let quotas = self.quotas.iter().map(|(key, it)| (Kind::ResourceQuota, key, &it.metadata));
        others.chain(quotas).chain(self.webhooks.iter().map(|((kind, key), it)| (*kind, key, &it.metadata)))
    }

    /// Forgets an object that a watch saw deleted.
    pub(super) fn remove(&mut self, kind: Kind, namespace: &str, name: &str) {
        let key = if kind.is_namespaced() { key(namespace, name) } else { name.to_owned() };
        match kind {
            Kind::Pod => _ = self.pods.remove(&key),
            Kind::Node => _ = self.nodes.remove(&key),
            Kind::PodDisruptionBudget => _ = self.budgets.remove(&key),
            Kind::HorizontalPodAutoscaler => _ = self.autoscalers.remove(&key),
            Kind::PersistentVolume => _ = self.volumes.remove(&key),
            Kind::PersistentVolumeClaim => _ = self.claims.remove(&key),
            Kind::PriorityClass => _ = self.priority_classes.remove(&key),
            Kind::ControllerRevision => _ = self.revisions.remove(&key),
            Kind::StorageClass => _ = self.storage_classes.remove(&key),
            Kind::CSINode => _ = self.csi_nodes.remove(&key),
            Kind::NodePool => _ = self.node_pools.remove(&key),
            Kind::NodeClaim => _ = self.node_claims.remove(&key),
            Kind::Service => _ = self.services.remove(&key),
            Kind::Ingress => _ = self.ingresses.remove(&key),
            Kind::ResourceQuota => _ = self.quotas.remove(&key),
            Kind::LimitRange => _ = self.limit_ranges.remove(&key),
            // These maps have the kind in their keys.
            _ => {
                self.webhooks.remove(&(kind, key.clone()));
                self.workloads.remove(&(key.clone(), kind));
                self.others.remove(&(kind, key));
            }
        }
    }

    pub(super) fn add_pod(&mut self, mut pod: Pod, shared: &mut Shared) {
        pod.trim(shared);
        shared.metadata(&mut pod.metadata);
        share(&mut shared.texts, &mut pod.node_name);
        if let Some(status) = &mut pod.status {
            share(&mut shared.texts, &mut status.phase);
            for condition in &mut status.conditions {
                share(&mut shared.texts, &mut condition.r#type);
                share(&mut shared.texts, &mut condition.status);
            }
        }
        self.pods.insert(key(&pod.metadata.namespace, &pod.metadata.name), Box::new(pod));
    }

    /// Reads and keeps an object of any kind, or says what is wrong with it.
    pub(super) fn add(
        &mut self,
        kind: Kind,
        api_version: &str,
        tree: &mut Value,
        shared: &mut Shared,
    ) -> Result<(), String> {
        let key = name_of(kind, tree)?;
        match kind {
            Kind::Pod => self.add_pod(tree::read(tree)?, shared),
            Kind::Node => {
                let mut node = read(tree, Node::trim)?;
                // Placing a pod reads every node's labels, which is far quicker when they share their text.
                shared.metadata(&mut node.metadata);
                self.nodes.insert(key, node);
            }
            Kind::PodDisruptionBudget => {
                let mut budget: Budget = tree::read(tree)?;
                budget.metadata.note(api_version, validation::of_selector("spec.selector", &tree["spec"]["selector"]));
                budget.check(api_version)?;
                self.budgets.insert(key, budget);
            }
            Kind::Deployment
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::Job => {
                self.workloads.insert((key, kind), Box::new(workload(kind, api_version, tree, shared)?));
            }
            Kind::HorizontalPodAutoscaler => {
                let mut autoscaler = read(tree, Autoscaler::trim)?;
                autoscaler.metadata.note(api_version, None);
                check_new_replicas(autoscaler.spec.min_replicas.unwrap_or(1))?;
                self.autoscalers.insert(key, autoscaler);
            }
            Kind::PersistentVolume => _ = self.volumes.insert(key, read(tree, PersistentVolume::trim)?),
            Kind::PersistentVolumeClaim => _ = self.claims.insert(key, read(tree, Claim::trim)?),
            Kind::PriorityClass => _ = self.priority_classes.insert(key, read(tree, PriorityClass::trim)?),
            Kind::ControllerRevision => {
                tree.pointer_mut("/data/spec/template").into_iter().for_each(digest::stamp_template);
                let mut revision: ControllerRevision = tree::read(tree)?;
                shared.template(&mut revision.data.spec.template);
                self.revisions.insert(key, revision);
            }
            Kind::StorageClass => _ = self.storage_classes.insert(key, read(tree, StorageClass::trim)?),
            Kind::CSINode => _ = self.csi_nodes.insert(key, read(tree, CsiNode::trim)?),
            Kind::NodePool => _ = self.node_pools.insert(key, tree::read::<NodePool>(tree)?.checked()?),
            Kind::NodeClaim => _ = self.node_claims.insert(key, tree::read::<NodeClaim>(tree)?.checked()?),
            Kind::Service => _ = self.services.insert(key, read(tree, Service::trim)?),
            Kind::Ingress => _ = self.ingresses.insert(key, read(tree, Ingress::trim)?),
            Kind::LimitRange => _ = self.limit_ranges.insert(key, read(tree, LimitRange::trim)?),
            Kind::Cluster
            | Kind::postgresql
            | Kind::Setting
            | Kind::Replica
            | Kind::CephBlockPool
            | Kind::Elasticsearch
            | Kind::VirtualMachineInstance
            | Kind::KubeVirt => _ = self.others.insert((kind, key), Other::of_operator(kind, tree)?),
            Kind::ResourceQuota => {
                digest::stamp_quota(tree);
                self.quotas.insert(key, read(tree, Quota::trim)?);
            }
            Kind::ValidatingWebhookConfiguration | Kind::MutatingWebhookConfiguration => {
                digest::stamp_webhooks(tree);
                self.webhooks.insert((kind, key), read(tree, WebhookConfiguration::trim)?);
            }
            Kind::ConfigMap | Kind::Namespace | Kind::ServiceAccount | Kind::RuntimeClass => {
                if kind == Kind::ConfigMap {
                    digest::stamp_config_map(tree);
                }
                self.others.insert((kind, key), read(tree, |other: &mut Other| other.trim(kind))?);
            }
        }
        Ok(())
    }
}

fn read<T: DeserializeOwned>(tree: &mut Value, trim: impl FnOnce(&mut T)) -> Result<T, String> {
    let mut object = tree::read(tree)?;
    trim(&mut object);
    Ok(object)
}

/// The object's key. A manifest that leaves its name to the server goes by its `generateName`.
fn name_of(kind: Kind, tree: &mut Value) -> Result<String, String> {
    let text = |value: &Value| serde::Deserialize::deserialize(value).map_or(Text::default(), |text: Text| text);
    let Some(metadata) = tree.get_mut("metadata").and_then(Value::as_object_mut) else {
        return Err("it has no `metadata`".to_owned());
    };
    if let Some(prefix) = metadata.remove("generateName") {
        metadata.entry("name").or_insert(text(&prefix).trim_end_matches('-').into());
    }
    let (namespace, name) = (text(&tree["metadata"]["namespace"]), text(&tree["metadata"]["name"]));
    match kind.is_namespaced() {
        _ if name.is_empty() => Err("it has no `metadata.name`".to_owned()),
        // No cluster holds such a name, so it was mistyped later. A manifest's may be a placeholder.
        true if !is_namespace(&namespace) && !tree["metadata"]["creationTimestamp"].is_null() => {
            Err("its namespace is not a name of lower-case letters, digits and hyphens".to_owned())
        }
        true => Ok(key(&namespace, &name)),
        false => Ok(name.to_string()),
    }
}

fn workload(kind: Kind, api_version: &str, tree: &mut Value, shared: &mut Shared) -> Result<Workload, String> {
    // What a scenario holds is trimmed. A live object may have been exported and edited.
    let fault = (!digest::is_stamped(&tree["spec"]["template"])).then(|| validation::of_workload(tree)).flatten();
    tree.pointer_mut("/spec/template").into_iter().for_each(digest::stamp_template);
    if kind == Kind::ReplicationController
        && let Some(selector) =
            tree.pointer_mut("/spec/selector").filter(|selector| !selector["matchLabels"].is_object())
    {
        *selector = serde_json::json!({ "matchLabels": selector.take() });
    }
    let mut workload: Workload = tree::read(tree)?;
    workload.trim(kind, api_version);
    workload.metadata.note(api_version, fault);
    check_new_replicas(workload.replicas_to_make())?;
    if workload.largest_count() > limits::REPLICAS {
        return Err(format!("it has more than the limit of {} replicas", limits::REPLICAS));
    }
    shared.metadata(&mut workload.metadata);
    shared.template(&mut workload.spec.template);
    Ok(workload)
}

fn check_new_replicas(count: u32) -> Result<(), String> {
    match count > limits::NEW_REPLICAS {
        true => {
            Err(format!("it asks for more than the limit of {} replicas beyond those it has", limits::NEW_REPLICAS))
        }
        false => Ok(()),
    }
}

/// One copy of each value that many objects have.
#[derive(Default)]
pub(super) struct Shared {
    texts: FxHashSet<Text>,
    labels: FxHashSet<Labels>,
    annotations: FxHashSet<Arc<Annotations>>,
    specs: FxHashSet<Arc<PodSpec>>,
}

impl Shared {
    /// Trims a pod's spec, and swaps it for an equal one if there is one.
    pub fn pod_spec(&mut self, spec: &mut Arc<PodSpec>) {
        let own = Arc::make_mut(spec);
        own.volumes.retain(|volume| volume.config_map.is_none());
        own.trim();
        share(&mut self.specs, spec);
    }

    fn metadata(&mut self, metadata: &mut Metadata) {
        share(&mut self.texts, &mut metadata.namespace);
        share(&mut self.annotations, &mut metadata.annotations);
        if !self.labels.contains(&metadata.labels) {
            let mut name = |name: &crate::model::Name| {
                let mut text = Text::from(name.clone());
                share(&mut self.texts, &mut text);
                text.name()
            };
            metadata.labels = metadata.labels.iter().map(|(key, value)| (name(key), name(value))).collect();
        }
        share(&mut self.labels, &mut metadata.labels);
        for owner in &mut metadata.owner_references {
            for text in [&mut owner.api_version, &mut owner.kind, &mut owner.name] {
                share(&mut self.texts, text);
            }
        }
    }

    fn template(&mut self, template: &mut PodTemplate) {
        Arc::make_mut(&mut template.spec).trim();
        self.metadata(&mut template.metadata);
        share(&mut self.specs, &mut template.spec);
    }
}

fn share<T: Clone + Eq + Hash>(known: &mut FxHashSet<T>, value: &mut T) {
    match known.get(value) {
        Some(equal) => *value = equal.clone(),
        None => _ = known.insert(value.clone()),
    }
}
