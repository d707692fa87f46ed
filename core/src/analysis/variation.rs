//! The likely run of an operation, and those that each take one thing for granted.

use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::model::millis;

/// What one run takes for granted, where the real cluster could go either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variation {
    Likely,
    /// Every pod takes its whole grace period to stop.
    Slowest,
    /// A node autoscaler adds nodes for Pending pods; or Karpenter, whose NodePools are known, adds any type that they allow.
    NewNodes,
}

impl Variation {
    pub fn start(self, cluster: &Cluster) -> Sim {
        Sim::varied(cluster, |sim| {
            sim.start_karpenter();
            self.apply(sim);
        })
    }

    fn apply(self, sim: &mut Sim) {
        match self {
            Self::Likely => {}
            Self::Slowest => sim.timing.slowest = true,
            Self::NewNodes => sim.add_nodes_on_demand(millis(sim.timing.assumptions.node_arrival)),
        }
    }
}
