//! The `kubectl drain` line: copy it, or paste one in to set the nodes and flags.

use drainplan_core::drain::DrainCommand;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::ui::{Bound, CopyButton, Prose};

#[component]
pub fn CommandLine(command: Bound<DrainCommand>) -> impl IntoView {
    let line = Memo::new(move |_| command.get().to_string());
    // What is being typed, with the line that it last stood for. A change made elsewhere ends it.
    let typed = RwSignal::new(None::<(String, String)>);
    let remarks = RwSignal::new(Ok(Vec::new()));
    Effect::new(move || {
        let line = line.get();
        if typed.read_untracked().as_ref().is_none_or(|(_, meaning)| *meaning != line) {
            typed.set(None);
            remarks.set(Ok(Vec::new()));
        }
    });
    let text = Memo::new(move |_| typed.get().map_or_else(|| line.get(), |(text, _)| text));
    let input = move |text: String| {
        remarks.set(text.parse::<DrainCommand>().map(|mut parsed| {
            let notes = std::mem::take(&mut parsed.notes);
            command.set(parsed);
            notes
        }));
        typed.set(Some((text, line.get_untracked())));
    };
    let tidy = move || {
        if remarks.read_untracked().is_ok() {
            typed.update(|typed| typed.iter_mut().for_each(|(text, meaning)| text.clone_from(meaning)));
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
        Err(error) => view! { <p class="field-error" role="alert"><Prose text=error.to_string() /></p> }.into_any(),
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
