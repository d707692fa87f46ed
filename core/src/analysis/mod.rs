//! Reading a finished run: what went wrong, why, and what is not known. Every operation shares these.

pub(crate) mod audience;
pub(crate) mod availability;
pub(crate) mod caveats;
pub(crate) mod chain;
pub(crate) mod findings;
pub(crate) mod karpenter;
mod look_up;
pub(crate) mod new_nodes;
pub(crate) mod pods;
pub(crate) mod refusals;
pub(crate) mod replicas;
pub(crate) mod runs;
pub(crate) mod services;
pub(crate) mod variation;
