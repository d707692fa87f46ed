//! Reading the input.

/// What was read.
#[derive(Clone, Default)]
pub struct Snapshot {}
