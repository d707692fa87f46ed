//! Queries that follow signals.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::{Query, ask};
use crate::app::use_app;

/// The latest answer to a query. The previous one stays until the next arrives, so nothing flickers.
pub struct Reply<A> {
    result: RwSignal<Option<Result<Arc<A>, String>>>,
    busy: RwSignal<bool>,
    progress: RwSignal<Option<(usize, usize)>>,
}

/// What one slice of long work comes to.
#[derive(Serialize, Deserialize)]
pub enum Sliced<A> {
    /// So many parts are done, of so many.
    Going(usize, usize),
    Done(A),
}

impl<A> Sliced<A> {
    pub fn going((done, all): (usize, usize)) -> Self {
        Self::Going(done, all)
    }
}

impl<A> Clone for Reply<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Reply<A> {}

impl<A: Send + Sync + 'static> Reply<A> {
    fn awaited() -> Self {
        Self { result: RwSignal::new(None), busy: RwSignal::new(true), progress: RwSignal::new(None) }
    }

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

    /// How far the next answer has come, once it has taken long enough for that to be worth showing.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.progress.get()
    }

    /// Works in the background on a fuller answer, wherever `query` asks for one, and puts it in this one's place.
    pub fn fill_in<Q: Query<Answer = Sliced<A>>>(self, query: impl Fn(&A) -> Option<Q> + 'static) -> Self {
        let first = move || query(&*self.get().filter(|_| !self.is_busy())?);
        use_slices(first, move |query, answer| match answer.ok()? {
            Sliced::Going(..) => Some(query),
            Sliced::Done(answer) => {
                self.result.set(Some(Ok(Arc::new(answer))));
                None
            }
        });
        self
    }
}

/// Asks again whenever the cluster changes, or a signal that `query` reads. `None` clears the answer.
/// One request is with the worker at a time, and a newer one replaces any that is still waiting.
pub fn use_query<Q: Query>(query: impl Fn() -> Option<Q> + 'static) -> Reply<Q::Answer> {
    let app = use_app();
    let reply = Reply::awaited();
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
                FOREGROUND.set(js_sys::Date::now());
                let result = match query {
                    Some(query) => Some(ask(&query).await.map(Arc::new)),
                    None => None,
                };
                FOREGROUND.set(js_sys::Date::now());
                reply.result.try_set(result);
            }
            running.set(false);
            reply.busy.try_set(false);
        });
    });
    reply
}

/// As [`use_query`], for an answer that may take many slices. Other queries get through meanwhile, and a change abandons it.
pub fn use_long_query<A: Send + Sync + 'static, Q: Query<Answer = Sliced<A>>>(
    query: impl Fn() -> Option<Q> + 'static,
) -> Reply<A> {
    let (reply, pace) = (Reply::awaited(), StoredValue::new(Pace::start()));
    let settle = move |result| {
        reply.result.set(result);
        reply.progress.set(None);
        reply.busy.set(false);
        None
    };
    let first = move || {
        pace.set_value(Pace::start());
        reply.busy.set(true);
        query().or_else(|| settle(None))
    };
    use_slices(first, move |query, answer| match answer {
        Ok(Sliced::Going(done, all)) => {
            if pace.write_value().is_due() {
                reply.progress.set(Some((done, all)));
            }
            Some(query)
        }
        Ok(Sliced::Done(answer)) => settle(Some(Ok(Arc::new(answer)))),
        Err(error) => settle(Some(Err(error))),
    });
    reply
}

/// Spaces out the showing of work in progress, since each frame takes time from the work.
#[derive(Clone, Copy)]
pub struct Pace(f64);

impl Pace {
    const MILLISECONDS: f64 = 250.0;

    pub fn start() -> Self {
        Self(js_sys::Date::now() + Self::MILLISECONDS)
    }

    pub fn is_due(&mut self) -> bool {
        let is_due = js_sys::Date::now() >= self.0;
        if is_due {
            *self = Self::start();
        }
        is_due
    }
}

thread_local! {
    /// When [`use_query`] last asked or was answered.
    static FOREGROUND: Cell<f64> = const { Cell::new(0.0) };
}

/// Waits while what the user is looking at is being worked out and painted.
async fn give_way() {
    const MILLISECONDS: f64 = 80.0;
    let pause = FOREGROUND.get() + MILLISECONDS - js_sys::Date::now();
    if pause > 0.0 {
        TimeoutFuture::new(pause.min(MILLISECONDS) as u32).await;
    }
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
            // The queries of this same change go first.
            TimeoutFuture::new(0).await;
            let is_current = || round.try_get_value() == Some(this_round);
            while let Some(query) = next.take() {
                give_way().await;
                if !is_current() {
                    break;
                }
                let answer = ask(&query).await;
                if is_current() {
                    next = untrack(|| then(query, answer));
                }
            }
        });
    });
}
