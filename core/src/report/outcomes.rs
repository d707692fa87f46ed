//! What a drain or a plan does to each node and pod. These types are public through [`crate::drain`].

use serde::{Deserialize, Serialize};

use super::{NodeOutcome, State};

/// The version of Kubernetes and kubectl that is modelled where neither the nodes nor the user name one.
pub const KUBERNETES_VERSION: &str = "1.34";

/// A drain's answer in brief.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The answer at a glance.
    pub state: State,
    /// The answer in two or three words, for a list of nodes.
    pub label: String,
    /// The answer in a sentence.
    pub headline: String,
    /// When kubectl would return.
    pub seconds: Option<f64>,
}

/// What becomes of one node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NodeResult {
    /// The node's name.
    pub name: String,
    /// How it ends.
    pub outcome: NodeOutcome,
    /// How long kubectl spends on it; `None` if it never finishes.
    pub seconds: Option<f64>,
}

/// What becomes of one pod.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PodResult {
    /// As in [`crate::report::Subject::id`].
    pub id: u32,
    /// The pod's namespace.
    pub namespace: String,
    /// The pod's name.
    pub name: String,
    /// The node that it is on.
    pub node: String,
    /// Its workload, as `Deployment/web`.
    pub owner: Option<String>,
    /// What happens to it.
    pub verdict: PodVerdict,
    /// A stable code for why.
    pub reason: String,
    /// Why, in a sentence.
    pub explanation: String,
    /// Every flag that it still needs, where kubectl names only the first.
    pub needs: Vec<String>,
    /// The last pod to take its place.
    pub replacement: Option<Replacement>,
}

/// What a drain does to a pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PodVerdict {
    /// It makes kubectl refuse the node.
    Blocks,
    /// Its eviction fails, times out or never ends.
    Stuck,
    /// It is gone by the time kubectl returns.
    Evicted,
    /// It could be evicted, but its node is refused or never reached.
    Untouched,
    /// It is left in place on purpose, or no longer waited for.
    Skipped,
}

/// A pod made in place of an evicted one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Replacement {
    /// As in [`crate::report::Subject::id`].
    pub id: u32,
    /// Its name; a generated suffix will differ in the real cluster.
    pub name: String,
    /// Where it lands; `None` if it stays Pending.
    pub node: Option<String>,
    /// When it is Ready; `None` if never.
    pub ready_seconds: Option<f64>,
    /// Whether the input holds all that decides where it lands.
    pub verified: bool,
}

/// A new pod that finds no node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PendingPod {
    /// As in [`crate::report::Subject::id`].
    pub id: u32,
    /// The pod's namespace.
    pub namespace: String,
    /// The pod's name.
    pub name: String,
    /// The name of the input's pod that it descends from.
    pub replaces: String,
    /// The scheduler's own message.
    pub message: String,
}
