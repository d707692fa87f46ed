//! NodeResourcesFit (`framework/plugins/noderesources/fit.go`).

use super::{Cycle, Misfit, Site};
use crate::model::{PodId, PodSpec, Resources};

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    check(cycle.spec, site, found);
}

pub(crate) fn check<'w>(spec: &'w PodSpec, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    let requests = |id: &PodId| &site.world.pods[*id].spec.requests;
    let mut requested = std::borrow::Cow::Borrowed(&site.node.requested);
    site.without.iter().chain(&site.own).for_each(|id| requested.to_mut().subtract(requests(id)));
    site.with.iter().for_each(|id| requested.to_mut().add(requests(id)));

    let (wanted, used, room): (&Resources, &Resources, _) = (&spec.requests, &requested, &site.node.allocatable);
    let mut compare = |resource: &'w str, request: i64, used: i64, allocatable: i64| {
        let free = allocatable.saturating_sub(used);
        if request > 0 && request > free {
            found.push(Misfit::Insufficient { resource, request, free, allocatable });
        }
    };
    compare("pods", 1, used.pods, room.pods);
    compare("cpu", wanted.cpu, used.cpu, room.cpu);
    compare("memory", wanted.memory, used.memory, room.memory);
    compare("ephemeral-storage", wanted.ephemeral_storage, used.ephemeral_storage, room.ephemeral_storage);
    for (name, request) in &wanted.extended {
        compare(name, *request, used.extended(name), room.extended(name));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{NodeId, Phase};

    #[test]
    fn every_short_resource_is_reported() {
        let mut world = nodes(&["a"]);
        running(&mut world, 0, "", cpu(600));
        let asking = |cpu, memory, extended| PodSpec {
            requests: Resources { cpu, memory, extended, pods: 1, ..Resources::default() },
            ..PodSpec::default()
        };
        for (spec, expected) in [
            (cpu(400), ""),
            (cpu(401), "Insufficient cpu"),
            (asking(500, 2 << 30, vec![]), "Insufficient cpu, Insufficient memory"),
            (asking(0, 0, vec![("nvidia.com/gpu".into(), 1)]), "Insufficient nvidia.com/gpu"),
        ] {
            assert_eq!(reasons(&world, "", spec), [expected]);
        }
    }

    #[test]
    fn a_pod_holds_its_room_until_it_has_finished() {
        let mut world = nodes(&["a"]);
        let holder = running(&mut world, 0, "", cpu(1500));
        assert_eq!(reasons(&world, "", cpu(0)), [""], "no request fits even an overcommitted node");
        world.nodes[NodeId(0)].allocatable.pods = 1;
        terminate(&mut world, holder);
        assert_eq!(reasons(&world, "", cpu(1)), ["Too many pods, Insufficient cpu"]);
        world.finish_pod(holder, Phase::Failed);
        assert_eq!(reasons(&world, "", cpu(1)), [""]);
    }
}
