//! The shell around the tabs, and the state that they share.

mod draft;
mod export;
mod history;
mod loading;
mod moment;
mod shell;
mod state;
mod stored;

use leptos::prelude::AnyView;
use serde_json::Value;

use crate::share::Needs;
use crate::worker::Registry;

pub use draft::{Draft, Said, use_draft};
pub use export::use_export;
pub use shell::Shell;
pub use state::{App, use_app};
pub use stored::{Saved, parse_setting, use_carried, use_stored};

/// The tabs, in the order shown.
#[rustfmt::skip]
pub const TABS: &[Tab] = &[
    crate::overview::TAB,
    crate::drain::TAB,
    crate::rollout::TAB,
    crate::maintenance::TAB,
    crate::review::TAB,
    crate::learn::TAB,
];

/// One of the page's top-level tools.
pub struct Tab {
    /// Its name in links and scenario files.
    pub id: &'static str,
    pub title: &'static str,
    /// If so, the first screen stands in for it until there is a cluster.
    pub needs_cluster: bool,
    /// What its link holds besides its settings, which it is given and may trim.
    pub share: fn(&mut Value) -> Needs,
    pub view: fn() -> AnyView,
    /// Registers what it asks of the worker.
    pub queries: fn(&mut Registry),
}
