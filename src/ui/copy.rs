//! Handing text to the user: the clipboard and downloads.

use drainplan_core::grammar::Aim;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

use super::results::Stale;
use super::{Glyph, Icon, use_fault};

/// The cluster that every command on the page is aimed at.
pub fn use_aim() -> Memo<Aim> {
    expect_context()
}

/// Whether what is on show is not for the input as it stands. Every button that hands it over is then disabled.
pub fn use_withheld() -> Signal<bool> {
    let (fault, stale) = (use_fault(), use_context::<Stale>());
    Signal::derive(move || fault.read().is_some() || stale.is_some_and(|Stale(stale)| stale.get()))
}

/// A shell command, aimed at the cluster, with a button that copies it.
#[component]
pub fn CopyLine(#[prop(into)] text: Signal<String>, #[prop(default = "command")] what: &'static str) -> impl IntoView {
    let aim = use_aim();
    let text = Signal::derive(move || aim.read().commands(&text.read()));
    view! {
        <div class="copy-line">
            <code>{text}</code>
            <CopyButton text what />
        </div>
    }
}

/// Several lines, such as a patch or a script, with a button that copies them.
#[component]
pub fn CopyBlock(
    #[prop(into)] text: Signal<String>,
    what: &'static str,
    #[prop(optional, into)] busy: Signal<bool>,
) -> impl IntoView {
    view! {
        <div class="copy-block">
            <pre tabindex="0" role="group" aria-label=what>{text}</pre>
            <CopyButton text what busy />
        </div>
    }
}

/// `what` completes the button's name for a screen reader: "Copy command". It is `busy` while a newer text is on its way.
#[component]
pub fn CopyButton(
    #[prop(into)] text: Signal<String>,
    what: &'static str,
    #[prop(optional, into)] busy: Signal<bool>,
) -> impl IntoView {
    let (label, withheld) = (RwSignal::new("Copy"), use_withheld());
    let click = move |_| {
        let text = text.get_untracked();
        spawn_local(async move {
            label.try_set(if copy(&text).await.is_ok() { "Copied" } else { "Could not copy" });
            TimeoutFuture::new(1600).await;
            label.try_set("Copy");
        });
    };
    view! {
        <button type="button" class="button small copy" aria-label=format!("Copy {what}") disabled=move || withheld.get() || busy.get() on:click=click>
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
