//! What is particular to Palette's edge upgrades.

use super::Check;
use crate::analysis::findings::{named, subjects};
use crate::grammar::quantity::bytes;
use crate::model::*;
use crate::plan::Plan;
use crate::plan::palette::is_single_node;
use crate::report::words::{agree, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&SINGLE_NODE_DRAIN, &SYSTEM_PODS_EVICTED, &LOW_MEMORY], find };

fn find(plan: &Plan) -> Vec<Finding> {
    let found = plan.is_palette().then(|| [single_node_drain(plan), system_pods(plan), low_memory(plan)]);
    found.into_iter().flatten().flatten().collect()
}

const SINGLE_NODE_DRAIN: Rule = Rule {
    id: "single-node-drain",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Palette drains the only node, so nothing can move.",
    remedy: "Set drainPods to auto. If the host is too short of memory for that, set disableEviction to true, so that no PDB can hang the upgrade.",
    ..Rule::DEFAULT
};

fn single_node_drain(plan: &Plan) -> Option<Finding> {
    let world = &plan.cluster.world;
    let node = plan.run.turns.first().filter(|_| plan.run.drains && is_single_node(world))?.node;
    let title = format!("{} is the only node, so nothing that is drained can move", world.nodes[node].name);
    Some(Finding::new(&SINGLE_NODE_DRAIN, title).about([Subject::node(world, node)]))
}

const SYSTEM_PODS_EVICTED: Rule = Rule {
    id: "system-pods-evicted",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Palette evicts pods of a system namespace or priority class. A warning in a cluster of one node.",
    remedy: "Leave out those that the upgrade needs, with != in podSelector.",
    ..Rule::DEFAULT
};

fn system_pods(plan: &Plan) -> Option<Finding> {
    let (sim, single) = (&plan.run.sim, is_single_node(&plan.cluster.world));
    let world = &sim.world;
    let is_hit = |&pod: &PodId| sim.before.pods.get(pod).is_some_and(|pod| pod.is_active() && is_system(pod));
    let mut pods: Vec<PodId> = plan.run.tasks().map(|task| task.pod).filter(is_hit).collect();
    pods.sort();
    pods.dedup();
    pods.first()?;
    let whose = agree(pods.len(), "which is a system pod", "which are system pods");
    let title = format!("the drain evicts {}, {whose}", named(world, &pods));
    let (severity, cost) = match single {
        true => {
            (Severity::Warning, "With nowhere else to run, they stay down, which can leave the cluster unmanageable.")
        }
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
    let finding = Finding::new(&SYSTEM_PODS_EVICTED, title).severity(severity).detail(cost);
    Some(finding.about(subjects(world, &pods)).details(pods.iter().map(line)))
}

const LOW_MEMORY: Rule = Rule {
    id: "low-memory",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Palette skips the drain on a host that has MemoryPressure, or 80% of its memory requested.",
    remedy: "Set drainPods and disableEviction to true.",
    ..Rule::DEFAULT
};

fn low_memory(plan: &Plan) -> Option<Finding> {
    let world = &plan.cluster.world;
    let undrained = plan.run.turns.iter().filter(|_| !plan.run.drains).map(|turn| turn.node);
    let short: Vec<_> = undrained.filter(|&node| is_short_of_memory(&world.nodes[node])).collect();
    short.first()?;
    let names = list(short.iter().map(|&node| &world.nodes[node].name));
    let title = format!("{names} {} short of memory, and may hang during the upgrade", agree(short.len(), "is", "are"));
    let line = |node: &Node| match node.memory_pressure {
        true => format!("{} reports MemoryPressure.", node.name),
        false => {
            let (requested, all) = (bytes(node.requested.memory), bytes(node.allocatable.memory));
            format!("The pods of {} request {requested} of its {all}.", node.name)
        }
    };
    let finding = Finding::new(&LOW_MEMORY, title)
        .detail("With no drain, the workloads run beside the upgrade.")
        .about(short.iter().map(|&node| Subject::node(world, node)));
    Some(finding.details(short.iter().map(|&node| line(&world.nodes[node]))))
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

/// A host whose pods request this much of its memory, in percent, has little left for an upgrade.
const SHORT_OF_MEMORY: i128 = 80;

fn is_short_of_memory(node: &Node) -> bool {
    let (requested, all) = (i128::from(node.requested.memory), i128::from(node.allocatable.memory));
    node.memory_pressure || all > 0 && requested * 100 >= all * SHORT_OF_MEMORY
}
