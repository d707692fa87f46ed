//! New pods that the scheduler parts from their volume, because it does not read a volume's `matchFields`.

use super::{Check, named, subjects};
use crate::engine::Sim;
use crate::model::{Binding, Name, PodId};
use crate::report::words::agree;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&VOLUME_LEFT_BEHIND], find: |run| Vec::from_iter(find(run.sim)) };

const VOLUME_LEFT_BEHIND: Rule = Rule {
    id: "volume-left-behind",
    severity: Severity::Error,
    class: Class::DataLoss,
    cause: "A PersistentVolume names its node only by `matchFields`, which the scheduler ignores, so its pod lands elsewhere.",
    remedy: "Give the pod a nodeSelector for the volume's node, or make the volume again with matchExpressions on kubernetes.io/hostname.",
    label: "a volume is left behind",
    no_cure: Some("A PersistentVolume's node affinity cannot be changed."),
    ..Rule::DEFAULT
};

pub(crate) fn find(sim: &Sim) -> Option<Finding> {
    let world = &sim.world;
    let parted = |id: PodId| {
        let (pod, node) = (&world.pods[id], &world.nodes[world.pods[id].node?]);
        let is_elsewhere = |name: &&Name| match world.claim(&pod.namespace, name).map(|claim| &claim.binding) {
            Some(Binding::Bound(volume)) => node.is_known() && volume.accepts(node) && !volume.is_on(node),
            Some(Binding::Unknown | Binding::Unbound(_)) | None => false,
        };
        let claim = pod.spec.claims.iter().find(is_elsewhere)?;
        Some((
            id,
            format!("{} is placed on {}, which does not have the volume of claim {claim}.", pod.key(), node.name),
        ))
    };
    let (pods, lines): (Vec<PodId>, Vec<String>) = sim.new_pods().filter_map(parted).unzip();
    let at = world.pods[*pods.first()?].created;
    let title = format!(
        "{} {} data",
        named(world, &pods),
        agree(pods.len(), "lands on a node without its", "land on nodes without their")
    );
    let why =
        "The scheduler ignores a volume's matchFields. The pod then fails to mount it, or starts with an empty folder.";
    Some(Finding::new(&VOLUME_LEFT_BEHIND, title).details(lines).detail(why).about(subjects(world, &pods)).at(at))
}
