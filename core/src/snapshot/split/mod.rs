//! Finds where objects begin and end in a stream of text, so that the YAML and JSON libraries get one at a time.

mod debris;
mod json;
mod yaml;

use super::collect::Collector;
use super::limits;
use super::problem::Problem;

/// Splits one source. Its decisions never depend on where a chunk ends: when it cannot tell yet, it waits.
#[derive(Default)]
pub(super) struct Splitter {
    pending: String,
    /// Lines before `pending`.
    lines: usize,
    /// Trying again only when `pending` has doubled keeps tiny chunks from costing quadratic time.
    retry_at: usize,
    ends_in_newline: bool,
    /// Carriage returns at the end of the text so far.
    returns: usize,
    state: State,
    debris: debris::Debris,
}

#[derive(Default)]
enum State {
    #[default]
    Outside,
    Yaml(yaml::Document),
    Json(json::Document),
    Refused,
}

/// The unread text, and whether more will follow.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    line: usize,
    last: bool,
}

/// What a step did with the text.
enum Step {
    Took(usize),
    /// Took this much, and the document is over.
    Closed(usize),
    NeedsMore,
}

impl Splitter {
    pub(super) fn push(&mut self, text: &str, out: &mut Collector) {
        if matches!(self.state, State::Refused) {
            return;
        }
        match memchr::memchr2(0xa0, b'\r', text.as_bytes()) {
            None if self.returns == 0 => self.pending.push_str(text),
            // Wikis and chats turn indentation into no-break spaces.
            _ => self.push_lines(&text.replace('\u{a0}', " ")),
        }
        self.ends_in_newline = text.bytes().last().map_or(self.ends_in_newline, |last| matches!(last, b'\n' | b'\r'));
        if self.pending.len() >= self.retry_at {
            self.run(false, out);
        }
    }

    /// Ends every line in a line feed. A carriage return is part of the ending if one follows, and else is the ending.
    fn push_lines(&mut self, text: &str) {
        for (at, piece) in text.split('\r').enumerate() {
            self.returns += usize::from(at > 0);
            if !piece.is_empty() {
                let breaks = if piece.starts_with('\n') { 0 } else { self.returns.min(limits::OBJECT_BYTES) };
                self.pending.extend(std::iter::repeat_n('\n', breaks));
                self.pending.push_str(piece);
                self.returns = 0;
            }
        }
    }

    pub(super) fn finish(mut self, out: &mut Collector) {
        self.pending.extend((self.returns > 0).then_some('\n'));
        self.run(true, out);
        let last_line = self.lines + newlines(&self.pending) + usize::from(!self.ends_in_newline);
        match self.state {
            State::Yaml(document) => document.close(last_line, out),
            State::Json(document) => document.cut_off(last_line, out),
            State::Outside | State::Refused => {}
        }
    }

    fn run(&mut self, last: bool, out: &mut Collector) {
        let mut pending = std::mem::take(&mut self.pending);
        let mut start = 0;
        while start < pending.len() {
            let rest = &pending[start..];
            let text = &rest[..rest.floor_char_boundary(limits::OBJECT_BYTES)];
            let clipped = text.len() < rest.len();
            let taken = match self.step(Cursor { text, line: self.lines + 1, last: last && !clipped }, out) {
                Step::Took(taken) => taken,
                Step::Closed(taken) => {
                    self.state = State::Outside;
                    taken
                }
                Step::NeedsMore if clipped => {
                    out.refuse(too_large().at(self.lines + 1));
                    0
                }
                Step::NeedsMore => break,
            };
            if out.has_refused() {
                self.state = State::Refused;
                return;
            }
            self.lines += newlines(&text[..taken]);
            start += taken;
        }
        pending.drain(..start);
        self.retry_at = pending.len() * 2;
        self.pending = pending;
    }

    fn step(&mut self, at: Cursor, out: &mut Collector) -> Step {
        match &mut self.state {
            State::Json(document) => document.step(at, out),
            State::Yaml(document) => {
                if let taken @ 1.. = document.take_inner_lines(at.text) {
                    return Step::Took(taken);
                }
                let Some(json) = starts_json(at) else { return Step::NeedsMore };
                if !(json && document.ends_before(at.text)) {
                    let Some((line, length)) = at.next_line() else { return Step::NeedsMore };
                    if document.take(line, at.line, &mut self.debris, out) {
                        return Step::Took(length);
                    }
                }
                std::mem::take(document).close(at.line - 1, out);
                Step::Closed(0)
            }
            State::Outside => self.look_for_document(at, out),
            State::Refused => Step::Took(at.text.len()),
        }
    }

    fn look_for_document(&mut self, at: Cursor, out: &mut Collector) -> Step {
        // Files that were joined with `cat` keep their byte-order marks.
        if at.text.starts_with('\u{feff}') {
            return Step::Took('\u{feff}'.len_utf8());
        }
        match starts_json(at) {
            None => return Step::NeedsMore,
            Some(true) => {
                self.state = State::Json(json::Document::new(at.line));
                return Step::Took(0);
            }
            Some(false) => {}
        }
        let Some((line, length)) = at.next_line() else { return Step::NeedsMore };
        match yaml::Document::starting_with(line, at.line) {
            Some(mut document) if self.debris.allows_document(line) => {
                document.take(line, at.line, &mut self.debris, out);
                self.state = State::Yaml(document);
            }
            _ => self.debris.outside(line, at.line, out),
        }
        Step::Took(length)
    }
}

impl<'a> Cursor<'a> {
    /// The next whole line without its ending, and its length with it.
    fn next_line(self) -> Option<(&'a str, usize)> {
        match memchr::memchr(b'\n', self.text.as_bytes()) {
            Some(end) => Some((&self.text[..end], end + 1)),
            None => self.last.then_some((self.text, self.text.len())),
        }
    }
}

/// Whether the next line opens JSON, rather than flow YAML, a template or a `[user@host]` prompt. `None` is "not yet known".
fn starts_json(at: Cursor) -> Option<bool> {
    const LOOK_AHEAD: usize = 1024;
    let undecided = (at.last || at.text.len() >= LOOK_AHEAD).then_some(false);
    let mut bytes = at.text.bytes().take(LOOK_AHEAD);
    let expected = match bytes.find(|byte| !matches!(byte, b' ' | b'\t')) {
        Some(b'{') => [b'"', b'}'],
        Some(b'[') => [b'{', b']'],
        Some(_) => return Some(false),
        None => return undecided,
    };
    bytes.find(|byte| !byte.is_ascii_whitespace()).map(|next| expected.contains(&next)).or(undecided)
}

fn newlines(text: &str) -> usize {
    bytecount::count(text.as_bytes(), b'\n')
}

fn too_large() -> Problem {
    Problem::past_limit(format_args!("one object or line is longer than {} MiB", limits::OBJECT_BYTES >> 20))
}
