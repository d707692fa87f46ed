use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use drainplan_core::Error;
use drainplan_core::cluster::Cluster;
use drainplan_core::drain::*;
use drainplan_core::fix::{Fix, Fixes};
use drainplan_core::grammar::Flag;
use drainplan_core::playback::Playback;
use drainplan_core::report::{
    Assumed, Availability, Finding, Line, NodeFit, NodeOutcome, Preparation, State, Unchecked,
};

use super::Data;

const _: &str = KUBERNETES_VERSION;

implements!(Drain);
const _: fn(&Drain, u32) -> Vec<NodeFit> = Drain::fit;
const _: fn(&Drain) -> Vec<Line> = Drain::lines;
const _: fn(&Drain) -> DrainReport = Drain::report;
const _: fn(&Cluster, &DrainCommand) -> Result<Drain, Error> = Drain::run;
const _: fn(&Drain) -> Verdict = Drain::verdict;
const _: fn(&Drain) -> Fixes = Drain::fixes;
const _: fn(&Drain) -> Playback = Drain::playback;

implements!(DrainCommand: Data + Default + FromStr<Err = Error> + Display);
fields!(DrainCommand {
    nodes: Vec<String>,
    selector: String,
    options: DrainOptions,
    target: Vec<(String, String)>,
    notes: Vec<String>,
});
const _: fn(DrainCommand) -> Result<DrainCommand, Error> = DrainCommand::complete;
const _: fn() -> Vec<Flag> = || DrainCommand::flags().collect();
const _: fn(&[String]) -> Result<DrainCommand, Error> = DrainCommand::from_args;
const _: fn(DrainCommand, &[String]) -> Result<DrainCommand, Error> = DrainCommand::overlay;
const _: fn(&DrainCommand) -> bool = DrainCommand::picks_nodes;
const _: fn(&DrainCommand, &Fix) -> DrainCommand = DrainCommand::with_fix;

implements!(DrainOptions: Data + Default);
fields!(DrainOptions {
    force: bool,
    ignore_daemonsets: bool,
    delete_emptydir_data: bool,
    disable_eviction: bool,
    grace_period: Option<u32>,
    timeout: Option<f64>,
    skip_wait_for_delete_timeout: u32,
    pod_selector: String,
    dry_run: DryRun,
});
const _: fn(&DrainOptions) -> Vec<String> = DrainOptions::words;

implements!(DrainReport: Data);
fields!(DrainReport {
    schema_version: u32,
    kubernetes_version: String,
    command: String,
    preparation: Vec<Preparation>,
    state: State,
    headline: String,
    kubectl_exit_code: Option<u8>,
    seconds: Option<f64>,
    worst_seconds: Option<f64>,
    nodes: Vec<NodeResult>,
    pods: Vec<PodResult>,
    pending: Option<Vec<PendingPod>>,
    workloads: Vec<Availability>,
    findings: Vec<Finding>,
    unchecked: Vec<Unchecked>,
    assumed: Vec<Assumed>,
    with_new_nodes: Option<Verdict>,
    transcript: Vec<String>,
});
const _: fn(&DrainReport) -> String = DrainReport::markdown;

implements!(DryRun: Data + Copy + Default + Eq);
all_variants!(DryRun: None, Client, Server);

implements!(NodeResult: Data);
fields!(NodeResult { name: String, outcome: NodeOutcome, seconds: Option<f64> });
const _: fn(&NodeResult) -> String = NodeResult::phrase;

implements!(PendingPod: Data);
fields!(PendingPod { id: u32, namespace: String, name: String, replaces: String, message: String });

implements!(PodResult: Data);
fields!(PodResult {
    id: u32,
    namespace: String,
    name: String,
    node: String,
    owner: Option<String>,
    verdict: PodVerdict,
    reason: String,
    explanation: String,
    needs: Vec<String>,
    replacement: Option<Replacement>,
});

implements!(PodVerdict: Data + Copy + Eq + PartialOrd + Ord + Hash);
all_variants!(PodVerdict: Blocks, Stuck, Evicted, Untouched, Skipped);
const _: fn(PodVerdict) -> &'static str = PodVerdict::label;

implements!(Replacement: Data);
fields!(Replacement { id: u32, name: String, node: Option<String>, ready_seconds: Option<f64>, verified: bool });
const _: fn(&Replacement) -> String = Replacement::phrase;

implements!(Verdict: Data);
fields!(Verdict { state: State, label: String, headline: String, seconds: Option<f64> });
