//! The plan as a shell runbook and as a Jenkins pipeline. All that they do is in `steps/`: each only meets its requests.

pub(super) mod limits;
mod scope;
mod start;
mod text;
pub(super) mod times;

use self::limits::{Limits, SLOW_MARGIN};
use self::text::{comment, fill, groovy, groovy_lines, literal, wrap};
use self::times::Times;
use super::run::FORCED_GRACE;
use super::{OnFailure, Plan, PlanNode, Procedure, Work};
use crate::Error;
use crate::drain::DrainOptions;
use crate::model::seconds;
use crate::report::{Preparation, Severity};

const STEPS: [&str; 7] = [
    include_str!("steps/state.sh"),
    include_str!("steps/cluster.sh"),
    include_str!("steps/start.sh"),
    include_str!("steps/drain.sh"),
    include_str!("steps/service.sh"),
    include_str!("steps/flow.sh"),
    include_str!("steps/report.sh"),
];
/// Longhorn keeps an InstanceManager on each node.
const UNAWAITED_KINDS: &str = "Job DaemonSet InstanceManager";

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
    /// The scripts. They always set a timeout and wait for recovery, so the plan is played again if that can matter.
    pub fn scripts(&self) -> Result<Scripts, Error> {
        if !self.profile.runs_kubectl() {
            return Err(Error::new(
                "Karpenter drains nodes by itself, so there is no script; choose another drainer to get one",
            ));
        }
        let limits = self.limits();
        let replayed = self.with_limits(&limits)?;
        let plan = replayed.as_ref().unwrap_or(self);
        let added = limits.additions().map_or(String::new(), |added| added + " ");
        let prediction = format!("{added}Predicted: {}", plan.verdict().headline);
        let nodes = plan.node_rows();
        let grave = plan.findings().into_iter().filter(|finding| finding.severity >= Severity::Warning);
        let sentences = [format!("Scope: {}", plan.scope()), prediction.clone()].into_iter();
        let sentences = sentences.chain(grave.map(|finding| format!("Warning: {}.", finding.title)));
        let expected = nodes.iter().map(|node| format!("  {}: {}", node.name, node.summary));
        let header: Vec<String> = sentences.flat_map(|sentence| wrap(&sentence)).chain(expected).collect();
        let steps =
            [plan.variables(&limits, &nodes)?, preparation(self.cluster.preparation()), STEPS.join("\n")].join("\n");
        let pipeline = [
            ("header", comment("//", &header)),
            ("context", groovy(&self.options.context)),
            ("steps", groovy_lines(&steps)),
        ];
        Ok(Scripts {
            prediction,
            runbook: fill(include_str!("runbook.sh.in"), &[("header", comment("#", &header)), ("steps", steps)]),
            pipeline: fill(include_str!("Jenkinsfile.in"), &pipeline),
        })
    }

    fn variables(&self, limits: &Limits, nodes: &[PlanNode]) -> Result<String, Error> {
        let (options, procedure, flags) = (&limits.options, &limits.options.procedure, self.script_flags(limits));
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
        let usual = Times::usual(nodes, seconds(self.run.maintenance));
        let selector = self.node_selector();
        let mut words = DrainOptions { timeout: None, pod_selector: String::new(), ..flags.clone() }.words();
        words.extend((!flags.pod_selector.is_empty()).then(|| r#"--pod-selector="$POD_SELECTOR""#.into()));
        let values = [
            ("context", literal(&options.context)),
            ("drain_timeout", whole(limits.timeout)),
            ("tries", procedure.tries.to_string()),
            ("stall_timeout", limits.stall.map(whole).unwrap_or_default()),
            ("slow_margin", whole(SLOW_MARGIN)),
            ("recovery_timeout", whole(procedure.wait_limit)),
            ("node_timeout", whole(limits.node)),
            ("nodes", nodes.iter().map(|node| format!("  {}\n", literal(&times::line(node, usual)))).collect()),
            ("usual_times", usual.words()),
            ("finds_nodes", selector.is_some().to_string()),
            ("node_selector", literal(&selector.unwrap_or_default())),
            ("at_once", procedure.at_once.to_string()),
            ("by_zone", procedure.by_zone.to_string()),
            ("start", options.start()?.map(|start| start.unix_time().to_string()).unwrap_or_default()),
            ("window", options.window.map(whole).unwrap_or_default()),
            ("pod_selector", literal(&flags.pod_selector)),
            ("drain_flags", words.join(" ")),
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
            ("unawaited_kinds", literal(UNAWAITED_KINDS)),
        ];
        Ok(fill(include_str!("settings.sh.in"), &values))
    }
}

/// Each command is recorded once it has run, so that a second run goes on from the next.
fn preparation(steps: &[Preparation]) -> String {
    let function = |name: &str, commands: Vec<(String, &String)>| {
        let once = |(at, (title, command)): (usize, &(String, &String))| match command.strip_prefix('#') {
            Some(task) => format!("  has step {name}-{at} || request task {name}-{at} {}\n", literal(task.trim())),
            None => format!(
                "  if ! has step {name}-{at}; then\n    say {}\n    {command}\n    put step {name}-{at} yes\n  fi\n",
                literal(title)
            ),
        };
        let body: String = commands.iter().enumerate().map(once).collect();
        format!("{name}() {{\n{}}}\n", if body.is_empty() { "  :\n" } else { &body })
    };
    let forward = steps.iter().flat_map(|step| step.commands.iter().map(|command| (step.title.clone(), command)));
    let back = steps
        .iter()
        .rev()
        .flat_map(|step| step.revert.iter().map(|command| (format!("Undo: {}", step.title), command)));
    let has_tasks = forward.clone().chain(back.clone()).any(|(_, command)| command.starts_with('#'));
    let undo: Vec<String> = back.clone().flat_map(|(_, command)| command.lines()).map(literal).collect();
    format!(
        "# Changes for the time of the maintenance, and what undoes them.\nHAS_TASKS={has_tasks}\nUNDO=({})\n{}{}",
        undo.join(" "),
        function("prepare", forward.collect()),
        function("revert", back.collect()),
    )
}
