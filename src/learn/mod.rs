//! The Learn tab: a list of lessons, and a kubectl prompt beside the cluster.

mod course;
mod desk;
mod editor;
mod flowchart;
mod guide;
mod own;
mod queries;
mod room;
mod terminal;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::own::takes_lesson;
use crate::app::{Saved, Tab, parse_setting, use_app, use_carried};
use crate::share::Needs;
use crate::ui::bind;

pub const TAB: Tab = Tab {
    id: "learn",
    title: "Learn",
    needs_cluster: false,
    share,
    view: || view! { <LearnTab /> }.into_any(),
    queries: queries::register,
};

/// What links and files hold. What is typed at the prompt or in the editor may be secret, so it stays in the `Desk`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    place: Place,
    step: usize,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Place {
    #[default]
    List,
    /// The user's cluster, with no lesson.
    Cluster,
    /// One of the course's lessons, by id.
    Lesson(String),
    /// A trainer's lesson, as its trimmed file.
    Own(String),
}

impl Stored {
    /// From what follows `#learn/`: a lesson's id, and perhaps a step counted from 1.
    fn at(route: &str) -> Self {
        let (id, step) = route.split_once('/').unwrap_or((route, ""));
        let place = if id.is_empty() { Place::List } else { Place::Lesson(id.into()) };
        Self { place, step: step.parse::<usize>().unwrap_or(1).saturating_sub(1) }
    }

    fn fragment(&self) -> String {
        match (&self.place, self.step) {
            (Place::Lesson(id), 0) => format!("{}/{id}", TAB.id),
            (Place::Lesson(id), step) => format!("{}/{id}/{}", TAB.id, step.saturating_add(1)),
            _ => TAB.id.into(),
        }
    }
}

/// A lesson has a cluster of its own. A trainer's is for the class, which starts at the first step.
fn share(settings: &mut Value) -> Needs {
    match parse_setting::<Stored>(Some(settings)).place {
        Place::Cluster => return Needs::cluster(),
        Place::Own(_) => settings["step"] = 0.into(),
        Place::List | Place::Lesson(_) => {}
    }
    Needs::default()
}

pub fn has_own_lesson(settings: &Saved) -> bool {
    matches!(parse_setting::<Stored>(settings.get(TAB.id)).place, Place::Own(_))
}

fn go(stored: RwSignal<Stored>, place: Place) {
    stored.set(Stored { place, step: 0 });
}

#[component]
fn LearnTab() -> impl IntoView {
    let (app, stored) = (use_app(), use_carried(TAB.id, Stored::clone));
    follow_address(stored);
    let place = Memo::new(move |_| stored.read().place.clone());
    let has_cluster = Memo::new(move |_| app.has_cluster());
    let refusal = own::open_offered(stored);
    move || {
        let lesson = match place.get() {
            Place::List => Err(refusal.get()),
            Place::Cluster if has_cluster.get() => {
                app.input.parts.track();
                Ok(None)
            }
            Place::Cluster => return view! { <course::ChooseCluster stored /> }.into_any(),
            Place::Lesson(id) => course::named(&id).map(Some).map_err(Some),
            Place::Own(text) => course::own(text).map(Some).map_err(Some),
        };
        match lesson {
            Ok(lesson) => view! { <room::Room stored lesson step=bind!(stored.step) /> }.into_any(),
            Err(fault) => view! { <course::List stored fault /> }.into_any(),
        }
    }
}

/// Opens the lesson that the address names, and keeps the address naming the one that is open.
fn follow_address(stored: RwSignal<Stored>) {
    let app = use_app();
    Effect::new(move || {
        if let Some(route) = app.route.get() {
            app.route.set(None);
            stored.set(Stored::at(&route));
        }
    });
    Effect::new(move || {
        let address = format!("#{}", stored.read().fragment());
        // After the history has added its entry for this change.
        request_animation_frame(move || {
            let history = gloo::utils::history();
            if location().hash().is_ok_and(|hash| hash.starts_with("#learn")) {
                _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&address));
            }
        });
    });
}
