//! The programs that may follow a pipe.

use regex_lite::{Regex, RegexBuilder};

use super::call::{Failure, Outcome};

const SUPPORTED: &str = "After a pipe, the sandbox has grep (with -c, -E, -F, -i, -v and -w), wc -l, head and tail.";

#[derive(Clone)]
pub(super) enum Filter {
    Grep { pattern: Regex, inverts: bool, counts: bool },
    CountLines,
    Head(usize),
    Tail(usize),
}

impl Filter {
    pub fn of(words: &[String]) -> Outcome<Self> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let filter = match words[..] {
            ["grep", ref args @ ..] => return grep(args),
            ["wc", "-l"] => Some(Self::CountLines),
            ["head", ref args @ ..] => line_count(args).map(Self::Head),
            ["tail", ref args @ ..] => line_count(args).map(Self::Tail),
            _ => None,
        };
        filter.ok_or_else(|| Failure::unsupported(SUPPORTED))
    }

    /// What it has printed of these lines, and whether it succeeds. `end` is where its input ended, if it has.
    pub fn apply<T: Copy>(&self, mut lines: Vec<(T, String)>, end: Option<T>) -> (Vec<(T, String)>, bool) {
        let count = |lines: &[(T, String)]| Vec::from_iter(end.map(|end| (end, lines.len().to_string())));
        match self {
            Self::Grep { pattern, inverts, counts } => {
                lines.retain(|(_, line)| pattern.is_match(line) != *inverts);
                let succeeds = !lines.is_empty();
                (if *counts { count(&lines) } else { lines }, succeeds)
            }
            Self::CountLines => (count(&lines), true),
            Self::Head(most) => (lines.into_iter().take(*most).collect(), true),
            Self::Tail(most) => {
                let last = lines.split_off(lines.len().saturating_sub(*most)).into_iter();
                (last.filter_map(|(_, line)| Some((end?, line))).collect(), true)
            }
        }
    }
}

fn line_count(args: &[&str]) -> Option<usize> {
    match args {
        [] => Some(10),
        ["-n", count] => count.parse().ok().filter(|_| !count.starts_with('+')),
        [flag] => flag.strip_prefix("-n").or(flag.strip_prefix('-'))?.parse().ok(),
        _ => None,
    }
}

fn grep(args: &[&str]) -> Outcome<Filter> {
    let (flags, patterns): (Vec<&str>, Vec<&str>) = args.iter().partition(|word| word.starts_with('-'));
    let letters: String = flags.iter().map(|flag| &flag[1..]).collect();
    let ([pattern], true) = (&patterns[..], letters.chars().all(|letter| "cEFivw".contains(letter))) else {
        return Err(Failure::unsupported(SUPPORTED));
    };
    let pattern = match (letters.contains('F'), letters.contains('E')) {
        (true, _) => regex_lite::escape(pattern),
        (false, true) => (*pattern).to_owned(),
        (false, false) => extended(pattern),
    };
    let pattern = if letters.contains('w') { format!(r"\b(?:{pattern})\b") } else { pattern };
    let pattern = RegexBuilder::new(&pattern).case_insensitive(letters.contains('i')).build();
    let pattern =
        pattern.map_err(|error| Failure::unsupported(format!("The sandbox cannot read that pattern: {error}.")))?;
    Ok(Filter::Grep { pattern, inverts: letters.contains('v'), counts: letters.contains('c') })
}

/// In a basic expression, these characters are special only after a backslash.
fn extended(basic: &str) -> String {
    let (mut pattern, mut letters) = (String::new(), basic.chars());
    let is_operator = |letter: char| "|+?(){}".contains(letter);
    while let Some(letter) = letters.next() {
        match (letter, (letter == '\\').then(|| letters.next()).flatten()) {
            (_, Some(next)) if is_operator(next) => pattern.push(next),
            (_, Some(next)) => pattern.extend(['\\', next]),
            (letter, None) if is_operator(letter) => pattern.extend(['\\', letter]),
            (letter, None) => pattern.push(letter),
        }
    }
    pattern
}
