//! What takes many runs, and so is worked out in the background: other drainers, orders and batch sizes.

use std::sync::Arc;

use drainplan_core::drain::Verdict;
use drainplan_core::plan::{Advice, PlanOptions, PlanReport, Profile};
use leptos::prelude::*;

use super::nodes::choose;
use super::queries::{Advise, Compare};
use super::{MOST_NODES_UNASKED, use_plans};
use crate::ui::{Mark, Prose, State};
use crate::worker::{Reply, use_slices};

/// One piece of background work.
pub struct Study<T: 'static> {
    pub result: RwSignal<T>,
    /// Whether it is wanted for the plan on show.
    pub is_on: Memo<bool>,
    asked_for: RwSignal<Option<PlanOptions>>,
    planned: Memo<Option<PlanOptions>>,
}

impl<T> Clone for Study<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Study<T> {}

impl<T: Default + Send + Sync> Study<T> {
    fn new(answer: Reply<PlanReport>, planned: Memo<Option<PlanOptions>>) -> Self {
        let asked_for = RwSignal::new(None);
        let is_small = move || answer.get().is_some_and(|report| report.nodes.len() <= MOST_NODES_UNASKED);
        let is_on = Memo::new(move |_| is_small() || planned.read().is_some() && *asked_for.read() == *planned.read());
        Self { result: RwSignal::default(), is_on, asked_for, planned }
    }

    pub fn ask(&self) {
        self.asked_for.set(self.planned.get_untracked());
    }

    /// Forgets the last result, and gives the plan to study.
    fn restart(&self) -> Option<PlanOptions> {
        self.result.set(T::default());
        self.planned.get().filter(|_| self.is_on.get())
    }
}

#[derive(Clone, Copy)]
pub struct Studies {
    /// The options of the plan on show. To ask about newer ones would keep the worker busy until their plan is played.
    pub planned: Memo<Option<PlanOptions>>,
    /// A verdict for each profile, as far as they have come.
    pub comparison: Study<Vec<Verdict>>,
    pub advice: Study<Option<Advice>>,
}

pub fn use_studies(answer: Reply<PlanReport>) -> Studies {
    // Once the cluster has changed, even the plan on show would have to be played again.
    let is_at_hand = move |report: &Arc<PlanReport>| report.nodes.len() <= MOST_NODES_UNASKED || !answer.is_busy();
    let planned = Memo::new(move |_| answer.get().filter(is_at_hand).map(|report| report.options.clone()));
    let studies = Studies { planned, comparison: Study::new(answer, planned), advice: Study::new(answer, planned) };
    let Studies { comparison, advice, .. } = studies;
    // Each drainer as it was left, so that its row says what choosing it gives.
    let plans = use_plans();
    let compare =
        move |options: PlanOptions, at: usize| Some(Compare(plans.other_under(&options, Profile::all().get(at)?.id)));
    use_slices(
        move || compare(comparison.restart()?, 0),
        move |query, verdict| {
            let Some(verdict) = verdict.ok()? else { return Some(query) };
            comparison.result.write().push(verdict);
            compare(planned.get()?, comparison.result.read().len())
        },
    );
    use_slices(
        move || advice.restart().map(Advise),
        move |query, found| match found.ok()? {
            None => Some(query),
            found => {
                advice.result.set(found);
                None
            }
        },
    );
    studies
}

#[component]
pub fn Suggestions(options: RwSignal<PlanOptions>, studies: Studies) -> impl IntoView {
    let study = studies.advice;
    let content = move || {
        let Some(advice) = study.result.get() else {
            return match study.is_on.get() {
                true => suggestion(State::Busy, "Trying other orders and batch sizes…".into(), None),
                false => {
                    let ask = ("Search".into(), Callback::new(move |()| study.ask()));
                    suggestion(
                        State::Neutral,
                        "A better order or a larger batch may exist. Searching plays the plan many times.".into(),
                        Some(ask),
                    )
                }
            };
        };
        let state = |offers: bool| if offers { State::Info } else { State::Neutral };
        let reorder = advice.order.map(|order| {
            ("Use that order".into(), Callback::new(move |()| choose(options, |options| options.nodes = order.clone())))
        });
        let resize = advice.at_once.filter(|size| *size != options.read_untracked().procedure.at_once);
        let resize = resize.map(|size| {
            (format!("Take {size} at once"), Callback::new(move |()| options.write().procedure.at_once = size))
        });
        let order = suggestion(state(reorder.is_some()), advice.order_note, reorder);
        (suggestion(state(resize.is_some()), advice.batch_note, resize), order).into_any()
    };
    let is_moot = move || study.result.read().as_ref().is_some_and(|advice| advice.is_moot);
    view! { <ul class="suggestions" aria-label="Order and batch size" hidden=is_moot>{content}</ul> }
}

fn suggestion(state: State, text: String, action: Option<(String, Callback<()>)>) -> AnyView {
    let button = action.map(
        |(label, act)| view! { <button class="button small one-shot" on:click=move |_| act.run(())>{label}</button> },
    );
    view! { <li><Mark state /><span class="grow"><Prose text /></span>{button}</li> }.into_any()
}
