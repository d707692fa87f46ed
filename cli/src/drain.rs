//! `drainplan drain`.

use std::collections::BTreeMap;
use std::process::ExitCode;

use console::Style;
use drainplan_core::cluster::Cluster;
use drainplan_core::drain::{Drain, DrainCommand, DrainReport, NodeResult, PodResult, PodVerdict};
use drainplan_core::report::{Finding, Unchecked};
use drainplan_core::scenario::Operation;

use crate::Result;
use crate::change::ChangeArgs;
use crate::fixes::WithFixes;
use crate::input::InputArgs;
use crate::kubectl_flags::KubectlFlags;
use crate::output::{Answer, OutputArgs, remark};
use crate::scenario::SaveArgs;
use crate::text::{Text, padded};

const EXAMPLES: &str = "\
Examples:
  # Would this node drain, and at what cost?
  drainplan drain node-1 --ignore-daemonsets -f cluster.yaml --complete

  # What would make it pass?
  drainplan drain node-1 --ignore-daemonsets -f cluster.yaml --complete --fixes

  # Only kubectl's own checks, from pods alone
  kubectl get pods -A -o json | drainplan drain node-1 --dry-run=client -f -

  # Gate a pipeline on a whole pool, and keep a report
  drainplan drain -l pool=blue --ignore-daemonsets -f dump/ --fail-on warning,unchecked -o markdown > drain.md

Exit status: 0 if the drain would complete, 1 if it would not, 2 for bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Try fixes for each finding, and list those that work
    #[arg(long)]
    fixes: bool,
    #[command(flatten)]
    shared: NodeArgs,
}

/// What a drain and a review both take.
#[derive(clap::Args)]
pub struct NodeArgs {
    /// The nodes to drain, in order [default: those of a scenario; with --change, each node alone]
    #[arg(value_name = "NODE")]
    pub nodes: Vec<String>,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub change: ChangeArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub save: SaveArgs,
    #[command(flatten)]
    pub kubectl: KubectlFlags,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        let NodeArgs { nodes, input, change, output, save, kubectl } = &self.shared;
        let mut command = kubectl.over(DrainCommand::default(), nodes)?;
        if change.is_given() && !command.picks_nodes() && !self.fixes {
            return crate::review::run(&self.shared);
        }
        save.check(change)?;
        command.notes.iter().for_each(|note| remark("note", note));
        let scenario = input.scenario()?;
        if let Some(saved) = scenario.operation.drain_command().filter(|_| !command.picks_nodes()) {
            command = kubectl.over(saved.parse()?, &[])?;
        }
        let (cluster, command) = (input.cluster_of(&scenario)?, command.complete()?);
        change.deliver("drain", &cluster, output, |cluster, _| {
            let drain = Drain::run(cluster, &command)?;
            let report = drain.report();
            save.save(scenario.clone(), Operation::drain(&report.command))?;
            let answer = WithFixes { report, fixes: self.fixes.then(|| drain.fixes()) };
            Ok(Drained { cluster: cluster.clone(), drain, answer })
        })
    }
}

struct Drained {
    cluster: Cluster,
    drain: Drain,
    answer: WithFixes<DrainReport>,
}

impl Answer for Drained {
    fn completes(&self) -> bool {
        self.answer.report.kubectl_exit_code == Some(0)
    }

    fn findings(&self) -> &[Finding] {
        &self.answer.report.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.answer.report.unchecked
    }

    fn text(&self, text: &mut Text) {
        let report = &self.answer.report;
        text.headline(report.state, &report.headline);
        if let Some(verdict) = &report.with_new_nodes {
            text.item("  ", &format!("If the autoscaler adds nodes: {}", verdict.headline));
        }
        text.gap();
        text.line(&format!("  $ {}", report.command));
        text.item("  ", &format!("{} · as Kubernetes {}", self.cluster.summary().line(), report.kubernetes_version));
        text.preparation(&report.preparation);
        text.findings(&report.findings);
        self.answer.text(text);
        nodes(text, &report.nodes, &report.pods);
        let pending = report.pending.as_deref().unwrap_or_default();
        if !pending.is_empty() {
            text.heading("Left Pending");
        }
        for pod in pending {
            text.line(&format!("  {}/{}, in place of {}", pod.namespace, pod.name, pod.replaces));
            text.item("    ", &pod.message);
        }
        text.timeline(&self.drain.playback());
        text.availability(&report.workloads);
        text.caveats(&report.unchecked, &report.assumed);
        text.heading(&tally(report));
    }

    fn json(&self) -> &impl serde::Serialize {
        &self.answer
    }

    fn markdown(&self) -> String {
        self.answer.markdown(self.answer.report.markdown())
    }

    fn kubectl(&self) -> &[String] {
        &self.answer.report.transcript
    }
}

/// Each node with its pods, the troublesome ones first.
pub fn nodes(text: &mut Text, nodes: &[NodeResult], pods: &[PodResult]) {
    let mut by_node = BTreeMap::<&str, Vec<(PodVerdict, String, &PodResult)>>::new();
    for pod in pods {
        by_node.entry(&pod.node).or_default().push((pod.verdict, format!("{}/{}", pod.namespace, pod.name), pod));
    }
    for node in nodes {
        text.heading(&format!("{}: {}", node.name, node.phrase()));
        let mut pods = by_node.remove(node.name.as_str()).unwrap_or_default();
        pods.sort_by_key(|(verdict, ..)| *verdict);
        let width = pods.iter().map(|(_, name, _)| name.chars().count()).max().unwrap_or(0).min(60);
        let mut last_why = String::new();
        for (verdict, name, pod) in pods {
            let (mark, style) = match verdict {
                PodVerdict::Blocks | PodVerdict::Stuck => ('!', Style::new().red()),
                PodVerdict::Evicted => ('-', Style::new()),
                PodVerdict::Untouched | PodVerdict::Skipped => (' ', Style::new().dim()),
            };
            let replacement =
                pod.replacement.iter().map(|replacement| format!(" The replacement {}.", replacement.phrase()));
            let why = pod.explanation.clone() + &replacement.collect::<String>();
            let lead = format!("  {mark} {:<9}  {}  ", verdict.label(), padded(&name, width));
            // Pods that are left alone for one reason say it once.
            let is_repeat = verdict >= PodVerdict::Untouched && why == last_why;
            let (lead, body) = if is_repeat { (lead.trim_end(), "") } else { (&*lead, &*why) };
            text.styled(lead, &style, body, &Style::new());
            last_why = why;
        }
    }
}

fn tally(report: &DrainReport) -> String {
    let count = |verdict| report.pods.iter().filter(|pod| pod.verdict == verdict).count();
    let mut parts =
        vec![format!("{} evicted", count(PodVerdict::Evicted)), format!("{} skipped", count(PodVerdict::Skipped))];
    let troubles = [
        (count(PodVerdict::Blocks), "blocking"),
        (count(PodVerdict::Stuck), "stuck"),
        (count(PodVerdict::Untouched), "untouched"),
        (report.pending.as_ref().map_or(0, Vec::len), "left Pending"),
    ];
    parts.extend(troubles.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}")));
    format!("Pods: {}. {}.", parts.join(", "), report.state.label())
}
