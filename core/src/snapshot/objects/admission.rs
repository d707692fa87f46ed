//! What the API server consults before it creates a pod: quotas, LimitRanges and webhooks.

use std::collections::BTreeMap;

use super::{Amount, Empty, LabelSelector, Metadata, Text};

objects! {
    struct Quota {
        metadata: Metadata,
        spec: QuotaSpec,
        status: QuotaStatus,
    }

    struct QuotaSpec {
        /// Only what pods use.
        hard: BTreeMap<Text, Amount>,
        scopes: Vec<Text>,
        scope_selector: ScopeSelector,
    }

    struct ScopeSelector {
        match_expressions: Vec<ScopeRequirement>,
    }

    struct ScopeRequirement {
        scope_name: Text,
        operator: Option<super::Operator>,
        values: Vec<Text>,
    }

    struct QuotaStatus {
        used: BTreeMap<Text, Amount>,
    }

    struct LimitRange {
        metadata: Metadata,
        spec: LimitRangeSpec,
    }

    struct LimitRangeSpec {
        limits: Vec<LimitRangeItem>,
    }

    struct LimitRangeItem {
        r#type: Text,
        min: BTreeMap<Text, Amount>,
        max: BTreeMap<Text, Amount>,
        default: BTreeMap<Text, Amount>,
        default_request: BTreeMap<Text, Amount>,
        max_limit_request_ratio: BTreeMap<Text, Amount>,
    }

    struct WebhookConfiguration {
        metadata: Metadata,
        /// Only those that see the creation or the eviction of pods.
        webhooks: Vec<Webhook>,
    }

    struct Webhook {
        name: Text,
        client_config: ClientConfig,
        rules: Vec<WebhookRule>,
        #[serde(deserialize_with = "super::words::failure_policy")]
        failure_policy: Text,
        namespace_selector: LabelSelector,
        object_selector: LabelSelector,
        /// Only that there are some: their expressions are not evaluated.
        match_conditions: Vec<Empty>,
        timeout_seconds: Option<u32>,
    }

    /// A `url` may hold a token, and is not kept.
    struct ClientConfig {
        service: Option<ServiceReference>,
    }

    struct ServiceReference {
        namespace: Text,
        name: Text,
        path: Text,
        port: Option<u16>,
    }

    /// The first release stored only `resources`, so an empty list here rules nothing out.
    struct WebhookRule {
        api_groups: Vec<Text>,
        operations: Vec<Text>,
        resources: Vec<Text>,
        scope: Text,
    }
}

impl Quota {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
        self.spec.hard.retain(|name, _| is_used_by_pods(name));
        self.status.used.retain(|name, _| is_used_by_pods(name));
    }
}

fn is_used_by_pods(name: &str) -> bool {
    matches!(name, "pods" | "count/pods" | "cpu" | "memory" | "ephemeral-storage")
        || matches!(name, "limits.cpu" | "limits.memory" | "limits.ephemeral-storage")
        || name.starts_with("hugepages-")
        || (name.starts_with("requests.") && name != "requests.storage")
}

impl LimitRange {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
        self.spec.limits.retain(|item| item.r#type == "Container" || item.r#type == "Pod");
    }
}

impl WebhookConfiguration {
    pub(in crate::snapshot) fn trim(&mut self) {
        self.metadata.trim_to(|_| false);
        for webhook in &mut self.webhooks {
            webhook.rules.retain(|rule| rule.sees_creation() || rule.sees_eviction());
            for rule in &mut webhook.rules {
                rule.resources.retain(|name| covers(name, "") || covers(name, "eviction"));
            }
        }
        self.webhooks.retain(|webhook| !webhook.rules.is_empty());
    }
}

impl WebhookRule {
    pub fn sees_creation(&self) -> bool {
        self.sees("")
    }

    pub fn sees_eviction(&self) -> bool {
        self.sees("eviction")
    }

    /// Both are a CREATE in the core group, of `pods` or of its subresource.
    fn sees(&self, subresource: &str) -> bool {
        let allows = |list: &[Text], word: &str| list.is_empty() || list.iter().any(|it| *it == word || *it == "*");
        allows(&self.api_groups, "")
            && allows(&self.operations, "CREATE")
            && self.scope != "Cluster"
            && self.resources.iter().any(|pattern| covers(pattern, subresource))
    }
}

/// apiserver `pkg/admission/plugin/webhook/predicates/rules`: `pods/*` takes in `pods` itself, and `*` no subresource.
fn covers(pattern: &str, subresource: &str) -> bool {
    let (resource, sub) = pattern.split_once('/').unwrap_or((pattern, ""));
    matches!(resource, "pods" | "*") && (sub == "*" || sub == subresource)
}
