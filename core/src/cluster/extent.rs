//! Signs of how far an input reaches, beyond where its pods are.

use rustc_hash::FxHashSet;

use crate::snapshot::objects::{Operator, PodSpec};
use crate::snapshot::{Bundle, Kind, Objects, Snapshot};

/// Whether this node is the only one listed, no DaemonSet counts more, and one that is meant for every node counts it.
pub(super) fn is_only_node(node: &str, objects: &Objects) -> bool {
    let daemon_sets = objects.workloads.iter().filter(|((_, kind), _)| *kind == Kind::DaemonSet);
    let mut counts = daemon_sets.filter_map(|(_, it)| Some((it, it.status.as_ref()?.desired_number_scheduled)));
    objects.nodes.keys().eq([node])
        && counts.clone().all(|(_, count)| count <= 1)
        && counts.any(|(it, count)| count == 1 && is_for_every_node(&it.spec.template.spec))
}

/// kube-proxy and most network plugins ask for an operating system or an architecture, and for nothing narrower.
fn is_for_every_node(spec: &PodSpec) -> bool {
    let terms = spec.affinity.iter().flat_map(|it| &it.node_affinity.required).flat_map(|it| &it.node_selector_terms);
    let required = terms.flat_map(|term| term.match_expressions.iter().chain(&term.match_fields));
    let narrowing = required.filter(|it| !matches!(it.operator, Some(Operator::NotIn | Operator::DoesNotExist)));
    let mut keys = spec.node_selector.iter().map(|(key, _)| &**key).chain(narrowing.map(|it| &*it.key));
    keys.all(|key| key.ends_with("kubernetes.io/os") || key.ends_with("kubernetes.io/arch"))
}

/// What shows that a tool collected only some namespaces.
pub(super) fn left_out_by_bundle(snapshot: &Snapshot) -> Option<String> {
    let namespaces = || snapshot.objects.pods.values().map(|pod| &*pod.metadata.namespace).collect::<FxHashSet<&str>>();
    let evidence = match snapshot.notes.bundle? {
        Bundle::MustGather => "a must-gather leaves most namespaces out",
        Bundle::ClusterInfoDump if namespaces().len() > 2 => return None,
        Bundle::ClusterInfoDump => "a cluster-info dump has two namespaces unless it is given --all-namespaces",
    };
    Some(evidence.to_owned())
}
