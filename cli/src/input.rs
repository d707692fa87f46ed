//! From the paths given with `-f` to a cluster.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::scenario::{Scenario, is_link, link_to_file};
use drainplan_core::snapshot::{GET_EVERYTHING, Reader, Snapshot};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use walkdir::WalkDir;

use crate::assumptions::AssumptionArgs;
use crate::{Result, output};

const STDIN: &str = "-";
const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// kubectl's YAML or JSON: a file, a folder, or - for standard input; also a scenario file or link; repeatable
    #[arg(short, long = "filename", value_name = "PATH")]
    filenames: Vec<PathBuf>,
    #[command(flatten)]
    assumptions: AssumptionArgs,
}

impl InputArgs {
    pub fn is_given(&self) -> bool {
        !self.filenames.is_empty()
    }

    /// No input, and the flags' assumptions.
    pub fn empty_scenario(&self) -> Result<Scenario> {
        let mut scenario = Scenario::default();
        scenario.assumptions = self.assumptions.over(Assumptions::default())?;
        Ok(scenario)
    }

    /// What was read, with the flags laid over its assumptions. Unless a scenario was among it, it has no operation.
    pub fn scenario(&self) -> Result<Scenario> {
        if self.filenames.is_empty() {
            return Err(format!(
                "no input was given. Save the cluster, and pass -f cluster.yaml:\n{GET_EVERYTHING} > cluster.yaml"
            )
            .into());
        }
        // A mistake in a flag should not have to wait for a gigabyte to be read.
        self.empty_scenario()?;
        let snapshot = read(&self.filenames)?;
        let mut scenario = Scenario::within(&snapshot)?.unwrap_or_else(|| Scenario::new(snapshot));
        scenario.assumptions = self.assumptions.over(scenario.assumptions)?;
        Ok(scenario)
    }

    pub fn cluster_of(&self, scenario: &Scenario) -> Result<Cluster> {
        let cluster = scenario.cluster()?;
        self.assumptions.workloads().try_for_each(|workload| cluster.check_workload(workload))?;
        Ok(cluster)
    }
}

/// Streams the paths into one snapshot. Problems are warnings, unless nothing could be read.
pub fn read(paths: &[PathBuf]) -> Result<Snapshot> {
    let files = paths.iter().map(|path| files_in(path)).collect::<Result<Vec<_>>>()?.concat();
    let progress = progress_bar(&files)?;
    let mut reader = Reader::new();
    for file in &files {
        if let Some(link) = file.to_str().filter(|text| is_link(text) && !file.exists()) {
            reader.begin("the link");
            reader.feed(link_to_file(link)?.as_bytes());
            continue;
        }
        feed(&mut reader, file, &progress).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    }
    let snapshot = reader.finish();
    drop(progress);

    let problems: Vec<String> = snapshot.problems().iter().map(ToString::to_string).collect();
    if snapshot.is_empty() && !problems.is_empty() {
        return Err(problems.join("\n").into());
    }
    problems.iter().for_each(|problem| output::remark("warning", problem));
    Ok(snapshot)
}

fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if path == STDIN || !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let extension = entry.path().extension().unwrap_or_default();
        if entry.file_type().is_file() && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        return Err(format!("the folder {} has no .yaml, .yml or .json file", path.display()).into());
    }
    Ok(files)
}

fn feed(reader: &mut Reader, path: &Path, progress: &ProgressBar) -> io::Result<()> {
    let (name, mut source): (_, Box<dyn Read>) = match path == STDIN {
        true => ("standard input".into(), Box::new(io::stdin().lock())),
        false => (path.to_string_lossy(), Box::new(File::open(path)?)),
    };
    reader.begin(&name);
    let mut chunk = Vec::new();
    while source.by_ref().take(1 << 20).read_to_end(&mut chunk)? > 0 {
        reader.feed(&chunk);
        progress.inc(chunk.len() as u64);
        chunk.clear();
    }
    Ok(())
}

/// Drawn only on a terminal, and never over someone who is pasting into it.
fn progress_bar(files: &[PathBuf]) -> Result<ProgressBar> {
    if files.iter().any(|file| file == STDIN) && io::stdin().is_terminal() {
        output::remark("note", "Reading from the terminal: paste, then press Ctrl-D.");
        return Ok(ProgressBar::hidden());
    }
    let size =
        |file: &PathBuf| file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
    let (bar, template) = match files.iter().map(size).sum() {
        Some(total) => (ProgressBar::new(total), "Reading {bar:30} {bytes} of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "Reading {spinner} {bytes}"),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear))
}
