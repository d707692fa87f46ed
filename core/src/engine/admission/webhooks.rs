//! From a webhook to its Service to its ready pods (apiserver `pkg/admission/plugin/webhook`).

use super::{Denial, Denier};
use crate::model::{Called, Labels, Millis, Pod, ServiceId, Webhook, WebhookId, World};

/// What answers a webhook's calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Backend {
    /// A Service whose ready pods can be counted.
    Service(ServiceId),
    /// Its Service does not exist.
    Missing,
    /// A URL, or a Service whose pods the input does not show. It is taken to be up.
    Unknown,
}

impl World {
    pub fn backend(&self, webhook: &Webhook) -> Backend {
        let Some(named) = &webhook.service else { return Backend::Unknown };
        match self.network.service_named(&named.namespace, &named.name) {
            Some(id) if self.network[id].is_counted => Backend::Service(id),
            None if self.admission.lists_services => Backend::Missing,
            Some(_) | None => Backend::Unknown,
        }
    }

    pub fn is_down(&self, webhook: &Webhook) -> bool {
        match self.backend(webhook) {
            Backend::Service(id) => self.ready_endpoints(id) == 0,
            Backend::Missing => true,
            Backend::Unknown => false,
        }
    }

    /// The webhooks that fail closed on the creation or eviction of pods, and that a Service answers.
    pub fn webhooks_behind(&self, service: ServiceId) -> impl Iterator<Item = (WebhookId, &Webhook)> {
        self.admission.fail_closed().filter(move |(_, webhook)| self.backend(webhook) == Backend::Service(service))
    }

    /// The webhook that fails an eviction. One whose pod is evicted at the same instant still answers: kubectl sends a
    /// node's evictions together, sooner than the Service's endpoints change.
    pub(in crate::engine) fn webhook_against_eviction(&self, pod: &Pod, now: Millis) -> Option<WebhookId> {
        let is_just_leaving = |it: &Pod| it.ready_since.is_some() && it.deletion.is_some_and(|it| it.requested == now);
        let still_answers = |webhook: &Webhook| match self.backend(webhook) {
            Backend::Service(id) => self.endpoints(id).into_iter().any(|it| is_just_leaving(&self.pods[it])),
            Backend::Missing | Backend::Unknown => false,
        };
        let fails = |webhook: &Webhook| {
            webhook.sees_eviction
                && webhook.is_called(self, &pod.namespace, &Labels::default()) == Called::Yes
                && self.is_down(webhook)
                && !still_answers(webhook)
        };
        self.admission.fail_closed().find(|(_, webhook)| fails(webhook)).map(|(id, _)| id)
    }

    /// The API server's error for a call to a webhook that is down.
    pub fn webhook_error(&self, id: WebhookId) -> String {
        let webhook = &self.admission[id];
        let service = webhook.service.clone().unwrap_or_default();
        let (name, path) = (&service.name, if service.path.is_empty() { "/" } else { &service.path });
        let cause = match self.backend(webhook) {
            Backend::Missing => format!("service \"{name}\" not found"),
            Backend::Service(_) | Backend::Unknown => format!("no endpoints available for service \"{name}\""),
        };
        format!(
            "Internal error occurred: failed calling webhook \"{}\": failed to call webhook: \
             Post \"https://{name}.{}.svc:{}{path}?timeout={}s\": {cause}",
            webhook.name, service.namespace, service.port, webhook.timeout_seconds
        )
    }
}

/// Calls the mutating webhooks, or the validating ones.
pub(super) fn call_for(world: &World, pod: &Pod, mutating: bool) -> Result<(), Denial> {
    let fails = |webhook: &Webhook| {
        webhook.is_mutating == mutating
            && webhook.sees_creation
            && webhook.is_called(world, &pod.namespace, &pod.labels) == Called::Yes
            && world.is_down(webhook)
    };
    match world.admission.fail_closed().find(|(_, webhook)| fails(webhook)) {
        Some((id, _)) => Err(Denial { by: Denier::Webhook(id), message: world.webhook_error(id) }),
        None => Ok(()),
    }
}
