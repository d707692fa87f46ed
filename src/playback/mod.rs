//! Watching a run: the timeline, the cluster view, and the playhead and selection that they share with a tab.
//!
//! A tab describes its run as a [`Run`], lists it with [`register`], calls [`provide_player`], and mounts any of
//! [`Timeline`], [`ClusterView`] and [`Dock`]. The core draws the pictures, in the worker.

mod canvas;
mod cluster;
mod details;
mod hooks;
mod patch;
mod player;
mod queries;
mod save;
mod timeline;
mod transport;

pub use cluster::ClusterView;
pub use details::Dock;
pub use hooks::{PodStates, use_pod_states, watch_button};
pub use player::{Player, provide_player, use_player};
pub use queries::{Run, register};
pub use timeline::Timeline;
