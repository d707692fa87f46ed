//! VolumeRestrictions, VolumeBinding and VolumeZone (`framework/plugins/volume*`). Unknown claims filter nothing.

use super::{Cycle, Misfit, Site};
use crate::engine::scheduler::cycle::Rejection;
use crate::model::{Access, Binding, LEGACY_ZONE, Name, NodeSelectorTerm, PodId, Selector, Volume, World, ZONE};

/// Each label of a volume's place, with its present-day name.
const TOPOLOGY: [(&str, &str); 2] =
    [(LEGACY_ZONE, ZONE), ("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region")];

#[derive(Default)]
pub(crate) struct Volumes<'w> {
    pub rejection: Option<Rejection>,
    bound: Vec<(&'w Name, &'w Volume)>,
    /// Other pods that use one of its ReadWriteOncePod claims.
    rivals: Vec<(&'w Name, PodId)>,
}

impl<'w> Volumes<'w> {
    pub fn new(world: &'w World, id: PodId) -> Self {
        let pod = &world.pods[id];
        let mut volumes = Self::default();
        for name in &pod.spec.claims {
            let Some(claim) = world.claim(&pod.namespace, name) else { continue };
            if claim.access == Access::OnePod {
                let neighbours = world.pods_matching(Some(&pod.namespace), &Selector::default()).into_iter();
                let users = neighbours.filter(|&other| other != id && world.pods[other].spec.claims.contains(name));
                volumes.rivals.extend(users.map(|other| (name, other)));
            }
            match &claim.binding {
                _ if claim.terminating => {
                    let reason = format!("persistentvolumeclaim \"{name}\" is being deleted");
                    volumes.rejection = Some(Rejection { reason, cause: format!("its claim {name} is being deleted") });
                    break;
                }
                Binding::Bound(volume) => volumes.bound.push((name, volume)),
                Binding::Unbound { has_class: false } => {
                    volumes.rejection = Some(Rejection {
                        reason: "pod has unbound immediate PersistentVolumeClaims".into(),
                        cause: format!("its claim {name} is not bound, and has no storage class to make it a volume"),
                    });
                }
                Binding::Unbound { .. } | Binding::Unknown => {}
            }
        }
        volumes
    }
}

pub(super) fn restrictions<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    let rival = cycle.volumes.rivals.iter().find(|(_, holder)| site.sees(*holder));
    found.extend(rival.map(|&(claim, holder)| Misfit::ClaimInUse { claim, holder }));
}

pub(super) fn binding<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    // Upstream matches a volume's terms against the labels alone, so `matchFields` always passes.
    let matches =
        |term: &NodeSelectorTerm| *term != NodeSelectorTerm::default() && term.expressions.matches(&site.node.labels);
    found.extend(cycle.volumes.bound.iter().find_map(|&(claim, volume)| {
        let terms = volume.node_affinity.as_deref()?;
        (!terms.iter().any(matches)).then_some(Misfit::VolumeAffinity { claim, terms })
    }));
}

pub(super) fn zone<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    let labels = &site.node.labels;
    let is_placed = || TOPOLOGY.iter().any(|(old, new)| labels.get(old).or(labels.get(new)).is_some());
    found.extend(cycle.volumes.bound.iter().find_map(|&(claim, volume)| {
        let (_, place) = volume.labels.iter().find(|(key, places)| {
            let Some((_, new)) = TOPOLOGY.iter().find(|(old, new)| **key == **old || **key == **new) else {
                return false;
            };
            // A regional disk lists its zones with `__` between them.
            !labels.get(key).or(labels.get(new)).is_some_and(|own| places.split("__").any(|place| *place == **own))
        })?;
        is_placed().then_some(Misfit::VolumeZone { claim, place })
    }));
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{Claim, Labels, NodeId, PodSpec};

    fn with_claim(claim: Claim) -> (World, PodSpec) {
        let mut world = nodes(&["a", "b", "c"]);
        world.nodes[NodeId(2)].labels = Labels::default();
        Arc::make_mut(&mut world.claims).insert((NAMESPACE.into(), "data".into()), claim);
        (world, PodSpec { claims: vec!["unknown".into(), "data".into()], ..cpu(0) })
    }

    #[test]
    fn a_volume_ties_its_pod_down() {
        const AFFINITY: &str = "node(s) didn't match PersistentVolume's node affinity";
        let zoned =
            |key, zones| Binding::Bound(Volume { labels: Labels::default().with(key, zones), ..Volume::default() });
        let affine = Binding::Bound(Volume { node_affinity: Some(vec![node_term("zone=b")]), ..Volume::default() });
        for (binding, expected) in [
            (affine, [AFFINITY, "", AFFINITY]),
            (zoned(LEGACY_ZONE, "a"), ["", "node(s) had no available volume zone", ""]),
            (zoned(ZONE, "a__b"), [""; 3]),
            (Binding::Unknown, [""; 3]),
            (Binding::Unbound { has_class: true }, [""; 3]),
            (Binding::Unbound { has_class: false }, ["pod has unbound immediate PersistentVolumeClaims"; 3]),
        ] {
            let (world, spec) = with_claim(Claim { binding, ..Claim::default() });
            assert_eq!(reasons(&world, "", spec), expected);
        }
    }

    #[test]
    fn a_claim_being_deleted_stops_its_pod() {
        let (world, spec) = with_claim(Claim { terminating: true, ..Claim::default() });
        assert_eq!(reasons(&world, "", spec), [r#"persistentvolumeclaim "data" is being deleted"#; 3]);
    }

    #[test]
    fn a_single_pod_claim_is_free_only_once_its_holder_is_gone() {
        let (mut world, spec) = with_claim(Claim { access: Access::OnePod, ..Claim::default() });
        let holder = running(&mut world, 0, "", spec.clone());
        terminate(&mut world, holder);
        assert!(reasons(&world, "", spec.clone()).iter().all(|reason| reason.contains("ReadWriteOncePod")));
        world.remove_pod(holder);
        assert_eq!(reasons(&world, "", spec), [""; 3]);
    }
}
