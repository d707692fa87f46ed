//! kubectl's output, with the time of each line.

use drainplan_core::playback::{Pick, clock};
use drainplan_core::report::Line;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::playback::Player;
use crate::ui::{CopyButton, thousands};

const PAGE: usize = 400;

#[component]
pub fn Transcript(#[prop(into)] command: Signal<String>, #[prop(into)] lines: Signal<Vec<Line>>) -> impl IntoView {
    let (limit, player) = (RwSignal::new(PAGE), use_context::<Player>());
    let hidden = move || lines.read().len().saturating_sub(limit.get());
    let text = Signal::derive(move || lines.read().iter().flat_map(|line| [&line.text, "\n"]).collect::<String>());
    let scroller = NodeRef::<html::Div>::new();
    let printed = Memo::new(move |_| {
        let at = player?.playhead()?;
        Some(lines.read().iter().take_while(|line| line.seconds <= at).count().min(limit.get()))
    });
    Effect::new(move || _ = printed.get().and_then(|printed| follow(scroller.get()?.as_ref(), printed)));
    view! {
        <div class="transcript">
            <CopyButton text what="output" />
            <div node_ref=scroller class="transcript-lines" role="log" aria-live="off" aria-label="kubectl's output" tabindex="0">
                <p class="prompt"><span aria-hidden="true">"$"</span><span>{command}</span></p>
                {move || lines.read().iter().take(limit.get()).map(|line| line_view(line, player)).collect_view()}
                <Show when=move || hidden() != 0>
                    <button class="button small" on:click=move |_| *limit.write() *= 4>
                        {move || format!("Show more ({} lines left)", thousands(hidden()))}
                    </button>
                </Show>
            </div>
        </div>
    }
}

/// Keeps the last line printed in the upper part of the box, which the dock does not cover.
fn follow(scroller: &HtmlElement, printed: usize) -> Option<()> {
    let line: HtmlElement = scroller.query_selector_all("p").ok()?.get(printed as u32)?.unchecked_into();
    let room = scroller.client_height() / 2;
    let is_in_view = (0..room).contains(&(line.offset_top() - scroller.scroll_top()));
    (!is_in_view).then(|| scroller.set_scroll_top(line.offset_top() - room * 2 / 3))
}

/// Under a player, lines beyond the playhead are faint, and a line's time leads to its moment and its pod.
fn line_view(line: &Line, player: Option<Player>) -> impl IntoView + use<> {
    let (seconds, pod) = (line.seconds, line.pod);
    let is_ahead = Memo::new(move |_| player.and_then(|player| player.playhead()).is_some_and(|at| at < seconds));
    let is_selected = move || pod.is_some() && player.and_then(|player| player.selected.get()?.pod()) == pod;
    let go = move |player: Player| {
        player.seek(seconds);
        player.selected.set(pod.map(Pick::Pod));
    };
    let time = match player {
        Some(player) => {
            view! { <button tabindex="-1" on:click=move |_| go(player)>{clock(seconds)}</button> }.into_any()
        }
        None => view! { <span>{clock(seconds)}</span> }.into_any(),
    };
    view! {
        <p class:stderr=line.stderr class:ahead=is_ahead class:chosen=is_selected>
            {time}
            <span>{line.text.clone()} {line.endless.then(|| view! { <em>"repeats until kubectl is stopped"</em> })}</span>
        </p>
    }
}
