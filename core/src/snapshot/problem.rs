//! What was wrong with an input, in words that name the cause and the cure.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Kind;

/// The command whose output holds everything that drainplan reads.
pub const GET_EVERYTHING: &str = "kubectl get pods,nodes,pdb,deploy,rs,sts,ds,jobs,hpa,pv,pvc,priorityclasses,ns,svc,ing,sa,quota,limits,sc,csinodes,runtimeclasses,validatingwebhookconfigurations,mutatingwebhookconfigurations -A -o yaml";

/// Something in the input that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Problem {
    /// What sort of problem it is.
    pub kind: ProblemKind,
    /// The name of the file or paste.
    pub source: String,
    /// The line in that source, counted from 1.
    pub line: Option<usize>,
    /// The object that was left out, as `Pod shop/web-1`.
    pub object: Option<String>,
    /// The cause, in a sentence or two. It quotes no value from the input.
    pub message: String,
    /// The command that gives the right input.
    pub command: Option<String>,
    /// What is wrong with a broken object, without the sentence around it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<String>,
}

/// The sorts of [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ProblemKind {
    /// The source holds nothing at all.
    Empty,
    /// The source holds no Kubernetes objects.
    NotKubernetes,
    /// kubectl's columns, from a `get` without `-o yaml`.
    TableOutput,
    /// The output of `kubectl describe`.
    DescribeOutput,
    /// The API server's `Table` response.
    TableResponse,
    /// A Helm template that was never rendered.
    HelmTemplate,
    /// The start or the end is missing.
    CutOff,
    /// One object cannot be read.
    BrokenObject,
    /// kubectl was not allowed to list a kind.
    Forbidden,
    /// kubectl or the API server reported some other failure.
    KubectlError,
    /// The input is past one of the reader's limits.
    Limit,
    /// A scenario file in a format that this version does not know.
    NewerScenario,
    /// An archive is cut off, corrupt, or packed in a way that cannot be read.
    Archive,
    /// A terminal broke long lines.
    WrappedLines,
    /// A log put a time or a name in front of every line.
    StampedLines,
    /// The Python client's objects, whose fields are in snake_case.
    PythonClient,
    /// UTF-8 was appended to a file in UTF-16.
    MixedEncodings,
    /// Something that may hold objects was left out, because of its name or its place.
    NotRead,
    /// Files in a folder or an archive hold no objects, as is usual.
    PassedOver,
}

impl ProblemKind {
    /// Whether objects of any kind may have been lost, so that an answer is incomplete.
    pub(crate) fn loses_objects(self) -> bool {
        matches!(
            self,
            Self::HelmTemplate
                | Self::CutOff
                | Self::BrokenObject
                | Self::KubectlError
                | Self::Limit
                | Self::NewerScenario
                | Self::Archive
                | Self::WrappedLines
                | Self::StampedLines
                | Self::PythonClient
                | Self::MixedEncodings
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.source.as_str(), self.line) {
            ("", None) => {}
            ("", Some(line)) => write!(f, "line {line}: ")?,
            (source, None) => write!(f, "{source}: ")?,
            (source, Some(line)) => write!(f, "{source}, line {line}: ")?,
        }
        f.write_str(&self.message)?;
        self.command.iter().try_for_each(|command| write!(f, " Run: {command}"))
    }
}

impl Problem {
    /// A problem whose kind says all there is to say.
    pub(super) fn of(kind: ProblemKind) -> Self {
        let message = match kind {
            ProblemKind::Empty => "There is nothing in this input.",
            ProblemKind::NotKubernetes => {
                "No Kubernetes objects were found here: nothing is YAML or JSON with a `kind` and a `metadata.name`."
            }
            ProblemKind::TableOutput => {
                "This is kubectl's table output, which leaves out owners, volumes and requests. Ask for YAML or JSON."
            }
            ProblemKind::DescribeOutput => {
                "This is the output of `kubectl describe`, which is meant for people. Use `kubectl get` instead."
            }
            ProblemKind::TableResponse => {
                "This is a `Table` response from the API server: it has the columns that kubectl prints, not the objects."
            }
            ProblemKind::HelmTemplate => {
                "This is a Helm template that was never rendered: it still has `{{ … }}` in it."
            }
            ProblemKind::CutOff => {
                "The input was cut off before its end, so objects are missing. Save the output to a file and use that."
            }
            ProblemKind::BrokenObject => "An object cannot be read and was left out.",
            ProblemKind::Forbidden => "kubectl was not allowed to list everything that it was asked for.",
            ProblemKind::KubectlError => "kubectl reported an error here, so objects may be missing.",
            ProblemKind::Limit => "The input is larger than any real cluster's.",
            ProblemKind::NewerScenario => {
                "This scenario was saved by a newer version of drainplan. Open it with that version."
            }
            ProblemKind::Archive => "This archive is cut off or corrupt, so objects may be missing. Get a new copy.",
            ProblemKind::WrappedLines => {
                "Long lines were wrapped, as a terminal does, which breaks the objects. Save the output to a file and use that."
            }
            ProblemKind::StampedLines => {
                "These lines start with a time, a number or a name, as in a CI log, so their objects were not read. Remove that from each line, or save the output to a file."
            }
            ProblemKind::PythonClient => {
                "This is the Python client's output, whose fields are in snake_case (`node_name` for `nodeName`), so it was not read. Write it with `ApiClient().sanitize_for_serialization()`, or use kubectl."
            }
            ProblemKind::MixedEncodings => {
                "This file starts in UTF-16, as PowerShell's `>` writes, and goes on in UTF-8, so the rest was not read. Save each output to a file of its own."
            }
            ProblemKind::NotRead => {
                "There are Kubernetes objects inside other data here, and they were not read. Take them out, with jq for example."
            }
            ProblemKind::PassedOver => "Files with no Kubernetes objects were passed over.",
        };
        let command = match kind {
            ProblemKind::HelmTemplate => Some("helm template RELEASE CHART".to_owned()),
            ProblemKind::CutOff | ProblemKind::WrappedLines => Some(format!("{GET_EVERYTHING} > cluster.yaml")),
            ProblemKind::Archive
            | ProblemKind::StampedLines
            | ProblemKind::MixedEncodings
            | ProblemKind::NotRead
            | ProblemKind::PassedOver
            | ProblemKind::BrokenObject
            | ProblemKind::Forbidden
            | ProblemKind::Limit
            | ProblemKind::NewerScenario => None,
            _ => Some(GET_EVERYTHING.to_owned()),
        };
        Self {
            kind,
            source: String::new(),
            line: None,
            object: None,
            message: message.to_owned(),
            command,
            cause: None,
        }
    }

    pub(super) fn forbidden(kind: Kind) -> Self {
        let message = format!("kubectl was not allowed to list {}. Someone who may can add them.", kind.plural());
        let command = format!("kubectl get {}{} -o yaml", kind.short(), if kind.is_namespaced() { " -A" } else { "" });
        Self { command: Some(command), ..Self::of(ProblemKind::Forbidden).saying(message) }
    }

    pub(super) fn forbidden_together(altogether: &[Kind], in_other_namespaces: &[Kind]) -> Option<Self> {
        let names = |kinds: &[Kind]| kinds.iter().map(|kind| kind.plural()).collect::<Vec<_>>().join(", ");
        let in_one = format!("only one namespace's {}", names(in_other_namespaces));
        let message = match (altogether, in_other_namespaces) {
            ([], []) => return None,
            ([kind], []) => return Some(Self::forbidden(*kind)),
            (_, []) => format!("kubectl was not allowed to list {}.", names(altogether)),
            ([], _) => format!("kubectl was allowed to list {in_one}."),
            _ => format!("kubectl was not allowed to list {}. It could list {in_one}.", names(altogether)),
        };
        Some(Self::of(ProblemKind::Forbidden).saying(message + " Someone who may can add the rest."))
    }

    pub(super) fn packed_with(method: &str) -> Self {
        let message = format!("This is packed with {method}, and only gzip, tar and zip are read. Unpack it first.");
        Self::of(ProblemKind::Archive).saying(message)
    }

    /// A stranger's scenario must not be able to offer a command of its own for copying.
    pub(super) fn with_own_command(self) -> Self {
        let forbidden = self.command.as_ref().and_then(|command| Kind::of_resource(command.split(' ').nth(2)?));
        let own =
            forbidden.filter(|_| self.kind == ProblemKind::Forbidden).map_or(Self::of(self.kind), Self::forbidden);
        Self { command: own.command, ..self }
    }

    pub(super) fn start_missing() -> Self {
        Self::of(ProblemKind::CutOff).saying(
            "The start of the input was cut off, so objects are missing. Save the output to a file and use that.",
        )
    }

    pub(super) fn broken(object: Option<String>, cause: &str) -> Self {
        let message = format!("{} cannot be read and was left out: {cause}.", object.as_deref().unwrap_or("An object"));
        Self {
            object,
            cause: Some(cause.trim_end_matches('.').into()),
            ..Self::of(ProblemKind::BrokenObject).saying(message)
        }
    }

    pub(super) fn past_limit(what: impl fmt::Display) -> Self {
        Self::of(ProblemKind::Limit).saying(format!("The input is past a limit and was not read in full: {what}."))
    }

    pub(super) fn saying(self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self }
    }

    pub(super) fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// A library's error without its position, which is relative to one object, or the value, which may be a secret.
pub(super) fn cause(error: &impl fmt::Display) -> String {
    let text = error.to_string();
    if let (Some((_, found)), Some((_, expected))) = (text.split_once("invalid "), text.rsplit_once(", expected "))
        && let Some(found) = found.strip_prefix("type: ").or(found.strip_prefix("value: "))
    {
        let found = match found.split([' ', ',']).next() {
            Some("string") => "text",
            Some("sequence") => "a list",
            Some("map") => "a map",
            Some("boolean") => "true or false",
            Some("integer") => "a number out of range",
            Some("floating") => "a fraction",
            _ => "something else",
        };
        let expected = match without_position(expected) {
            "u16" | "u32" | "u64" | "usize" | "i32" | "i64" => "a whole number",
            "a sequence" => "a list",
            name if name.starts_with("struct ") => "a map",
            other => other,
        };
        let found = if expected == "a whole number" { found } else { found.trim_end_matches(" out of range") };
        return format!("expected {expected}, found {found}");
    }
    match text.rsplit_once(", expected ") {
        Some((start, expected)) if start.contains("unknown variant") => {
            format!("expected {}", without_position(expected))
        }
        _ => without_position(&text).to_owned(),
    }
}

fn without_position(message: &str) -> &str {
    message.split(" at line ").next().and_then(|start| start.split(" at position ").next()).unwrap_or(message)
}
