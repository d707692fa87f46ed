//! What to run, and what to attach to the ticket.

use drainplan_core::plan::{PlanOptions, Profile};
use leptos::prelude::*;

use super::advice::Studies;
use super::queries::{Document, Write};
use crate::app::use_export;
use crate::ui::{CopyBlock, Glyph, Icon, Prose, Segments, TextField, bind, download};
use crate::worker::{ask, use_query};

const DOCUMENTS: [(Document, &str, &str); 4] = [
    (Document::Runbook, "Shell runbook", "runbook.sh"),
    (Document::Pipeline, "Jenkins pipeline", "Jenkinsfile"),
    (Document::Markdown, "Markdown report", "plan.md"),
    (Document::Json, "JSON report", "plan.json"),
];

#[component]
pub fn HandOver(options: RwSignal<PlanOptions>, studies: Studies) -> impl IntoView {
    let query = move |document: Document| match document {
        Document::Markdown => {
            let comparison =
                Some(studies.comparison.result.get()).filter(|verdicts| verdicts.len() == Profile::all().len());
            Write(options.get(), document, comparison.unwrap_or_default(), studies.advice.result.get())
        }
        _ => Write(options.get(), document, Vec::new(), None),
    };
    for (document, label, file) in DOCUMENTS {
        use_export(label, file, move || {
            let written = ask(&untrack(|| query(document)));
            async move { Ok(written.await?.0) }
        });
    }
    // None is written until one is chosen: a script plays the plan again.
    let chosen = RwSignal::new(None::<usize>);
    let choices: Vec<_> =
        DOCUMENTS.iter().enumerate().map(|(at, (_, label, _))| (Some(at), label.to_string())).collect();
    let preview = move || {
        chosen.get().map(|at| {
        let (document, label, file) = DOCUMENTS[at];
        let written = use_query(move || Some(query(document)));
        let (text, prediction) = (written.part(|written| &written.0), written.part(|written| &written.1));
        let context = matches!(document, Document::Runbook | Document::Pipeline).then(|| view! {
            <TextField label="kubectl context" placeholder="given when it is run" value=bind!(options.context) />
        });
        view! {
            <div class="hand-over-tools">
                {context}
                <p class="small grow">{move || view! { <Prose text=written.error().unwrap_or_else(|| prediction.get()) /> }}</p>
                <button class="button primary" disabled=move || written.is_busy() on:click=move |_| download(file, &text.read_untracked())>
                    <Icon glyph=Glyph::Download />{format!("Save {file}")}
                </button>
            </div>
            <CopyBlock text what=label />
        }
    })
    };
    view! {
        <section class="card hand-over" aria-label="Hand over">
            <div class="card-head">
                <h2 class="grow">"Hand over"</h2>
                <Segments label="Document" value=chosen options=choices />
                <button class="button" on:click=|_| _ = window().print()>"Print"</button>
            </div>
            <div class="card-body stack">
                <p class="muted small" hidden=move || chosen.get().is_some()>
                    "A report for the ticket, or a script that takes these same steps. The scripts check the context and the nodes first, "
                    "leave a marked place for your maintenance step, and say which nodes are still cordoned when they stop."
                </p>
                {preview}
            </div>
        </section>
    }
}
