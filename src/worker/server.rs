//! The worker's end. A request is `[name, JSON, bytes?]`; each gets one JSON reply, in order.

use std::any::type_name;
use std::collections::BTreeMap;

use js_sys::{Array, Function, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{Query, Session};

type Handler = fn(&str, &mut Session) -> serde_json::Result<String>;

/// The queries that the worker answers. Page and worker are one module, so a type's name identifies it.
#[derive(Default)]
pub struct Registry(BTreeMap<&'static str, Handler>);

impl Registry {
    pub fn add<Q: Query>(&mut self) {
        self.0.insert(type_name::<Q>(), |json, session| {
            serde_json::to_string(&serde_json::from_str::<Q>(json)?.answer(session))
        });
    }

    fn answer(&self, name: &str, json: &str, session: &mut Session) -> String {
        let reply = match self.0.get(name) {
            Some(handler) => handler(json, session).map_err(|error| format!("{name}: {error}")),
            None => Err(format!("The worker does not answer {name}")),
        };
        reply.unwrap_or_else(|message| serde_json::json!({ "Err": message }).to_string())
    }
}

pub fn serve(registry: Registry) -> JsValue {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut session = Session::default();
    Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request: Array = event.data().unchecked_into();
        let text = |index| request.get(index).as_string().unwrap_or_default();
        session.bytes = request.get(2).dyn_ref::<Uint8Array>().map(take_bytes).unwrap_or_default();
        let reply = registry.answer(&text(0), &text(1), &mut session);
        scope.post_message(&reply.into()).expect_throw("a string can always be posted");
        session.spent = None;
    })
    .into_js_value()
}

/// Copies the bytes, and frees them where the browser can. Left to its collector, a large file's chunks pile up.
fn take_bytes(array: &Uint8Array) -> Vec<u8> {
    let (bytes, buffer) = (array.to_vec(), array.buffer());
    if let Ok(transfer) = Reflect::get(&buffer, &"transfer".into()).and_then(JsValue::dyn_into::<Function>) {
        _ = transfer.call1(&buffer, &0.into());
    }
    bytes
}
