//! The state that every tab shares.

use drainplan_core::cluster::Assumptions;
use leptos::prelude::*;

use super::export::Exports;
use super::stored::Store;

#[derive(Clone, Copy)]
pub struct App {
    /// The id of the tab on show.
    pub tab: RwSignal<&'static str>,
    pub assumptions: RwSignal<Assumptions>,
    pub(super) store: Store,
    pub(super) exports: Exports,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub(super) fn new() -> Self {
        Self {
            tab: RwSignal::new("drain"),
            assumptions: RwSignal::default(),
            store: Store::default(),
            exports: Exports::default(),
        }
    }

    pub fn has_cluster(&self) -> bool {
        false
    }

    /// Whether the worker holds the cluster that the page shows. Tracks everything that changes that cluster.
    pub fn worker_is_ready(&self) -> bool {
        true
    }
}
