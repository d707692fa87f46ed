//! Selectors and affinity terms, from the API's loose form to the model's (apimachinery `meta/v1/helpers.go`).

use crate::model::{Name, NodeSelectorTerm, Operator, PodAffinityTerm, Requirement, Selector};
use crate::snapshot::objects as raw;

pub(super) fn selector(raw: &raw::LabelSelector) -> Selector {
    let mut selector = Selector::of(&raw.match_labels);
    selector.0.extend(raw.match_expressions.iter().map(requirement));
    selector
}

pub(super) fn node_terms(raw: &raw::NodeSelector) -> Vec<NodeSelectorTerm> {
    raw.node_selector_terms.iter().map(node_term).collect()
}

pub(super) fn node_term(raw: &raw::NodeSelectorTerm) -> NodeSelectorTerm {
    NodeSelectorTerm {
        expressions: Selector(raw.match_expressions.iter().map(requirement).collect()),
        fields: raw.match_fields.iter().map(requirement).collect(),
    }
}

pub(super) fn pod_term(raw: &raw::PodAffinityTerm) -> PodAffinityTerm {
    PodAffinityTerm {
        topology_key: raw.topology_key.name(),
        selector: raw.label_selector.as_ref().map(selector),
        namespaces: names(&raw.namespaces),
        namespace_selector: raw.namespace_selector.as_ref().map(selector),
        match_label_keys: names(&raw.match_label_keys),
        mismatch_label_keys: names(&raw.mismatch_label_keys),
    }
}

pub(super) fn names(texts: &[raw::Text]) -> Vec<Name> {
    texts.iter().map(raw::Text::name).collect()
}

/// One that cannot be parsed matches nothing, as in Kubernetes.
pub(super) fn requirement(raw: &raw::Requirement) -> Requirement {
    let bound = match &raw.values[..] {
        [only] => only.parse().ok(),
        _ => None,
    };
    let operator = match (raw.operator, bound) {
        (Some(raw::Operator::In), _) => Operator::In(names(&raw.values)),
        (Some(raw::Operator::NotIn), _) => Operator::NotIn(names(&raw.values)),
        (Some(raw::Operator::Exists), _) => Operator::Exists,
        (Some(raw::Operator::DoesNotExist), _) => Operator::DoesNotExist,
        (Some(raw::Operator::Gt), Some(bound)) => Operator::Gt(bound),
        (Some(raw::Operator::Lt), Some(bound)) => Operator::Lt(bound),
        _ => Operator::In(Vec::new()),
    };
    Requirement { key: raw.key.name(), operator }
}
