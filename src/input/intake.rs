//! The paste box for a cluster, with how the reading goes and what went wrong.

use drainplan_core::snapshot::{Problem, ProblemKind};
use leptos::prelude::*;

use super::added::NothingAdded;
use super::state::{Progress, Refusal};
use super::{PasteBox, Source};
use crate::app::use_app;
use crate::ui::{CopyLine, Notice, Prose, State, count};

/// A folder of the wrong files would otherwise fill the page.
const PROBLEMS_SHOWN: usize = 20;

#[component]
pub fn Intake(take: impl Fn(Vec<Source>) + Copy + Send + Sync + 'static) -> impl IntoView {
    let input = use_app().input;
    view! {
        <PasteBox label="kubectl output" placeholder="Paste YAML or JSON here" take />
        {move || input.is_for_cluster().then(|| view! { <Reading /> })}
    }
}

/// The progress of a reading, or why it gave nothing.
#[component]
pub fn Reading() -> impl IntoView {
    let input = use_app().input;
    let progress = move || input.progress.get().unwrap_or_default();
    let refusal = move || {
        input.refusal.get().map(|refusal| match refusal {
            Refusal::Problems(problems) => view! { <Problems problems state=State::Fail /> }.into_any(),
            Refusal::CutOff(problems) => {
                view! { <Problems problems state=State::Fail /><p class="muted">"Nothing was added: the cluster is as it was."</p> }.into_any()
            }
            Refusal::Empty => view! { <NothingAdded /> }.into_any(),
            Refusal::Message(text) => view! { <Notice state=State::Fail><Prose text /></Notice> }.into_any(),
        })
    };
    view! {
        <Show when=move || input.progress.read().is_some()>
            <div class="reading">
                <progress aria-label="Reading" max=move || progress().total.max(1.0) value=move || progress().bytes></progress>
                <span class="muted small">{move || describe(progress())}</span>
                <Show when=move || { progress().bytes < progress().total }>
                    <button class="button small" on:click=move |_| input.cancel()>"Cancel"</button>
                </Show>
            </div>
        </Show>
        {refusal}
    }
}

fn describe(Progress { bytes, total, objects }: Progress) -> String {
    let objects = count(objects, "object");
    match bytes < total {
        true => format!("{} of {} MB · {objects}", (bytes / 1e6) as u64, (total / 1e6).ceil() as u64),
        false => format!("Putting {objects} together…"),
    }
}

#[component]
pub fn Problems(problems: Vec<Problem>, state: State) -> impl IntoView {
    let more = problems.len().checked_sub(PROBLEMS_SHOWN).filter(|more| *more > 0);
    let problem = move |Problem { kind, source, line, message, command, .. }| {
        let state = if kind == ProblemKind::PassedOver && state == State::Warn { State::Info } else { state };
        let place = match (source.as_str(), line) {
            ("paste" | "", None | Some(1)) => None,
            ("paste" | "", Some(line)) => Some(format!("Line {line}: ")),
            (_, None) => Some(format!("{source}: ")),
            (_, Some(line)) => Some(format!("{source}, line {line}: ")),
        };
        view! {
            <Notice state>
                <p><strong>{place}</strong><Prose text=message /></p>
                {command.map(|text| view! { <CopyLine text /> })}
            </Notice>
        }
    };
    view! {
        {problems.into_iter().take(PROBLEMS_SHOWN).map(problem).collect_view()}
        {more.map(|more| view! { <p class="muted small">{format!("And {} more.", count(more, "problem"))}</p> })}
    }
}
