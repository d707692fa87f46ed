//! Flags for what a snapshot cannot say.

use drainplan_core::cluster::{Assumptions, Cluster};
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
    /// The cluster has no PDBs beyond those in the input
    #[arg(long)]
    all_budgets: bool,
    /// The time of the input, in RFC 3339 [default: its newest timestamp]
    #[arg(long, value_name = "TIME")]
    now: Option<String>,
    /// Every pod's time from placement to Ready, or with NAMESPACE/NAME= one workload's; repeatable
    #[arg(long, value_name = "DURATION", value_parser = keyed_time, allow_hyphen_values = true)]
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
    /// How long a simulated operator takes, such as cloudnative-pg=1m; an answer's assumptions give the names; repeatable
    #[arg(long, value_name = "NAME=DURATION", value_parser = operator_time)]
    operator_time: Vec<(String, f64)>,
    /// Assume that any other operator's PDB lets each pod go after this long, or with NAMESPACE/NAME= one PDB; repeatable
    #[arg(long, value_name = "DURATION", value_parser = keyed_time, allow_hyphen_values = true)]
    operator_lets_go: Vec<(Option<String>, f64)>,
    /// How long a node autoscaler takes to bring a node [default: 2m]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, allow_hyphen_values = true)]
    node_arrival: Option<f64>,
    /// The cluster's version, such as 1.32 [default: that of its newest kubelet]
    #[arg(long, value_name = "VERSION")]
    kubernetes: Option<String>,
    /// Play this seeded run in place of the main one; an answer that depends on placement names a bad one
    #[arg(long, value_name = "NUMBER")]
    run: Option<u32>,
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
        base.operator_times.extend(self.operator_time.iter().cloned());
        for (budget, seconds) in &self.operator_lets_go {
            match budget {
                Some(budget) => _ = base.budgets_let_go.insert(budget.clone(), *seconds),
                None => base.operators_let_go = Some(*seconds),
            }
        }
        base.node_arrival = self.node_arrival.unwrap_or(base.node_arrival);
        base.kubernetes = self.kubernetes.clone().or(base.kubernetes);
        base.run = self.run.or(base.run);
        base.check()?;
        Ok(base)
    }

    /// Says so if the flags name a workload or a budget that the cluster lacks.
    pub fn check_names(&self, cluster: &Cluster) -> Result<()> {
        self.startup.iter().filter_map(|(key, _)| key.as_deref()).try_for_each(|key| cluster.check_workload(key))?;
        let mut budgets = self.operator_lets_go.iter().filter_map(|(key, _)| key.as_deref());
        Ok(budgets.try_for_each(|key| cluster.check_budget(key))?)
    }
}

/// `DURATION`, or `KEY=DURATION`.
fn keyed_time(text: &str) -> std::result::Result<(Option<String>, f64), drainplan_core::Error> {
    let (key, time) = text.rsplit_once('=').map_or((None, text), |(key, time)| (Some(key.into()), time));
    Ok((key, parse_duration(time)?))
}

fn operator_time(text: &str) -> std::result::Result<(String, f64), String> {
    match text.split_once('=') {
        Some((key, time)) => Ok((key.into(), parse_duration(time).map_err(|error| error.to_string())?)),
        None => Err("write it as NAME=DURATION, such as cloudnative-pg=1m".into()),
    }
}
