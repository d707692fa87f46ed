//! What an answer could not check, and what it took for granted.

use drainplan_core::report::{Assumed, Unchecked};
use leptos::prelude::*;

use crate::app::use_app;
use crate::ui::{Bound, CopyLine, DurationField, Mark, Prose, State, count};

#[component]
pub fn UncheckedList(#[prop(into)] unchecked: Signal<Vec<Unchecked>>) -> impl IntoView {
    let app = use_app();
    let unchecked = Memo::new(move |_| unchecked.get());
    let row = move |Unchecked { id, message, command, .. }| {
        let none = (id == "budgets").then(|| {
            let has_some = move || app.input.overview.read().summary.as_ref().is_some_and(|it| it.budgets > 0);
            view! {
                <button class="button one-shot" on:click=move |_| app.assumptions.write().all_budgets = true>
                    {move || if has_some() { "There are no others" } else { "There are none" }}
                </button>
            }
        });
        let settle = command.map(|command| {
            view! {
                <div class="row">
                    <CopyLine text=command />
                    <button class="button" on:click=move |_| app.input.ask_for_more()>"Add its output"</button>
                    {none}
                </div>
            }
        });
        view! {
            <li data-unchecked=id>
                <Mark state=State::Unchecked />
                <div class="stack grow"><p><Prose text=message /></p>{settle}</div>
            </li>
        }
    };
    view! {
        <Show when=move || !unchecked.read().is_empty()>
            <section class="card unchecked" aria-label="Not checked">
                <div class="card-head">
                    <h2>"Not checked"</h2>
                    <span class="muted small">"The input cannot settle these, and they could change the answer"</span>
                </div>
                <ul>{move || unchecked.get().into_iter().map(row).collect_view()}</ul>
            </section>
        </Show>
    }
}

/// A workload's start-up time is changed on its own row; everything else under Assumptions.
#[component]
pub fn AssumedList(#[prop(into)] assumed: Signal<Vec<Assumed>>) -> impl IntoView {
    let open = RwSignal::new(false);
    let total = Memo::new(move |_| assumed.read().len());
    // By position, so that a row's box keeps the focus while its sentence changes.
    let row = move |index: usize| {
        let message = move || assumed.read().get(index).map(|assumed| view! { <Prose text=assumed.message.clone() /> });
        let workload = Memo::new(move |_| {
            assumed.read().get(index).filter(|assumed| assumed.id.to_lowercase().contains("startup"))?.workload.clone()
        });
        view! { <li><p class="grow">{message}</p>{move || workload.get().map(startup_field)}</li> }
    };
    view! {
        <Show when=move || total.get() != 0>
            <section class="card assumed" aria-label="Assumed">
                <h2>
                    <button class="card-head fold" aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
                        "Assumed"
                        <span class="muted small">{move || format!("{} behind this answer", count(total.get(), "assumption"))}</span>
                    </button>
                </h2>
                <ul><For each=move || 0..if open.get() { total.get() } else { 0 } key=|index| *index children=row /></ul>
            </section>
        </Show>
    }
}

fn startup_field(workload: String) -> impl IntoView {
    let assumptions = use_app().assumptions;
    let key = workload.clone();
    let value = Bound::new(
        move || assumptions.read().workload_startup.get(&key).copied(),
        move |seconds| match seconds {
            Some(seconds) => _ = assumptions.write().workload_startup.insert(workload.clone(), seconds),
            None => _ = assumptions.write().workload_startup.remove(&workload),
        },
    );
    view! { <DurationField label="Starts in" value placeholder="e.g. 45s" /> }
}
