//! How tables and findings join in the playhead and the selection.

use drainplan_core::playback::Pick;
use drainplan_core::report::Finding;
use leptos::prelude::*;

use super::queries::States;
use super::{Player, use_player};
use crate::worker::{Reply, use_query};

#[derive(Clone, Copy)]
pub struct PodStates(Reply<Vec<(u32, String)>>);

pub fn use_pod_states() -> PodStates {
    let player = use_player();
    let is_at_end = Memo::new(move |_| player.playhead().is_none());
    PodStates(use_query(move || Some(States(player.source.get().filter(|_| !is_at_end.get())?, player.step.get()))))
}

impl PodStates {
    /// What a pod is doing at the playhead. `None` at the end of the run, and for a pod that it does not touch.
    pub fn of(&self, pod: u32) -> Option<String> {
        let states = self.0.get()?;
        states.binary_search_by_key(&pod, |(id, _)| *id).ok().map(|at| states[at].1.clone())
    }
}

/// A button that jumps to where a finding happens. `open` should bring up a view of the run.
pub fn watch_button<Open>(player: Player, finding: &Finding, open: Open) -> Option<impl IntoView + use<Open>>
where
    Open: Fn() + Send + 'static,
{
    let (pick, at) = (Pick::from(finding.subjects.first()?), finding.seconds);
    let watch = move |_| {
        open();
        player.show(pick, at);
        player.reveal.set(true);
    };
    Some(view! { <button class="button small" title="Show it on the timeline" on:click=watch>"Show"</button> })
}
