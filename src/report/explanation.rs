//! A finding's entry in the manual, which is part of the page and so works offline.

use drainplan_core::catalog;
use leptos::prelude::*;

use crate::ui::{Dialog, Prose};

#[component]
pub fn Explanation(id: String) -> impl IntoView {
    let entry = catalog::entries().into_iter().find(|entry| entry.id == id)?;
    let open = RwSignal::new(false);
    Some(view! {
        <div>
            <button class="link" on:click=move |_| open.set(true)>"What is "<code>{entry.id}</code>"?"</button>
            <Dialog title=entry.id open>
                <p><Prose text=entry.plain_cause() /></p>
                <p class="remedy"><strong>"What usually helps "</strong><Prose text=entry.remedy /></p>
                <p class="muted small">
                    {format!("Its usual severity is {}. ", entry.severity.label().to_lowercase())}
                    "Waivers and the JSON report know it as "<code>{entry.id}</code>"."
                </p>
            </Dialog>
        </div>
    })
}
