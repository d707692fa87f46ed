//! Back and forward. The browser's history holds only numbers; what they stand for stays in memory.

use js_sys::Date;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Element;

use super::App;
use super::moment::Moment;
use crate::share::arrive;

/// Changes that follow each other more closely than this, in milliseconds, were not separate acts of the user's.
const ONE_ACT: f64 = 40.0;

struct Trail {
    moments: Vec<Moment>,
    at: usize,
    /// The number of the first entry. It is the time, so that entries from before a reload are not taken for ours.
    first: f64,
    changed: f64,
    /// The text box or slider that made the latest change.
    control: Option<Element>,
    /// A moment is being put back, so changes are not the user's.
    restoring: bool,
}

#[derive(Clone, Copy)]
pub struct History(StoredValue<Trail, LocalStorage>);

impl History {
    /// Follows the app from now on.
    pub fn start(app: App) {
        let moments = vec![untrack(|| app.moment())];
        let trail = Trail { moments, at: 0, first: Date::now(), changed: 0.0, control: None, restoring: false };
        let history = Self(StoredValue::new_local(trail));
        history.0.read_value().stamp();
        Effect::new(move || {
            let moment = app.moment();
            history.0.write_value().record(moment, untrack(|| app.shows_first_screen()));
        });
        window_event_listener(ev::popstate, move |event| {
            let known = history.0.write_value().go_to(event.state().as_f64());
            match known {
                Some(moment) => spawn_local(history.without_recording(app.restore(moment))),
                None => spawn_local(history.without_recording(arrive(app, false))),
            }
        });
        spawn_local(history.without_recording(arrive(app, true)));
    }

    /// Whatever `change` does becomes the current entry, instead of adding one.
    async fn without_recording(self, change: impl Future) {
        self.0.write_value().restoring = true;
        change.await;
        // Effects run before this returns.
        gloo::timers::future::TimeoutFuture::new(0).await;
        self.0.write_value().restoring = false;
    }
}

impl Trail {
    fn record(&mut self, moment: Moment, on_first_screen: bool) {
        let current = &mut self.moments[self.at];
        // Text that changes no setting is no step.
        if (&current.parts, current.tab, &current.settings) == (&moment.parts, moment.tab, &moment.settings) {
            current.drafts.clone_from(&moment.drafts);
        }
        if *current == moment {
            return;
        }
        let control = document().active_element().filter(|element| {
            element.matches("textarea, input:not([type=checkbox], [type=radio])").unwrap_or_default()
        });
        let same_place = current.tab == moment.tab && current.parts == moment.parts;
        let same_act = Date::now() - self.changed < ONE_ACT || (control.is_some() && control == self.control);
        (self.changed, self.control) = (Date::now(), control);
        if self.restoring || (same_place && (same_act || on_first_screen)) {
            self.moments[self.at] = moment;
            return;
        }
        let address = format!("#{}", moment.tab);
        self.push(moment);
        _ = gloo::utils::history().push_state_with_url(&self.number().into(), "", Some(&address));
    }

    /// The moment that an entry stands for. An entry that is not ours becomes the newest.
    fn go_to(&mut self, number: Option<f64>) -> Option<Moment> {
        let index = number.filter(|number| *number >= self.first).map(|number| (number - self.first) as usize);
        self.control = None;
        match index.filter(|index| *index < self.moments.len()) {
            Some(index) => {
                self.at = index;
                Some(self.moments[index].clone())
            }
            None => {
                self.push(self.moments[self.at].clone());
                self.stamp();
                None
            }
        }
    }

    fn push(&mut self, moment: Moment) {
        self.at += 1;
        self.moments.truncate(self.at);
        self.moments.push(moment);
    }

    fn number(&self) -> f64 {
        self.first + self.at as f64
    }

    fn stamp(&self) {
        _ = gloo::utils::history().replace_state(&self.number().into(), "");
    }
}
