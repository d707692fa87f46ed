//! The whole cluster at one moment. A clone is a fork: it costs only what then changes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::index::{Postings, key};
use super::*;

/// Add and change objects through the methods, which keep the indexes and sums true.
#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    pub version: Version,
    pub nodes: Table<NodeId, Node>,
    pub pods: Table<PodId, Pod>,
    pub workloads: Table<WorkloadId, Workload>,
    pub budgets: Table<BudgetId, Budget>,
    /// By namespace and name. A claim that is absent is unknown, not missing.
    pub claims: Arc<BTreeMap<(Name, Name), Claim>>,
    pub storage: Arc<Storage>,
    /// By namespace and image, the architectures on which the input shows it Ready. Empty if the nodes have only one.
    pub image_architectures: Arc<BTreeMap<(Name, Name), BTreeSet<Name>>>,
    /// Only those that the input holds.
    pub namespaces: Arc<BTreeMap<Name, Namespace>>,
    pub priority_classes: Arc<BTreeMap<Name, PriorityClass>>,
    pub karpenter: Arc<Karpenter>,
    pub network: Arc<Network>,
    pub admission: Arc<Admission>,
    pub operator_input: Arc<OperatorInput>,
    /// Kept by the engine's operators.
    pub stances: BTreeMap<PodId, Stance>,
    /// By namespace, each list by name.
    pub(super) quotas: Arc<BTreeMap<Name, Arc<Vec<Quota>>>>,
    nodes_by_name: Postings<NodeId>,
    pods_by_label: Postings<PodId>,
    pods_by_namespace: Postings<PodId>,
    pods_by_claim: Postings<PodId>,
    /// Pods with affinity terms, under a label that each term demands of other pods.
    pods_by_term: Postings<PodId>,
    /// Likewise under a label that the selector demands.
    budgets_by_label: Postings<BudgetId>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Namespace {
    pub labels: Labels,
    pub terminating: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PriorityClass {
    pub value: i32,
    pub never_preempts: bool,
    pub global_default: bool,
}

impl World {
    pub fn node_named(&self, name: &str) -> Option<NodeId> {
        self.nodes_by_name.get(key(name)).find(|&id| *self.nodes[id].name == *name && !self.nodes[id].removed)
    }

    pub fn live_nodes(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes.iter().filter(|(_, node)| !node.removed)
    }

    pub fn workload_named(&self, kind: &WorkloadKind, namespace: &str, name: &str) -> Option<WorkloadId> {
        self.workloads.iter().find(|(_, it)| it.is(kind, namespace, name) && !it.missing).map(|(id, _)| id)
    }

    pub fn budget_named(&self, namespace: &str, name: &str) -> Option<BudgetId> {
        let is_it = |budget: &Budget| *budget.name == *name && *budget.namespace == *namespace && !budget.deleted;
        self.budgets.iter().find(|(_, budget)| is_it(budget)).map(|(id, _)| id)
    }

    pub fn claim(&self, namespace: &Name, name: &Name) -> Option<&Claim> {
        self.claims.get(&(namespace.clone(), name.clone()))
    }

    /// The existing pods that use a claim.
    pub fn pods_using<'w>(&'w self, namespace: &'w Name, claim: &'w Name) -> impl Iterator<Item = PodId> {
        self.pods_by_claim.get(key((namespace, claim))).filter(move |&id| {
            let pod = &self.pods[id];
            !pod.gone && pod.namespace == *namespace && pod.spec.claims.contains(claim)
        })
    }

    /// The workload that people know a controller by: a ReplicaSet's owner, else itself.
    pub fn top(&self, id: WorkloadId) -> WorkloadId {
        let workload = &self.workloads[id];
        workload.parent.filter(|_| workload.kind == WorkloadKind::ReplicaSet).unwrap_or(id)
    }

    pub fn top_of_pod(&self, pod: PodId) -> Option<WorkloadId> {
        self.pods[pod].controller.map(|id| self.top(id))
    }

    /// A workload and the ReplicaSets that it owns.
    pub fn family(&self, id: WorkloadId) -> impl Iterator<Item = &Workload> {
        let children = self.workloads[id].children.iter().filter(move |&&child| self.top(child) == id);
        std::iter::once(&self.workloads[id]).chain(children.map(|&child| &self.workloads[child]))
    }

    /// The existing pods of a workload and of its ReplicaSets.
    pub fn pods_of(&self, id: WorkloadId) -> impl Iterator<Item = PodId> {
        self.family(id).flat_map(|workload| workload.pods.iter().copied())
    }

    /// The counts of a workload and of its ReplicaSets.
    pub fn counts(&self, id: WorkloadId) -> Tally {
        self.family(id).fold(Tally::default(), |sum, workload| sum.plus(workload.counts()))
    }

    /// The existing pods that match, in one namespace or in all, by rising id.
    pub fn pods_matching(&self, namespace: Option<&str>, selector: &Selector) -> Vec<PodId> {
        let by_label =
            demands(selector).min_by_key(|keys| keys.iter().map(|&key| self.pods_by_label.count(key)).sum::<usize>());
        let mut found: Vec<PodId> = match (by_label, namespace) {
            (Some(keys), _) => keys.into_iter().flat_map(|key| self.pods_by_label.get(key)).collect(),
            (None, Some(namespace)) => self.pods_by_namespace.get(key(namespace)).collect(),
            (None, None) => self.pods.ids().collect(),
        };
        found.retain(|&id| {
            let pod = &self.pods[id];
            !pod.gone && namespace.is_none_or(|namespace| *pod.namespace == *namespace) && selector.matches(&pod.labels)
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The existing pods with an affinity or anti-affinity term that may match these labels, by rising id.
    pub fn pods_with_terms_for(&self, labels: &Labels) -> Vec<PodId> {
        if self.pods_by_term.is_empty() {
            return Vec::new();
        }
        let mut found: Vec<PodId> = offers(labels).flat_map(|key| self.pods_by_term.get(key)).collect();
        found.retain(|&id| !self.pods[id].gone);
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn add_node(&mut self, node: Node) -> NodeId {
        let name = key(&*node.name);
        let id = self.nodes.push(node);
        self.nodes_by_name.add(name, id);
        id
    }

    /// Its parent, if any, must have been added.
    pub fn add_workload(&mut self, workload: Workload) -> WorkloadId {
        let parent = workload.parent;
        let id = self.workloads.push(workload);
        if let Some(parent) = parent {
            self.workloads[parent].children.push(id);
        }
        id
    }

    /// Its node and controller, if any, must have been added.
    pub fn add_pod(&mut self, pod: Pod) -> PodId {
        let (node, controller, spec) = (pod.node, pod.controller, pod.spec.clone());
        let namespace = key(&*pod.namespace);
        let id = self.pods.push(pod);
        self.pods_by_namespace.add(namespace, id);
        for claim in &spec.claims {
            self.pods_by_claim.add(key((&self.pods[id].namespace, claim)), id);
        }
        let preferred = spec.preferred_pod_affinity.iter().map(|(_, term)| term);
        for term in spec.pod_affinity.iter().chain(&spec.pod_anti_affinity).chain(preferred) {
            for key in term.selector.iter().flat_map(filed_under) {
                self.pods_by_term.add(key, id);
            }
        }
        self.index_labels(id);
        self.charge_quotas(id, i64::saturating_add);
        if let Some(controller) = controller {
            self.workloads[controller].pods.insert(id);
        }
        if let Some(node) = node {
            self.bind(id, node);
        }
        id
    }

    pub fn add_budget(&mut self, budget: Budget) -> BudgetId {
        let selector = budget.selector.clone();
        let id = self.budgets.push(budget);
        self.set_budget_selector(id, selector);
        id
    }

    pub fn set_budget_selector(&mut self, id: BudgetId, selector: Option<Selector>) {
        for pod in std::mem::take(&mut self.budgets[id].pods) {
            self.pods[pod].budgets.retain(|&other| other != id);
        }
        if let Some(selector) = &selector {
            let namespace = self.budgets[id].namespace.clone();
            for label in filed_under(selector) {
                self.budgets_by_label.add(key((&*namespace, label)), id);
            }
            for pod in self.pods_matching(Some(&namespace), selector) {
                self.pods[pod].budgets.push(id);
                self.budgets[id].pods.insert(pod);
            }
        }
        self.budgets[id].selector = selector;
    }

    pub fn set_pod_labels(&mut self, id: PodId, labels: Labels) {
        self.leave_budgets(id);
        self.pods[id].labels = labels;
        self.index_labels(id);
    }

    pub fn bind(&mut self, pod: PodId, node: NodeId) {
        self.nominate(pod, None);
        self.pods[pod].node = Some(node);
        self.nodes[node].pods.push(pod);
        if !self.pods[pod].is_finished() {
            self.charge(pod, i64::saturating_add);
        }
    }

    pub fn nominate(&mut self, pod: PodId, node: Option<NodeId>) {
        if node.is_none() && self.pods[pod].nominated.is_none() {
            return;
        }
        if let Some(earlier) = std::mem::replace(&mut self.pods[pod].nominated, node) {
            self.nodes[earlier].nominated.retain(|&other| other != pod);
        }
        if let Some(node) = node {
            self.nodes[node].nominated.push(pod);
        }
    }

    /// Ends a pod's containers. Its object stays, but holds no room.
    pub fn finish_pod(&mut self, id: PodId, phase: Phase) {
        if !self.pods[id].is_finished() {
            self.charge(id, i64::saturating_sub);
        }
        self.charge_quotas(id, i64::saturating_sub);
        let pod = &mut self.pods[id];
        (pod.phase, pod.ready_since, pod.available) = (phase, None, false);
        self.charge_quotas(id, i64::saturating_add);
    }

    /// The row keeps its node, controller and budgets, for reports.
    pub fn remove_pod(&mut self, id: PodId) {
        self.nominate(id, None);
        if !self.pods[id].is_finished() {
            self.charge(id, i64::saturating_sub);
        }
        self.leave_budgets(id);
        self.charge_quotas(id, i64::saturating_sub);
        self.pods[id].gone = true;
        if let Some(node) = self.pods[id].node {
            self.nodes[node].pods.retain(|&other| other != id);
        }
        if let Some(controller) = self.pods[id].controller {
            self.workloads[controller].pods.remove(&id);
        }
    }

    fn charge(&mut self, id: PodId, operation: impl Fn(i64, i64) -> i64) {
        let Pod { node: Some(node), spec, .. } = &self.pods[id] else { return };
        let node = &mut self.nodes[*node];
        node.requested.combine(&spec.requests, &operation);
        let (cpu, memory) = node.scored_requested;
        node.scored_requested = (operation(cpu, spec.scored_requests.0), operation(memory, spec.scored_requests.1));
    }

    fn leave_budgets(&mut self, id: PodId) {
        for &budget in &self.pods[id].budgets {
            self.budgets[budget].pods.remove(&id);
        }
    }

    fn index_labels(&mut self, id: PodId) {
        let pod = &self.pods[id];
        for (name, value) in pod.labels.iter() {
            self.pods_by_label.add(label_key(name, value), id);
        }
        if self.budgets.len() == 0 {
            return;
        }
        let candidates = offers(&pod.labels).flat_map(|label| self.budgets_by_label.get(key((&*pod.namespace, label))));
        let selects = |budget: &Budget| {
            budget.namespace == pod.namespace && budget.selector.as_ref().is_some_and(|own| own.matches(&pod.labels))
        };
        let mut budgets: Vec<BudgetId> = candidates.filter(|&budget| selects(&self.budgets[budget])).collect();
        budgets.sort_unstable();
        budgets.dedup();
        for &budget in &budgets {
            self.budgets[budget].pods.insert(id);
        }
        self.pods[id].budgets = budgets;
    }
}

/// Where selectors that demand no particular label are filed.
const ANY_LABEL: u64 = 0;

fn label_key(name: &str, value: &str) -> u64 {
    key((name, value))
}

/// For each `In` requirement, the labels of which a matching object must have one.
fn demands(selector: &Selector) -> impl Iterator<Item = Vec<u64>> {
    selector.0.iter().filter_map(|requirement| match &requirement.operator {
        Operator::In(values) => Some(values.iter().map(|value| label_key(&requirement.key, value)).collect()),
        _ => None,
    })
}

fn filed_under(selector: &Selector) -> Vec<u64> {
    demands(selector).next().unwrap_or_else(|| vec![ANY_LABEL])
}

/// Every key under which a selector that matches these labels may be filed.
fn offers(labels: &Labels) -> impl Iterator<Item = u64> {
    labels.iter().map(|(name, value)| label_key(name, value)).chain([ANY_LABEL])
}
