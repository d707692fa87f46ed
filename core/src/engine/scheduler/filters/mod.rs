//! The default filter plugins (`apis/config/v1/default_plugins.go`).

mod attach_limits;
pub(super) mod cordon;
pub(super) mod node_affinity;
pub(super) mod pod_affinity;
pub(super) mod ports;
pub(super) mod resources;
pub(super) mod spread;
mod taints;
pub(super) mod volumes;

use super::cycle::{Cycle, Site};
use super::misfit::Misfit;

type Filter = for<'w> fn(&Cycle<'w>, &Site<'w, '_>, &mut Vec<Misfit<'w>>);

/// In upstream's order, which decides the reason that a node reports. A pod with `nodeName` never comes here.
pub(super) const FILTERS: [Filter; 11] = [
    cordon::filter,
    taints::filter,
    node_affinity::filter,
    ports::filter,
    resources::filter,
    volumes::restrictions,
    attach_limits::filter,
    volumes::binding,
    volumes::zone,
    spread::filter,
    pod_affinity::filter,
];
