//! The admission of a new pod (`plugin/pkg/admission`, in the order of `pkg/kubeapiserver/options/plugins.go`, 1.34).
//!
//! It runs on every new pod and never again, so a cluster can hold pods that could not be created today. What a webhook
//! that is up would answer is not known: it is taken to allow.

mod limit_range;
mod pod_security;
mod quota;
mod webhooks;

use std::sync::Arc;

pub(crate) use self::webhooks::Backend;
use crate::grammar::quantity;
use crate::model::{Name, Pod, PodSpec, SecurityPolicy, WebhookId, WorkloadId, World};

/// Why the API server will not create a pod.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Denial {
    pub by: Denier,
    /// In the API server's words.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Denier {
    NamespaceTerminating,
    /// These three name an object that does not exist.
    ServiceAccount(Name),
    PriorityClass(Name),
    RuntimeClass(Name),
    LimitRange(Name),
    PodSecurity,
    /// It fails closed, and has no ready pod.
    Webhook(WebhookId),
    /// The pod omits a request or a limit that the quota counts.
    QuotaUnspecified(Name),
    QuotaExceeded(Name),
    /// The input's `ReplicaFailure` condition, for a cause that the input does not otherwise show.
    ReplicaFailure,
}

impl Denier {
    /// What refuses, in a few words: "ResourceQuota team".
    pub fn name(&self, world: &World) -> String {
        match self {
            Self::NamespaceTerminating => "the deletion of its namespace".into(),
            Self::ServiceAccount(name) => format!("the missing ServiceAccount {name}"),
            Self::PriorityClass(name) => format!("the missing PriorityClass {name}"),
            Self::RuntimeClass(name) => format!("the missing RuntimeClass {name}"),
            Self::LimitRange(name) => format!("LimitRange {name}"),
            Self::PodSecurity => "Pod Security".into(),
            Self::Webhook(id) => format!("webhook {}", world.admission[*id].name),
            Self::QuotaUnspecified(name) | Self::QuotaExceeded(name) => format!("ResourceQuota {name}"),
            Self::ReplicaFailure => "the cause of its ReplicaFailure".into(),
        }
    }
}

impl World {
    /// The spec that the pod would have if it were created now, or why it would not be.
    pub fn admit(&self, pod: &Pod) -> Result<Arc<PodSpec>, Denial> {
        self.admit_with(pod, true)
    }

    /// The same for one more pod of a workload's template.
    pub fn admit_template(&self, id: WorkloadId) -> Result<Arc<PodSpec>, Denial> {
        let workload = &self.workloads[id];
        let is_current = |child: &WorkloadId| self.workloads[*child].template.digest == workload.template.digest;
        let controller = workload.children.iter().copied().rfind(is_current).unwrap_or(id);
        let (maker, name) = (&self.workloads[controller], format!("{}-", self.workloads[controller].name));
        let pod =
            Pod::new(maker.namespace.clone(), name.into(), maker.template.labels.clone(), maker.template.spec.clone());
        self.admit(&Pod { controller: Some(controller), ..pod })
    }

    pub(super) fn admit_with(&self, pod: &Pod, calls_webhooks: bool) -> Result<Arc<PodSpec>, Denial> {
        let namespace = self.namespaces.get(&pod.namespace);
        if namespace.is_some_and(|namespace| namespace.terminating) {
            let why =
                format!("unable to create new content in namespace {} because it is being terminated", pod.namespace);
            return Err(forbidden(pod, Denier::NamespaceTerminating, &why));
        }
        let call = |mutating: bool| if calls_webhooks { webhooks::call_for(self, pod, mutating) } else { Ok(()) };
        let is_judged = !self.admission.lacks_pod_fields;
        let ranges =
            self.admission.limit_ranges.get(&pod.namespace).filter(|_| is_judged).map_or(&[][..], Vec::as_slice);

        let spec = limit_range::with_defaults(&pod.spec, ranges);
        self.find_named_objects(pod)?;
        call(true)?;
        limit_range::check(pod, &spec, ranges)?;
        if let Some(policy) = namespace.and_then(|it| SecurityPolicy::of(&it.labels)).filter(|_| is_judged) {
            pod_security::check(pod, policy)?;
        }
        call(false)?;
        quota::check(self, pod, &spec)?;
        self.repeat_failure(pod)?;
        Ok(spec)
    }

    fn find_named_objects(&self, pod: &Pod) -> Result<(), Denial> {
        let (known, named, namespace) = (&self.admission, &pod.spec.admission, &pod.namespace);
        if let Some(name) = &named.service_account
            && known.service_accounts.get(namespace).is_some_and(|accounts| !accounts.contains(name))
        {
            let why =
                format!("error looking up service account {namespace}/{name}: serviceaccount \"{name}\" not found");
            return Err(forbidden(pod, Denier::ServiceAccount(name.clone()), &why));
        }
        if let Some(name) = &pod.spec.priority_class
            && known.lists_priority_classes
            && !self.priority_classes.contains_key(name)
        {
            let why = format!("no PriorityClass with name {name} was found");
            return Err(forbidden(pod, Denier::PriorityClass(name.clone()), &why));
        }
        if let Some(name) = &named.runtime_class
            && known.runtime_classes.as_ref().is_some_and(|classes| !classes.contains(name))
        {
            let why = format!("pod rejected: RuntimeClass \"{name}\" not found");
            return Err(forbidden(pod, Denier::RuntimeClass(name.clone()), &why));
        }
        Ok(())
    }

    /// What refuses a ReplicaSet's pods today is taken to go on refusing them, and those of a later one just like it.
    fn repeat_failure(&self, pod: &Pod) -> Result<(), Denial> {
        let Some(controller) = pod.controller else { return Ok(()) };
        let top = self.top(controller);
        let Some(failure) = self.admission.replica_failures.get(&top) else { return Ok(()) };
        let is_alike =
            controller == failure.controller || (controller > failure.controller && pod.spec == failure.spec);
        let has_room = |most: usize| self.pods_of(top).filter(|&it| !self.pods[it].is_finished()).count() < most;
        match !is_alike || failure.most_pods.is_some_and(has_room) {
            true => Ok(()),
            false => Err(Denial { by: Denier::ReplicaFailure, message: failure.message.to_string() }),
        }
    }
}

fn forbidden(pod: &Pod, by: Denier, why: &str) -> Denial {
    Denial { by, message: format!("pods \"{}\" is forbidden: {why}", pod.name) }
}

/// An amount of a resource, or of a quota's, as the API server prints it.
fn amount(resource: &str, amount: i64) -> String {
    match resource.rsplit('.').next() {
        Some("cpu") => quantity::cpu(amount),
        _ => quantity::exact(amount),
    }
}
