//! The pieces of a report in plain text. Colour only repeats what the symbols and words say.

use console::{Style, Term, measure_text_width};
use drainplan_core::playback::Playback;
use drainplan_core::report::{Assumed, Availability, Finding, Preparation, Severity, State, Unchecked, printable};

/// How many assumptions about single workloads are listed.
const WORKLOADS_SHOWN: usize = 8;

/// Everything written through it is made safe for a terminal.
pub struct Text {
    output: String,
    /// Lines are wrapped for a terminal, and left whole for `grep`.
    width: Option<usize>,
}

impl Text {
    pub fn write(content: impl FnOnce(&mut Self)) -> String {
        let width = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns).min(120));
        let mut text = Self { output: String::new(), width };
        content(&mut text);
        text.output
    }

    /// A line that is never wrapped, such as a command to copy.
    pub fn line(&mut self, line: &str) {
        self.output += &(printable(line) + "\n");
    }

    pub fn gap(&mut self) {
        self.line("");
    }

    pub fn heading(&mut self, heading: &str) {
        self.gap();
        self.styled("", &Style::new(), heading, &Style::new().bold());
    }

    pub fn headline(&mut self, state: State, headline: &str) {
        let (mark, style) = match state {
            State::Pass => ("✔ ", Style::new().green()),
            State::Unchecked => ("? ", Style::new().cyan()),
            State::Warning => ("⚠ ", Style::new().yellow()),
            State::Fail => ("✖ ", Style::new().red()),
        };
        self.styled(mark, &style.bold(), headline, &Style::new().bold());
    }

    /// `body`, hanging from the end of `lead`.
    pub fn item(&mut self, lead: &str, body: &str) {
        self.styled(lead, &Style::new(), body, &Style::new());
    }

    pub fn styled(&mut self, lead: &str, lead_style: &Style, body: &str, body_style: &Style) {
        let lead = printable(lead);
        let indent = measure_text_width(&lead);
        self.output += &lead_style.apply_to(lead).to_string();
        let room = self.width.map_or(usize::MAX, |width| width.saturating_sub(indent).max(30));
        let lines: Vec<String> =
            wrap(&printable(body), room).iter().map(|line| body_style.apply_to(line).to_string()).collect();
        self.output += &(lines.join(&format!("\n{}", " ".repeat(indent))) + "\n");
    }

    /// Writes nothing, not even the heading, if there are no rows.
    pub fn table<const N: usize>(
        &mut self,
        heading: &str,
        columns: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows = [columns.map(str::to_uppercase)].into_iter().chain(rows);
        let rows: Vec<[String; N]> = rows.map(|row| row.map(|cell| printable(&cell))).collect();
        if rows.len() == 1 {
            return;
        }
        self.heading(heading);
        let widths: [usize; N] =
            std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
        for row in rows {
            let line: String =
                row.iter().zip(widths).map(|(cell, width)| format!("  {}", padded(cell, width))).collect();
            self.line(line.trim_end());
        }
    }

    pub fn findings(&mut self, findings: &[Finding]) {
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
    pub fn preparation(&mut self, steps: &[Preparation]) {
        if !steps.is_empty() {
            self.heading("After these changes");
        }
        for step in steps {
            self.item("  - ", &step.title);
            step.commands.iter().flat_map(|command| command.lines()).for_each(|line| self.line(&format!("    {line}")));
        }
    }

    pub fn timeline(&mut self, playback: &Playback) {
        let timeline = playback.text();
        if !timeline.is_empty() {
            self.heading("Timeline");
        }
        timeline.lines().for_each(|line| self.line(format!("  {line}").trim_end()));
    }

    pub fn availability(&mut self, workloads: &[Availability]) {
        self.table("Ready replicas", Availability::COLUMNS, workloads.iter().map(Availability::cells));
    }

    /// What could not be checked, and what was assumed.
    pub fn caveats(&mut self, unchecked: &[Unchecked], assumed: &[Assumed]) {
        if !unchecked.is_empty() {
            self.heading("Not checked");
        }
        for doubt in unchecked {
            self.item("  ? ", &doubt.message);
            doubt.command.iter().for_each(|command| self.line(&format!("    $ {command}")));
        }
        if !assumed.is_empty() {
            self.heading("Assumed (--help has the flags that change these)");
        }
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
pub fn padded(text: &str, width: usize) -> String {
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
