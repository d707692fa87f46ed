//! From `-f` and `--live` to a cluster.

use std::path::PathBuf;

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::{GET_EVERYTHING, ProblemKind, Reader, Snapshot};

use crate::assumptions::AssumptionArgs;
use crate::live::LiveArgs;
use crate::{Result, files, output};

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// kubectl's YAML or JSON: a file, a folder, an archive, or - for standard input; also a scenario file or link; repeatable
    #[arg(short, long = "filename", value_name = "PATH")]
    filenames: Vec<PathBuf>,
    /// Read the cluster by running your own `kubectl get`. It never writes, and never asks for Secrets
    #[arg(long)]
    live: bool,
    #[command(flatten)]
    source: LiveArgs,
    #[command(flatten)]
    assumptions: AssumptionArgs,
}

impl InputArgs {
    pub fn is_given(&self) -> bool {
        self.live || !self.filenames.is_empty()
    }

    /// No input, and the flags' assumptions.
    pub fn empty_scenario(&self) -> Result<Scenario> {
        let mut scenario = Scenario::default();
        scenario.assumptions = self.assumptions.over(Assumptions::default())?;
        Ok(scenario)
    }

    /// What was read, with the flags laid over its assumptions. Unless a scenario was among it, it has no operation.
    pub fn scenario(&self) -> Result<Scenario> {
        if !self.is_given() {
            return Err(format!(
                "no input was given. Pass --live to read the cluster with kubectl, or save it and pass -f cluster.yaml:\n\
                 {GET_EVERYTHING} > cluster.yaml"
            )
            .into());
        }
        // A mistake in a flag should not have to wait for a gigabyte to be read.
        self.empty_scenario()?;
        let mut scenario = if self.live { self.live_scenario()? } else { self.saved_scenario()? };
        scenario.assumptions = self.assumptions.over(scenario.assumptions)?;
        Ok(scenario)
    }

    pub fn cluster_of(&self, scenario: &Scenario) -> Result<Cluster> {
        let cluster = scenario.cluster()?;
        self.assumptions.check_names(&cluster)?;
        Ok(cluster)
    }

    fn saved_scenario(&self) -> Result<Scenario> {
        let snapshot = read(&self.filenames)?;
        Ok(Scenario::within(&snapshot)?.unwrap_or_else(|| Scenario::new(snapshot)))
    }

    /// The cluster as it is now, with any files laid over it.
    fn live_scenario(&self) -> Result<Scenario> {
        let mut reader = Reader::new();
        let listed = self.source.list(&mut reader)?;
        files::feed(&mut reader, &self.filenames)?;
        let snapshot = finish(reader)?;
        if Scenario::within(&snapshot)?.is_some() {
            return Err("a scenario holds a cluster of its own; give it or --live, not both".into());
        }
        listed.context.iter().for_each(|name| output::remark("note", &format!("Read from the context {name}.")));
        let mut scenario = Scenario::new(snapshot);
        scenario.assumptions = listed.assumptions();
        Ok(scenario)
    }
}

/// Streams the paths into one snapshot.
pub fn read(paths: &[PathBuf]) -> Result<Snapshot> {
    let mut reader = Reader::new();
    files::feed(&mut reader, paths)?;
    finish(reader)
}

/// What was read. Problems are warnings, unless there is nothing else.
pub fn finish(reader: Reader) -> Result<Snapshot> {
    let snapshot = reader.finish();
    if snapshot.is_empty() && !snapshot.problems().is_empty() {
        return Err(snapshot.problems().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").into());
    }
    for problem in snapshot.problems() {
        output::remark(if problem.kind == ProblemKind::PassedOver { "note" } else { "warning" }, &problem.to_string());
    }
    Ok(snapshot)
}
