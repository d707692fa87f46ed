//! A cluster before and after new manifests, and what can be said of them without draining anything.

use super::{Action, Applying, ObjectChange, ReviewOptions};
use crate::Error;
use crate::cluster::Cluster;
use crate::report::words::count;
use crate::report::{Assumed, Finding, Unchecked};
use crate::rollout::api;
use crate::snapshot::Snapshot;

/// New manifests, laid over a cluster.
pub struct Change {
    pub(super) before: Cluster,
    pub(super) after: Cluster,
    /// In their namespaces, and with their stand-ins.
    pub(super) manifests: Snapshot,
    /// The size of the default cluster, if that is what both are on.
    pub(super) default_nodes: Option<usize>,
    pub(super) objects: Vec<ObjectChange>,
    pub(super) findings: Vec<Finding>,
    pub(super) resolved: Vec<Finding>,
    pub(super) unchecked: Vec<Unchecked>,
    pub(super) assumed: Vec<Assumed>,
}

impl Change {
    /// Applies the manifests, and lets their rollouts run as far as they get. `cluster` is a snapshot, or the old manifests.
    pub fn new(cluster: &Cluster, manifests: &Snapshot, options: &ReviewOptions) -> Result<Self, Error> {
        Ok(Applying::new(cluster, manifests, options)?.finish())
    }

    /// The cluster without the change. For old manifests, it is the default cluster with them on it.
    pub fn before(&self) -> &Cluster {
        &self.before
    }

    /// The cluster with it.
    pub fn after(&self) -> &Cluster {
        &self.after
    }

    /// What is wrong with the change itself or its rollouts, whatever is done next.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub(super) fn basis(&self) -> String {
        match self.default_nodes {
            Some(nodes) => format!(
                "Old against new manifests, on a default cluster of {} in {}, with room to spare.",
                count(nodes, "node"),
                count(nodes.min(3), "zone")
            ),
            None => format!("Laid over the cluster: {}.", self.before.summary().line()),
        }
    }

    pub(super) fn reject(&mut self, kind: &str, namespace: &str, name: &str, fault: &str) {
        let key = if namespace.is_empty() { name.into() } else { format!("{namespace}/{name}") };
        self.objects.push(ObjectChange::new(kind, key, Action::Rejected, vec![api::refusal(kind, name, fault)]));
    }

    /// Adds a doubt, unless one of its kind is told already.
    pub(super) fn doubt(&mut self, doubt: Unchecked) {
        if !self.unchecked.iter().any(|known| known.id == doubt.id) {
            self.unchecked.push(doubt);
        }
    }
}
