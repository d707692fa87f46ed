//! Fixes that were tried in the engine, applying and undoing them, and edits made by hand.

mod applied;
mod by_hand;
mod offers;

use drainplan_core::fix::{Edit, Fix, Fixes};
use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::applied::Applied;
pub use self::by_hand::HandEdits;
pub use self::offers::{Together, offers};
use crate::app::use_app;
use crate::ui::Bound;
use crate::worker::{Query, Registry, Reply, Session, use_query};

/// An operation's settings, which a fix may change.
pub trait Fixable: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Runs in the worker.
    fn fixes(self, session: &mut Session) -> Result<Fixes, String>;
    fn fixed(self, fix: &Fix) -> Self;
}

#[derive(Serialize, Deserialize)]
struct Search<S>(S);

impl<S: Fixable> Query for Search<S> {
    type Answer = Fixes;

    fn answer(self, session: &mut Session) -> Result<Fixes, String> {
        self.0.fixes(session)
    }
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
    /// The title of the last fix applied, while nothing else has changed since.
    undoable: Signal<Option<String>>,
    undo: Callback<()>,
}

/// A fix that was applied: the settings and edits before it, and after.
struct Done<S> {
    title: String,
    before: (S, Vec<Edit>),
    after: (S, Vec<Edit>),
}

/// Searches while `is_worthwhile`: by itself where that `is_quick`, and otherwise when asked.
pub fn use_fixer<S: Fixable>(settings: Bound<S>, is_worthwhile: Signal<bool>, is_quick: Signal<bool>) -> Fixer {
    let edits = use_app().edits;
    let state = move || (settings.get(), edits.get());
    let requested = RwSignal::new(None);
    let searches = Memo::new(move |_| is_worthwhile.get() && (is_quick.get() || requested.get() == Some(state())));
    let history = RwSignal::new(Vec::<Done<S>>::new());
    let set = move |(new_settings, new_edits): (S, Vec<Edit>)| {
        settings.set(new_settings);
        if *edits.read_untracked() != new_edits {
            edits.set(new_edits);
        }
    };
    let apply = move |fix: Fix| {
        let before = untrack(state);
        let after = (before.0.clone().fixed(&fix), [before.1.clone(), fix.edits].concat());
        set(after.clone());
        history.write().push(Done { title: fix.title, before, after });
    };
    Fixer {
        found: use_query(move || searches.get().then(|| Search(settings.get()))),
        on_request: Signal::derive(move || is_worthwhile.get() && !searches.get()),
        request: Callback::new(move |()| requested.set(Some(untrack(state)))),
        apply: Callback::new(apply),
        undoable: Signal::derive(move || {
            history.read().last().filter(|done| done.after == state()).map(|done| done.title.clone())
        }),
        undo: Callback::new(move |()| {
            let last = history.write().pop();
            last.into_iter().for_each(|done| set(done.before));
        }),
    }
}
