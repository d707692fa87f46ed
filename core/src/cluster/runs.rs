//! Runs of the engine on a cluster.

use std::sync::Arc;

use super::{Assumptions, Cluster};
use crate::engine::Sim;
use crate::model::Millis;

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

    /// The same cluster, on which every operation plays this seeded run.
    pub(crate) fn in_run(&self, run: u32) -> Self {
        Self {
            assumptions: Arc::new(Assumptions { run: Some(run), ..Assumptions::clone(&self.assumptions) }),
            ..self.clone()
        }
    }

    /// The same cluster, with every object created so much earlier.
    pub(crate) fn older_by(mut self, age: Millis) -> Self {
        let world = &mut self.world;
        world.nodes.ids().for_each(|id| world.nodes[id].created = Some(world.nodes[id].created.unwrap_or(0) - age));
        world.pods.ids().for_each(|id| world.pods[id].created -= age);
        world.workloads.ids().for_each(|id| world.workloads[id].created -= age);
        world.budgets.ids().for_each(|id| world.budgets[id].created -= age);
        self
    }
}
