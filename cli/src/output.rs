//! Printing an answer, and the exit status that goes with it.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::ValueEnum;
use drainplan_core::document::{Document, Medium};
use drainplan_core::plan::Scripts;
use drainplan_core::report::{Finding, Severity, Unchecked, printable};

use crate::{Result, sarif, text};

/// What a subcommand has found.
pub trait Answer {
    /// Whether the operation would complete.
    fn completes(&self) -> bool;
    fn findings(&self) -> &[Finding];
    fn unchecked(&self) -> &[Unchecked];
    fn document(&self, medium: Medium) -> Document<'_>;
    fn json(&self) -> &impl serde::Serialize;
    fn kubectl(&self) -> &[String];

    /// Those that a change brings, if there is one.
    fn new_findings(&self) -> Option<&[Finding]> {
        None
    }

    fn metrics(&self) -> Result<String> {
        Err("only a check can be written as metrics; use: drainplan check".into())
    }

    fn scripts(&self) -> Result<Scripts> {
        Err("only a plan can be written as a runbook or a pipeline; use: drainplan plan".into())
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// The form of the answer; kubectl gives the lines that kubectl would print, runbook and jenkins a plan's scripts, and prometheus a check's metrics
    #[arg(short = 'o', long = "output", value_name = "FORMAT", default_value = "text")]
    format: Format,
    /// Exit with 1 only for a finding at least this grave, or for anything unchecked; new-… counts only what a --change brings; commas combine
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    fail_on: Vec<FailOn>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Kubectl,
    Runbook,
    #[value(alias = "jenkinsfile")]
    Jenkins,
    Sarif,
    Prometheus,
}

#[derive(Clone, Copy, ValueEnum)]
enum FailOn {
    Info,
    Warning,
    Error,
    Unchecked,
    NewInfo,
    #[value(alias = "new")]
    NewWarning,
    NewError,
}

impl OutputArgs {
    pub fn deliver(&self, answer: &impl Answer) -> Result<ExitCode> {
        let is_of_change = |what: &FailOn| matches!(what, FailOn::NewInfo | FailOn::NewWarning | FailOn::NewError);
        if self.fail_on.iter().any(is_of_change) && answer.new_findings().is_none() {
            return Err("--fail-on can count new findings only against a change; give one with --change".into());
        }
        let output = match self.format {
            Format::Text => text::write(&answer.document(Medium::Terminal)),
            Format::Json => serde_json::to_string_pretty(answer.json())? + "\n",
            Format::Markdown => answer.document(Medium::Written).markdown(),
            Format::Sarif => {
                format!("{:#}\n", sarif::log(answer.new_findings().unwrap_or(answer.findings()), answer.unchecked()))
            }
            Format::Kubectl => answer.kubectl().iter().map(|line| printable(line) + "\n").collect(),
            Format::Prometheus => answer.metrics()?,
            Format::Runbook => answer.scripts()?.runbook,
            Format::Jenkins => answer.scripts()?.pipeline,
        };
        print(output.as_bytes())?;
        Ok(ExitCode::from(u8::from(self.fails(answer))))
    }

    pub fn wants_script(&self) -> bool {
        matches!(self.format, Format::Runbook | Format::Jenkins)
    }

    pub fn wants_kubectl(&self) -> bool {
        matches!(self.format, Format::Kubectl)
    }

    fn fails(&self, answer: &impl Answer) -> bool {
        if self.fail_on.is_empty() {
            return !answer.completes();
        }
        let reaches = |severity| answer.findings().iter().any(|finding| finding.severity >= severity);
        let new = answer.new_findings().unwrap_or_default();
        let brings = |severity| new.iter().any(|finding| finding.severity >= severity);
        self.fail_on.iter().any(|what| match what {
            FailOn::NewInfo => brings(Severity::Info),
            FailOn::NewWarning => brings(Severity::Warning),
            FailOn::NewError => brings(Severity::Error),
            FailOn::Info => reaches(Severity::Info),
            FailOn::Warning => reaches(Severity::Warning),
            FailOn::Error => reaches(Severity::Error),
            FailOn::Unchecked => !answer.unchecked().is_empty(),
        })
    }
}

/// A reader that stops early, as `head` does, is no error and leaves the exit status as it would be.
pub fn print(output: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(output).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the answer: {error}").into())
        }
        _ => Ok(()),
    }
}

/// Says something on standard error. If that is closed, there is nowhere left to complain.
pub fn remark(label: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(printable).collect();
    _ = writeln!(io::stderr(), "{label}: {}", lines.join("\n  "));
}
