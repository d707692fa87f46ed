//! VolumeRestrictions, VolumeBinding and VolumeZone (`framework/plugins/volume*`). Unknown claims filter nothing.

use super::node_affinity::term_matches;
use super::{Cycle, Misfit, Site};
use crate::engine::scheduler::cycle::Rejection;
use crate::model::{Access, Binding, LEGACY_ZONE, Name, PodId, Volume, VolumeRequest, World, ZONE};

/// Each label of a volume's place, with its present-day name.
const TOPOLOGY: [(&str, &str); 2] =
    [(LEGACY_ZONE, ZONE), ("failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region")];

#[derive(Default)]
pub(crate) struct Volumes<'w> {
    pub rejection: Option<Rejection>,
    bound: Vec<(&'w Name, &'w Volume)>,
    /// Those that are yet to be made or chosen.
    requests: Vec<(&'w Name, &'w VolumeRequest)>,
    /// Other pods that use one of its ReadWriteOncePod claims.
    rivals: Vec<(&'w Name, PodId)>,
}

impl<'w> Volumes<'w> {
    pub fn new(world: &'w World, id: PodId) -> Self {
        let pod = &world.pods[id];
        let mut volumes = Self { requests: world.volume_requests(pod).collect(), ..Self::default() };
        if let Some((name, _)) = pod.spec.ephemeral_volumes.iter().find(|(_, it)| world.storage.lacks_class(it)) {
            volumes.rejection =
                Some(unbound(format!("the StorageClass of its ephemeral volume {name} does not exist")));
        }
        for name in &pod.spec.claims {
            let Some(claim) = world.claim(&pod.namespace, name) else { continue };
            if claim.access == Access::OnePod {
                let users = world.pods_using(&pod.namespace, name).filter(|&other| other != id);
                volumes.rivals.extend(users.map(|other| (name, other)));
            }
            match &claim.binding {
                _ if claim.terminating => {
                    let reason = format!("persistentvolumeclaim \"{name}\" is being deleted");
                    volumes.rejection = Some(Rejection { reason, cause: format!("its claim {name} is being deleted") });
                    break;
                }
                Binding::Bound(volume) => volumes.bound.push((name, volume)),
                Binding::Unbound(request) => {
                    if let Some(why) = why_not_bound_later(world, request) {
                        volumes.rejection = Some(unbound(format!("its claim {name} is not bound, and {why}")));
                    }
                }
                Binding::Unknown => {}
            }
        }
        volumes
    }
}

fn unbound(cause: String) -> Rejection {
    Rejection { reason: "pod has unbound immediate PersistentVolumeClaims".into(), cause }
}

/// For a claim that is Pending in the input. `None` if it may only be waiting for its pod.
fn why_not_bound_later(world: &World, request: &VolumeRequest) -> Option<String> {
    let name = request.class.as_deref().unwrap_or_default();
    match world.storage.class_of(request) {
        _ if name.is_empty() => Some("has no storage class to make it a volume".into()),
        Some((_, class)) => (!class.waits_for_pod).then(|| format!("StorageClass {name} should have bound it at once")),
        None => world.storage.lacks_class(request).then(|| format!("StorageClass {name} does not exist")),
    }
}

pub(super) fn restrictions<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    let rival = cycle.volumes.rivals.iter().find(|(_, holder)| site.sees(*holder));
    found.extend(rival.map(|&(claim, holder)| Misfit::ClaimInUse { claim, holder }));
}

pub(super) fn binding<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    found.extend(cycle.volumes.bound.iter().find_map(|&(claim, volume)| {
        let terms = volume.node_affinity.as_deref()?;
        (!volume.accepts(site.node)).then_some(Misfit::VolumeAffinity { claim, terms })
    }));
    let (storage, mut taken) = (&cycle.world.storage, Vec::new());
    for &(name, request) in &cycle.volumes.requests {
        let Some((class, rules)) = storage.class_that_follows(request) else { continue };
        if let Some(at) = storage.free_for(request, site.node, &taken) {
            taken.push(at);
            continue;
        }
        let topologies = rules.provisioner.as_ref().map(|_| &rules.allowed_topologies[..]);
        let allows = |terms: &[_]| terms.is_empty() || terms.iter().any(|term| term_matches(term, site.node));
        if !topologies.is_some_and(allows) {
            return found.push(Misfit::NoVolume { name, class, topologies });
        }
    }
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
    use crate::model::{Claim, Labels, NodeId, PodSpec, Storage, StorageClass};

    fn of_class(name: &str) -> VolumeRequest {
        VolumeRequest { class: Some(name.into()), size: 1 }
    }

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
            (Binding::Unbound(of_class("unknown")), [""; 3]),
            (Binding::Unbound(of_class("")), ["pod has unbound immediate PersistentVolumeClaims"; 3]),
        ] {
            let (world, spec) = with_claim(Claim { binding, ..Claim::default() });
            assert_eq!(reasons(&world, "", spec), expected);
        }
    }

    #[test]
    fn a_volume_that_is_yet_to_be_made_goes_by_its_class() {
        const NONE: &str = "node(s) didn't find available persistent volumes to bind";
        const UNBOUND: &str = "pod has unbound immediate PersistentVolumeClaims";
        let zonal = StorageClass {
            provisioner: Some("disk".into()),
            waits_for_pod: true,
            allowed_topologies: vec![node_term("zone=b")],
        };
        let classes =
            [("eager".into(), StorageClass { waits_for_pod: false, ..zonal.clone() }), ("zonal".into(), zonal)];
        for (class, of_claim, of_ephemeral) in [
            ("zonal", [NONE, "", NONE], [NONE, "", NONE]),
            ("eager", [UNBOUND; 3], [""; 3]),
            ("gone", [UNBOUND; 3], [UNBOUND; 3]),
        ] {
            let (mut world, spec) =
                with_claim(Claim { binding: Binding::Unbound(of_class(class)), ..Claim::default() });
            world.storage =
                Arc::new(Storage { classes: classes.clone().into(), lists_classes: true, ..Storage::default() });
            assert_eq!(reasons(&world, "", spec), of_claim, "{class}");
            let spec = PodSpec { ephemeral_volumes: vec![("scratch".into(), of_class(class))], ..cpu(0) };
            assert_eq!(reasons(&world, "", spec), of_ephemeral, "{class}");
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
