//! How much of the cluster the input shows, judged by its looks and corrected by the user.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::build::{namespace_of, namespaces_with};
use super::clock::Clock;
use super::extent::{is_only_node, left_out_by_bundle};
use super::owners::Owners;
use super::selectors::selector;
use super::{Assumptions, pods};
use crate::model::{Name, WorkloadKind};
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Objects, Snapshot};

/// Which of the cluster's pods the input holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", tag = "kind")]
#[non_exhaustive]
pub enum Scope {
    /// All of them, as far as can be told.
    #[default]
    Whole,
    /// None, as with manifests.
    NoPods,
    /// Those of one node.
    OneNode {
        /// The node.
        node: String,
        /// The namespace, if they are also all in one.
        namespace: Option<String>,
    },
    /// Those of one namespace.
    OneNamespace {
        /// The namespace.
        namespace: String,
    },
    /// Only some, for another reason.
    Partial {
        /// What shows it.
        evidence: String,
    },
}

/// How much of the cluster the input shows, once the user's corrections are applied.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    pub scope: Scope,
    /// The scope before the user's corrections.
    pub looks_like: Scope,
    /// Why pods are thought to be missing, as a phrase: "only the namespace shop". `None` if they are all there.
    pub partial: Option<String>,
    /// Whether pods may be missing even from the nodes that are shown: not so for a listing of one node.
    pub nodes_partial: bool,
    /// The input was cut off, or has objects that could not be read.
    pub damaged: bool,
    /// Every budget is there, if only by the user's word or an empty list.
    pub budgets: bool,
    /// Nothing was left out on purpose or by accident: absent claims and volumes bind no pod.
    pub complete: bool,
    /// How many pods had lost their owner, which was found by its selector.
    pub adopted: usize,
    /// "Karpenter" or "cluster-autoscaler".
    pub node_autoscaler: Option<&'static str>,
    /// Namespaces that have a ResourceQuota, where the first release stored it without its limits.
    pub quotas: Vec<Name>,
    /// Likewise, the webhooks that see evictions.
    pub eviction_webhooks: Vec<Name>,
    /// Whether the webhook configurations were asked for, going by the kinds that the input has.
    pub lists_webhooks: bool,
    /// The kinds of admission and traffic that the input lacks, and that may only not have been asked for.
    pub unlisted: Vec<Kind>,
    /// The time of the input, in RFC 3339.
    pub now: Option<String>,
}

impl Scope {
    /// What the input holds, as a phrase: "only the namespace shop". `None` for the whole cluster.
    pub fn phrase(&self) -> Option<String> {
        Some(match self {
            Self::Whole => return None,
            Self::NoPods => "no pods".to_owned(),
            Self::OneNode { node, namespace: None } => format!("only the pods of {node}"),
            Self::OneNode { node, namespace: Some(namespace) } => format!("only the namespace {namespace} on {node}"),
            Self::OneNamespace { namespace } => format!("only the namespace {namespace}"),
            Self::Partial { evidence } => format!("only some of the pods ({evidence})"),
        })
    }
}

impl Coverage {
    pub(super) fn of(snapshot: &Snapshot, owners: &Owners, assumptions: &Assumptions, clock: Clock) -> Self {
        let (objects, notes) = (&*snapshot.objects, &snapshot.notes);
        let looks_like = detect(snapshot, owners);
        let scope = match assumptions.all_pods.or(assumptions.complete.then_some(true)) {
            Some(true) => Scope::Whole,
            Some(false) if looks_like == Scope::Whole => Scope::Partial { evidence: "as you said".to_owned() },
            _ => looks_like.clone(),
        };
        // An error in the input outweighs the user's word that it is whole.
        let complete = assumptions.complete && !notes.damaged && !notes.forbidden.iter().any(|kind| kind.is_needed());
        let unlisted = unlisted(snapshot);
        Self {
            partial: scope.phrase(),
            nodes_partial: !matches!(scope, Scope::Whole | Scope::OneNode { namespace: None, .. }),
            scope,
            looks_like,
            damaged: notes.damaged,
            budgets: assumptions.all_budgets || has_budgets(snapshot, assumptions.complete && !notes.damaged),
            complete,
            adopted: owners.adopted(),
            node_autoscaler: node_autoscaler(objects),
            quotas: namespaces_with(objects, Kind::ResourceQuota)
                .into_iter()
                .filter(|_| notes.lacks_admission_fields)
                .collect(),
            eviction_webhooks: (objects.webhooks.values().flat_map(|it| &it.webhooks))
                .filter(|webhook| {
                    notes.lacks_admission_fields && webhook.rules.iter().any(raw::WebhookRule::sees_eviction)
                })
                .map(|webhook| webhook.name.name())
                .collect(),
            lists_webhooks: !unlisted.contains(&Kind::ValidatingWebhookConfiguration) || !objects.webhooks.is_empty(),
            unlisted,
            now: clock.0.and_then(raw::Time::rfc3339),
        }
    }
}

/// An empty list leaves no trace in kubectl's output. But every cluster has ServiceAccounts, so with those, the input is
/// taken to be from the whole of [`crate::snapshot::GET_EVERYTHING`].
fn unlisted(snapshot: &Snapshot) -> Vec<Kind> {
    use Kind::*;
    let (counts, notes) = (snapshot.objects.counts(), &snapshot.notes);
    let asked_for_all = snapshot.objects.others(ServiceAccount).any(|it| it.metadata.creation_timestamp.is_some());
    let kinds = [
        Namespace,
        Service,
        ServiceAccount,
        ResourceQuota,
        LimitRange,
        RuntimeClass,
        ValidatingWebhookConfiguration,
        MutatingWebhookConfiguration,
    ];
    let is_shown = |kind: &Kind| asked_for_all || counts.contains_key(kind) || notes.listed.contains(kind);
    kinds.into_iter().filter(|kind| !is_shown(kind) || notes.forbidden.contains(kind)).collect()
}

fn detect(snapshot: &Snapshot, owners: &Owners) -> Scope {
    let objects = &*snapshot.objects;
    if objects.pods.is_empty() {
        return Scope::NoPods;
    }
    let namespace =
        the_only(objects.pods.values().map(|pod| namespace_of(&pod.metadata, None))).map(|name| name.to_string());
    let node = the_only(objects.pods.values().filter_map(|pod| pod.node_name.given()))
        .filter(|node| !is_only_node(node, objects));
    let shortfall = || short_workload(owners).or_else(|| short_budget(objects));
    match (node, namespace) {
        (Some(node), namespace) if !is_single_node_cluster(objects) || shortfall().is_some() => {
            Scope::OneNode { node: node.to_string(), namespace }
        }
        (_, Some(namespace)) => Scope::OneNamespace { namespace },
        _ if snapshot.notes.forbidden.contains(&Kind::Pod) => {
            Scope::Partial { evidence: "listing others was forbidden".to_owned() }
        }
        _ => shortfall()
            .or_else(|| left_out_by_bundle(snapshot))
            .map_or(Scope::Whole, |evidence| Scope::Partial { evidence }),
    }
}

fn the_only(mut names: impl Iterator<Item = Name>) -> Option<Name> {
    let first = names.next()?;
    names.all(|name| name == first).then_some(first)
}

/// A control-plane node that takes ordinary pods, and is the only node listed, as in minikube or k3s.
fn is_single_node_cluster(objects: &Objects) -> bool {
    let roles = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
    let does_everything = |node: &raw::Node| {
        roles.iter().any(|role| node.metadata.labels.get(role).is_some())
            && !node.spec.taints.iter().any(|taint| roles.contains(&&*taint.key))
    };
    objects.nodes.len() == 1 && objects.nodes.values().all(does_everything)
}

fn short_workload(owners: &Owners) -> Option<String> {
    // A Job's pods come and go between two requests of one `kubectl get`.
    owners.0.iter().filter(|(key, _)| key.kind != WorkloadKind::Job).find_map(|(key, owner)| {
        let counted = owner.status()?.pods();
        let found = owners.family_pods(owner).count() as u32;
        (found < counted)
            .then(|| format!("{found} of the {counted} of {} {}/{}", key.kind.name(), key.namespace, key.name))
    })
}

/// Pods are indexed by label first, since a large cluster has thousands of budgets.
fn short_budget(objects: &Objects) -> Option<String> {
    let mut by_label = FxHashMap::<(Name, &Name, &Name), Vec<&raw::Pod>>::default();
    for pod in objects.pods.values().filter(|pod| !objects.budgets.is_empty() && !pods::is_finished(pod)) {
        for (key, value) in pod.metadata.labels.iter() {
            by_label.entry((namespace_of(&pod.metadata, None), key, value)).or_default().push(pod);
        }
    }
    objects.budgets.values().find_map(|budget| {
        let (counted, raw) = (budget.status.as_ref()?.current_healthy as usize, budget.spec.selector.as_ref()?);
        let (namespace, selector) = (namespace_of(&budget.metadata, None), selector(raw));
        let lists = raw
            .match_labels
            .iter()
            .map(|(key, value)| by_label.get(&(namespace.clone(), key, value)).map_or(&[][..], |pods| pods));
        let is_selected = |pod: &&raw::Pod| selector.matches(&pod.metadata.labels);
        let found = match lists.min_by_key(|pods| pods.len()) {
            Some(pods) => pods.iter().copied().filter(is_selected).take(counted).count(),
            None => {
                let in_namespace = objects.pods.range(format!("{namespace}/")..format!("{namespace}0"));
                in_namespace.map(|(_, pod)| &**pod).filter(is_selected).take(counted).count()
            }
        };
        (found < counted)
            .then(|| format!("{found} of the {counted} that PDB {namespace}/{} counts", &*budget.metadata.name))
    })
}

fn has_budgets(snapshot: &Snapshot, is_complete: bool) -> bool {
    let shows_them = is_complete || (snapshot.shows_budgets() && !snapshot.lacks_budgets_elsewhere());
    shows_them && !snapshot.notes.forbidden.contains(&Kind::PodDisruptionBudget)
}

fn node_autoscaler(objects: &Objects) -> Option<&'static str> {
    let names = || {
        objects
            .pods
            .values()
            .map(|pod| &pod.metadata.name)
            .chain(objects.workloads.values().map(|it| &it.metadata.name))
    };
    let node_labels = || objects.nodes.values().flat_map(|node| node.metadata.labels.iter());
    if !objects.node_pools.is_empty()
        || node_labels().any(|(key, _)| key.starts_with("karpenter.sh/"))
        || names().any(|name| name.starts_with("karpenter"))
    {
        return Some("Karpenter");
    }
    let mut taints = objects.nodes.values().flat_map(|node| &node.spec.taints);
    let has_status = objects.others(Kind::ConfigMap).any(|map| map.metadata.name == "cluster-autoscaler-status");
    let is_there = has_status || names().any(|name| name.contains("cluster-autoscaler"));
    (is_there || taints.any(|taint| taint.key.ends_with("ClusterAutoscaler"))).then_some("cluster-autoscaler")
}
