//! What a review tells. Written, it is a comment on a pull request.

use super::{Block, Document, Extras, Figure};
use crate::review::{NodeChange, ReviewReport};

/// GitHub refuses a comment of more than 65,536 characters.
const MOST_FINDINGS: usize = 20;
const MOST_OBJECTS: usize = 60;

impl ReviewReport {
    /// The review as Markdown.
    pub fn markdown(&self) -> String {
        self.document(&Extras::default()).markdown()
    }

    #[doc(hidden)]
    pub fn document<'a>(&'a self, extras: &Extras<'a>) -> Document<'a> {
        let mut document = Document::new(extras.medium);
        document.add(Block::Answer { title: "Review", state: self.state, headline: &self.headline, aside: None });
        document.paragraph(&self.basis);
        document.capped(&self.findings, MOST_FINDINGS, Document::findings);
        let waived = self.waived.iter().take(MOST_FINDINGS);
        let waived = waived.map(|it| format!("{}, until {}: {}", it.finding.title, it.waiver.expiry, it.waiver.reason));
        document.section("Waived", Block::List(waived.collect()));
        document.capped(&self.resolved, MOST_FINDINGS, |document, shown| document.figure(Figure::Resolved(shown)));
        document.capped(&self.objects, MOST_OBJECTS, |document, shown| document.figure(Figure::Changes(shown)));
        let (rows, rest) = self.node_rows();
        document.table("Each node, drained alone", NodeChange::COLUMNS, rows);
        document.paragraph(rest.unwrap_or_default());
        self.command
            .iter()
            .filter(|_| !self.nodes.is_empty())
            .for_each(|command| document.add(Block::Command(command)));
        if document.is_for_terminal() {
            document.caveats(&self.unchecked, &self.assumed);
        } else {
            document.caveats(&self.unchecked, &[]);
            let assumed = self.assumed.iter().take(MOST_OBJECTS).map(|assumed| &*assumed.message);
            document.add(Block::Folded("Assumed", assumed.collect()));
            document.sign(&self.kubernetes_version);
        }
        document
    }
}

impl<'a> Document<'a> {
    /// All the items in a terminal, and in a comment at most so many.
    fn capped<T>(&mut self, items: &'a [T], most: usize, add: impl FnOnce(&mut Self, &'a [T])) {
        let shown = if self.is_for_terminal() { items.len() } else { items.len().min(most) };
        add(self, &items[..shown]);
        if shown < items.len() {
            self.paragraph(format!("And {} more, which the JSON report lists.", items.len() - shown));
        }
    }
}
