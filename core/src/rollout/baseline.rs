//! Where a rollout starts from: a cluster, a workload in it, and the manifest to apply.

use super::{Target, fleet};
use crate::Error;
use crate::cluster::{Assumptions, Cluster, ConfigMapManifest, Manifests, WorkloadManifest};
use crate::model::{Workload, WorkloadId, WorkloadKind};
use crate::report::words::list;
use crate::snapshot::Snapshot;

/// Made once, and run with any number of options.
#[derive(Clone)]
pub struct Baseline {
    pub(super) cluster: Cluster,
    pub(super) id: WorkloadId,
    pub(super) change: Change,
    /// ConfigMaps that come with the change, that the pods read, and that are not known to be unchanged.
    pub(super) config_maps: Vec<ConfigMapManifest>,
    pub(super) ground: Ground,
}

#[derive(Clone)]
pub(super) enum Change {
    Restart,
    Manifest(Box<WorkloadManifest>),
    /// Nothing but ConfigMaps.
    Config,
}

/// What the nodes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Input,
    /// Only named by the input's pods.
    Named,
    /// Made up for a workload of the input.
    MadeUp,
    /// Made up, as is the workload.
    Sketch,
}

impl Baseline {
    /// `to` holds the workload's new manifest. Without it, the change is `kubectl rollout restart`.
    pub fn new(cluster: &Cluster, target: &Target, to: Option<&Snapshot>) -> Result<Self, Error> {
        let id = match to {
            Some(to) if target.workload.trim().is_empty() => {
                only_workload(cluster, target, to).as_ref().unwrap_or(target).find(cluster)?
            }
            Some(to) => in_its_namespace(cluster, target, to).map_or_else(|| target.find(cluster), Ok)?,
            None => target.find(cluster)?,
        };
        match to {
            Some(to) => Provided::new(cluster, to, Some(&cluster.world.workloads[id].namespace)).baseline(id, target),
            None => Self::of(cluster, id, target, Change::Restart, Vec::new()),
        }
    }

    fn of(
        cluster: &Cluster,
        id: WorkloadId,
        target: &Target,
        mut change: Change,
        config_maps: Vec<ConfigMapManifest>,
    ) -> Result<Self, Error> {
        let live = &cluster.world.workloads[id];
        let next = if let Change::Manifest(manifest) = &change { &manifest.workload } else { live };
        let (cluster, id, ground) = fleet::provide(cluster, id, next, target)?;
        if let (Change::Manifest(manifest), Ground::MadeUp) = (&mut change, ground) {
            manifest.workload.template = fleet::alone(&manifest.workload.template);
            manifest.workload.replicas = target.replicas.unwrap_or(manifest.workload.replicas);
        }
        Ok(Self { cluster, id, change, config_maps, ground })
    }

    /// A restart of a plain workload of the target's kind and size, with no input at all. It is a DaemonSet by default.
    pub fn sketch(target: &Target, assumptions: &Assumptions) -> Result<Self, Error> {
        let unnamed = match target.replicas {
            Some(_) => (WorkloadKind::Deployment, "app"),
            None => (WorkloadKind::DaemonSet, "agent"),
        };
        let (kind, name) = target.kind_and_name()?.unwrap_or(unnamed);
        if kind != WorkloadKind::DaemonSet && target.replicas.is_none() {
            return Err(Error::new(format!("say how many replicas the {} has, with --replicas", kind.name())));
        }
        let manifest = serde_json::json!({
            "apiVersion": "apps/v1",
            "kind": kind.name(),
            "metadata": { "name": name, "namespace": target.namespace.as_deref().unwrap_or("default") },
            "spec": { "template": { "metadata": { "labels": { "app": "sketch" } }, "spec": { "containers": [{ "name": "main" }] } } },
        });
        let cluster = Cluster::new(&Snapshot::from_text(&manifest.to_string()), assumptions);
        Ok(Self { ground: Ground::Sketch, ..Self::new(&cluster, target, None)? })
    }

    /// The workload as it is before the change.
    pub(super) fn live(&self) -> &Workload {
        &self.cluster.world.workloads[self.id]
    }

    pub(super) fn manifest(&self) -> Option<&WorkloadManifest> {
        if let Change::Manifest(manifest) = &self.change { Some(manifest) } else { None }
    }

    pub(super) fn is_made_up(&self) -> bool {
        matches!(self.ground, Ground::MadeUp | Ground::Sketch)
    }
}

/// New manifests, and a cluster that has what they provide besides workloads. It serves for any number of rollouts.
pub(crate) struct Provided {
    cluster: Cluster,
    manifests: Manifests,
}

impl Provided {
    pub fn new(cluster: &Cluster, to: &Snapshot, namespace: Option<&str>) -> Self {
        let (manifests, mut cluster) = (cluster.manifests(to, namespace), cluster.clone());
        manifests.provide(&mut cluster.world, false);
        Self { cluster, manifests }
    }

    pub fn baseline(&self, id: WorkloadId, target: &Target) -> Result<Baseline, Error> {
        let (change, config_maps) = read(&self.cluster.world.workloads[id], &self.manifests)?;
        Baseline::of(&self.cluster, id, target, change, config_maps)
    }
}

/// The one workload that `to` changes, if it is so clear.
fn only_workload(cluster: &Cluster, target: &Target, to: &Snapshot) -> Option<Target> {
    let manifests = cluster.manifests(to, target.namespace.as_deref()).workloads;
    let mut rolling = manifests.iter().filter(|manifest| manifest.workload.rolls());
    let only = rolling.next().filter(|_| rolling.next().is_none())?;
    let own = Target::of(&only.workload);
    Some(Target { namespace: if only.namespace_given { own.namespace } else { target.namespace.clone() }, ..own })
}

/// The named workload in the one namespace that its new manifest gives, unless the target has its own.
fn in_its_namespace(cluster: &Cluster, target: &Target, to: &Snapshot) -> Option<WorkloadId> {
    let (kind, name) = target.kind_and_name().ok().flatten().filter(|_| target.namespace.is_none())?;
    let manifests = cluster.manifests(to, None).workloads;
    let mut named = manifests.iter().filter(|it| it.workload.kind == kind && *it.workload.name == *name);
    let only = named.next().filter(|it| it.namespace_given && named.next().is_none())?;
    Target::of(&only.workload).find(cluster).ok()
}

fn read(live: &Workload, manifests: &Manifests) -> Result<(Change, Vec<ConfigMapManifest>), Error> {
    let manifest = manifests.workloads.iter().find(|it| it.workload.is(&live.kind, &live.namespace, &live.name));
    let read = &manifest.map_or(live, |manifest| &manifest.workload).template.spec.config_maps;
    let is_read = |map: &&ConfigMapManifest| map.namespace == live.namespace && read.contains(&map.name);
    let mut config_maps: Vec<ConfigMapManifest> = manifests.config_maps.iter().filter(is_read).cloned().collect();
    let change = match manifest {
        Some(manifest) => Change::Manifest(Box::new(manifest.clone())),
        None if !config_maps.is_empty() => Change::Config,
        None => {
            let describe = |it: &Workload| format!("{} in {}", it.reference(), it.namespace);
            let others = list(manifests.workloads.iter().map(|manifest| describe(&manifest.workload)));
            let instead =
                if others.is_empty() { "nor a ConfigMap that it reads".into() } else { format!("only {others}") };
            return Err(Error::new(format!("the new manifest has no {}, {instead}", describe(live))));
        }
    };
    config_maps.retain(|map| map.changed != Some(false));
    Ok((change, config_maps))
}
