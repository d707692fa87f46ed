//! Each Service's ready pods over the run, with the hosts and webhooks that depend on it.

use drainplan_core::report::{ServiceAvailability, spoken_duration};
use leptos::prelude::*;

use super::steps::{Steps, span_of};
use crate::ui::{Badge, State, VirtualList};

const COLUMNS: &[&str] = &["Service", "Ready pods over time", "Before", "Lowest", "After", "Downtime"];

/// Shows nothing where no Service loses a pod, or the input has none.
#[component]
pub fn Services(#[prop(into)] services: Signal<Vec<ServiceAvailability>>) -> impl IntoView {
    let span = Memo::new(move |_| span_of(services.read().iter().map(|service| &service.ready[..])));
    let row = move |service: ServiceAvailability| {
        let cell = |label: &'static str, ready: u32| view! { <span role="cell" data-label=label>{ready}</span> };
        let serves = service.serves();
        let about = if serves.is_empty() { service.kind.clone() } else { serves.join(", ") };
        let steps = Steps { ready: &service.ready, most: service.before, is_down: service.lowest == 0 };
        view! {
            <span role="cell">
                <span class="clip name" title=service.name.clone()>{service.name.clone()}</span>
                <span class="clip sub" title=about.clone()>{about.clone()}</span>
            </span>
            <span role="cell">{steps.chart(span.get())}</span>
            {cell("Before", service.before)}
            {cell("Lowest", service.lowest)}
            {cell("After", service.after)}
            <span role="cell">{downtime(&service)}</span>
        }
    };
    view! {
        <Show when=move || !services.read().is_empty()>
            <VirtualList label="Services" class="workloads services" columns=COLUMNS items=services row />
        </Show>
    }
}

fn downtime(service: &ServiceAvailability) -> AnyView {
    let (state, words) = match service.seconds_at_zero {
        None if service.awaits_label.is_some() => (State::Warn, "Down until a failover".into()),
        None => (State::Fail, "Stays down".into()),
        Some(seconds) if service.lowest == 0 => (State::Fail, format!("Down for {}", spoken_duration(seconds))),
        Some(_) if service.after < service.before && service.awaits_label.is_none() => {
            (State::Warn, "Up, but stays short".into())
        }
        Some(_) => (State::Pass, "Stays up".into()),
    };
    view! { <Badge state>{words}</Badge> }.into_any()
}
