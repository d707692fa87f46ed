//! The change record, as the printout's first page has it.

use drainplan_core::document::Document;
use drainplan_core::plan::{PlanOptions, PlanReport};
use leptos::prelude::*;

use super::printout::block;
use crate::ui::{TextField, WholeNames, bind};
use crate::worker::Reply;

#[component]
pub fn ChangeRecord(options: RwSignal<PlanOptions>, answer: Reply<PlanReport>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let check = Callback::new(|text: String| PlanOptions::check_start(&text).map_err(|error| error.to_string()));
    let blocks = move || {
        let (report, mut document) = (answer.get()?, Document::default());
        document.record(&report);
        // The card has the first heading already.
        Some(document.blocks.iter().skip(1).map(block).collect_view())
    };
    view! {
        <section class="card" aria-label="Change record">
            <div class="card-head">
                <h2>"Change record"</h2>
                <p class="muted small grow">"The whole decision on one page, with the limits that the scripts keep."</p>
                <button class="button" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|it| *it = !*it)>
                    {move || if is_open.get() { "Hide the record" } else { "Show the record" }}
                </button>
            </div>
            <Show when=move || is_open.get()>
                <div class="card-body record">
                    <TextField label="Start" placeholder="e.g. 2027-01-02 22:00 UTC" value=bind!(options.start) check />
                    <WholeNames>{blocks}</WholeNames>
                </div>
            </Show>
        </section>
    }
}
