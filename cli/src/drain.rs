//! `drainplan drain`.

use std::process::ExitCode;

use drainplan_core::cluster::Cluster;
use drainplan_core::document::{Document, Extras, Medium};
use drainplan_core::drain::{Drain, DrainCommand, DrainReport};
use drainplan_core::report::{Finding, Unchecked};
use drainplan_core::scenario::Operation;

use crate::Result;
use crate::change::ChangeArgs;
use crate::fixes::{self, WithFixes};
use crate::input::InputArgs;
use crate::kubectl_flags::KubectlFlags;
use crate::output::{Answer, OutputArgs, remark};
use crate::scenario::SaveArgs;

const EXAMPLES: &str = "\
Examples:
  # Would this node drain, and at what cost?
  drainplan drain node-1 --ignore-daemonsets -f cluster.yaml --complete

  # What would make it pass?
  drainplan drain node-1 --ignore-daemonsets -f cluster.yaml --complete --fixes

  # Only kubectl's own checks, from pods alone
  kubectl get pods -A -o json | drainplan drain node-1 --dry-run=client -f -

  # Gate a pipeline on a whole pool, and keep a report
  drainplan drain -l pool=blue --ignore-daemonsets -f dump/ --fail-on warning,unchecked -o markdown > drain.md

Exit status: 0 if the drain would complete, 1 if it would not, 2 for bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Try fixes for each finding, and list those that work
    #[arg(long)]
    fixes: bool,
    #[command(flatten)]
    shared: NodeArgs,
}

/// What a drain and a review both take.
#[derive(clap::Args)]
pub struct NodeArgs {
    /// The nodes to drain, in order [default: those of a scenario; with --change, each node alone]
    #[arg(value_name = "NODE")]
    pub nodes: Vec<String>,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub change: ChangeArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub save: SaveArgs,
    #[command(flatten)]
    pub kubectl: KubectlFlags,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        let NodeArgs { nodes, input, change, output, save, kubectl } = &self.shared;
        let mut command = kubectl.over(DrainCommand::default(), nodes)?;
        if change.is_given() && !command.picks_nodes() && !self.fixes {
            return crate::review::run(&self.shared, None);
        }
        save.check(change)?;
        command.notes.iter().for_each(|note| remark("note", note));
        let scenario = input.scenario()?;
        if let Some(saved) = scenario.operation.drain_command().filter(|_| !command.picks_nodes()) {
            command = kubectl.over(saved.parse()?, &[])?;
        }
        let (cluster, command) = (input.cluster_of(&scenario)?, command.complete()?);
        change.deliver("drain", &cluster, output, |cluster, _| {
            let drain = Drain::run(cluster, &command)?;
            let report = drain.report();
            save.save(scenario.clone(), Operation::drain(&report.command))?;
            let answer =
                WithFixes { report, fixes: self.fixes.then(|| fixes::search(drain.fix_search())).transpose()? };
            Ok(Drained { cluster: cluster.clone(), drain, answer })
        })
    }
}

struct Drained {
    cluster: Cluster,
    drain: Drain,
    answer: WithFixes<DrainReport>,
}

impl Answer for Drained {
    fn completes(&self) -> bool {
        self.answer.report.kubectl_exit_code == Some(0)
    }

    fn findings(&self) -> &[Finding] {
        &self.answer.report.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.answer.report.unchecked
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        let timeline = if medium == Medium::Terminal { self.drain.playback().text() } else { String::new() };
        let (input, fixes) = (self.cluster.summary().line(), self.answer.fixes.as_ref());
        self.answer.report.document(&Extras { medium, input, timeline, fixes, ..Extras::default() })
    }

    fn json(&self) -> &impl serde::Serialize {
        &self.answer
    }

    fn kubectl(&self) -> &[String] {
        &self.answer.report.transcript
    }
}
