//! A modal dialog. The browser traps focus in it, and closes it on Escape.

use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon};

/// Its children exist only while it is open.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let is_open = Memo::new(move |_| open.get());
    view! {
        <dialog node_ref=dialog aria-label=title on:close=move |_: web_sys::Event| open.set(false)>
            <div class="dialog-head">
                <h2>{title}</h2>
                <button class="button quiet" aria-label="Close" on:click=move |_| open.set(false)>
                    <Icon glyph=Glyph::Close />
                </button>
            </div>
            <div class="dialog-body stack">{move || is_open.get().then(|| untrack(|| children()))}</div>
        </dialog>
    }
}
