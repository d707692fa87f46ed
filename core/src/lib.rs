//! Predicts what a Kubernetes drain or rollout will do, from kubectl's output.
//!
//! Nothing here touches a file, a clock, a network or the system's randomness.
//!
//! From bytes to a report:
//!
//! ```
//! use drainplan_core::cluster::{Assumptions, Cluster};
//! use drainplan_core::drain::{Drain, DrainCommand, PodVerdict};
//! use drainplan_core::snapshot::Reader;
//!
//! // The output of `kubectl get`, as YAML or JSON, in chunks of any size.
//! let mut reader = Reader::new();
//! reader.feed(b"
//! apiVersion: v1
//! kind: Pod
//! metadata: {name: debug, namespace: shop}
//! spec: {nodeName: node-1, containers: [{name: main, image: busybox}]}
//! status: {phase: Running}
//! ");
//! let snapshot = reader.finish();
//! assert!(snapshot.problems().is_empty());
//!
//! let cluster = Cluster::new(&snapshot, &Assumptions::default());
//! let command: DrainCommand = "kubectl drain node-1 --ignore-daemonsets".parse()?;
//! let report = Drain::run(&cluster, &command)?.report();
//!
//! assert_eq!(report.pods[0].verdict, PodVerdict::Blocks);
//! assert_eq!(report.findings[0].id, "no-controller");
//! assert_eq!(report.findings[0].flag.as_deref(), Some("--force"));
//! # Ok::<(), drainplan_core::Error>(())
//! ```
//!
//! [`rollout`], [`plan`] and [`review`] start from the same [`cluster::Cluster`]. A report's `unchecked` says what the
//! input could not settle. `docs/compatibility.md` says what stays the same from one release to the next.

#![warn(missing_docs)]

mod analysis;
#[doc(hidden)]
pub mod catalog;
pub mod check;
pub mod cluster;
#[doc(hidden)]
pub mod document;
pub mod drain;
mod engine;
pub mod fix;
#[doc(hidden)]
pub mod grammar;
pub mod lesson;
mod model;
pub mod plan;
#[doc(hidden)]
pub mod playback;
pub mod report;
pub mod review;
pub mod rollout;
#[doc(hidden)]
pub mod sandbox;
pub mod scenario;
pub mod snapshot;
pub mod waiver;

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
