//! Saving a run as a scenario file, which the page and `-f` both open.

use std::io::Write;
use std::path::PathBuf;

use drainplan_core::scenario::{Operation, Scenario};

use crate::change::ChangeArgs;
use crate::{Result, output};

#[derive(clap::Args)]
pub struct SaveArgs {
    /// Also write the input, assumptions and operation to a new scenario file, without secrets
    #[arg(long, value_name = "PATH", help_heading = "Output")]
    save: Option<PathBuf>,
}

impl SaveArgs {
    /// Only a review's scenario holds a change, so any other would open on another answer.
    pub fn check(&self, change: &ChangeArgs) -> Result<()> {
        if self.save.is_some() && change.is_given() {
            return Err("only a review is saved with its change; use: drainplan review --save".into());
        }
        Ok(())
    }

    /// Never replaces a file: a slip could cost the only copy of the input.
    pub fn save(&self, mut scenario: Scenario, operation: Operation) -> Result<()> {
        let Some(path) = &self.save else { return Ok(()) };
        // What the page last showed belongs to the operation that it was saved with.
        (scenario.operation, scenario.view) = (operation, serde_json::Value::Null);
        let written =
            std::fs::File::create_new(path).and_then(|mut file| file.write_all(scenario.to_file().as_bytes()));
        written.map_err(|error| format!("cannot save {}: {error}", path.display()))?;
        output::remark("note", &format!("Saved {}.", path.display()));
        Ok(())
    }
}
