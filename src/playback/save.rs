//! Saving a picture as a file that needs nothing from the page.

use drainplan_core::playback::{Sheet, View};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::queries::Save;
use super::use_player;
use crate::ui::{Glyph, Icon, download, use_withheld};
use crate::worker::ask;

const STYLE: &str = include_str!("../../style/picture.css");
/// A phone's picture would be too narrow for a ticket or a slide.
const NARROWEST: u32 = 960;

#[component]
pub fn SaveButton(view: Memo<View>) -> impl IntoView {
    let player = use_player();
    let failure = RwSignal::new(None);
    let save = move || {
        let mut view = view.get_untracked();
        view.width = view.width.max(NARROWEST);
        let file = match view.sheet {
            Sheet::Timeline => "timeline.svg",
            Sheet::Cluster => "cluster.svg",
            _ => "before-and-after.svg",
        };
        let svg = ask(&Save(player.source.get_untracked()?, view, plain_style()?));
        spawn_local(async move { _ = failure.try_set(svg.await.map(|svg| download(file, &svg)).err()) });
        Some(())
    };
    view! {
        <span class="field-error" role="alert">{failure}</span>
        <button class="button small" disabled=use_withheld() on:click=move |_| _ = save()>
            <Icon glyph=Glyph::Download />
            <span class="wide-only">"Save as SVG"</span>
        </button>
    }
}

/// The pictures' sheet with each token's present value, since slide and drawing programs know no `var()`.
fn plain_style() -> Option<String> {
    let (body, probe) = (document().body()?, document().create_element("span").ok()?);
    body.append_child(&probe).ok()?;
    let own = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(&probe).style();
    let resolve = |piece: &str| {
        let (token, rest) = piece.split_once(')')?;
        let property = if token == "--sans" { "font-family" } else { "color" };
        own.set_property(property, &format!("var({token})")).ok()?;
        Some(window().get_computed_style(&probe).ok()??.get_property_value(property).ok()? + rest)
    };
    let mut pieces = STYLE.split("var(");
    let style = pieces.next().map(String::from).into_iter().map(Some).chain(pieces.map(resolve)).collect();
    probe.remove();
    style
}
