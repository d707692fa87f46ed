//! A plan's report as Markdown, and the table rows that it shares with the command line's text.

use super::{Advice, Load, Moved, Phase, PlanNode, PlanReport, Profile, Setting};
use crate::drain::{PodVerdict, Verdict};
use crate::report::markdown::Markdown;
use crate::report::words::{count, duration};

impl PlanReport {
    /// The report as a document for a ticket. `comparison` has a verdict for each of [`super::PROFILES`], or none.
    pub fn markdown(&self, comparison: &[Verdict], advice: Option<&Advice>) -> String {
        let mut document = Markdown::new("Maintenance plan", self.state, &self.headline);
        document.paragraph(&self.tally());
        document.findings(&self.findings);
        let title = Profile::named(&self.options.profile).map_or("", |profile| profile.title);
        document.table(
            &format!("Procedure: {title}"),
            ["Setting", "Value"],
            self.options.settings().iter().map(Setting::cells),
        );
        document.preparation(&self.preparation);
        document.table("Nodes", PlanNode::COLUMNS, self.nodes.iter().map(PlanNode::cells));
        if let Some(advice) = advice {
            document.heading("Order and batch size");
            let order = advice.order.iter().map(|order| format!("That order is {}.", order.join(", ")));
            document.list([advice.order_note.clone()].into_iter().chain(order).chain([advice.batch_note.clone()]));
        }
        let compared = super::PROFILES.iter().zip(comparison);
        let compared = compared
            .map(|(profile, verdict)| [profile.title.into(), verdict.state.label().into(), verdict.headline.clone()]);
        document.table("Under each drainer", ["Drainer", "Result", "What happens"], compared);
        let troubled = self.pods.iter().filter(|pod| matches!(pod.verdict, PodVerdict::Blocks | PodVerdict::Stuck));
        let troubled =
            troubled.map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.node.clone(), pod.explanation.clone()]);
        document.table("Pods in the way", ["Pod", "Node", "Why"], troubled);
        let pending = self.pending.iter().map(|pod| [format!("{}/{}", pod.namespace, pod.name), pod.message.clone()]);
        document.table("Left Pending", ["Pod", "The scheduler says"], pending);
        document.availability(&self.workloads);
        document.table("Moved more than once", Moved::COLUMNS, self.moved.iter().map(Moved::cells));
        document.table("Load before and after", Load::COLUMNS, self.balance.iter().map(Load::cells));
        if let Some(log) = &self.log {
            document.heading("The upgrade's log");
            if log.is_empty() { document.paragraph(Self::EMPTY_LOG) } else { document.code("text", &log.join("\n")) }
        }
        document.caveats(&self.unchecked, &self.assumed);
        document.paragraph(&format!("Predicted by drainplan for Kubernetes {}.", self.kubernetes_version));
        document.finish()
    }

    /// What to say of Palette's log when no pod is drained.
    pub const EMPTY_LOG: &str = "No pod is drained, so the log has no line that begins with \"Evicting pod\".";

    /// The plan in numbers: "6 of 6 nodes done · 41 pods evicted · 2 workloads down".
    pub fn tally(&self) -> String {
        let done = self.nodes.iter().filter(|node| node.done).count();
        let evicted = self.pods.iter().filter(|pod| pod.verdict == PodVerdict::Evicted).count();
        let down = self.workloads.iter().filter(|row| row.lowest == 0).count();
        let cordoned = self.nodes.iter().filter(|node| node.left_cordoned).count();
        let facts = [
            Some(format!("{done} of {} done", count(self.nodes.len(), "node"))),
            (cordoned > 0).then(|| format!("{cordoned} left cordoned")),
            Some(format!("{} evicted", count(evicted, "pod"))),
            (!self.moved.is_empty()).then(|| format!("{} more than once", self.moved.len())),
            Some(if down == 0 {
                "no workload goes down".into()
            } else {
                format!("downtime for {}", count(down, "workload"))
            }),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

impl Setting {
    /// Its row in a table.
    pub fn cells(&self) -> [String; 2] {
        let mark = if self.assumed {
            " (assumed)"
        } else if self.changed {
            " (changed)"
        } else {
            ""
        };
        [self.label.into(), format!("{}{mark}", self.value)]
    }
}

impl PlanNode {
    /// The headings of [`PlanNode::cells`].
    pub const COLUMNS: [&str; 5] = ["Batch", "Node", "Starts at", "Ends at", "Outcome"];

    /// Its row in a table.
    pub fn cells(&self) -> [String; 5] {
        let work = || self.phases.iter().filter(|(phase, ..)| *phase != Phase::Cordoned);
        let start = work().find(|(phase, ..)| *phase != Phase::NewNode).map(|&(_, from, _)| duration(from));
        let end =
            work().next_back().filter(|_| start.is_some()).map(|&(_, _, until)| until.map_or("never".into(), duration));
        let [start, end] = [start, end].map(|time| time.unwrap_or("-".into()));
        [self.batch.to_string(), self.name.clone(), start, end, self.summary.clone()]
    }
}

impl Moved {
    /// The headings of [`Moved::cells`].
    pub const COLUMNS: [&str; 3] = ["Pod", "Times", "Runs on"];

    /// Its row in a table.
    pub fn cells(&self) -> [String; 3] {
        [self.pod.clone(), self.times.to_string(), self.nodes.join(" → ")]
    }
}

impl Load {
    /// The headings of [`Load::cells`].
    pub const COLUMNS: [&str; 4] = ["Node", "Pods", "CPU requested", "Memory requested"];

    /// Its row in a table.
    pub fn cells(&self) -> [String; 4] {
        let change =
            |pair: [Option<u32>; 2], unit: &str| match pair.map(|value| value.map(|value| format!("{value}{unit}"))) {
                [None, None] => "-".into(),
                [before, after] => format!("{} → {}", before.unwrap_or("new".into()), after.unwrap_or("gone".into())),
            };
        [self.node.clone(), change(self.pods, ""), change(self.cpu, "%"), change(self.memory, "%")]
    }
}
