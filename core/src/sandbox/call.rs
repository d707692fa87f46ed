//! One command's words and flags, and the ways in which it can fail.

use super::File;
use crate::Error;
use crate::grammar::flags::{Given, Parsed};
use crate::grammar::near;
use crate::model::Millis;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

/// What kubectl prints, then what the sandbox adds. Either may be empty.
#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub error: String,
    pub aside: String,
}

impl Failure {
    pub fn verbatim(error: String) -> Self {
        Self { error, aside: String::new() }
    }

    pub fn error(message: impl std::fmt::Display) -> Self {
        Self::verbatim(format!("error: {message}"))
    }

    pub fn server(reason: &str, message: String) -> Self {
        Self::verbatim(format!("Error from server ({reason}): {message}"))
    }

    /// Something that kubectl can do, and the sandbox cannot.
    pub fn unsupported(aside: impl Into<String>) -> Self {
        Self { error: String::new(), aside: aside.into() }
    }

    pub fn adding(self, aside: impl Into<String>) -> Self {
        Self { aside: aside.into(), ..self }
    }

    pub fn suggesting<'a>(self, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        match near(typed, names) {
            close if close.is_empty() => self,
            close => self.adding(format!("Did you mean {}?", close.join(" or "))),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::error(error)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::new(format!("{} {}", failure.error.trim_start_matches("error: "), failure.aside).trim())
    }
}

pub(super) struct Call<'a> {
    /// Such as `rollout status`.
    pub command: &'static str,
    /// What follows that, unparsed.
    pub args: &'a [String],
    pub parsed: Parsed,
    pub files: &'a [File],
}

impl Call<'_> {
    pub fn words(&self) -> &[String] {
        &self.parsed.positional
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.given(name).map(|given| given.value.as_str())
    }

    pub fn switch(&self, name: &str) -> Outcome<bool> {
        Ok(self.read(name, Given::boolean)?.unwrap_or(false))
    }

    pub fn integer(&self, name: &str) -> Outcome<Option<i64>> {
        self.read(name, Given::integer)
    }

    pub fn duration(&self, name: &str) -> Outcome<Option<Millis>> {
        self.read(name, Given::duration)
    }

    pub fn namespace(&self) -> &str {
        self.value("namespace").filter(|name| !name.is_empty()).unwrap_or("default")
    }

    /// The files that `-f` names.
    pub fn named_files(&self) -> Outcome<Vec<&File>> {
        let find = |given: &Given| {
            let name = given.value.trim_start_matches("./");
            self.files.iter().find(|(own, _)| own == name).ok_or_else(|| {
                let names: Vec<&str> = self.files.iter().map(|(name, _)| name.as_str()).collect();
                let aside = format!("-f reads the files in the editor: {}.", names.join(", "));
                match name {
                    "-" => Failure::unsupported(aside),
                    _ => Failure::error(format!("the path {:?} does not exist", given.value)).adding(aside),
                }
            })
        };
        self.parsed.flags.iter().filter(|given| given.flag.name == "filename").map(find).collect()
    }

    /// kubectl's `UsageErrorf`.
    pub fn misuse(&self, message: &str) -> Failure {
        Failure::error(format!("{message}\nSee 'kubectl {} -h' for help and examples", self.command))
    }

    fn given(&self, name: &str) -> Option<&Given> {
        self.parsed.flags.iter().rfind(|given| given.flag.name == name)
    }

    fn read<T>(&self, name: &str, read: fn(&Given) -> Result<T, Error>) -> Outcome<Option<T>> {
        self.given(name).map(read).transpose().map_err(|error| bad_flag(self.command, &error))
    }
}

pub(super) fn bad_flag(command: &str, error: &Error) -> Failure {
    let error = error.to_string();
    let (error, hint) = error.split_once(" (did you mean ").unwrap_or((&error, ""));
    let failure = Failure::error(format!("{error}\nSee 'kubectl {command} --help' for usage."));
    match hint.strip_suffix(')') {
        Some(flag) => failure.adding(format!("Did you mean {flag}")),
        None => failure,
    }
}
