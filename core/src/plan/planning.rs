//! A plan played a batch at a time, for a caller that shows progress or may lose interest.

use super::{Plan, PlanOptions, Profile, Run};
use crate::Error;
use crate::analysis::variation::Variation;
use crate::cluster::Cluster;
use crate::snapshot::objects::Time;

/// A [`Plan`] that is still being played.
pub struct Planning {
    plan: Plan,
    is_over: bool,
}

impl Planning {
    /// Checks the options, and drains nothing yet.
    pub fn new(cluster: &Cluster, options: &PlanOptions) -> Result<Self, Error> {
        Self::varied(cluster, options, Variation::Likely)
    }

    pub(super) fn varied(cluster: &Cluster, options: &PlanOptions, variation: Variation) -> Result<Self, Error> {
        let profile = Profile::named(&options.profile)?;
        options.check(profile)?;
        let time_of_input = cluster.coverage.now.as_deref().and_then(Time::parse).map_or(0, |time| time.0);
        let start = options.start()?.map_or(time_of_input, |start| start.unix_time());
        let run = Run::begin(variation.start(cluster), options, profile, start)?;
        Ok(Self { plan: Plan { cluster: cluster.clone(), options: options.clone(), profile, run }, is_over: false })
    }

    /// Takes one more batch. False once none is left.
    pub fn step(&mut self) -> Result<bool, Error> {
        self.is_over = self.is_over || !self.plan.run.step()?;
        Ok(!self.is_over)
    }

    /// How many nodes have been taken, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.plan.run.taken, self.plan.run.turns.len())
    }

    /// Plays whatever is left.
    pub fn finish(mut self) -> Result<Plan, Error> {
        while self.step()? {}
        Ok(self.plan)
    }
}
