//! The state that every tab shares, and keeping the worker in step with it.

use std::sync::Arc;

use drainplan_core::cluster::{Assumptions, NodeSummary};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::TABS;
use super::export::Exports;
use super::stored::Store;
use crate::input::{Assume, Input, Source};
use crate::worker::{self, ask};

#[derive(Clone, Copy)]
pub struct App {
    /// The id of the tab on show.
    pub tab: RwSignal<&'static str>,
    pub input: Input,
    pub assumptions: RwSignal<Assumptions>,
    pub(super) store: Store,
    pub(super) exports: Exports,
    pub(super) health: RwSignal<Health>,
    /// Counts the clusters opened; a tab starts afresh with each.
    pub(super) opened: RwSignal<u32>,
    /// The assumptions that the worker has.
    assumed: StoredValue<Assumptions>,
}

/// How the worker is.
#[derive(Clone, Copy, PartialEq)]
pub enum Health {
    Well,
    /// It died, and its successor is reading the input.
    Recovering,
    Recovered,
    /// The input could not be read again.
    Failed,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub(super) fn new() -> Self {
        let app = Self {
            tab: RwSignal::new(TABS[0].id),
            input: Input::default(),
            assumptions: RwSignal::default(),
            store: Store::default(),
            exports: Exports::default(),
            health: RwSignal::new(Health::Well),
            opened: RwSignal::new(0),
            assumed: StoredValue::default(),
        };
        worker::on_death(move || {
            // If reading is what kills it, reading again would never end.
            if app.health.get_untracked() != Health::Recovering {
                app.recover();
            }
        });
        app
    }

    pub fn has_cluster(&self) -> bool {
        !self.input.sources.read().is_empty()
    }

    pub(super) fn shows_first_screen(&self) -> bool {
        !self.has_cluster() && TABS.iter().any(|tab| tab.needs_cluster && tab.id == self.tab.get())
    }

    /// The cluster's nodes, by name.
    pub fn nodes(&self) -> Arc<Vec<NodeSummary>> {
        self.input.overview.read().as_ref().map(|overview| overview.nodes.clone()).unwrap_or_default()
    }

    /// Whether the worker holds the cluster that the page shows. Tracks everything that changes that cluster.
    pub fn worker_is_ready(&self) -> bool {
        self.input.sources.track();
        if matches!(self.health.get(), Health::Recovering | Health::Failed) {
            return false;
        }
        // Here and not in an effect of its own, so that it is sure to be sent before the query that needs it.
        let assumptions = self.assumptions.get();
        if *self.assumed.read_value() != assumptions {
            self.assumed.set_value(assumptions.clone());
            drop(ask(&Assume(assumptions)));
        }
        true
    }

    /// Reads another cluster. What the user said of the last one does not carry over.
    pub fn open(self, sources: Vec<Source>) {
        self.open_assuming(sources, Assumptions::default());
    }

    pub fn open_assuming(self, sources: Vec<Source>, assumptions: Assumptions) {
        spawn_local(async move { _ = self.load(sources.into(), assumptions).await });
    }

    pub(super) async fn load(self, sources: crate::input::Sources, assumptions: Assumptions) -> bool {
        worker::forgive();
        let loaded = self.input.read(&sources, false, assumptions.clone()).await;
        if loaded {
            self.assumed.set_value(assumptions.clone());
            self.assumptions.set(assumptions);
            self.input.sources.set(sources);
            self.health.set(Health::Well);
            *self.opened.write() += 1;
        }
        loaded
    }

    pub fn add(self, more: Vec<Source>) {
        spawn_local(async move {
            let assumptions = self.assumptions.get_untracked();
            if self.input.read(&more, true, assumptions.clone()).await {
                self.assumed.set_value(assumptions);
                self.input.sources.update(|sources| *sources = sources.iter().cloned().chain(more).collect());
                self.input.adding.set(false);
            }
        });
    }

    /// Goes back to the first screen.
    pub fn close(self) {
        self.input.forget();
        self.assumed.set_value(Assumptions::default());
        self.assumptions.set(Assumptions::default());
        self.health.set(Health::Well);
        *self.opened.write() += 1;
    }

    /// Gives the input to a new worker.
    pub(super) fn recover(self) {
        self.health.set(Health::Recovering);
        spawn_local(async move {
            let (sources, assumptions) = (self.input.sources.get_untracked(), self.assumptions.get_untracked());
            let read = sources.is_empty() || self.input.read(&sources, false, assumptions.clone()).await;
            self.assumed.set_value(if sources.is_empty() { Assumptions::default() } else { assumptions });
            self.health.set(if read { Health::Recovered } else { Health::Failed });
        });
    }
}
