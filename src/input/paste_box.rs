//! A box that takes a paste, a drop, files or a folder.

use js_sys::{Function, JsString, Reflect};
use leptos::ev::{ClipboardEvent, DragEvent, KeyboardEvent};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use super::Source;
use crate::ui::{Glyph, Icon};

/// A longer paste never reaches the text box, which would freeze the page to lay it out.
const LONGEST_SHOWN: u32 = 50_000;
/// More text than this in one go was not typed, so it is read without waiting to be told.
const LONGEST_TYPED: usize = 24;

#[component]
pub fn PasteBox(
    label: &'static str,
    placeholder: &'static str,
    /// Gets whatever the user gave.
    take: impl Fn(Vec<Source>) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let area = NodeRef::<html::Textarea>::new();
    let length = RwSignal::new(0_usize);
    let hovering = RwSignal::new(false);
    let read = move || {
        let Some(area) = area.get_untracked() else { return };
        // If it is refused it stays in the box, and the next paste replaces it.
        area.select();
        take(vec![Source::text("paste", &area.value()).users()]);
    };
    let pasting = StoredValue::new(false);
    let paste = move |event: ClipboardEvent| match pasted(&event, LONGEST_SHOWN) {
        Some(sources) => take(sources),
        None => pasting.set_value(length.get_untracked() == 0 || is_all_selected(area)),
    };
    let input = move |text: String| {
        let jumped = text.len().abs_diff(length.get_untracked()) > LONGEST_TYPED;
        length.set(text.len());
        if (std::mem::take(&mut *pasting.write_value()) || jumped) && !text.trim().is_empty() {
            read();
        }
    };
    let drop = move |event: DragEvent| {
        hovering.set(false);
        if let Some(sources) = dropped(&event) {
            spawn_local(async move { take(sources.await) });
        }
    };
    view! {
        <div
            class="paste-box"
            class:hovering=hovering
            on:dragover=move |_| hovering.set(true)
            on:dragleave=move |_| hovering.set(false)
            on:drop=drop
        >
            <textarea
                node_ref=area
                aria-label=label
                placeholder=placeholder
                spellcheck="false"
                autocomplete="off"
                wrap="off"
                on:paste=paste
                on:input:target=move |event| input(event.target().value())
                on:keydown=move |event: KeyboardEvent| {
                    if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                        read();
                    }
                }
            ></textarea>
            <div class="row">
                {picker("Choose files", false, Callback::new(take))}
                {picker("Choose a folder", true, Callback::new(take))}
                <span class="grow muted small wide-only">"or drop them here"</span>
                <Show when=move || length.get() != 0>
                    <button class="button primary small" on:click=move |_| read()>"Read this text"</button>
                </Show>
            </div>
        </div>
    }
}

fn is_all_selected(area: NodeRef<html::Textarea>) -> bool {
    area.get_untracked().is_some_and(|area| {
        area.selection_start() == Ok(Some(0)) && area.selection_end() == Ok(Some(area.text_length()))
    })
}

fn picker(label: &'static str, folder: bool, take: Callback<Vec<Source>>) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let chosen = move |input: HtmlInputElement| {
        if let Some(files) = input.files() {
            take.run(Source::picked(&files));
        }
        // So that choosing the same file again is a change.
        input.set_value("");
    };
    let open = move |_| {
        if let Some(input) = input.get_untracked() {
            input.click();
        }
    };
    view! {
        <button class="button small" on:click=open>
            <Icon glyph=if folder { Glyph::Folder } else { Glyph::File } />
            {label}
        </button>
        {view! { <input node_ref=input type="file" multiple hidden on:change:target=move |event| chosen(event.target()) /> }
            .attr("webkitdirectory", folder)}
    }
}

/// Takes over a paste of files, or of more than `longer_than` characters.
pub(super) fn pasted(event: &ClipboardEvent, longer_than: u32) -> Option<Vec<Source>> {
    let data = event.clipboard_data()?;
    let mut sources = data.files().map(|files| Source::picked(&files)).unwrap_or_default();
    // web-sys's own `get_data` would copy the text into the module.
    let get_data: Function = Reflect::get(&data, &"getData".into()).ok()?.unchecked_into();
    let text: JsString = get_data.call1(&data, &"text/plain".into()).ok()?.unchecked_into();
    if sources.is_empty() {
        sources.push((text.length() > longer_than).then(|| Source::pasted(&text))??);
    }
    event.prevent_default();
    Some(sources)
}

/// Takes over a drop of files.
pub(super) fn dropped(event: &DragEvent) -> Option<impl Future<Output = Vec<Source>> + use<>> {
    let data = event.data_transfer().filter(|_| has_files(event) && !event.default_prevented())?;
    event.prevent_default();
    Some(Source::dropped(&data))
}

pub(super) fn has_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
}
