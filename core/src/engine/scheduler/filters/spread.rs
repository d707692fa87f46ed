//! PodTopologySpread's filter (`framework/plugins/podtopologyspread/filtering.go`).

use rustc_hash::FxHashMap;

use super::{Cycle, Misfit, Site, node_affinity, taints};
use crate::model::{Node, NodeId, Pod, PodId, Requirement, Selector, SpreadConstraint, World};

/// One `DoNotSchedule` constraint, counted.
pub(crate) struct Spread<'w> {
    constraint: &'w SpreadConstraint,
    /// The pods that it counts wherever they are placed, by rising id.
    peers: Vec<PodId>,
    counts_itself: bool,
    counts: FxHashMap<&'w str, u32>,
    /// The two emptiest domains, so that one is left whichever a trial changes.
    emptiest: Vec<(u32, &'w str)>,
}

/// The arithmetic of a refusal.
#[derive(Clone, Copy)]
pub(crate) struct Skew<'w> {
    pub constraint: &'w SpreadConstraint,
    pub domain: &'w str,
    /// With the pod added.
    pub count: u32,
    pub least: u32,
    /// `None` where there are fewer domains than `minDomains`.
    pub emptiest: Option<&'w str>,
}

impl<'w> Spread<'w> {
    pub fn all(world: &'w World, id: PodId) -> Vec<Self> {
        let required = world.pods[id].spec.topology_spread.iter().filter(|constraint| constraint.required);
        required.map(|constraint| Self::new(world, id, constraint)).collect()
    }

    fn new(world: &'w World, id: PodId, constraint: &'w SpreadConstraint) -> Self {
        let pod = &world.pods[id];
        let domain = |id: NodeId| {
            let node = &world.nodes[id];
            node.labels.get(&constraint.topology_key).filter(|_| is_eligible(pod, constraint, id, node))
        };
        let mut counts = FxHashMap::<&str, u32>::default();
        for (id, node) in world.nodes.iter() {
            if let Some(value) = node.labels.get(&constraint.topology_key)
                && !counts.contains_key(&**value)
                && is_eligible(pod, constraint, id, node)
            {
                counts.insert(value, 0);
            }
        }
        let peers = peers(world, id, constraint);
        for value in peers.iter().filter_map(|&peer| domain(world.pods[peer].node?)) {
            *counts.entry(value).or_default() += 1;
        }
        let mut emptiest = Vec::with_capacity(3);
        for (&value, &count) in &counts {
            emptiest.push((count, value));
            emptiest.sort();
            emptiest.truncate(2);
        }
        let counts_itself = selector(pod, constraint).is_some_and(|selector| selector.matches(&pod.labels));
        Self { constraint, peers, counts_itself, counts, emptiest }
    }

    fn misfit(&self, site: &Site<'w, '_>) -> Option<Misfit<'w>> {
        let constraint = self.constraint;
        let Some(domain) = site.node.labels.get(&constraint.topology_key).map(|value| &**value) else {
            return Some(Misfit::SpreadLabel(&constraint.topology_key));
        };
        let among = |pods: &[PodId]| pods.iter().filter(|id| self.peers.binary_search(id).is_ok()).count() as u32;
        let here = (self.counts.get(domain).unwrap_or(&0) + among(site.with)).saturating_sub(among(site.without));
        let elsewhere = self.emptiest.iter().copied().find(|(_, other)| *other != domain);
        let (least, emptiest) = match elsewhere.filter(|(count, _)| *count < here).unwrap_or((here, domain)) {
            _ if self.counts.len() < constraint.min_domains as usize => (0, None),
            (least, emptiest) => (least, Some(emptiest)),
        };
        let count = here + u32::from(self.counts_itself);
        (count - least > constraint.max_skew).then_some(Misfit::Spread(Skew {
            constraint,
            domain,
            count,
            least,
            emptiest,
        }))
    }
}

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    found.extend(cycle.spread.iter().find_map(|spread| spread.misfit(site)));
}

/// Whether a node's pods count. A cordoned node's do, unless the constraint honours taints.
pub(crate) fn is_eligible(pod: &Pod, constraint: &SpreadConstraint, id: NodeId, node: &Node) -> bool {
    let mut alike = pod.spec.topology_spread.iter().filter(|other| other.required == constraint.required);
    !node.removed
        && alike.all(|other| node.labels.get(&other.topology_key).is_some())
        && (!constraint.honor_node_affinity || node_affinity::pod_accepts(pod, id, node))
        && (!constraint.honor_taints || taints::untolerated(&pod.spec, node).next().is_none())
}

/// The other pods that a constraint counts. Unlike a budget's, its empty selector counts none.
pub(crate) fn peers(world: &World, id: PodId, constraint: &SpreadConstraint) -> Vec<PodId> {
    let pod = &world.pods[id];
    let selector = selector(pod, constraint).filter(|selector| !selector.0.is_empty());
    let mut peers = selector.map(|selector| world.pods_matching(Some(&pod.namespace), &selector)).unwrap_or_default();
    peers.retain(|&peer| peer != id && world.pods[peer].is_active());
    peers
}

fn selector(pod: &Pod, constraint: &SpreadConstraint) -> Option<Selector> {
    let mut selector = constraint.selector.clone()?;
    let own = constraint.match_label_keys.iter().filter_map(|key| Some(Requirement::equals(key, pod.labels.get(key)?)));
    selector.0.extend(own);
    Some(selector)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::{self, *};
    use crate::model::{Labels, PodSpec};

    const NO: &str = "node(s) didn't match pod topology spread constraints";
    const CORDONED: &str = "node(s) were unschedulable";

    #[test]
    fn a_drained_zone_still_counts_unless_the_constraint_says_otherwise() {
        let mut world = nodes(&["a", "b", "c"]);
        let pods = [0, 1, 2].map(|node| running(&mut world, node, "app=web,hash=1", cpu(0)));
        cordon(&mut world, 0);
        terminate(&mut world, pods[0]);
        let base = || spread("zone", "app=web");
        for (constraint, node_selector, fits) in [
            (base(), "", false),
            (SpreadConstraint { max_skew: 2, ..base() }, "", true),
            (SpreadConstraint { honor_taints: true, ..base() }, "", true),
            (SpreadConstraint { honor_taints: true, min_domains: 3, ..base() }, "", false),
            (base(), "zone!=a", true),
            (SpreadConstraint { honor_node_affinity: false, ..base() }, "zone!=a", false),
            (SpreadConstraint { match_label_keys: vec!["hash".into()], ..base() }, "", true),
            (SpreadConstraint { required: false, ..base() }, "", true),
            (spread("zone", ""), "", true),
            (spread("zone", "hash=1"), "", true),
        ] {
            let node_selector = fixture::selector(node_selector);
            let spec = PodSpec { topology_spread: vec![constraint.clone()], node_selector, ..cpu(0) };
            let others = if fits { "" } else { NO };
            assert_eq!(reasons(&world, "app=web,hash=2", spec), [CORDONED, others, others], "{constraint:?}");
        }
    }

    #[test]
    fn a_node_without_the_key_is_neither_a_place_nor_a_domain() {
        let mut world = nodes(&["a", "b"]);
        world.nodes[NodeId(1)].labels = Labels::default();
        running(&mut world, 0, "app=web", cpu(0));
        let spec = PodSpec { topology_spread: vec![spread("zone", "app=web")], ..cpu(0) };
        assert_eq!(reasons(&world, "app=web", spec), [String::new(), format!("{NO} (missing required label)")]);
    }
}
