//! The cluster's pools of nodes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Cluster;
use crate::model::Pool;

/// Nodes that a cloud or Karpenter makes alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PoolSummary {
    /// The name of the node group, node pool or NodePool.
    pub name: String,
    /// The label selector that picks its nodes.
    pub selector: String,
    /// How many nodes it has.
    pub nodes: usize,
    /// The id of the profile of the drainer that upgrades it, if its labels tell.
    pub profile: Option<String>,
}

impl Cluster {
    /// The pools, by name.
    pub fn pools(&self) -> Vec<PoolSummary> {
        let mut sizes = BTreeMap::<Pool, usize>::new();
        for pool in self.world.live_nodes().filter_map(|(_, node)| node.pool()) {
            *sizes.entry(pool).or_default() += 1;
        }
        let summary = |(pool, nodes): (Pool, usize)| PoolSummary {
            name: pool.name.into(),
            selector: pool.selector(),
            nodes,
            profile: pool.drainer.map(Into::into),
        };
        sizes.into_iter().map(summary).collect()
    }
}
