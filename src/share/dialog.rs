//! The Share dialog: a link, a file, and what they give away.

use drainplan_core::scenario::Contents;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::address::link;
use super::queries::{Choices, Preview, WriteFile};
use super::storage::KeepSwitch;
use crate::app::use_app;
use crate::ui::{CopyButton, Dialog, Glyph, Icon, Notice, OutOfDate, State, count, download, use_withheld};
use crate::worker::{ask, use_query};

#[component]
pub fn ShareMenu() -> impl IntoView {
    let app = use_app();
    let open = RwSignal::new(false);
    view! {
        <button class="button quiet" hidden=move || app.shows_first_screen() on:click=move |_| open.set(true)>
            <Icon glyph=Glyph::Link />
            <span class="wide-only">"Share"</span>
        </button>
        <Dialog title="Share this scenario" open><Share /></Dialog>
    }
}

#[component]
fn Share() -> impl IntoView {
    let app = use_app();
    let preview = use_query(move || Some(Preview(Choices::to_share(app))));
    let error = RwSignal::new(None);
    let save = move |_| {
        let file = ask(&WriteFile { choices: untrack(|| Choices::to_share(app)), most_objects: usize::MAX });
        spawn_local(async move {
            match file.await {
                Ok(file) => download("scenario.drainplan.json", &file.unwrap_or_default()),
                Err(message) => _ = error.try_set(Some(message)),
            }
        });
    };
    view! {
        <OutOfDate />
        <p class="muted">"It holds what this tab needs, and nothing from the others. Nothing is uploaded: the link itself holds the scenario."</p>
        {move || preview.get().map(|preview| link_line(preview.1.as_deref()))}
        <div class="row">
            <button class="button" disabled=use_withheld() on:click=save><Icon glyph=Glyph::Download />"Save scenario file"</button>
            <span class="muted small grow">"Drop it on this page to open it, or give it to "<code>"drainplan -f"</code>"."</span>
        </div>
        {move || error.get().or(preview.error()).map(|error| view! { <Notice state=State::Fail>{error}</Notice> })}
        {move || preview.get().map(|preview| contents(&preview.0))}
        <div class="stack divided"><KeepSwitch /></div>
        <OfflineCopy />
    }
}

fn link_line(fragment: Option<&str>) -> AnyView {
    let Some(link) = fragment.map(link) else {
        return view! { <Notice state=State::Info>"This scenario is too large for a link. Share the file instead."</Notice> }.into_any();
    };
    let is_local = link.starts_with("file:");
    view! {
        <div class="copy-line">
            <code class="clip link-text">{link.clone()}</code>
            <CopyButton text=link.clone() what="link" />
        </div>
        <p class="muted small" hidden=!is_local>
            "This link starts with the path of your copy of drainplan. A colleague can paste it into the first screen of theirs."
        </p>
    }
    .into_any()
}

fn contents(contents: &Contents) -> impl IntoView + use<> {
    let objects: Vec<_> =
        contents.objects.iter().map(|(kind, number)| count(*number, kind).replace(' ', "\u{a0}")).collect();
    let objects = (!objects.is_empty()).then(|| objects.join(", "));
    let list = |title: &'static str, lines: Vec<String>| {
        view! {
            <section aria-label=title>
                <h3>{title}</h3>
                <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </section>
        }
    };
    view! {
        <div class="shared-contents divided">
            {list("Included", objects.into_iter().chain(contents.included.iter().cloned()).collect())}
            {list("Never included", contents.left_out.clone())}
        </div>
    }
}

/// Offers the single file, on a site that was built with one.
#[component]
pub fn OfflineCopy() -> impl IntoView {
    let file = document().query_selector("meta[name=single-file]").ok().flatten()?.get_attribute("content")?;
    Some(view! {
        <p class="muted small offline-copy">
            <a href=file download>"Download drainplan as one file"</a>
            ". It works offline, and its security policy forbids every connection."
        </p>
    })
}
