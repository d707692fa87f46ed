//! What an answer could not check, and what it took for granted.

use std::collections::BTreeMap;

use drainplan_core::cluster::Assumptions;
use drainplan_core::report::{Assumed, Unchecked, spoken_duration};
use leptos::prelude::*;

use crate::app::use_app;
use crate::ui::{Bound, CopyLine, DurationField, Mark, Prose, State, count};

/// The time first offered for an operator that is not simulated, in seconds.
const LETS_GO: f64 = 120.0;

/// `show_drain` opens a node's own drain, where the answer is of many.
#[component]
pub fn UncheckedList(
    #[prop(into)] unchecked: Signal<Vec<Unchecked>>,
    #[prop(optional)] show_drain: Option<Callback<String>>,
) -> impl IntoView {
    let app = use_app();
    let unchecked = Memo::new(move |_| unchecked.get());
    let row = move |Unchecked { id, message, command, run, node, .. }| {
        let bad_run = run.map(|run| {
            let play = move |_| {
                app.assumptions.write().run = Some(run);
                show_drain.zip(node.clone()).into_iter().for_each(|(show, node)| show.run(node));
            };
            view! { <div class="row"><button class="button one-shot" on:click=play>"Play a bad run"</button></div> }
        });
        let none = (id == "budgets").then(|| {
            let has_some = move || app.input.overview.read().summary.as_ref().is_some_and(|it| it.budgets > 0);
            view! {
                <button class="button one-shot" on:click=move |_| app.assumptions.write().all_budgets = true>
                    {move || if has_some() { "There are no others" } else { "There are none" }}
                </button>
            }
        });
        let lets_go = (id == "operator-budget").then(|| {
            view! {
                <div class="row">
                    <button class="button one-shot" on:click=move |_| app.assumptions.write().operators_let_go = Some(LETS_GO)>
                        {format!("Assume that it lets go after {}", spoken_duration(LETS_GO))}
                    </button>
                    <span class="muted small">"The time can then be changed under Assumed"</span>
                </div>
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
                <div class="stack grow"><p><Prose text=message /></p>{settle}{lets_go}{bad_run}</div>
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

/// A workload's start-up time and an operator's times are changed on their own rows; everything else under Assumptions.
#[component]
pub fn AssumedList(#[prop(into)] assumed: Signal<Vec<Assumed>>) -> impl IntoView {
    let open = RwSignal::new(false);
    let total = Memo::new(move |_| assumed.read().len());
    // By position, so that a row's box keeps the focus while its sentence changes.
    let row = move |index: usize| {
        let message = move || assumed.read().get(index).map(|assumed| view! { <Prose text=assumed.message.clone() /> });
        let setting = Memo::new(move |_| Setting::of(assumed.read().get(index)?));
        view! { <li><p class="grow">{message}</p>{move || setting.get().map(|(setting, key)| setting.field(key))}</li> }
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

/// The assumptions that hold a time for each key.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Startup,
    OperatorTime,
    BudgetLetsGo,
}

impl Setting {
    fn of(assumed: &Assumed) -> Option<(Self, String)> {
        match assumed.id.as_str() {
            "operatorTimes" => Some((Self::OperatorTime, assumed.key.clone()?)),
            "budgetsLetGo" => Some((Self::BudgetLetsGo, assumed.key.clone()?)),
            id if id.to_lowercase().contains("startup") => Some((Self::Startup, assumed.workload.clone()?)),
            _ => None,
        }
    }

    fn times(self, assumptions: &mut Assumptions) -> &mut BTreeMap<String, f64> {
        match self {
            Self::Startup => &mut assumptions.workload_startup,
            Self::OperatorTime => &mut assumptions.operator_times,
            Self::BudgetLetsGo => &mut assumptions.budgets_let_go,
        }
    }

    fn field(self, key: String) -> impl IntoView {
        let (assumptions, read_key) = (use_app().assumptions, key.clone());
        let value = Bound::new(
            move || self.times(&mut assumptions.get()).get(&read_key).copied(),
            move |seconds| match seconds {
                Some(seconds) => _ = self.times(&mut assumptions.write()).insert(key.clone(), seconds),
                None => _ = self.times(&mut assumptions.write()).remove(&key),
            },
        );
        let label = match self {
            Self::Startup => "Starts in",
            Self::OperatorTime => "Takes",
            Self::BudgetLetsGo => "Lets go after",
        };
        view! { <DurationField label value placeholder="e.g. 45s" /> }
    }
}
