//! kube-scheduler 1.34 (`pkg/scheduler`), as pure functions of the world. The engine owns the queue.

use crate::model::{Labels, Name, Node, NodeId, PodId, PodSpec, World};
use crate::report::NodeFit;

/// How ties are broken that Kubernetes breaks at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ties {
    #[default]
    FirstByName,
    LastByName,
}

/// What the scheduler remembers between pods.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scheduler {
    pub ties: Ties,
}

pub(crate) enum Decision {
    Bind(NodeId),
    /// The pod is nominated for `node`, and waits for the victims to go.
    Preempt {
        node: NodeId,
        victims: Vec<PodId>,
        why: Unschedulable,
    },
    Unschedulable(Unschedulable),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unschedulable {
    /// The scheduler's own.
    pub message: String,
    /// The same in plain words with the arithmetic, a cause each: "2 nodes lack 500m CPU (most free: 300m)".
    pub causes: Vec<String>,
}

impl Scheduler {
    pub fn schedule(&mut self, _world: &World, _pod: PodId) -> Decision {
        todo!()
    }
}

/// Why the pod does or does not fit each node.
pub(crate) fn explain(_world: &World, _pod: PodId) -> Vec<NodeFit> {
    todo!()
}

/// The kubelet's own check of a pod that names its node. The error is the pod's `status.reason`.
pub(crate) fn admit(_world: &World, _pod: PodId, _node: NodeId) -> Result<(), Name> {
    todo!()
}

/// Whether `nodeName`, `nodeSelector` and required node affinity all accept the node.
pub(crate) fn selects_node(_spec: &PodSpec, _node: &Node) -> bool {
    let _ = Labels::default();
    todo!()
}
