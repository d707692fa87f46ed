//! Tells text from archives by their first bytes, and unpacks as the bytes arrive. Nothing is written anywhere.

mod allowance;
mod gzip;
mod tar;
mod zip;

use std::io::{Cursor, Read, Seek};

pub(super) use self::allowance::Allowance;
use self::gzip::Gzip;
use self::tar::Tar;
use super::collect::{Collector, Origin};
use super::glance::starts_like_objects;
use super::limits;
use super::paths::{Wanted, is_in_hidden_folder};
use super::problem::{Problem, ProblemKind};
use super::split::Splitter;

/// A tar archive shows what it is only 257 bytes in.
const SIGNATURE_BYTES: usize = 262;
const CHUNK_BYTES: usize = 1 << 18;

/// Where a file's content goes, and how much of it may.
pub(super) struct Output<'a> {
    pub collector: &'a mut Collector,
    pub allowance: &'a mut Allowance,
}

/// A source, or a file inside one.
pub(super) struct File {
    label: Label,
    state: State,
}

#[derive(Clone)]
struct Label {
    name: String,
    origin: Origin,
    wanted: Wanted,
    /// How many archives it is in.
    depth: usize,
}

enum State {
    /// The first bytes, until there are enough to tell what it is.
    Unknown(Vec<u8>),
    Text(Box<(encoding_rs::Decoder, Splitter)>),
    Gzip(Box<Gzip>),
    Tar(Box<Tar>),
    /// A zip's index is at its end, so its packed bytes wait here.
    Zip(Vec<u8>),
    /// The rest is of no use.
    Over,
}

/// An archive's bytes stop making sense, or stop early.
struct Corrupt;

impl File {
    pub fn given(name: &str) -> Self {
        Self::new(Label { name: name.to_owned(), origin: Origin::Given, wanted: Wanted::Whole, depth: 0 })
    }

    pub fn found(path: &str) -> Self {
        Self::new(Label { name: path.to_owned(), origin: Origin::Found, wanted: Wanted::of(path), depth: 0 })
    }

    pub fn listing(name: &str) -> Self {
        Self::new(Label { name: name.to_owned(), origin: Origin::Listing, wanted: Wanted::Whole, depth: 0 })
    }

    fn new(label: Label) -> Self {
        let state = if label.wanted == Wanted::Nothing { State::Over } else { State::Unknown(Vec::new()) };
        Self { label, state }
    }

    pub fn name(&self) -> &str {
        &self.label.name
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.state, State::Zip(_))
    }

    /// Packed bytes come in small steps, since each step raises what may be unpacked.
    pub fn chunk_size(&self) -> usize {
        if matches!(self.state, State::Text(_)) { CHUNK_BYTES } else { CHUNK_BYTES / 16 }
    }

    pub fn push(&mut self, bytes: &[u8], out: &mut Output) {
        let is_kept = matches!(self.state, State::Text(_) | State::Zip(_));
        if is_kept && self.label.depth > 0 {
            out.allowance.spend_on_text(bytes.len() as u64);
        }
        if out.allowance.is_spent() {
            return self.stop(out);
        }
        let pushed = match &mut self.state {
            State::Unknown(start) => {
                start.extend_from_slice(bytes);
                let enough = if self.label.wanted == Wanted::Whole { SIGNATURE_BYTES } else { limits::GLANCE_BYTES };
                if start.len() >= enough {
                    self.identify(out);
                }
                Ok(())
            }
            State::Text(text) => return decode(text, bytes, false, out.collector),
            State::Gzip(gzip) => match gzip.push(bytes, out) {
                Ok(()) if gzip.is_over() => return self.stop(out),
                pushed => pushed,
            },
            State::Tar(tar) => tar.push(bytes, &self.label, out),
            State::Zip(held) if held.len() + bytes.len() > limits::HELD_ZIP_BYTES => {
                let size = limits::HELD_ZIP_BYTES >> 20;
                self.state = State::Over;
                return self.label.report(too_large(format_args!("a zip archive is larger than {size} MiB")), out);
            }
            State::Zip(held) => return held.extend_from_slice(bytes),
            State::Over => Ok(()),
        };
        if pushed.is_err() {
            self.stop(out);
            self.label.report(Problem::of(ProblemKind::Archive), out);
        }
    }

    /// Reads this zip archive from where it is, in place of what has been held of it.
    pub fn unzip(&mut self, source: &mut dyn Seekable, out: &mut Output) {
        self.state = State::Over;
        if zip::read(source, &self.label, out).is_err() {
            self.label.report(Problem::of(ProblemKind::Archive), out);
        }
    }

    pub fn finish(mut self, out: &mut Output) {
        self.identify(out);
        let finished = match std::mem::replace(&mut self.state, State::Over) {
            State::Text(mut text) => {
                decode(&mut text, &[], true, out.collector);
                text.1.finish(out.collector);
                return out.collector.end();
            }
            State::Gzip(gzip) => gzip.finish(out),
            State::Tar(tar) => tar.finish(out),
            State::Zip(held) => return self.unzip(&mut Cursor::new(held), out),
            State::Unknown(_) | State::Over => Ok(()),
        };
        if finished.is_err() && !out.allowance.is_spent() {
            self.label.report(Problem::of(ProblemKind::Archive), out);
        }
    }

    /// Drops the rest unread. Whoever calls this says why, so the cut is not reported as well.
    fn stop(&mut self, out: &mut Output) {
        self.state = State::Over;
        out.collector.drop_source();
    }

    fn identify(&mut self, out: &mut Output) {
        let State::Unknown(start) = &mut self.state else { return };
        let (start, label) = (std::mem::take(start), &self.label);
        let refuse = |problem, out: &mut Output| {
            label.report(problem, out);
            State::Over
        };
        self.state = match (label.wanted, Format::of(&start)) {
            (Wanted::Start, Format::Text) if starts_like_objects(&start) => {
                out.collector.not_read(&label.name);
                State::Over
            }
            (Wanted::Start | Wanted::Nothing, _) => State::Over,
            (Wanted::IfObjects, Format::Text) if !starts_like_objects(&start) => State::Over,
            (_, Format::Text) => {
                out.collector.begin(&label.name, label.origin);
                State::Text(Box::new((encoding_rs::UTF_8.new_decoder(), Splitter::default())))
            }
            _ if label.depth >= limits::ARCHIVE_DEPTH => {
                refuse(too_large(format_args!("it is packed more than {} times over", limits::ARCHIVE_DEPTH)), out)
            }
            (_, Format::Gzip) => {
                State::Gzip(Box::new(Gzip::new(Self::new(Label { depth: label.depth + 1, ..label.clone() }))))
            }
            (_, Format::Tar) => State::Tar(Box::default()),
            (_, Format::Zip) => State::Zip(Vec::new()),
            (_, Format::Other(name)) => refuse(Problem::packed_with(name), out),
        };
        self.push(&start, out);
    }
}

impl Label {
    /// The file at `path` in this archive.
    fn member(&self, path: &str) -> File {
        let wanted = match Wanted::of(path) {
            Wanted::Whole | Wanted::IfObjects if is_in_hidden_folder(path) => Wanted::Start,
            wanted => wanted,
        };
        let name = [&self.name, "/", path.trim_start_matches("./")].concat();
        File::new(Self { name, origin: Origin::Found, wanted, depth: self.depth + 1 })
    }

    fn report(&self, problem: Problem, out: &mut Output) {
        out.collector.report_in(&self.name, problem);
    }
}

pub(super) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

enum Format {
    Text,
    Gzip,
    Tar,
    Zip,
    Other(&'static str),
}

impl Format {
    fn of(start: &[u8]) -> Self {
        match start {
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Other("xz"),
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Self::Other("bzip2"),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Other("zstd"),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::Other("7-Zip"),
            [b'R', b'a', b'r', b'!', 0x1a, ..] => Self::Other("RAR"),
            // Text can spell "ustar" there by chance, as in "mustard", but has no NUL before it.
            _ if start.get(256..SIGNATURE_BYTES) == Some(b"\0ustar") => Self::Tar,
            _ => Self::Text,
        }
    }
}

fn decode((decoder, splitter): &mut (encoding_rs::Decoder, Splitter), bytes: &[u8], last: bool, out: &mut Collector) {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
    _ = decoder.decode_to_string(bytes, &mut text, last);
    splitter.push(&text, out);
}

fn too_large(what: impl std::fmt::Display) -> Problem {
    let problem = Problem::past_limit(what);
    let message = format!("{} If you trust the archive, unpack it and give its folder.", problem.message);
    problem.saying(message)
}
