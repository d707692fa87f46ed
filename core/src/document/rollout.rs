//! What a rollout's report tells.

use super::{Block, Document, Extras};
use crate::rollout::{Alternative, Outcome, RolloutReport};

impl RolloutReport {
    /// The report as Markdown.
    pub fn markdown(&self) -> String {
        self.document(&Extras::default()).markdown()
    }

    #[doc(hidden)]
    pub fn document<'a>(&'a self, extras: &Extras<'a>) -> Document<'a> {
        let mut document = Document::new(extras.medium);
        document.add(Block::Answer { title: "Rollout", state: self.state, headline: &self.headline, aside: None });
        document.paragraph(format!("{} {} · {}", self.kind, self.workload, self.settings.summary));
        let figures = self.figures().into_iter().map(|[label, value, note]| (label, format!("{value} ({note})")));
        document.add(Block::Facts(figures.collect()));
        if matches!(self.outcome, Outcome::Complete | Outcome::Stalled) {
            document.add(Block::Command(&self.command));
        }
        let (findings, checkup) = self.findings.split_at(self.findings.len().saturating_sub(self.checkup));
        document.findings(findings);
        document.timeline(extras);
        document.section("Check-up", Block::Findings(checkup));
        document.table("Other settings", Alternative::COLUMNS, self.alternatives.iter().map(Alternative::cells));
        if self.recovery_seconds.is_some() {
            document.table("Revisions", Self::HISTORY_COLUMNS, self.history.iter().cloned());
        }
        document.caveats(&self.unchecked, &self.assumed);
        document.section("To use these settings", Block::Command(self.patch.as_deref().unwrap_or_default()));
        document.transcript(&self.transcript);
        document
    }
}
