//! kubectl's JSONPath (client-go `util/jsonpath`), over objects that have only some of their fields.
//!
//! A null is a field that is known to be unset. One that is absent is not kept, and so is unknown.

use serde_json::Value;

use super::call::{Failure, Outcome};
use super::fields::without_nulls;

/// Maps that are kept whole, so that a key which they lack is unset.
const WHOLE_MAPS: [&str; 8] =
    ["labels", "matchLabels", "nodeSelector", "selector", "requests", "limits", "hard", "used"];

pub(super) struct Path(Vec<Step>);

enum Step {
    Field(String),
    Index(i64),
    All,
    /// The items whose path has, or has not, this text.
    Where {
        path: Path,
        equals: bool,
        text: String,
    },
}

pub(super) struct Template(Vec<Part>);

enum Part {
    Text(String),
    Values(Path),
    Range(Path, Template),
}

fn unreadable(text: &str) -> Failure {
    Failure::unsupported(format!(
        "The sandbox cannot read {text:?}. Its JSONPath has .field, [0], [*], [?(@.field==\"text\")] and range."
    ))
}

impl Path {
    /// As `--sort-by` and custom columns take it: the braces and the first dot may be left out.
    pub fn relaxed(text: &str) -> Outcome<Self> {
        let inner = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text);
        Self::parse(&format!(".{}", inner.strip_prefix('.').unwrap_or(inner)))
    }

    fn parse(text: &str) -> Outcome<Self> {
        let (mut steps, mut rest) = (Vec::new(), text.trim().trim_start_matches(['$', '@']));
        while !rest.is_empty() && rest != "." {
            let step;
            (step, rest) = first_step(rest).ok_or_else(|| unreadable(text))?;
            steps.push(step);
        }
        Ok(Self(steps))
    }

    /// `None` if it leads to a field that is not kept.
    pub fn find<'v>(&self, root: &'v Value) -> Option<Vec<&'v Value>> {
        let (mut values, mut is_whole) = (vec![root], false);
        for step in &self.0 {
            let mut next = Vec::new();
            for value in values {
                let items = || {
                    value
                        .as_array()
                        .into_iter()
                        .flatten()
                        .chain(value.as_object().into_iter().flat_map(|it| it.values()))
                };
                match step {
                    Step::Field(name) if is_whole || !value.is_object() => next.extend(value.get(name)),
                    Step::Field(name) => next.push(value.get(name)?),
                    Step::Index(index) => {
                        let place = if *index < 0 { items().count() as i64 + index } else { *index };
                        next.extend(usize::try_from(place).ok().and_then(|place| value.get(place)));
                    }
                    Step::All => next.extend(items()),
                    Step::Where { path, equals, text: wanted } => {
                        for item in items() {
                            if path.find(item)?.first().is_some_and(|own| (text(own) == *wanted) == *equals) {
                                next.push(item);
                            }
                        }
                    }
                }
            }
            is_whole = matches!(step, Step::Field(name) if WHOLE_MAPS.contains(&name.as_str()));
            values = next.into_iter().filter(|value| !value.is_null()).collect();
        }
        Some(values)
    }
}

fn first_step(text: &str) -> Option<(Step, &str)> {
    if let Some(rest) = text.strip_prefix('.') {
        let is_end = |&(at, letter): &(usize, char)| ".[".contains(letter) && !rest[..at].ends_with('\\');
        let (name, rest) = rest.split_at(rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at));
        return match name {
            "" => None,
            "*" => Some((Step::All, rest)),
            name => Some((Step::Field(name.replace('\\', "")), rest)),
        };
    }
    if let Some(test) = text.strip_prefix("[?(") {
        let (test, rest) = test.split_once(")]")?;
        let equals = test.contains("==");
        let (path, wanted) = test.split_once(if equals { "==" } else { "!=" })?;
        let text = wanted.trim().trim_matches(['"', '\'']).to_owned();
        return Some((Step::Where { path: Path::parse(path).ok()?, equals, text }, rest));
    }
    let (inner, rest) = text.strip_prefix('[')?.split_once(']')?;
    let step = match inner.strip_prefix('\'').and_then(|name| name.strip_suffix('\'')) {
        Some(name) if !name.contains('\'') => Step::Field(name.replace('\\', "")),
        _ if inner == "*" => Step::All,
        _ if inner.is_empty() => Step::Index(0),
        _ => Step::Index(inner.parse().ok()?),
    };
    Some((step, rest))
}

impl Template {
    pub fn parse(text: &str) -> Outcome<Self> {
        if text.is_empty() {
            return Err(Failure::error("template format specified but no template given"));
        }
        // Each range that is open, with the parts before it.
        let (mut open, mut parts, mut rest) = (Vec::new(), Vec::new(), text);
        while let Some((before, after)) = rest.split_once('{') {
            let action;
            (action, rest) = after.split_once('}').ok_or_else(|| unreadable(text))?;
            parts.push(Part::Text(before.into()));
            match action.trim() {
                "end" => {
                    let (path, outer) = open.pop().ok_or_else(|| unreadable(text))?;
                    let body = std::mem::replace(&mut parts, outer);
                    parts.push(Part::Range(path, Self(body)));
                }
                action if action.starts_with(['"', '\'']) => {
                    parts.push(Part::Text(action.trim_matches(['"', '\'']).replace("\\n", "\n").replace("\\t", "\t")));
                }
                action => match action.strip_prefix("range ") {
                    Some(path) => open.push((Path::parse(path)?, std::mem::take(&mut parts))),
                    None => parts.push(Part::Values(Path::parse(action)?)),
                },
            }
        }
        parts.push(Part::Text(rest.into()));
        if open.is_empty() { Ok(Self(parts)) } else { Err(unreadable(text)) }
    }

    pub fn print(&self, root: &Value) -> Outcome<String> {
        let find =
            |path: &Path| path.find(root).ok_or_else(|| Failure::unsupported("The sandbox does not keep that field."));
        let part = |part: &Part| match part {
            Part::Text(text) => Ok(text.clone()),
            Part::Values(path) => Ok(find(path)?.into_iter().map(text).collect::<Vec<_>>().join(" ")),
            Part::Range(path, body) => find(path)?.into_iter().map(|item| body.print(item)).collect(),
        };
        self.0.iter().map(part).collect()
    }
}

pub(super) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| without_nulls(value.clone()).to_string(), str::to_owned)
}
