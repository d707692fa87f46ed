//! `drainplan collect`.

use std::path::PathBuf;
use std::process::ExitCode;

use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::Reader;

use crate::live::LiveArgs;
use crate::{Result, input, output, scenario};

const EXAMPLES: &str = "\
Examples:
  drainplan collect --context prod -o prod.json
  drainplan drain node-1 --ignore-daemonsets -f prod.json

The file holds only the fields that drainplan models: no Secrets, environment values or commands. The page opens it too.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The scenario file to write, which must not exist yet; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    // Before `namespace`, whose value clap would otherwise have taken by then.
    #[command(flatten)]
    source: LiveArgs,
    /// The namespace to list, for a user who may not list them all [default: the context's]
    #[arg(short, long)]
    namespace: Option<String>,
    /// Taken for granted here, and accepted as on every other command.
    #[arg(long, hide = true)]
    live: bool,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        // A path that cannot be written should not have to wait for the cluster to be listed.
        let file = (self.output != *"-").then(|| scenario::NewFile::at(&self.output)).transpose()?;
        let mut reader = Reader::new();
        let listed = self.source.list(&mut reader)?;
        let mut scenario = Scenario::new(input::finish(reader)?);
        scenario.assumptions = listed.assumptions();
        let from = listed.context.map_or(String::new(), |name| format!(" from the context {name}"));
        output::remark("note", &format!("Collected{from}: {}.", scenario.cluster()?.summary().line()));
        match file {
            Some(file) => file.write(&scenario)?,
            None => output::print(scenario.to_file().as_bytes())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
