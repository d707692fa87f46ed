//! Putting text into bash and Groovy, so that it stays text.

use crate::report::printable;

/// Puts each value in place of its `@@name@@`, in one pass, so that no value is itself searched.
pub(super) fn fill(template: &str, values: &[(&str, String)]) -> String {
    let value = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str());
    let piece = |(at, piece)| match at % 2 {
        0 => piece,
        _ => value(piece).unwrap_or_else(|| panic!("the template's @@{piece}@@ has no value")),
    };
    template.split("@@").enumerate().map(piece).collect()
}

/// A bash word. Double quotes, since shellcheck takes a `$` between single ones for a mistake.
pub(super) fn literal(text: &str) -> String {
    let escape = |c: char| ["\\"].into_iter().filter(move |_| "\"$`\\".contains(c)).flat_map(str::chars).chain([c]);
    format!("\"{}\"", printable(text).chars().flat_map(escape).collect::<String>())
}

pub(super) fn groovy(text: &str) -> String {
    format!("'{}'", groovy_text(&printable(text)))
}

/// A Groovy expression for many lines. A JVM string constant holds at most 65,535 bytes.
pub(super) fn groovy_lines(text: &str) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let pieces: Vec<String> =
        lines.chunks(200).map(|lines| format!("'''{}'''", groovy_text(&lines.concat()))).collect();
    format!("[{}].join('')", pieces.join(", "))
}

/// Groovy reads `\u` even after another backslash, in some versions, so such a backslash is written by its number.
fn groovy_text(text: &str) -> String {
    text.replace('\\', "\\\\").replace("\\\\u", "\\134u").replace('\'', "\\'")
}

/// Lines of a comment. Groovy reads `\u000a` there as the end of the line, so no backslash is left.
pub(super) fn comment(mark: &str, lines: &[String]) -> String {
    lines.iter().map(|line| format!("{mark} {}\n", printable(line).replace('\\', "/"))).collect()
}

pub(super) fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < 110) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}
