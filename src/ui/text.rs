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

/// Longer prose. A blank line starts a paragraph, and a line that starts with `- `, `* ` or `1. ` an item of a list.
#[component]
pub fn Paragraphs(text: String) -> impl IntoView {
    let blocks = blocks(&text);
    let show = |run: &[(Block, String)]| {
        let texts = run.iter().map(|(_, text)| text.clone());
        let items = || texts.clone().map(|text| view! { <li><Prose text /></li> }).collect_view();
        match run[0].0 {
            Block::Paragraph => texts.clone().map(|text| view! { <p><Prose text /></p> }).collect_view().into_any(),
            Block::Bullet => view! { <ul class="prose-list">{items()}</ul> }.into_any(),
            Block::Numbered => view! { <ol class="prose-list">{items()}</ol> }.into_any(),
        }
    };
    blocks.chunk_by(|one, next| one.0 == next.0).map(show).collect_view()
}

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Paragraph,
    Bullet,
    Numbered,
}

fn blocks(text: &str) -> Vec<(Block, String)> {
    let mut blocks: Vec<(Block, String)> = Vec::new();
    let mut continues = false;
    for line in text.lines().map(str::trim) {
        let is_number = |mark: &str| mark.strip_suffix('.').is_some_and(|digits| digits.parse::<u8>().is_ok());
        match (line.split_once(' '), blocks.last_mut()) {
            _ if line.is_empty() => {}
            (Some(("-" | "*", item)), _) => blocks.push((Block::Bullet, item.into())),
            (Some((mark, item)), _) if is_number(mark) => blocks.push((Block::Numbered, item.into())),
            (_, Some((_, text))) if continues => text.extend([" ", line]),
            _ => blocks.push((Block::Paragraph, line.into())),
        }
        continues = !line.is_empty();
    }
    blocks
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
        Some((word @ ("a" | "as" | "for" | "it" | "no" | "part" | "the" | "there" | "when"), rest)) => {
            format!("{}{} {rest}", word[..1].to_ascii_uppercase(), &word[1..])
        }
        _ => clause.into(),
    }
}
