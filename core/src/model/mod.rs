//! The typed cluster that the engine runs on. API defaults are applied by now, and nothing here is a string to parse.

mod admission;
mod budget;
mod empty_dir;
mod index;
mod job;
mod karpenter;
mod labels;
mod network;
mod new_node;
mod node;
mod operators;
mod pod;
mod pool;
mod quota;
mod resources;
mod schedule;
mod security;
mod spec;
mod storage;
mod table;
mod version;
mod workload;
mod world;

pub(crate) use self::{
    admission::*, budget::*, job::*, karpenter::*, labels::*, network::*, new_node::*, node::*, operators::*, pod::*,
    pool::*, quota::*, resources::*, schedule::*, security::*, spec::*, storage::*, table::*, version::*, workload::*,
    world::*,
};

/// Text that many objects share.
pub(crate) type Name = std::sync::Arc<str>;

/// A duration, or a moment counted from the time of the input. The input's past is negative.
pub(crate) type Millis = i64;

pub(crate) const SECOND: Millis = 1000;

pub(crate) fn seconds(millis: Millis) -> f64 {
    millis as f64 / 1000.0
}

pub(crate) fn millis(seconds: f64) -> Millis {
    (seconds * 1000.0).round() as Millis
}

/// How an object came to be in the model, and so how far it can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Source {
    /// Read from the input, or made during the run from something that was.
    #[default]
    Input,
    /// Named by pods of the input, and reconstructed from them.
    Inferred,
    /// Stands for whatever the input left out.
    Assumed,
}
