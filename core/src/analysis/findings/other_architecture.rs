//! New pods on a kind of processor that their image has not been seen on.

use std::collections::BTreeSet;

use super::{Check, subjects};
use crate::engine::Sim;
use crate::model::{ARCHITECTURE, Container, Name, Operator, PodId, PodSpec};
use crate::report::words::{agree, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&OTHER_ARCHITECTURE], find: |run| find(run.sim) };

const OTHER_ARCHITECTURE: Rule = Rule {
    id: "other-architecture",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A new pod lands on a CPU architecture on which no pod of its namespace runs its image.",
    remedy: "Check that the image is built for it, or add a nodeSelector on kubernetes.io/arch.",
    no_cure: Some("Only the registry knows which architectures an image is built for."),
    ..Rule::DEFAULT
};

struct Move<'a> {
    pod: PodId,
    image: &'a Name,
    seen_on: &'a BTreeSet<Name>,
}

pub(crate) fn find(sim: &Sim) -> Vec<Finding> {
    let world = &sim.world;
    let finding = |(architecture, moves): (&Name, Vec<Move>)| {
        let pods: Vec<PodId> = moves.iter().map(|it| it.pod).collect();
        let owners: BTreeSet<_> = pods.iter().filter_map(|&pod| world.top_of_pod(pod)).collect();
        let title = format!(
            "{} {} to {architecture}, for which {} not be built",
            list(owners.iter().map(|&owner| world.workloads[owner].key())),
            agree(owners.len(), "moves", "move"),
            agree(owners.len(), "its image may", "their images may"),
        );
        let line =
            |it: &Move| format!("In {}, {} runs only on {}.", world.pods[it.pod].namespace, it.image, list(it.seen_on));
        Finding::new(&OTHER_ARCHITECTURE, title)
            .details(moves.iter().map(line).collect::<BTreeSet<_>>())
            .about(subjects(world, &pods))
            .about(owners.iter().map(|&owner| Subject::workload(world, owner)))
            .at(world.pods[pods[0]].created)
    };
    super::grouped(sim.new_pods().filter_map(|pod| untried(sim, pod))).into_iter().map(finding).collect()
}

fn untried(sim: &Sim, id: PodId) -> Option<(&Name, Move<'_>)> {
    let (world, pod) = (&sim.world, &sim.world.pods[id]);
    let architecture = world.nodes[pod.node?].architecture().filter(|_| pod.controller.is_some())?;
    let of_image = |image: &Name| world.image_architectures.get_key_value(&(pod.namespace.clone(), image.clone()));
    // A new version of an image is judged by the one that it replaces.
    let seen = |container: &Container| {
        of_image(&container.image).or_else(|| {
            let earlier = &sim.before.pods[sim.origin(id).or_else(|| first_sibling(sim, id))?].spec.containers;
            of_image(&earlier.iter().find(|it| it.name == container.name)?.image)
        })
    };
    let ((_, image), seen_on) =
        pod.spec.containers.iter().filter_map(seen).find(|(_, on)| !on.contains(architecture))?;
    (!names(&pod.spec, architecture)).then_some((architecture, Move { pod: id, image, seen_on }))
}

fn first_sibling(sim: &Sim, id: PodId) -> Option<PodId> {
    let owner = sim.world.top_of_pod(id).filter(|&owner| sim.before.workloads.get(owner).is_some())?;
    sim.before.pods_of(owner).next()
}

/// Whether its author has said that it runs there.
fn names(spec: &PodSpec, architecture: &Name) -> bool {
    let terms = spec.node_affinity.iter().flatten().chain(spec.preferred_node_affinity.iter().map(|(_, term)| term));
    spec.node_selector.0.iter().chain(terms.flat_map(|term| &term.expressions.0)).any(|requirement| {
        *requirement.key == *ARCHITECTURE
            && matches!(&requirement.operator, Operator::In(values) if values.contains(architecture))
    })
}
