//! `drainplan drain`.

use std::collections::BTreeMap;
use std::process::ExitCode;

use console::Style;
use drainplan_core::drain::{Drain, DrainReport, NodeResult, PodResult, PodVerdict};
use drainplan_core::report::{Finding, Unchecked};

use crate::Result;
use crate::input::InputArgs;
use crate::kubectl_flags::KubectlFlags;
use crate::output::{Answer, OutputArgs};
use crate::text::{Text, padded};

const EXAMPLES: &str = "\
Examples:
  # Would this node drain, and at what cost?
  drainplan drain node-1 --ignore-daemonsets -f cluster.yaml --complete

  # Only kubectl's own checks, from pods alone
  kubectl get pods -A -o json | drainplan drain node-1 --dry-run=client -f -

  # Gate a pipeline on a whole pool, and keep a report
  drainplan drain -l pool=blue --ignore-daemonsets -f dump/ --fail-on warning,unchecked -o markdown > drain.md

Exit status: 0 if the drain would complete, 1 if it would not, 2 for bad input or usage.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The nodes to drain, in order
    #[arg(value_name = "NODE")]
    nodes: Vec<String>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    kubectl: KubectlFlags,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        let command = self.kubectl.command(&self.nodes)?;
        let cluster = self.input.cluster()?;
        let report = Drain::run(&cluster, &command)?.report();
        self.output.deliver(&Drained { input: cluster.summary().line(), report })
    }
}

struct Drained {
    input: String,
    report: DrainReport,
}

impl Answer for Drained {
    fn completes(&self) -> bool {
        self.report.kubectl_exit_code == Some(0)
    }

    fn findings(&self) -> &[Finding] {
        &self.report.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.report.unchecked
    }

    fn text(&self, text: &mut Text) {
        let report = &self.report;
        text.headline(report.state, &report.headline);
        if let Some(verdict) = &report.with_new_nodes {
            text.item("  ", &format!("If the autoscaler adds nodes: {}", verdict.headline));
        }
        text.gap();
        text.line(&format!("  $ {}", report.command));
        text.item("  ", &format!("{} · as Kubernetes {}", self.input, report.kubernetes_version));
        text.findings(&report.findings);
        nodes(text, &report.nodes, &report.pods);
        let pending = report.pending.as_deref().unwrap_or_default();
        if !pending.is_empty() {
            text.heading("Left Pending");
        }
        for pod in pending {
            text.line(&format!("  {}/{}, in place of {}", pod.namespace, pod.name, pod.replaces));
            text.item("    ", &pod.message);
        }
        text.availability(&report.workloads);
        text.caveats(&report.unchecked, &report.assumed);
        text.heading(&tally(report));
    }

    fn json(&self) -> &impl serde::Serialize {
        &self.report
    }

    fn markdown(&self) -> String {
        self.report.markdown()
    }

    fn kubectl(&self) -> &[String] {
        &self.report.transcript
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
        for (verdict, name, pod) in pods {
            let (mark, style) = match verdict {
                PodVerdict::Blocks | PodVerdict::Stuck => ('!', Style::new().red()),
                PodVerdict::Evicted => ('-', Style::new()),
                PodVerdict::Untouched | PodVerdict::Skipped => (' ', Style::new().dim()),
            };
            let why = match &pod.replacement {
                Some(replacement) if verdict == PodVerdict::Evicted => {
                    format!("Its replacement {}.", replacement.phrase())
                }
                _ => pod.explanation.clone(),
            };
            text.styled(
                &format!("  {mark} {:<9}  {}  ", verdict.label(), padded(&name, width)),
                &style,
                &why,
                &Style::new(),
            );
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
