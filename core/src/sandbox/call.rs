//! One command's words and flags, and the ways in which it can fail.

use super::File;
use crate::Error;
use crate::grammar::flags::{FlagError, Given, Parsed};
use crate::grammar::near;
use crate::model::Millis;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

/// What kubectl prints, then what the sandbox adds, which may be empty.
#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub complaint: Option<Complaint>,
    pub aside: String,
}

/// kubectl's words, by whose they are. Some commands pass on the server's in a sentence of their own.
#[derive(Clone, Debug)]
pub(super) enum Complaint {
    Kubectl(String),
    Server {
        reason: &'static str,
        message: String,
    },
    /// A line with no lead of kubectl's.
    Verbatim(String),
}

impl std::fmt::Display for Complaint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Kubectl(message) => write!(f, "error: {message}"),
            Self::Server { reason, message } => write!(f, "Error from server ({reason}): {message}"),
            Self::Verbatim(line) => f.write_str(line),
        }
    }
}

impl From<Complaint> for Failure {
    fn from(complaint: Complaint) -> Self {
        Self { complaint: Some(complaint), aside: String::new() }
    }
}

impl Failure {
    pub fn verbatim(error: String) -> Self {
        Complaint::Verbatim(error).into()
    }

    pub fn error(message: impl std::fmt::Display) -> Self {
        Complaint::Kubectl(message.to_string()).into()
    }

    pub fn server(reason: &'static str, message: String) -> Self {
        Complaint::Server { reason, message }.into()
    }

    /// Something that kubectl can do, and the sandbox cannot.
    pub fn unsupported(aside: impl Into<String>) -> Self {
        Self { complaint: None, aside: aside.into() }
    }

    /// Words the server's complaint anew, from its reason and message. Any other failure stays as it is.
    pub fn map_server(self, reword: impl FnOnce(&'static str, String) -> Complaint) -> Self {
        match self.complaint {
            Some(Complaint::Server { reason, message }) => Self { complaint: Some(reword(reason, message)), ..self },
            Some(Complaint::Kubectl(_) | Complaint::Verbatim(_)) | None => self,
        }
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
        let complaint = match failure.complaint {
            Some(Complaint::Kubectl(message)) => message,
            Some(complaint @ (Complaint::Server { .. } | Complaint::Verbatim(_))) => complaint.to_string(),
            None => String::new(),
        };
        Self::new(format!("{complaint} {}", failure.aside).trim())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DryRun {
    Client,
    Server,
}

impl DryRun {
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Client => " (dry run)",
            Self::Server => " (server dry run)",
        }
    }
}

pub(super) struct Call<'a> {
    /// Such as `rollout status`.
    pub command: &'static str,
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

    /// Those of a flag that takes a list, and may be given again.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.parsed.flags.iter().filter(move |given| given.flag.name == name).flat_map(|given| given.value.split(','))
    }

    pub fn dry_run(&self) -> Outcome<Option<DryRun>> {
        match self.value("dry-run") {
            None | Some("none" | "false") => Ok(None),
            Some("client" | "true") => Ok(Some(DryRun::Client)),
            Some("server") => Ok(Some(DryRun::Server)),
            Some(other) => Err(Failure::error(format!(
                "Invalid dry-run value ({other}). Must be \"none\", \"server\", or \"client\"."
            ))),
        }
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

    fn read<T>(&self, name: &str, read: fn(&Given) -> Result<T, FlagError>) -> Outcome<Option<T>> {
        self.given(name).map(read).transpose().map_err(|error| bad_flag(self.command, error))
    }
}

/// What pflag refuses comes with a pointer to the help.
pub(super) fn bad_flag(command: &str, error: FlagError) -> Failure {
    let with_usage = |message: String| Failure::error(format!("{message}\nSee 'kubectl {command} --help' for usage."));
    match error {
        FlagError::Unknown { message, near: Some(flag) } => {
            with_usage(message).adding(format!("Did you mean --{flag}?"))
        }
        FlagError::Unknown { message, near: None } | FlagError::BadValue(message) => with_usage(message),
        FlagError::Refused(error) => error.into(),
    }
}
