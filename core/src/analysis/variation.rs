//! The runs of one operation: the likely one, and those that show how else it could go.

use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::engine::scheduler::Ties;
use crate::model::millis;
use crate::report::{Unchecked, Unknown};

/// What one run takes for granted, where the real cluster could go either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variation {
    Likely,
    /// Every pod takes its whole grace period to stop.
    Slowest,
    /// The scheduler breaks its ties the other way.
    OtherTies,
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

    /// Call it before anything moves.
    pub fn apply(self, sim: &mut Sim) {
        match self {
            Self::Likely => {}
            Self::Slowest => sim.timing.slowest = true,
            Self::OtherTies => sim.break_ties(Ties::LastByName),
            Self::NewNodes => sim.add_nodes_on_demand(millis(sim.timing.assumptions.node_arrival)),
        }
    }
}

/// An operation that has been played, and can be played again.
pub(crate) trait Replay: Sized {
    /// What must be the same for two runs to give the same answer.
    type Gist: PartialEq;

    /// `None` if no variation can matter, or another run would cost too much.
    fn replay(&self, variation: Variation) -> Option<Self>;

    fn gist(&self) -> Self::Gist;

    fn headline(&self) -> String;

    /// How it goes with the scheduler's other choices, if that is not as it went.
    fn placement_doubt(&self) -> Option<Unchecked> {
        let lead = "It depends on placement. If the scheduler breaks its ties the other way";
        self.doubt(Unknown::Placement, lead, &self.replay(Variation::OtherTies)?)
    }

    fn doubt(&self, what: Unknown, lead: &str, other: &Self) -> Option<Unchecked> {
        (other.gist() != self.gist()).then(|| Unchecked::new(what, format!("{lead}: {}", other.headline())))
    }
}
