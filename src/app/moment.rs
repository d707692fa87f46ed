//! Everything that decides what the page shows, as one value.

use drainplan_core::cluster::Assumptions;
use leptos::prelude::*;

use super::App;
use super::state::Health;
use super::stored::Saved;
use crate::input::Parts;

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub parts: Parts,
    pub assumptions: Assumptions,
    pub tab: &'static str,
    pub settings: Saved,
}

impl App {
    /// Tracks all of it.
    pub fn moment(self) -> Moment {
        Moment {
            parts: self.input.parts.get(),
            assumptions: self.assumptions.get(),
            tab: self.tab.get(),
            settings: self.store.save(),
        }
    }

    /// Reads the moment's input first, if that is not the one in use; if it cannot be read, nothing changes.
    pub async fn restore(self, Moment { parts, assumptions, tab, settings }: Moment) {
        if parts != self.input.parts.get_untracked() {
            if self.replay(parts, assumptions).await.is_err() {
                return self.reload(Health::Well).await;
            }
            *self.opened.write() += 1;
        } else if *self.assumptions.read_untracked() != assumptions {
            self.assumptions.set(assumptions);
        }
        self.tab.set(tab);
        self.store.restore(settings);
    }
}
