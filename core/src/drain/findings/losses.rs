//! What goes with the evicted pods: data, work, and pods that nothing brings back.

use super::{named, subjects, with_details};
use crate::drain::{evicted_pods, pods::Afterwards};
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::{DisruptionRule, Name, Pod, PodId, World};
use crate::report::words::{agree, count, list};
use crate::report::{Finding, Severity, Subject};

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

pub(super) fn findings(sim: &Sim) -> Vec<Finding> {
    let world = &sim.world;
    let evicted = evicted_pods(sim);
    let such = |test: &dyn Fn(&Pod) -> bool| -> Vec<PodId> {
        evicted.iter().copied().filter(|&pod| test(&world.pods[pod])).collect()
    };
    let fated =
        |fate| -> Vec<PodId> { evicted.iter().copied().filter(|&pod| Afterwards::of(sim, pod) == fate).collect() };
    let finding = |pods: &[PodId], id, severity, (one, several): (&str, &str), remedy| {
        let at = world.pods[*pods.first()?].deletion.map_or(0, |deletion| deletion.requested.max(0));
        let title = format!("{} {}", named(world, pods), agree(pods.len(), one, several));
        Some(Finding::new(id, severity, title, remedy).about(subjects(world, pods)).at(at))
    };
    use Severity::{Info, Warning};

    let mut found = Vec::new();
    let says = ("never comes back", "never come back");
    found.extend(finding(
        &fated(Afterwards::Lost),
        "pod-lost",
        Warning,
        says,
        "Save the manifest first, or run the pod under a Deployment or Job.",
    ));

    let pods = such(&|pod| pod.spec.has_local_data());
    let says = ("loses its emptyDir data", "lose their emptyDir data");
    let lost =
        finding(&pods, "emptydir-lost", Warning, says, "Copy off what matters, or keep it on a persistent volume.");
    found.extend(lost.map(|finding| with_details(finding, empty_dir_lines(world, &pods, "loses"))));

    let pods = such(&|pod| data_paths(pod).next().is_some());
    let says = ("leaves hostPath data behind", "leave hostPath data behind");
    let line = |&pod: &PodId| {
        format!(
            "{} uses {}; on another node it finds that node's files.",
            world.pods[pod].key(),
            list(data_paths(&world.pods[pod]))
        )
    };
    let left = finding(
        &pods,
        "hostpath-left",
        Warning,
        says,
        "If it is data, move it or keep the pod on this node. kubectl does not warn of this.",
    );
    found.extend(left.map(|finding| with_details(finding, pods.iter().map(line))));

    let says = ("is interrupted, and its work so far is lost", "are interrupted, and their work so far is lost");
    found.extend(finding(
        &fated(Afterwards::Interrupted),
        "work-interrupted",
        Warning,
        says,
        "Cordon the node, and let the work finish before you drain.",
    ));

    let pods = such(&|pod| pod.spec.do_not_evict.is_some());
    let says =
        ("is marked not to be evicted, which kubectl ignores", "are marked not to be evicted, which kubectl ignores");
    let line = |&pod: &PodId| {
        format!("{} has {}.", world.pods[pod].key(), world.pods[pod].spec.do_not_evict.as_deref().unwrap_or_default())
    };
    let marked = finding(
        &pods,
        "do-not-evict-ignored",
        Warning,
        says,
        "Ask its owner first. Only autoscalers obey the annotation; a budget binds everyone.",
    );
    found.extend(marked.map(|finding| with_details(finding, pods.iter().map(line))));

    let says = (
        "is left to its operator, which is assumed to replace it",
        "are left to their operators, which are assumed to replace them",
    );
    found.extend(finding(
        &fated(Afterwards::UpToOperator),
        "operator-pod",
        Info,
        says,
        "Check what the operator does when one of its pods is evicted.",
    ));
    found
}

pub(super) fn failed_jobs(sim: &Sim) -> Vec<Finding> {
    let failure = |at, id| {
        let workload = &sim.world.workloads[id];
        let detail = match workload.job.on_disruption {
            DisruptionRule::FailJob => "Its podFailurePolicy fails it on any disruption.".into(),
            _ => format!(
                "An evicted pod counts as a failure. That makes {}, and its backoffLimit is {}.",
                count(workload.job.failures as usize, "failure"),
                workload.job.allowed_failures()
            ),
        };
        let remedy = "Let it finish first, or give it a podFailurePolicy that ignores DisruptionTarget.";
        let finding =
            Finding::new("job-fails", Severity::Error, format!("{} fails, and is not retried", workload.key()), remedy);
        finding.detail(detail).about([Subject::workload(&sim.world, id)]).at(at)
    };
    sim.log
        .iter()
        .filter_map(|event| if let Change::JobFailed(id) = event.change { Some(failure(event.at, id)) } else { None })
        .collect()
}

/// The volumes that may be data, pod by pod; then one line for the pods that have only a mesh's.
pub(super) fn empty_dir_lines(world: &World, pods: &[PodId], verb: &str) -> Vec<String> {
    let (mut lines, mut mesh_only) = (Vec::new(), Vec::new());
    for &id in pods {
        let (mesh, data): (Vec<_>, Vec<_>) =
            world.pods[id].spec.empty_dirs.iter().partition(|volume| volume.is_mesh_scratch());
        if data.is_empty() {
            mesh_only.push(id);
            continue;
        }
        let volumes = agree(data.len(), "volume", "volumes");
        let data = data
            .iter()
            .map(|volume| format!("\"{}\"{}", volume.name, if volume.in_memory { " (in memory)" } else { "" }));
        let mesh = if mesh.is_empty() { "" } else { ", besides its service mesh's scratch space" };
        lines.push(format!("{} {verb} the {volumes} {}{mesh}.", world.pods[id].key(), list(data)));
    }
    if !mesh_only.is_empty() {
        let have = agree(mesh_only.len(), "has", "have");
        lines.push(format!(
            "{} {have} only a service mesh's scratch volumes, which hold no data.",
            named(world, &mesh_only)
        ));
    }
    lines
}

fn data_paths(pod: &Pod) -> impl Iterator<Item = &Name> {
    let under =
        |path: &str, root: &str| path.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    pod.spec.host_paths.iter().filter(move |path| &***path != "/" && !SYSTEM_PATHS.iter().any(|root| under(path, root)))
}
