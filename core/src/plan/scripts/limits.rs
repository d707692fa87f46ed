//! What the scripts add to a plan, so that they never wait without limit. The record and the scripts both read it here.

use crate::Error;
use crate::drain::DrainOptions;
use crate::model::seconds;
use crate::plan::{Plan, PlanOptions};
use crate::report::words::{duration, list};

const SHORTEST_TIMEOUT: f64 = 600.0;
const TRIES: u32 = 3;
/// A drain is slow once it has taken twice its prediction, and this many seconds more.
pub(in crate::plan) const SLOW_MARGIN: f64 = 60.0;

/// The limits that a plan's scripts keep, in seconds.
pub(in crate::plan) struct Limits {
    /// The plan's options, with a timeout and a wait for recovery.
    pub options: PlanOptions,
    /// Of each try.
    pub timeout: f64,
    /// A timeout that nobody chose must allow for the longest grace period, so a drain in which nothing happens for
    /// this long is given up sooner.
    pub stall: Option<f64>,
    /// For a node to be back, or gone.
    pub node: f64,
    /// What the plan did not have, a phrase each.
    added: Vec<String>,
}

impl Limits {
    /// A sentence, unless nothing was added.
    pub fn additions(&self) -> Option<String> {
        (!self.added.is_empty()).then(|| format!("Added for safety: {}.", list(&self.added)))
    }
}

impl Plan {
    pub(in crate::plan) fn limits(&self) -> Limits {
        let (mut options, mut added, mut stall) = (self.as_scripted(), Vec::new(), None);
        // To kubectl a timeout of 0 is none.
        let own = options.flags.timeout.filter(|&timeout| timeout > 0.0);
        let timeout = own.unwrap_or_else(|| self.ample_timeout());
        if own.is_none() && self.run.drains {
            (options.flags.timeout, stall) = (Some(timeout), Some(SHORTEST_TIMEOUT.max(self.longest_drain())));
            added.push(format!("a timeout of {}", duration(timeout)));
            if options.procedure.tries == 1 {
                options.procedure.tries = TRIES;
                added.push(format!("{TRIES} tries"));
            }
        }
        if !std::mem::replace(&mut options.procedure.wait, true) {
            added.push("a wait for workloads to recover".into());
        }
        let node = seconds(self.run.maintenance) + options.procedure.wait_limit;
        Limits { options, timeout, stall, node, added }
    }

    /// The plan as its scripts take it, if that can end otherwise. An ample timeout cannot change one that completes.
    pub(in crate::plan) fn with_limits(&self, limits: &Limits) -> Result<Option<Self>, Error> {
        let is_same = limits.options == self.options
            || self.options.procedure.wait && self.completes() && self.as_scripted() == self.options;
        (!is_same).then(|| Self::run(&self.cluster, &limits.options)).transpose()
    }

    /// The flags of each drain that the scripts run.
    pub(in crate::plan) fn script_flags(&self, limits: &Limits) -> DrainOptions {
        DrainOptions { timeout: Some(limits.timeout.ceil()), ..self.run.flags.clone() }
    }

    fn longest_drain(&self) -> f64 {
        let lengths = self.run.sim.drains.iter().filter_map(|(_, drain)| Some(drain.returned? - drain.started));
        seconds(lengths.max().unwrap_or(0))
    }

    fn ample_timeout(&self) -> f64 {
        let own_graces = self.run.tasks().map(|task| self.run.sim.world.pods[task.pod].spec.grace());
        let grace = self.options.flags.grace_period.map_or(seconds(own_graces.max().unwrap_or(0)), f64::from);
        (((2.0 * self.longest_drain() + grace) / 300.0).ceil() * 300.0).clamp(SHORTEST_TIMEOUT, 86_400.0)
    }
}
