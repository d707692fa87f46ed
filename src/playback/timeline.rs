//! The timeline, with zooming, panning and scrubbing, over the ranked blockers.

use drainplan_core::playback::{Blocker, Scale, Sheet, Window};
use drainplan_core::report::spoken_duration;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::canvas::{Canvas, Drawing};
use super::save::SaveButton;
use super::{Player, use_player};
use crate::ui::{Glyph, Icon};

const ZOOM_STEP: f64 = 2.0;
/// A press that moves fewer pixels than this is a click.
const SLACK: f64 = 4.0;

#[component]
pub fn Timeline() -> impl IntoView {
    let player = use_player();
    let drawing = Drawing::new(Signal::stored(Sheet::Timeline));
    let hands = Hands { player, drawing, press: StoredValue::new(None) };
    let playhead = move || {
        let (scale, at) = (drawing.picture.get()?.scale?, player.playhead()?);
        (scale.window.from..=scale.window.to).contains(&at).then(|| format!("translateX({}px)", scale.x(at).round()))
    };
    let is_whole = move || player.window.read().is_none();
    view! {
        <div class="picture-tools">
            <button class="button small" aria-label="Zoom in" on:click=move |_| hands.zoom(ZOOM_STEP, None)>
                <Icon glyph=Glyph::Plus />
            </button>
            <button class="button small" aria-label="Zoom out" on:click=move |_| hands.zoom(1.0 / ZOOM_STEP, None)>
                <Icon glyph=Glyph::Minus />
            </button>
            <button class="button small" disabled=is_whole on:click=move |_| player.window.set(None)>"Whole run"</button>
            <span class="grow clip field-hint">
                <span class="wide-only">
                    {move || if is_whole() { "Drag to scrub; select a bar to see why" } else { "Drag to pan; drag the axis to scrub" }}
                </span>
            </span>
            <SaveButton view=drawing.view />
        </div>
        <div
            class="timeline"
            on:pointerdown=move |event| _ = hands.press(&event)
            on:pointermove=move |event| _ = hands.drag(&event)
            on:pointerup=move |event| _ = hands.release(&event)
            on:pointercancel=move |_| hands.press.set_value(None)
            on:wheel=move |event| _ = hands.wheel(&event)
            on:keydown=move |event| hands.key(&event)
        >
            <Canvas drawing label="Timeline">
                <div class="playhead" hidden=move || playhead().is_none() style:transform=move || playhead().unwrap_or_default() />
            </Canvas>
        </div>
        {move || blockers(player)}
    }
}

#[derive(Clone, Copy)]
struct Press {
    x: f64,
    scale: Scale,
    pans: bool,
    moved: bool,
}

/// What the pointer and the keyboard do to a timeline.
#[derive(Clone, Copy)]
struct Hands {
    player: Player,
    drawing: Drawing,
    press: StoredValue<Option<Press>>,
}

impl Hands {
    fn press(&self, event: &PointerEvent) -> Option<()> {
        let (x, scale) = self.locate(event).filter(|_| event.button() == 0)?;
        let on_axis = event_target::<Element>(event).closest(".canvas-head").ok()?.is_some();
        let pans = !on_axis && self.player.window.get_untracked().is_some();
        self.press.set_value(Some(Press { x, scale, pans, moved: false }));
        Some(())
    }

    fn drag(&self, event: &PointerEvent) -> Option<()> {
        let (press, (x, _)) = (self.press.get_value().filter(|_| event.buttons() == 1)?, self.locate(event)?);
        if press.x < f64::from(press.scale.left) || (!press.moved && (x - press.x).abs() < SLACK) {
            return None;
        }
        self.press.set_value(Some(Press { moved: true, ..press }));
        let Press { scale, .. } = press;
        match press.pans {
            true => self.show(|_, whole| scale.window.panned(scale.seconds(press.x) - scale.seconds(x), whole)),
            false => self.player.seek(scale.seconds(x).clamp(scale.window.from, scale.window.to)),
        }
        self.drawing.element.get_untracked()?.set_pointer_capture(event.pointer_id()).ok()
    }

    fn release(&self, event: &PointerEvent) -> Option<()> {
        let press = self.press.try_update_value(Option::take)?.filter(|press| !press.moved)?;
        let target = event_target::<Element>(event);
        if target.closest(".canvas-head").ok()?.is_none() {
            self.drawing.activate(&target);
        }
        (press.x >= f64::from(press.scale.left)).then(|| self.player.seek(press.scale.seconds(press.x)))
    }

    /// A pinch arrives as the wheel with Ctrl. The plain wheel is left to scroll the page.
    fn wheel(&self, event: &WheelEvent) -> Option<()> {
        let (x, scale) = self.locate(event)?;
        if event.ctrl_key() || event.meta_key() {
            self.zoom((-event.delta_y().clamp(-40.0, 40.0) / 100.0).exp(), Some(scale.seconds(x)));
        } else if event.delta_x().abs() > event.delta_y().abs() && self.player.window.get_untracked().is_some() {
            self.show(|window, whole| window.panned(scale.seconds(x + event.delta_x()) - scale.seconds(x), whole));
        } else {
            return None;
        }
        event.prevent_default();
        Some(())
    }

    fn key(&self, event: &KeyboardEvent) {
        let pan = |share: f64| self.show(|window, whole| window.panned(window.length() * share, whole));
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() => return,
            "+" | "=" => self.zoom(ZOOM_STEP, None),
            "-" => self.zoom(1.0 / ZOOM_STEP, None),
            "0" => self.player.window.set(None),
            "ArrowLeft" if event.shift_key() => pan(-0.25),
            "ArrowRight" if event.shift_key() => pan(0.25),
            _ => return,
        }
        event.prevent_default();
    }

    /// Around a moment, else the playhead, else the start.
    fn zoom(&self, factor: f64, around: Option<f64>) {
        let around = around.or_else(|| untrack(|| self.player.playhead())).unwrap_or(0.0);
        self.show(|window, whole| window.zoomed(factor, around, whole));
    }

    fn show(&self, change: impl FnOnce(Window, Window) -> Window) {
        let whole = untrack(|| self.player.whole());
        let window = change(self.player.window.get_untracked().unwrap_or(whole), whole);
        self.player.window.set((window != whole).then_some(window));
    }

    fn locate(&self, event: &MouseEvent) -> Option<(f64, Scale)> {
        let left = self.drawing.element.get_untracked()?.get_bounding_client_rect().left();
        Some((f64::from(event.client_x()) - left, self.drawing.picture.get_untracked()?.scale?))
    }
}

fn blockers(player: Player) -> Option<impl IntoView> {
    let overview = player.overview.get().filter(|overview| !overview.blockers.is_empty())?;
    let is_endless = overview.blockers.iter().any(|blocker| blocker.seconds.is_none());
    let longest = overview.blockers.iter().filter_map(|blocker| blocker.seconds).fold(1.0, f64::max);
    let row = |blocker: &Blocker| {
        let (pick, at) = (blocker.pick, blocker.at);
        let share = blocker.seconds.map_or(1.0, |seconds| seconds / longest / if is_endless { 2.0 } else { 1.0 });
        view! {
            <li>
                <button class:is-fail=blocker.seconds.is_none() on:click=move |_| player.show(pick, Some(at))>
                    <span>{blocker.title.clone()} " " {blocker.critical.then(|| view! { <span class="tag">"critical path"</span> })}</span>
                    <span class="blocker-bar" style:width=format!("{}%", (share * 100.0) as u32) />
                    <span class="numeric">{blocker.seconds.map_or("for ever".into(), spoken_duration)}</span>
                </button>
            </li>
        }
    };
    Some(view! {
        <section class="blockers" aria-label="Where the time goes">
            <h2>"Where the time goes"</h2>
            <ol>{overview.blockers.iter().map(row).collect_view()}</ol>
        </section>
    })
}
