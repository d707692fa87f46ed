//! Everything that decides what the page shows, as one value.

use leptos::prelude::*;

use super::App;
use super::state::Health;
use super::stored::Saved;
use crate::input::{Conditions, Parts};

#[derive(Clone, PartialEq)]
pub struct Moment {
    pub opened: u32,
    pub parts: Parts,
    pub conditions: Conditions,
    pub tab: &'static str,
    pub settings: Saved,
    pub drafts: Saved,
}

impl App {
    /// Tracks all of it.
    pub fn moment(self) -> Moment {
        Moment {
            opened: self.opened.get(),
            parts: self.input.parts.get(),
            conditions: self.conditions(),
            tab: self.tab.get(),
            settings: self.store.save(),
            drafts: self.drafts.save(),
        }
    }

    /// Reads the moment's input first, if that is not the one in use; if it cannot be read, nothing changes.
    pub async fn restore(self, Moment { opened, parts, conditions, tab, settings, drafts }: Moment) {
        if parts != self.input.parts.get_untracked() {
            if self.replay(parts, conditions).await.is_err() {
                return self.reload(Health::Well).await;
            }
        } else {
            self.set_conditions(conditions);
        }
        self.opened.set(opened);
        self.tab.set(tab);
        self.store.restore(settings);
        self.drafts.restore(drafts);
    }
}
