//! A cluster, ready to be asked questions.

mod assumptions;
mod budgets;
mod build;
mod clock;
mod coverage;
mod manifests;
mod nodes;
mod owners;
mod pods;
mod requests;
mod revisions;
mod selectors;
mod settings;
mod spec;
mod startup;
mod storage;
mod summary;
mod templates;
#[cfg(test)]
mod tests;
mod workloads;

use std::sync::Arc;

pub use self::assumptions::Assumptions;
use self::build::build;
pub(crate) use self::coverage::Coverage;
pub use self::coverage::Scope;
pub(crate) use self::manifests::*;
pub use self::summary::Summary;
use crate::engine::Agenda;
use crate::model::World;
use crate::report::Preparation;
use crate::snapshot::Snapshot;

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
        let (mut world, coverage) = build(snapshot, assumptions);
        let assumptions = Arc::new(assumptions.clone());
        let agenda = Arc::new(Agenda::prepare(&mut world, &coverage, &assumptions));
        Self {
            world,
            agenda,
            coverage: Arc::new(coverage),
            assumptions,
            snapshot: snapshot.clone(),
            preparation: Vec::new(),
        }
    }

    /// Says what is wrong with the assumptions, such as a start-up time for a workload that is not there.
    pub fn check(&self) -> Result<(), crate::Error> {
        self.assumptions.check()?;
        let keys = || self.world.workloads.iter().filter(|(id, _)| self.world.top(*id) == *id).map(|(_, it)| it.key());
        let Some(unknown) = self.assumptions.workload_startup.keys().find(|key| !keys().any(|other| other == **key))
        else {
            return Ok(());
        };
        let keys: Vec<String> = keys().collect();
        let near = crate::grammar::near(unknown, keys.iter().map(String::as_str));
        let hint = if near.is_empty() {
            "write it as namespace/name".to_owned()
        } else {
            format!("did you mean {}?", near.join(" or "))
        };
        Err(crate::Error::new(format!("the input has no workload {unknown:?}; {hint}")))
    }

    /// The nodes, by name.
    pub fn nodes(&self) -> Vec<NodeSummary> {
        let named = self.world.live_nodes().filter(|(_, node)| node.source != crate::model::Source::Assumed);
        named
            .map(|(_, node)| NodeSummary {
                name: node.name.to_string(),
                zone: node.zone().map(|zone| zone.to_string()),
                pods: node.pods.len(),
                cordoned: node.unschedulable,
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
    /// How many of the input's pods are on it.
    pub pods: usize,
    /// Whether it is already cordoned.
    pub cordoned: bool,
    /// Whether it is Ready, or not known to be otherwise.
    pub ready: bool,
}
