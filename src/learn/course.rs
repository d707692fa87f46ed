//! The lessons that are part of the module, and their list.

use std::sync::{Arc, LazyLock};

use drainplan_core::lesson::Lesson;
use drainplan_core::snapshot::GET_EVERYTHING;
use leptos::prelude::*;

use super::desk::Memory;
use super::own::{OwnLesson, refused};
use super::{Place, Stored, go};
use crate::app::use_app;
use crate::input::{Examples, Intake};
use crate::ui::{CopyLine, Glyph, Icon, Mark, Notice, Prose, State};

pub const FILES: [&str; 13] = [
    include_str!("../../public/lessons/01-cordon.yaml"),
    include_str!("../../public/lessons/02-cascade.yaml"),
    include_str!("../../public/lessons/03-daemonset.yaml"),
    include_str!("../../public/lessons/04-node-name.yaml"),
    include_str!("../../public/lessons/05-budgets.yaml"),
    include_str!("../../public/lessons/06-outage.yaml"),
    include_str!("../../public/lessons/07-waiting.yaml"),
    include_str!("../../public/lessons/08-edge.yaml"),
    include_str!("../../public/lessons/09-daemonset-rollout.yaml"),
    include_str!("../../public/lessons/10-myths.yaml"),
    include_str!("../../public/lessons/11-admission.yaml"),
    include_str!("../../public/lessons/12-requests.yaml"),
    include_str!("../../public/lessons/13-operator.yaml"),
];

static COURSE: LazyLock<Vec<Opened>> =
    LazyLock::new(|| FILES.iter().filter_map(|text| own((*text).into()).ok()).collect());

/// A lesson, with the text that the worker reads it from.
#[derive(Clone)]
pub struct Opened {
    pub text: Arc<str>,
    pub lesson: Arc<Lesson>,
}

pub fn named(id: &str) -> Result<Opened, String> {
    let found = COURSE.iter().find(|it| it.lesson.id == id);
    found.cloned().ok_or_else(|| format!("There is no lesson `{id}`. These are the ones there are."))
}

pub fn own(text: String) -> Result<Opened, String> {
    let lesson = Lesson::parse(&text).map_err(refused)?;
    Ok(Opened { text: text.into(), lesson: lesson.into() })
}

/// The lessons that follow one of the course's.
pub fn after(opened: &Opened) -> impl Iterator<Item = &'static Lesson> {
    COURSE.iter().skip_while(|it| it.text != opened.text).skip(1).map(|it| &*it.lesson)
}

/// `fault` is why the lesson that was asked for is not on show.
#[component]
pub fn List(stored: RwSignal<Stored>, fault: Option<String>) -> impl IntoView {
    let minutes =
        |all: bool| -> u32 { COURSE.iter().filter(|it| all || it.lesson.short_path).map(|it| it.lesson.minutes).sum() };
    let (path, finished) = (format!("{}-minute path", minutes(false)), Memory::get().finished);
    let card = |Opened { lesson, .. }: &'static Opened| {
        let open = move |event: leptos::ev::MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                go(stored, Place::Lesson(lesson.id.clone()));
            }
        };
        let is_finished = finished.read_untracked().contains(&lesson.id);
        view! {
            <li>
                <a class="card lesson-card" class:on-path=lesson.short_path href=format!("#learn/{}", lesson.id) on:click=open>
                    <strong>{lesson.title.clone()}</strong>
                    <span class="muted"><Prose text=lesson.goal.clone() /></span>
                    <span class="row">
                        <span class="tag">{format!("{} min", lesson.minutes)}</span>
                        {lesson.short_path.then(|| view! { <span class="tag is-info">{path.clone()}</span> })}
                        {is_finished.then(|| view! { <Mark state=State::Pass label="Finished" /> })}
                    </span>
                </a>
            </li>
        }
    };
    let cards = COURSE.iter().map(card).collect_view();
    let lengths = format!("All of them take {} minutes. For a shorter class, take those on the {path}.", minutes(true));
    view! {
        <div class="welcome course">
            <div class="welcome-title">
                <h1>"Make a drain go wrong, then put it right"</h1>
                <p>"Predict what will happen, type the kubectl, and watch. There is no cluster to set up, and none to break."</p>
            </div>
            {fault.map(|text| view! { <Notice state=State::Fail><Prose text /></Notice> })}
            <section class="stack" aria-label="Lessons">
                <div class="row"><h2>"Lessons"</h2><span class="muted small">{lengths}</span></div>
                <ol class="lessons">{cards}</ol>
            </section>
            <div class="course-extras">
                <section class="card card-body stack" aria-label="Your own cluster">
                    <h2>"Your own cluster"</h2>
                    <p class="muted">"The same prompt, over a paste of your own or one of the examples. Rehearse tonight's commands on it."</p>
                    <p>
                        <button class="button" on:click=move |_| go(stored, Place::Cluster)>
                            "Open the sandbox"<Icon glyph=Glyph::Arrow />
                        </button>
                    </p>
                </section>
                <OwnLesson stored />
            </div>
        </div>
    }
}

#[component]
pub fn ChooseCluster(stored: RwSignal<Stored>) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="welcome">
            <div class="welcome-title">
                <h1>"Give the sandbox a cluster"</h1>
                <p>
                    "Paste the output of "<code>"kubectl get"</code>", take an example, or "
                    <button class="link" on:click=move |_| go(stored, Place::List)>"go back to the lessons"</button>"."
                </p>
            </div>
            <div class="card card-body stack">
                <CopyLine text=GET_EVERYTHING.to_owned() />
                <Intake take=move |sources| app.open(sources) />
            </div>
            <Examples />
        </div>
    }
}
