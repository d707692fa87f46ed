//! Cuts a YAML document into its list items by indentation alone. Parsing is left to the YAML library.

use super::debris::{Debris, Meaning};
use super::kyaml::{self, Mark};
use crate::snapshot::collect::{Collector, Head};
use crate::snapshot::limits;
use crate::snapshot::problem::{Problem, ProblemKind};
use crate::snapshot::tree::check_yaml;

#[derive(Default)]
pub(super) struct Document {
    /// What a chat or wiki put before every line.
    margin: String,
    first_line: usize,
    head: Head,
    /// The object being gathered: the whole document, or one item of a list.
    text: String,
    text_line: usize,
    /// Lines that are neither YAML nor recognised. They are prose unless the document goes on after them.
    strays: String,
    shape: Shape,
    /// Whether the items came without an `items:` above them.
    bare: bool,
    /// Whether a line further left ended the document.
    outdented: bool,
    /// Whether an item so far looked like an object. Other YAML has `items` too.
    has_objects: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Object,
    /// In braces, as `-o kyaml` prints it.
    Flow,
    FlowItems,
    AfterFlowItems,
    /// Among the items, whose dashes stand in this column once one has been seen.
    Items(Option<usize>),
    AfterItems,
}

impl Document {
    /// A document, if this line can be the first of one.
    pub(super) fn starting_with(line: &str, number: usize) -> Option<Self> {
        let text = line.trim_start_matches([' ', '\t', '>']);
        let shape = match text.strip_prefix('-') {
            Some(item) if item.starts_with(' ') && key_of(item.trim_start()).is_some() => Shape::Items(Some(0)),
            None if key_of(text).is_some() => Shape::Object,
            None if text.trim_end() == "{"
                || text.strip_prefix('{').is_some_and(|rest| key_of(rest.trim_start()).is_some()) =>
            {
                Shape::Flow
            }
            _ => return None,
        };
        let margin = line[..line.len() - text.len()].to_owned();
        let bare = matches!(shape, Shape::Items(_));
        Some(Self { margin, first_line: number, text_line: number, shape, bare, ..Self::default() })
    }

    /// Whether JSON at the start of `text` stands too far left to be a value in this document.
    pub(super) fn ends_before(&self, text: &str) -> bool {
        !text.strip_prefix(&self.margin).is_some_and(|rest| rest.starts_with([' ', '\t']))
    }

    /// A quicker [`Document::take`] for the lines inside an item of kubectl's own list. Returns their length.
    pub(super) fn take_inner_lines(&mut self, text: &str) -> usize {
        if self.shape != Shape::Items(Some(0)) || self.bare || !self.margin.is_empty() || !self.strays.is_empty() {
            return 0;
        }
        let (bytes, room) = (text.as_bytes(), limits::OBJECT_BYTES.saturating_sub(self.text.len()));
        let mut taken = 0;
        while taken < room && taken < bytes.len() && bytes[taken] == b' ' {
            let Some(end) = memchr::memchr(b'\n', &bytes[taken..]) else { break };
            taken += end + 1;
        }
        self.text.push_str(&text[..taken]);
        taken
    }

    /// Takes the next line, or returns false if the document ended before it.
    pub(super) fn take(&mut self, line: &str, number: usize, debris: &mut Debris, out: &mut Collector) -> bool {
        if self.text.len() + self.strays.len() > limits::OBJECT_BYTES {
            out.refuse(super::too_large().at(self.text_line));
            return true;
        }
        if number == self.first_line + 1 {
            self.adopt_margin(line);
        }
        let inside = if self.margin.is_empty() { Some(line) } else { line.strip_prefix(&self.margin) };
        let line = inside.unwrap_or(line.strip_prefix(self.margin.trim_end()).unwrap_or(line));
        let indent = line.bytes().take_while(|byte| *byte == b' ').count();
        let text = &line[indent..];
        if text.starts_with('#') || text.bytes().all(|byte| byte == b'\t') {
            let target = if self.strays.is_empty() { &mut self.text } else { &mut self.strays };
            push_line(target, line);
            return true;
        }
        if inside.is_none() {
            self.outdented = Self::starting_with(line, number).is_some();
            return !self.outdented && self.stray(text, number, debris, out);
        }
        if self.take_mark(line, number, out) {
            return true;
        }
        if let Shape::Items(column) = self.shape
            && column.is_none_or(|column| column == indent)
            && (text == "-" || text.starts_with("- "))
        {
            self.start_item(line, indent, number, out);
            return true;
        }
        if indent > 0 || text.starts_with(['\t', ']', '}']) || text.starts_with("- ") || text == "-" {
            let starts_another = !self.strays.is_empty() && text.starts_with("apiVersion:");
            if !starts_another {
                self.push(line);
            }
            return !starts_another;
        }
        match key_of(text) {
            Some((key, value)) => self.top_level(line, key, value, out),
            None if self.shape == Shape::Flow && number == self.first_line => {
                self.push(line);
                true
            }
            None => self.stray(text, number, debris, out),
        }
    }

    pub(super) fn close(mut self, last_line: usize, out: &mut Collector) {
        let fragment = self.outdented && self.head.kind.is_empty();
        match self.shape {
            Shape::Object | Shape::Flow if fragment => out.report_once(Problem::start_missing().at(self.first_line)),
            Shape::Object | Shape::Flow => out.yaml_object(&self.text, self.text_line),
            Shape::FlowItems => out.cut_off(last_line),
            Shape::AfterFlowItems if !self.text.trim_end().ends_with("\n}") => out.cut_off(last_line),
            Shape::AfterFlowItems => {
                kyaml::read_head(&self.text, &mut self.head);
                out.close_list(&self.head);
                out.saw_ending();
            }
            // kubectl prints a list's `kind` after its items, so without it the last item may be only a part.
            Shape::Items(_) if self.head.kind.is_empty() && !self.bare && self.is_kubernetes() => {
                out.cut_off(last_line.max(self.text_line));
            }
            Shape::Items(_) => {
                self.flush_item(out);
                out.close_list(&self.head);
            }
            Shape::AfterItems if self.bare => {
                out.report_once(Problem::start_missing().at(self.first_line));
                out.close_list(&self.head);
            }
            Shape::AfterItems if self.was_interrupted() => {
                out.report(
                    Problem::broken(Some("The rest of a list".to_owned()), "a stray line ends it").at(self.text_line),
                );
                out.close_list(&self.head);
            }
            Shape::AfterItems if self.head.kind.ends_with("List") || self.is_whole_without_kind() => {
                out.close_list(&self.head);
                out.saw_ending();
            }
            Shape::AfterItems => out.cut_off(last_line),
        }
    }

    fn is_kubernetes(&self) -> bool {
        self.has_objects || !self.head.api_version.is_empty() || has_metadata(&self.text)
    }

    /// Go writes a list with no `kind` if nothing set it, and still puts the list's `metadata` last.
    fn is_whole_without_kind(&self) -> bool {
        self.head.kind.is_empty() && (!self.has_objects || self.text.starts_with("metadata:"))
    }

    /// Whether what was taken for a key after the items was a stray line among them.
    fn was_interrupted(&self) -> bool {
        let before_kind = self.text.split_once("\nkind:").map(|(before, _)| before);
        self.text.contains("\n- ") && self.text.contains("\n  metadata:")
            || before_kind.is_some_and(|text| check_yaml(text).is_err())
    }

    /// Takes a line that starts or ends an item of `-o kyaml`.
    fn take_mark(&mut self, line: &str, number: usize, out: &mut Collector) -> bool {
        match (self.shape, Mark::of(line)) {
            (Shape::Flow, Some(Mark::First)) => {
                kyaml::read_head(&self.text, &mut self.head);
                if !self.head.kind.is_empty() && !self.head.kind.ends_with("List") {
                    return false;
                }
                out.open_list(&self.head);
                (self.shape, self.text) = (Shape::FlowItems, "{\n".to_owned());
            }
            (Shape::FlowItems, Some(Mark::Next)) => kyaml::flush(&mut self.text, self.text_line, out),
            (Shape::FlowItems, Some(Mark::Last)) => {
                kyaml::flush(&mut self.text, self.text_line, out);
                self.shape = Shape::AfterFlowItems;
            }
            _ => return false,
        }
        self.text_line = number;
        true
    }

    /// Selecting indented text with a mouse often leaves the first line without its margin.
    fn adopt_margin(&mut self, second_line: &str) {
        let text = second_line.trim_start();
        let first_is_whole = !self.head.api_version.is_empty() || !self.head.kind.is_empty();
        if first_is_whole && key_of(text).is_some() {
            self.margin = second_line[..second_line.len() - text.len()].to_owned();
        }
    }

    fn top_level(&mut self, line: &str, key: &str, value: &str, out: &mut Collector) -> bool {
        let field = match key {
            "apiVersion" => Some(&mut self.head.api_version),
            "kind" => Some(&mut self.head.kind),
            _ => None,
        };
        match field {
            // A second paste follows the first with no `---` between them.
            Some(field) if !field.is_empty() => return false,
            Some(field) => *field = value.to_owned(),
            None => {}
        }
        if matches!(self.shape, Shape::Items(_)) {
            self.flush_item(out);
            self.shape = Shape::AfterItems;
        }
        let may_be_list = self.head.kind.is_empty() || self.head.kind.ends_with("List");
        if key == "items" && value.is_empty() && may_be_list && self.shape == Shape::Object {
            self.shape = Shape::Items(None);
            self.text.clear();
            self.strays.clear();
            out.open_list(&self.head);
            return true;
        }
        self.push(line);
        true
    }

    fn start_item(&mut self, line: &str, column: usize, number: usize, out: &mut Collector) {
        self.flush_item(out);
        self.shape = Shape::Items(Some(column));
        self.text_line = number;
        // Without its dash, an item is a document of its own.
        self.text.push_str(&line[..column]);
        self.text.push(' ');
        push_line(&mut self.text, &line[column + 1..]);
    }

    fn flush_item(&mut self, out: &mut Collector) {
        if !self.text.is_empty() {
            self.has_objects = self.is_kubernetes();
            out.yaml_object(&self.text, self.text_line);
        }
        self.text.clear();
        self.strays.clear();
    }

    fn stray(&mut self, text: &str, number: usize, debris: &mut Debris, out: &mut Collector) -> bool {
        if text.starts_with("---") || text.trim_end() == "..." || text.starts_with(super::BYTE_ORDER_MARKS) {
            return false;
        }
        if text.starts_with("{{") {
            out.report_once(Problem::of(ProblemKind::HelmTemplate).at(number));
            self.push(text);
            return true;
        }
        match debris.read(text, number, out) {
            Meaning::Boundary => return false,
            Meaning::Aside => self.text.push('\n'),
            Meaning::Unknown => push_line(&mut self.strays, text),
        }
        true
    }

    fn push(&mut self, line: &str) {
        if !self.strays.is_empty() {
            self.text.push_str(&std::mem::take(&mut self.strays));
        }
        push_line(&mut self.text, line);
    }
}

fn has_metadata(item: &str) -> bool {
    item.lines().any(|line| ["apiVersion:", "metadata:"].iter().any(|key| line.trim_start().starts_with(key)))
}

fn push_line(text: &mut String, line: &str) {
    text.push_str(line);
    text.push('\n');
}

/// The key and plain value of a line like those at the top level of a Kubernetes object.
fn key_of(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let quoted = key.starts_with(['"', '\'']);
    let key = key.trim_end().trim_matches(['"', '\'']);
    let is_name = key.starts_with(|c: char| c.is_ascii_lowercase())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_./".contains(&byte));
    let is_message = matches!(key, "error" | "warning" | "bash" | "zsh" | "sh");
    let is_json = quoted && value.trim_end().ends_with([',', '{', '[']);
    let is_key =
        (is_name || key == "<<") && !is_message && !is_json && (value.is_empty() || value.starts_with([' ', '\t']));
    is_key.then(|| (key, value.split(" #").next().unwrap_or(value).trim().trim_matches(['"', '\''])))
}
