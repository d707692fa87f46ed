//! The Export menu, filled by the tab on show.

use std::rc::Rc;

use futures::future::{FutureExt, LocalBoxFuture};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::use_app;
use crate::ui::{Dialog, Glyph, Icon, Notice, OutOfDate, State, copy, download, use_withheld};

#[derive(Clone)]
struct Export {
    label: &'static str,
    file: &'static str,
    make: Rc<dyn Fn() -> LocalBoxFuture<'static, Result<String, String>>>,
}

#[derive(Clone, Copy)]
pub struct Exports(RwSignal<Vec<Export>, LocalStorage>);

impl Default for Exports {
    fn default() -> Self {
        Self(RwSignal::new_local(Vec::new()))
    }
}

/// Offers a text to copy or save as `file`, for as long as the calling component is on show.
pub fn use_export<F>(label: &'static str, file: &'static str, make: impl Fn() -> F + 'static)
where
    F: Future<Output = Result<String, String>> + 'static,
{
    let Exports(exports) = use_app().exports;
    exports.write().push(Export { label, file, make: Rc::new(move || make().boxed_local()) });
    on_cleanup(move || {
        exports
            .try_update(|exports| exports.iter().position(|export| export.file == file).map(|at| exports.remove(at)));
    });
}

#[component]
pub fn ExportMenu() -> impl IntoView {
    let Exports(exports) = use_app().exports;
    let open = RwSignal::new(false);
    view! {
        <Show when=move || !exports.read().is_empty()>
            <button class="button quiet" on:click=move |_| open.set(true)>
                <Icon glyph=Glyph::Download />
                <span class="wide-only">"Export"</span>
            </button>
        </Show>
        <Dialog title="Export" open>
            <OutOfDate />
            <ul class="exports">{move || exports.get().into_iter().map(export_row).collect_view()}</ul>
        </Dialog>
    }
}

fn export_row(Export { label, file, make }: Export) -> impl IntoView {
    let (outcome, withheld) = (RwSignal::new(None), use_withheld());
    let run = move |save: bool| {
        let text = make();
        spawn_local(async move {
            outcome.try_set(Some(match text.await {
                Ok(text) if save => {
                    download(file, &text);
                    Ok("Saved")
                }
                Ok(text) => copy(&text).await.map(|()| "Copied"),
                Err(message) => Err(message),
            }));
        });
    };
    let (to_clipboard, to_file) = (run.clone(), run);
    view! {
        <li>
            <span class="grow">{label} <code class="muted">{file}</code></span>
            <span class="muted" role="status">{move || outcome.get().and_then(Result::ok)}</span>
            <button class="button small" aria-label=format!("Copy {label}") disabled=withheld on:click=move |_| to_clipboard(false)>
                "Copy"
            </button>
            <button class="button small" aria-label=format!("Save {label}") disabled=withheld on:click=move |_| to_file(true)>
                "Save"
            </button>
            {move || outcome.get()?.err().map(|message| view! { <Notice state=State::Fail>{message}</Notice> })}
        </li>
    }
}
