//! The bar that says what was read, and how much of the cluster that is.

use drainplan_core::cluster::{Scope, Summary};
use drainplan_core::snapshot::{GET_EVERYTHING, ProblemKind};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::added::AddedNotice;
use super::contents::Contents;
use super::intake::Reading;
use super::paste_box::{dropped, has_files};
use super::queries::Describe;
use super::{Intake, Problems, Source};
use crate::app::use_app;
use crate::learn::takes_lesson;
use crate::ui::{CopyLine, Dialog, Glyph, Icon, Mark, State, count};
use crate::worker::use_query;

#[component]
pub fn ClusterBar() -> impl IntoView {
    let app = use_app();
    let input = app.input;
    // The user's corrections change what the input amounts to.
    let described = use_query(|| Some(Describe));
    Effect::new(move || {
        if let Some(overview) = described.get()
            && !input.parts.read_untracked().is_empty()
            && *input.overview.read_untracked() != overview
        {
            input.overview.set(overview);
        }
    });
    let summary = Memo::new(move |_| input.overview.read().summary.clone().unwrap_or_default());
    let reading_here = move || input.is_for_cluster() && !input.adding.get() && !app.shows_first_screen();
    let details = RwSignal::new(false);
    let command = Signal::derive(move || summary.get().command.unwrap_or(GET_EVERYTHING.into()));
    view! {
        <Show when=move || app.has_cluster()>
            <section class="cluster-bar" aria-label="Cluster">
                <p>{move || line(&summary.read())}</p>
                <button class="button quiet small" on:click=move |_| details.set(true)>"What was read"</button>
                <button class="button quiet small" on:click=move |_| input.ask_for_more()>
                    <Icon glyph=Glyph::Plus />
                    "Add more"
                </button>
                <button class="button quiet small" on:click=move |_| app.close()>"Change cluster"</button>
            </section>
        </Show>
        <div class="bar-notices">
            <AddedNotice />
            {move || first_problems(&summary.read(), details)}
            <Show when=reading_here>
                <Reading />
                {move || input.refusal.read().is_some().then(|| view! {
                    <p><button class="link" on:click=move |_| input.refusal.set(None)>"Dismiss"</button></p>
                })}
            </Show>
        </div>
        <Dialog title="What was read" open=details><Contents summary /></Dialog>
        <Dialog title="Add to this cluster" open=input.adding>
            <p class="muted">{move || advice(&summary.read())}</p>
            <CopyLine text=command />
            <Intake take=move |sources| app.add(sources) />
        </Dialog>
        <DropAnywhere />
    }
}

fn line(summary: &Summary) -> impl IntoView + use<> {
    let is_partial = summary.damaged || summary.scope != Scope::Whole;
    view! { {is_partial.then(|| view! { <Mark state=State::Unchecked label="Part of a cluster:" /> })} {summary.line()} }
}

fn first_problems(summary: &Summary, details: RwSignal<bool>) -> impl IntoView + use<> {
    // Every bundle has files with no objects. "What was read" names them.
    let mut problems = summary.problems.iter().filter(|problem| problem.kind != ProblemKind::PassedOver);
    let total = problems.clone().count() + summary.more_problems;
    let all = format!("Show all {}", count(total, "problem"));
    view! {
        <Problems problems=problems.next().cloned().into_iter().collect() state=State::Warn />
        {(total > 1).then(|| view! { <p><button class="link" on:click=move |_| details.set(true)>{all}</button></p> })}
    }
}

fn advice(summary: &Summary) -> String {
    let replaces = "An object that is here already is replaced by the new one.";
    match summary.missing.join(", ") {
        missing if missing.is_empty() => replaces.into(),
        missing => format!("These would sharpen the answer: {missing}. {replaces}"),
    }
}

/// Left to the browser, a file dropped beside the box would replace the page.
#[component]
fn DropAnywhere() -> impl IntoView {
    let app = use_app();
    let asking = RwSignal::new(false);
    let files = StoredValue::new_local(Vec::<Source>::new());
    window_event_listener(ev::dragover, |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        let Some(sources) = dropped(&event) else { return };
        spawn_local(async move {
            let sources = sources.await;
            if takes_lesson(app, &sources).await {
                return;
            }
            files.set_value(sources);
            match untrack(|| app.has_cluster()) {
                true => asking.set(true),
                false => app.open(files.get_value()),
            }
        });
    });
    let choose = move |adding: bool| {
        asking.set(false);
        if adding { app.add(files.get_value()) } else { app.open(files.get_value()) }
    };
    view! {
        <Dialog title="Add it, or start again?" open=asking>
            <p>{format!("You dropped {}, and a cluster is already open.", count(files.read_value().len(), "file"))}</p>
            <div class="row">
                <button class="button primary" on:click=move |_| choose(true)>"Add to this cluster"</button>
                <button class="button" on:click=move |_| choose(false)>"Open as another cluster"</button>
            </div>
        </Dialog>
    }
}
