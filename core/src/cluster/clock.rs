//! The time of the input, from which the model counts.

use super::Assumptions;
use crate::model::{Millis, SECOND};
use crate::snapshot::Objects;
use crate::snapshot::objects::{Condition, Metadata, Time};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock(pub Option<Time>);

impl Clock {
    pub fn of(objects: &Objects, assumptions: &Assumptions) -> Self {
        Self(assumptions.now.as_deref().and_then(|now| Time::parse(now.trim())).or_else(|| newest(objects)))
    }

    /// A moment on the model's scale. Nothing in the input can have happened later than the input itself.
    pub fn past(self, time: Option<Time>) -> Millis {
        time.map_or(0, |time| self.at(time).min(0))
    }

    pub fn at(self, time: Time) -> Millis {
        self.0.map_or(0, |now| (time.0 - now.0) * SECOND)
    }
}

/// `deletionTimestamp` is the end of the grace period, so it may lie in the future.
pub(super) fn deletion_request(metadata: &Metadata) -> Option<Time> {
    metadata.deletion_timestamp.map(|end| Time(end.0 - i64::from(metadata.deletion_grace_period_seconds.unwrap_or(0))))
}

fn newest(objects: &Objects) -> Option<Time> {
    fn of(metadata: &Metadata, conditions: Option<&Vec<Condition>>) -> Option<Time> {
        let changes = conditions.into_iter().flatten().map(|it| it.last_transition_time.max(it.last_heartbeat_time));
        changes.chain([metadata.creation_timestamp, deletion_request(metadata)]).max().flatten()
    }
    let pods = objects.pods.values().map(|pod| of(&pod.metadata, pod.status.as_ref().map(|status| &status.conditions)));
    let nodes = objects.nodes.values().map(|node| of(&node.metadata, Some(&node.status.conditions)));
    let workloads =
        objects.workloads.values().map(|it| of(&it.metadata, it.status.as_ref().map(|status| &status.conditions)));
    let budgets = objects.budgets.values().map(|budget| of(&budget.metadata, None));
    let claims = objects.claims.values().map(|claim| of(&claim.metadata, None));
    pods.chain(nodes).chain(workloads).chain(budgets).chain(claims).max().flatten()
}
