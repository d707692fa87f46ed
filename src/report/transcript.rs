//! kubectl's output, with the time of each line.

use drainplan_core::report::Line;
use leptos::prelude::*;

use crate::ui::{CopyButton, thousands};

const PAGE: usize = 400;

#[component]
pub fn Transcript(#[prop(into)] command: Signal<String>, #[prop(into)] lines: Signal<Vec<Line>>) -> impl IntoView {
    let limit = RwSignal::new(PAGE);
    let hidden = move || lines.read().len().saturating_sub(limit.get());
    let text = Signal::derive(move || lines.read().iter().flat_map(|line| [&line.text, "\n"]).collect::<String>());
    view! {
        <div class="transcript">
            <CopyButton text what="output" />
            <div class="transcript-lines" role="log" aria-live="off" aria-label="kubectl's output" tabindex="0">
                <p class="prompt"><span aria-hidden="true">"$"</span><span>{command}</span></p>
                {move || lines.read().iter().take(limit.get()).map(line_view).collect_view()}
                <Show when=move || hidden() != 0>
                    <button class="button small" on:click=move |_| *limit.write() *= 4>
                        {move || format!("Show more ({} lines left)", thousands(hidden()))}
                    </button>
                </Show>
            </div>
        </div>
    }
}

fn line_view(line: &Line) -> impl IntoView + use<> {
    let seconds = line.seconds as u64;
    view! {
        <p class:stderr=line.stderr>
            <span>{format!("{}:{:02}", seconds / 60, seconds % 60)}</span>
            <span>{line.text.clone()} {line.endless.then(|| view! { <em>"repeats until kubectl is stopped"</em> })}</span>
        </p>
    }
}
