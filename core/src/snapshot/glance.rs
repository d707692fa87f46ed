//! What can be told of an object without parsing it.

use serde_json::Value;

use super::limits;

/// The value of the least indented `key`, among the lines that stand no further left than the first key.
pub(super) fn glimpse(text: &str, key: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = text
        .lines()
        .filter(|line| line.trim_start_matches([' ', '\t', '"']).starts_with(char::is_alphabetic))
        .peekable();
    let column = lines.peek().map_or(0, |line| indent(line));
    let siblings = lines.take_while(|line| indent(line) >= column).filter(|line| indent(line) == column);
    let mut entries = siblings.filter_map(|line| line.split_once(':'));
    let value = entries.find(|(name, _)| name.trim().trim_matches('"') == key).map_or("", |(_, value)| value);
    let is_name = |c: &char| c.is_ascii_alphanumeric() || "-./".contains(*c);
    value.trim_start_matches([' ', '"', '\'']).chars().take_while(is_name).take(253).collect()
}

/// Whether some value or line starts with a template's braces, outside any quotes.
pub(super) fn is_helm(text: &str) -> bool {
    text.lines()
        .any(|line| [": {{", "- {{"].iter().any(|sign| line.contains(sign)) || line.trim_start().starts_with("{{"))
}

/// `name: web-{{ .Release.Name }}` is valid YAML, but no valid name.
pub(super) fn has_placeholder(tree: &Value) -> bool {
    let images = tree.pointer("/spec/template/spec/containers").and_then(Value::as_array).into_iter().flatten();
    let names = [&tree["metadata"]["name"], &tree["metadata"]["namespace"]].into_iter();
    names.chain(images.map(|container| &container["image"])).filter_map(Value::as_str).any(|text| text.contains("{{"))
}

/// The most brackets that are open at once, those in strings included; or 0 if there are few in all.
pub(super) fn open_brackets(text: &str) -> usize {
    if memchr::memchr2_iter(b'[', b'{', text.as_bytes()).nth(limits::OPEN_BRACKETS).is_none() {
        return 0;
    }
    let depths = text.bytes().scan(0_usize, |depth, byte| {
        *depth = match byte {
            b'[' | b'{' => *depth + 1,
            b']' | b'}' => depth.saturating_sub(1),
            _ => *depth,
        };
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// Whether the first bytes of a file have an `apiVersion` or a `kind` as a key, with `metadata` or `items` beside it.
pub(super) fn starts_like_objects(start: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(&start[..start.len().min(limits::GLANCE_BYTES)]);
    let is_json = text.trim_start().starts_with(['{', '[']);
    let has = |key: &str| match is_json {
        true => text.contains(&format!("\"{key}\":")),
        false => text.lines().any(|line| line.trim_start_matches([' ', '-']).starts_with(&format!("{key}:"))),
    };
    (has("apiVersion") || has("kind")) && (has("metadata") || has("items"))
}
