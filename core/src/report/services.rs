//! What a run does to a Service.

use serde::{Deserialize, Serialize};

use super::words::duration;

/// A Service's ready pods over a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ServiceAvailability {
    /// As `namespace/name`.
    pub name: String,
    /// `ClusterIP`, `Headless`, `NodePort` or `LoadBalancer`.
    #[serde(rename = "type")]
    pub kind: String,
    /// The hosts of the Ingresses in front of it. `*` is every host.
    pub hosts: Vec<String>,
    /// The webhooks that it answers, of those that fail closed on the creation or eviction of pods.
    pub webhooks: Vec<String>,
    /// Ready pods at the start.
    pub before: u32,
    /// The fewest at any moment.
    pub lowest: u32,
    /// Ready pods once everything has settled.
    pub after: u32,
    /// The time with none ready; `None` if it does not come back by itself.
    pub seconds_at_zero: Option<f64>,
    /// A label that it selects and that new pods lack. Whatever sets that on running pods is not simulated.
    pub awaits_label: Option<String>,
    /// Seconds and the ready count from then on, starting at 0.
    pub ready: Vec<(f64, u32)>,
}

impl ServiceAvailability {
    /// The headings of [`ServiceAvailability::cells`].
    pub const COLUMNS: [&str; 6] = ["Service", "Serves", "Before", "Lowest", "After", "Down for"];

    /// Its hosts, and then its webhooks.
    pub fn serves(&self) -> Vec<String> {
        let hosts = self.hosts.iter().map(|host| if host == "*" { "any host".into() } else { host.clone() });
        hosts.chain(self.webhooks.iter().map(|name| format!("webhook {name}"))).collect()
    }

    /// Its row in a table.
    pub fn cells(&self) -> [String; 6] {
        let down = match self.seconds_at_zero {
            None if self.awaits_label.is_some() => "until a failover".into(),
            None => "indefinitely".into(),
            Some(seconds) if self.lowest == 0 => duration(seconds),
            Some(_) => "-".into(),
        };
        let serves = Some(super::words::list(self.serves())).filter(|text| !text.is_empty()).unwrap_or("-".into());
        let [before, lowest, after] = [self.before, self.lowest, self.after].map(|count| count.to_string());
        [self.name.clone(), serves, before, lowest, after, down]
    }
}
