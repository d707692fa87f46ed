//! Runs of the engine on a cluster.

use std::sync::Arc;

use super::Cluster;
use crate::engine::Sim;

impl Sim {
    /// A run that starts at the time of the input.
    pub fn new(cluster: &Cluster) -> Self {
        Self::varied(cluster, |_| {})
    }

    /// The same, with something set before anything moves: the ties, the slowest shutdowns, an autoscaler.
    pub fn varied(cluster: &Cluster, vary: impl FnOnce(&mut Self)) -> Self {
        Self::from_input(&cluster.world, &cluster.agenda, &cluster.assumptions, vary)
    }
}

impl Cluster {
    /// A fork of the cluster in which `edit` was done beforehand, and all that follows from it has already happened.
    pub(crate) fn after<E>(&self, edit: impl FnOnce(&mut Sim) -> Result<(), E>) -> Result<Self, E> {
        let mut sim = Sim::instant(&self.world, &self.agenda, &self.assumptions);
        edit(&mut sim)?;
        let (world, agenda) = sim.settle();
        Ok(Self { agenda: Arc::new(agenda), world, ..self.clone() })
    }
}
