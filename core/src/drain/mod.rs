//! Draining nodes with kubectl.

mod command;
mod markdown;
mod report;

pub use self::command::{DrainCommand, DrainOptions, DryRun};
pub use self::report::{DrainReport, NodeResult, PendingPod, PodResult, PodVerdict, Replacement, Verdict};
use crate::Error;
use crate::cluster::Cluster;
use crate::report::{Line, NodeFit};

/// A drain, played to its end.
pub struct Drain {}

impl Drain {
    /// Plays the command forward on the cluster.
    pub fn run(_cluster: &Cluster, _command: &DrainCommand) -> Result<Self, Error> {
        todo!()
    }

    /// The whole answer. It takes a few more runs: the slowest shutdowns, the other ties, an autoscaler's nodes.
    pub fn report(&self) -> DrainReport {
        todo!()
    }

    /// The answer in brief, from this run alone.
    pub fn verdict(&self) -> Verdict {
        todo!()
    }

    /// kubectl's output, with the time of each line.
    pub fn lines(&self) -> Vec<Line> {
        todo!()
    }

    /// Why a pod does or does not fit each node, once everything has settled.
    pub fn fit(&self, _pod: u32) -> Vec<NodeFit> {
        todo!()
    }
}
