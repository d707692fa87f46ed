//! The page's end: sends queries, pairs replies with them, and replaces a worker that has died.

use std::any::type_name;
use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;

use futures::channel::oneshot;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::Query;

const DIED: &str = "The simulation stopped unexpectedly while working on this.";

struct Link {
    spawn: Function,
    worker: Worker,
    /// Each request that has no reply yet, with where to send it.
    waiting: VecDeque<(String, oneshot::Sender<String>)>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static LINK: RefCell<Option<Link>> = const { RefCell::new(None) };
    /// The requests that workers died on.
    static FATAL: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static ON_DEATH: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

/// Sends the query at once, and resolves to its answer. Queries are answered in the order sent.
pub fn ask<Q: Query>(query: &Q) -> impl Future<Output = Result<Q::Answer, String>> + use<Q> {
    ask_with_bytes(query, None)
}

/// As [`ask`], handing over bytes without copying them. The query finds them in `Session::bytes`.
pub fn ask_with_bytes<Q: Query>(
    query: &Q,
    bytes: Option<Uint8Array>,
) -> impl Future<Output = Result<Q::Answer, String>> + use<Q> {
    let reply = serde_json::to_string(query).map(|json| send(type_name::<Q>(), &json, bytes));
    async move {
        let json = reply.map_err(|error| error.to_string())?.await.map_err(|_| DIED)?;
        serde_json::from_str(&json).map_err(|error| format!("{}: {error}", type_name::<Q>()))?
    }
}

fn send(name: &str, json: &str, bytes: Option<Uint8Array>) -> oneshot::Receiver<String> {
    let (sender, receiver) = oneshot::channel();
    // After a death everything is asked again. A request gets one more try, or a fault in the core would never end.
    let identity = format!("{name}{json}");
    if FATAL.with_borrow(|fatal| fatal.iter().filter(|known| **known == identity).count() > 1) {
        return receiver;
    }
    let transfer: Array = bytes.iter().map(Uint8Array::buffer).collect();
    let request = Array::of3(&name.into(), &json.into(), &bytes.into());
    LINK.with_borrow_mut(|link| {
        if let Some(link) = link
            && link.worker.post_message_with_transfer(&request, &transfer).is_ok()
        {
            link.waiting.push_back((identity, sender));
        }
    });
    receiver
}

/// Starts a worker, in place of any other. Whatever was waiting for the old one gets an error.
pub fn connect(spawn: Function) {
    let worker: Worker = spawn.call0(&JsValue::NULL).expect_throw("the browser refused a worker").unchecked_into();
    let replies = EventListener::new(&worker, "message", |event| {
        let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        if let Some((_, sender)) = LINK.with_borrow_mut(|link| link.as_mut()?.waiting.pop_front()) {
            // The asker may have lost interest.
            _ = sender.send(json);
        }
    });
    let options = EventListenerOptions::enable_prevent_default();
    let errors = EventListener::new_with_options(&worker, "error", options, |event| {
        event.prevent_default();
        // Later, because replacing the link drops this very listener.
        wasm_bindgen_futures::spawn_local(async { replace() });
    });
    LINK.set(Some(Link { spawn, worker, waiting: VecDeque::new(), _listeners: [replies, errors] }));
}

/// Says what to do once a dead worker has been replaced by an empty one.
pub fn on_death(recover: impl Fn() + 'static) {
    ON_DEATH.with(|handler| _ = handler.set(Box::new(recover)));
}

/// Gives a fresh chance to the requests that workers died on.
pub fn forgive() {
    FATAL.take();
}

fn replace() {
    let Some(dead) = LINK.take() else { return };
    dead.worker.terminate();
    FATAL.with_borrow_mut(|fatal| fatal.extend(dead.waiting.front().map(|(identity, _)| identity.clone())));
    connect(dead.spawn);
    ON_DEATH.with(|handler| handler.get().map(|recover| recover()));
}
