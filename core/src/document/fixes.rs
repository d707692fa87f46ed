//! Fixes as sections of a report.

use super::{Block, Document};
use crate::fix::Fixes;

impl Fixes {
    /// Sections to append to a report.
    pub fn markdown(&self) -> String {
        let mut document = Document::default();
        document.fixes(Some(self));
        document.markdown()
    }
}

impl<'a> Document<'a> {
    pub(super) fn fixes(&mut self, fixes: Option<&'a Fixes>) {
        let Some(fixes) = fixes else { return };
        for entry in &fixes.findings {
            self.heading(format!("Fixes: {}", entry.title));
            entry.fixes.iter().for_each(|fix| self.add(Block::Fix(fix)));
            entry.why_none.iter().for_each(|why| self.paragraph(format!("None. {why}")));
        }
        if let Some(fix) = &fixes.together {
            self.section(fixes.heading(), Block::Fix(fix));
            self.paragraph(fixes.shortfall().unwrap_or_default());
        }
        fixes.limit.iter().for_each(|limit| self.paragraph(limit));
    }
}
