//! How long each node is predicted to take, for a script to keep the window and to notice a slow drain.

use crate::plan::{Phase, PlanNode};
use crate::report::NodeOutcome;

/// For a plan in which no node is finished.
const GUESSED_DRAIN: f64 = 60.0;

/// In seconds.
#[derive(Clone, Copy)]
pub(in crate::plan) struct Times {
    pub drain: f64,
    /// From the start of its drain until the workloads have recovered.
    pub total: f64,
}

impl Times {
    /// `None` for a node that the plan does not finish.
    pub fn of(node: &PlanNode) -> Option<Self> {
        let work = || {
            node.phases
                .iter()
                .filter(|(phase, ..)| ![Phase::Cordoned, Phase::Waiting, Phase::SurgeDrain].contains(phase))
        };
        let start = work().find(|(phase, ..)| *phase != Phase::NewNode).map_or(0.0, |&(_, from, _)| from);
        let end = work().filter_map(|&(_, _, until)| until).fold(start, f64::max);
        node.done.then(|| Self { drain: node.seconds.unwrap_or(0.0), total: end - start })
    }

    /// The median of the nodes that are finished.
    pub fn usual(nodes: &[PlanNode], maintenance: f64) -> Self {
        let mut known: Vec<Self> = nodes.iter().filter_map(Self::of).collect();
        known.sort_by(|one, other| one.total.total_cmp(&other.total));
        known.get(known.len() / 2).copied().unwrap_or(Self { drain: GUESSED_DRAIN, total: GUESSED_DRAIN + maintenance })
    }

    /// As the scripts have them.
    pub(super) fn words(self) -> String {
        format!("{} {}", self.drain.round(), self.total.round())
    }
}

/// A node's line in the scripts.
pub(super) fn line(node: &PlanNode, usual: Times) -> String {
    let expected = match node.outcome {
        _ if node.done => "drains",
        NodeOutcome::Refused | NodeOutcome::Stuck => "fails",
        NodeOutcome::Drained | NodeOutcome::NotDrained | NodeOutcome::NotReached => "unknown",
    };
    format!("{} {} {expected} {}", node.batch, Times::of(node).unwrap_or(usual).words(), node.name)
}
