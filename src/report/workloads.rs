//! Each workload's ready replicas over the run.

use drainplan_core::report::{Availability, spoken_duration};
use leptos::prelude::*;

use super::steps::{Steps, span_of};
use crate::ui::{Badge, State, VirtualList};

const COLUMNS: &[&str] = &["Workload", "Ready over time", "Before", "Lowest", "After", "Downtime"];

#[component]
pub fn Workloads(#[prop(into)] workloads: Signal<Vec<Availability>>) -> impl IntoView {
    let span = Memo::new(move |_| span_of(workloads.read().iter().map(|workload| &workload.ready[..])));
    let row = move |workload: Availability| {
        let Availability { replicas, before, lowest, after, .. } = workload;
        let of = move |label: &'static str, ready: u32| {
            view! { <span role="cell" data-label=label>{ready}<span class="muted">" of "{replicas}</span></span> }
        };
        let is_down = workload.serves && lowest == 0 && !workload.services_stay_up;
        let steps = Steps { ready: &workload.ready, most: replicas, is_down };
        view! {
            <span role="cell">
                <span class="clip name" title=workload.workload.name.clone()>{workload.workload.name.clone()}</span>
                <span class="clip sub">{workload.kind.clone()}</span>
            </span>
            <span role="cell">{steps.chart(span.get())}</span>
            {of("Before", before)}
            {of("Lowest", lowest)}
            {of("After", after)}
            <span role="cell">{downtime(&workload)}</span>
        }
    };
    view! {
        <Show
            when=move || !workloads.read().is_empty()
            fallback=|| view! { <p class="empty">"No workload loses a ready replica."</p> }
        >
            <VirtualList label="Workloads" class="workloads" columns=COLUMNS items=workloads row />
        </Show>
    }
}

fn downtime(workload: &Availability) -> AnyView {
    let (state, words) = match workload.seconds_at_zero {
        _ if !workload.serves => (State::Warn, "Interrupted".into()),
        None => (State::Fail, "Stays down".into()),
        Some(_) if workload.services_stay_up => (State::Pass, "Its Service stays up".into()),
        Some(seconds) if workload.lowest == 0 => (State::Fail, format!("Down for {}", spoken_duration(seconds))),
        Some(_) if workload.after < workload.before => (State::Warn, "Up, but stays short".into()),
        Some(_) => (State::Pass, "Stays up".into()),
    };
    view! { <Badge state>{words}</Badge> }.into_any()
}
