//! Fixes as a part of a Markdown report.

use super::{Fix, Fixes};
use crate::report::Preparation;
use crate::report::markdown::Markdown;

impl Fixes {
    /// Sections to append to a report.
    pub fn markdown(&self) -> String {
        let mut document = Markdown::default();
        if let Some(fix) = &self.together {
            document.heading(self.heading());
            document.fix(fix);
            self.shortfall().iter().for_each(|left| document.paragraph(left));
        }
        for entry in &self.findings {
            document.heading(&format!("Fixes: {}", entry.title));
            entry.fixes.iter().for_each(|fix| document.fix(fix));
            entry.why_none.iter().for_each(|why| document.paragraph(why));
        }
        document.finish()
    }
}

impl Fix {
    /// The title, with whether it is recommended or what it loses.
    pub fn caption(&self) -> String {
        let note = self.loses.map(|loss| loss.label()).or(self.recommended.then_some("recommended"));
        note.map_or(self.title.clone(), |note| format!("{} ({note})", self.title))
    }
}

impl Markdown {
    fn fix(&mut self, fix: &Fix) {
        self.paragraph(&format!("{}. {} Then: {}", fix.caption(), fix.cost, fix.headline));
        if !fix.consequences.is_empty() {
            self.list(fix.consequences.iter().map(|title| format!("New: {title}")));
        }
        self.code("sh", &fix.script());
    }

    /// The edits that the answer rests on, and how to revert them.
    pub(crate) fn preparation(&mut self, steps: &[Preparation]) {
        if steps.is_empty() {
            return;
        }
        self.heading("Beforehand");
        self.list(steps.iter().map(|step| &step.title));
        self.code("sh", &steps.iter().flat_map(|step| step.commands.clone()).collect::<Vec<_>>().join("\n"));
        let revert = Preparation::revert_all(steps);
        if !revert.is_empty() {
            self.heading("Afterwards");
            self.code("sh", &revert.join("\n"));
        }
    }
}
