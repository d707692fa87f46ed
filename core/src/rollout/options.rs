//! What to try on a rollout: other settings, and things going wrong.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::engine::HORIZON;
use crate::model::{Fate, millis, seconds};

/// Whatever is `None` stays as the workload or the assumptions have it. Times are in seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct RolloutOptions {
    /// `RollingUpdate`, `Recreate` or `OnDelete`.
    pub strategy: Option<String>,
    /// A count or a percentage. On a DaemonSet, setting only one of this and `max_surge` makes the other 0.
    pub max_unavailable: Option<String>,
    /// A count or a percentage.
    pub max_surge: Option<String>,
    /// A StatefulSet's `partition`.
    pub partition: Option<u32>,
    /// `minReadySeconds`.
    pub min_ready: Option<f64>,
    /// The time from binding to Ready.
    pub startup: Option<f64>,
    /// The time to stop.
    pub shutdown: Option<f64>,
    /// Pods of the new template run, but never become Ready.
    pub broken: bool,
    /// Pods of the new template crash this long after each time that they become Ready.
    pub crash_after: Option<f64>,
    /// When `kubectl rollout undo` is run.
    pub undo_at: Option<f64>,
    /// The nodes whose DaemonSet pods go first: a label selector, a count or a percentage.
    pub canary: Option<String>,
    /// How long the canary must stay up before the rest follow.
    pub bake: Option<f64>,
}

impl RolloutOptions {
    pub(super) fn check(&self) -> Result<(), Error> {
        if self.broken && self.crash_after.is_some() {
            return Err(Error::new("a version that never becomes Ready cannot also crash after Ready: choose one"));
        }
        if self.bake.is_some() && self.canary.is_none() {
            return Err(Error::new("a bake time needs a canary: say which nodes go first"));
        }
        if self.min_ready.is_some_and(|time| time.fract() != 0.0) {
            return Err(Error::new("minReadySeconds must be a whole number of seconds"));
        }
        if self.crash_after.is_some_and(|time| time < 1.0) {
            return Err(Error::new("a crash must come at least 1 s after Ready; sooner, the pod is never seen Ready"));
        }
        let times = [self.min_ready, self.startup, self.shutdown, self.crash_after, self.undo_at, self.bake];
        match times.into_iter().flatten().find(|time| !(0.0..seconds(HORIZON)).contains(time)) {
            Some(time) => Err(Error::new(format!("a time must be between 0 and 365 days, not {time} s"))),
            None => Ok(()),
        }
    }

    /// What the new version is to do, if not to work.
    pub(super) fn mishap(&self) -> Option<Fate> {
        self.crash_after.map(|time| Fate::CrashesAfter(millis(time))).or(self.broken.then_some(Fate::NeverReady))
    }

    /// The same settings, with nothing going wrong.
    pub fn healthy(&self) -> Self {
        Self { broken: false, crash_after: None, undo_at: None, ..self.clone() }
    }

    /// The same, with this budget in place of any strategy.
    pub fn with_budget(&self, max_unavailable: Option<String>, max_surge: Option<String>) -> Self {
        Self { strategy: None, max_unavailable, max_surge, ..self.clone() }
    }

    /// The same, with the workload's own settings.
    pub fn without_settings(&self) -> Self {
        Self { partition: None, min_ready: None, ..self.with_budget(None, None) }
    }
}
