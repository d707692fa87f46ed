//! Everything that decides what the page shows, as one value.

use leptos::prelude::*;

use super::App;
use super::state::Health;
use super::stored::Saved;
use crate::input::{Conditions, Parts};

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub parts: Parts,
    pub conditions: Conditions,
    pub tab: &'static str,
    pub settings: Saved,
}

impl App {
    /// Tracks all of it.
    pub fn moment(self) -> Moment {
        Moment {
            parts: self.input.parts.get(),
            conditions: self.conditions(),
            tab: self.tab.get(),
            settings: self.store.save(),
        }
    }

    /// Reads the moment's input first, if that is not the one in use; if it cannot be read, nothing changes.
    pub async fn restore(self, Moment { parts, conditions, tab, settings }: Moment) {
        if parts != self.input.parts.get_untracked() {
            if self.replay(parts, conditions).await.is_err() {
                return self.reload(Health::Well).await;
            }
            *self.opened.write() += 1;
        } else {
            self.set_conditions(conditions);
        }
        self.tab.set(tab);
        self.store.restore(settings);
    }
}
