//! Spectro Cloud Palette's edge upgrades (spectrocloud/librarium: "Skip Node Draining" and the BYOOS pack).

mod layer;

use super::Plan;
use crate::drain::findings::{named, subjects, with_details};
use crate::grammar::quantity::bytes;
use crate::model::{Labels, Node, Pod, PodId, Source, World};
use crate::report::words::{agree, list};
use crate::report::{Finding, Severity, Subject, Unchecked};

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
/// A host whose pods request this much of its memory, in percent, has little left for an upgrade.
const SHORT_OF_MEMORY: i128 = 80;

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

    pub(super) fn palette_findings(&self) -> Vec<Finding> {
        [self.single_node_drain(), self.system_pods(), self.low_memory()].into_iter().flatten().collect()
    }

    pub(super) fn palette_doubts(&self) -> Vec<Unchecked> {
        let (world, coverage) = (&self.cluster.world, &self.cluster.coverage);
        let count = (is_single_node(world) && coverage.partial.is_some()).then_some((
            "node-count",
            "The input names one node, and may leave out others. drainPods: auto drains only if there are others.",
        ));
        let unknown = !self.run.drains && self.run.turns.iter().any(|turn| !world.nodes[turn.node].is_known());
        let memory =
            unknown.then_some(("host-memory", "Whether a host has memory to spare for the upgrade is unknown."));
        let doubt = |(id, message)| Unchecked::new(id, message).settled_by("kubectl get nodes -o yaml");
        count.into_iter().chain(memory).map(doubt).collect()
    }

    /// What the upgrade's log says of the drains.
    pub(super) fn palette_log(&self) -> Vec<String> {
        let sim = &self.run.sim;
        let evicted = self.run.tasks().filter(|task| task.accepted.is_some());
        evicted.map(|task| format!("Evicting pod {} as part of upgrade plan", sim.world.pods[task.pod].name)).collect()
    }

    fn single_node_drain(&self) -> Option<Finding> {
        let world = &self.cluster.world;
        let node = self.run.turns.first().filter(|_| self.run.drains && is_single_node(world))?.node;
        let title = format!("{} is the only node, so nothing that is drained can move", world.nodes[node].name);
        let remedy = "Set drainPods to auto. If the host is too short of memory for that, set disableEviction to true, so that no budget can hang the upgrade.";
        Some(Finding::new("single-node-drain", Severity::Warning, title, remedy).about([Subject::node(world, node)]))
    }

    fn system_pods(&self) -> Option<Finding> {
        let (sim, single) = (&self.run.sim, is_single_node(&self.cluster.world));
        let world = &sim.world;
        let is_hit = |&pod: &PodId| sim.before.pods.get(pod).is_some_and(|pod| pod.is_active() && is_system(pod));
        let mut pods: Vec<PodId> = self.run.tasks().map(|task| task.pod).filter(is_hit).collect();
        pods.sort();
        pods.dedup();
        pods.first()?;
        let whose = agree(pods.len(), "which is a system pod", "which are system pods");
        let title = format!("the drain evicts {}, {whose}", named(world, &pods));
        let (severity, cost) = match single {
            true => (
                Severity::Warning,
                "With nowhere else to run, they stay down, which can leave the cluster unmanageable.",
            ),
            false => (Severity::Info, "Only the protected labels and podSelector keep a pod in place."),
        };
        let line = |&pod: &PodId| {
            let pod = &world.pods[pod];
            let keys = ["k8s-app", "app.kubernetes.io/name", "app"];
            match keys.iter().find_map(|key| Some((key, pod.labels.get(key)?))) {
                Some((key, value)) => format!("{}: `{key}!={value}` would leave it in place.", pod.key()),
                None => format!("{}.", pod.key()),
            }
        };
        let remedy = "Leave out those that the upgrade needs, with != in podSelector.";
        let finding = Finding::new("system-pods-evicted", severity, title, remedy).detail(cost);
        Some(with_details(finding.about(subjects(world, &pods)), pods.iter().map(line)))
    }

    fn low_memory(&self) -> Option<Finding> {
        let world = &self.cluster.world;
        let undrained = self.run.turns.iter().filter(|_| !self.run.drains).map(|turn| turn.node);
        let short: Vec<_> = undrained.filter(|&node| is_short_of_memory(&world.nodes[node])).collect();
        short.first()?;
        let names = list(short.iter().map(|&node| &world.nodes[node].name));
        let title =
            format!("{names} {} short of memory, and may hang during the upgrade", agree(short.len(), "is", "are"));
        let line = |node: &Node| match node.memory_pressure {
            true => format!("{} reports MemoryPressure.", node.name),
            false => {
                let (requested, all) = (bytes(node.requested.memory), bytes(node.allocatable.memory));
                format!("The pods of {} request {requested} of its {all}.", node.name)
            }
        };
        let finding =
            Finding::new("low-memory", Severity::Warning, title, "Set drainPods and disableEviction to true.")
                .detail("With no drain, the workloads run beside the upgrade.")
                .about(short.iter().map(|&node| Subject::node(world, node)));
        Some(with_details(finding, short.iter().map(|&node| line(&world.nodes[node]))))
    }
}

fn is_system(pod: &Pod) -> bool {
    let namespace = &*pod.namespace;
    // Palette's agents live in a namespace named after the cluster's id.
    let is_agents = namespace.strip_prefix("cluster-").is_some_and(|id| id.chars().all(|c| c.is_ascii_hexdigit()));
    is_agents
        || namespace.ends_with("-system")
        || ["system-upgrade", "spectro-", "palette-"].iter().any(|prefix| namespace.starts_with(prefix))
        || pod.spec.priority_class.as_ref().is_some_and(|class| class.starts_with("system-"))
}

fn is_short_of_memory(node: &Node) -> bool {
    let (requested, all) = (i128::from(node.requested.memory), i128::from(node.allocatable.memory));
    node.memory_pressure || all > 0 && requested * 100 >= all * SHORT_OF_MEMORY
}
