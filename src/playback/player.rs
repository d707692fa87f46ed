//! The one playhead and the one selection of a tab.

use std::sync::Arc;

use drainplan_core::playback::{Overview, Pick, Window};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::queries::{Run, Source, Survey};
use crate::worker::use_query;

/// How long a run takes to watch at the speed that fits it.
const WATCHING_SECONDS: f64 = 14.0;
/// How long each event stays when motion is to be reduced.
const STEP_MILLISECONDS: u32 = 900;

#[derive(Clone, Copy)]
pub struct Player {
    pub selected: RwSignal<Option<Pick>>,
    /// The time of the last event that has happened: negative before the first. It changes less often than the playhead.
    pub step: Memo<f64>,
    pub(super) source: Memo<Option<Source>>,
    pub(super) overview: Memo<Option<Arc<Overview>>>,
    /// `None` is the end.
    playhead: RwSignal<Option<f64>>,
    pub(super) playing: RwSignal<bool>,
    /// `None` fits the run's length.
    pub(super) speed: RwSignal<Option<u32>>,
    /// The part of the timeline in view; `None` is all of it.
    pub(super) window: RwSignal<Option<Window>>,
    pub(super) opened: RwSignal<Vec<(u32, bool)>>,
    pub(super) more: RwSignal<u32>,
    /// Whether the page should scroll to the selection once it is drawn.
    pub(super) reveal: RwSignal<bool>,
}

/// Gives the calling component's children a player, which starts afresh whenever the run changes.
pub fn provide_player<R: Run>(run: impl Fn() -> Option<R> + Send + Sync + 'static) -> Player {
    let player = Player::new(Memo::new(move |_| Source::of(&run()?)), R::CONTINUES);
    provide_context(player);
    player
}

pub fn use_player() -> Player {
    expect_context()
}

impl Player {
    fn new(source: Memo<Option<Source>>, continues: bool) -> Self {
        let survey = use_query(move || source.get().map(Survey));
        let overview = Memo::new(move |_| survey.get());
        let playhead = RwSignal::new(None);
        let step = Memo::new(move |_| {
            let (overview, at) = (overview.get(), playhead.get().unwrap_or(f64::MAX));
            overview
                .and_then(|it| it.steps[..it.steps.partition_point(|&step| step <= at)].last().copied())
                .unwrap_or(-1.0)
        });
        let player = Self {
            selected: RwSignal::new(None),
            step,
            source,
            overview,
            playhead,
            playing: RwSignal::new(false),
            speed: RwSignal::new(None),
            window: RwSignal::new(None),
            opened: RwSignal::default(),
            more: RwSignal::new(0),
            reveal: RwSignal::new(false),
        };
        Effect::new(move || {
            overview.track();
            player.playing.set(false);
            player.playhead.set(None);
            player.window.set(None);
            if !continues {
                player.selected.set(None);
                player.opened.set(Vec::new());
                player.more.set(0);
            }
        });
        let round = StoredValue::new(0_u32);
        Effect::new(move || {
            round.update_value(|round| *round += 1);
            if player.playing.get() {
                spawn_local(player.play(round));
            }
        });
        player
    }

    /// The playhead in seconds; `None` at the end, where everything has happened.
    pub fn playhead(&self) -> Option<f64> {
        self.playhead.get()
    }

    /// Selects something, and pauses at the moment that it happens.
    pub fn show(&self, pick: Pick, at: Option<f64>) {
        self.selected.set(Some(pick));
        if let Some(at) = at {
            self.seek(at);
        }
    }

    /// Pauses at a moment.
    pub fn seek(&self, seconds: f64) {
        self.pause();
        self.move_to(seconds);
    }

    pub(super) fn whole(&self) -> Window {
        self.overview.get().map_or(Window { from: -1.0, to: 1.0 }, |overview| overview.window)
    }

    pub(super) fn seconds(&self) -> f64 {
        self.playhead.get().unwrap_or_else(|| self.whole().to)
    }

    pub(super) fn toggle(&self) {
        if !self.playing.get_untracked() && self.playhead.get_untracked().is_none() {
            self.move_to(f64::MIN);
        }
        self.playing.update(|playing| *playing = !*playing);
    }

    /// Pauses at the next event, or the one before.
    pub(super) fn skip(&self, forward: bool) {
        self.seek(untrack(|| self.neighbour(forward)));
    }

    fn neighbour(&self, forward: bool) -> f64 {
        let (overview, now) = (self.overview.get(), self.seconds());
        let mut steps = overview.iter().flat_map(|overview| overview.steps.iter().copied());
        match forward {
            true => steps.find(|&step| step > now).unwrap_or(f64::MAX),
            false => steps.rfind(|&step| step < now).unwrap_or(f64::MIN),
        }
    }

    fn pause(&self) {
        if self.playing.get_untracked() {
            self.playing.set(false);
        }
    }

    fn move_to(&self, seconds: f64) {
        let whole = untrack(|| self.whole());
        let seconds = seconds.clamp(whole.from, whole.to);
        self.playhead.set((seconds < whole.to).then_some(seconds));
        let window = self.window.get_untracked();
        let following = window.map(|window| window.showing(seconds, whole));
        if following != window {
            self.window.set(following);
        }
    }

    async fn play(self, round: StoredValue<u32>) {
        let reduced =
            window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|it| it.matches());
        let (this_round, mut last) = (round.try_get_value(), js_sys::Date::now());
        loop {
            if reduced {
                TimeoutFuture::new(STEP_MILLISECONDS).await
            } else {
                next_frame().await
            }
            if this_round.is_none() || round.try_get_value() != this_round || !self.playing.get_untracked() {
                return;
            }
            // A tab in the background gets no frames, and should not find the run over when it comes back.
            let elapsed = (js_sys::Date::now() - std::mem::replace(&mut last, js_sys::Date::now())).min(250.0) / 1000.0;
            self.move_to(untrack(|| {
                let fitting = (self.whole().length() / WATCHING_SECONDS).max(1.0);
                let speed = self.speed.get().map_or(fitting, f64::from);
                if reduced { self.neighbour(true) } else { self.seconds() + elapsed * speed }
            }));
            if self.playhead.get_untracked().is_none() {
                return self.pause();
            }
        }
    }
}

async fn next_frame() {
    let (sender, receiver) = futures::channel::oneshot::channel();
    let _request = gloo::render::request_animation_frame(move |_| _ = sender.send(()));
    _ = receiver.await;
}
