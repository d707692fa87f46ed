//! kubectl's filters as a flowchart, lit along the way that one pod takes.

use drainplan_core::drain::DrainOptions;
use drainplan_core::playback::Pick;
use drainplan_core::sandbox::Turn;
use leptos::prelude::*;

use super::desk::Desk;
use super::queries::{Follow, Script};
use crate::playback::use_player;
use crate::ui::{Badge, Bound, Segments, State, Switch, bind};
use crate::worker::use_query;

/// What it asks, and the flag that answers its objection.
type Filter = (&'static str, Option<(&'static str, Bound<bool>)>);

#[component]
pub fn Flowchart(desk: Desk, pictured: Memo<Option<Script>>) -> impl IntoView {
    let selected = use_player().selected;
    // The switches follow each drain that is typed, and can be tried without one.
    let (typed, flags) = (desk.reply.part(|screen| &screen.flags), RwSignal::new(DrainOptions::default()));
    Effect::new(move || flags.set(typed.get()));
    let chosen = RwSignal::new(None);
    Effect::new(move || _ = selected.get().and_then(Pick::pod).map(|pod| chosen.set(Some(pod))));
    let reply = use_query(move || Some(Follow(pictured.get()?, chosen.get(), flags.get())));
    let cascade = reply.part(|cascade| cascade);
    let pod = Bound::new(move || cascade.get().map_or(0, |it| it.chosen), move |pod| chosen.set(Some(pod)));
    let pods = Memo::new(move |_| cascade.get().map_or(Vec::new(), |it| it.pods));
    let turns = Memo::new(move |_| cascade.get().map_or(Vec::new(), |it| it.turns));
    let filters = [
        ("Does a DaemonSet own it?", Some(("--ignore-daemonsets", bind!(flags.ignore_daemonsets)))),
        ("Is it a mirror pod?", None),
        ("Has it an emptyDir volume?", Some(("--delete-emptydir-data", bind!(flags.delete_emptydir_data)))),
        ("Is it without a controller?", Some(("--force", bind!(flags.force)))),
    ];
    let filter = move |(index, (question, flag)): (usize, Filter)| {
        let turn = move || turns.read().get(index).copied();
        let outcome = move || {
            let (state, words) = match turn()? {
                Turn::Passes => (State::Neutral, "No"),
                Turn::Allowed => (State::Warn, "Yes, and allowed"),
                Turn::Skipped => (State::Info, "Yes: left in place"),
                Turn::Blocks => (State::Fail, "Yes: blocks the drain"),
            };
            Some(view! { <Badge state>{words}</Badge> })
        };
        view! {
            <li class:lit=move || turn().is_some() class:exit=move || matches!(turn(), Some(Turn::Skipped | Turn::Blocks))>
                <div class="flow-box">
                    <span>{question}</span>
                    {flag.map(|(label, value)| view! { <Switch label value /> })}
                </div>
                {outcome}
            </li>
        }
    };
    let is_evicted = move || matches!(turns.read().last(), Some(Turn::Passes | Turn::Allowed));
    view! {
        <Segments label="Pod to follow" value=pod options=pods />
        <ol class="flowchart" aria-label="Flowchart" aria-live="polite">
            {filters.into_iter().enumerate().map(filter).collect_view()}
            <li class:lit=is_evicted class:exit=is_evicted>
                <div class="flow-box">"Ask the API server to evict it"</div>
                {move || is_evicted().then(|| view! { <Badge state=State::Pass>"Goes, if PDBs allow"</Badge> })}
            </li>
        </ol>
    }
}
