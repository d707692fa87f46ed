//! Data in host paths, which stays on the node.

use super::{Aftermath, Check};
use crate::model::{Name, Pod, PodId};
use crate::report::words::list;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&HOSTPATH_LEFT], find: |run| Vec::from_iter(find(run)) };

const SAYS: [&str; 2] = ["leaves hostPath data behind", "leave hostPath data behind"];

/// Host paths that give access to the machine, and hold no data of the pod's.
const SYSTEM_PATHS: [&str; 11] = [
    "/dev",
    "/etc",
    "/lib",
    "/proc",
    "/run",
    "/sys",
    "/usr",
    "/var/lib/docker",
    "/var/lib/kubelet",
    "/var/log",
    "/var/run",
];

const HOSTPATH_LEFT: Rule = Rule {
    id: "hostpath-left",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "The pod uses a host path outside the system's folders. kubectl says nothing of this.",
    remedy: "If it is data, move it or keep the pod on this node. kubectl does not warn of this.",
    label: "data at risk",
    predicate: Some(SAYS),
    no_cure: Some("The data is on the node, and goes with any move of the pod."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    let world = &run.sim.world;
    let belongs_there = |pod| run.sim.operator_of(pod).is_some_and(|operator| operator.is_per_node);
    let pods = run.evicted(|pod| data_paths(&world.pods[pod]).next().is_some() && !belongs_there(pod));
    let line = |&pod: &PodId| {
        let pod = &world.pods[pod];
        format!("{} uses {}; on another node it finds that node's files.", pod.key(), list(data_paths(pod)))
    };
    Some(run.about_evicted(&HOSTPATH_LEFT, &pods, SAYS)?.details(pods.iter().map(line)))
}

fn data_paths(pod: &Pod) -> impl Iterator<Item = &Name> {
    let under =
        |path: &str, root: &str| path.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    pod.spec.host_paths.iter().filter(move |path| &***path != "/" && !SYSTEM_PATHS.iter().any(|root| under(path, root)))
}
