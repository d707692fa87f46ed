//! Which nodes a command picks.

use std::collections::BTreeSet;

use crate::Error;
use crate::grammar::{near, selector};
use crate::model::{NodeId, Source, World};
use crate::report::words::list;

/// The nodes that kubectl would take: those named, in that order, or those that match, by name.
pub(crate) fn select_nodes(world: &World, names: &[String], labels: &str) -> Result<Vec<NodeId>, Error> {
    let real = || world.live_nodes().filter(|(_, node)| node.source != Source::Assumed);
    if names.is_empty() {
        if labels.is_empty() {
            return Err(Error::new("name a node to drain, or give --selector"));
        }
        let selector = selector::parse(labels)?;
        if real().any(|(_, node)| !node.is_known()) {
            return Err(Error::new(
                "--selector needs the nodes' labels, which the input lacks; add the output of: kubectl get nodes -o yaml",
            ));
        }
        return Ok(real().filter(|(_, node)| selector.matches(&node.labels)).map(|(id, _)| id).collect());
    }
    let mut seen = BTreeSet::new();
    let find = |name: &String| {
        world.node_named(name).ok_or_else(|| {
            let known = || real().map(|(_, node)| &*node.name);
            Error::new(match near(name, known()) {
                _ if known().next().is_none() => {
                    format!("node {name:?} is not in the input, which names no node at all")
                }
                close if close.is_empty() => format!("node {name:?} is not in the input, which has {}", list(known())),
                close => format!("node {name:?} is not in the input; did you mean {}?", close.join(" or ")),
            })
        })
    };
    names.iter().filter(|name| seen.insert(*name)).map(find).collect()
}
