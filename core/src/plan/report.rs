//! The answer to "what happens if we maintain these nodes?".

use serde::{Deserialize, Serialize};

use crate::drain::{PendingPod, PodResult};
use crate::report::{Assumed, Availability, Finding, NodeOutcome, Preparation, State, Unchecked};

/// Everything that a plan would do. Times are in seconds from its start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlanReport {
    /// See [`crate::report::SCHEMA_VERSION`].
    pub schema_version: u32,
    /// The version of kubectl and Kubernetes that is modelled.
    pub kubernetes_version: String,
    /// What was asked.
    pub options: super::PlanOptions,
    /// The changes that are made to the cluster first.
    pub preparation: Vec<Preparation>,
    /// The answer at a glance.
    pub state: State,
    /// The answer in a sentence.
    pub headline: String,
    /// Whether every node is done.
    pub outcome: PlanOutcome,
    /// The node at which it first fails.
    pub stopped_at: Option<String>,
    /// Until it finishes or gives up; `None` if it hangs.
    pub seconds: Option<f64>,
    /// The same, if every pod took its whole grace period to stop. Not worked out for the largest plans.
    pub worst_seconds: Option<f64>,
    /// The chosen nodes, in the order taken.
    pub nodes: Vec<PlanNode>,
    /// Every pod of the input on those nodes.
    pub pods: Vec<PodResult>,
    /// New pods that have no node at the end.
    pub pending: Vec<PendingPod>,
    /// The workloads that lose a ready replica, the hardest hit first. DaemonSets and Jobs are left out.
    pub workloads: Vec<Availability>,
    /// The Services that lose a ready pod, the hardest hit first.
    #[serde(default)]
    pub services: Vec<crate::report::ServiceAvailability>,
    /// The nodes that join: the plan's own, and Karpenter's.
    #[serde(default)]
    pub new_nodes: Vec<crate::report::NewNode>,
    /// The pods that are moved more than once, the most often moved first.
    pub moved: Vec<Moved>,
    /// Every node's load before and after.
    pub balance: Vec<Load>,
    /// Under Palette, the lines that the drains leave in the upgrade's log.
    pub log: Option<Vec<String>>,
    /// The gravest first.
    pub findings: Vec<Finding>,
    /// What the input could not settle.
    pub unchecked: Vec<Unchecked>,
    /// What was taken for granted.
    pub assumed: Vec<Assumed>,
    /// How the seeded runs end.
    #[serde(default)]
    pub odds: crate::report::Odds,
    /// The decision, for someone to approve.
    #[serde(default)]
    pub record: super::Record,
}

/// How a plan ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlanOutcome {
    /// Every node is done.
    Complete,
    /// Something failed or hangs, whether or not later nodes were taken.
    Stopped,
}

/// One node's part in a plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlanNode {
    /// The node's name.
    pub name: String,
    /// Its zone, if it is labelled with one.
    pub zone: Option<String>,
    /// Its pool, if its labels name one.
    #[serde(default)]
    pub pool: Option<String>,
    /// Whether it is a control-plane node.
    #[serde(default)]
    pub control_plane: bool,
    /// Its batch, counted from 1.
    pub batch: usize,
    /// How its drain ends.
    pub outcome: NodeOutcome,
    /// How long its drain takes, over all tries; `None` if there is none, or it never ends.
    pub seconds: Option<f64>,
    /// What becomes of it, in a phrase.
    pub summary: String,
    /// Whether it is maintained, and back if it is to come back.
    pub done: bool,
    /// Whether it is still cordoned at the end.
    pub left_cordoned: bool,
    /// What it is doing, from when, and until when if that ends. Only `cordoned` overlaps the others.
    pub phases: Vec<(Phase, f64, Option<f64>)>,
}

/// What a node is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// It takes no new pods.
    Cordoned,
    /// Its replacement, or a spare like it, is on its way.
    NewNode,
    /// A drain that succeeds.
    Drain,
    /// A drain that fails or never ends.
    Stuck,
    /// Its remaining pods are being deleted.
    Forced,
    /// The drainer waits after the drain.
    Pause,
    /// It is down.
    Maintenance,
    /// It is up, and its DaemonSet pods are starting.
    Startup,
    /// The plan waits for workloads to recover.
    Recovery,
    /// It waits for kured's lock, or for its NodePool's schedule to allow drift.
    Waiting,
    /// After the last node, the surge nodes are drained.
    SurgeDrain,
}

impl Phase {
    const ALL: [Self; 11] = [
        Self::Waiting,
        Self::NewNode,
        Self::Drain,
        Self::Stuck,
        Self::Forced,
        Self::Pause,
        Self::Maintenance,
        Self::Startup,
        Self::Recovery,
        Self::SurgeDrain,
        Self::Cordoned,
    ];

    /// Its name in a legend.
    pub fn label(self) -> &'static str {
        match self {
            Self::Cordoned => "cordoned",
            Self::NewNode => "new node",
            Self::Drain => "drain",
            Self::Stuck => "failing drain",
            Self::Forced => "forced deletion",
            Self::Pause => "pause",
            Self::Maintenance => "maintenance",
            Self::Startup => "DaemonSets start",
            Self::Recovery => "workloads recover",
            Self::Waiting => "waits for its turn",
            Self::SurgeDrain => "surge nodes drain",
        }
    }
}

/// A pod and its replacements, evicted again and again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moved {
    /// The input's pod, as `namespace/name`.
    pub pod: String,
    /// How many evictions it and its replacements meet.
    pub times: usize,
    /// The nodes that it runs on, in turn.
    pub nodes: Vec<String>,
}

/// What a node carries. Each pair is before and after, with `None` while the node does not exist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Load {
    /// The node's name.
    pub node: String,
    /// Its running pods, without those of DaemonSets and static pods.
    pub pods: [Option<u32>; 2],
    /// The percentage of its CPU that is requested, if its size is known.
    pub cpu: [Option<u32>; 2],
    /// The same for memory.
    pub memory: [Option<u32>; 2],
}

impl PlanReport {
    /// How much time a chart should show: the plan, room for what never ends, and a window that is not far off.
    pub fn span(&self) -> f64 {
        let moments = self.nodes.iter().flat_map(|node| &node.phases).map(|&(_, from, until)| until.unwrap_or(from));
        let last = moments.fold(self.seconds.unwrap_or(0.0), f64::max);
        let last = if self.seconds.is_some() { last } else { (last * 1.25).max(60.0) };
        self.options.window.filter(|&window| window <= last * 3.0).map_or(last, |window| window.max(last)).max(1.0)
    }

    /// The phases that occur, in the order of a legend.
    pub fn phases(&self) -> Vec<Phase> {
        let occurs = |phase: &Phase| self.nodes.iter().flat_map(|node| &node.phases).any(|(own, ..)| own == phase);
        Phase::ALL.into_iter().filter(occurs).collect()
    }
}
