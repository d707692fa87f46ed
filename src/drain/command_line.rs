//! The `kubectl drain` line: copy it, or paste one in to set the nodes and flags.

use drainplan_core::drain::DrainCommand;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::app::{Draft, use_draft};
use crate::ui::{Bound, CopyButton, Prose};

#[component]
pub fn CommandLine(command: Bound<DrainCommand>) -> impl IntoView {
    let line = Memo::new(move |_| command.get().to_string());
    let draft @ Draft { text, said: remarks, .. } = use_draft("kubectl drain command", line, line.into());
    let input = move |text: String| {
        let said = text.parse::<DrainCommand>().map(|mut parsed| {
            let notes = std::mem::take(&mut parsed.notes);
            command.set(parsed);
            notes
        });
        draft.set(text, said.map_err(|error| error.to_string()));
    };
    let tidy = move || {
        if let Some(said @ Ok(_)) = remarks.try_get_untracked() {
            draft.set(line.get_untracked(), said);
        }
    };
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            tidy();
        }
    };
    let remarks_view = move || match remarks.get() {
        Ok(notes) => {
            notes.into_iter().map(|text| view! { <p class="muted small"><Prose text /></p> }).collect_view().into_any()
        }
        Err(error) => view! { <p class="field-error" role="alert"><Prose text=error /></p> }.into_any(),
    };
    view! {
        <div class="command-line">
            <div class="copy-line">
                <span class="mono muted" aria-hidden="true">"$"</span>
                <div class="growing" data-text=text>
                    <textarea
                        rows="1"
                        aria-label="kubectl drain command"
                        title="Edit or paste a command to set the nodes and flags"
                        aria-invalid=move || remarks.read().is_err().then_some("true")
                        spellcheck="false"
                        autocapitalize="off"
                        prop:value=text
                        on:input:target=move |event| input(event.target().value())
                        on:keydown=key
                        on:blur=move |_| tidy()
                    ></textarea>
                </div>
                <CopyButton text=line what="drain command" />
            </div>
            {remarks_view}
        </div>
    }
}
