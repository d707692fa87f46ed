//! The usual settings side by side, and the smallest budget that fits a window.

use drainplan_core::rollout::{Alternative, Request, RolloutOptions};
use leptos::prelude::*;

use super::answer::Answered;
use super::queries::Compare;
use crate::ui::{Bound, DurationField};
use crate::worker::use_slices;

#[component]
pub fn Compared(
    options: Bound<RolloutOptions>,
    rested: Memo<Option<Request>>,
    reply: Answered,
    window: Bound<Option<f64>>,
) -> impl IntoView {
    let settings = reply.part(|it| &it.0.settings);
    // Without the budget, so that moving its slider starts nothing here.
    let question = Memo::new(move |_| {
        let mut request = rested.get().filter(|request| !request.target.workload.starts_with("statefulset/"))?;
        request.options = request.options.with_budget(None, None).healthy();
        Some(Compare(request, window.get(), window.get().is_some() && settings.read().budget.1 > 0))
    });
    let (rows, is_busy) = (RwSignal::new(Vec::<Alternative>::new()), RwSignal::new(true));
    use_slices(
        move || {
            is_busy.set(true);
            question.get()
        },
        move |question, answer| {
            let (found, more) = answer.unwrap_or_default();
            // The last rows stay until these can take their place, so that the page does not jump.
            if !more || found.len() >= rows.read().len() {
                rows.set(found);
            }
            is_busy.set(more);
            more.then_some(question)
        },
    );
    let table = move || {
        let rows = rows.get();
        let longest = rows.iter().filter_map(|row| row.seconds).fold(1.0, f64::max);
        let is_used = |it: RolloutOptions| {
            Memo::new(move |_| {
                let settings = settings.read();
                (&it.max_unavailable, &it.max_surge) == (&settings.max_unavailable, &settings.max_surge)
            })
        };
        let line = move |it: Alternative| {
            let is_used = is_used(it.options.clone());
            move || row(is_used.get(), it.clone(), longest, options)
        };
        rows.into_iter().map(line).collect_view()
    };
    let [label, time, down, extra] = Alternative::COLUMNS;
    view! {
        <Show when=move || question.read().is_some()>
            <section class="card compared" aria-label="Compare settings" aria-busy=move || is_busy.get().to_string()>
                <div class="card-head">
                    <h2>"Compare settings"</h2>
                    <span class="muted small">"If the new version works"</span>
                    <DurationField label="Finish within" placeholder="e.g. 1h" value=window needs_unit=true />
                </div>
                <table class="table">
                    <thead>
                        <tr><th>{label}</th><th>{time}</th><th class="numeric">{down}</th><th class="numeric">{extra}</th><td /></tr>
                    </thead>
                    <tbody>{table}</tbody>
                </table>
            </section>
        </Show>
    }
}

fn row(is_used: bool, alternative: Alternative, longest: f64, options: Bound<RolloutOptions>) -> impl IntoView {
    let [_, time, down, extra] = alternative.cells();
    let Alternative { label, note, seconds, options: tried, .. } = alternative;
    let width = format!("{}%", (seconds.unwrap_or(0.0) / longest * 100.0).ceil() as u32);
    let name = format!("Use {label}");
    let adopt = move |_| options.set(options.get().with_budget(tried.max_unavailable.clone(), tried.max_surge.clone()));
    view! {
        <tr class:used=is_used>
            <th scope="row">{label}<span class="sub">{note}</span></th>
            <td class:stalls=seconds.is_none()><div class="took"><span>{time}</span><div><div style:width=width /></div></div></td>
            <td class="numeric">{down}</td>
            <td class="numeric">{extra}</td>
            <td class="numeric">
                <button class="button small" aria-label=name aria-pressed=is_used.to_string() on:click=adopt>{if is_used { "In use" } else { "Use" }}</button>
            </td>
        </tr>
    }
}
