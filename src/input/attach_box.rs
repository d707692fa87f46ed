//! Manifests that a tab takes besides the cluster. The worker has them as `session.attachment(name)`.

use leptos::prelude::*;

use super::intake::Reading;
use super::{PasteBox, Problems, Target};
use crate::app::use_app;
use crate::ui::{Glyph, Icon, State, count};

#[component]
pub fn AttachBox(name: &'static str, label: &'static str, placeholder: &'static str) -> impl IntoView {
    let app = use_app();
    let attached = Memo::new(move |_| app.input.overview.read().attachments.iter().find(|it| it.0 == name).cloned());
    let content = move || {
        match attached.get() {
        None => view! { <PasteBox label placeholder take=move |sources| app.attach(name, sources) /> }.into_any(),
        Some((_, objects, problems)) => view! {
            <div class="attached">
                <Icon glyph=Glyph::File />
                <span class="grow">{format!("{label}: {}", count(objects, "object"))}</span>
                <button class="button small" aria-label=format!("Remove {label}") on:click=move |_| app.attach(name, Vec::new())>
                    "Remove"
                </button>
            </div>
            <Problems problems state=State::Warn />
        }
        .into_any(),
    }
    };
    let is_ours = move || *app.input.target.read() == Some(Target::Attachment(name.into()));
    view! { <div class="stack">{content} {move || is_ours().then(|| view! { <Reading /> })}</div> }
}
