//! Takes out what terminals and shells leave in saved text.

use std::borrow::Cow;

use anstream::adapter::StripBytes;

/// A longer run of NULs is a hole in the file, and is left for the parser to find.
const NULS_BETWEEN_LETTERS: usize = 3;

#[derive(Default)]
pub(super) struct Cleaner {
    /// Set from the first escape on, so that text without one costs nothing. `StripStr` forgets an escape that a chunk splits.
    colours: Option<StripBytes>,
    nuls: usize,
}

impl Cleaner {
    pub(super) fn clean<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        if self.colours.is_none() && self.nuls == 0 && memchr::memchr2(0, 0x1b, text.as_bytes()).is_none() {
            return text.into();
        }
        let text = self.without_nuls(text);
        let plain = if self.colours.is_some() { 0 } else { text.find('\x1b').unwrap_or(text.len()) };
        let mut cleaned = text[..plain].to_owned();
        for (at, line) in text[plain..].split('\n').enumerate().filter(|_| plain < text.len()) {
            // An escape that never ends must not swallow the lines after it.
            if at > 0 {
                cleaned.push('\n');
                self.colours = Some(StripBytes::new());
            }
            cleaned
                .extend(self.colours.get_or_insert_default().strip_next(line.as_bytes()).map(String::from_utf8_lossy));
        }
        cleaned.into()
    }

    /// PowerShell's `>>` appends UTF-16 to a UTF-8 file, which puts a NUL after every letter.
    fn without_nuls(&mut self, text: &str) -> String {
        let is_kept = |letter: &char| {
            self.nuls = if *letter == '\0' { self.nuls.saturating_add(1) } else { 0 };
            !(1..=NULS_BETWEEN_LETTERS).contains(&self.nuls)
        };
        text.chars().filter(is_kept).collect()
    }
}
