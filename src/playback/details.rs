//! The dock under a tab's views: the selection explained, over the transport.

use drainplan_core::playback::{Explanation, Pick, clock};
use leptos::prelude::*;

use super::queries::Explain;
use super::transport::Transport;
use super::{Player, use_player};
use crate::ui::{Glyph, Icon, Prose};
use crate::worker::use_query;

/// Put it last in the card that holds the views. `live` leaves out the transport, for a run that is always at its end.
#[component]
pub fn Dock(#[prop(optional)] live: bool) -> impl IntoView {
    let player = use_player();
    let reply = use_query(move || Some(Explain(player.source.get()?, player.step.get(), player.selected.get())));
    let caption = Signal::derive(move || reply.get().map(|reply| reply.0.clone()).unwrap_or_default());
    let explanation = Memo::new(move |_| reply.get()?.1.clone());
    view! {
        <div class="dock">
            <Show when=move || explanation.read().is_some()>
                <section
                    class="explanation"
                    aria-label="Selection"
                    tabindex="0"
                    on:keydown=move |event| if event.key() == "Escape" { player.selected.set(None) }
                >
                    <button class="button quiet" aria-label="Clear the selection" on:click=move |_| player.selected.set(None)>
                        <Icon glyph=Glyph::Close />
                    </button>
                    {move || explanation.get().map(|explanation| details(player, explanation))}
                </section>
            </Show>
            {(!live).then(|| view! { <Transport caption /> })}
        </div>
    }
}

fn details(player: Player, explanation: Explanation) -> impl IntoView {
    let Explanation { kind, name, sentences, facts, events, .. } = explanation;
    let fact = move |(label, value, pick): (String, String, Option<Pick>)| {
        let value = match pick {
            Some(pick) => {
                view! { <button class="link" on:click=move |_| player.show(pick, None)>{value}</button> }.into_any()
            }
            None => value.into_any(),
        };
        view! { <dt>{label}</dt><dd>{value}</dd> }
    };
    let event = move |(at, text): (f64, String)| {
        view! {
            <li>
                <button class:muted=move || player.step.get().lt(&at) on:click=move |_| player.seek(at)>
                    <span class="link">{clock(at)}</span>
                    <span>{text}</span>
                </button>
            </li>
        }
    };
    view! {
        <h2><span class="muted">{kind}</span> " " {name}</h2>
        <div class="explanation-columns">
            <div class="explanation-words">{sentences.into_iter().map(|text| view! { <p><Prose text /></p> }).collect_view()}</div>
            <dl>{facts.into_iter().map(fact).collect_view()}</dl>
            <ol>{events.into_iter().map(event).collect_view()}</ol>
        </div>
    }
}
