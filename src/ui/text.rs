//! Sentences as the page writes them.

use leptos::prelude::*;

/// A sentence from the core, with flags and what stands between backticks set as code. It is never markup.
#[component]
pub fn Prose(#[prop(into)] text: String) -> impl IntoView {
    let piece = |(is_code, text): (bool, &str)| match is_code {
        true => view! { <code>{text.to_owned()}</code> }.into_any(),
        false => text.to_owned().into_any(),
    };
    pieces(&text).into_iter().map(piece).collect_view()
}

fn pieces(text: &str) -> Vec<(bool, &str)> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some((before, code, after)) = next_code(rest) {
        pieces.extend([(false, before), (true, code)]);
        rest = after;
    }
    pieces.push((false, rest));
    pieces
}

fn next_code(text: &str) -> Option<(&str, &str, &str)> {
    let quoted = text.split_once('`').and_then(|(before, rest)| {
        let (code, after) = rest.split_once('`')?;
        Some((before, code, after))
    });
    let plain = quoted.map_or(text, |(before, ..)| before);
    let Some(space) = plain.find(" --") else { return quoted };
    let (before, rest) = text.split_at(space + 1);
    let end = rest.find(|letter: char| !letter.is_ascii_alphanumeric() && !"-=".contains(letter));
    let (flag, after) = rest.split_at(end.unwrap_or(rest.len()));
    Some((before, flag, after))
}

/// A clause as a heading. One that starts with an object's name keeps its case.
pub fn capitalised(clause: &str) -> String {
    match clause.split_once(' ') {
        Some((word @ ("a" | "as" | "it" | "no" | "part" | "the" | "there" | "when"), rest)) => {
            format!("{}{} {rest}", word[..1].to_ascii_uppercase(), &word[1..])
        }
        _ => clause.into(),
    }
}
