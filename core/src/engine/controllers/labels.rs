//! The labels of a new pod: its template's, those that admission adds, and its revision's.

use crate::engine::Sim;
use crate::model::{Labels, Name, PodId, Template, WorkloadId, WorkloadKind};

const REVISION: &str = "controller-revision-hash";

impl Sim {
    pub(super) fn labels_from(&self, id: WorkloadId, template: &Template, replaces: Option<PodId>) -> Labels {
        let revision = self.revision_label(id, template, replaces).map(|value| (Name::from(REVISION), value));
        if revision.is_none() && template.added_labels.iter().next().is_none() {
            return template.labels.clone();
        }
        template.added_labels.iter().chain(template.labels.iter()).cloned().chain(revision).collect()
    }

    /// That of any other pod of this template, else a new one.
    fn revision_label(&self, id: WorkloadId, template: &Template, replaces: Option<PodId>) -> Option<Name> {
        let workload = &self.world.workloads[id];
        if !matches!(workload.kind, WorkloadKind::StatefulSet | WorkloadKind::DaemonSet) {
            return None;
        }
        let mut others = replaces.iter().chain(workload.pods.iter().rev()).map(|&pod| &self.world.pods[pod]);
        if let Some(other) = others.find(|other| other.revision == template.digest) {
            return other.labels.get(REVISION).cloned();
        }
        let name = super::generated_name(&workload.name, self.world.pods.len(), 10);
        let start = if workload.kind == WorkloadKind::DaemonSet { workload.name.len() + 1 } else { 0 };
        Some(name[start..].into())
    }
}
