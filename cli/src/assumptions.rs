//! Flags for what a snapshot cannot say.

use drainplan_core::cluster::Assumptions;
use drainplan_core::grammar::parse_duration;

use crate::Result;

#[derive(clap::Args)]
#[command(next_help_heading = "Assumptions")]
pub struct AssumptionArgs {
    /// The input is the whole cluster, so a missing kind means none
    #[arg(long)]
    complete: bool,
    /// Whether the input has every pod, whatever it looks like
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    all_pods: Option<bool>,
    /// The cluster has no budgets beyond those in the input
    #[arg(long)]
    all_budgets: bool,
    /// The time of the input, in RFC 3339 [default: its newest timestamp]
    #[arg(long, value_name = "TIME")]
    now: Option<String>,
    /// Every pod's time from placement to Ready, or with NAMESPACE/NAME= one workload's; repeatable
    #[arg(long, value_name = "DURATION", value_parser = startup, allow_hyphen_values = true)]
    startup: Vec<(Option<String>, f64)>,
    /// Every pod's time to stop; its grace period still bounds it
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    shutdown: Option<f64>,
    /// Pods that are not Ready in the input become Ready, and so do their replacements
    #[arg(long)]
    unready_pods_recover: bool,
    /// Whether an operator makes a new pod when one of its own is evicted [default: true]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    operators_replace_pods: Option<bool>,
    /// How long a node autoscaler takes to bring a node [default: 2m]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    node_arrival: Option<f64>,
}

impl AssumptionArgs {
    /// `base`, with whatever was given laid over it.
    pub fn over(&self, mut base: Assumptions) -> Result<Assumptions> {
        base.complete |= self.complete;
        base.all_pods = self.all_pods.or(base.all_pods);
        base.all_budgets |= self.all_budgets;
        base.now = self.now.clone().or(base.now);
        for (workload, seconds) in &self.startup {
            match workload {
                Some(workload) => _ = base.workload_startup.insert(workload.clone(), *seconds),
                None => base.startup = Some(*seconds),
            }
        }
        base.shutdown = self.shutdown.or(base.shutdown);
        base.unready_pods_recover |= self.unready_pods_recover;
        base.operators_replace_pods = self.operators_replace_pods.unwrap_or(base.operators_replace_pods);
        base.node_arrival = self.node_arrival.unwrap_or(base.node_arrival);
        base.check()?;
        Ok(base)
    }

    /// The workloads that the flags name.
    pub fn workloads(&self) -> impl Iterator<Item = &str> {
        self.startup.iter().filter_map(|(workload, _)| workload.as_deref())
    }
}

fn startup(text: &str) -> std::result::Result<(Option<String>, f64), drainplan_core::Error> {
    let (workload, time) = text.rsplit_once('=').map_or((None, text), |(workload, time)| (Some(workload.into()), time));
    Ok((workload, parse_duration(time)?))
}
