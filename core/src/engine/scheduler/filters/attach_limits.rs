//! NodeVolumeLimits (`framework/plugins/nodevolumelimits/csi.go`).

use super::{Cycle, Misfit, Site};
use crate::model::{Binding, Name, PodId, VolumeRequest, World};

/// A volume, which counts once however many pods on a node use it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Attachment<'w> {
    Claim { namespace: &'w Name, name: &'w Name },
    Ephemeral(PodId, &'w Name),
}

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    for (driver, limit) in &site.node.attach_limits {
        let own: Vec<Attachment> = attachments(cycle.world, cycle.id, driver).collect();
        if own.is_empty() {
            continue;
        }
        let mut attached: Vec<_> = site.pods().flat_map(|pod| attachments(cycle.world, pod, driver)).collect();
        let adds_any = own.iter().any(|volume| !attached.contains(volume));
        attached.extend(own);
        attached.sort_unstable();
        attached.dedup();
        if adds_any && attached.len() > *limit as usize {
            return found.push(Misfit::AttachLimit { driver, limit: *limit });
        }
    }
}

fn attachments<'w>(world: &'w World, id: PodId, driver: &'w Name) -> impl Iterator<Item = Attachment<'w>> {
    let pod = &world.pods[id];
    let provisioner = move |request: &VolumeRequest| world.storage.class_of(request)?.1.provisioner.as_ref();
    let driver_of = move |claim: &Name| match &world.claim(&pod.namespace, claim)?.binding {
        Binding::Bound(volume) => volume.driver.as_ref(),
        Binding::Unbound(request) => provisioner(request),
        Binding::Unknown => None,
    };
    let claims = pod.spec.claims.iter().filter(move |name| driver_of(name) == Some(driver));
    let ephemeral = pod.spec.ephemeral_volumes.iter().filter(move |(name, request)| {
        provisioner(request).or_else(|| driver_of(&format!("{}-{name}", pod.name).into())) == Some(driver)
    });
    (claims.map(|name| Attachment::Claim { namespace: &pod.namespace, name }))
        .chain(ephemeral.map(move |(name, _)| Attachment::Ephemeral(id, name)))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{Claim, NodeId, PodSpec, Volume};

    #[test]
    fn a_nodes_distinct_volumes_of_one_driver_count_against_its_limit() {
        let mut world = nodes(&["a"]);
        world.nodes[NodeId(0)].attach_limits = vec![("disk".into(), 2)];
        for (name, driver) in [("a", "disk"), ("b", "disk"), ("c", "disk"), ("files", "nfs")] {
            let binding = Binding::Bound(Volume { driver: Some(driver.into()), ..Volume::default() });
            Arc::make_mut(&mut world.claims)
                .insert((NAMESPACE.into(), name.into()), Claim { binding, ..Claim::default() });
        }
        let using = |claims: &str| PodSpec { claims: claims.split(' ').map(Name::from).collect(), ..cpu(0) };
        running(&mut world, 0, "", using("a"));
        running(&mut world, 0, "", using("a files"));
        for (claims, expected) in [("b", ""), ("a b files", ""), ("b c", "node(s) exceed max volume count")] {
            assert_eq!(reasons(&world, "", using(claims)), [expected], "{claims}");
        }
        world.nodes[NodeId(0)].attach_limits = vec![("disk".into(), 0)];
        assert_eq!(reasons(&world, "", using("a")), [""], "one that is attached already needs no slot");
    }
}
