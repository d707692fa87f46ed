//! A cluster, ready to be asked questions.

mod admission;
mod adoption;
mod budgets;
mod build;
mod clock;
mod cordons;
mod coverage;
mod extent;
mod jobs;
mod karpenter;
mod manifests;
mod network;
mod nodes;
mod operators;
mod owners;
mod ownership;
mod pods;
mod policies;
mod pools;
mod requests;
mod revisions;
mod runs;
mod security;
mod selectors;
mod settings;
mod sizes;
mod spec;
mod startup;
mod storage;
mod summary;
mod templates;
#[cfg(test)]
mod tests;
mod workloads;

use std::sync::Arc;

use self::build::build;
pub(crate) use self::coverage::Coverage;
pub use self::coverage::Scope;
pub(crate) use self::manifests::*;
pub use self::pools::PoolSummary;
pub use self::summary::Summary;
use crate::engine::Agenda;
pub use crate::engine::Assumptions;
use crate::model::{Millis, Node, World};
use crate::report::Preparation;
use crate::snapshot::Snapshot;
use crate::snapshot::objects::Time;

/// The input as a model, with what it lacked inferred. Cloning is cheap.
#[derive(Clone)]
pub struct Cluster {
    pub(crate) world: World,
    pub(crate) agenda: Arc<Agenda>,
    pub(crate) coverage: Arc<Coverage>,
    pub(crate) assumptions: Arc<Assumptions>,
    pub(crate) snapshot: Snapshot,
    pub(crate) preparation: Vec<Preparation>,
}

impl Cluster {
    /// Builds the model.
    pub fn new(snapshot: &Snapshot, assumptions: &Assumptions) -> Self {
        Self::with_nodes(snapshot, assumptions, Vec::new())
    }

    /// The same with made-up nodes, which are there before a manifest's pods are placed.
    pub(crate) fn with_nodes(snapshot: &Snapshot, assumptions: &Assumptions, nodes: Vec<Node>) -> Self {
        let (mut world, coverage) = build(snapshot, assumptions);
        nodes.into_iter().for_each(|node| _ = world.add_node(node));
        let assumptions = Arc::new(assumptions.clone());
        let agenda =
            Arc::new(Agenda::prepare(&mut world, coverage.partial.is_some() || coverage.damaged, &assumptions));
        Self {
            world,
            agenda,
            coverage: Arc::new(coverage),
            assumptions,
            snapshot: snapshot.clone(),
            preparation: Vec::new(),
        }
    }

    /// Says so if `namespace/name` is no workload for which a start-up time could be assumed.
    pub fn check_workload(&self, key: &str) -> Result<(), crate::Error> {
        let tops = self.world.workloads.iter().filter(|(id, _)| self.world.top(*id) == *id);
        let keys: Vec<String> = tops.map(|(_, workload)| workload.key()).collect();
        if keys.iter().any(|known| known == key) {
            return Ok(());
        }
        let near = crate::grammar::near(key, keys.iter().map(String::as_str)).join(" or ");
        let hint = if near.is_empty() { "write it as NAMESPACE/NAME".into() } else { format!("did you mean {near}?") };
        Err(crate::Error::new(format!("the workload {key:?} is not in the input; {hint}")))
    }

    /// A time of the input, on the model's scale.
    pub(crate) fn moment(&self, time: Time) -> Millis {
        clock::Clock(self.coverage.now.as_deref().and_then(Time::parse)).past(Some(time))
    }

    /// The nodes, by name.
    pub fn nodes(&self) -> Vec<NodeSummary> {
        let named = self.world.live_nodes().filter(|(_, node)| node.source != crate::model::Source::Assumed);
        let hanging = self.longest_cordoned();
        named
            .map(|(id, node)| NodeSummary {
                name: node.name.to_string(),
                zone: node.zone().map(|zone| zone.to_string()),
                pool: node.pool().map(|pool| pool.name.into()),
                profile: node.pool().and_then(|pool| pool.drainer).map(Into::into),
                control_plane: node.is_control_plane(),
                pods: node.pods.len(),
                cordoned: node.unschedulable,
                hanging: (hanging == Some(id)).then(|| self.flags_in_use(id)),
                ready: node.health == crate::model::Health::Ready,
            })
            .collect()
    }
}

/// A row in a list of nodes.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct NodeSummary {
    /// The node's name.
    pub name: String,
    /// Its zone, if it is labelled with one.
    pub zone: Option<String>,
    /// Its pool, if its labels name one.
    #[serde(default)]
    pub pool: Option<String>,
    /// The id of the profile of the drainer that upgrades its pool, if its labels tell.
    #[serde(default)]
    pub profile: Option<String>,
    /// Whether it is a control-plane node.
    #[serde(default)]
    pub control_plane: bool,
    /// How many of the input's pods are on it.
    pub pods: usize,
    /// Whether it is already cordoned.
    pub cordoned: bool,
    /// Set for the one to look at first: cordoned for longest, of those that still have pods to evict. It has the
    /// flags that a drain which is waiting there must have been given.
    #[serde(default)]
    pub hanging: Option<crate::engine::kubectl::DrainOptions>,
    /// Whether it is Ready, or not known to be otherwise.
    pub ready: bool,
}
