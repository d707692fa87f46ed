//! Handing text to the user: the clipboard and downloads.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

use super::{Glyph, Icon};

/// A shell command with a button that copies it.
#[component]
pub fn CopyLine(#[prop(into)] text: Signal<String>, #[prop(default = "command")] what: &'static str) -> impl IntoView {
    view! {
        <div class="copy-line">
            <code>{text}</code>
            <CopyButton text what />
        </div>
    }
}

/// Several lines, such as a patch or a script, with a button that copies them.
#[component]
pub fn CopyBlock(#[prop(into)] text: Signal<String>, what: &'static str) -> impl IntoView {
    view! {
        <div class="copy-block">
            <pre tabindex="0" role="group" aria-label=what>{text}</pre>
            <CopyButton text what />
        </div>
    }
}

/// `what` completes the button's name for a screen reader: "Copy command".
#[component]
pub fn CopyButton(#[prop(into)] text: Signal<String>, what: &'static str) -> impl IntoView {
    let label = RwSignal::new("Copy");
    let click = move |_| {
        let text = text.get_untracked();
        spawn_local(async move {
            label.try_set(if copy(&text).await.is_ok() { "Copied" } else { "Could not copy" });
            TimeoutFuture::new(1600).await;
            label.try_set("Copy");
        });
    };
    view! {
        <button type="button" class="button small copy" aria-label=format!("Copy {what}") on:click=click>
            <Icon glyph=Glyph::Copy />
            <span aria-live="polite">{label}</span>
        </button>
    }
}

pub async fn copy(text: &str) -> Result<(), String> {
    const REFUSED: &str = "The browser does not let this page use the clipboard.";
    let clipboard = window().navigator().clipboard();
    // Absent on a page served over plain HTTP.
    if clipboard.is_undefined() {
        return Err(REFUSED.into());
    }
    JsFuture::from(clipboard.write_text(text)).await.map(drop).map_err(|_| REFUSED.into())
}

/// Saves `text` as a file, whose name says what kind it is.
pub fn download(file: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/octet-stream")));
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    link.set_href(&url);
    link.set_download(file);
    link.click();
    spawn_local(async move {
        // The browser reads the address after the click returns.
        TimeoutFuture::new(60_000).await;
        drop(url);
    });
}
