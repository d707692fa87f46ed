//! A lesson's guide, the terminal and the live cluster, side by side.

use leptos::prelude::*;
use leptos::{ev, html};

use super::course::Opened;
use super::desk::Desk;
use super::editor::Editor;
use super::flowchart::Flowchart;
use super::guide::Guide;
use super::terminal::Terminal;
use super::{Place, Stored, go};
use crate::playback::{ClusterView, Dock, provide_player};
use crate::share::link;
use crate::ui::{Bound, CopyButton, Notice, Section, State};

/// With no lesson, it is the user's cluster.
#[component]
pub fn Room(stored: RwSignal<Stored>, lesson: Option<Opened>, step: Bound<usize>) -> impl IntoView {
    let last = lesson.as_ref().map_or(0, |it| it.lesson.steps.len() - 1);
    let current = Memo::new(move |_| step.get().min(last));
    let desk = Desk::new(lesson.as_ref(), current);
    let presenting = desk.memory.presenting;
    // The clock ticks far more often than anything happens.
    let moment = Memo::new(move |_| desk.reply.get().map(|screen| (screen.events, screen.actions)));
    let pictured = Memo::new(move |_| moment.get().map(|_| desk.script()));
    let player = provide_player(move || pictured.get());

    let (title, minutes, has_flowchart, has_files) = match lesson.as_ref().map(|it| &it.lesson) {
        Some(it) => (it.title.clone(), Some(format!("{} min", it.minutes)), it.flowchart, !it.files().is_empty()),
        None => ("The sandbox".into(), None, false, false),
    };
    let has_link = matches!(stored.read_untracked().place, Place::Lesson(_));
    let address = Signal::derive(move || link(&stored.read().fragment()));
    // What was pressed to come here is gone, so the keyboard starts from the heading.
    let heading = NodeRef::<html::H1>::new();
    Effect::new(move || {
        if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
            _ = heading.get().map(|heading| heading.focus());
        }
    });
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && presenting.get_untracked() {
            presenting.set(false);
        }
    });
    on_cleanup(move || escape.remove());
    let memory = desk.memory;
    view! {
        <div class="classroom" class:presenting=presenting>
            <div class="classroom-bar">
                <button class="button quiet" on:click=move |_| go(stored, Place::List)>
                    <span aria-hidden="true">"←"</span>"Lessons"
                </button>
                <h1 node_ref=heading tabindex="-1">{title}</h1>
                {minutes.map(|minutes| view! { <span class="tag">{minutes}</span> })}
                <span class="grow" />
                {has_link.then(|| view! { <span class="row muted small">"Link"<CopyButton text=address what="the lesson's link" /></span> })}
                <button class="button small" on:click=move |_| presenting.update(|it| *it = !*it)>
                    {move || if presenting.get() { "Stop presenting" } else { "Present" }}
                </button>
            </div>
            <Show when=move || memory.is_outdated()>
                <Notice state=State::Info>
                    "A fix or an assumption has changed your cluster. The sandbox still has it as it was. "
                    <button class="link" on:click=move |_| memory.start_again()>"Start again with the change"</button>
                </Notice>
            </Show>
            <Show when=move || memory.has_restarted.get() && !desk.can_step_back()>
                <Notice state=State::Info>"The input changed, so the sandbox began again. The up arrow still has your commands."</Notice>
            </Show>
            <div class="classroom-floor">
                {lesson.map(|opened| view! { <Guide desk stored opened current step /> })}
                <Terminal desk />
                <div class="card classroom-views">
                    <div class="classroom-picture">
                        <p class="card-head" hidden=move || player.playhead().is_none()>
                            "This is an earlier moment."
                            <button class="link" on:click=move |_| player.seek(f64::MAX)>"Back to now"</button>
                        </p>
                        <ClusterView bare=true />
                        <Dock live=true />
                    </div>
                    <div class="classroom-aids">
                        <Section title="How kubectl decides" folded=!has_flowchart><Flowchart desk pictured /></Section>
                        <Section title="Editor" folded=!has_files><Editor desk /></Section>
                    </div>
                </div>
            </div>
        </div>
    }
}
