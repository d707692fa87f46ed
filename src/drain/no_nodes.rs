//! What the tab shows for an input with no nodes in it, such as manifests.

use drainplan_core::snapshot::GET_EVERYTHING;
use leptos::prelude::*;

use crate::app::use_app;
use crate::ui::{CopyLine, Headline, State};

#[component]
pub fn NoNodes() -> impl IntoView {
    let app = use_app();
    view! {
        <div class="welcome">
            <Headline state=State::Unchecked text="There is nothing to drain: this input has no nodes, and no pods on any.">
                <p>"Manifests say what should run, but not where it does. A drain needs the live cluster:"</p>
                <CopyLine text=GET_EVERYTHING.to_owned() />
                <div class="row">
                    <button class="button primary" on:click=move |_| app.input.ask_for_more()>"Add its output"</button>
                    <button class="button" on:click=move |_| app.show("rollout")>"See how these roll out"</button>
                </div>
            </Headline>
        </div>
    }
}
