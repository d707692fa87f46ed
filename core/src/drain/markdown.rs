//! A drain's report as Markdown, and the phrases that it shares with the command line's text.

use super::{DrainReport, NodeResult, PodResult, PodVerdict, Replacement};
use crate::report::NodeOutcome;
use crate::report::markdown::Markdown;
use crate::report::words::duration;

impl DrainReport {
    /// The report as a document.
    pub fn markdown(&self) -> String {
        let mut document = Markdown::new("Drain", self.state, &self.headline);
        document.code("sh", &self.command);
        if let Some(verdict) = &self.with_new_nodes {
            document.paragraph(&format!("If the autoscaler adds nodes: {}", verdict.headline));
        }
        document.preparation(&self.preparation);
        document.findings(&self.findings);
        let nodes = self.nodes.iter().map(|node| [node.name.clone(), node.phrase()]);
        document.table("Nodes", ["Node", "Outcome"], nodes);
        document.pods(&self.pods);
        let pending = self.pending.iter().flatten();
        let pending =
            pending.map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.replaces.clone(), pod.message.clone()]);
        document.table("Left Pending", ["Pod", "In place of", "The scheduler says"], pending);
        document.availability(&self.workloads);
        document.caveats(&self.unchecked, &self.assumed);
        document.folded("kubectl's output", &self.transcript.join("\n"));
        document.paragraph(&format!("Predicted by drainplan for Kubernetes {}.", self.kubernetes_version));
        document.finish()
    }
}

impl Markdown {
    pub(crate) fn pods(&mut self, pods: &[PodResult]) {
        let mut pods: Vec<&PodResult> = pods.iter().collect();
        pods.sort_by_key(|pod| pod.verdict);
        let row = |pod: &PodResult| {
            let (name, verdict) = (format!("{}/{}", pod.namespace, pod.name), pod.verdict.label().into());
            let replacement = pod.replacement.as_ref().map(Replacement::phrase).unwrap_or_default();
            [name, pod.node.clone(), verdict, pod.explanation.clone(), replacement]
        };
        self.table("Pods", ["Pod", "Node", "Verdict", "Why", "Replacement"], pods.into_iter().map(row));
    }
}

impl NodeResult {
    /// How it ends: "drained in 40 s".
    pub fn phrase(&self) -> String {
        match (self.outcome, self.seconds.map(duration)) {
            (NodeOutcome::Drained, Some(time)) => format!("drained in {time}"),
            (NodeOutcome::Drained, None) => "drained".into(),
            (NodeOutcome::Refused, _) => "refused, so nothing is evicted".into(),
            (NodeOutcome::Stuck, Some(time)) => format!("stuck; kubectl gives up after {time}"),
            (NodeOutcome::Stuck, None) => "stuck; kubectl never returns".into(),
            (NodeOutcome::NotDrained, _) => "not drained".into(),
            (NodeOutcome::NotReached, _) => "not reached".into(),
        }
    }
}

impl PodVerdict {
    /// The verdict as a word, the same as in JSON.
    pub fn label(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Stuck => "stuck",
            Self::Evicted => "evicted",
            Self::Untouched => "untouched",
            Self::Skipped => "skipped",
        }
    }
}

impl Replacement {
    /// What becomes of it: "lands on node-2, Ready at 12 s".
    pub fn phrase(&self) -> String {
        let doubt = if self.verified { "" } else { " (unverified)" };
        match (&self.node, self.ready_seconds) {
            (None, _) => "stays Pending".into(),
            (Some(node), None) => format!("lands on {node}{doubt}, never Ready"),
            (Some(node), Some(seconds)) => format!("lands on {node}{doubt}, Ready at {}", duration(seconds)),
        }
    }
}
