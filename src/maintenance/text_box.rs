//! A small file, typed, pasted or opened. Its text stays in the box: only what is read from it is kept.

use drainplan_core::plan::decode;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::app::{Draft, Said};
use crate::input::Source;

const LARGEST_FILE: f64 = 4.0 * 1024.0 * 1024.0;

/// `read` takes each new text, and gives remarks on it, or why it is refused.
#[component]
pub fn TextBox(
    label: &'static str,
    placeholder: &'static str,
    rows: u32,
    draft: Draft,
    #[prop(into)] read: Callback<String, Said>,
) -> impl IntoView {
    let Draft { text, said, .. } = draft;
    let take = move |typed: String| draft.set(typed.clone(), read.run(typed));
    let open = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| Source::picked(&files).pop()) else { return };
        spawn_local(async move {
            let bytes = match file.size() <= LARGEST_FILE {
                true => file.bytes(0.0, LARGEST_FILE).await,
                false => Err(format!("{} is too large to be one.", file.name)),
            };
            input.set_value("");
            match (bytes, text.try_get_untracked()) {
                (Ok(bytes), Some(_)) => take(decode(&bytes.to_vec())),
                (Err(message), Some(shown)) => draft.set(shown, Err(message)),
                (_, None) => {}
            }
        });
    };
    let picker = NodeRef::<html::Input>::new();
    let remarks = move || match said.get() {
        Ok(notes) => {
            notes.into_iter().map(|note| view! { <span class="field-hint">{note}</span> }).collect_view().into_any()
        }
        Err(error) => view! { <span class="field-error" role="alert">{error}</span> }.into_any(),
    };
    view! {
        <div class="field text-box">
            <span class="row">
                <span class="field-label grow">{label}</span>
                <button class="link" aria-label=format!("Open a file: {label}") on:click=move |_| _ = picker.get_untracked().map(|picker| picker.click())>
                    "Open a file"
                </button>
            </span>
            <input node_ref=picker type="file" hidden on:change:target=move |event| open(event.target()) />
            <textarea
                aria-label=label
                aria-invalid=move || said.read().is_err().then_some("true")
                placeholder=placeholder
                rows=rows
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                prop:value=text
                on:input:target=move |event| take(event.target().value())
            />
            {remarks}
        </div>
    }
}
