//! The files that `-f` can name.

use drainplan_core::grammar::quote;
use leptos::prelude::*;

use super::desk::Desk;
use super::terminal::Runnable;
use crate::ui::Segments;

#[component]
pub fn Editor(desk: Desk) -> impl IntoView {
    let files = desk.memory.files;
    let names: Vec<(usize, String)> = files.get_untracked().into_iter().map(|(name, _)| name).enumerate().collect();
    let chosen = RwSignal::new(0_usize);
    let file = move || files.read().get(chosen.get()).cloned().unwrap_or_default();
    let command = move || format!("kubectl apply -f {}", quote(&file().0));
    let edit = move |text| _ = files.write().get_mut(chosen.get_untracked()).map(|file| file.1 = text);
    view! {
        {(names.len() > 1).then(|| view! { <Segments label="File" value=chosen options=names /> })}
        <textarea
            aria-label=move || file().0
            placeholder="Write or paste a manifest. It is never stored or shared."
            rows="9"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            prop:value=move || file().1
            on:input:target=move |event| edit(event.target().value())
        />
        <Runnable desk line=Signal::derive(command) />
    }
}
