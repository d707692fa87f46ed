//! InterPodAffinity's filter (`framework/plugins/interpodaffinity/filtering.go`).

use rustc_hash::FxHashMap;

use super::{Cycle, Misfit, Site};
use crate::engine::scheduler::cycle::holds_room;
use crate::model::{Labels, Name, Pod, PodAffinityTerm, PodId, World};

pub(crate) struct InterPod<'w> {
    /// For each affinity term, the pods that match all of them.
    wanted: Vec<Peers<'w>>,
    wants_itself: bool,
    /// For each anti-affinity term, the pods that match it.
    anti_affinity: Vec<Peers<'w>>,
    /// For each topology key, the pods whose own anti-affinity matches this one.
    existing_anti_affinity: Vec<Peers<'w>>,
    /// The other pods with any term that may match this one.
    pub interested: Vec<PodId>,
}

impl<'w> InterPod<'w> {
    pub fn new(world: &'w World, id: PodId) -> Self {
        let pod = &world.pods[id];
        let wants = |other: &Pod| pod.spec.pod_affinity.iter().all(|term| matches(world, term, pod, other));
        let wanted = |term: &'w PodAffinityTerm| {
            Peers::new(world, &term.topology_key, matching(world, term, id).filter(|&other| wants(&world.pods[other])))
        };
        let anti_affinity =
            |term: &'w PodAffinityTerm| Peers::new(world, &term.topology_key, matching(world, term, id));

        let mut interested = world.pods_with_terms_for(&pod.labels);
        interested.retain(|&other| other != id && holds_room(&world.pods[other]));
        let mut existing_anti_affinity: Vec<Peers> = Vec::new();
        for &other in &interested {
            let owner = &world.pods[other];
            for term in owner.spec.pod_anti_affinity.iter().filter(|term| matches(world, term, owner, pod)) {
                match existing_anti_affinity.iter_mut().find(|peers| *peers.key == term.topology_key) {
                    Some(peers) => peers.add(world, other),
                    None => existing_anti_affinity.push(Peers::new(world, &term.topology_key, [other])),
                }
            }
        }
        Self {
            wanted: pod.spec.pod_affinity.iter().map(wanted).collect(),
            wants_itself: wants(pod),
            anti_affinity: pod.spec.pod_anti_affinity.iter().map(anti_affinity).collect(),
            existing_anti_affinity,
            interested,
        }
    }
}

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    let state = &cycle.inter_pod;
    // The first pod of a group that wants its own company may go anywhere.
    let is_first = || state.wants_itself && !state.wanted.iter().any(|peers| peers.anywhere(site));
    let is_unmet =
        |peers: &Peers| site.node.labels.get(peers.key).is_none() || peers.near(site).is_none() && !is_first();
    let unmet = state.wanted.iter().zip(&cycle.spec.pod_affinity).find(|(peers, _)| is_unmet(peers));
    let clash = |all: &[Peers<'w>]| all.iter().find_map(|peers| Some((peers.key, peers.near(site)?)));
    found.extend(
        (unmet.map(|(_, term)| Misfit::Affinity(term)))
            .or_else(|| clash(&state.anti_affinity).map(|(key, holder)| Misfit::AntiAffinity { key, holder }))
            .or_else(|| {
                clash(&state.existing_anti_affinity).map(|(key, holder)| Misfit::ExistingAntiAffinity { key, holder })
            }),
    );
}

/// The other unfinished pods that a term of this pod matches.
pub(crate) fn matching<'w>(world: &'w World, term: &'w PodAffinityTerm, id: PodId) -> impl Iterator<Item = PodId> {
    let owner = &world.pods[id];
    let namespace = (term.namespaces.is_empty() && term.namespace_selector.is_none()).then_some(&*owner.namespace);
    let candidates = term.selector.iter().flat_map(move |selector| world.pods_matching(namespace, selector));
    candidates.filter(move |&other| {
        other != id && holds_room(&world.pods[other]) && matches(world, term, owner, &world.pods[other])
    })
}

pub(crate) fn matches(world: &World, term: &PodAffinityTerm, owner: &Pod, other: &Pod) -> bool {
    let agrees = |key: &Name| owner.labels.get(key).map(|own| other.labels.get(key) == Some(own));
    covers(world, term, owner, &other.namespace)
        && term.selector.as_ref().is_some_and(|selector| selector.matches(&other.labels))
        && term.match_label_keys.iter().all(|key| agrees(key) != Some(false))
        && term.mismatch_label_keys.iter().all(|key| agrees(key) != Some(true))
}

fn covers(world: &World, term: &PodAffinityTerm, owner: &Pod, namespace: &Name) -> bool {
    match &term.namespace_selector {
        _ if term.namespaces.contains(namespace) => true,
        None => term.namespaces.is_empty() && owner.namespace == *namespace,
        Some(selector) if selector.0.is_empty() => true,
        Some(selector) => {
            // Every namespace has this label, even one that the input leaves out.
            let known = world.namespaces.get(namespace).map_or_else(Labels::default, |known| known.labels.clone());
            selector.matches(&known.with("kubernetes.io/metadata.name", namespace))
        }
    }
}

/// Pods by the value of one label of the node that they are on, or nominated for.
struct Peers<'w> {
    key: &'w Name,
    by_domain: FxHashMap<&'w str, Vec<PodId>>,
}

impl<'w> Peers<'w> {
    fn new(world: &'w World, key: &'w Name, pods: impl IntoIterator<Item = PodId>) -> Self {
        let mut peers = Self { key, by_domain: FxHashMap::default() };
        pods.into_iter().for_each(|id| peers.add(world, id));
        peers
    }

    fn add(&mut self, world: &'w World, id: PodId) {
        let node = world.pods[id].node.or(world.pods[id].nominated).map(|node| &world.nodes[node]);
        if let Some(domain) = node.filter(|node| !node.removed).and_then(|node| node.labels.get(self.key)) {
            self.by_domain.entry(domain).or_default().push(id);
        }
    }

    fn near(&self, site: &Site) -> Option<PodId> {
        self.by_domain.get(&**site.node.labels.get(self.key)?)?.iter().copied().find(|&id| site.sees(id))
    }

    fn anywhere(&self, site: &Site) -> bool {
        self.by_domain.values().flatten().any(|&id| site.sees(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{HOSTNAME, PodSpec};

    #[test]
    fn affinity_needs_one_pod_that_matches_every_term() {
        const NO: &str = "node(s) didn't match pod affinity rules";
        let mut world = nodes(&["a", "a", "b"]);
        running(&mut world, 0, "app=db", cpu(0));
        running(&mut world, 0, "app=cache,tier=back", cpu(0));
        for (terms, expected) in [
            (vec![("zone", "app=db")], ["", "", NO]),
            (vec![(HOSTNAME, "app=db")], ["", NO, NO]),
            (vec![("zone", "app=db"), ("zone", "tier=back")], [NO; 3]),
            (vec![("zone", "app=absent")], [NO; 3]),
            (vec![("zone", "app=web")], [""; 3]),
            (vec![("rack", "app=web")], [NO; 3]),
        ] {
            let pod_affinity = terms.iter().map(|(key, labels)| pod_term(key, labels)).collect();
            assert_eq!(reasons(&world, "app=web", PodSpec { pod_affinity, ..cpu(0) }), expected, "{terms:?}");
        }
    }

    #[test]
    fn anti_affinity_counts_terminating_pods_in_the_terms_namespaces() {
        const NO: &str = "node(s) didn't match pod anti-affinity rules";
        let mut world = nodes(&["a", "a", "b"]);
        let old = running(&mut world, 0, "app=web,hash=1", cpu(0));
        terminate(&mut world, old);
        let base = || pod_term("zone", "app=web");
        let by_name = Some(selector("kubernetes.io/metadata.name=shop"));
        for (term, fits) in [
            (base(), false),
            (pod_term("rack", "app=web"), true),
            (PodAffinityTerm { selector: None, ..base() }, true),
            (PodAffinityTerm { namespaces: vec!["other".into()], ..base() }, true),
            (PodAffinityTerm { namespaces: vec!["other".into()], namespace_selector: by_name, ..base() }, false),
            (PodAffinityTerm { match_label_keys: vec!["hash".into()], ..base() }, true),
            (PodAffinityTerm { mismatch_label_keys: vec!["hash".into()], ..base() }, false),
        ] {
            let spec = PodSpec { pod_anti_affinity: vec![term.clone()], ..cpu(0) };
            assert_eq!(reasons(&world, "app=web,hash=2", spec), if fits { [""; 3] } else { [NO, NO, ""] }, "{term:?}");
        }
    }

    #[test]
    fn an_existing_pods_anti_affinity_binds_newcomers_but_its_affinity_does_not() {
        let mut world = nodes(&["a", "b", "c"]);
        let terms = vec![pod_term("zone", "app=web")];
        running(&mut world, 0, "", PodSpec { pod_anti_affinity: terms.clone(), ..cpu(0) });
        running(&mut world, 1, "", PodSpec { pod_affinity: terms, ..cpu(0) });
        assert_eq!(
            reasons(&world, "app=web", cpu(0)),
            ["node(s) didn't satisfy existing pods anti-affinity rules", "", ""]
        );
    }
}
