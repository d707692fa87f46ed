//! Predicts what a Kubernetes drain or rollout will do, from kubectl's output.
//!
//! Nothing here touches a file, a clock, a network or a source of randomness.

#![warn(missing_docs)]

mod analysis;
#[doc(hidden)]
pub mod catalog;
pub mod cluster;
#[doc(hidden)]
pub mod document;
pub mod drain;
mod engine;
pub mod fix;
pub mod grammar;
pub mod lesson;
mod model;
pub mod plan;
pub mod playback;
pub mod report;
pub mod review;
pub mod rollout;
pub mod sandbox;
pub mod scenario;
pub mod snapshot;

/// A request that cannot be answered, with a message that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
