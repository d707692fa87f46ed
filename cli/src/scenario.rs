//! Saving a run as a scenario file, which the page and `-f` both open.

use std::io::Write;
use std::path::{Path, PathBuf};

use drainplan_core::scenario::{Operation, Scenario};
use tempfile::NamedTempFile;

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

    pub fn save(&self, mut scenario: Scenario, operation: Operation) -> Result<()> {
        let Some(path) = &self.save else { return Ok(()) };
        // What the page last showed belongs to the operation that it was saved with.
        (scenario.operation, scenario.view) = (operation, serde_json::Value::Null);
        NewFile::at(path)?.write(&scenario)
    }
}

/// A file that appears whole or not at all, and never replaces one: a slip could cost the only copy of the input.
pub struct NewFile<'a> {
    path: &'a Path,
}

impl<'a> NewFile<'a> {
    /// Fails if the path is taken or its folder cannot be written to.
    pub fn at(path: &'a Path) -> Result<Self> {
        let file = Self { path };
        if path.symlink_metadata().is_ok() {
            return Err(file.error("the file exists, and is never replaced"));
        }
        file.draft().map_err(|error| file.error(error.kind()))?;
        Ok(file)
    }

    pub fn write(self, scenario: &Scenario) -> Result<()> {
        let mut draft = self.draft().map_err(|error| self.error(error.kind()))?;
        let file = draft.as_file_mut();
        file.write_all(scenario.to_file().as_bytes()).and_then(|()| file.sync_all()).map_err(|it| self.error(it))?;
        draft.persist_noclobber(self.path).map_err(|failure| self.error(failure.error))?;
        output::remark("note", &format!("Saved {}.", self.path.display()));
        Ok(())
    }

    fn draft(&self) -> std::io::Result<NamedTempFile> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Opened in the usual way, so that it gets the usual permissions.
        tempfile::Builder::new().prefix(".drainplan-").make_in(folder, |path| std::fs::File::create_new(path))
    }

    fn error(&self, cause: impl std::fmt::Display) -> Box<dyn std::error::Error> {
        format!("cannot save {}: {cause}", self.path.display()).into()
    }
}
