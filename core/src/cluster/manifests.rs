//! Manifests in the model's terms, ready to be applied to a cluster.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::build::{namespace_of, priority_classes};
use super::clock::Clock;
use super::owners::{Key, Owners, workload_kind};
use super::policies::Policies;
use super::spec::Specs;
use super::{Cluster, budgets, nodes, settings, startup, storage, templates, workloads};
use crate::model::*;
use crate::snapshot::inventory::CLAIM_TEMPLATES;
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Snapshot, key};

/// What `kubectl apply -f` would send, in name order. Nothing here has an id yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Manifests {
    pub workloads: Vec<WorkloadManifest>,
    pub budgets: Vec<Budget>,
    /// Unbound; one that names its node has that in its spec.
    pub pods: Vec<Pod>,
    pub nodes: Vec<Node>,
    /// Each with the kind, namespace and name of its target.
    pub autoscalers: Vec<(WorkloadKind, Name, Name, Autoscaler)>,
    pub claims: BTreeMap<(Name, Name), Claim>,
    pub classes: BTreeMap<Name, PriorityClass>,
    pub storage_classes: BTreeMap<Name, StorageClass>,
    pub config_maps: Vec<ConfigMapManifest>,
    pub policies: Policies,
}

impl Manifests {
    /// Creates the claims and classes that the world lacks, which its pods will need first. Neither can be updated.
    /// It also applies what admission reads, and with `prunes` removes what the manifests no longer have of that.
    pub fn provide(&self, world: &mut World, prunes: bool) {
        fn add<K: Ord + Clone, V: Clone>(present: &mut Arc<BTreeMap<K, V>>, new: &BTreeMap<K, V>) {
            for (key, value) in new {
                if !present.contains_key(key) {
                    Arc::make_mut(present).insert(key.clone(), value.clone());
                }
            }
        }
        add(&mut world.claims, &self.claims);
        add(&mut world.priority_classes, &self.classes);
        self.policies.apply(world, prunes);
        for (name, class) in &self.storage_classes {
            Arc::make_mut(&mut world.storage).classes.entry(name.clone()).or_insert_with(|| class.clone());
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct WorkloadManifest {
    /// Its template has the live one's digest if `kubectl apply` would change nothing in it, and the sidecars of live pods.
    pub workload: Workload,
    pub replicas_given: bool,
    pub namespace_given: bool,
    /// Why the API server would refuse it, for the faults that `workload` cannot show.
    pub refusal: Option<String>,
    /// False if the live template is known only from pods or from a stored scenario, so that it always seems to differ.
    pub comparable: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ConfigMapManifest {
    pub namespace: Name,
    pub name: Name,
    /// Whether its data differs from the cluster's. `None` if the cluster's is not known.
    pub changed: Option<bool>,
}

impl Cluster {
    /// Reads `manifests` against this cluster. `namespace` is kubectl's `-n`.
    pub(crate) fn manifests(&self, manifests: &Snapshot, namespace: Option<&str>) -> Manifests {
        let (objects, clock) = (&*manifests.objects, Clock::default());
        let classes = self.world.priority_classes.iter().map(|(name, class)| (name.clone(), *class));
        let mut specs = Specs::new(Arc::new(classes.chain(priority_classes(objects)).collect()));
        let owners = Owners::of(&self.snapshot.objects);
        let pod = |raw: &raw::Pod, specs: &mut Specs| {
            let spec = PodSpec { node_name: raw.node_name.given(), ..specs.convert(&raw.spec, &raw.metadata) };
            let (namespace, name) = (namespace_of(&raw.metadata, namespace), raw.metadata.name.name());
            Pod::new(namespace, name, raw.metadata.labels.clone(), specs.share(spec))
        };
        let written = objects
            .workloads
            .iter()
            .filter(|((_, kind), raw)| *kind != Kind::ReplicaSet || raw.metadata.controller().is_none());
        Manifests {
            workloads: written
                .map(|((_, kind), raw)| self.workload(*kind, raw, namespace, &owners, &mut specs))
                .map(|manifest| self.with_claim_templates(manifest, manifests))
                .collect(),
            budgets: objects
                .budgets
                .values()
                .map(|raw| Budget { reported: None, ..budgets::convert(raw, namespace, clock) })
                .collect(),
            pods: objects
                .pods
                .values()
                .filter(|raw| raw.metadata.controller().is_none())
                .map(|raw| pod(raw, &mut specs))
                .collect(),
            nodes: objects.nodes.values().map(|raw| nodes::convert(raw, clock)).collect(),
            autoscalers: workloads::autoscalers(objects, namespace)
                .map(|(to, it)| (to.kind, to.namespace, to.name, it))
                .collect(),
            claims: storage::claims(objects, namespace),
            classes: priority_classes(objects),
            policies: Policies::of(objects, namespace),
            storage_classes: storage::supply(objects).classes,
            config_maps: objects.others(Kind::ConfigMap).map(|raw| self.config_map(raw, namespace)).collect(),
        }
    }

    fn workload(
        &self,
        kind: Kind,
        raw: &raw::Workload,
        namespace: Option<&str>,
        owners: &Owners,
        specs: &mut Specs,
    ) -> WorkloadManifest {
        let mut workload = settings::convert(&workload_kind(kind), raw, namespace, Clock::default());
        let key =
            Key { namespace: workload.namespace.clone(), name: workload.name.clone(), kind: workload.kind.clone() };
        let owner = owners.0.get(&key);
        let (new, old) = (&raw.spec.template, owner.and_then(|owner| owner.raw).map(|live| &live.spec.template));
        // `kubectl apply` leaves the annotation of an earlier `rollout restart` in place.
        let restarts =
            [Some(new), old].into_iter().flatten().map(|template| &*template.metadata.annotations.restarted_at);
        let digest = templates::digest(new, restarts.into_iter().find(|time| !time.is_empty()).unwrap_or_default());
        let live = owner
            .and_then(|_| self.world.workload_named(&key.kind, &key.namespace, &key.name))
            .map(|id| &self.world.workloads[id]);
        workload.template = match live {
            Some(live) if live.template.digest == digest => live.template.clone(),
            _ => {
                let pod = owner.and_then(|owner| templates::sample(owners.family_pods(owner)));
                let added_labels = live.map(|live| live.template.added_labels.clone()).unwrap_or_default();
                let template = templates::admitted(new, &old.unwrap_or(new).spec, pod, digest, specs);
                Arc::new(Template { added_labels, ..template })
            }
        };
        workload.startup = startup::after_change(live, &workload.template.spec);
        workload.history = vec![Revision { number: 1, template: workload.template.clone() }];
        let present = owner.and_then(|owner| owner.raw).map(|present| &present.metadata);
        WorkloadManifest {
            refusal: refusal(&workload, raw).or_else(|| raw.metadata.new_fault(present)),
            workload,
            replicas_given: raw.spec.replicas.is_some(),
            namespace_given: !raw.metadata.namespace.is_empty(),
            comparable: owner.is_none() || old.is_some_and(|old| old.metadata.differs(&new.metadata).is_some()),
        }
    }

    /// All of a claim template is immutable, the fields that the model does not hold included.
    fn with_claim_templates(&self, mut manifest: WorkloadManifest, manifests: &Snapshot) -> WorkloadManifest {
        let own = &mut manifest.workload;
        let written = key(if manifest.namespace_given { &own.namespace } else { "" }, &own.name);
        let old = self.snapshot.inventory.get(own.kind.name(), &own.key());
        let differences =
            old.zip(manifests.inventory.get(own.kind.name(), &written)).and_then(|(old, new)| new.differences(old));
        if differences.is_some_and(|fields| fields.contains(&CLAIM_TEMPLATES)) {
            own.stateful.fixed = templates::digest_of((own.stateful.fixed, CLAIM_TEMPLATES));
        }
        manifest
    }

    fn config_map(&self, raw: &raw::Other, namespace: Option<&str>) -> ConfigMapManifest {
        let (namespace, name) = (namespace_of(&raw.metadata, namespace), raw.metadata.name.name());
        let live = self.snapshot.objects.others.get(&(Kind::ConfigMap, key(&namespace, &name)));
        ConfigMapManifest { namespace, name, changed: live.and_then(|live| live.metadata.differs(&raw.metadata)) }
    }
}

fn refusal(workload: &Workload, raw: &raw::Workload) -> Option<String> {
    let labels = &raw.spec.template.metadata.labels;
    if raw.spec.template.spec.containers.is_empty() {
        return Some("spec.template.spec.containers: Required value".to_owned());
    }
    if workload.selector.as_ref().is_some_and(|selector| !selector.matches(labels)) {
        let value = serde_json::json!(labels.iter().cloned().collect::<BTreeMap<_, _>>());
        return Some(format!(
            "spec.template.metadata.labels: Invalid value: {value}: `selector` does not match template `labels`"
        ));
    }
    settings::strategy(&workload.kind, &raw.spec).err()
}
