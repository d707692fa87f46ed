//! What an actor can say: a step that it means to take, what it waits for, a refusal, and a doubt.

use std::sync::Arc;

use super::Time;
use crate::model::{Budget, BudgetId, Millis, OperatorObstacle, Pod, PodId, PodSpec, World};

pub(super) enum Intent {
    Step(Step),
    Wait(OperatorObstacle),
}

/// It is taken once the actor has meant it for long enough. It must end the state that called for it.
pub(super) struct Step {
    /// A noun, for the timeline.
    pub label: &'static str,
    pub pod: PodId,
    /// The pods that can be evicted afterwards.
    pub releases: Vec<PodId>,
    pub delay: Millis,
    pub time: Option<&'static Time>,
    /// When the delay began, if that was before the actor could take the step.
    pub since: Option<Millis>,
    /// What is told of it, as a clause. Housekeeping is not told.
    pub says: Option<String>,
    pub needs_operator: bool,
    pub actions: Vec<Action>,
}

pub(super) enum Action {
    Label(PodId, &'static str, &'static str),
    Create(Box<Pod>),
    Delete(PodId),
    /// Gives a Pending pod another spec, in place of a new workload that has it.
    Respecify(PodId, Arc<PodSpec>),
    /// Lets it be evicted whatever its budget says.
    Release(PodId),
    /// Makes the budget, or brings back one of its name that an actor deleted.
    CreateBudget(Box<Budget>),
    SetBudget(BudgetId, crate::model::BudgetRule),
    DeleteBudget(BudgetId),
}

impl Step {
    /// One that takes no time, and releases the pod.
    pub fn new(label: &'static str, pod: PodId, actions: impl IntoIterator<Item = Action>) -> Self {
        let actions = actions.into_iter().collect();
        Self {
            label,
            pod,
            releases: vec![pod],
            delay: 0,
            time: None,
            since: None,
            says: None,
            needs_operator: true,
            actions,
        }
    }

    pub fn after(self, group: &super::Group, time: &'static Time) -> Self {
        Self { delay: group.sim.timing.operator(time), time: Some(time), ..self }
    }

    pub fn says(self, clause: String) -> Self {
        Self { says: Some(clause), ..self }
    }

    pub fn releasing(self, pods: impl IntoIterator<Item = PodId>) -> Self {
        Self { releases: pods.into_iter().collect(), ..self }
    }

    /// The pods do it among themselves.
    pub fn without_operator(self) -> Self {
        Self { needs_operator: false, ..self }
    }
}

impl From<Step> for Intent {
    fn from(step: Step) -> Self {
        Self::Step(step)
    }
}

impl From<OperatorObstacle> for Intent {
    fn from(obstacle: OperatorObstacle) -> Self {
        Self::Wait(obstacle)
    }
}

impl OperatorObstacle {
    pub(super) fn awaiting(self, pod: impl Into<Option<PodId>>) -> Self {
        Self { awaited: pod.into(), ..self }
    }
}

/// A step that was taken, in the log.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deed {
    pub operator: &'static str,
    pub label: &'static str,
    pub pod: PodId,
    pub began: Millis,
    pub time: Option<&'static Time>,
    pub says: String,
}

/// An operator's webhook denies an eviction.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Veto {
    pub operator: &'static str,
    pub(super) webhook: &'static str,
    /// 429, where otherwise it is 500.
    pub is_retried: bool,
    /// Upstream's words. `{namespace}` and `{owner}` stand for the pod's.
    pub(super) message: &'static str,
}

impl Veto {
    /// The API server's error.
    pub fn error(&self, world: &World, pod: PodId) -> String {
        let pod = &world.pods[pod];
        let owner = pod.controller.map_or(&pod.name, |owner| &world.workloads[owner].name);
        let message = self.message.replace("{namespace}", &pod.namespace).replace("{owner}", owner);
        format!("admission webhook \"{}\" denied the request: {message}", self.webhook)
    }
}

/// Something that bears on an operator's answer, and that the input does not show.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Doubt {
    pub message: String,
    /// The command whose output would settle it.
    pub command: Option<&'static str>,
}

impl Doubt {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), command: None }
    }

    pub(super) fn settled_by(self, command: &'static str) -> Self {
        Self { command: Some(command), ..self }
    }
}
