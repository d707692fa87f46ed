//! Opening a trainer's own lesson, wherever on the page it was given.

use drainplan_core::lesson::{Lesson, MOST_BYTES};
use drainplan_core::plan::decode;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::desk::Memory;
use super::queries::Rehearse;
use super::{Stored, TAB, course};
use crate::app::App;
use crate::input::{PasteBox, Source};
use crate::ui::{Notice, Prose, State, download};
use crate::worker::ask;

/// Hands a lesson to the Learn tab. False for anything else.
pub async fn takes_lesson(app: App, sources: &[Source]) -> bool {
    let Some(text) = read(sources).await.ok().filter(|text| Lesson::is_meant(text)) else { return false };
    app.input.adding.set(false);
    Memory::get().offered.set(Some(text));
    app.show(TAB.id);
    true
}

/// Opens what [`takes_lesson`] took, or leads to the list, with the reason why not.
pub fn open_offered(stored: RwSignal<Stored>) -> RwSignal<Option<String>> {
    let (offered, refusal) = (Memory::get().offered, RwSignal::new(None));
    Effect::new(move || {
        let Some(text) = offered.get() else { return };
        offered.set(None);
        spawn_local(async move {
            let outcome = ask(&Rehearse(text)).await;
            refusal.try_set(outcome.clone().err().map(refused));
            stored.try_set(outcome.unwrap_or_default());
        });
    });
    Effect::new(move || {
        if *stored.read() != Stored::default() {
            refusal.set(None);
        }
    });
    refusal
}

pub fn refused(why: impl std::fmt::Display) -> String {
    format!("The lesson cannot be opened: {why}")
}

#[component]
pub fn OwnLesson(stored: RwSignal<Stored>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let take = move |sources: Vec<Source>| {
        refusal.set(None);
        spawn_local(async move {
            match async { ask(&Rehearse(read(&sources).await?)).await }.await {
                Ok(opened) if !refusal.is_disposed() => stored.set(opened),
                outcome => _ = refusal.try_set(outcome.err()),
            }
        });
    };
    view! {
        <section class="card card-body stack" aria-label="Your own lesson">
            <h2>"Your own lesson"</h2>
            <p class="muted">
                "A lesson is one YAML file. "
                <button class="link" on:click=|_| download("lesson.yaml", course::FILES[5])>"Save one to start from"</button>
                ", change it, and open it here. Share then makes a link for your class."
            </p>
            <PasteBox label="Lesson file" placeholder="Paste a lesson, or its link" take />
            {move || refusal.get().map(|why: String| view! {
                <Notice state=State::Fail><Prose text=refused(why) /></Notice>
            })}
        </section>
    }
}

async fn read(sources: &[Source]) -> Result<String, String> {
    let [source] = sources else { return Err(format!("a lesson is one file, and these are {}", sources.len())) };
    if source.size() > MOST_BYTES as f64 {
        return Err(format!("{} is over 1 MiB", source.name));
    }
    Ok(decode(&source.bytes(0.0, source.size()).await?.to_vec()))
}
