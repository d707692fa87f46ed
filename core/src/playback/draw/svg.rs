//! Writes SVG in whole pixels. Every name from the input passes through [`escape`] here.

use std::fmt::Write;

use crate::playback::Pick;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }
}

/// Each outermost element has a line of its own.
#[derive(Default)]
pub(super) struct Svg {
    pub markup: String,
    depth: u32,
}

impl Svg {
    pub fn rect(&mut self, class: &str, Rect { x, y, width, height }: Rect, radius: i32) {
        let (width, height) = (width.max(0), height.max(0));
        _ = write!(
            self.markup,
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#
        );
        self.end_element();
    }

    pub fn path(&mut self, class: &str, path: std::fmt::Arguments) {
        _ = write!(self.markup, r#"<path class="{class}" d="{path}"/>"#);
        self.end_element();
    }

    /// `y` is the middle of the line.
    pub fn text(&mut self, class: &str, x: i32, y: i32, text: &str) {
        self.noted_text(class, x, y, text, "");
    }

    /// The viewer places the note, since only it knows where the text ends.
    pub fn noted_text(&mut self, class: &str, x: i32, y: i32, text: &str, note: &str) {
        if text.is_empty() {
            return;
        }
        _ = write!(self.markup, r#"<text class="{class}" x="{x}" y="{}">{}"#, y + 4, escape(text));
        if !note.is_empty() {
            _ = write!(self.markup, r#"<tspan class="note" dx="{NOTE_GAP}">{}</tspan>"#, escape(note));
        }
        self.markup.push_str("</text>");
        self.end_element();
    }

    pub fn open(&mut self, class: &str) {
        _ = write!(self.markup, r#"<g class="{class}">"#);
        self.depth += 1;
    }

    /// Opens the option that asks for more of a list.
    pub fn open_more(&mut self) {
        self.markup.push_str(r#"<g class="rest" role="option" aria-selected="false">"#);
        self.depth += 1;
    }

    /// Opens a group that can be selected. `at` is the moment that the keyboard jumps to.
    pub fn open_pick(&mut self, class: &str, pick: Pick, selected: Option<Pick>, at: Option<f64>, label: &str) {
        let selected = selected == Some(pick);
        _ = write!(self.markup, r#"<g class="{class}" role="option" aria-selected="{selected}" data-pick="{pick}""#);
        if let Some(at) = at {
            _ = write!(self.markup, r#" data-at="{at}""#);
        }
        _ = write!(self.markup, "><title>{}</title>", escape(label));
        self.depth += 1;
    }

    pub fn close(&mut self) {
        self.markup.push_str("</g>");
        self.depth -= 1;
        self.end_element();
    }

    fn end_element(&mut self) {
        if self.depth == 0 {
            self.markup.push('\n');
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.markup.push_str(&other.markup);
    }
}

pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // XML cannot hold these at all.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// The sizes of type in the style sheet.
pub(super) const SMALL: i32 = 11;
pub(super) const NORMAL: i32 = 12;
/// 13 pixels and bold, which is about as wide as 14.
pub(super) const STRONG: i32 = 14;
/// 11 pixels and bold, which in the widest faces is as wide as 13.
pub(super) const ALARM: i32 = 13;
/// Between a text and its note.
pub(super) const NOTE_GAP: i32 = 6;

/// A slight overestimate for the usual system faces, since no font can be measured here.
pub(super) fn width(text: &str, size: i32) -> i32 {
    let hundredths = |letter| match letter {
        'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | ' ' | '·' => 29,
        'f' | 'r' | 't' | '/' | '(' | ')' => 39,
        '-' => 47,
        'm' | 'w' | 'M' | 'W' | '%' | '…' => 90,
        'A'..='Z' => 69,
        '0'..='9' => 63,
        ' '..='~' => 59,
        _ => 100,
    };
    (text.chars().take(1000).map(hundredths).sum::<i32>() * size + 99) / 100
}

/// Broken at spaces into lines of `room` pixels. A word that is wider has a line of its own.
pub(super) fn wrap(text: &str, size: i32, room: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size) <= room => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Cut at the end to fit `room` pixels.
pub(super) fn fit(text: &str, size: i32, room: i32) -> String {
    shorten(text, size, room, 0)
}

/// Cut in the middle, since names differ at their ends.
pub(super) fn fit_name(text: &str, size: i32, room: i32) -> String {
    shorten(text, size, room, if room >= 6 * size { 5 } else { 2 })
}

fn shorten(text: &str, size: i32, room: i32, keep: usize) -> String {
    if width(text, size) <= room {
        return text.into();
    }
    let (head, tail) = text.split_at(text.char_indices().rev().take(keep).last().map_or(text.len(), |(at, _)| at));
    let room = room - width(tail, size) - width("…", size);
    let ends = head.char_indices().map(|(at, _)| at).skip(1);
    match ends.take_while(|&end| width(&head[..end], size) <= room).last() {
        Some(end) => format!("{}…{tail}", head[..end].trim_end_matches(['-', ' ', '…'])),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let mut svg = Svg::default();
        svg.text("name", 0, 0, "<b a=\"1\">&\u{7}");
        assert!(svg.markup.contains(">&lt;b a=&quot;1&quot;&gt;&amp; </text>"), "{}", svg.markup);
        svg.noted_text("name", 0, 0, "web", "<i>");
        assert!(svg.markup.ends_with(">&lt;i&gt;</tspan></text>\n"), "{}", svg.markup);
    }

    #[test]
    fn a_shortened_name_fits_and_keeps_its_end() {
        let name = "kube-prometheus-stack-operator-7d9f8b6c5-x2x4k";
        for room in -5..400 {
            assert!(width(&fit_name(name, NORMAL, room), NORMAL) <= room.max(0));
            assert!(width(&fit("größer als 日本語", NORMAL, room), NORMAL) <= room.max(0));
        }
        assert_eq!(fit_name(name, NORMAL, 120), "kube-prome…x2x4k");
        assert_eq!(fit_name(name, NORMAL, 400), name);
    }
}
