//! The answer to "what happens if I drain these nodes?".

use serde::{Deserialize, Serialize};

use super::{NodeResult, PendingPod, PodResult, Verdict};
use crate::report::{Assumed, Availability, Finding, Odds, Preparation, State, Unchecked};

/// Everything that a drain would do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DrainReport {
    /// See [`crate::report::SCHEMA_VERSION`].
    pub schema_version: u32,
    /// The version of kubectl and Kubernetes that is modelled.
    pub kubernetes_version: String,
    /// The `kubectl drain` line, quoted for a shell.
    pub command: String,
    /// The edits that were made to the cluster first.
    pub preparation: Vec<Preparation>,
    /// The answer at a glance.
    pub state: State,
    /// The answer in a sentence.
    pub headline: String,
    /// A sentence for each of its nodes that is already cordoned and still has pods, with how long it has been so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cordoned: Vec<String>,
    /// `None` if kubectl would never return.
    pub kubectl_exit_code: Option<u8>,
    /// When kubectl would return.
    pub seconds: Option<f64>,
    /// The same, if every pod took its whole grace period to stop.
    pub worst_seconds: Option<f64>,
    /// The nodes, in the order taken.
    pub nodes: Vec<NodeResult>,
    /// Every pod of the input on those nodes.
    pub pods: Vec<PodResult>,
    /// New pods that have no node once everything has settled. Absent in a dry run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<PendingPod>>,
    /// The workloads that lose a ready replica, the hardest hit first.
    pub workloads: Vec<Availability>,
    /// The Services that lose a ready pod, the hardest hit first.
    #[serde(default)]
    pub services: Vec<crate::report::ServiceAvailability>,
    /// The nodes that Karpenter adds, going by the NodePools in the input.
    #[serde(default)]
    pub new_nodes: Vec<crate::report::NewNode>,
    /// The gravest first.
    pub findings: Vec<Finding>,
    /// What the input could not settle.
    pub unchecked: Vec<Unchecked>,
    /// What was taken for granted.
    pub assumed: Vec<Assumed>,
    /// How the seeded runs end.
    #[serde(default)]
    pub odds: Odds,
    /// Where a node autoscaler runs and pods are left Pending: the outcome if it adds nodes.
    pub with_new_nodes: Option<Verdict>,
    /// kubectl's lines, from both of its streams.
    pub transcript: Vec<String>,
}
