//! `drainplan check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

use drainplan_core::check::{Check, CheckOptions, CheckReport};
use drainplan_core::document::{Document, Extras, Medium};
use drainplan_core::fix::Fix;
use drainplan_core::plan::Profile;
use drainplan_core::report::{Finding, Severity, State, Unchecked};
use drainplan_core::waiver::Waivers;

use crate::input::InputArgs;
use crate::output::{Answer, OutputArgs};
use crate::{Result, progress};

const EXAMPLES: &str = "\
Examples:
  # Is this cluster ready to be drained?
  drainplan check --live

  # One team's part, to paste to them
  drainplan check -f cluster.json --owner-label team --owner payments --fixes -o markdown

  # Every night
  drainplan check --live --waivers waivers.yaml -o prometheus > drainplan.prom

Exit status: 1 if a finding is an error, 0 if none is, 2 for bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The label that names a workload's team, on the workload, its pods or its namespace [default: the namespace's name]
    #[arg(long, value_name = "KEY")]
    owner_label: Option<String>,
    /// Report only this team's findings
    #[arg(long, value_name = "TEAM")]
    owner: Option<String>,
    /// A YAML file of accepted findings, each with finding, subject, reason and expiry
    #[arg(long, value_name = "FILE")]
    waivers: Option<PathBuf>,
    /// Drain with this drainer's flags and time limit, as in `drainplan plan`
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Try fixes for each error and warning, and list those that work, with their patches
    #[arg(long)]
    fixes: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        if self.output.wants_kubectl() {
            return Err("a check has no one transcript; name a node: drainplan drain NODE -o kubectl".into());
        }
        let profile = Profile::named(self.profile.as_deref().unwrap_or_default())?;
        let mut options = CheckOptions::default();
        options.owner_label = self.owner_label.clone().unwrap_or_default();
        options.waivers = read_waivers(self.waivers.as_deref())?;
        options.now = now()?;

        let cluster = self.input.cluster_of(&self.input.scenario()?)?;
        let mut check = Check::new(&cluster, profile.id)?;
        check.check_owner_label(&options.owner_label)?;
        progress::shown("Draining each node", || Ok(check.step()?.then(|| check.progress())))?;

        let mut report = check.report(&options);
        if let Some(owner) = &self.owner {
            report = report.of_owner(owner)?;
        }
        let grave: Vec<_> =
            report.findings.iter().filter(|it| self.fixes && it.finding.severity > Severity::Info).collect();
        let mut fixes = Vec::new();
        progress::shown("Trying fixes", || {
            let Some(found) = grave.get(fixes.len()) else { return Ok(None) };
            fixes.push(check.fixes(found));
            Ok(Some((fixes.len(), grave.len())))
        })?;
        self.output.deliver(&Checked {
            fixes,
            plain: report.findings.iter().map(|found| found.finding.clone()).collect(),
            input: cluster.summary().line(),
            report,
        })
    }
}

/// By which waivers expire.
pub fn now() -> Result<i64> {
    Ok(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs().try_into()?)
}

pub fn read_waivers(path: Option<&Path>) -> Result<Waivers> {
    let Some(path) = path else { return Ok(Waivers::default()) };
    let text = std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(text.parse::<Waivers>().map_err(|error| format!("{}: {error}", path.display()))?)
}

#[derive(serde::Serialize)]
struct Checked {
    #[serde(flatten)]
    report: CheckReport,
    /// For each error and warning in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fixes: Vec<Vec<Fix>>,
    #[serde(skip)]
    plain: Vec<Finding>,
    #[serde(skip)]
    input: String,
}

impl Answer for Checked {
    fn completes(&self) -> bool {
        self.report.state != State::Fail
    }

    fn findings(&self) -> &[Finding] {
        &self.plain
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.report.unchecked
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        self.report.document(&Extras { medium, input: self.input.clone(), ..Extras::default() }, &self.fixes)
    }

    fn json(&self) -> &impl serde::Serialize {
        self
    }

    fn kubectl(&self) -> &[String] {
        &[]
    }

    fn metrics(&self) -> Result<String> {
        Ok(self.report.prometheus())
    }
}
