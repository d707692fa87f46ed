//! Fixes that were tried in the engine, applying and undoing them, and edits made by hand.

mod applied;
mod by_hand;
mod history;
mod offers;

use drainplan_core::fix::{Fix, FixSearch, Fixes};
use drainplan_core::report::{Finding, Odds, Severity};
use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::applied::Applied;
pub use self::by_hand::HandEdits;
pub use self::history::Operation;
use self::history::use_history;
pub use self::offers::{Together, hand_over, offers};
use crate::app::use_app;
use crate::ui::Bound;
use crate::worker::{Query, Registry, Reply, Session, Slice, Sliced, use_long_query};

/// An operation's settings, which a fix may change.
pub trait Fixable: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Runs in the worker.
    fn search(&self, session: &mut Session) -> Result<FixSearch, String>;
    fn operation(&self) -> Operation;
    fn fixed(self, fix: &Fix) -> Self;
}

#[derive(Serialize, Deserialize)]
struct Search<S>(S);

impl<S: Fixable> Query for Search<S> {
    type Answer = Sliced<Fixes>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let mut search = session.resume(&self.0).map_or_else(|| self.0.search(session), Ok)?;
        if Slice::awaited().finishes(|| search.step()) {
            return Ok(Sliced::Done(search.finish()));
        }
        let progress = search.progress();
        session.suspend(self.0, search);
        Ok(Sliced::going(progress))
    }
}

/// Whether there is anything to fix, in this run or in another.
pub fn needs_fixes(findings: &[Finding], odds: &Odds) -> bool {
    odds.bad_run.is_some() || findings.iter().any(|found| found.severity > Severity::Info)
}

pub fn register<S: Fixable>(registry: &mut Registry) {
    registry.add::<Search<S>>();
    registry.add::<applied::Steps>();
    registry.add::<by_hand::List>();
}

#[derive(Clone, Copy)]
pub struct Fixer {
    found: Reply<Fixes>,
    /// Whether the search waits to be asked for, and whether it has been.
    on_request: Signal<bool>,
    request: Callback<()>,
    apply: Callback<Fix>,
}

/// Searches while `is_worthwhile`: by itself where that `is_quick`, and otherwise when asked.
pub fn use_fixer<S: Fixable>(settings: Bound<S>, is_worthwhile: Signal<bool>, is_quick: Signal<bool>) -> Fixer {
    let edits = use_app().edits;
    let state = move || (settings.get(), edits.get());
    let requested = RwSignal::new(None);
    let searches = Memo::new(move |_| is_worthwhile.get() && (is_quick.get() || requested.get() == Some(state())));
    let history = use_history();
    let apply = move |fix: Fix| {
        history.apply(settings.with(S::operation), fix, |fix| settings.set(settings.get().fixed(fix)));
    };
    Fixer {
        found: use_long_query(move || searches.get().then(|| Search(settings.get()))),
        on_request: Signal::derive(move || is_worthwhile.get() && !searches.get()),
        request: Callback::new(move |()| requested.set(Some(untrack(state)))),
        apply: Callback::new(apply),
    }
}
