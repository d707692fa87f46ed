//! A document as GitHub's Markdown, for a pull request or a change ticket. Whatever it holds stays text.

use super::{Block, Document, Table};
use crate::fix::Fix;
use crate::report::{Finding, Preparation, Unchecked, printable};

impl Document<'_> {
    /// The document as Markdown.
    pub fn markdown(&self) -> String {
        let mut markdown = Markdown::default();
        self.blocks.iter().for_each(|block| markdown.block(block));
        markdown.paragraphs.join("\n\n") + "\n"
    }
}

#[derive(Default)]
struct Markdown {
    paragraphs: Vec<String>,
}

impl Markdown {
    fn block(&mut self, block: &Block) {
        match block {
            Block::Answer { title, state, headline, aside } => {
                self.paragraphs.push(format!("# {}", prose(title)));
                self.paragraphs.push(format!("**{}:** {}", state.label(), prose(headline)));
                self.paragraphs.extend(aside.as_deref().map(prose));
            }
            Block::Appendix => self.paragraphs.push("# Appendix".into()),
            Block::Heading(text) => self.heading(text),
            Block::Paragraph(text) => self.paragraphs.push(prose(text)),
            Block::List(items) => self.list(items),
            Block::Facts(facts) => self.list(facts.iter().map(|(label, value)| format!("{label}: {value}"))),
            Block::Command(command) => self.code("sh", command),
            Block::Lines(lines) => self.code("text", &lines.join("\n")),
            Block::Folded(summary, lines) => {
                self.paragraphs.push(format!("<details><summary>{summary}</summary>"));
                self.code("text", &lines.join("\n"));
                self.paragraphs.push("</details>".into());
            }
            Block::Table(table) => self.table(table),
            Block::Findings(findings) => findings.iter().for_each(|finding| self.finding(finding)),
            Block::Fix(fix) => self.fix(fix),
            Block::Preparation(steps) => self.preparation(steps),
            Block::Unchecked(unchecked) => self.lines(unchecked.iter().map(doubt)),
            Block::Assumed(assumed) => self.list(assumed.iter().map(|assumed| &assumed.message)),
            Block::Figure(figure) => figure.plain().blocks.iter().for_each(|block| self.block(block)),
        }
    }

    fn heading(&mut self, text: &str) {
        self.paragraphs.push(format!("## {}", prose(text)));
    }

    fn list<T: AsRef<str>>(&mut self, items: impl IntoIterator<Item = T>) {
        self.lines(items.into_iter().map(|item| format!("- {}", prose(item.as_ref()))));
    }

    /// The fence is longer than any run of backticks inside it.
    fn code(&mut self, language: &str, text: &str) {
        let fence = "`".repeat(longest_backticks(text).max(2) + 1);
        let lines: Vec<String> = text.lines().map(printable).collect();
        self.paragraphs.push(format!("{fence}{language}\n{}\n{fence}", lines.join("\n")));
    }

    fn table(&mut self, Table { heading, columns, rows }: &Table) {
        let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let head = [columns.iter().map(|title| cell(title)).collect(), vec!["---".into(); columns.len()]];
        let rows = rows.iter().map(|row| row.iter().map(|text| cell(text)).collect());
        self.heading(heading);
        self.lines(head.into_iter().chain(rows).map(line));
    }

    fn finding(&mut self, finding: &Finding) {
        self.paragraphs.push(format!("### {}: {}", finding.severity.label(), prose(&finding.title)));
        self.list(&finding.details);
        if !finding.chain.is_empty() {
            self.paragraphs.push("Why, from the symptom down to the root:".into());
            self.lines(finding.chain.iter().zip(1..).map(|(cause, step)| format!("{step}. {}", prose(cause))));
        }
        self.paragraphs.push(format!("**Remedy:** {} ({})", prose(&finding.remedy), inline_code(&finding.id)));
    }

    fn fix(&mut self, fix: &Fix) {
        self.paragraphs.push(prose(&format!("{}. {} Then: {}", fix.caption(), fix.cost, fix.headline)));
        self.list(fix.consequences.iter().map(|title| format!("New: {title}")));
        self.paragraphs.extend(fix.warning.as_deref().map(prose));
        self.code("sh", &fix.script());
        fix.patch.iter().for_each(|patch| self.code("yaml", patch));
    }

    fn preparation(&mut self, steps: &[Preparation]) {
        self.heading("Beforehand");
        self.list(steps.iter().map(|step| &step.title));
        self.code("sh", &steps.iter().flat_map(|step| step.commands.clone()).collect::<Vec<_>>().join("\n"));
        let revert = Preparation::revert_all(steps);
        if !revert.is_empty() {
            self.heading("Afterwards");
            self.code("sh", &revert.join("\n"));
        }
    }

    fn lines(&mut self, lines: impl Iterator<Item = String>) {
        let paragraph = lines.collect::<Vec<_>>().join("\n");
        self.paragraphs.extend((!paragraph.is_empty()).then_some(paragraph));
    }
}

fn doubt(unchecked: &Unchecked) -> String {
    let command = unchecked.command.as_ref().map(|command| format!(" To settle it: {}", inline_code(command)));
    let run = unchecked.run.map(|run| format!(" Run {run} is a bad one: `--run {run}`."));
    format!("- {}{}{}", prose(&unchecked.message), command.unwrap_or_default(), run.unwrap_or_default())
}

/// A sentence, with its commands as code and all else escaped.
fn prose(text: &str) -> String {
    let text = printable(text);
    let text = text.trim();
    let pieces: Vec<&str> = text.split('`').collect();
    if !has_commands(&pieces) {
        return escape(text, true);
    }
    let piece = |(at, piece): (usize, &&str)| if at % 2 == 1 { format!("`{piece}`") } else { escape(piece, at == 0) };
    pieces.iter().enumerate().map(piece).collect()
}

/// Whether the backticks between these pieces pair up around whole words. Any other backtick came with a user's text.
fn has_commands(pieces: &[&str]) -> bool {
    let stands_alone = |at: usize| {
        let (before, after) = (pieces[at - 1], pieces[at + 1]);
        let opens = before.ends_with([' ', '(']) || at == 1 && before.is_empty();
        let closes = after.starts_with([' ', '.', ',', ';', ':', ')']) || at + 2 == pieces.len() && after.is_empty();
        opens && closes && !pieces[at].trim().is_empty()
    };
    pieces.len() % 2 == 1 && (1..pieces.len()).step_by(2).all(stands_alone)
}

/// Renderers differ over a bar inside code in a table, so a cell with one has no code.
fn cell(text: &str) -> String {
    if text.contains('|') { escape(printable(text).trim(), true) } else { prose(text) }
}

fn escape(text: &str, starts_line: bool) -> String {
    let after_number = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let starts_block = starts_line && (at == 0 && "-+=".contains(c) || at == after_number && ".)".contains(c));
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    #[test]
    fn markup_stays_text() {
        for (text, escaped) in [
            ("<img src=x> [a](b) *c*", r"\<img src=x\> \[a\](b) \*c\*"),
            ("a|b\n# c", r"a\|b \# c"),
            ("- 1. item", r"\- 1. item"),
            ("1. http://a www.b", r"1\. http\://a www\.b"),
            ("shop/web-1 \u{1b}[2J", "shop/web-1 \u{fffd}\\[2J"),
            ("shop/`id` is down", r"shop/\`id\` is down"),
            ("Run `delete pod a`<b>`.", r"Run \`delete pod a\`\<b\>\`."),
        ] {
            assert_eq!(prose(text), escaped);
        }
    }

    #[test]
    fn commands_are_code() {
        let text = "`maxSurge` is 0. Run `kubectl get pod <a_b>`, or <wait>.";
        assert_eq!(prose(text), r"`maxSurge` is 0. Run `kubectl get pod <a_b>`, or \<wait\>.");
        let code = Parser::new(&prose(text)).filter(|event| matches!(event, Event::Code(_))).count();
        assert_eq!(code, 2);
    }

    #[test]
    fn code_cannot_close_its_fence() {
        let mut markdown = Markdown::default();
        markdown.code("sh", "a\n```\nb");
        assert_eq!(markdown.paragraphs, ["````sh\na\n```\nb\n````"]);
        assert_eq!(inline_code("`id`"), "`` `id` ``");
    }

    proptest! {
        #[test]
        fn a_renderer_gives_back_any_text(text in r"a( ?`|` ?|<b>|\[a\]\(b\)|[a-c *_|\\#&.(-]){0,12}a") {
            let mut document = Document::default();
            document.paragraph(&text);
            document.table("", ["", ""], [[text.clone(), "!".into()]]);
            let mut shown = String::new();
            for event in Parser::new_ext(&document.markdown(), Options::ENABLE_TABLES) {
                match event {
                    Event::Text(text) => shown += &text,
                    Event::Code(code) => shown += &format!("`{code}`"),
                    Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::Table(_))
                    | Event::Start(Tag::TableHead | Tag::TableRow | Tag::TableCell)
                    | Event::End(_) => {}
                    other => prop_assert!(false, "{other:?}"),
                }
            }
            // A renderer drops a space from each end of code.
            prop_assert_eq!(shown.replace(' ', ""), format!("{text}{text}!").replace(' ', ""));
        }
    }
}
