//! Finds where objects begin and end in a stream of text, so that the YAML and JSON libraries get one at a time.

mod clean;
mod debris;
mod json;
mod kyaml;
mod mangled;
mod yaml;

use super::collect::Collector;
use super::limits;
use super::problem::Problem;

/// Files that were joined keep their byte-order marks, and UTF-16's is not valid in UTF-8.
const BYTE_ORDER_MARKS: [char; 2] = ['\u{feff}', '\u{fffd}'];
const LOG_START: &str = "==== START logs for container ";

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
    cleaner: clean::Cleaner,
    /// The start of the text, which may show why it is broken.
    sample: String,
}

#[derive(Default)]
enum State {
    #[default]
    Outside,
    Yaml(yaml::Document),
    Json(json::Document),
    /// A container's log in `kubectl cluster-info dump`, which ends at this marker.
    Log(String),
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
        let text = &*self.cleaner.clean(text);
        let room = mangled::SAMPLE_BYTES.saturating_sub(self.sample.len());
        self.sample.push_str(&text[..text.ceil_char_boundary(room)]);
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
            State::Log(_) => out.cut_off(last_line),
            State::Outside | State::Refused => {}
        }
        out.explain(|| mangled::cause(&self.sample));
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
            // A log that does not end in a line break has the marker on its last line.
            State::Log(marker) => match at.text.find(&**marker) {
                Some(start) => Step::Closed(start + marker.len()),
                None => match at.text.floor_char_boundary(at.text.len().saturating_sub(marker.len())) {
                    0 => Step::NeedsMore,
                    taken => Step::Took(taken),
                },
            },
            State::Refused => Step::Took(at.text.len()),
        }
    }

    fn look_for_document(&mut self, at: Cursor, out: &mut Collector) -> Step {
        if let Some(rest) = at.text.strip_prefix(BYTE_ORDER_MARKS) {
            return Step::Took(at.text.len() - rest.len());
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
        if let Some(container) = line.strip_prefix(LOG_START) {
            out.saw_dumped_logs();
            self.state = State::Log(format!("==== END logs for container {}", container.trim_end()));
            return Step::Took(length);
        }
        // Ansible prints a result as `ok: [localhost] => {`.
        if let Some(host) = line.strip_suffix('{').filter(|host| host.ends_with(" => ")) {
            return Step::Took(host.len());
        }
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
    let Some(opening) = bytes.find(|byte| !matches!(byte, b' ' | b'\t')) else { return undecided };
    if !matches!(opening, b'{' | b'[') {
        return Some(false);
    }
    let mut on_next_line = false;
    let next = bytes.inspect(|byte| on_next_line |= *byte == b'\n').find(|byte| !byte.is_ascii_whitespace());
    let is_json = |next| match opening {
        b'{' => matches!(next, b'"' | b'}'),
        _ => matches!(next, b'{' | b']' | b'"') || on_next_line && b"[-0123456789tfn".contains(&next),
    };
    next.map(is_json).or(undecided)
}

fn newlines(text: &str) -> usize {
    bytecount::count(text.as_bytes(), b'\n')
}

fn too_large() -> Problem {
    Problem::past_limit(format_args!("one object or line is longer than {} MiB", limits::OBJECT_BYTES >> 20))
}
