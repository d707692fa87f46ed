//! NodeAffinity (`framework/plugins/nodeaffinity`; component-helpers `scheduling/corev1/nodeaffinity`).

use super::{Cycle, Misfit, Site};
use crate::engine::scheduler::cycle::Rejection;
use crate::model::{Name, Node, NodeId, NodeSelectorTerm, Operator, Pod, PodSpec, World};

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    if !pod_accepts(cycle.pod, site.id, site.node) {
        found.push(Misfit::NodeAffinity);
    }
}

/// A DaemonSet's pin takes the place of its template's required affinity.
pub(super) fn pod_accepts(pod: &Pod, id: NodeId, node: &Node) -> bool {
    match pod.pinned {
        Some(pinned) => pinned == id && pod.spec.node_selector.matches(&node.labels),
        None => accepts(&pod.spec, node),
    }
}

pub(crate) fn accepts(spec: &PodSpec, node: &Node) -> bool {
    spec.node_selector.matches(&node.labels)
        && spec.node_affinity.as_ref().is_none_or(|terms| terms.iter().any(|term| term_matches(term, node)))
}

pub(crate) fn term_matches(term: &NodeSelectorTerm, node: &Node) -> bool {
    !(term.expressions.0.is_empty() && term.fields.is_empty())
        && term.expressions.matches(&node.labels)
        && term.fields.iter().all(|field| field.accepts(Some(&node.name)))
}

pub(crate) fn named_nodes(world: &World, pod: &Pod) -> Option<Vec<NodeId>> {
    if let Some(pinned) = pod.pinned {
        return Some(if world.nodes[pinned].removed { Vec::new() } else { vec![pinned] });
    }
    let mut nodes: Vec<NodeId> = names(&pod.spec)?.into_iter().filter_map(|name| world.node_named(name)).collect();
    nodes.sort_unstable();
    nodes.dedup();
    Some(nodes)
}

pub(crate) fn rejection(pod: &Pod) -> Option<Rejection> {
    (pod.pinned.is_none() && names(&pod.spec)?.is_empty()).then(|| Rejection {
        reason: "pod affinity terms conflict".into(),
        cause: "its node affinity asks for two different node names at once".into(),
    })
}

/// The node names that `matchFields` allows, if every term lists some.
fn names(spec: &PodSpec) -> Option<Vec<&Name>> {
    let mut names = Vec::new();
    for term in spec.node_affinity.as_ref().filter(|terms| !terms.is_empty())? {
        let lists = || {
            term.fields
                .iter()
                .filter_map(|field| if let Operator::In(list) = &field.operator { Some(list) } else { None })
        };
        names.extend(lists().next()?.iter().filter(|name| lists().all(|list| list.contains(name))));
    }
    Some(names)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::*;

    const NO: &str = "node(s) didn't match Pod's node affinity/selector";
    const UNNAMED: &str = "node(s) didn't satisfy plugin(s) [NodeAffinity]";

    #[test]
    fn the_selector_and_any_one_term_must_match() {
        for (node_selector, terms, expected) in [
            ("zone=a", vec!["zone"], ["", NO, NO]),
            ("", vec!["zone=a", "zone=c"], ["", NO, ""]),
            ("zone!=a", vec!["zone in (a,b)"], [NO, "", NO]),
            ("", vec![""], [NO, NO, NO]),
        ] {
            let node_affinity = Some(terms.into_iter().map(node_term).collect());
            let spec = PodSpec { node_selector: selector(node_selector), node_affinity, ..cpu(0) };
            assert_eq!(reasons(&nodes(&["a", "b", "c"]), "", spec), expected);
        }
    }

    #[test]
    fn naming_nodes_leaves_the_others_untried() {
        for (fields, expected) in [
            ("name=n001", [UNNAMED, ""]),
            ("name!=n001", ["", NO]),
            ("name=a,name=b", ["pod affinity terms conflict"; 2]),
        ] {
            let term = NodeSelectorTerm { fields: selector(fields).0, ..NodeSelectorTerm::default() };
            assert_eq!(
                reasons(&nodes(&["a", "a"]), "", PodSpec { node_affinity: Some(vec![term]), ..cpu(0) }),
                expected
            );
        }
    }
}
