//! Walks the outermost level of a JSON document. The JSON library reads each value, and so finds its end.

use serde::de::IgnoredAny;

use super::{Cursor, Step};
use crate::snapshot::collect::{Collector, Head, json_prefix};
use crate::snapshot::limits;
use crate::snapshot::problem::{Problem, cause};

pub(super) struct Document {
    first_line: usize,
    place: Place,
    head: Head,
    /// Every member but `items`: all of a lone object, and next to nothing of a list.
    members: String,
    has_items: bool,
    /// Whether the document is an array of objects, as `jq .items` prints.
    bare: bool,
    /// The whitespace since the last line break, if nothing else has come since.
    indent: Option<usize>,
}

#[derive(Clone, Copy)]
enum Place {
    Start,
    Members,
    Items,
    /// Passing over a broken item whose opening brace was indented this far.
    BrokenItem(usize),
    /// Passing over the rest of a broken document, which is every line that is indented this far or more.
    Abandoned(usize),
}

impl Document {
    pub(super) fn new(first_line: usize) -> Self {
        let (head, members) = Default::default();
        Self { first_line, place: Place::Start, head, members, has_items: false, bare: false, indent: Some(0) }
    }

    pub(super) fn step(&mut self, at: Cursor, out: &mut Collector) -> Step {
        if let Place::BrokenItem(column) | Place::Abandoned(column) = self.place {
            return self.skip_line(at, column, out);
        }
        let blank = at.text.bytes().take_while(|byte| byte.is_ascii_whitespace() || *byte == b',').count();
        if blank > 0 {
            let since_break = at.text[..blank].rfind('\n').map(|end| blank - end - 1);
            self.indent = since_break.or(self.indent.map(|indent| indent + blank));
            return Step::Took(blank);
        }
        let step = match (self.place, at.text.as_bytes()[0]) {
            (Place::Start, opening) => {
                self.bare = opening == b'[';
                self.place = if self.bare { Place::Items } else { Place::Members };
                Step::Took(1)
            }
            (Place::Items, b']') if !self.bare => {
                self.place = Place::Members;
                Step::Took(1)
            }
            (Place::Items, b']') | (Place::Members, b'}') => self.close(out),
            (Place::Items, _) => self.item(at, out),
            _ => self.member(at, out),
        };
        if !matches!(step, Step::NeedsMore) {
            self.indent = None;
        }
        step
    }

    pub(super) fn cut_off(self, line: usize, out: &mut Collector) {
        if !matches!(self.place, Place::Abandoned(_)) {
            out.cut_off(line);
        }
    }

    fn close(&mut self, out: &mut Collector) -> Step {
        if self.has_items || self.bare {
            out.saw_text();
            out.close_list(&self.head);
        } else {
            let object = format!("{{{}}}", self.members);
            if let Err(error) = out.json_object(&object, self.first_line) {
                out.unparsable(&object, self.first_line, &cause(&error));
            }
        }
        out.saw_ending();
        Step::Closed(1)
    }

    fn item(&mut self, at: Cursor, out: &mut Collector) -> Step {
        if !at.text.starts_with('{') {
            return match json_prefix::<IgnoredAny>(at.text) {
                // A number that touches the end of the text may have more digits.
                Ok((_, length)) if length == at.text.len() => Step::NeedsMore,
                Ok((_, length)) if out.json_object(&at.text[..length], at.line).is_ok() => Step::Took(length),
                Err(error) if error.is_eof() => Step::NeedsMore,
                _ => {
                    out.cut_off(at.line);
                    Step::Closed(0)
                }
            };
        }
        match out.json_object(at.text, at.line) {
            Ok(length) => Step::Took(length),
            Err(error) if error.is_eof() => Step::NeedsMore,
            Err(error) => {
                out.unparsable(before(at.text, &error), at.line + error.line().saturating_sub(1), &cause(&error));
                self.place = self.indent.map_or(Place::Abandoned(1), Place::BrokenItem);
                if self.indent.is_none() {
                    out.cut_off(at.line);
                }
                Step::Took(1)
            }
        }
    }

    fn member(&mut self, at: Cursor, out: &mut Collector) -> Step {
        let (key, value_start) = match key(at.text) {
            Ok(Some(found)) => found,
            Ok(None) => return Step::NeedsMore,
            Err(problem) => return self.abandon(problem.at(at.line), out),
        };
        let rest = &at.text[value_start..];
        let may_be_list = self.head.kind.is_empty() || self.head.kind.ends_with("List");
        let is_ansible = key == "resources" && self.head.kind.is_empty() && self.members.contains("\"api_found\"");
        if (key == "items" && may_be_list || is_ansible) && rest.starts_with('[') {
            (self.place, self.has_items) = (Place::Items, true);
            out.open_list(&self.head);
            return Step::Took(value_start + 1);
        }
        let length = match json_prefix::<IgnoredAny>(rest) {
            // A number that touches the end of the text may have more digits.
            Ok((_, length)) if length < rest.len() => length,
            Err(error) if !error.is_eof() => {
                let line = at.line + super::newlines(&at.text[..value_start]) + error.line().saturating_sub(1);
                let text = format!("{}{}", self.members, before(rest, &error));
                out.unparsable(&text, line, &cause(&error));
                self.place = Place::Abandoned(1);
                return Step::Took(0);
            }
            _ => return Step::NeedsMore,
        };
        self.keep(&key, &rest[..length], &at.text[..value_start + length], out);
        Step::Took(value_start + length)
    }

    fn keep(&mut self, key: &str, value: &str, member: &str, out: &mut Collector) {
        match key {
            "apiVersion" => self.head.api_version = serde_json::from_str(value).unwrap_or_default(),
            "kind" => self.head.kind = serde_json::from_str(value).unwrap_or_default(),
            _ => {}
        }
        if !self.members.is_empty() {
            self.members.push(',');
        }
        self.members.push_str(member);
        if self.members.len() > limits::OBJECT_BYTES {
            out.refuse(super::too_large().at(self.first_line));
        }
    }

    fn abandon(&mut self, problem: Problem, out: &mut Collector) -> Step {
        out.report(problem);
        out.close_list(&Head::default());
        self.place = Place::Abandoned(1);
        Step::Took(0)
    }

    /// Indentation shows where a broken value ends, which its brackets no longer can.
    fn skip_line(&mut self, at: Cursor, column: usize, out: &mut Collector) -> Step {
        let bytes = at.text.as_bytes();
        let Some(end) = memchr::memchr(b'\n', bytes) else { return Step::Took(bytes.len()) };
        if end > 0 {
            return Step::Took(end);
        }
        let indent = bytes[1..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let Some(&first) = bytes.get(1 + indent) else { return Step::NeedsMore };
        let abandoned = matches!(self.place, Place::Abandoned(_));
        match first {
            b'\n' => Step::Took(1),
            _ if indent > column || (abandoned && indent == column) => Step::Took(1),
            b'}' | b']' if abandoned => Step::Closed(2 + indent),
            _ if abandoned => Step::Closed(1),
            b'}' | b'{' | b']' if indent == column || first == b']' => {
                (self.place, self.indent) = (Place::Items, None);
                Step::Took(if first == b'}' { 2 + indent } else { 0 })
            }
            _ => {
                out.cut_off(at.line);
                Step::Closed(1)
            }
        }
    }
}

/// A member's key and where its value starts, or `None` if the text ends first.
fn key(text: &str) -> Result<Option<(String, usize)>, Box<Problem>> {
    let broken = || Box::new(Problem::broken(None, "the JSON has no `\"key\":` where one should be"));
    if !text.starts_with('"') {
        return Err(broken());
    }
    let (key, length) = match json_prefix::<String>(text) {
        Ok(found) => found,
        Err(error) if error.is_eof() => return Ok(None),
        Err(_) => return Err(broken()),
    };
    let after = text[length..].trim_ascii_start();
    match after.strip_prefix(':').map(str::trim_ascii_start) {
        None if !after.is_empty() => Err(broken()),
        None | Some("") => Ok(None),
        Some(value) => Ok(Some((key, text.len() - value.len()))),
    }
}

/// The text up to an error, which is the same however much has arrived after it.
fn before<'a>(text: &'a str, error: &serde_json::Error) -> &'a str {
    let lines: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    &text[..text.floor_char_boundary(lines + error.column().saturating_sub(1))]
}
