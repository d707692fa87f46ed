//! What happened in a run, in order. Every report and picture is derived from this.

use std::sync::Arc;

use super::admission::Denial;
use super::operators::{Deed, Veto};
use super::scheduler::Unschedulable;
use crate::model::{
    BudgetId, BudgetStatus, DrainId, Health, Labels, Millis, Name, NodeId, PodId, WebhookId, WorkloadId,
};
use crate::report::NodeOutcome;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Event {
    pub at: Millis,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Cordoned(NodeId),
    Uncordoned(NodeId),
    NodeAdded(NodeId),
    NodeRemoved(NodeId),
    NodeHealth(NodeId, Health),
    /// Its labels or taints.
    NodeEdited(NodeId),

    /// Logged again only when the cause changes.
    CreationRefused(Arc<Refused>),
    PodCreated(PodId),
    /// Logged again only when the scheduler's message changes.
    PodUnschedulable(PodId, Arc<Unschedulable>),
    PodBound(PodId, NodeId),
    /// Bound, but a ReadWriteOnce claim is still attached to the node of `holder`.
    PodWaitsForVolume {
        pod: PodId,
        claim: Name,
        holder: PodId,
    },
    /// Its start-up time has passed, and it is not Ready.
    PodFailedToStart(PodId),
    PodReady(PodId),
    /// Follows `PodReady`, after `minReadySeconds`.
    PodAvailable(PodId),
    PodUnready(PodId),
    PodTerminating(PodId, Cause),
    /// Its containers have ended and hold no room, but the object stays: a finalizer holds it, or the kubelet refused it.
    PodFinished(PodId),
    PodGone(PodId),
    /// By its operator, as in a switchover.
    PodRelabelled(PodId, Arc<Relabelling>),

    /// The first refusal of an eviction, and each one whose numbers differ from the last.
    EvictionRefused(PodId, Refusal),
    BudgetChanged(BudgetId, BudgetStatus),

    Scaled(WorkloadId, u32),
    /// The workload's template became the one with this digest.
    TemplateChanged(WorkloadId, u64),
    ProgressDeadlineExceeded(WorkloadId),
    JobFailed(WorkloadId),
    /// What follows from the step comes next.
    Operated(Arc<Deed>),

    DrainStarted(DrainId),
    /// kubectl turns to a node, and its `--timeout` starts.
    NodeDrainStarted(DrainId, NodeId),
    NodeDrainEnded(DrainId, NodeId, NodeOutcome),
    DrainReturned(DrainId),
}

/// A pod that a controller asked for, and did not get.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refused {
    pub controller: WorkloadId,
    /// The pod whose loss it would have made good.
    pub lost: Option<PodId>,
    pub denial: Denial,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Relabelling {
    pub from: Labels,
    pub to: Labels,
}

/// Why a pod was deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Evicted,
    /// A plain DELETE by a person or by `--disable-eviction`.
    Deleted,
    PreemptedBy(PodId),
    /// By its own controller, in a rollout or a scale-down.
    Controller,
    /// By a NoExecute taint, or because its node is gone.
    Node,
}

/// Why the eviction API said no. Match it without a `_` arm, so that a new one has to be given its words everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// 429: the budget allows no disruption, or its status is out of date.
    Budget(BudgetId, BudgetStatus),
    /// 500, which kubectl does not retry.
    SeveralBudgets,
    /// 403.
    NamespaceTerminating,
    /// 500 too: a webhook that fails closed on evictions has no ready pod.
    Webhook(WebhookId),
    /// An operator's webhook denies it, and has the operator move the pod.
    Operator(&'static Veto),
}

impl Refusal {
    /// The budget that holds the pod, if one does.
    pub fn budget(self) -> Option<BudgetId> {
        match self {
            Self::Budget(id, _) => Some(id),
            Self::SeveralBudgets | Self::NamespaceTerminating | Self::Webhook(_) | Self::Operator(_) => None,
        }
    }

    /// Whether kubectl tries again.
    pub fn is_retried(self) -> bool {
        match self {
            Self::Budget(..) | Self::NamespaceTerminating => true,
            Self::SeveralBudgets | Self::Webhook(_) => false,
            Self::Operator(veto) => veto.is_retried,
        }
    }
}
