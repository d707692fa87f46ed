//! The worker owns the cluster and every run; the page asks it questions.
//!
//! A feature defines a [`Query`] beside its view, lists it in its tab's `queries`, and asks with [`use_query`].

mod hooks;
mod link;
mod server;
mod session;

use serde::{Serialize, de::DeserializeOwned};

pub use hooks::{Pace, Reply, Sliced, use_long_query, use_query, use_slices};
pub use link::{ask, ask_with_bytes, connect, forgive, on_death};
pub use server::{Registry, serve};
pub use session::{Session, Slice};

/// A question for the worker. It should carry all that its answer depends on, besides the cluster:
/// a worker may be replaced at any moment, and [`Session::cache`] is then empty.
pub trait Query: Serialize + DeserializeOwned + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Runs in the worker. An error is a sentence for the user.
    fn answer(self, session: &mut Session) -> Result<Self::Answer, String>;
}
