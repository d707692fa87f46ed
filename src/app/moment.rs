//! Everything that decides what the page shows, as one value.

use std::rc::Rc;

use drainplan_core::cluster::Assumptions;
use leptos::prelude::*;

use super::App;
use super::stored::Saved;
use crate::input::Sources;

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub sources: Sources,
    pub assumptions: Assumptions,
    pub tab: &'static str,
    pub settings: Saved,
}

impl App {
    /// Tracks all of it.
    pub fn moment(self) -> Moment {
        Moment {
            sources: self.input.sources.get(),
            assumptions: self.assumptions.get(),
            tab: self.tab.get(),
            settings: self.store.save(),
        }
    }

    /// Reads the moment's input first, if that is not the one in use; if it cannot be read, nothing changes.
    pub async fn restore(self, Moment { sources, assumptions, tab, settings }: Moment) {
        if sources.is_empty() && untrack(|| self.has_cluster()) {
            self.close();
        } else if !sources.is_empty()
            && !Rc::ptr_eq(&sources, &self.input.sources.get_untracked())
            && !self.load(sources, assumptions.clone()).await
        {
            return;
        }
        if *self.assumptions.read_untracked() != assumptions {
            self.assumptions.set(assumptions);
        }
        self.tab.set(tab);
        self.store.restore(settings);
    }
}
