//! The command line: it reads files or kubectl's output, asks the core, and prints the answer.

mod assumptions;
mod change;
mod check;
mod collect;
mod drain;
mod files;
mod fixes;
mod input;
mod kubectl_flags;
mod live;
mod output;
mod plan;
mod progress;
mod review;
mod rollout;
mod sarif;
mod scenario;
mod text;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Every error is bad input or usage, and its message names the cause.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const AFTER_HELP: &str = "\
Start with:
  drainplan drain node-1 --ignore-daemonsets --live

Or save the cluster, and work from the file:
  drainplan collect -o cluster.json
  drainplan drain node-1 --ignore-daemonsets -f cluster.json

--live and collect run your own `kubectl get`. Otherwise drainplan only reads files, and contacts nothing.";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check whether every node can be drained, and list who must fix what
    Check(Box<check::Args>),
    /// Predict what `kubectl drain` would do
    Drain(Box<drain::Args>),
    /// Predict a rollout: how long it takes, how much is down, and what a bad version does
    Rollout(Box<rollout::Args>),
    /// Plan the maintenance of many nodes, and write its runbook
    Plan(Box<plan::Args>),
    /// Review new manifests: which drains get better or worse, and the rollouts that they start
    #[command(after_help = review::EXAMPLES)]
    Review(Box<review::ReviewArgs>),
    /// Read the cluster with kubectl, and save it without secrets for the page or a colleague
    Collect(Box<collect::Args>),
    /// Print a script that completes drainplan's commands in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let matches = Cli::command().bin_name(invoked_as()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match cli.command {
        Command::Check(args) => args.run(),
        Command::Drain(args) => args.run(),
        Command::Rollout(args) => args.run(),
        Command::Plan(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Collect(args) => args.run(),
        Command::Completions { shell } => completions(shell),
    };
    outcome.unwrap_or_else(|error| {
        output::remark("error", &error.to_string());
        ExitCode::from(2)
    })
}

/// Installed as `kubectl-drainplan`, it is a kubectl plugin.
fn invoked_as() -> &'static str {
    let program = std::path::PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if program.file_stem().is_some_and(|name| name == "kubectl-drainplan") { "kubectl drainplan" } else { "drainplan" }
}

fn completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), invoked_as().replace(' ', "-"), &mut script);
    output::print(&script)?;
    Ok(ExitCode::SUCCESS)
}
