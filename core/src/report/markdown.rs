//! Reports as GitHub's Markdown, for a pull request or a change ticket. Whatever is passed in stays text.

use super::words::duration;
use super::{Assumed, Availability, Finding, State, Unchecked};

/// A document, written block by block.
#[derive(Default)]
pub(crate) struct Markdown {
    blocks: Vec<String>,
}

impl Markdown {
    pub fn new(title: &str, state: State, headline: &str) -> Self {
        Self { blocks: vec![format!("# {}", escape(title)), format!("**{}:** {}", state.label(), escape(headline))] }
    }

    pub fn finish(self) -> String {
        self.blocks.join("\n\n") + "\n"
    }

    pub fn heading(&mut self, text: &str) {
        self.blocks.push(format!("## {}", escape(text)));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.blocks.push(escape(text));
    }

    pub fn list<T: AsRef<str>>(&mut self, items: impl IntoIterator<Item = T>) {
        self.lines(items.into_iter().map(|item| format!("- {}", escape(item.as_ref()))));
    }

    /// The fence is longer than any run of backticks inside it.
    pub fn code(&mut self, language: &str, text: &str) {
        let fence = "`".repeat(longest_backticks(text).max(2) + 1);
        let lines: Vec<String> = text.lines().map(printable).collect();
        self.blocks.push(format!("{fence}{language}\n{}\n{fence}", lines.join("\n")));
    }

    /// A block of code that the reader opens if they want it.
    pub fn folded(&mut self, summary: &'static str, text: &str) {
        if !text.is_empty() {
            self.blocks.push(format!("<details><summary>{summary}</summary>"));
            self.code("text", text);
            self.blocks.push("</details>".into());
        }
    }

    /// Writes nothing, not even the heading, if there are no rows.
    pub fn table<const N: usize>(
        &mut self,
        heading: &str,
        columns: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let line = |cells: [String; N]| format!("| {} |", cells.join(" | "));
        let rows: Vec<String> = rows.into_iter().map(|row| line(row.map(|cell| escape(&cell)))).collect();
        if !rows.is_empty() {
            self.heading(heading);
            self.lines([line(columns.map(escape)), line(columns.map(|_| "---".into()))].into_iter().chain(rows));
        }
    }

    pub fn findings(&mut self, findings: &[Finding]) {
        if !findings.is_empty() {
            self.heading("Findings");
        }
        for finding in findings {
            self.blocks.push(format!("### {}: {}", finding.severity.label(), escape(&finding.title)));
            self.list(&finding.details);
            if !finding.chain.is_empty() {
                self.blocks.push("Why, from the symptom down to the root:".into());
                self.lines(finding.chain.iter().zip(1..).map(|(cause, step)| format!("{step}. {}", escape(cause))));
            }
            self.blocks.push(format!("**Remedy:** {} ({})", escape(&finding.remedy), inline_code(&finding.id)));
        }
    }

    pub fn availability(&mut self, workloads: &[Availability]) {
        self.table("Ready replicas", Availability::COLUMNS, workloads.iter().map(Availability::cells));
    }

    /// What could not be checked, and what was assumed.
    pub fn caveats(&mut self, unchecked: &[Unchecked], assumed: &[Assumed]) {
        if !unchecked.is_empty() {
            self.heading("Not checked");
        }
        self.lines(unchecked.iter().map(|doubt| {
            let command = doubt.command.as_ref().map(|command| format!(" To settle it: {}", inline_code(command)));
            format!("- {}{}", escape(&doubt.message), command.unwrap_or_default())
        }));
        if !assumed.is_empty() {
            self.heading("Assumed");
        }
        self.list(assumed.iter().map(|assumed| &assumed.message));
    }

    fn lines(&mut self, lines: impl Iterator<Item = String>) {
        let block = lines.collect::<Vec<_>>().join("\n");
        self.blocks.extend((!block.is_empty()).then_some(block));
    }
}

/// Text on one line, with nothing left that a terminal or a viewer would act on.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(['\n', '\t'], " ").replace(|c: char| c.is_control() || reorders(c), "\u{fffd}")
}

fn escape(text: &str) -> String {
    let text = printable(text);
    let text = text.trim();
    let after_number = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let starts_block = at == 0 && "-+=".contains(c) || at == after_number && ".)".contains(c);
        let makes_link = text[at..].starts_with("://") || c == '.' && text[..at].ends_with("www");
        if starts_block || makes_link || "\\`*_[]<>|&~#$@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

fn inline_code(text: &str) -> String {
    let longest = longest_backticks(text);
    let (fence, pad) = ("`".repeat(longest + 1), if longest > 0 { " " } else { "" });
    format!("{fence}{pad}{}{pad}{fence}", printable(text))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

impl State {
    /// The state in a word or three.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pass => "Passes",
            Self::Unchecked => "Not fully checked",
            Self::Warning => "Completes, at a cost",
            Self::Fail => "Fails",
        }
    }
}

impl super::Severity {
    /// The severity as a word.
    pub fn label(self) -> &'static str {
        match self {
            Self::Info => "Info",
            Self::Warning => "Warning",
            Self::Error => "Error",
        }
    }
}

impl Availability {
    /// The headings of [`Availability::cells`].
    pub const COLUMNS: [&str; 6] = ["Workload", "Wants", "Before", "Lowest", "After", "Down for"];

    /// Its row in a table.
    pub fn cells(&self) -> [String; 6] {
        let down = match self.seconds_at_zero {
            _ if !self.serves => "interrupted".into(),
            None => "indefinitely".into(),
            Some(seconds) if self.lowest == 0 => duration(seconds),
            Some(_) => "-".into(),
        };
        let [wants, before, lowest, after] =
            [self.replicas, self.before, self.lowest, self.after].map(|count| count.to_string());
        [format!("{} {}", self.kind, self.workload.name), wants, before, lowest, after, down]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_stays_text() {
        for (text, escaped) in [
            ("<img src=x> [a](b) *c*", r"\<img src=x\> \[a\](b) \*c\*"),
            ("a|b\n# c", r"a\|b \# c"),
            ("- 1. item", r"\- 1. item"),
            ("1. http://a www.b", r"1\. http\://a www\.b"),
            ("shop/web-1 \u{1b}[2J", "shop/web-1 \u{fffd}\\[2J"),
        ] {
            assert_eq!(escape(text), escaped);
        }
    }

    #[test]
    fn code_cannot_close_its_fence() {
        let mut document = Markdown::default();
        document.code("sh", "a\n```\nb");
        assert_eq!(document.finish(), "````sh\na\n```\nb\n````\n");
        assert_eq!(inline_code("`id`"), "`` `id` ``");
    }

    #[test]
    fn an_empty_table_leaves_no_heading() {
        let mut document = Markdown::default();
        document.table("None", ["A"], []);
        document.table("Some", ["A", "B"], [["1".into(), "x|y".into()]]);
        assert_eq!(document.finish(), "## Some\n\n| A | B |\n| --- | --- |\n| 1 | x\\|y |\n");
    }
}
