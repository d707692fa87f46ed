//! Each workload's ready replicas over the run.

use std::fmt::Write;

use drainplan_core::report::{Availability, spoken_duration};
use leptos::prelude::*;

use crate::ui::{Badge, State, VirtualList};

const COLUMNS: &[&str] = &["Workload", "Ready over time", "Before", "Lowest", "After", "Downtime"];

#[component]
pub fn Workloads(#[prop(into)] workloads: Signal<Vec<Availability>>) -> impl IntoView {
    // One time axis for every row, with room to see how each ends.
    let span = Memo::new(move |_| {
        let last = workloads
            .read()
            .iter()
            .filter_map(|workload| workload.ready.last())
            .fold(1.0, |last, step| step.0.max(last));
        last * 1.15
    });
    let row = move |workload: Availability| {
        let Availability { replicas, before, lowest, after, .. } = workload;
        let of = move |label: &'static str, ready: u32| {
            view! { <span role="cell" data-label=label>{ready}<span class="muted">" of "{replicas}</span></span> }
        };
        view! {
            <span role="cell">
                <span class="clip name" title=workload.workload.name.clone()>{workload.workload.name.clone()}</span>
                <span class="clip sub">{workload.kind.clone()}</span>
            </span>
            <span role="cell">{chart(&workload, span.get())}</span>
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
        Some(seconds) if workload.lowest == 0 => (State::Fail, format!("Down for {}", spoken_duration(seconds))),
        Some(_) if workload.after < workload.before => (State::Warn, "Up, but stays short".into()),
        Some(_) => (State::Pass, "Stays up".into()),
    };
    view! { <Badge state>{words}</Badge> }.into_any()
}

/// A step chart, in a box 100 wide and 20 high.
fn chart(workload: &Availability, span: f64) -> impl IntoView + use<> {
    let most = workload.ready.iter().map(|step| step.1).fold(workload.replicas.max(1), u32::max);
    let y = |ready: u32| 20.0 - 20.0 * f64::from(ready) / f64::from(most);
    // A short lead-in shows the count before the first change.
    let mut line = format!("M0 {:.1}", y(workload.before));
    for (seconds, ready) in &workload.ready {
        _ = write!(line, "H{:.1}V{:.1}", 6.0 + 94.0 * seconds / span, y(*ready));
    }
    line.push_str("H100");
    let label = format!("From {} ready down to {}, ending at {}", workload.before, workload.lowest, workload.after);
    view! {
        <svg class="steps" class:down=workload.serves && workload.lowest == 0 viewBox="0 -1 100 22" preserveAspectRatio="none" role="img" aria-label=label>
            <path d=format!("{line}V20H0z") />
            <path d=line.clone() />
        </svg>
    }
}
