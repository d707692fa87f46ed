//! How long pods take to start and to stop.

use std::sync::Arc;

use super::dice::{Dice, Throw};
use super::{Assumptions, HORIZON, operators};
use crate::model::{Millis, PodId, PodSpec, WorkloadId, World, millis};

#[derive(Clone)]
pub(crate) struct Timing {
    pub assumptions: Arc<Assumptions>,
    /// Every pod takes its whole grace period to stop.
    pub slowest: bool,
    /// Nothing takes any time. This is how a cluster is brought to the state that a run starts from.
    pub(super) instant: bool,
    /// `None` in the main run.
    pub(super) dice: Option<Dice>,
}

impl Timing {
    /// From binding to Ready, for the pods of a top-most workload or of none.
    pub fn startup(&self, world: &World, workload: Option<WorkloadId>) -> Millis {
        if self.instant {
            return 0;
        }
        let workload = workload.map(|id| &world.workloads[id]);
        let chosen = &self.assumptions.workload_startup;
        let own = workload.and_then(|workload| {
            let is_its = |key: &str| {
                key.strip_prefix(&*workload.namespace).and_then(|it| it.strip_prefix('/')) == Some(&workload.name)
            };
            chosen.iter().find(|(key, _)| is_its(key)).map(|(_, time)| *time)
        });
        let measured = workload.and_then(|workload| workload.startup).map(|startup| startup.time);
        let time = own.or(self.assumptions.startup).map(millis).or(measured);
        time.unwrap_or(millis(Assumptions::DEFAULT_STARTUP)).clamp(0, HORIZON)
    }

    /// From deletion until the containers have ended.
    pub fn shutdown(&self, spec: &PodSpec, grace: Millis) -> Millis {
        match self.assumptions.shutdown {
            _ if self.instant => 0,
            Some(seconds) => millis(seconds).clamp(0, grace),
            None if self.slowest => grace,
            None => grace.min(spec.pre_stop_sleep.saturating_add(millis(Assumptions::DEFAULT_SHUTDOWN))),
        }
    }

    /// One pod's own time, where `likely` is that of its kind.
    pub(super) fn of_pod(&self, throw: Throw, pod: PodId, likely: Millis) -> Millis {
        self.dice.filter(|_| !self.slowest).map_or(likely, |dice| dice.vary(throw, pod.0, likely))
    }

    pub fn operator(&self, time: &operators::Time) -> Millis {
        millis(self.assumptions.operator_times.get(time.key).copied().unwrap_or(time.seconds)).clamp(0, HORIZON)
    }

    pub(super) fn min_ready(&self, world: &World, pod: PodId) -> Millis {
        let owners = [world.pods[pod].controller, world.top_of_pod(pod)];
        let longest = owners.into_iter().flatten().map(|id| world.workloads[id].min_ready).max();
        longest.filter(|_| !self.instant).unwrap_or(0)
    }
}
