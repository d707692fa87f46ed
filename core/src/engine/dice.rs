//! What Kubernetes leaves to chance, decided by a run's number. A throw depends on nothing else that was thrown.

use fastrand::Rng;

use crate::model::Millis;

/// The run in which nothing is left to chance: ties go by name, and pods take their likely times.
pub(crate) const MAIN_RUN: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice(u32);

#[derive(Clone, Copy)]
pub(crate) enum Throw {
    Tie,
    FirstNode,
    AmongPods,
    EvictionOrder,
    ControllersLag,
    Startup,
    Shutdown,
}

impl Dice {
    pub fn of_run(run: u32) -> Option<Self> {
        (run != MAIN_RUN).then_some(Self(run))
    }

    /// `about` tells one throw of a sort from another, such as a pod's id and a node's.
    pub fn roll(self, throw: Throw, about: [u32; 2]) -> u64 {
        let parts = [self.0, throw as u32, about[0], about[1]];
        parts.into_iter().fold(0, |state: u64, part| Rng::with_seed(state ^ u64::from(part)).u64(..))
    }

    /// From four fifths of the time to five quarters.
    pub fn vary(self, throw: Throw, pod: u32, time: Millis) -> Millis {
        time * (800 + (self.roll(throw, [pod, 0]) % 451) as Millis) / 1000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_spread_over_their_range() {
        let times: Vec<Millis> = (0..500).map(|pod| Dice(2).vary(Throw::Startup, pod, 10_000)).collect();
        let (least, most) = (times.iter().min().unwrap(), times.iter().max().unwrap());
        assert!((8000..8100).contains(least) && (12_400..=12_500).contains(most), "{least} to {most}");
    }

    #[test]
    fn each_of_two_nodes_wins_about_half_of_the_ties() {
        let first_wins = |&run: &u32| Dice(run).roll(Throw::Tie, [7, 0]) < Dice(run).roll(Throw::Tie, [7, 1]);
        assert!((450..550).contains(&(2..1002).filter(first_wins).count()));
    }
}
