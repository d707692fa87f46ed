//! The plan as a shell runbook and as a Jenkins pipeline. Both are built on `steps.sh`.

use super::run::FORCED_GRACE;
use super::{OnFailure, Plan, PlanNode, PlanOptions, Procedure, Work};
use crate::Error;
use crate::drain::DrainOptions;
use crate::model::seconds;
use crate::report::words::{duration, list};
use crate::report::{Preparation, Severity, printable};

const SHORTEST_TIMEOUT: f64 = 600.0;
const TRIES: u32 = 3;

/// What is handed over to be run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scripts {
    /// The safeguards that the scripts add to the plan, and what they are then predicted to do.
    pub prediction: String,
    /// A bash script.
    pub runbook: String,
    /// A Jenkinsfile.
    pub pipeline: String,
}

impl Plan {
    /// The scripts. They always set a timeout and wait for recovery, so the plan is played again if it did neither.
    pub fn scripts(&self) -> Result<Scripts, Error> {
        let preparations = self.cluster.preparation();
        let (options, added) = self.with_safeguards();
        let replayed = (options != self.options).then(|| Self::run(&self.cluster, &options)).transpose()?;
        let plan = replayed.as_ref().unwrap_or(self);
        let added = if added.is_empty() { String::new() } else { format!("Added for safety: {}. ", list(added)) };
        let prediction = format!("{added}Predicted: {}", plan.verdict().headline);
        let expected =
            plan.node_rows().into_iter().map(|PlanNode { name, summary, .. }| format!("  {name}: {summary}"));
        let grave = plan.findings().into_iter().filter(|finding| finding.severity >= Severity::Warning);
        let warnings = grave.flat_map(|finding| wrap(&format!("Warning: {}.", finding.title)));
        let header: Vec<String> = wrap(&prediction).into_iter().chain(warnings).chain(expected).collect();
        let comment = |mark: &str| header.iter().map(|line| format!("{mark} {}\n", inert(line))).collect::<String>();
        let steps = [plan.variables(), preparation(preparations), include_str!("steps.sh").into()].join("\n");
        let batches = plan.batches();
        let shell_batch = |batch: &Vec<&str>| format!("take_batch {}\n", words(batch.iter().copied()));
        let groovy_batch = |batch: &Vec<&str>| {
            format!("    [{}],\n", batch.iter().map(|name| groovy(name)).collect::<Vec<_>>().join(", "))
        };
        let runbook = [
            ("header", comment("#")),
            ("steps", steps.clone()),
            ("batches", batches.iter().map(shell_batch).collect()),
        ];
        // A JVM string constant holds at most 65,535 bytes.
        let lines: Vec<&str> = steps.split_inclusive('\n').collect();
        let pieces: Vec<String> =
            lines.chunks(400).map(|lines| format!("'''{}'''", groovy_text(&lines.concat()))).collect();
        let tasks = preparations.iter().flat_map(|step| &step.commands).filter_map(|command| command.strip_prefix('#'));
        let by_hand = tasks.map(|task| format!("          input message: {}\n", groovy(task.trim()))).collect();
        let pipeline = [
            ("header", comment("//")),
            ("batches", batches.iter().map(groovy_batch).collect()),
            ("context", groovy(&options.context)),
            ("by_hand", by_hand),
            ("drain_first", options.procedure.drain_first.to_string()),
            ("steps", pieces.join(" + ")),
        ];
        Ok(Scripts {
            prediction,
            runbook: fill(include_str!("runbook.sh.in"), &runbook),
            pipeline: fill(include_str!("Jenkinsfile.in"), &pipeline),
        })
    }

    fn with_safeguards(&self) -> (PlanOptions, Vec<String>) {
        let (mut options, mut added) = (self.options.clone(), Vec::new());
        if options.flags.timeout.is_none() && self.run.drains {
            let lengths = self.run.sim.drains.iter().filter_map(|(_, drain)| Some(drain.returned? - drain.started));
            let own_graces = self.run.tasks().map(|task| self.run.sim.world.pods[task.pod].spec.grace());
            let grace = options.flags.grace_period.map_or(seconds(own_graces.max().unwrap_or(0)), f64::from);
            let ample = 2.0 * seconds(lengths.max().unwrap_or(0)) + grace;
            let timeout = ((ample / 300.0).ceil() * 300.0).clamp(SHORTEST_TIMEOUT, 86_400.0);
            options.flags.timeout = Some(timeout);
            added.push(format!("a timeout of {}", duration(timeout)));
            if options.procedure.tries == 1 {
                options.procedure.tries = TRIES;
                added.push(format!("{TRIES} tries"));
            }
        }
        if !std::mem::replace(&mut options.procedure.wait, true) {
            added.push("a wait for workloads to recover".into());
        }
        (options, added)
    }

    fn batches(&self) -> Vec<Vec<&str>> {
        let batches = self.run.turns.chunk_by(|one, next| one.batch == next.batch);
        batches.map(|batch| batch.iter().map(|turn| &*self.run.sim.world.nodes[turn.node].name).collect()).collect()
    }

    fn variables(&self) -> String {
        let (procedure, flags) = (&self.options.procedure, &self.run.flags);
        let whole = |seconds: f64| seconds.ceil().to_string();
        let work = match procedure.work {
            Work::Reboot => "reboot",
            Work::Replace => "replace",
            Work::Remove => "remove",
        };
        let on_failure = match procedure.on_failure {
            OnFailure::Stop => "stop",
            OnFailure::Continue => "continue",
            OnFailure::Delete => "delete",
        };
        let nodes: String = self.batches().concat().iter().map(|name| format!("  {}\n", literal(name))).collect();
        let drain = DrainOptions { timeout: None, pod_selector: String::new(), ..flags.clone() };
        let selector = Some(&flags.pod_selector).filter(|selector| !selector.is_empty());
        let selector = selector.map(|selector| format!(" --pod-selector={}", literal(selector)));
        let values = [
            ("context", literal(&self.options.context)),
            ("drain_timeout", whole(flags.timeout.unwrap_or(SHORTEST_TIMEOUT))),
            ("tries", procedure.tries.to_string()),
            ("recovery_timeout", whole(procedure.wait_limit)),
            ("node_timeout", whole(seconds(self.run.maintenance) + procedure.wait_limit)),
            ("nodes", nodes),
            ("drain_flags", drain.words().iter().map(|word| format!(" {word}")).chain(selector).collect()),
            ("work", work.into()),
            ("on_failure", on_failure.into()),
            ("drain", self.run.drains.to_string()),
            ("cordon", procedure.cordon.to_string()),
            ("cordon_first", procedure.cordon_first.to_string()),
            ("uncordon_failed", procedure.release_failed.to_string()),
            ("spares", self.run.spares.to_string()),
            ("pause", whole(procedure.pause)),
            ("retry_pause", whole(Procedure::RETRY_PAUSE)),
            ("forced_grace", FORCED_GRACE.to_string()),
            ("drain_first", procedure.drain_first.to_string()),
        ];
        fill(include_str!("settings.sh.in"), &values)
    }
}

fn preparation(steps: &[Preparation]) -> String {
    let line = |command: &String| match command.strip_prefix('#') {
        Some(task) => format!("  by_hand {}\n", literal(task.trim())),
        None => format!("  {command}\n"),
    };
    let function = |name: &str, steps: Vec<(String, &Vec<String>)>| {
        let step = |(title, commands): (String, &Vec<String>)| {
            let commands: String = commands.iter().map(line).collect();
            if commands.is_empty() { commands } else { format!("  say {}\n{commands}", literal(&title)) }
        };
        let body: String = steps.into_iter().map(step).collect();
        format!("{name}() {{\n{}}}\n", if body.is_empty() { "  :\n" } else { &body })
    };
    let prepare = function("prepare", steps.iter().map(|step| (step.title.clone(), &step.commands)).collect());
    let revert =
        function("revert", steps.iter().rev().map(|step| (format!("Undo: {}", step.title), &step.revert)).collect());
    let to_revert = steps.iter().any(|step| !step.revert.is_empty());
    format!(
        "# Changes for the time of the maintenance, and what undoes them.\nHAS_REVERT={to_revert}\n{prepare}{revert}"
    )
}

/// Puts each value in place of its `@@name@@`, in one pass, so that no value is itself searched.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let value = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str());
    let piece = |(at, piece)| match at % 2 {
        0 => piece,
        _ => value(piece).unwrap_or_else(|| panic!("the template's @@{piece}@@ has no value")),
    };
    template.split("@@").enumerate().map(piece).collect()
}

/// A bash word. Double quotes, since shellcheck takes a `$` between single ones for a mistake.
fn literal(text: &str) -> String {
    let escape = |c: char| ["\\"].into_iter().filter(move |_| "\"$`\\".contains(c)).flat_map(str::chars).chain([c]);
    format!("\"{}\"", printable(text).chars().flat_map(escape).collect::<String>())
}

fn words<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts.map(literal).collect::<Vec<_>>().join(" ")
}

fn groovy(text: &str) -> String {
    format!("'{}'", groovy_text(&printable(text)))
}

/// Groovy reads `\u` even after another backslash, in some versions, so such a backslash is written by its number.
fn groovy_text(text: &str) -> String {
    text.replace('\\', "\\\\").replace("\\\\u", "\\134u").replace('\'', "\\'")
}

/// Text for a comment. Groovy reads `\u000a` there as the end of the line.
fn inert(text: &str) -> String {
    printable(text).replace('\\', "/")
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < 110) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}
