//! The discrete-event engine.

pub(crate) mod log;
pub(crate) mod scheduler;
