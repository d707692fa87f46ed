//! What is worth trying for each finding, the gentlest first. None of it is believed until it has been played.

mod budgets;
mod nodes;
mod workloads;

use std::collections::BTreeSet;

use super::{Edit, Loss};
use crate::engine::Sim;
use crate::model::*;
use crate::report::{Finding, SubjectKind};

pub(super) const TIMEOUTS: [&str; 5] =
    ["--timeout=1m", "--timeout=5m", "--timeout=15m", "--timeout=1h", "--timeout=6h"];

#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub kind: &'static str,
    pub title: String,
    pub cost: String,
    pub loses: Option<Loss>,
    pub edits: Vec<Edit>,
    pub flags: Vec<String>,
    pub order: Vec<String>,
    /// The finding's workloads that it is meant to help; all of them if empty.
    pub only: Vec<String>,
}

/// Ever larger doses of one remedy. The first that works is offered.
pub(super) type Ladder = Vec<Candidate>;

/// A finding, in the run that gave it.
pub(super) struct Case<'a> {
    pub sim: &'a Sim,
    pub finding: &'a Finding,
    pub order: &'a [String],
    pub cordons_first: bool,
}

impl Case<'_> {
    pub fn ladders(&self) -> Vec<Ladder> {
        use Loss::{Availability, Data};
        let room = || vec![self.uncordon(), self.honor_taints(), self.spare_nodes(), self.other_order()];
        let bypass = || flag("--disable-eviction", "Pods are deleted without asking any budget.", Some(Availability));
        let skip_wait = || {
            flag(
                "--skip-wait-for-delete-timeout=1",
                "kubectl returns while the pod still exists; a StatefulSet will not replace it.",
                None,
            )
        };
        match self.finding.id.as_str() {
            "daemonset-pod" => vec![flag("--ignore-daemonsets", "Nothing: the DaemonSets' pods keep running.", None)],
            "no-controller" | "orphaned-daemonset-pod" => {
                vec![flag("--force", "The pods are deleted, and nothing brings them back.", Some(Data))]
            }
            "local-storage" => {
                let has_data = self.pods().any(|pod| self.sim.world.pods[pod].spec.has_local_data());
                vec![flag(
                    "--delete-emptydir-data",
                    "What is in the emptyDir volumes is deleted.",
                    has_data.then_some(Data),
                )]
            }
            "budget-allows-none" | "budget-deadlock" | "forced-deletion" => {
                let rest = vec![
                    self.always_allow(),
                    self.restart_first(),
                    self.more_replicas(),
                    self.looser_budget(),
                    // The drainer already goes round the budget; doing so sooner mends nothing.
                    if self.finding.id == "forced-deletion" { Vec::new() } else { bypass() },
                ];
                [room(), rest].concat()
            }
            "budget-cannot-count" => vec![self.looser_budget(), bypass()],
            "overlapping-budgets" => vec![self.restart_first(), self.one_budget(), bypass()],
            "namespace-terminating" => vec![bypass()],
            "dead-node" => {
                let cost =
                    "The pods' objects go at once. If the node is only cut off, they run on beside their replacements.";
                vec![skip_wait(), flag("--grace-period=0", cost, Some(Data))]
            }
            "finalizer" | "stuck-terminating" => vec![skip_wait()],
            "timeout" => {
                vec![TIMEOUTS.iter().flat_map(|timeout| flag(timeout, "kubectl waits longer.", None)).collect()]
            }
            "outage" | "replacement-pending" | "preemption" | "no-recovery" => room(),
            "brief-outage" | "majority-lost" => vec![self.add_budget(), self.restart_first(), self.more_replicas()],
            "job-fails" => vec![self.backoff_limit()],
            _ => Vec::new(),
        }
    }

    /// What to say when nothing works.
    pub fn why_none(&self) -> &'static str {
        match self.finding.id.as_str() {
            "pod-lost" => "No controller owns the pod, so no change to the drain can bring it back.",
            "emptydir-lost" | "hostpath-left" => "The data is on the node, and goes with any move of the pod.",
            "work-interrupted" => {
                "A pod cannot be moved without being stopped. Only waiting for the work to end avoids it."
            }
            "do-not-evict-ignored" => {
                "The annotation is a request to people and autoscalers; no flag makes kubectl honour it."
            }
            "returns-to-node" | "replacement-not-ready" => {
                "The cause is in the pod's own template, which only its owner can safely change."
            }
            "operator-budget" => "The operator would undo any change to its budget. It is the one to release the pod.",
            "outage" | "replacement-pending" => {
                "No spare node, uncordon or spread policy gives the replacement a place: see the last cause in the chain."
            }
            "brief-outage" => {
                "Nothing that was tried helps: a second pod has no room here, or cannot run beside the first."
            }
            "left-terminating" => {
                "kubectl has done all that it can; only the node or the finalizer's owner can finish the deletion."
            }
            "job-fails" => "Its podFailurePolicy, which cannot be changed, fails it on any eviction.",
            "left-cordoned" => "It follows from the failure above, and goes when that is fixed.",
            "window-overrun" => "It takes a larger batch, or fewer nodes: see the suggestion on batch size.",
            _ if self.ladders().is_empty() => {
                "Only its remedy helps, and that is not something that can be tried here."
            }
            _ => "Nothing that was tried removes it.",
        }
    }

    fn ids(&self, kind: SubjectKind) -> impl Iterator<Item = u32> {
        self.finding.subjects.iter().filter(move |subject| subject.kind == kind).map(|subject| subject.id)
    }

    fn pods(&self) -> impl Iterator<Item = PodId> {
        self.ids(SubjectKind::Pod).map(PodId)
    }

    fn drained(&self) -> Vec<&Node> {
        let mut seen = BTreeSet::new();
        let nodes = self.sim.drains.iter().flat_map(|(_, drain)| &drain.nodes).filter(|&&node| seen.insert(node));
        nodes.filter_map(|&node| self.sim.before.nodes.get(node)).collect()
    }
}

fn flag(flag: &str, cost: &str, loses: Option<Loss>) -> Ladder {
    vec![Candidate {
        kind: "flag",
        title: format!("Add {flag}"),
        cost: cost.into(),
        loses,
        flags: vec![flag.into()],
        ..Candidate::default()
    }]
}
