//! A report as blocks, which the command line's text, Markdown and the page's printout each only lay out.
//!
//! Each report has one `document` method here, which says what is told and in which order. This module is public for
//! the command line and the page, and may change in any release.

mod check;
mod drain;
mod figure;
mod fixes;
mod markdown;
mod plan;
mod review;
mod rollout;

pub use self::figure::Figure;
use crate::drain::Verdict;
use crate::fix::{Fix, Fixes};
use crate::plan::Advice;
use crate::report::{Assumed, Availability, Finding, Preparation, ServiceAvailability, State, Unchecked};

/// Where a document is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// A ticket, a pull request or paper.
    #[default]
    Written,
    /// A terminal, which shows the end last and has room for drawings in characters.
    Terminal,
}

/// What a document may tell besides its report.
#[derive(Default)]
pub struct Extras<'a> {
    /// Where it is read.
    pub medium: Medium,
    /// The input, in a line. Only a terminal shows it.
    pub input: String,
    /// The run's timeline, in characters. Only a terminal shows it.
    pub timeline: String,
    /// The fixes, if they were searched for.
    pub fixes: Option<&'a Fixes>,
    /// A plan's verdict under each profile, or none.
    pub comparison: &'a [Verdict],
    /// A plan's better order and batch size.
    pub advice: Option<&'a Advice>,
}

/// What a report tells, in order.
#[derive(Default)]
pub struct Document<'a> {
    /// Where it is read.
    pub medium: Medium,
    /// None of them is empty.
    pub blocks: Vec<Block<'a>>,
}

/// A part of a document. All text is plain, but that a sentence has its commands between backticks.
pub enum Block<'a> {
    /// The answer, with which a report starts.
    Answer {
        /// What sort of report it is.
        title: &'static str,
        /// At a glance.
        state: State,
        /// In a sentence.
        headline: &'a str,
        /// A sentence that qualifies it.
        aside: Option<String>,
    },
    /// All before it is what is approved, and all after it is detail.
    Appendix,
    /// Starts a section.
    Heading(String),
    /// Sentences.
    Paragraph(String),
    /// A sentence or two for each item.
    List(Vec<String>),
    /// Labels and their values.
    Facts(Vec<(String, String)>),
    /// A line for a shell.
    Command(&'a str),
    /// Lines that keep their spacing, such as a log.
    Lines(Vec<String>),
    /// Lines under a summary, which the reader opens if they want them. Left out where nothing can be opened.
    Folded(&'static str, Vec<&'a str>),
    /// Rows under a heading.
    Table(Table),
    /// Findings, each with its causes and remedy.
    Findings(&'a [Finding]),
    /// A fix, with its cost and commands.
    Fix(&'a Fix),
    /// The edits that the answer rests on.
    Preparation(&'a [Preparation]),
    /// What the input could not settle.
    Unchecked(&'a [Unchecked]),
    /// What was taken for granted.
    Assumed(&'a [Assumed]),
    /// Something that a medium may draw in a way of its own, and otherwise shows as [`Figure::plain`].
    Figure(Figure<'a>),
}

/// Rows under a heading.
pub struct Table {
    /// What it is of.
    pub heading: String,
    /// The columns' headings.
    pub columns: Vec<&'static str>,
    /// A cell for each column.
    pub rows: Vec<Vec<String>>,
}

/// A plan's tables can have thousands of rows.
const MOST_ROWS_IN_A_TERMINAL: usize = 30;

impl<'a> Document<'a> {
    /// An empty document.
    pub fn new(medium: Medium) -> Self {
        Self { medium, blocks: Vec::new() }
    }

    /// This document and then another, which a terminal sets apart by a heading.
    pub fn followed_by(mut self, heading: String, next: Self) -> Self {
        if self.is_for_terminal() {
            self.heading(heading);
        }
        self.blocks.extend(next.blocks);
        self
    }

    fn is_for_terminal(&self) -> bool {
        self.medium == Medium::Terminal
    }

    /// Leaves out a block that has nothing in it, so that no caller need look.
    fn add(&mut self, block: Block<'a>) {
        let is_empty = match &block {
            Block::Answer { .. } | Block::Appendix | Block::Heading(_) | Block::Fix(_) | Block::Figure(_) => false,
            Block::Paragraph(text) => text.is_empty(),
            Block::Command(command) => command.is_empty(),
            Block::List(lines) | Block::Lines(lines) => lines.is_empty(),
            Block::Facts(facts) => facts.is_empty(),
            Block::Folded(_, lines) => lines.is_empty(),
            Block::Table(table) => table.rows.is_empty(),
            Block::Findings(findings) => findings.is_empty(),
            Block::Preparation(steps) => steps.is_empty(),
            Block::Unchecked(unchecked) => unchecked.is_empty(),
            Block::Assumed(assumed) => assumed.is_empty(),
        };
        self.blocks.extend((!is_empty).then_some(block));
    }

    /// A block under a heading, or neither if the block is empty.
    fn section(&mut self, heading: impl Into<String>, block: Block<'a>) {
        let start = self.blocks.len();
        self.add(block);
        if self.blocks.len() > start {
            self.blocks.insert(start, Block::Heading(heading.into()));
        }
    }

    fn heading(&mut self, text: impl Into<String>) {
        self.add(Block::Heading(text.into()));
    }

    fn paragraph(&mut self, text: impl Into<String>) {
        self.add(Block::Paragraph(text.into()));
    }

    fn table<const N: usize>(
        &mut self,
        heading: impl Into<String>,
        columns: [&'static str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows = rows.into_iter().map(Vec::from).collect();
        self.add(Block::Table(Table { heading: heading.into(), columns: columns.into(), rows }));
    }

    /// A table that a terminal cuts short.
    fn long_table<const N: usize>(
        &mut self,
        heading: &str,
        columns: [&'static str; N],
        mut rows: impl Iterator<Item = [String; N]>,
    ) {
        let most = if self.is_for_terminal() { MOST_ROWS_IN_A_TERMINAL } else { usize::MAX };
        self.table(heading, columns, rows.by_ref().take(most));
        match rows.count() {
            0 => {}
            more => self.add(Block::Lines(vec![format!("And {more} more, which -o json and -o markdown list.")])),
        }
    }

    /// In a terminal they follow the answer directly.
    fn findings(&mut self, findings: &'a [Finding]) {
        match self.medium {
            Medium::Terminal => self.add(Block::Findings(findings)),
            Medium::Written => self.section("Findings", Block::Findings(findings)),
        }
    }

    fn services(&mut self, services: &[ServiceAvailability]) {
        self.long_table("Services", ServiceAvailability::COLUMNS, services.iter().map(ServiceAvailability::cells));
    }

    fn availability(&mut self, workloads: &[Availability]) {
        self.table("Ready replicas", Availability::COLUMNS, workloads.iter().map(Availability::cells));
    }

    fn caveats(&mut self, unchecked: &'a [Unchecked], assumed: &'a [Assumed]) {
        self.section("Not checked", Block::Unchecked(unchecked));
        let heading = match self.medium {
            Medium::Terminal => "Assumed (--help has the flags that change these)",
            Medium::Written => "Assumed",
        };
        self.section(heading, Block::Assumed(assumed));
    }

    fn input(&mut self, extras: &Extras, version: &str) {
        if self.is_for_terminal() {
            self.paragraph(format!("{} · as Kubernetes {version}", extras.input));
        }
    }

    fn timeline(&mut self, extras: &Extras) {
        if self.is_for_terminal() {
            self.section("Timeline", Block::Lines(extras.timeline.lines().map(str::to_owned).collect()));
        }
    }

    fn transcript(&mut self, lines: &'a [String]) {
        self.add(Block::Folded("kubectl's output", lines.iter().map(String::as_str).collect()));
    }

    /// A terminal ends on the answer again, since its start has scrolled away. A file says where it came from.
    fn close(&mut self, tally: String, state: State, version: &str) {
        match self.medium {
            Medium::Terminal => self.heading(format!("{tally}. {}.", state.label())),
            Medium::Written => self.sign(version),
        }
    }

    fn sign(&mut self, version: &str) {
        self.paragraph(format!("Predicted by drainplan for Kubernetes {version}."));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_empty_leaves_no_heading() {
        let mut document = Document::default();
        document.table("None", ["A"], []);
        document.section("Nothing", Block::List(Vec::new()));
        document.table("Some", ["A", "B"], [["1".into(), "x|y".into()]]);
        assert_eq!(document.markdown(), "## Some\n\n| A | B |\n| --- | --- |\n| 1 | x\\|y |\n");
    }
}
