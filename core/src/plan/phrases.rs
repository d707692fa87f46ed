//! The counts and table rows that every form of a plan's report shares.

use super::{Load, Moved, Phase, PlanNode, PlanReport, Setting};
use crate::drain::PodVerdict;
use crate::report::words::{count, duration};

impl PlanReport {
    /// What to say of Palette's log when no pod is drained.
    #[doc(hidden)]
    pub const EMPTY_LOG: &str = "No pod is drained, so the log has no line that begins with \"Evicting pod\".";

    /// The plan in numbers: "6 of 6 nodes done · 41 pods evicted · 2 workloads down".
    pub fn tally(&self) -> String {
        let done = self.nodes.iter().filter(|node| node.done).count();
        let evicted = self.pods.iter().filter(|pod| pod.verdict == PodVerdict::Evicted).count();
        let down = self.workloads.iter().filter(|row| row.goes_down()).count();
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
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub const COLUMNS: [&str; 5] = ["Batch", "Node", "Starts at", "Ends at", "Outcome"];

    /// Its row in a table.
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub const COLUMNS: [&str; 3] = ["Pod", "Times", "Runs on"];

    /// Its row in a table.
    #[doc(hidden)]
    pub fn cells(&self) -> [String; 3] {
        [self.pod.clone(), self.times.to_string(), self.nodes.join(" → ")]
    }
}

impl Load {
    /// The headings of [`Load::cells`].
    #[doc(hidden)]
    pub const COLUMNS: [&str; 4] = ["Node", "Pods", "CPU requested", "Memory requested"];

    /// Its row in a table.
    #[doc(hidden)]
    pub fn cells(&self) -> [String; 4] {
        let change =
            |pair: [Option<u32>; 2], unit: &str| match pair.map(|value| value.map(|value| format!("{value}{unit}"))) {
                [None, None] => "-".into(),
                [before, after] => format!("{} → {}", before.unwrap_or("new".into()), after.unwrap_or("gone".into())),
            };
        [self.node.clone(), change(self.pods, ""), change(self.cpu, "%"), change(self.memory, "%")]
    }
}
