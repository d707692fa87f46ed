use drainplan_core::Error;
use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::playback::Playback;
use drainplan_core::report::{Assumed, Finding, Line, State, Unchecked};
use drainplan_core::rollout::*;
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::Snapshot;

use super::Data;

implements!(Alternative: Data);
fields!(Alternative {
    label: String,
    note: Option<String>,
    options: RolloutOptions,
    outcome: Outcome,
    seconds: Option<f64>,
    peak_unavailable: u32,
    peak_extra: u32,
});
const _: [&str; 4] = Alternative::COLUMNS;
const _: fn(&Alternative) -> [String; 4] = Alternative::cells;

implements!(Baseline: Clone);
const _: fn(&Cluster, &Target, Option<&Snapshot>) -> Result<Baseline, Error> = Baseline::new;
const _: fn(&Target, &Assumptions) -> Result<Baseline, Error> = Baseline::sketch;

implements!(Chart: Data + Default);
fields!(Chart { steps: Vec<(f64, [u32; 4])>, end: f64, tick: f64, marks: Vec<(f64, String)> });
const _: fn(&Chart, f64) -> [u32; 4] = Chart::at;

implements!(Comparison);
const _: fn(&Baseline, &RolloutOptions, Option<(f64, bool)>) -> Result<Comparison, Error> = Comparison::new;
const _: fn(&Comparison) -> &[Alternative] = Comparison::rows;
const _: fn(&mut Comparison) -> Result<bool, Error> = Comparison::step;

implements!(Outcome: Data + Copy + Eq);
variants!(Outcome: Complete, Stalled, Rejected, Manual);

implements!(Request: Data + Default);
fields!(Request { source: Source, target: Target, options: RolloutOptions });
const _: &str = Request::FROM;
const _: &str = Request::TO;
const _: fn(&Request, &str, Option<&str>) -> Request = Request::aimed_at;
const _: fn(&Request, &[Target]) -> Option<Request> = Request::among;
const _: fn(&Request, &Scenario, Option<&Cluster>) -> Result<Baseline, Error> = Request::baseline;
const _: fn(&Request) -> bool = Request::is_of_daemon_set;
const _: fn(&Request, &Baseline) -> Request = Request::resolved;
const _: fn(Source) -> Request = Request::usual;

implements!(Rollout);
const _: fn(&Rollout) -> Chart = Rollout::chart;
const _: fn(&Rollout) -> RolloutReport = Rollout::report;
const _: fn(&Rollout) -> RolloutReport = Rollout::summary;
const _: fn(&Rollout) -> Vec<Line> = Rollout::transcript;
const _: fn(&Rollout) -> Playback = Rollout::playback;
const _: fn(&Baseline, &RolloutOptions) -> Result<Rollout, Error> = Rollout::run;

implements!(RolloutOptions: Data + Default);
fields!(RolloutOptions {
    strategy: Option<String>,
    max_unavailable: Option<String>,
    max_surge: Option<String>,
    partition: Option<u32>,
    min_ready: Option<f64>,
    startup: Option<f64>,
    shutdown: Option<f64>,
    broken: bool,
    crash_after: Option<f64>,
    undo_at: Option<f64>,
    canary: Option<String>,
    bake: Option<f64>,
});
const _: fn(&RolloutOptions) -> RolloutOptions = RolloutOptions::healthy;
const _: fn(&RolloutOptions, Option<String>, Option<String>) -> RolloutOptions = RolloutOptions::with_budget;
const _: fn(&RolloutOptions) -> RolloutOptions = RolloutOptions::without_settings;

implements!(RolloutReport: Data);
fields!(RolloutReport {
    schema_version: u32,
    state: State,
    headline: String,
    kind: String,
    workload: String,
    outcome: Outcome,
    seconds: Option<f64>,
    slowest_seconds: Option<f64>,
    recovery_seconds: Option<f64>,
    desired: u32,
    updated: u32,
    min_ready: u32,
    max_pods: u32,
    peak_unavailable: u32,
    peak_extra: u32,
    settings: Settings,
    command: String,
    patch: Option<String>,
    settings_yaml: String,
    history: Vec<[String; 3]>,
    alternatives: Vec<Alternative>,
    findings: Vec<Finding>,
    checkup: usize,
    unchecked: Vec<Unchecked>,
    assumed: Vec<Assumed>,
    transcript: Vec<String>,
});
const _: [&str; 3] = RolloutReport::HISTORY_COLUMNS;
const _: fn(&RolloutReport) -> Vec<[String; 3]> = RolloutReport::figures;
const _: fn(&RolloutReport) -> String = RolloutReport::markdown;

implements!(Settings: Data + Default);
fields!(Settings {
    strategy: String,
    max_unavailable: Option<String>,
    max_surge: Option<String>,
    budget: (u32, u32),
    partition: Option<u32>,
    min_ready: f64,
    startup: f64,
    shutdown: f64,
    summary: String,
});

implements!(Source: Data + Copy + Default + Eq);
all_variants!(Source: Cluster, Manifest, Numbers);
const _: fn(Source, &Scenario, Option<&Cluster>) -> Result<Vec<Target>, Error> = Source::targets;

implements!(Target: Data + Default);
fields!(Target { workload: String, namespace: Option<String>, nodes: Option<u32>, replicas: Option<u32> });
