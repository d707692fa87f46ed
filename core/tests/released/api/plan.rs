use std::fmt::Debug;

use drainplan_core::Error;
use drainplan_core::cluster::{Assumptions, Cluster, NodeSummary};
use drainplan_core::drain::{DrainOptions, PendingPod, PodResult, Verdict};
use drainplan_core::fix::{Fix, Fixes};
use drainplan_core::plan::*;
use drainplan_core::playback::Playback;
use drainplan_core::report::{
    Assumed, Availability, Finding, Line, NodeFit, NodeOutcome, Preparation, State, Unchecked,
};

use super::Data;

static _PROFILES: &[Profile; 8] = &PROFILES;
const _: fn(&[u8]) -> String = decode;
const _: fn(&str, &[NodeSummary]) -> Result<Vec<String>, Error> = read_hostfile;

implements!(Advice: Data + Default);
fields!(Advice {
    order: Option<Vec<String>>,
    order_note: String,
    at_once: Option<u32>,
    batch_note: String,
    is_moot: bool,
});

implements!(DrainPods: Data + Copy + Eq);
all_variants!(DrainPods: Always, Auto, Never);

implements!(Load: Data);
fields!(Load { node: String, pods: [Option<u32>; 2], cpu: [Option<u32>; 2], memory: [Option<u32>; 2] });
const _: [&str; 4] = Load::COLUMNS;
const _: fn(&Load) -> [String; 4] = Load::cells;

implements!(Moved: Data);
fields!(Moved { pod: String, times: usize, nodes: Vec<String> });
const _: [&str; 3] = Moved::COLUMNS;
const _: fn(&Moved) -> [String; 3] = Moved::cells;

implements!(OnFailure: Data + Copy + Eq);
variants!(OnFailure: Stop, Continue, Delete);

implements!(Phase: Data + Copy + Eq);
variants!(Phase: Cordoned, NewNode, Drain, Stuck, Forced, Pause, Maintenance, Startup, Recovery);
const _: fn(Phase) -> &'static str = Phase::label;

implements!(Plan);
const _: fn(&Plan) -> Vec<Finding> = Plan::findings;
const _: fn(&Plan) -> Fixes = Plan::fixes;
const _: fn(&Plan) -> Vec<Line> = Plan::lines;
const _: fn(&Plan) -> Result<Scripts, Error> = Plan::scripts;
const _: fn(&Plan) -> bool = Plan::completes;
const _: fn(&Plan, u32) -> Vec<NodeFit> = Plan::fit;
const _: fn(&Plan) -> Playback = Plan::playback;
const _: fn(&Plan) -> PlanReport = Plan::report;
const _: fn(&Cluster, &PlanOptions) -> Result<Plan, Error> = Plan::run;
const _: fn(&Plan) -> Verdict = Plan::verdict;

implements!(PlanNode: Data);
fields!(PlanNode {
    name: String,
    zone: Option<String>,
    batch: usize,
    outcome: NodeOutcome,
    seconds: Option<f64>,
    summary: String,
    done: bool,
    left_cordoned: bool,
    phases: Vec<(Phase, f64, Option<f64>)>,
});
const _: [&str; 5] = PlanNode::COLUMNS;
const _: fn(&PlanNode) -> [String; 5] = PlanNode::cells;

implements!(PlanOptions: Data + Default);
fields!(PlanOptions {
    nodes: Vec<String>,
    selector: String,
    zones: Vec<String>,
    all: bool,
    profile: String,
    flags: DrainOptions,
    procedure: Procedure,
    maintenance: Option<f64>,
    window: Option<f64>,
    context: String,
});
const _: fn(&PlanOptions, &Fix) -> PlanOptions = PlanOptions::with_fix;
const _: fn(&PlanOptions, &Profile) -> PlanOptions = PlanOptions::compared_under;
const _: fn(&PlanOptions) -> bool = PlanOptions::names_nodes;
const _: fn(&PlanOptions, &Profile) -> PlanOptions = PlanOptions::under;
const _: fn(&PlanOptions) -> String = PlanOptions::palette_yaml;
const _: fn(&PlanOptions, &str) -> Result<(PlanOptions, Vec<String>), Error> = PlanOptions::with_palette;
const _: fn(&PlanOptions) -> Vec<Setting> = PlanOptions::settings;

implements!(PlanOutcome: Data + Copy + Eq);
all_variants!(PlanOutcome: Complete, Stopped);

implements!(PlanReport: Data);
fields!(PlanReport {
    schema_version: u32,
    kubernetes_version: String,
    options: PlanOptions,
    preparation: Vec<Preparation>,
    state: State,
    headline: String,
    outcome: PlanOutcome,
    stopped_at: Option<String>,
    seconds: Option<f64>,
    worst_seconds: Option<f64>,
    nodes: Vec<PlanNode>,
    pods: Vec<PodResult>,
    pending: Vec<PendingPod>,
    workloads: Vec<Availability>,
    moved: Vec<Moved>,
    balance: Vec<Load>,
    log: Option<Vec<String>>,
    findings: Vec<Finding>,
    unchecked: Vec<Unchecked>,
    assumed: Vec<Assumed>,
});
const _: &str = PlanReport::EMPTY_LOG;
const _: fn(&PlanReport, &[Verdict], Option<&Advice>) -> String = PlanReport::markdown;
const _: fn(&PlanReport) -> String = PlanReport::tally;
const _: fn(&PlanReport) -> Vec<Phase> = PlanReport::phases;
const _: fn(&PlanReport) -> f64 = PlanReport::span;

implements!(Planning);
const _: fn(Planning) -> Result<Plan, Error> = Planning::finish;
const _: fn(&Cluster, &PlanOptions) -> Result<Planning, Error> = Planning::new;
const _: fn(&Planning) -> (usize, usize) = Planning::progress;
const _: fn(&mut Planning) -> Result<bool, Error> = Planning::step;

implements!(Procedure: Data + Copy + Default);
fields!(Procedure {
    work: Work,
    at_once: u32,
    by_zone: bool,
    spares: u32,
    spares_per_zone: u32,
    cordon_first: bool,
    drain_first: bool,
    wait: bool,
    wait_limit: f64,
    tries: u32,
    pause: f64,
    on_failure: OnFailure,
    release_failed: bool,
    drain_pods: DrainPods,
    cordon: bool,
});

implements!(Profile: Debug);
fields!(Profile { id: &'static str, title: &'static str, summary: &'static str, source: &'static str });
const _: fn(&str) -> Result<&'static Profile, Error> = Profile::named;

implements!(Scripts: Clone + Debug + PartialEq);
fields!(Scripts { prediction: String, runbook: String, pipeline: String });

implements!(Search);
const _: fn(Search) -> Result<Advice, Error> = Search::finish;
const _: fn(&Cluster, &PlanOptions) -> Result<Search, Error> = Search::new;
const _: fn(&mut Search) -> Result<Option<Advice>, Error> = Search::step;

implements!(Setting: Clone + Debug + PartialEq);
fields!(Setting { label: &'static str, value: String, assumed: bool, changed: bool });
const _: fn(&Setting) -> [String; 2] = Setting::cells;

implements!(Work: Data + Copy + Eq);
variants!(Work: Reboot, Replace, Remove);
const _: fn(Work, &Assumptions) -> f64 = Work::usual_time;
