//! What is to be done, to which nodes, and how.

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::Error;
use crate::cluster::Assumptions;
use crate::engine::kubectl::{DrainOptions, DryRun};

const LONGEST_TIME: f64 = 365.0 * 86_400.0;
const MOST_TRIES: u32 = 100;
const MOST_SPARES: u32 = 5000;

/// Everything that a plan depends on, besides the cluster. Times are in seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct PlanOptions {
    /// Node names, in the order to take them. If there are any, the next four fields are ignored.
    pub nodes: Vec<String>,
    /// Picks nodes by label.
    pub selector: String,
    /// Picks the nodes of these zones, or narrows `selector` to them.
    pub zones: Vec<String>,
    /// Picks the nodes of the pool with this name, or narrows `selector` and `zones` to them.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pool: String,
    /// Picks every node.
    pub all: bool,
    /// The id of the [`Profile`] that `flags` and `procedure` started from. Empty is the plain one.
    pub profile: String,
    /// The flags of each `kubectl drain`.
    pub flags: DrainOptions,
    /// What is done around the drains.
    pub procedure: Procedure,
    /// How long a reboot takes, or a new node to join. `None` is an assumed time.
    pub maintenance: Option<f64>,
    /// When it is to start, with a time zone: `2027-01-02 22:00 UTC`. A NodePool's schedule goes by it. Empty is not set.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub start: String,
    /// How replacements differ from the old nodes: `type=m6i.xlarge,cpu=3920m,memory=14Gi,count=8`. Empty is not at all.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub new_node: String,
    /// The time allowed for all of it.
    pub window: Option<f64>,
    /// The kubectl context that the exported scripts insist on. If empty, they ask for one.
    pub context: String,
}

/// How a drainer goes through the nodes. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct Procedure {
    /// What is done to a drained node.
    pub work: Work,
    /// The size of a batch. Its nodes drain side by side, and are then maintained together.
    pub at_once: u32,
    /// Finish one zone before the next, and never mix zones in a batch.
    pub by_zone: bool,
    /// Nodes added first. Where nodes are replaced, this many new ones are kept ahead of the drains.
    pub spares: u32,
    /// The same for each zone of the chosen nodes, and then never fewer than a batch.
    pub spares_per_zone: u32,
    /// Cordon every chosen node before the first drain.
    pub cordon_first: bool,
    /// Drain every node before maintaining any, and uncordon them all at the end.
    pub drain_first: bool,
    /// After each batch, wait until every workload has as many ready pods as at the start.
    pub wait: bool,
    /// The limit on that wait, and on the wait for a node's DaemonSet pods.
    pub wait_limit: f64,
    /// How often a node's drain is tried.
    pub tries: u32,
    /// The time between a drain and the maintenance.
    pub pause: f64,
    /// What follows the last failed try.
    pub on_failure: OnFailure,
    /// Uncordon a node that failed to drain.
    pub release_failed: bool,
    /// Whether nodes are drained at all.
    pub drain_pods: DrainPods,
    /// Whether a node that is not drained is cordoned. A drain always cordons.
    pub cordon: bool,
    /// How often each node tries for the lock that it needs to begin, as under kured. `None` is the profile's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<f64>,
}

impl Procedure {
    /// The time between two tries.
    pub(super) const RETRY_PAUSE: f64 = 5.0;

    pub(super) const PLAIN: Self = Self {
        work: Work::Reboot,
        at_once: 1,
        by_zone: false,
        spares: 0,
        spares_per_zone: 0,
        cordon_first: false,
        drain_first: false,
        wait: false,
        wait_limit: 600.0,
        tries: 1,
        pause: 0.0,
        on_failure: OnFailure::Stop,
        release_failed: false,
        drain_pods: DrainPods::Always,
        cordon: true,
        period: None,
    };
}

impl Default for Procedure {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// What is done to a drained node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Work {
    /// It goes down, and comes back with the pods that were left on it.
    Reboot,
    /// It is deleted, and a like node with another name joins.
    Replace,
    /// It is deleted for good.
    Remove,
}

impl Work {
    /// How many seconds it is taken to last, unless the user says.
    pub fn usual_time(self, assumptions: &Assumptions) -> f64 {
        match self {
            Self::Reboot => 300.0,
            Self::Replace => assumptions.node_arrival,
            Self::Remove => 0.0,
        }
    }

    /// "rebooted", "replaced" or "removed".
    pub(super) fn participle(self) -> &'static str {
        match self {
            Self::Reboot => "rebooted",
            Self::Replace => "replaced",
            Self::Remove => "removed",
        }
    }
}

/// What follows a node's failure to drain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OnFailure {
    /// No further batch is begun.
    Stop,
    /// The node is passed over.
    Continue,
    /// At the timeout its remaining pods are deleted, whatever their budgets say.
    Delete,
}

/// Palette's `drainPods`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrainPods {
    /// `true`
    Always,
    /// `auto`: only when the cluster has more than one node.
    Auto,
    /// `false`
    Never,
}

impl PlanOptions {
    /// The same nodes and times under a drainer's own flags and procedure.
    pub fn under(&self, profile: &Profile) -> Self {
        Self { profile: profile.id.into(), flags: profile.flags(), procedure: profile.procedure, ..self.clone() }
    }

    /// What to play for a profile in a comparison. The present one stays as set, and one with no flags borrows these.
    pub fn compared_under(&self, profile: &Profile) -> Self {
        let mut other = if profile.id == self.profile { self.clone() } else { self.under(profile) };
        // A reboot's time says nothing of a new node's.
        other.maintenance = self.maintenance.filter(|_| other.procedure.work == self.procedure.work);
        if profile.flags() == DrainOptions::default() {
            let (own, flags) = (&self.flags, &mut other.flags);
            // What another drainer destroys is not something that the user has agreed to.
            let are_users = Profile::named(&self.profile).is_ok_and(|present| !present.flags().force);
            flags.ignore_daemonsets = own.ignore_daemonsets;
            (flags.force, flags.delete_emptydir_data) = (own.force && are_users, own.delete_emptydir_data && are_users);
        }
        other
    }

    pub(super) fn check(&self, profile: &Profile) -> Result<(), Error> {
        self.start()?;
        let Procedure { at_once, tries, spares, spares_per_zone, wait_limit, pause, period, .. } = self.procedure;
        let times = [self.maintenance, self.window, self.flags.timeout, Some(wait_limit), Some(pause), period];
        let deletes = |procedure: &Procedure| procedure.on_failure == OnFailure::Delete;
        let needs_timeout =
            deletes(&self.procedure) && (!deletes(&profile.procedure) || profile.flags().timeout.is_some());
        let complaint = match times.into_iter().flatten().find(|time| !(0.0..=LONGEST_TIME).contains(time)) {
            Some(time) => format!("a plan's times must be between 0 and 365 days, not {time} s"),
            None if at_once == 0 => "a batch needs at least one node".into(),
            None if !(1..=MOST_TRIES).contains(&tries) => {
                format!("a drain is tried 1 to {MOST_TRIES} times, not {tries}")
            }
            None if spares.max(spares_per_zone) > MOST_SPARES => {
                format!("at most {MOST_SPARES} spare nodes can be added")
            }
            None if needs_timeout && self.flags.timeout.is_none_or(|it| it == 0.0) => {
                "the pods that are left can be deleted only at a timeout: set --timeout".into()
            }
            None if self.flags.dry_run != DryRun::None => {
                "--dry-run has no place in a plan, which needs each drain's effects and changes nothing itself".into()
            }
            None => return Ok(()),
        };
        Err(Error::new(complaint))
    }
}
