//! The same nodes under every drainer, side by side.

use drainplan_core::plan::{PlanOptions, Profile};
use drainplan_core::report::spoken_duration;
use leptos::prelude::*;

use super::advice::Studies;
use super::use_plans;
use crate::ui::{Badge, Prose, State};

#[component]
pub fn Comparison(options: RwSignal<PlanOptions>, studies: Studies) -> impl IntoView {
    let (study, plans) = (studies.comparison, use_plans());
    let row = move |(at, profile): (usize, &'static Profile)| {
        let cells = move || {
            let verdict = study.result.read().get(at).cloned();
            let (state, label, headline, time) =
                verdict.map_or((State::Busy, String::new(), String::new(), None), |verdict| {
                    let state = State::from(verdict.state);
                    (state, verdict.label, verdict.headline, verdict.seconds.filter(|_| state != State::Fail))
                });
            view! {
                <td><Badge state>{label}</Badge></td>
                <td class="numeric">{time.map(spoken_duration)}</td>
                <td><Prose text=headline /></td>
            }
        };
        let is_chosen = move || options.read().profile == profile.id;
        let choose = move |_| plans.turn_to(profile.id);
        view! {
            <tr class:chosen=is_chosen>
                <th scope="row"><button class="link" title=profile.summary aria-pressed=move || is_chosen().to_string() on:click=choose>{profile.title}</button></th>
                {cells}
            </tr>
        }
    };
    let offer = move || {
        view! {
            <p class="empty"><button class="button" on:click=move |_| study.ask()>"Play the plan under every drainer"</button></p>
        }
    };
    view! {
        <Show when=move || study.is_on.get() fallback=offer>
            <table class="table comparison" aria-label="Under each drainer">
                <thead><tr><th>"Drainer"</th><th>"Result"</th><th class="numeric">"Time"</th><th>"What happens"</th></tr></thead>
                <tbody>{Profile::all().iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        </Show>
    }
}
