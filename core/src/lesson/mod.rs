//! Lessons: a cluster, some steps, and checks of the cluster's state. `docs/lessons.md` describes the file.

mod check;
mod outline;
mod sitting;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::check::Check;
#[doc(hidden)]
pub use self::sitting::{Action, Screen, Sitting};
use crate::Error;
use crate::sandbox::File;
use crate::snapshot::saved::Serials;
use crate::snapshot::{Snapshot, check_yaml};

/// The version of the format that this release reads.
const VERSION: u32 = 1;
/// In a list of commands, stands for Ctrl-C.
pub const INTERRUPT: &str = "^C";
/// The size of the largest file that is taken.
pub const MOST_BYTES: usize = 1 << 20;
/// Turning to a step plays all the commands before it.
const MOST_COMMANDS: usize = 500;

/// A lesson's file. In its prose, text between backticks is code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields, expecting = "a lesson")]
#[non_exhaustive]
pub struct Lesson {
    version: Option<u32>,
    /// Its name in a link.
    pub id: String,
    /// Its heading.
    pub title: String,
    /// How long it takes a class.
    pub minutes: u32,
    /// Whether it is on the short path through the course.
    pub short_path: bool,
    /// Whether it opens with the flowchart of kubectl's filters.
    pub flowchart: bool,
    /// What it teaches, in a sentence.
    pub goal: String,
    cluster: String,
    setup: Vec<String>,
    files: BTreeMap<String, String>,
    /// There is at least one.
    pub steps: Vec<Step>,
}

/// One thing to see or to do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a step")]
#[non_exhaustive]
pub struct Step {
    /// Its heading.
    pub title: String,
    /// It starts from the lesson's cluster, and not from where the last step left off.
    pub fresh: bool,
    /// The situation, or the task.
    pub text: String,
    /// Asked before anything is revealed.
    pub question: Option<Question>,
    /// Shown to the learner, to be run in order.
    pub commands: Vec<String>,
    /// Follows those, and is hidden until asked for.
    pub solution: Vec<String>,
    /// A tempting wrong answer, which the checks must refuse.
    pub mistake: Vec<String>,
    /// What must all hold for the step to be done.
    pub checks: Vec<Check>,
    /// Shown once it is.
    pub explanation: String,
}

/// "What will happen?"
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a question")]
#[non_exhaustive]
pub struct Question {
    /// The question.
    pub ask: String,
    /// At least two.
    pub choices: Vec<String>,
    /// The right one, counted from 1.
    pub answer: usize,
}

impl Lesson {
    /// Reads a lesson's YAML or JSON. [`Lesson::rehearse`] goes further.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::new("a lesson may be at most 1 MiB long"));
        }
        let text = text.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
        let unfenced = text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line });
        let text: String = unfenced.collect();
        let text = text.trim_end().strip_suffix("\n---").unwrap_or(&text);
        // A later version is named as such, and not by the first field that this one lacks.
        let version = text.lines().find_map(|line| line.strip_prefix("version:")?.trim().parse().ok());
        check_version(version.or(Some(VERSION)))?;
        if text.lines().any(|line| line.starts_with("apiVersion:")) && version.is_none() {
            return Err(Error::new("this is not a lesson but Kubernetes objects, which a lesson has under `cluster`"));
        }
        let lesson: Self = check_yaml(text)
            .and_then(|()| serde_yaml::from_str(text))
            .map_err(|error| Error::new(error.to_string()))?;
        check_version(lesson.version)?;
        lesson.fault().map_or(Ok(()), |fault| Err(Error::new(fault)))?;
        Ok(lesson)
    }

    /// The lesson as a file to pass on, whose cluster has only what the reader keeps.
    pub fn trimmed(&self) -> Result<String, Error> {
        let snapshot = self.snapshot()?;
        let mut serials = Serials::after([&*snapshot.objects]);
        // So that applying one of the files over its own workload changes no template.
        self.files.values().for_each(|text| serials.spare(&Snapshot::from_text(text).objects));
        let items: Vec<_> = snapshot.objects.write(&mut serials).collect();
        let cluster = match self.lacks_workload_labels() {
            true => serde_json::json!(items).to_string(),
            false => serde_json::json!({ "apiVersion": "v1", "kind": "List", "items": items }).to_string(),
        };
        serde_json::to_string(&Self { cluster, ..self.clone() }).map_err(|error| Error::new(error.to_string()))
    }

    /// What the editor starts with.
    pub fn files(&self) -> Vec<File> {
        self.files.clone().into_iter().collect()
    }

    /// The first release trimmed a cluster to a bare JSON list, without the labels of its workloads.
    fn lacks_workload_labels(&self) -> bool {
        self.cluster.starts_with("[{")
    }

    /// Whether a text is meant as a lesson, sound or not.
    #[doc(hidden)]
    pub fn is_meant(text: &str) -> bool {
        let has_field = |name: &str| {
            let (yaml, json) = (format!("{name}:"), format!("\"{name}\":"));
            text.lines().any(|line| line.starts_with(&yaml))
                || text.trim_start().starts_with('{') && text.contains(&json)
        };
        ["goal", "cluster", "steps"].into_iter().all(has_field) && !has_field("apiVersion")
    }

    fn snapshot(&self) -> Result<Snapshot, Error> {
        let snapshot = Snapshot::from_text(&self.cluster);
        match snapshot.problems().first() {
            Some(problem) => Err(Error::new(format!("in `cluster`, {problem}"))),
            None => Ok(snapshot),
        }
    }

    fn fault(&self) -> Option<String> {
        let required = [("id", &self.id), ("title", &self.title), ("goal", &self.goal), ("cluster", &self.cluster)];
        let lacking = required.into_iter().find(|(_, text)| text.trim().is_empty()).map(|(name, _)| name);
        let lacking = lacking.or((self.minutes == 0).then_some("minutes")).or(self.steps.is_empty().then_some("steps"));
        if let Some(name) = lacking {
            return Some(format!("the lesson has no `{name}`"));
        }
        if !self.id.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-') {
            return Some("`id` goes into a link, so it may have only lower-case letters, digits and dashes".into());
        }
        let commands = self.steps.iter().map(|step| step.answer().count() + step.mistake.len());
        if self.setup.len() + commands.sum::<usize>() > MOST_COMMANDS {
            return Some(format!("a lesson may have at most {MOST_COMMANDS} commands"));
        }
        self.steps.iter().zip(1..).find_map(|(step, number)| Some(format!("step {number} {}", step.fault()?)))
    }
}

impl Step {
    /// The commands that pass it.
    pub fn answer(&self) -> impl Iterator<Item = &String> {
        self.commands.iter().chain(&self.solution)
    }

    fn fault(&self) -> Option<&'static str> {
        match &self.question {
            _ if self.title.trim().is_empty() => Some("has no `title`"),
            _ if self.answer().next().is_none() => Some("has neither `commands` nor a `solution`"),
            _ if self.checks.iter().any(|check| check.says.trim().is_empty()) => Some("has a check with no `says`"),
            Some(question) if question.ask.trim().is_empty() => Some("has a question with no `ask`"),
            Some(question) if question.choices.len() < 2 => Some("has a question with fewer than two `choices`"),
            Some(question) if !(1..=question.choices.len()).contains(&question.answer) => {
                Some("has a question whose `answer` is not the number of a choice, counted from 1")
            }
            _ => None,
        }
    }
}

fn check_version(version: Option<u32>) -> Result<(), Error> {
    match version {
        Some(VERSION) => Ok(()),
        Some(other) => Err(Error::new(format!(
            "the lesson is in version {other} of the format, and this release reads version {VERSION}"
        ))),
        None => Err(Error::new(format!("this is not a lesson: it has no `version: {VERSION}`"))),
    }
}
