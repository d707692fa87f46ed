//! Flags that change how a profile goes through the nodes.

use clap::ValueEnum;
use drainplan_core::grammar::parse_duration;
use drainplan_core::plan::{OnFailure, Procedure, Work};

#[derive(clap::Args)]
#[command(next_help_heading = "Procedure (each overrides the profile)")]
pub struct ProcedureArgs {
    /// What is done to each drained node [default: reboot]
    #[arg(long, value_name = "WHAT")]
    work: Option<WorkArg>,
    /// How many nodes are taken together [default: 1]
    #[arg(long, value_name = "N")]
    at_once: Option<u32>,
    /// Finish one zone before the next
    #[arg(long)]
    by_zone: bool,
    /// Add this many nodes first; with --work replace, keep so many new ones ahead
    #[arg(long, value_name = "N")]
    spares: Option<u32>,
    /// Cordon every node before the first drain
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    cordon_first: Option<bool>,
    /// After each batch, wait for the workloads to recover
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    wait: Option<bool>,
    /// The limit on that wait, and on a node's DaemonSet pods [default: 10m]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    wait_limit: Option<f64>,
    /// How often to try each drain [default: 1]
    #[arg(long, value_name = "N")]
    tries: Option<u32>,
    /// How often each node tries for the lock, as kured's --period [default: 1h under kured]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    period: Option<f64>,
    /// What follows a failed drain; delete removes the remaining pods [default: stop]
    #[arg(long, value_name = "WHAT")]
    on_failure: Option<FailureArg>,
}

#[derive(Clone, Copy, ValueEnum)]
enum WorkArg {
    Reboot,
    Replace,
    Remove,
}

#[derive(Clone, Copy, ValueEnum)]
enum FailureArg {
    Stop,
    Continue,
    Delete,
}

impl ProcedureArgs {
    pub fn over(&self, mut base: Procedure) -> Procedure {
        base.work = self.work.map_or(base.work, |work| match work {
            WorkArg::Reboot => Work::Reboot,
            WorkArg::Replace => Work::Replace,
            WorkArg::Remove => Work::Remove,
        });
        base.on_failure = self.on_failure.map_or(base.on_failure, |on_failure| match on_failure {
            FailureArg::Stop => OnFailure::Stop,
            FailureArg::Continue => OnFailure::Continue,
            FailureArg::Delete => OnFailure::Delete,
        });
        if let Some(spares) = self.spares {
            (base.spares, base.spares_per_zone) = (spares, 0);
        }
        base.at_once = self.at_once.unwrap_or(base.at_once);
        base.by_zone |= self.by_zone;
        base.cordon_first = self.cordon_first.unwrap_or(base.cordon_first);
        base.wait = self.wait.unwrap_or(base.wait);
        base.wait_limit = self.wait_limit.unwrap_or(base.wait_limit);
        base.period = self.period.or(base.period);
        base.tries = self.tries.unwrap_or(base.tries);
        base
    }
}
