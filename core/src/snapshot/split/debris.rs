//! The lines around the objects: prompts, fences, kubectl's messages, and output of the wrong sort.

use crate::snapshot::collect::Collector;
use crate::snapshot::kind::Kind;
use crate::snapshot::problem::{Problem, ProblemKind};

#[derive(Default)]
pub(super) struct Debris {
    /// `describe` output has lines that would pass for YAML.
    describing: bool,
}

/// What a line that is not YAML means for the document that it follows.
#[derive(PartialEq)]
pub(super) enum Meaning {
    /// A message from kubectl's other stream, which can land anywhere.
    Aside,
    /// The document is over.
    Boundary,
    Unknown,
}

impl Debris {
    pub(super) fn allows_document(&mut self, line: &str) -> bool {
        self.describing &= !["apiVersion:", "kind:", "items:"].iter().any(|key| line.trim_start().starts_with(key));
        !self.describing
    }

    /// Takes a line that belongs to no document.
    pub(super) fn outside(&mut self, line: &str, number: usize, out: &mut Collector) {
        let text = line.trim();
        out.saw_between_documents(text);
        if matches!(text, "]" | "]," | "}" | "},") && !self.describing {
            out.report_once(Problem::start_missing().at(number));
        } else if !text.is_empty() {
            self.read(text, number, out);
        }
    }

    pub(super) fn read(&mut self, text: &str, number: usize, out: &mut Collector) -> Meaning {
        out.saw_text();
        let (kind, meaning) = if text.starts_with(super::LOG_START) {
            return Meaning::Boundary;
        } else if let Some(kind) = super::mangled::of_line(text).filter(|_| !is_log(text) && !self.describing) {
            (kind, Meaning::Boundary)
        } else if text.starts_with("{{") {
            (ProblemKind::HelmTemplate, Meaning::Unknown)
        } else if text.starts_with("Name:  ") || text.starts_with("Name:\t") {
            self.describing = true;
            (ProblemKind::DescribeOutput, Meaning::Boundary)
        } else if is_table(text) && !self.describing {
            (ProblemKind::TableOutput, Meaning::Boundary)
        } else if text.contains(" is forbidden: ") && !self.describing {
            forbidden(text, number, out);
            return Meaning::Aside;
        } else if is_failure(text) {
            (ProblemKind::KubectlError, Meaning::Aside)
        } else {
            return harmless(text, out);
        };
        out.report_once(Problem::of(kind).at(number));
        meaning
    }
}

fn harmless(text: &str, out: &mut Collector) -> Meaning {
    if ["Warning:", "WARNING:", "warning:", "No resources found"].iter().any(|start| text.starts_with(start))
        || is_log(text)
    {
        return Meaning::Aside;
    }
    if let Some((_, arguments)) = text.split_once(" get ")
        && (text.contains("kubectl") || text.contains(" -o"))
    {
        let names_budgets = |word: &str| Kind::of_resource(word) == Some(Kind::PodDisruptionBudget);
        out.saw_command(arguments.split([' ', ',']).any(names_budgets));
        return Meaning::Boundary;
    }
    match text.starts_with("```") || text.starts_with("~~~") {
        true => Meaning::Boundary,
        false => Meaning::Unknown,
    }
}

/// A header in capitals, a row of pods, or a line of `-o name`.
fn is_table(text: &str) -> bool {
    let words = || text.split_whitespace();
    let header = matches!(words().next(), Some("NAME" | "NAMESPACE")) && !text.contains(char::is_lowercase);
    let is_count =
        |word: &str| word.split_once('/').is_some_and(|(a, b)| [a, b].iter().all(|n| n.parse::<u8>().is_ok()));
    let row = text.contains("  ") && words().count() >= 5 && words().skip(1).take(2).any(is_count);
    header || row || (words().count() == 1 && (text.starts_with("pod/") || text.starts_with("node/")))
}

fn is_failure(text: &str) -> bool {
    ["Error from server", "error: ", "Unable to connect to the server", "The connection to the server"]
        .iter()
        .any(|start| text.starts_with(start))
}

/// klog's `W0112 08:30:00.123456 …`.
fn is_log(text: &str) -> bool {
    matches!(text.as_bytes(), [b'I' | b'W' | b'E', a, b, c, d, b' ', ..] if [a, b, c, d].iter().all(|n| n.is_ascii_digit()))
}

/// `Error from server (Forbidden): nodes is forbidden: User "dev" cannot list resource "nodes" …`
fn forbidden(text: &str, number: usize, out: &mut Collector) {
    let before = text.split(" is forbidden: ").next().unwrap_or_default();
    let subject = before.rsplit(": ").next().unwrap_or_default();
    if let Some(kind) = subject.split(' ').next().and_then(Kind::of_resource) {
        out.forbidden(kind, number);
    }
}
