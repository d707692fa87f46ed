//! From a snapshot to the model.

use super::Assumptions;
use crate::model::{Name, World};
use crate::snapshot::Snapshot;

/// How much of the cluster the input shows, once the user's corrections are applied.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    /// Why pods are thought to be missing, as a phrase: "only the namespace shop". `None` if they are all there.
    pub partial: Option<String>,
    /// Whether pods may be missing even from the nodes that are shown: not so for a listing of one node.
    pub nodes_partial: bool,
    /// The input was cut off, or has objects that could not be read.
    pub damaged: bool,
    /// Every budget is there, if only by the user's word or an empty list.
    pub budgets: bool,
    /// Nothing was left out on purpose or by accident: absent claims and volumes bind no pod.
    pub complete: bool,
    /// "Karpenter" or "cluster-autoscaler".
    pub node_autoscaler: Option<&'static str>,
    /// Namespaces that have a ResourceQuota.
    pub quotas: Vec<Name>,
    /// Admission webhooks that see evictions.
    pub eviction_webhooks: Vec<Name>,
    /// The time of the input, in RFC 3339.
    pub now: Option<String>,
}

pub(crate) fn build(_snapshot: &Snapshot, _assumptions: &Assumptions) -> (World, Coverage) {
    todo!()
}
