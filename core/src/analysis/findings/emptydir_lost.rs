//! Data in emptyDir volumes, which goes with the pod.

use std::collections::BTreeSet;

use super::{Aftermath, Check, named};
use crate::model::{EmptyDir, PodId, World};
use crate::report::words::agree;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&EMPTYDIR_LOST], find };

const SAYS: [&str; 2] = ["loses its emptyDir data", "lose their emptyDir data"];

pub(crate) const EMPTYDIR_LOST: Rule = Rule {
    id: "emptydir-lost",
    severity: Severity::Warning,
    class: Class::DataLoss,
    cause: "An emptyDir that may hold data is deleted. A note for [scratch space and caches](check.md#what-counts-as-noise).",
    remedy: "Copy off what matters, or keep it on a persistent volume.",
    label: "data at risk",
    predicate: Some(SAYS),
    no_cure: Some("The data is on the node, and goes with any move of the pod."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Vec<Finding> {
    let world = &run.sim.world;
    let holds_data = |pod: PodId| world.pods[pod].spec.has_local_data() && !run.sim.has_only_scratch(pod);
    let data = run.evicted(holds_data);
    let lost =
        run.about_evicted(&EMPTYDIR_LOST, &data, SAYS).map(|it| it.details(empty_dir_lines(world, &data, "loses")));

    // What a mesh or an operator gives its pods is not worth even a note.
    let scratch = run.evicted(|pod| !run.sim.has_only_scratch(pod) && !holds_data(pod));
    let note = run.about_evicted(&EMPTYDIR_LOST, &scratch, ["loses only scratch space", "lose only scratch space"]);
    let note = note.map(|it| it.severity(Severity::Info).detail(scratch_line(world, &scratch)).remedy("Nothing."));
    lost.into_iter().chain(note).collect()
}

/// The volumes that may be data, pod by pod; then one line for the pods that have only scratch space.
pub(super) fn empty_dir_lines(world: &World, pods: &[PodId], verb: &str) -> Vec<String> {
    let (data, scratch): (Vec<PodId>, Vec<PodId>) = pods.iter().partition(|&&id| world.pods[id].spec.has_local_data());
    let line = |&id: &PodId| {
        let volumes = world.pods[id].spec.empty_dirs.iter().filter(|volume| volume.may_hold_data());
        let volumes: Vec<String> = volumes.map(described).collect();
        format!(
            "{} {verb} the {} {}.",
            world.pods[id].key(),
            agree(volumes.len(), "volume", "volumes"),
            volumes.join(", ")
        )
    };
    data.iter().map(line).chain((!scratch.is_empty()).then(|| scratch_line(world, &scratch))).collect()
}

fn described(volume: &EmptyDir) -> String {
    let place = volume.mount_paths.first().map_or(String::new(), |path| format!(" at {path}"));
    format!("\"{}\"{place}{}", volume.name, if volume.in_memory { " (in memory)" } else { "" })
}

fn scratch_line(world: &World, pods: &[PodId]) -> String {
    let volumes = pods.iter().flat_map(|&pod| &world.pods[pod].spec.empty_dirs);
    let names: BTreeSet<&str> = volumes.filter(|it| !it.is_mesh_scratch()).map(|it| &*it.name).collect();
    let what = match names.is_empty() {
        true => "a service mesh's scratch volumes, which hold no data".into(),
        false => format!(
            "scratch space or caches, going by name, medium and mount path: {}",
            Vec::from_iter(names).join(", ")
        ),
    };
    format!("{} {} only {what}.", named(world, pods), agree(pods.len(), "has", "have"))
}
