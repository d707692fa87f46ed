//! Old, new and unavailable pods over time, stacked, under the tab's playhead.

use std::fmt::Write;

use drainplan_core::report::spoken_duration;
use drainplan_core::rollout::{Chart, RolloutOptions};
use leptos::ev::PointerEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::answer::Answered;
use crate::playback::use_player;
use crate::ui::{Bound, thousands};

/// Each layer's class and name, from the bottom up.
const LAYERS: [(&str, &str); 4] =
    [("new", "New"), ("down", "Unavailable"), ("old", "Old"), ("extra", "Extra, not Ready")];

#[component]
pub fn PodChart(reply: Answered, options: Bound<RolloutOptions>) -> impl IntoView {
    let (player, chart) = (use_player(), reply.part(|it| &it.1));
    let hovered = RwSignal::new(None::<f64>);
    let moment = Memo::new(move |_| hovered.get().or(player.playhead()).map(|at| at.min(chart.read().end)));
    let point = move |event: PointerEvent| {
        let frame = event_target::<Element>(&event).get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let at = chart.with_untracked(|chart| chart.window().moment(share));
        hovered.set(Some(at));
        if event.buttons() == 1 {
            player.seek(at);
        }
    };
    let legend = move || {
        let counts = chart.read().at(moment.get().unwrap_or(f64::MAX));
        let when = moment.get().map_or("At the end".into(), |at| {
            if at < 0.0 { "Before".into() } else { format!("At {}", spoken_duration(at)) }
        });
        let used = (0..LAYERS.len()).filter(|&layer| layer < 3 || peak(&chart.read(), layer..layer + 1) > 0);
        let key = |layer: usize| view! { <li class=LAYERS[layer].0>{LAYERS[layer].1}" "<b>{thousands(counts[layer] as usize)}</b></li> };
        view! { <li class="muted">{when}</li> {used.map(key).collect_view()} }
    };
    let undo = move || {
        let at = player.playhead().filter(|at| *at >= 1.0)?.round();
        Some(
            view! { <button class="button small" on:click=move |_| options.update(|it| it.undo_at = Some(at))>"Undo here"</button> },
        )
    };
    let cursor = move || moment.get().map(|at| chart.read().window().percent(at)).unwrap_or_default();
    view! {
        <section class="card charted" aria-label="Pods over time">
            <div class="card-head chart-head">
                <h2>"Pods over time"</h2>
                {undo}
                <ul class="chart-legend">{legend}</ul>
            </div>
            <div class="chart">
                {move || drawing(&chart.read())}
                <div class="chart-cursor" hidden=move || moment.read().is_none() style:left=cursor />
                <div class="chart-glass" on:pointerdown=point on:pointermove=point on:pointerleave=move |_| hovered.set(None) />
            </div>
        </section>
    }
}

fn drawing(chart: &Chart) -> impl IntoView + use<> {
    let (top, down) = (peak(chart, 0..4).max(1), peak(chart, 1..2));
    let window = chart.window();
    let label = |class: &'static str, at: f64, text: String| view! { <span class=class style:left=window.percent(at)>{text}</span> };
    let ticks = window.ticks(chart.tick).take_while(|at| *at < chart.end * 0.97);
    let ticks: Vec<_> = ticks.map(|at| label("chart-tick", at, spoken_duration(at))).collect();
    let side = |at: f64| if at > chart.end * 0.7 { "chart-mark late" } else { "chart-mark" };
    let marks: Vec<_> = chart.marks.iter().map(|(at, name)| label(side(*at), *at, name.clone())).collect();
    // A few nodes among thousands are too thin to see in the stack.
    let is_thin = down > 0 && down * 25 < top;
    let strip = is_thin.then(|| plot(chart, "chart-plot strip", down, &[(1, 1)], "Unavailable pods alone, magnified"));
    let stack = plot(
        chart,
        "chart-plot",
        top,
        &[(0, 3), (0, 2), (0, 1), (0, 0)],
        "New, unavailable and old pods over time, stacked",
    );
    view! { {stack} {strip} <div class="chart-axis">{ticks}</div> {marks} }
}

/// Each area is the sum of the layers from one to another, in the colour of the last, and is drawn over those before it.
fn plot(
    chart: &Chart,
    class: &'static str,
    top: u32,
    areas: &[(usize, usize)],
    label: &'static str,
) -> impl IntoView + use<> {
    let area = |&(first, last): &(usize, usize)| {
        let mut path = format!("M0 {top}");
        for (at, layers) in &chart.steps {
            _ = write!(
                path,
                "H{}V{}",
                (chart.window().share(*at).clamp(0.0, 1.0) * 2000.0) as u32,
                top - layers[first..=last].iter().sum::<u32>()
            );
        }
        view! { <path class=LAYERS[last].0 d=format!("{path}H2000V{top}z") /> }
    };
    view! {
        <div class=class>
            <span>{thousands(top as usize)}</span>
            <span>"0"</span>
            <svg viewBox=format!("0 0 2000 {top}") preserveAspectRatio="none" role="img" aria-label=label>
                {areas.iter().map(area).collect_view()}
            </svg>
        </div>
    }
}

fn peak(chart: &Chart, layers: std::ops::Range<usize>) -> u32 {
    chart.steps.iter().map(|(_, counts)| counts[layers.clone()].iter().sum()).max().unwrap_or(0)
}
