//! A document in plain text. Colour only repeats what the symbols and words say.

mod figures;

use console::{Style, Term, measure_text_width};
use drainplan_core::document::{Block, Document, Table};
use drainplan_core::fix::Fix;
use drainplan_core::report::{Assumed, Finding, Preparation, Severity, State, printable};

/// How many assumptions about single workloads are listed.
const WORKLOADS_SHOWN: usize = 8;

pub fn write(document: &Document) -> String {
    let width = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns).min(120));
    let mut text = Text { output: String::new(), width };
    let mut previous = None;
    for block in &document.blocks {
        if needs_gap(previous.replace(block), block) {
            text.gap();
        }
        text.block(block);
    }
    text.output
}

/// Headings and findings bring a gap of their own.
fn needs_gap(previous: Option<&Block>, block: &Block) -> bool {
    matches!(
        (previous, block),
        (Some(_), Block::Answer { .. })
            | (
                Some(Block::Answer { .. } | Block::Table(_) | Block::Findings(_) | Block::Figure(_)),
                Block::Paragraph(_) | Block::Command(_) | Block::Facts(_)
            )
    )
}

/// Everything written through it is made safe for a terminal.
struct Text {
    output: String,
    /// Lines are wrapped for a terminal, and left whole for `grep`.
    width: Option<usize>,
}

impl Text {
    fn block(&mut self, block: &Block) {
        match block {
            Block::Answer { title: _, state, headline, aside } => {
                self.headline(*state, headline);
                aside.iter().for_each(|aside| self.item("  ", aside));
            }
            Block::Appendix => self.heading("──── Appendix ────"),
            Block::Heading(heading) => self.heading(heading),
            Block::Paragraph(paragraph) => self.item("  ", paragraph),
            Block::List(items) => items.iter().for_each(|item| self.item("  - ", item)),
            Block::Facts(facts) => facts.iter().for_each(|(label, value)| self.item(&format!("  {label:<17} "), value)),
            Block::Command(command) => self.line(&format!("  $ {command}")),
            Block::Lines(lines) => lines.iter().for_each(|line| self.line(format!("  {line}").trim_end())),
            Block::Folded(..) => {}
            Block::Table(table) => self.table(table),
            Block::Findings(findings) => self.findings(findings),
            Block::Fix(fix) => self.fix(fix),
            Block::Preparation(steps) => self.preparation(steps),
            Block::Unchecked(unchecked) => {
                for doubt in *unchecked {
                    self.item("  ? ", &doubt.message);
                    doubt.command.iter().for_each(|command| self.line(&format!("    $ {command}")));
                    doubt.run.iter().for_each(|run| self.line(&format!("    To see a bad run, add --run {run}")));
                }
            }
            Block::Assumed(assumed) => self.assumed(assumed),
            Block::Figure(figure) => figures::draw(self, *figure),
        }
    }

    /// A line that is never wrapped, such as a command to copy.
    fn line(&mut self, line: &str) {
        self.output += &(printable(line) + "\n");
    }

    fn gap(&mut self) {
        self.line("");
    }

    fn heading(&mut self, heading: &str) {
        self.gap();
        self.styled("", &Style::new(), heading, &Style::new().bold());
    }

    fn headline(&mut self, state: State, headline: &str) {
        let (mark, style) = match state {
            State::Pass => ("✔ ", Style::new().green()),
            State::Unchecked => ("? ", Style::new().cyan()),
            State::Warning => ("⚠ ", Style::new().yellow()),
            State::Fail => ("✖ ", Style::new().red()),
        };
        self.styled(mark, &style.bold(), headline, &Style::new().bold());
    }

    /// `body`, hanging from the end of `lead`.
    fn item(&mut self, lead: &str, body: &str) {
        self.styled(lead, &Style::new(), body, &Style::new());
    }

    fn styled(&mut self, lead: &str, lead_style: &Style, body: &str, body_style: &Style) {
        let lead = printable(lead);
        let indent = measure_text_width(&lead);
        self.output += &lead_style.apply_to(lead).to_string();
        let room = self.width.map_or(usize::MAX, |width| width.saturating_sub(indent).max(30));
        let lines: Vec<String> =
            wrap(&printable(body), room).iter().map(|line| body_style.apply_to(line).to_string()).collect();
        self.output += &(lines.join(&format!("\n{}", " ".repeat(indent))) + "\n");
    }

    fn table(&mut self, Table { heading, columns, rows }: &Table) {
        let head = columns.iter().map(|title| title.to_uppercase()).collect();
        let rows = rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect());
        let rows: Vec<Vec<String>> = [head].into_iter().chain(rows).collect();
        self.heading(heading);
        let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..columns.len()).map(width).collect();
        for row in rows {
            let line: String =
                row.iter().zip(&widths).map(|(cell, &width)| format!("  {}", padded(cell, width))).collect();
            self.line(line.trim_end());
        }
    }

    fn findings(&mut self, findings: &[Finding]) {
        for finding in findings {
            let style = match finding.severity {
                Severity::Error => Style::new().red(),
                Severity::Warning => Style::new().yellow(),
                Severity::Info => Style::new().cyan(),
            };
            self.gap();
            let (label, title) =
                (format!("{}: ", finding.severity.label()), format!("{} [{}]", finding.title, finding.id));
            self.styled(&label, &style.bold(), &title, &Style::new().bold());
            finding.details.iter().for_each(|detail| self.item("  - ", detail));
            for (step, cause) in finding.chain.iter().enumerate() {
                self.item(if step == 0 { "  Why: " } else { "     ← " }, cause);
            }
            self.item("  Remedy: ", &finding.remedy);
        }
    }

    /// The edits that the answer rests on, as commands.
    fn preparation(&mut self, steps: &[Preparation]) {
        self.heading("After these changes");
        for step in steps {
            self.item("  - ", &step.title);
            step.commands.iter().flat_map(|command| command.lines()).for_each(|line| self.line(&format!("    {line}")));
        }
    }

    fn fix(&mut self, fix: &Fix) {
        self.styled("  + ", &Style::new().green(), &fix.caption(), &Style::new());
        self.item("    Cost: ", &fix.cost);
        self.item("    Then: ", &fix.headline);
        fix.consequences.iter().for_each(|title| self.item("    New:  ", title));
        fix.warning.iter().for_each(|warning| self.item("    Note: ", warning));
        fix.script().lines().for_each(|line| self.line(&format!("      {line}")));
        if let Some(patch) = &fix.patch {
            self.line("    As a patch:");
            patch.lines().for_each(|line| self.line(&format!("      {line}")));
        }
    }

    fn assumed(&mut self, assumed: &[Assumed]) {
        let (general, particular): (Vec<_>, Vec<_>) = assumed.iter().partition(|assumed| assumed.workload.is_none());
        general
            .iter()
            .chain(particular.iter().take(WORKLOADS_SHOWN))
            .for_each(|assumed| self.item("  - ", &assumed.message));
        if particular.len() > WORKLOADS_SHOWN {
            self.item(
                "  - ",
                &format!("And {} more, which -o json and -o markdown list.", particular.len() - WORKLOADS_SHOWN),
            );
        }
    }
}

/// `format!` panics on a width past 65,535, and names come from the input.
fn padded(text: &str, width: usize) -> String {
    console::pad_str(text, width, console::Alignment::Left, None).into()
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for word in text.split(' ') {
        let length = measure_text_width(word);
        match lines.last_mut() {
            Some(line) if used + 1 + length <= width => {
                line.extend([" ", word]);
                used += 1 + length;
            }
            _ => {
                lines.push(word.into());
                used = length;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_hang_from_their_lead() {
        console::set_colors_enabled(false);
        let mut text = Text { output: String::new(), width: Some(40) };
        text.item("  Why: ", "web-2 waits for budget web, which needs 3 healthy pods");
        assert_eq!(text.output, "  Why: web-2 waits for budget web, which\n       needs 3 healthy pods\n");
    }
}
