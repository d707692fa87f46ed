//! What stands between a controller and a new pod. Quotas, which change as pods come and go, are in `quota`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Labels, Name, PodSecurity, PodSpec, Resources, Selector, WorkloadId, World};

/// Amounts by the name of their resource, where being absent differs from being zero. CPU is in millicores.
pub(crate) type Amounts = BTreeMap<Name, i64>;

/// The parts of a pod's spec that only admission reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct AdmissionSpec {
    /// `None` is `default`.
    pub service_account: Option<Name>,
    pub runtime_class: Option<Name>,
    /// `activeDeadlineSeconds` is set, which is what a quota means by `Terminating`.
    pub has_deadline: bool,
    /// `spec.resources`, which take the place of the containers' sum.
    pub pod_requests: Amounts,
    pub pod_limits: Amounts,
    pub overhead: Resources,
    pub security: PodSecurity,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Admission {
    /// By namespace, each list by name.
    pub limit_ranges: BTreeMap<Name, Vec<LimitRange>>,
    /// In the order in which they are called: the mutating ones first.
    pub webhooks: Vec<Webhook>,
    /// Only for namespaces whose accounts are all in the input.
    pub service_accounts: BTreeMap<Name, BTreeSet<Name>>,
    /// `None` unless the input lists them.
    pub runtime_classes: Option<BTreeSet<Name>>,
    /// Whether [`World::priority_classes`] has them all.
    pub lists_priority_classes: bool,
    /// Whether a Service that is not in the input does not exist.
    pub lists_services: bool,
    /// The pods were stored without their limits and security contexts, so no rule on those can be applied.
    pub lacks_pod_fields: bool,
    /// By the top-most workload.
    pub replica_failures: BTreeMap<WorkloadId, ReplicaFailure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WebhookId(u32);

impl Admission {
    /// The webhooks whose being down stops the creation or the eviction of pods.
    pub fn fail_closed(&self) -> impl Iterator<Item = (WebhookId, &Webhook)> {
        (0..).map(WebhookId).zip(&self.webhooks).filter(|(_, webhook)| webhook.fails_closed)
    }
}

impl std::ops::Index<WebhookId> for Admission {
    type Output = Webhook;

    fn index(&self, id: WebhookId) -> &Webhook {
        &self.webhooks[id.0 as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LimitRange {
    pub name: Name,
    /// For a container that sets none.
    pub default_limits: Amounts,
    pub default_requests: Amounts,
    pub per_container: Vec<Bounds>,
    pub per_pod: Vec<Bounds>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub min: Amounts,
    pub max: Amounts,
    /// `maxLimitRequestRatio`, in thousandths.
    pub max_ratio: Amounts,
}

/// A ReplicaSet's condition, which says that its pods are being refused.
#[derive(Clone, Debug)]
pub(crate) struct ReplicaFailure {
    pub controller: WorkloadId,
    pub spec: Arc<PodSpec>,
    pub message: Name,
    /// Where a full quota is the cause, how many pods the workload had. The quota goes on allowing that many.
    pub most_pods: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Webhook {
    pub name: Name,
    pub is_mutating: bool,
    pub sees_creation: bool,
    pub sees_eviction: bool,
    /// `failurePolicy: Fail`, which is the default.
    pub fails_closed: bool,
    /// `None` if it is called by URL.
    pub service: Option<WebhookService>,
    pub namespace_selector: Selector,
    pub object_selector: Selector,
    /// It has `matchConditions`, which may spare any request.
    pub is_conditional: bool,
    pub timeout_seconds: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct WebhookService {
    pub namespace: Name,
    pub name: Name,
    pub port: u16,
    pub path: Name,
}

/// Whether a webhook is called for a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Called {
    No,
    /// That depends on `matchConditions`, or on labels of a namespace that is not in the input.
    Perhaps,
    Yes,
}

const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";

impl Webhook {
    /// For an object with these labels. An Eviction has none.
    pub fn is_called(&self, world: &World, namespace: &str, labels: &Labels) -> Called {
        if self.object_selector.matches(labels) { self.is_called_in(world, namespace) } else { Called::No }
    }

    /// For the objects of a namespace that its `objectSelector` accepts.
    pub fn is_called_in(&self, world: &World, namespace: &str) -> Called {
        let labels = world.namespaces.get(namespace).map(|it| &it.labels);
        let by_requirement = self.namespace_selector.0.iter().map(|requirement| {
            let value = match labels {
                _ if *requirement.key == *NAMESPACE_NAME => Some(namespace),
                Some(labels) => labels.get(&requirement.key).map(|value| &**value),
                None => return Called::Perhaps,
            };
            if requirement.accepts(value) { Called::Yes } else { Called::No }
        });
        by_requirement.fold(if self.is_conditional { Called::Perhaps } else { Called::Yes }, Called::min)
    }
}
