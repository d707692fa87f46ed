//! `kubectl drain`'s command line (kubectl `pkg/cmd/drain/drain.go`).

use serde::{Deserialize, Serialize};

use crate::Error;

/// The nodes to drain, and the flags to drain them with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct DrainCommand {
    /// Node names, in the order to take them.
    pub nodes: Vec<String>,
    /// `--selector`, which picks nodes in place of names. Empty if not given.
    pub selector: String,
    /// The other flags.
    pub options: DrainOptions,
    /// Remarks on how it was written, such as the use of a flag that no longer exists.
    #[serde(skip)]
    pub notes: Vec<String>,
}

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

impl DrainCommand {
    /// Reads the words that follow `kubectl drain`.
    pub fn from_args(_args: &[String]) -> Result<Self, Error> {
        todo!()
    }
}

/// Reads a whole line as typed into a shell.
impl std::str::FromStr for DrainCommand {
    type Err = Error;

    fn from_str(_line: &str) -> Result<Self, Error> {
        todo!()
    }
}

/// The `kubectl drain` line, quoted for a shell.
impl std::fmt::Display for DrainCommand {
    fn fmt(&self, _f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        todo!()
    }
}
