//! Which nodes a plan takes, and in which batches.

use super::profiles::Order;
use super::{PlanOptions, Profile};
use crate::Error;
use crate::engine::kubectl::select_nodes;
use crate::model::{NodeId, Pool, Source, World};
use crate::report::words::list;

/// The selector of every node that is not in the control plane.
#[doc(hidden)]
pub const WORKERS: &str =
    "!node-role.kubernetes.io/control-plane,!node-role.kubernetes.io/master,!node-role.kubernetes.io/controlplane";

impl PlanOptions {
    /// Whether any way of choosing nodes is in use.
    pub fn names_nodes(&self) -> bool {
        self.all
            || !self.nodes.is_empty()
            || !self.selector.is_empty()
            || !self.zones.is_empty()
            || !self.pool.is_empty()
    }

    /// The chosen nodes in the order taken, cut into batches.
    pub(super) fn batches(&self, world: &World, profile: &Profile) -> Result<Vec<Vec<NodeId>>, Error> {
        let zone = |node: NodeId| world.nodes[node].zone().filter(|_| self.procedure.by_zone);
        let mut chosen = self.chosen(world)?;
        if profile.order == Order::ZoneThenAge {
            chosen.sort_by_key(|&node| {
                (world.nodes[node].zone().is_none(), world.nodes[node].zone(), world.nodes[node].created)
            });
        }
        let mut groups: Vec<Vec<NodeId>> = Vec::new();
        for node in chosen {
            match groups.iter_mut().find(|group| zone(group[0]) == zone(node)) {
                Some(group) => group.push(node),
                None => groups.push(vec![node]),
            }
        }
        let size = profile.batch_size(&self.procedure) as usize;
        Ok(groups.iter().flat_map(|group| group.chunks(size)).map(Vec::from).collect())
    }

    /// The pool that `pool` names, if it is in use.
    pub(super) fn chosen_pool<'w>(&self, world: &'w World) -> Result<Option<Pool<'w>>, Error> {
        let name = self.pool.trim();
        if self.pool.is_empty() || !self.nodes.is_empty() {
            return Ok(None);
        }
        let mut pools: Vec<Pool> = world.live_nodes().filter_map(|(_, node)| node.pool()).collect();
        pools.sort();
        pools.dedup();
        let named: Vec<Pool> = pools.iter().copied().filter(|pool| pool.name.eq_ignore_ascii_case(name)).collect();
        Err(Error::new(match named[..] {
            [pool] => return Ok(Some(pool)),
            [] if pools.is_empty() => {
                format!("the pool {name:?} is not in the input, where no node has a pool's label")
            }
            [] => format!("the pool {name:?} is not in the input, which has {}", list(pools.iter().map(|it| it.name))),
            _ => format!(
                "several pools are called {name:?}; choose one by label: {}",
                list(named.iter().map(Pool::selector))
            ),
        }))
    }

    fn chosen(&self, world: &World) -> Result<Vec<NodeId>, Error> {
        if !self.nodes.is_empty() {
            return select_nodes(world, &self.nodes, "");
        }
        if !self.names_nodes() {
            return Err(Error::new(
                "choose the nodes: by name, or with --pool, --selector, --zone, --hostfile or --all",
            ));
        }
        let named = || world.live_nodes().filter(|(_, node)| node.source != Source::Assumed);
        let mut known: Vec<&str> = named().filter_map(|(_, node)| Some(&**node.zone()?)).collect();
        known.sort();
        known.dedup();
        if let Some(zone) = self.zones.iter().find(|zone| !known.contains(&zone.as_str())) {
            let has = if known.is_empty() { "no node with a zone label".into() } else { list(known) };
            return Err(Error::new(format!("the zone {zone:?} is not in the input, which has {has}")));
        }
        let mut nodes = match self.selector.as_str() {
            "" => named().map(|(id, _)| id).collect(),
            selector => select_nodes(world, &[], selector)?,
        };
        let pool = self.chosen_pool(world)?;
        nodes.retain(|&node| !world.nodes[node].spare && (pool.is_none() || world.nodes[node].pool() == pool));
        let is_in = |node: NodeId, zone: &String| world.nodes[node].zone().is_some_and(|own| **own == **zone);
        nodes.retain(|&node| self.zones.is_empty() || self.zones.iter().any(|zone| is_in(node, zone)));
        match (nodes.is_empty(), pool) {
            (false, _) => Ok(nodes),
            (true, Some(pool)) => Err(Error::new(format!("no node of the pool {} is among those chosen", pool.name))),
            (true, None) if self.selector.is_empty() => Err(Error::new("the input names no node")),
            (true, None) => Err(Error::new(format!("no node matches the selector {:?}", self.selector))),
        }
    }
}
