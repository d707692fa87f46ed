//! `--fixes`: what was tried and works, in text, JSON and Markdown.

use console::Style;
use drainplan_core::fix::{Fix, Fixes};

use crate::text::Text;

/// A report, with `fixes` beside its own fields if they were asked for.
#[derive(serde::Serialize)]
pub struct WithFixes<R> {
    #[serde(flatten)]
    pub report: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixes: Option<Fixes>,
}

impl<R> WithFixes<R> {
    pub fn markdown(&self, report: String) -> String {
        self.fixes.iter().fold(report, |report, fixes| report + "\n" + &fixes.markdown())
    }

    pub fn text(&self, text: &mut Text) {
        let Some(fixes) = &self.fixes else { return };
        for entry in &fixes.findings {
            text.heading(&format!("Fixes: {}", entry.title));
            entry.fixes.iter().for_each(|fix| offer(text, fix));
            entry.why_none.iter().for_each(|why| text.item("  None. ", why));
        }
        if let Some(fix) = &fixes.together {
            text.heading(fixes.heading());
            offer(text, fix);
            fixes.shortfall().iter().for_each(|left| text.item("  ", left));
        }
    }
}

fn offer(text: &mut Text, fix: &Fix) {
    text.styled("  + ", &Style::new().green(), &fix.caption(), &Style::new());
    text.item("    Cost: ", &fix.cost);
    text.item("    Then: ", &fix.headline);
    fix.consequences.iter().for_each(|title| text.item("    New:  ", title));
    fix.script().lines().for_each(|line| text.line(&format!("      {line}")));
}
