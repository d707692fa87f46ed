//! The phrases that every form of a drain's report shares.

use super::{NodeResult, PodVerdict, Replacement};
use crate::report::NodeOutcome;
use crate::report::words::duration;

impl NodeResult {
    /// How it ends: "drained in 40 s".
    pub fn phrase(&self) -> String {
        match (self.outcome, self.seconds.map(duration)) {
            (NodeOutcome::Drained, Some(time)) => format!("drained in {time}"),
            (NodeOutcome::Drained, None) => "drained".into(),
            (NodeOutcome::Refused, _) => "refused, so nothing is evicted".into(),
            (NodeOutcome::Stuck, Some(time)) => format!("stuck; kubectl gives up after {time}"),
            (NodeOutcome::Stuck, None) => "stuck; kubectl never returns".into(),
            (NodeOutcome::NotDrained, _) => "not drained".into(),
            (NodeOutcome::NotReached, _) => "not reached".into(),
        }
    }
}

impl PodVerdict {
    /// The verdict as a word, the same as in JSON.
    pub fn label(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Stuck => "stuck",
            Self::Evicted => "evicted",
            Self::Untouched => "untouched",
            Self::Skipped => "skipped",
        }
    }
}

impl Replacement {
    /// What becomes of it: "lands on node-2, Ready at 12 s".
    pub fn phrase(&self) -> String {
        let doubt = if self.verified { "" } else { " (unverified)" };
        match (&self.node, self.ready_seconds) {
            (None, _) => "stays Pending".into(),
            (Some(node), None) => format!("lands on {node}{doubt}, never Ready"),
            (Some(node), Some(seconds)) => format!("lands on {node}{doubt}, Ready at {}", duration(seconds)),
        }
    }
}
