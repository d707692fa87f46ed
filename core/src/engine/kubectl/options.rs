//! The flags of `kubectl drain`. They are public through [`crate::drain`], which reads and writes them.

use serde::{Deserialize, Serialize};

/// kubectl's flags, by their own names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct DrainOptions {
    /// `--force`
    pub force: bool,
    /// `--ignore-daemonsets`
    pub ignore_daemonsets: bool,
    /// `--delete-emptydir-data`
    pub delete_emptydir_data: bool,
    /// `--disable-eviction`
    pub disable_eviction: bool,
    /// `--grace-period`, in seconds. `None` is each pod's own.
    pub grace_period: Option<u32>,
    /// `--timeout`, in seconds, for each node. `None` is no limit.
    pub timeout: Option<f64>,
    /// `--skip-wait-for-delete-timeout`, in seconds. 0 is off.
    pub skip_wait_for_delete_timeout: u32,
    /// `--pod-selector`. Empty selects every pod.
    pub pod_selector: String,
    /// `--dry-run`
    pub dry_run: DryRun,
}

/// The values of `--dry-run`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DryRun {
    /// A real drain.
    #[default]
    None,
    /// Only kubectl's own checks.
    Client,
    /// Budgets are asked too, but not spent.
    Server,
}
