//! The state that every tab shares.

use std::sync::Arc;

use drainplan_core::cluster::{Assumptions, NodeSummary};
use drainplan_core::fix::Edit;
use leptos::prelude::*;

use super::TABS;
use super::export::Exports;
use super::stored::Store;
use crate::input::{Conditions, Input};
use crate::share::Keeper;
use crate::worker::ask;

#[derive(Clone, Copy)]
pub struct App {
    /// The id of the tab on show.
    pub tab: RwSignal<&'static str>,
    /// The rest of an address such as `#learn/budgets`, for that tab to take.
    pub route: RwSignal<Option<String>>,
    pub input: Input,
    pub assumptions: RwSignal<Assumptions>,
    /// Applied fixes and changes made by hand, in the order made.
    pub edits: RwSignal<Vec<Edit>>,
    /// The number of the cluster that is open; a tab starts afresh with each. Back brings an earlier number back.
    pub opened: RwSignal<u32>,
    pub(super) last_opened: StoredValue<u32>,
    pub keeper: Keeper,
    pub(super) store: Store,
    /// Typed text, which never leaves the page.
    pub(super) drafts: Store,
    pub(super) exports: Exports,
    pub(super) health: RwSignal<Health>,
    /// The worker has moved on from the input that the page shows.
    pub(super) loading: RwSignal<bool>,
    /// The conditions that the worker has, if known.
    pub(super) told: StoredValue<Option<Conditions>>,
}

/// How the worker is.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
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
        Self {
            tab: RwSignal::new(TABS[0].id),
            route: RwSignal::default(),
            input: Input::default(),
            assumptions: RwSignal::default(),
            edits: RwSignal::default(),
            opened: RwSignal::default(),
            last_opened: StoredValue::default(),
            keeper: Keeper::default(),
            store: Store::default(),
            drafts: Store::default(),
            exports: Exports::default(),
            health: RwSignal::default(),
            loading: RwSignal::default(),
            told: StoredValue::default(),
        }
    }

    pub fn has_cluster(&self) -> bool {
        self.input.overview.read().summary.is_some()
    }

    pub fn knows_budgets(&self) -> bool {
        self.input.overview.read().summary.as_ref().is_some_and(|summary| summary.budgets_known)
    }

    /// Whether the user has given the manifests of this name, in an `AttachBox`.
    pub fn attached(&self, name: &str) -> bool {
        self.input.overview.read().attachments.iter().any(|(attached, ..)| attached == name)
    }

    /// The cluster's nodes, by name.
    pub fn nodes(&self) -> Arc<Vec<NodeSummary>> {
        self.input.overview.read().nodes.clone()
    }

    pub fn shows_first_screen(&self) -> bool {
        !self.has_cluster() && TABS.iter().any(|tab| tab.needs_cluster && tab.id == self.tab.get())
    }

    /// Shows the tab with this id, if there is one.
    pub fn show(&self, id: &str) {
        if let Some(tab) = TABS.iter().find(|tab| tab.id == id) {
            self.tab.set(tab.id);
        }
    }

    /// Whether the worker holds the cluster that the page shows. Tracks everything that changes that cluster.
    pub fn worker_is_ready(&self) -> bool {
        self.input.parts.track();
        if self.loading.get() {
            return false;
        }
        // Here and not in an effect of its own, so that it is sure to be sent before the query that needs it.
        self.tell_worker(&self.conditions());
        true
    }

    pub(super) fn tell_worker(&self, conditions: &Conditions) {
        if self.told.read_value().as_ref() != Some(conditions) {
            self.told.set_value(Some(conditions.clone()));
            drop(ask(conditions));
        }
    }

    pub fn conditions(&self) -> Conditions {
        Conditions { assumptions: self.assumptions.get(), edits: self.edits.get() }
    }

    pub(super) fn set_conditions(&self, conditions: Conditions) {
        if untrack(|| self.conditions()) != conditions {
            self.assumptions.set(conditions.assumptions);
            self.edits.set(conditions.edits);
        }
    }
}
