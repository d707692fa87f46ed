//! What points kubectl at one cluster, so that every command which is handed over can be pointed at the same.

use serde::{Deserialize, Serialize};

use super::quote;

/// Global flags that aim a command, so a copy without them could change another cluster. Credentials are never kept.
pub(crate) const TARGET_FLAGS: [&str; 7] = ["kubeconfig", "context", "cluster", "server", "user", "as", "as-group"];

/// Flags such as `--context`, and a `KUBECONFIG=` before the command. The default is kubectl's current context.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aim {
    pub(crate) flags: Vec<(String, String)>,
    pub(crate) environment: Environment,
}

/// What a line leaves to its shell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Environment {
    /// The value of `KUBECONFIG=`.
    pub kubeconfig: Option<String>,
    /// The values whose `~` and variables were not quoted.
    pub expanded: Vec<String>,
}

impl Environment {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Aim {
    /// At the context of this name. An empty one is the current context.
    pub fn at_context(name: &str) -> Self {
        let flags = (!name.is_empty()).then(|| ("context".to_owned(), name.to_owned()));
        Self { flags: flags.into_iter().collect(), ..Self::default() }
    }

    /// The context's name, unless there is none, or only the shell knows it.
    pub fn context(&self) -> Option<&str> {
        let (_, context) = self.flags.iter().rfind(|(name, _)| name == "context")?;
        (!self.environment.expanded.contains(context)).then_some(context)
    }

    /// All of it but [`Aim::context`], as it is written in a command.
    pub fn besides_context(&self) -> Vec<String> {
        let others = self.words().filter(|(name, _)| *name != "context" || self.context().is_none());
        self.prefix().into_iter().chain(others.map(|(_, word)| word)).collect()
    }

    /// Aims each line that starts with `kubectl`. A flag that the line has already is left as it is.
    pub fn commands(&self, lines: &str) -> String {
        let aimed = |line: &str| {
            let Some(rest) = line.strip_prefix("kubectl ") else { return line.to_owned() };
            let is_there = |name: &str| rest.split([' ', '=']).any(|word| word.strip_prefix("--") == Some(name));
            // Before the verb, since some commands end with `-- NAME`.
            let flags = self.words().filter(|(name, _)| !is_there(name)).map(|(_, word)| word);
            let words = self.prefix().into_iter().chain(["kubectl".to_owned()]).chain(flags);
            words.chain([rest.to_owned()]).collect::<Vec<_>>().join(" ")
        };
        lines.split_inclusive('\n').map(aimed).collect()
    }

    pub(crate) fn prefix(&self) -> Option<String> {
        self.environment.kubeconfig.as_ref().map(|path| format!("KUBECONFIG={}", self.value(path)))
    }

    /// Each flag's name, and the flag as it is written.
    pub(crate) fn words(&self) -> impl Iterator<Item = (&str, String)> {
        self.flags.iter().filter(|(name, _)| TARGET_FLAGS.contains(&name.as_str())).map(|(name, value)| {
            let value = self.value(value);
            // A shell expands `~` only at the start of a word.
            (name.as_str(), format!("--{name}{}{value}", if value.starts_with('~') { ' ' } else { '=' }))
        })
    }

    fn value(&self, value: &str) -> String {
        let is_expanded = self.environment.expanded.iter().any(|expanded| expanded == value);
        is_expanded.then(|| quote_to_expand(value)).flatten().unwrap_or_else(|| quote(value))
    }
}

/// Quotes a value so that a shell expands its `~/`, `$NAME` and `${NAME}`.
/// `None` if it has anything else that a shell acts on: the value may come from someone else's link.
pub(crate) fn quote_to_expand(value: &str) -> Option<String> {
    let is_plain = |text: &str| text.chars().all(|letter| letter.is_alphanumeric() || " _-./@=+,".contains(letter));
    let is_variable_and_text = |piece: &str| match piece.strip_prefix('{') {
        Some(braced) => braced.split_once('}').is_some_and(|(name, text)| is_variable_name(name) && is_plain(text)),
        None => piece.get(..1).is_some_and(is_variable_name) && is_plain(piece),
    };
    let path = |path: &str| {
        let (home, rest) = path.strip_prefix("~/").map_or(("", path), |rest| ("~/", rest));
        let mut pieces = rest.split('$');
        let is_safe = pieces.next().is_some_and(is_plain) && pieces.all(is_variable_and_text);
        let mark = if rest.contains(['$', ' ']) { "\"" } else { "" };
        is_safe.then(|| format!("{home}{mark}{rest}{mark}"))
    };
    // KUBECONFIG may list several paths.
    Some(value.split(':').map(path).collect::<Option<Vec<_>>>()?.join(":"))
}

pub(super) fn is_variable_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_homes_and_plain_variables_are_left_to_the_shell() {
        for (value, written) in [
            ("~/.kube/prod", "~/.kube/prod"),
            ("$HOME/my configs/${ENV}.yaml", r#""$HOME/my configs/${ENV}.yaml""#),
            ("~/a:$HOME/b:~/$C", r#"~/a:"$HOME/b":~/"$C""#),
        ] {
            assert_eq!(quote_to_expand(value).as_deref(), Some(written));
        }
        for value in ["$(id)", "`id`", "${A:-$(id)}", "${A[0]}", "$A;id", "$A\"", "$A\n", "$", "$1", "${}", "~root"] {
            assert_eq!(quote_to_expand(value), None, "{value}");
        }
    }

    #[test]
    fn a_command_is_aimed_once_and_a_comment_never() {
        let aim = Aim::at_context("eu prod");
        let aimed = aim.commands("# kubectl says\nkubectl create pdb -- web\n");
        assert_eq!(aimed, "# kubectl says\nkubectl --context='eu prod' create pdb -- web\n");
        assert_eq!(aim.commands(&aimed), aimed);
    }
}
