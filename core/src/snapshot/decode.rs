//! From chunks of bytes to text. The library for this would add 125 kB to the page, in tables of other encodings.

use std::borrow::Cow;

/// UTF-8, or UTF-16 with a byte-order mark. What is neither becomes U+FFFD.
#[derive(Default)]
pub(crate) struct Decoder {
    form: Option<Form>,
    /// The start of a character whose end is still to come.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Form {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Decoder {
    pub fn decode(&mut self, chunk: &[u8], last: bool, take: impl FnOnce(&str)) {
        let held = std::mem::take(&mut self.held);
        let joined = if held.is_empty() { Cow::Borrowed(chunk) } else { Cow::Owned([&held, chunk].concat()) };
        let (form, bytes) = match (self.form, &*joined) {
            (Some(form), bytes) => (form, bytes),
            (None, [0xff, 0xfe, bytes @ ..]) => (Form::Utf16(u16::from_le_bytes), bytes),
            (None, [0xfe, 0xff, bytes @ ..]) => (Form::Utf16(u16::from_be_bytes), bytes),
            (None, [0xef, 0xbb, 0xbf, bytes @ ..]) => (Form::Utf8, bytes),
            (None, bytes) if bytes.len() < 3 && !last => return self.held.extend(bytes),
            (None, bytes) => (Form::Utf8, bytes),
        };
        let (whole, rest) = bytes.split_at(bytes.len() - if last { 0 } else { form.unfinished(bytes) });
        (self.form, self.held) = (Some(form), rest.to_vec());
        take(&form.text(whole));
    }
}

impl Form {
    /// How many bytes at the end may be only a part of a character.
    fn unfinished(self, bytes: &[u8]) -> usize {
        match self {
            Self::Utf8 => bytes.iter().rev().take(3).position(|byte| *byte >= 0xc0).map_or(0, |back| back + 1),
            Self::Utf16(unit) => {
                let (units, odd) = bytes.as_chunks();
                odd.len() + 2 * usize::from(units.last().is_some_and(|last| (0xd800..0xdc00).contains(&unit(*last))))
            }
        }
    }

    fn text(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            // The strict one is several times as quick.
            Self::Utf8 => str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed),
            Self::Utf16(unit) => {
                let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
                String::from_utf16_lossy(&units).into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_may_end_anywhere() {
        let (text, marked) = ("a é 電 🦀", "\u{feff}a é 電 🦀");
        let cases: [(Vec<u8>, &str); 6] = [
            (text.into(), text),
            (marked.into(), text),
            (marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), text),
            (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), text),
            (b"caf\xe9 \xe9\x9b".into(), "caf\u{fffd} \u{fffd}"),
            (b"a".into(), "a"),
        ];
        for ((bytes, expected), size) in cases.iter().flat_map(|case| (1..8).map(move |size| (case, size))) {
            let (mut decoder, mut read) = (Decoder::default(), String::new());
            bytes.chunks(size).for_each(|chunk| decoder.decode(chunk, false, |text| read += text));
            decoder.decode(&[], true, |text| read += text);
            assert_eq!(read, *expected);
        }
    }
}
