//! Names what was done to text on its way here, where that explains why it cannot be read.

use crate::snapshot::problem::ProblemKind;

/// How much of the start of a source is kept for [`cause`].
pub(super) const SAMPLE_BYTES: usize = 256 << 10;

/// The one cause of a source's faults, if its start shows one.
pub(super) fn cause(sample: &str) -> Option<ProblemKind> {
    if sample.contains("'api_version': ") && sample.contains("'metadata': {") {
        return Some(ProblemKind::PythonClient);
    }
    (sample.contains("metadata") && is_wrapped(sample)).then_some(ProblemKind::WrappedLines)
}

/// No line passes some width, and those that reach it go on at the left edge of the next.
fn is_wrapped(sample: &str) -> bool {
    let width = |line: &str| line.chars().count();
    let widest = sample.lines().map(width).max().unwrap_or(0);
    let is_rest = |line: &str| {
        let starts = [" ", "\t", "- ", "---", "apiVersion:", "kind:", "metadata:", "spec:", "status:"];
        !line.is_empty() && !starts.iter().any(|start| line.starts_with(start))
    };
    let pairs = sample.lines().zip(sample.lines().skip(1));
    let breaks = pairs.filter(|(line, next)| width(line) == widest && is_rest(next)).count();
    // One such line could be a cut with a prompt after it, but hardly at a terminal's usual width.
    (40..=500).contains(&widest) && breaks >= if matches!(widest, 80 | 120) { 1 } else { 2 }
}

/// What is wrong with a line that belongs to no document, if it was once part of an object.
pub(super) fn of_line(line: &str) -> Option<ProblemKind> {
    if is_stamped(line) {
        return Some(ProblemKind::StampedLines);
    }
    // UTF-8 that was appended to UTF-16 is decoded two bytes to a letter.
    let bytes = || line.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    (!line.is_ascii() && memchr::memmem::find(&bytes(), b"metadata").is_some()).then_some(ProblemKind::MixedEncodings)
}

/// `2026-01-12T08:30:00Z apiVersion: v1`, or the same behind a line number or a container's name.
fn is_stamped(line: &str) -> bool {
    let Some((before, after)) = line.split_once("apiVersion") else { return false };
    let stamp = before.trim_end_matches([' ', '\t', '-', '"', '{']);
    let is_clock = |it: &[u8]| matches!(it, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9', b':', b'0'..=b'9']);
    let is_stamp = stamp.as_bytes().windows(6).any(is_clock) && !stamp.contains(['"', '{', '='])
        || stamp.ends_with('|')
        || !stamp.is_empty() && stamp.bytes().all(|byte| byte.is_ascii_digit());
    let is_key = after.strip_prefix(": ").is_some_and(|value| !value.contains(' ')) || after.starts_with("\":");
    is_stamp && is_key && !line.starts_with('#')
}
