//! Who owns an object: a team, by a label; and the GitOps tool that keeps it as it is in Git.

use super::Cluster;
use crate::model::{Labels, WorkloadId};
use crate::snapshot::Kind;
use crate::snapshot::objects::Metadata;

impl Cluster {
    /// Where a label may say who owns a workload, the nearest first: on itself, its pods and its namespace.
    pub(crate) fn labels_around(&self, id: WorkloadId) -> impl Iterator<Item = &Labels> {
        let workload = &self.world.workloads[id];
        let own = self.metadata_of(workload.kind.name(), &workload.key()).map(|metadata| &metadata.labels);
        let namespace = self.world.namespaces.get(&workload.namespace).map(|namespace| &namespace.labels);
        own.into_iter().chain([&workload.template.labels]).chain(namespace)
    }

    /// "Argo CD" or "Flux", for a workload or a PDB by its kind and `namespace/name`.
    pub(crate) fn gitops_tool(&self, kind: &str, key: &str) -> Option<&'static str> {
        let metadata = self.metadata_of(kind, key)?;
        let has = |part: &str| metadata.labels.iter().any(|(key, _)| key.contains(part));
        let is_argo = metadata.annotations.argo_tracking.is_some() || has("argocd.argoproj.io/");
        is_argo.then_some("Argo CD").or(has(".toolkit.fluxcd.io/").then_some("Flux"))
    }

    pub(crate) fn metadata_of(&self, kind: &str, key: &str) -> Option<&Metadata> {
        let objects = &self.snapshot.objects;
        match Kind::all().find(|it| it.name() == kind)? {
            Kind::PodDisruptionBudget => Some(&objects.budgets.get(key)?.metadata),
            kind => Some(&objects.workloads.get(&(key.to_owned(), kind))?.metadata),
        }
    }
}
