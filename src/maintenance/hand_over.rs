//! What to run, and what to attach to the ticket.

use drainplan_core::grammar::Aim;
use drainplan_core::plan::{PlanOptions, Profile};
use leptos::prelude::*;

use super::advice::Studies;
use super::queries::{Document, Write};
use crate::app::use_export;
use crate::drain;
use crate::ui::{
    Bound, CopyBlock, Glyph, Icon, Notice, Prose, Segments, State, TextField, download, use_aim, use_withheld,
};
use crate::worker::{ask, use_query};

const DOCUMENTS: [(Document, &str, &str); 4] = [
    (Document::Runbook, "Shell runbook", "runbook.sh"),
    (Document::Pipeline, "Jenkins pipeline", "Jenkinsfile"),
    (Document::Markdown, "Markdown report", "plan.md"),
    (Document::Json, "JSON report", "plan.json"),
];

#[component]
pub fn HandOver(options: RwSignal<PlanOptions>, studies: Studies) -> impl IntoView {
    let (aim, drain, withheld) = (use_aim(), drain::use_settings(), use_withheld());
    let context = Bound::new(
        move || options.read().context.clone(),
        move |context: String| {
            drain.update(|drain| drain.set_context(&context));
            options.update(|options| options.context = context);
        },
    );
    let query = move |document: Document| match document {
        Document::Markdown => {
            let comparison =
                Some(studies.comparison.result.get()).filter(|verdicts| verdicts.len() == Profile::all().len());
            Write(options.get(), document, aim.get(), comparison.unwrap_or_default(), studies.advice.result.get())
        }
        _ => Write(options.get(), document, aim.get(), Vec::new(), None),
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
        let is_script = matches!(document, Document::Runbook | Document::Pipeline);
        let context = is_script.then(|| view! {
            <TextField label="kubectl context" placeholder="given when it is run" value=context />
        });
        view! {
            <div class="hand-over-tools">
                {context}
                <p class="small grow">{move || view! { <Prose text=written.error().unwrap_or_else(|| prediction.get()) /> }}</p>
                <button class="button primary" disabled=move || written.is_busy() || withheld.get() || written.error().is_some() on:click=move |_| download(file, &text.read_untracked())>
                    <Icon glyph=Glyph::Download />{format!("Save {file}")}
                </button>
            </div>
            {is_script.then_some(move || left_out(&aim.read()))}
            <CopyBlock text what=label busy=Signal::derive(move || written.is_busy()) />
        }
    })
    };
    view! {
        <section class="card hand-over" aria-label="Hand over">
            <div class="card-head">
                <h2 class="grow">"Hand over"</h2>
                <Segments label="Document" value=chosen options=choices />
                <button class="button" disabled=withheld on:click=|_| _ = window().print()>"Print"</button>
            </div>
            <div class="card-body stack">
                <p class="muted small" hidden=move || chosen.get().is_some()>
                    "A report for the ticket, or a script that takes these same steps. The scripts find the nodes again, keep the window, "
                    "explain a slow drain, and resume where they stopped. They leave a marked place for your maintenance step."
                </p>
                {preview}
            </div>
        </section>
    }
}

/// What the drain line says of the cluster, and a script does not.
fn left_out(aim: &Aim) -> Option<impl IntoView + use<>> {
    let words = Some(aim.besides_context().join(" ")).filter(|words| !words.is_empty())?;
    Some(view! {
        <Notice state=State::Warn>
            <p>
                "The script goes by a context's name alone, and leaves out "<code>{words}</code>" from your drain command. "
                "Run it with "<code>"KUBECONFIG"</code>" and "<code>"CONTEXT"</code>" set for that cluster."
            </p>
        </Notice>
    })
}
