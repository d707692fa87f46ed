//! The first screen.

use drainplan_core::snapshot::GET_EVERYTHING;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::Intake;
use super::examples::Examples;
use super::paste_box::pasted;
use crate::app::use_app;
use crate::share::{KeptNotice, OfflineCopy};
use crate::ui::{CopyLine, Glyph, Icon};

#[component]
pub fn Welcome() -> impl IntoView {
    let app = use_app();
    // A paste needs no click in the box first.
    let anywhere = window_event_listener(ev::paste, move |event| {
        let in_box = event.target().is_some_and(|target| target.has_type::<HtmlTextAreaElement>());
        if let Some(sources) = (!in_box).then(|| pasted(&event, 0)).flatten() {
            app.open(sources);
        }
    });
    on_cleanup(move || anywhere.remove());
    view! {
        <div class="welcome">
            <div class="welcome-title">
                <h1>"See what a drain will do, before you run it"</h1>
                <p>
                    "Which pods block it, where their replacements land, what goes down and how long it takes: "
                    "worked out from kubectl's output, by Kubernetes' own rules."
                </p>
            </div>
            <KeptNotice />
            <section class="card" aria-label="Your cluster">
                <ol class="welcome-steps">
                    <li class="stack">
                        <h2>"List the cluster"</h2>
                        <CopyLine text=GET_EVERYTHING.to_owned() />
                        <p class="muted small">
                            "Pods alone are enough to start with. For a very large cluster, save "<code>"-o json"</code>
                            " to a file. A support bundle works too, as a folder, .tar.gz or .zip."
                        </p>
                    </li>
                    <li class="stack">
                        <h2>"Paste the output"</h2>
                        <Intake take=move |sources| app.open(sources) />
                    </li>
                </ol>
                <p class="privacy">
                    <Icon glyph=Glyph::Lock />
                    <span>
                        <strong>"Nothing leaves your browser. "</strong>
                        "Environment values, commands and Secrets are dropped as they are read."
                    </span>
                </p>
            </section>
            <section class="stack" aria-label="Examples">
                <h2 class="muted">"Or try an example"</h2>
                <Examples />
            </section>
            <OfflineCopy />
        </div>
    }
}
