//! What a snapshot cannot say, and the user can.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::operators;
use crate::Error;
use crate::model::Version;
use crate::snapshot::objects::Time;

const LONGEST_TIME: f64 = 365.0 * 86_400.0;

/// Everything that is taken for granted. Times are in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct Assumptions {
    /// The input is the whole cluster, so a missing kind means none.
    pub complete: bool,
    /// Whether the input has every pod, whatever it looks like. `None` goes by its looks.
    pub all_pods: Option<bool>,
    /// The cluster has no budgets beyond those in the input.
    pub all_budgets: bool,
    /// The time of the input, in RFC 3339. `None` is its newest timestamp.
    pub now: Option<String>,
    /// Every pod's time from binding to Ready, in place of what the input shows.
    pub startup: Option<f64>,
    /// The same for single workloads, by `namespace/name`. These come first.
    pub workload_startup: BTreeMap<String, f64>,
    /// Every pod's time to stop, preStop included. Its grace period still bounds it.
    pub shutdown: Option<f64>,
    /// Pods that are not Ready in the input, and their replacements, become Ready.
    pub unready_pods_recover: bool,
    /// An operator makes a new pod when one of its own is evicted.
    pub operators_replace_pods: bool,
    /// How long a node autoscaler takes to bring a node.
    pub node_arrival: f64,
    /// How long a simulated operator takes over something, by the keys of [`Assumptions::usual_operator_times`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub operator_times: BTreeMap<String, f64>,
    /// Any other operator's budget at zero lets each pod go after this long. With `None` it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operators_let_go: Option<f64>,
    /// The same for single budgets, by `namespace/name`, whether or not an operator is seen to manage them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub budgets_let_go: BTreeMap<String, f64>,
    /// The version of Kubernetes, such as `1.32`. `None` is that of the newest kubelet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kubernetes: Option<String>,
    /// Which of the seeded runs is played. `None` is the main run, which is number 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<u32>,
}

impl Assumptions {
    /// The start-up time of a workload of which the input gives no hint.
    pub(crate) const DEFAULT_STARTUP: f64 = 10.0;
    /// How long a pod takes to stop after its preStop hook.
    pub const DEFAULT_SHUTDOWN: f64 = 5.0;
    /// A pod that seems to have taken longer than this to start was unready since, and is no sample.
    pub(crate) const LONGEST_STARTUP_SAMPLE: f64 = 900.0;

    /// The keys of `operator_times`, each with the time that is taken if it is not set.
    pub fn usual_operator_times() -> impl Iterator<Item = (&'static str, f64)> {
        operators::Time::all().map(|time| (time.key, time.seconds))
    }

    /// Says what is wrong with a value that a user set. A cluster ignores a `now` that it cannot read.
    pub fn check(&self) -> Result<(), Error> {
        if let Some(now) = self.now.as_ref().filter(|now| Time::parse(now.trim()).is_none()) {
            return Err(Error::new(format!("{now:?} is not a time; write it as 2026-01-12T08:30:00Z")));
        }
        if let Some(version) = self.kubernetes.as_ref().filter(|version| Version::parse(version).is_none()) {
            return Err(Error::new(format!("{version:?} is not a version of Kubernetes; write it as 1.32 or 1.32.3")));
        }
        if self.run == Some(0) {
            return Err(Error::new("runs are counted from 1, which is the main run"));
        }
        let keys: Vec<&str> = Self::usual_operator_times().map(|(key, _)| key).collect();
        if let Some(key) = self.operator_times.keys().find(|key| !keys.contains(&key.as_str())) {
            return Err(Error::new(format!("{key:?} is not an operator's time; those are {}", keys.join(", "))));
        }
        let given = [self.startup, self.shutdown, Some(self.node_arrival), self.operators_let_go].into_iter().flatten();
        let keyed =
            [&self.workload_startup, &self.operator_times, &self.budgets_let_go].into_iter().flat_map(BTreeMap::values);
        match given.chain(keyed.copied()).find(|time| !(0.0..=LONGEST_TIME).contains(time)) {
            Some(time) => Err(Error::new(format!("an assumed time must be between 0 and 365 days, not {time} s"))),
            None => Ok(()),
        }
    }
}

impl Default for Assumptions {
    fn default() -> Self {
        Self {
            complete: false,
            all_pods: None,
            all_budgets: false,
            now: None,
            startup: None,
            workload_startup: BTreeMap::new(),
            shutdown: None,
            unready_pods_recover: false,
            operators_replace_pods: true,
            node_arrival: 120.0,
            operator_times: BTreeMap::new(),
            operators_let_go: None,
            budgets_let_go: BTreeMap::new(),
            kubernetes: None,
            run: None,
        }
    }
}
