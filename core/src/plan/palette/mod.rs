//! Spectro Cloud Palette's edge upgrades (spectrocloud/librarium: "Skip Node Draining" and the BYOOS pack).

mod layer;

use super::Plan;
use crate::model::{Labels, Source, World};
use crate::report::{Unchecked, Unknown};

pub(super) const ID: &str = "palette";

/// Pods with any of these labels are never drained, whatever the selector.
const PROTECTED: [(&str, &str); 7] = [
    ("upgrade.cattle.io/plan", "control-plan"),
    ("upgrade.cattle.io/plan", "worker-plan"),
    ("app", "spectro"),
    ("app", "spectro-proxy"),
    ("app", "palette-webhook"),
    ("cluster.spectrocloud.com/task", "control-plan"),
    ("cluster.spectrocloud.com/task", "worker-plan"),
];

/// The user's selector, narrowed to leave out the protected pods.
pub(super) fn protecting(selector: &str) -> String {
    let own = Some(selector.trim().to_owned()).filter(|own| !own.is_empty());
    let protected = PROTECTED.iter().map(|(key, value)| format!("{key}!={value}"));
    own.into_iter().chain(protected).collect::<Vec<_>>().join(",")
}

/// The label that protects a pod, as `key=value`.
pub(super) fn protection(labels: &Labels) -> Option<String> {
    let found = PROTECTED.iter().find(|(key, value)| labels.get(key).is_some_and(|own| **own == **value));
    found.map(|(key, value)| format!("{key}={value}"))
}

/// Goes by the nodes that the input names.
pub(super) fn is_single_node(world: &World) -> bool {
    world.live_nodes().filter(|(_, node)| node.source != Source::Assumed).count() == 1
}

impl Plan {
    pub(super) fn is_palette(&self) -> bool {
        self.profile.id == ID
    }

    pub(super) fn palette_doubts(&self) -> Vec<Unchecked> {
        let (world, coverage) = (&self.cluster.world, &self.cluster.coverage);
        let count = (is_single_node(world) && coverage.partial.is_some()).then_some((
            Unknown::NodeCount,
            "The input names one node, and may leave out others. drainPods: auto drains only if there are others.",
        ));
        let unknown = !self.run.drains && self.run.turns.iter().any(|turn| !world.nodes[turn.node].is_known());
        let memory =
            unknown.then_some((Unknown::HostMemory, "Whether a host has memory to spare for the upgrade is unknown."));
        let doubt = |(what, message)| Unchecked::new(what, message).settled_by("kubectl get nodes -o yaml");
        count.into_iter().chain(memory).map(doubt).collect()
    }

    /// What the upgrade's log says of the drains.
    pub(super) fn palette_log(&self) -> Vec<String> {
        let sim = &self.run.sim;
        let evicted = self.run.tasks().filter(|task| task.accepted.is_some());
        evicted.map(|task| format!("Evicting pod {} as part of upgrade plan", sim.world.pods[task.pod].name)).collect()
    }
}
