//! What has been done to the cluster before the operation, and the way back.

use drainplan_core::report::Preparation;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::Fixer;
use crate::app::use_app;
use crate::ui::{CopyBlock, Glyph, Icon, Prose};
use crate::worker::{Query, Session, use_query};

#[derive(Serialize, Deserialize)]
pub struct Steps;

impl Query for Steps {
    /// One for each edit.
    type Answer = Vec<Preparation>;

    fn answer(self, session: &mut Session) -> Result<Vec<Preparation>, String> {
        Ok(session.cluster()?.preparation().to_vec())
    }
}

#[component]
pub fn Applied(fixer: Fixer) -> impl IntoView {
    let edits = use_app().edits;
    let reply = use_query(|| Some(Steps));
    let steps = reply.part(|steps| steps);
    let shown = Memo::new(move |_| !edits.read().is_empty() || fixer.undoable.read().is_some());
    let row = move |(index, step): (usize, &Preparation)| {
        let (title, label) = (step.title.clone(), format!("Remove: {}", step.title));
        let remove = move |_| edits.update(|edits| drop((index < edits.len()).then(|| edits.remove(index))));
        view! {
            <li>
                <span><Prose text=title /></span>
                <button class="button quiet small" aria-label=label on:click=remove>
                    <Icon glyph=Glyph::Close />
                </button>
            </li>
        }
    };
    let body = move || {
        let steps = steps.get();
        let rows: Vec<_> = steps.iter().enumerate().map(row).collect();
        let script = Preparation::script(&steps, &[]);
        (!rows.is_empty()).then(|| {
            view! {
                <ol class="edits">{rows}</ol>
                <details>
                    <summary class="link">"Commands, and how to revert them"</summary>
                    <CopyBlock text=script what="the commands for these changes" />
                </details>
            }
        })
    };
    let head = move || {
        let undo = fixer.undoable.get().map(|title| {
            view! {
                <span class="muted small"><Prose text=title /></span>
                <button class="button small" on:click=move |_| fixer.undo.run(())>"Undo"</button>
            }
        });
        let clear = (!edits.read().is_empty()).then(|| view! { <button class="button quiet small" on:click=move |_| edits.set(Vec::new())>"Remove all"</button> });
        (undo, clear)
    };
    view! {
        <Show when=move || shown.get()>
            <section class="card applied" aria-label="Applied">
                <div class="card-head"><h2>"Applied"</h2>{head}</div>
                {body}
            </section>
        </Show>
    }
}
