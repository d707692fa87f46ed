//! A healthy rollout as arithmetic: so many waves, each of a stop, a start and a wait.
//!
//! The answer never comes from here. This serves what-ifs that need no second run: a timeout, and a slow shutdown.

use super::Rollout;
use crate::model::{Millis, SECOND, Strategy, WorkloadKind};

const MINUTE: Millis = 60 * SECOND;

#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub waves: i64,
    /// The waves that wait for an old pod to be gone.
    pub stops: i64,
    pub startup: Millis,
    pub shutdown: Millis,
    pub grace: Millis,
    pub min_ready: Millis,
}

impl Rollout {
    pub(super) fn pace(&self) -> Pace {
        let (next, desired, timing) = (&self.next, self.desired(), &self.sim.timing);
        let (surge, unavailable) = next.rollout_budget(desired);
        let (waves, stops) = match next.strategy {
            Strategy::OnDelete => (0, false),
            _ if !self.rolls() => (0, false),
            Strategy::Recreate => (desired.min(1), true),
            Strategy::Ordered { partition } => (desired.saturating_sub(partition.unwrap_or(0)), true),
            Strategy::Rolling { .. } => {
                let at_once = surge.saturating_add(unavailable).max(1);
                (desired.div_ceil(at_once), next.kind == WorkloadKind::DaemonSet && surge == 0)
            }
        };
        let old = &self.baseline.live().template.spec;
        Pace {
            waves: waves.into(),
            stops: if stops { waves.into() } else { 0 },
            startup: timing.startup(&self.sim.world, Some(self.baseline.id)),
            shutdown: timing.shutdown(old, old.grace()),
            grace: old.grace(),
            min_ready: next.min_ready,
        }
    }
}

impl Pace {
    pub fn total(self) -> Millis {
        self.waves
            .saturating_mul(self.startup + self.min_ready)
            .saturating_add(self.stops.saturating_mul(self.shutdown))
    }

    /// What it adds if every pod takes its whole grace period.
    pub fn slowdown(self) -> Millis {
        self.stops.saturating_mul(self.grace - self.shutdown)
    }

    /// Room for every pod's whole grace period and twice its start-up time, in whole minutes.
    pub fn timeout(self, likely: Millis) -> Millis {
        let slowest = likely.saturating_add(self.slowdown()).saturating_add(self.waves * self.startup);
        next_minute(slowest)
    }
}

pub(super) fn next_minute(time: Millis) -> Millis {
    (time / MINUTE).saturating_add(1).saturating_mul(MINUTE)
}
