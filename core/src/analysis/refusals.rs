//! The pods that admission refused during a run, and for how long.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::Sim;
use crate::engine::log::{Change, Refused};
use crate::model::{Millis, PodId, WorkloadId, WorkloadKind, World};

/// A stretch of time for which one cause kept a controller from creating one pod.
#[derive(Clone, Debug)]
pub(crate) struct Wait {
    pub refused: Arc<Refused>,
    pub from: Millis,
    /// `None` if it is still refused at the end.
    pub until: Option<Millis>,
}

impl Wait {
    pub fn covers(&self, moment: Millis) -> bool {
        self.from <= moment && self.until.is_none_or(|until| moment < until)
    }
}

/// By their start.
pub(crate) fn waits(sim: &Sim) -> Vec<Wait> {
    let mut waits: Vec<Wait> = Vec::new();
    let mut open = BTreeMap::<(WorkloadId, Option<PodId>), usize>::new();
    for event in &sim.log {
        match &event.change {
            Change::CreationRefused(refused) => {
                if let Some(earlier) = open.insert((refused.controller, refused.lost), waits.len()) {
                    waits[earlier].until = Some(event.at);
                }
                waits.push(Wait { refused: refused.clone(), from: event.at, until: None });
            }
            Change::PodCreated(pod) if !open.is_empty() => {
                let pod = &sim.world.pods[*pod];
                // Another of a Deployment's ReplicaSets may be the one to make a loss good.
                let is_ended = |(controller, lost): &(WorkloadId, Option<PodId>), _: &mut usize| match lost {
                    Some(_) => *lost == pod.replaces,
                    None => Some(*controller) == pod.controller,
                };
                open.extract_if(.., is_ended).for_each(|(_, wait)| waits[wait].until = Some(event.at));
            }
            _ => {}
        }
    }
    waits.retain(|wait| match wait.until {
        Some(until) => until > wait.from,
        None => still_wants_a_pod(&sim.world, wait.refused.controller),
    });
    waits
}

/// A refusal of a top-most workload's pod that is still in force at the end of the run.
pub(crate) fn standing(sim: &Sim, id: WorkloadId) -> Option<Wait> {
    waits(sim).into_iter().rfind(|wait| wait.until.is_none() && sim.world.top(wait.refused.controller) == id)
}

/// It may have been scaled down or deleted while it waited.
fn still_wants_a_pod(world: &World, id: WorkloadId) -> bool {
    let workload = &world.workloads[id];
    let counts_replicas = !matches!(workload.kind, WorkloadKind::DaemonSet | WorkloadKind::Custom(_));
    !workload.missing && (!counts_replicas || workload.counts().active < workload.replicas)
}
