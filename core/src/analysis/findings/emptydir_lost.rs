//! Data in emptyDir volumes, which goes with the pod.

use super::{Aftermath, Check, named};
use crate::model::{PodId, World};
use crate::report::words::{agree, list};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&EMPTYDIR_LOST], find: |run| Vec::from_iter(find(run)) };

const SAYS: [&str; 2] = ["loses its emptyDir data", "lose their emptyDir data"];

const EMPTYDIR_LOST: Rule = Rule {
    id: "emptydir-lost",
    severity: Severity::Warning,
    class: Class::DataLoss,
    cause: "An emptyDir that may hold data is deleted.",
    remedy: "Copy off what matters, or keep it on a persistent volume.",
    label: "data at risk",
    predicate: Some(SAYS),
    no_cure: Some("The data is on the node, and goes with any move of the pod."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    let world = &run.sim.world;
    let pods = run.evicted(|pod| world.pods[pod].spec.has_local_data() && !run.sim.has_only_scratch(pod));
    Some(run.about_evicted(&EMPTYDIR_LOST, &pods, SAYS)?.details(empty_dir_lines(world, &pods, "loses")))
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
