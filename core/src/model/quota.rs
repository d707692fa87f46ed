//! ResourceQuotas, and what pods use of them (`pkg/quota/v1/evaluator/core/pods.go`, 1.34).

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Amounts, Name, Pod, PodAffinityTerm, PodId, PodSpec, Requirement, Resources, Selector, World};

#[derive(Clone, Debug, Default)]
pub(crate) struct Quota {
    pub namespace: Name,
    pub name: Name,
    /// A pod counts if it is in all of them.
    pub scopes: Vec<QuotaScope>,
    /// Under the quota's own names: `pods`, `requests.cpu`, `limits.memory`.
    pub hard: Amounts,
    /// Kept by [`super::World`].
    pub used: Amounts,
    /// Pods that have been terminating for so long that the quota controller has stopped counting them.
    pub written_off: BTreeSet<PodId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum QuotaScope {
    Terminating,
    NotTerminating,
    BestEffort,
    NotBestEffort,
    PriorityClass(Requirement),
    CrossNamespacePodAffinity,
    /// One that is about other objects than pods.
    Other,
}

impl Quota {
    pub fn covers(&self, spec: &PodSpec) -> bool {
        self.scopes.iter().all(|scope| scope.contains(spec))
    }

    pub fn used(&self, resource: &str) -> i64 {
        self.used.get(resource).copied().unwrap_or(0)
    }

    /// Adds or takes away what a pod uses in its present phase.
    fn charge(&mut self, id: PodId, pod: &Pod, operation: fn(i64, i64) -> i64) {
        if !self.covers(&pod.spec) {
            return;
        }
        let is_running = !pod.is_finished() && !self.written_off.contains(&id);
        for resource in self.hard.keys().filter(|name| is_running || ***name == *"count/pods") {
            let used = self.used.entry(resource.clone()).or_default();
            *used = operation(*used, pod.spec.quota_usage(resource));
        }
    }
}

impl World {
    /// By name.
    pub fn quotas_in(&self, namespace: &str) -> &[Quota] {
        self.quotas.get(namespace).map_or(&[], |quotas| quotas)
    }

    pub fn remove_quotas(&mut self) {
        self.quotas = Arc::default();
    }

    pub fn remove_quota(&mut self, namespace: &str, name: &str) {
        if let Some(quotas) = Arc::make_mut(&mut self.quotas).get_mut(namespace) {
            Arc::make_mut(quotas).retain(|quota| *quota.name != *name);
        }
    }

    pub fn quotas(&self) -> impl Iterator<Item = &Quota> {
        self.quotas.values().flat_map(|quotas| quotas.iter())
    }

    /// Adds a quota, or replaces the one of its name, and counts what the existing pods use of it.
    pub fn set_quota(&mut self, mut quota: Quota) -> &mut Quota {
        for id in self.pods_matching(Some(&quota.namespace), &Selector::default()) {
            let pod = &self.pods[id];
            if pod.deletion.is_some_and(|it| it.deadline + (it.deadline - it.requested) < 0) {
                quota.written_off.insert(id);
            }
            quota.charge(id, pod, i64::saturating_add);
        }
        let quotas = Arc::make_mut(Arc::make_mut(&mut self.quotas).entry(quota.namespace.clone()).or_default());
        quotas.retain(|other| other.name != quota.name);
        let at = quotas.partition_point(|other| other.name < quota.name);
        quotas.insert(at, quota);
        &mut quotas[at]
    }

    pub(super) fn charge_quotas(&mut self, id: PodId, operation: fn(i64, i64) -> i64) {
        let pod = &self.pods[id];
        if self.quotas.contains_key(&pod.namespace)
            && let Some(quotas) = Arc::make_mut(&mut self.quotas).get_mut(&pod.namespace)
        {
            Arc::make_mut(quotas).iter_mut().for_each(|quota| quota.charge(id, pod, operation));
        }
    }
}

impl QuotaScope {
    fn contains(&self, spec: &PodSpec) -> bool {
        match self {
            Self::Terminating => spec.admission.has_deadline,
            Self::NotTerminating => !spec.admission.has_deadline,
            Self::BestEffort => spec.is_best_effort(),
            Self::NotBestEffort => !spec.is_best_effort(),
            Self::PriorityClass(requirement) => requirement.accepts(spec.priority_class.as_deref()),
            Self::CrossNamespacePodAffinity => {
                let crosses = |term: &PodAffinityTerm| !term.namespaces.is_empty() || term.namespace_selector.is_some();
                let preferred = spec.preferred_pod_affinity.iter().map(|(_, term)| term);
                spec.pod_affinity.iter().chain(&spec.pod_anti_affinity).chain(preferred).any(crosses)
            }
            Self::Other => false,
        }
    }
}

impl PodSpec {
    /// How much it uses of one of a quota's resources.
    pub fn quota_usage(&self, resource: &str) -> i64 {
        match resource.strip_prefix("limits.") {
            _ if resource == "count/pods" => 1,
            Some(name) => self.limit(name).map_or(0, |limit| limit.saturating_add(self.admission.overhead.get(name))),
            None => self.requests.get(resource.strip_prefix("requests.").unwrap_or(resource)),
        }
    }

    /// The whole pod's limit, without overhead. `None` if no container has one.
    pub fn limit(&self, resource: &str) -> Option<i64> {
        self.admission.pod_limits.get(resource).copied().or_else(|| self.sum(|it| it.limits.get(resource).copied()))
    }

    /// The whole pod's request, without overhead. `None` if no container has one.
    pub fn request(&self, resource: &str) -> Option<i64> {
        self.admission.pod_requests.get(resource).copied().or_else(|| self.sum(|it| it.request(resource)))
    }

    fn sum(&self, of: impl Fn(&super::Container) -> Option<i64>) -> Option<i64> {
        let one = |amount: Option<i64>| Resources { cpu: amount.unwrap_or(0), ..Resources::default() };
        let total = || Resources::at_peak(self.containers.iter().map(|it| (it.role, one(of(it))))).cpu;
        self.containers.iter().any(|it| of(it).is_some()).then(total)
    }

    fn is_best_effort(&self) -> bool {
        let amounts = ["cpu", "memory"].into_iter().flat_map(|name| [self.request(name), self.limit(name)]);
        amounts.flatten().all(|amount| amount == 0)
    }
}
