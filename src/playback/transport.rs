//! Play, pause, step, scrub and speed.

use drainplan_core::playback::clock;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::use_player;
use crate::ui::{Glyph, Icon};

const SPEEDS: [u32; 6] = [1, 5, 10, 30, 60, 600];

/// `caption` says what has just happened.
#[component]
pub fn Transport(caption: Signal<String>) -> impl IntoView {
    let player = use_player();
    let time = Memo::new(move |_| player.playhead().map_or("end".into(), clock));
    let share = move || (player.seconds() - player.whole().from) / player.whole().length();
    let scrub = move |value: String| {
        let whole = untrack(|| player.whole());
        player.seek(value.parse().map_or(f64::MAX, |share: f64| whole.to - (1.0 - share) * whole.length()));
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            " " => player.toggle(),
            key @ ("ArrowLeft" | "ArrowRight") => player.skip(key == "ArrowRight"),
            _ => return,
        }
        event.prevent_default();
    };
    let speed = move |speed: u32| {
        view! { <option value=speed prop:selected=move || player.speed.get() == Some(speed)>{format!("{speed}×")}</option> }
    };
    view! {
        <div class="transport" role="group" aria-label="Playback">
            <button class="button quiet" aria-label="Previous event" on:click=move |_| player.skip(false)>
                <Icon glyph=Glyph::Previous />
            </button>
            <button
                class="button primary play"
                aria-label=move || if player.playing.get() { "Pause" } else { "Play" }
                on:click=move |_| player.toggle()
            >
                {move || view! { <Icon glyph=if player.playing.get() { Glyph::Pause } else { Glyph::Play } /> }}
            </button>
            <button class="button quiet" aria-label="Next event" on:click=move |_| player.skip(true)>
                <Icon glyph=Glyph::Next />
            </button>
            <div class="transport-track">
                <p class="clip" aria-live=move || if player.playing.get() { "off" } else { "polite" }>
                    <strong role="timer">{time}</strong>
                    <span title=caption>{caption}</span>
                </p>
                <input
                    type="range"
                    min="0"
                    max="1"
                    step="any"
                    aria-label="Playhead"
                    aria-valuetext=time
                    prop:value=share
                    on:input:target=move |event| scrub(event.target().value())
                    on:keydown=key
                />
            </div>
            <select aria-label="Speed" on:change:target=move |event| player.speed.set(event.target().value().parse().ok())>
                <option value="">"Auto"</option>
                {SPEEDS.into_iter().map(speed).collect_view()}
            </select>
        </div>
    }
}
