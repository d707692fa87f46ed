//! `kubectl rollout undo` and `history` (kubectl `pkg/polymorphichelpers/rollback.go`, `history.go`).

use crate::engine::Sim;
use crate::model::{ContainerRole, Template, Workload, WorkloadId, WorkloadKind};

const PAUSED: &str =
    "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again";

impl Sim {
    /// Restores the template of a revision, by default the one before. Either way it gives kubectl's line.
    pub fn undo_rollout(&mut self, id: WorkloadId, to_revision: Option<u32>) -> Result<String, String> {
        let workload = &self.world.workloads[id];
        let to_revision = to_revision.filter(|&number| number > 0);
        let revision = match (self.revision(id, to_revision), to_revision) {
            (Some(_), _) if workload.paused => Err(PAUSED.to_owned()),
            (Some(revision), _) => Ok(revision.clone()),
            (None, Some(number)) => Err(format!("unable to find specified revision {number} in history")),
            (None, None) if workload.kind == WorkloadKind::Deployment => {
                Err(format!("no rollout history found for deployment \"{}\"", workload.name))
            }
            (None, None) => Err("no last revision to roll back to".to_owned()),
        };
        let revision = revision.map_err(|why| format!("error: {why}"))?;
        let name = workload.api_name();
        if revision.template.digest == workload.template.digest {
            return Ok(format!(
                "{name} skipped rollback (current template already matches revision {})",
                revision.number
            ));
        }
        self.set_template(id, revision.template);
        Ok(format!("{name} rolled back"))
    }
}

impl Workload {
    /// `daemonset.apps/agent`, as kubectl prints it.
    pub fn api_name(&self) -> String {
        format!("{}.apps/{}", self.kind.name().to_lowercase(), self.name)
    }
}

impl Template {
    /// The images of its main containers, which is how people tell revisions apart.
    pub fn images(&self) -> String {
        let main = self.spec.containers.iter().filter(|container| container.role == ContainerRole::Main);
        main.map(|container| &*container.image).collect::<Vec<_>>().join(", ")
    }
}
