//! What has been done to the cluster before the operation, and the way back.

use drainplan_core::report::Preparation;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::use_history;
use crate::app::use_app;
use crate::ui::{CopyBlock, Glyph, Icon, Prose, use_aim};
use crate::worker::{Query, Session, use_query};

#[derive(Serialize, Deserialize)]
pub struct Steps;

impl Query for Steps {
    /// One for each edit: its commands, or why it can no longer be made.
    type Answer = Vec<Result<Preparation, String>>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        if let Ok(cluster) = session.cluster() {
            return Ok(cluster.preparation().iter().cloned().map(Ok).collect());
        }
        let mut cluster = session.unedited()?;
        let step = |edit| {
            cluster = cluster.edited(std::slice::from_ref(edit)).map_err(|error| error.to_string())?;
            cluster.preparation().last().cloned().ok_or_else(String::new)
        };
        Ok(session.scenario().edits.iter().map(step).collect())
    }
}

/// Every tab whose answer rests on the edits shows them.
#[component]
pub fn Applied() -> impl IntoView {
    let (edits, history, aim) = (use_app().edits, use_history(), use_aim());
    let reply = use_query(move || (!edits.read().is_empty()).then_some(Steps));
    let steps = reply.part(|steps| steps);
    let undoable = Memo::new(move |_| history.undoable());
    let row = move |(index, step): (usize, &Result<Preparation, String>)| {
        let title = step.as_ref().map_or_else(|why| format!("Cannot be made: {why}"), |step| step.title.clone());
        let (label, class) = (format!("Remove: {title}"), step.is_err().then_some("field-error"));
        let remove = move |_| edits.update(|edits| drop((index < edits.len()).then(|| edits.remove(index))));
        view! {
            <li>
                <span class=class><Prose text=title /></span>
                <button class="button quiet small one-shot" aria-label=label disabled=move || reply.is_busy() on:click=remove>
                    <Icon glyph=Glyph::Close />
                </button>
            </li>
        }
    };
    let body = move || {
        let steps = steps.get();
        let rows: Vec<_> = steps.iter().enumerate().map(row).collect();
        let commands = steps.into_iter().collect::<Result<Vec<_>, _>>().ok().map(|steps| {
            let script = aim.read().commands(&Preparation::script(&steps, &[]));
            view! {
                <details>
                    <summary class="link">"Commands, and how to revert them"</summary>
                    <CopyBlock text=script what="the commands for these changes" />
                </details>
            }
        });
        (!rows.is_empty()).then(|| view! { <ol class="edits">{rows}</ol>{commands} })
    };
    let undo = move || {
        undoable.get().map(|title| {
            view! {
                <span class="muted small"><Prose text=title /></span>
                <button class="button small one-shot" on:click=move |_| history.undo()>"Undo"</button>
            }
        })
    };
    view! {
        <Show when=move || !edits.read().is_empty() || undoable.read().is_some()>
            <section class="card applied" aria-label="Applied">
                <div class="card-head">
                    <h2>"Applied"</h2>
                    {undo}
                    <button class="button quiet small one-shot" on:click=move |_| history.undo_all()>"Remove all"</button>
                </div>
                {body}
            </section>
        </Show>
    }
}
