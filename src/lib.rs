//! The drainplan page. `boot.js` starts this module twice: as the page, and as the worker that runs the core.

#![cfg(target_arch = "wasm32")]

mod app;
mod drain;
mod fix;
mod input;
mod learn;
mod maintenance;
mod overview;
mod playback;
mod report;
mod review;
mod rollout;
mod share;
mod ui;
mod worker;

use wasm_bindgen::prelude::*;

/// Shows the page. `spawn_worker` returns a new `Worker` that runs [`start_worker`].
#[wasm_bindgen]
pub fn start_page(spawn_worker: js_sys::Function) {
    console_error_panic_hook::set_once();
    worker::connect(spawn_worker);
    leptos::mount::mount_to_body(app::Shell);
}

/// Returns the worker's message handler.
#[wasm_bindgen]
pub fn start_worker() -> JsValue {
    console_error_panic_hook::set_once();
    let mut registry = worker::Registry::default();
    input::register(&mut registry);
    share::register(&mut registry);
    for tab in app::TABS {
        (tab.queries)(&mut registry);
    }
    worker::serve(registry)
}
