//! `drainplan rollout`.

use std::path::PathBuf;
use std::process::ExitCode;

use drainplan_core::grammar::parse_duration;
use drainplan_core::report::{Finding, Unchecked};
use drainplan_core::rollout::{
    Alternative, Baseline, Comparison, Outcome, Rollout, RolloutOptions, RolloutReport, Target,
};

use crate::Result;
use crate::input::{self, InputArgs};
use crate::output::{Answer, OutputArgs};
use crate::text::Text;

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
    /// The workload's namespace
    #[arg(short, long)]
    namespace: Option<String>,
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
    output: OutputArgs,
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
        let (baseline, options) = (self.baseline()?, self.options());
        let mut report = Rollout::run(&baseline, &options)?.report();
        if self.settings.compare || self.settings.window.is_some() {
            let mut comparison = Comparison::new(&baseline, &options);
            if let Some(window) = self.settings.window {
                comparison = comparison.within(&options, window, report.settings.budget.1 > 0)?;
            }
            while comparison.step()? {}
            report.alternatives = comparison.rows().to_vec();
        }
        self.output.deliver(&report)
    }

    fn baseline(&self) -> Result<Baseline> {
        let mut target = Target::default();
        (target.workload, target.namespace) = (self.workload.join("/"), self.namespace.clone());
        (target.nodes, target.replicas) = (self.nodes, self.replicas);
        let to = (!self.to.is_empty()).then(|| input::read(&self.to)).transpose()?;
        Ok(match (self.input.is_given(), to) {
            (false, Some(_)) => {
                return Err("--to needs the present state: pass the cluster, or the old manifest, with -f".into());
            }
            (false, None) if self.nodes.or(self.replicas).is_some() => {
                Baseline::sketch(&target, &self.input.assumptions()?)?
            }
            (_, to) => Baseline::new(&self.input.cluster()?, &target, to.as_ref())?,
        })
    }

    fn options(&self) -> RolloutOptions {
        let (settings, mishaps, mut options) = (&self.settings, &self.mishaps, RolloutOptions::default());
        (options.strategy, options.partition) = (settings.strategy.clone(), settings.partition);
        (options.max_unavailable, options.max_surge) = (settings.max_unavailable.clone(), settings.max_surge.clone());
        (options.min_ready, options.canary, options.bake) =
            (settings.min_ready, settings.canary.clone(), settings.bake);
        (options.broken, options.crash_after, options.undo_at) = (mishaps.broken, mishaps.crash_after, mishaps.undo_at);
        options
    }
}

impl Answer for RolloutReport {
    fn completes(&self) -> bool {
        self.outcome == Outcome::Complete
    }

    fn findings(&self) -> &[Finding] {
        &self.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.unchecked
    }

    fn text(&self, text: &mut Text) {
        text.headline(self.state, &self.headline);
        text.gap();
        text.item("  ", &format!("{} {} · {}", self.kind, self.workload, self.settings.summary));
        for [label, value, note] in self.figures() {
            text.item(&format!("  {label:<18}"), &format!("{value} ({note})"));
        }
        if matches!(self.outcome, Outcome::Complete | Outcome::Stalled) {
            text.line(&format!("  $ {}", self.command));
        }
        let (findings, checkup) = self.findings.split_at(self.findings.len() - self.checkup);
        text.findings(findings);
        if !checkup.is_empty() {
            text.heading("Check-up");
            text.findings(checkup);
        }
        text.table("Other settings", Alternative::COLUMNS, self.alternatives.iter().map(Alternative::cells));
        if self.recovery_seconds.is_some() {
            text.table("Revisions", Self::HISTORY_COLUMNS, self.history.iter().cloned());
        }
        text.caveats(&self.unchecked, &self.assumed);
        if let Some(patch) = &self.patch {
            text.heading("To use these settings");
            text.line(&format!("  $ {patch}"));
        }
    }

    fn json(&self) -> &impl serde::Serialize {
        self
    }

    fn markdown(&self) -> String {
        RolloutReport::markdown(self)
    }

    fn kubectl(&self) -> &[String] {
        &self.transcript
    }
}
