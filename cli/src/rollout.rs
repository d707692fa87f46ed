//! `drainplan rollout`.

use std::path::PathBuf;
use std::process::ExitCode;

use drainplan_core::cluster::Cluster;
use drainplan_core::document::{Document, Extras, Medium};
use drainplan_core::grammar::parse_duration;
use drainplan_core::report::{Finding, Unchecked};
use drainplan_core::rollout::{Comparison, Outcome, Request, Rollout, RolloutReport, Source};
use drainplan_core::scenario::{Operation, Scenario};

use crate::Result;
use crate::change::ChangeArgs;
use crate::input::{self, InputArgs};
use crate::output::{Answer, OutputArgs};
use crate::scenario::SaveArgs;

const EXAMPLES: &str = "\
Examples:
  # What would this new manifest do to the live DaemonSet?
  drainplan rollout daemonset/agent -n kube-system --to agent.yaml -f cluster.yaml

  # A manifest with no cluster, if the new version is broken and undone after five minutes
  drainplan rollout daemonset/agent -f agent.yaml --nodes 500 --broken --undo-at 5m

  # No input at all: which budget gets through 2,000 nodes in an hour?
  drainplan rollout --nodes 2000 --startup 30s --window 1h

Exit status: 0 if the rollout would complete, 1 if it would not, 2 for bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A daemonset, deployment or statefulset; needless if there is only one
    #[arg(value_name = "KIND/NAME", num_args = 0..=2)]
    workload: Vec<String>,
    /// The new manifest: a file, a folder, or - [default: a restart]
    #[arg(long, value_name = "MANIFEST")]
    to: Vec<PathBuf>,
    /// Roll it on this many made-up nodes
    #[arg(long, value_name = "N")]
    nodes: Option<u32>,
    /// Roll it on made-up nodes, with this many replicas
    #[arg(long, value_name = "N")]
    replicas: Option<u32>,
    #[command(flatten)]
    settings: SettingArgs,
    #[command(flatten)]
    mishaps: MishapArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    change: ChangeArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    save: SaveArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings to try")]
struct SettingArgs {
    /// RollingUpdate, Recreate or OnDelete
    #[arg(long, value_name = "TYPE")]
    strategy: Option<String>,
    /// A count or a percentage
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    max_unavailable: Option<String>,
    /// A count or a percentage; on a DaemonSet it makes maxUnavailable 0
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    max_surge: Option<String>,
    /// A StatefulSet's partition
    #[arg(long, value_name = "N")]
    partition: Option<u32>,
    /// minReadySeconds
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    min_ready: Option<f64>,
    /// A DaemonSet's first nodes: a label selector, a count or a percentage
    #[arg(long, value_name = "NODES")]
    canary: Option<String>,
    /// How long the canary must stay up before the rest follow
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    bake: Option<f64>,
    /// Show the usual budgets side by side
    #[arg(long)]
    compare: bool,
    /// Compare, and find the smallest budget that finishes within this time
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    window: Option<f64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "What if it goes wrong")]
struct MishapArgs {
    /// Pods of the new template run, but never become Ready
    #[arg(long)]
    broken: bool,
    /// Pods of the new template crash this long after becoming Ready
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    crash_after: Option<f64>,
    /// Run `kubectl rollout undo` this long after the change
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    undo_at: Option<f64>,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        self.save.check(&self.change)?;
        let is_sketch = !self.input.is_given() && self.nodes.or(self.replicas).is_some();
        if !self.input.is_given() && (!self.to.is_empty() || self.change.is_given()) {
            let flag = if self.to.is_empty() { "--change" } else { "--to" };
            return Err(
                format!("{flag} needs the present state: pass the cluster, or the old manifest, with -f").into()
            );
        }
        let mut scenario = if is_sketch { self.input.empty_scenario()? } else { self.input.scenario()? };
        let cluster = self.input.cluster_of(&scenario)?;
        let mut request = self.over(saved_request(&scenario, &cluster)?);
        let given = self.input.empty_scenario()?.assumptions;
        request.options.startup.take_if(|_| given.startup.is_some() || !given.workload_startup.is_empty());
        request.options.shutdown.take_if(|_| given.shutdown.is_some());
        if is_sketch {
            request.source = Source::Numbers;
        }
        if !self.to.is_empty() {
            scenario.operation.attachments.insert(Request::TO.into(), input::read(&self.to)?);
        }
        // A change to the workload itself is what rolls. Laid over the cluster first, it would roll twice.
        if let Some(manifests) = self.change.manifests()?.filter(|_| self.to.is_empty()) {
            let mut own = scenario.clone();
            own.operation.attachments.insert(Request::TO.into(), manifests);
            // A DaemonSet with no nodes yet gets those of the default cluster.
            let mut trial = request.clone();
            trial.target.nodes = trial.target.nodes.or(Some(1));
            if trial.baseline(&own, Some(&cluster)).is_ok() {
                return self
                    .change
                    .deliver("rollout", &cluster, &self.output, |_, unchanged| self.answer(unchanged, &own, &request));
            }
        }
        self.change.deliver("rollout", &cluster, &self.output, |cluster, _| self.answer(cluster, &scenario, &request))
    }

    fn answer(&self, cluster: &Cluster, scenario: &Scenario, request: &Request) -> Result<Rolled> {
        let baseline = request.baseline(scenario, Some(cluster))?;
        let rollout = Rollout::run(&baseline, &request.options)?;
        let mut report = rollout.report();
        let saved = Some(&scenario.operation).filter(|operation| operation.name == "rollout");
        let window = self.settings.window.or_else(|| saved?.settings["window"].as_f64());
        if self.settings.compare || window.is_some() {
            let window = window.map(|window| (window, report.settings.budget.1 > 0));
            let mut comparison = Comparison::new(&baseline, &request.options, window)?;
            while comparison.step()? {}
            report.alternatives = comparison.rows().to_vec();
        }
        let settings = serde_json::json!({ "request": request.resolved(&baseline), "window": window });
        let mut operation = Operation::new("rollout", settings);
        operation.attachments = scenario.operation.attachments.clone();
        self.save.save(scenario.clone(), operation)?;
        Ok(Rolled { rollout, report })
    }

    /// A saved request, with whatever was given laid over it. Naming a workload starts afresh.
    fn over(&self, mut request: Request) -> Request {
        fn lay<T: Clone>(given: &Option<T>, field: &mut Option<T>) {
            *field = given.clone().or(field.take());
        }
        if !self.workload.is_empty() {
            (request.target, request.options) = Default::default();
            request.target.workload = self.workload.join("/");
        }
        let (settings, mishaps, Request { target, options, .. }) = (&self.settings, &self.mishaps, &mut request);
        lay(&self.change.namespace, &mut target.namespace);
        lay(&self.nodes, &mut target.nodes);
        lay(&self.replicas, &mut target.replicas);
        if settings.strategy.is_some() || settings.max_unavailable.is_some() || settings.max_surge.is_some() {
            *options = options.with_budget(settings.max_unavailable.clone(), settings.max_surge.clone());
            options.strategy = settings.strategy.clone();
        }
        lay(&settings.partition, &mut options.partition);
        lay(&settings.min_ready, &mut options.min_ready);
        lay(&settings.canary, &mut options.canary);
        lay(&settings.bake, &mut options.bake);
        if mishaps.broken || mishaps.crash_after.is_some() {
            (options.broken, options.crash_after) = (mishaps.broken, mishaps.crash_after);
        }
        lay(&mishaps.undo_at, &mut options.undo_at);
        request
    }
}

/// What the page would show for the scenario.
fn saved_request(scenario: &Scenario, cluster: &Cluster) -> Result<Request> {
    if scenario.operation.name != "rollout" {
        return Ok(Request::default());
    }
    let saved: Option<Request> = serde_json::from_value(scenario.operation.settings["request"].clone())
        .map_err(|error| format!("the scenario's rollout cannot be read: {error}"))?;
    let usual = if scenario.input.is_empty() { Source::Numbers } else { Source::Cluster };
    let request = saved.unwrap_or_else(|| Request::usual(usual));
    if request.source == Source::Numbers {
        return Ok(request);
    }
    Ok(request.among(&request.source.targets(scenario, Some(cluster))?).unwrap_or(request))
}

struct Rolled {
    rollout: Rollout,
    report: RolloutReport,
}

impl Answer for Rolled {
    fn completes(&self) -> bool {
        self.report.outcome == Outcome::Complete
    }

    fn findings(&self) -> &[Finding] {
        &self.report.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.report.unchecked
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        let timeline = if medium == Medium::Terminal { self.rollout.playback().text() } else { String::new() };
        self.report.document(&Extras { medium, timeline, ..Extras::default() })
    }

    fn json(&self) -> &impl serde::Serialize {
        &self.report
    }

    fn kubectl(&self) -> &[String] {
        &self.report.transcript
    }
}
