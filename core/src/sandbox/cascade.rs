//! One pod's way through kubectl's filters, for the flowchart.

use serde::{Deserialize, Serialize};

use super::Sandbox;
use crate::drain::DrainOptions;
use crate::engine::kubectl::{Blocker, Skip, Status};
use crate::model::{PodId, Selector};

const MOST_PODS: usize = 8;

/// What kubectl makes of a pod.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cascade {
    /// Some pods to choose from, by id and name: the first node's, and the chosen one.
    pub pods: Vec<(u32, String)>,
    /// The one that is followed.
    pub chosen: u32,
    /// What happens at the filters for DaemonSets, mirror pods, emptyDir volumes and missing controllers.
    /// It ends where the pod leaves them; one that passes all four is evicted.
    pub turns: Vec<Turn>,
}

/// What one filter says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// It has nothing to do with the pod.
    Passes,
    /// It would object, but for its flag.
    Allowed,
    /// The pod is left in place.
    Skipped,
    /// The pod stops the drain.
    Blocks,
}

impl Sandbox {
    /// The flags of the latest drain.
    pub(crate) fn drain_options(&self) -> Option<&DrainOptions> {
        self.sim.drains.ids().next_back().map(|id| &self.sim.drains[id].options)
    }

    /// Follows a pod, by default the first. `None` if there is none.
    pub fn cascade(&self, pod: Option<u32>, options: &DrainOptions) -> Option<Cascade> {
        let (world, now) = (&self.sim.world, self.sim.now);
        let first = self.sim.before.live_nodes().map(|(_, node)| &node.pods).find(|pods| !pods.is_empty());
        let mut pods: Vec<PodId> = first.into_iter().flatten().copied().take(MOST_PODS).collect();
        let chosen = pod.map(PodId).filter(|&id| world.pods.get(id).is_some()).or(pods.first().copied())?;
        pods.extend((!pods.contains(&chosen)).then_some(chosen));

        let mut turns = vec![Turn::Passes; 4];
        let lenient = Blocker::all(world, chosen, &DrainOptions::default(), now);
        lenient.into_iter().for_each(|blocker| turns[filter(blocker)] = Turn::Allowed);
        let exit = match Status::of(world, chosen, options, &Selector::default(), now) {
            Status::Blocks(blocker) => Some((filter(blocker), Turn::Blocks)),
            Status::Skipped(Skip::Mirror) => Some((1, Turn::Skipped)),
            Status::Skipped(_) => Some((0, Turn::Skipped)),
            Status::Evict | Status::EvictUnmanaged => None,
        };
        if let Some((at, turn)) = exit {
            turns.splice(at.., [turn]);
        }
        let pods = pods.into_iter().map(|id| (id.0, world.pods[id].name.to_string())).collect();
        Some(Cascade { pods, chosen: chosen.0, turns })
    }
}

fn filter(blocker: Blocker) -> usize {
    match blocker {
        Blocker::DaemonSet | Blocker::MissingDaemonSet(_) => 0,
        Blocker::LocalStorage => 2,
        Blocker::NoController => 3,
    }
}
