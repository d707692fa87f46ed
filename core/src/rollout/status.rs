//! `kubectl rollout status` (kubectl `pkg/polymorphichelpers/rollout_status.go`).

use super::watch::Watch;
use crate::engine::Sim;
use crate::model::{Strategy, Workload, WorkloadId, WorkloadKind};

/// Where a rollout stands, as kubectl judges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Updating { updated: u32, of: u32 },
    Retiring { old: u32 },
    Starting { up: u32, of: u32 },
    Done { updated: u32 },
    PastDeadline,
    OnDelete,
}

/// The counts of a workload's `status`.
pub(crate) struct Observed {
    pub desired: u32,
    pub replicas: u32,
    pub updated: u32,
    /// Available, or for a StatefulSet merely Ready.
    pub up: u32,
}

impl Observed {
    pub fn of(sim: &Sim, id: WorkloadId) -> Self {
        Watch::new(sim, id, 0).observed(sim)
    }
}

impl Status {
    /// At this moment of a run.
    pub fn of(sim: &Sim, id: WorkloadId) -> Self {
        Watch::new(sim, id, 0).status(sim)
    }

    pub(super) fn judge(sim: &Sim, id: WorkloadId, Observed { desired, replicas, updated, up }: Observed) -> Self {
        let workload = &sim.world.workloads[id];
        let is_deployment = workload.kind == WorkloadKind::Deployment;
        let of = match workload.strategy {
            Strategy::OnDelete => return Self::OnDelete,
            Strategy::Ordered { .. } if up < desired => return Self::Starting { up, of: desired },
            Strategy::Ordered { partition } => desired.saturating_sub(partition.unwrap_or(0)),
            _ if is_deployment && sim.is_past_deadline(id) => return Self::PastDeadline,
            _ => desired,
        };
        let needed = if is_deployment { updated } else { desired };
        match () {
            _ if updated < of => Self::Updating { updated, of },
            _ if is_deployment && replicas > updated => Self::Retiring { old: replicas - updated },
            _ if up < needed => Self::Starting { up, of: needed },
            _ => Self::Done { updated },
        }
    }

    pub fn is_done(self) -> bool {
        matches!(self, Self::Done { .. })
    }

    /// `None` while kubectl goes on watching.
    pub fn exit_code(self) -> Option<u8> {
        match self {
            Self::Done { .. } => Some(0),
            Self::PastDeadline | Self::OnDelete => Some(1),
            _ => None,
        }
    }

    /// What kubectl prints: on standard error if the exit code is 1.
    pub fn line(self, workload: &Workload) -> String {
        let name = &workload.name;
        let (kind, pods) = match workload.kind {
            WorkloadKind::Deployment => ("deployment", "replicas"),
            _ => ("daemon set", "pods"),
        };
        let waiting = format!("Waiting for {kind} \"{name}\" rollout to finish:");
        let partitioned =
            if let Strategy::Ordered { partition } = workload.strategy { Some(partition.is_some()) } else { None };
        match (self, partitioned) {
            (Self::OnDelete, _) => "error: rollout status is only available for RollingUpdate strategy type".into(),
            (Self::PastDeadline, _) => format!("error: deployment \"{name}\" exceeded its progress deadline"),
            (Self::Retiring { old }, _) => format!("{waiting} {old} old replicas are pending termination..."),
            (Self::Starting { up, of }, Some(_)) => format!("Waiting for {} pods to be ready...", of - up),
            (Self::Starting { up, of }, None) => format!("{waiting} {up} of {of} updated {pods} are available..."),
            (Self::Updating { updated, of }, None) => {
                format!("{waiting} {updated} out of {of} new {pods} have been updated...")
            }
            (Self::Updating { updated, of }, Some(true)) => {
                format!(
                    "Waiting for partitioned roll out to finish: {updated} out of {of} new pods have been updated..."
                )
            }
            (Self::Updating { updated, .. }, Some(false)) => {
                format!(
                    "waiting for statefulset rolling update to complete {updated} pods at revision {name}-<hash>..."
                )
            }
            (Self::Done { .. }, None) => format!("{kind} \"{name}\" successfully rolled out"),
            (Self::Done { updated }, Some(true)) => {
                format!("partitioned roll out complete: {updated} new pods have been updated...")
            }
            (Self::Done { updated }, Some(false)) => {
                format!("statefulset rolling update complete {updated} pods at revision {name}-<hash>...")
            }
        }
    }
}
