//! Queries that follow signals.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Query, ask};
use crate::app::use_app;

/// The latest answer to a query. The previous one stays until the next arrives, so nothing flickers.
pub struct Reply<A> {
    result: RwSignal<Option<Result<Arc<A>, String>>>,
    busy: RwSignal<bool>,
}

impl<A> Clone for Reply<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Reply<A> {}

impl<A: Send + Sync + 'static> Reply<A> {
    pub fn get(&self) -> Option<Arc<A>> {
        self.result.get()?.ok()
    }

    pub fn error(&self) -> Option<String> {
        self.result.get()?.err()
    }

    /// One part of the answer, which changes only when that part does. Empty until there is an answer.
    pub fn part<T>(self, part: fn(&A) -> &T) -> Memo<T>
    where
        T: Clone + Default + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.get().map(|answer| part(&answer).clone()).unwrap_or_default())
    }

    /// Whether a newer answer is on its way.
    pub fn is_busy(&self) -> bool {
        self.busy.get()
    }
}

/// Asks again whenever the cluster changes, or a signal that `query` reads. `None` clears the answer.
/// One request is with the worker at a time, and a newer one replaces any that is still waiting.
pub fn use_query<Q: Query>(query: impl Fn() -> Option<Q> + 'static) -> Reply<Q::Answer> {
    let app = use_app();
    let reply = Reply { result: RwSignal::new(None), busy: RwSignal::new(true) };
    let next = Rc::new(RefCell::new(None));
    let running = Rc::new(Cell::new(false));
    Effect::new(move || {
        reply.busy.set(true);
        if !app.worker_is_ready() {
            return;
        }
        next.replace(Some(query()));
        if running.replace(true) {
            return;
        }
        let (next, running) = (next.clone(), running.clone());
        spawn_local(async move {
            while let Some(query) = next.take() {
                let result = match query {
                    Some(query) => Some(ask(&query).await.map(Arc::new)),
                    None => None,
                };
                reply.result.try_set(result);
            }
            running.set(false);
            reply.busy.try_set(false);
        });
    });
    reply
}

/// Long work in the background: asks `first`, then whatever `then` makes of each answer, until it gives `None`.
/// Each query should stop when its [`super::Slice`] is over. Starts afresh as [`use_query`] does.
pub fn use_slices<Q: Query>(
    first: impl Fn() -> Option<Q> + 'static,
    then: impl Fn(Q, Result<Q::Answer, String>) -> Option<Q> + 'static,
) {
    let app = use_app();
    let round = StoredValue::new(0_u32);
    let then = Rc::new(then);
    Effect::new(move || {
        let this_round = round.get_value() + 1;
        round.set_value(this_round);
        let mut next = if app.worker_is_ready() { first() } else { None };
        let then = then.clone();
        spawn_local(async move {
            // What the user is looking at goes first.
            gloo::timers::future::TimeoutFuture::new(0).await;
            let is_current = || round.try_get_value() == Some(this_round);
            while let Some(query) = next.take().filter(|_| is_current()) {
                let answer = ask(&query).await;
                if is_current() {
                    next = untrack(|| then(query, answer));
                }
            }
        });
    });
}
