//! Gives the reader the files, folders, links and standard input that the user names.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use drainplan_core::scenario::{is_link, link_to_file};
use drainplan_core::snapshot::{Reader, bytes_wanted};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use walkdir::WalkDir;

use crate::{Result, output};

const STDIN: &str = "-";

struct Source {
    path: PathBuf,
    /// For a file in a folder, how many of its bytes are wanted.
    wanted: Option<u64>,
}

pub fn feed(reader: &mut Reader, paths: &[PathBuf]) -> Result<()> {
    let sources: Vec<Source> =
        paths.iter().map(|it| sources_in(it)).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    let progress = progress_bar(&sources)?;
    for source in &sources {
        if let Some(link) = source.path.to_str().filter(|text| is_link(text) && !source.path.exists()) {
            reader.begin("the link");
            reader.feed(link_to_file(link)?.as_bytes());
            continue;
        }
        let before = progress.position();
        source.feed(reader, &progress).map_err(|error| format!("cannot read {}: {error}", source.path.display()))?;
        progress.set_position(source.size().map_or(progress.position(), |size| before + size));
    }
    reader.end();
    Ok(())
}

fn sources_in(path: &Path) -> Result<Vec<Source>> {
    if path == STDIN || !path.is_dir() {
        return Ok(vec![Source { path: path.into(), wanted: None }]);
    }
    let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_entered = |entry: &walkdir::DirEntry| entry.depth() == 0 || entry.file_type().is_file() || !is_hidden(entry);
    let wanted = |file: &Path| bytes_wanted(&file.strip_prefix(path).unwrap_or(file).to_string_lossy());
    let mut sources = Vec::new();
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_entered) {
        let entry = match entry {
            // Bundles are full of links to logs that were not collected.
            Err(error) if error.path().is_some_and(|file| wanted(file) == 0) => continue,
            entry => entry.map_err(|error| format!("cannot read {}: {error}", path.display()))?,
        };
        if let (true, wanted @ 1..) = (entry.file_type().is_file(), wanted(entry.path())) {
            sources.push(Source { path: entry.into_path(), wanted: Some(wanted) });
        }
    }
    if sources.iter().all(Source::is_glanced_at) {
        return Err(format!("the folder {} has no .yaml, .yml or .json file, and no archive", path.display()).into());
    }
    Ok(sources)
}

impl Source {
    fn feed(&self, reader: &mut Reader, progress: &ProgressBar) -> io::Result<()> {
        if self.path == *STDIN {
            reader.begin("standard input");
            return reader.feed_stream(progress.wrap_read(io::stdin().lock()));
        }
        let file = match File::open(&self.path) {
            // Only its content could have shown that it matters.
            Err(_) if self.is_glanced_at() => return Ok(()),
            file => file?,
        };
        match self.wanted {
            Some(_) => reader.begin_found(&self.path.to_string_lossy()),
            None => reader.begin(&self.path.to_string_lossy()),
        }
        reader.feed_file(progress.wrap_read(file))
    }

    fn is_glanced_at(&self) -> bool {
        self.wanted.is_some_and(|bytes| bytes < u64::MAX)
    }

    fn size(&self) -> Option<u64> {
        let metadata = self.path.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(metadata.len().min(self.wanted.unwrap_or(u64::MAX)))
    }
}

/// Drawn only on a terminal, and never over someone who is pasting into it.
fn progress_bar(sources: &[Source]) -> Result<ProgressBar> {
    if sources.iter().any(|source| source.path == *STDIN) && io::stdin().is_terminal() {
        output::remark("note", "Reading from the terminal: paste, then press Ctrl-D.");
        return Ok(ProgressBar::hidden());
    }
    let (bar, template) = match sources.iter().map(Source::size).sum() {
        Some(total) => (ProgressBar::new(total), "Reading {bar:30} {bytes} of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "Reading {spinner} {bytes}"),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear))
}
