//! The sandbox, in the worker. Every query carries all that was done, and the worker does only what is new to it.

use std::sync::Arc;

use drainplan_core::Error;
use drainplan_core::drain::DrainOptions;
use drainplan_core::lesson::{Action, Lesson, Screen, Sitting};
use drainplan_core::playback::Playback;
use drainplan_core::sandbox::{Cascade, File};
use drainplan_core::scenario::{Scenario, is_link, link_to_file};
use drainplan_core::snapshot::Snapshot;
use serde::{Deserialize, Serialize};

use super::{Place, Stored};
use crate::app::parse_setting;
use crate::input::Conditions;
use crate::playback::{self, Run};
use crate::worker::{Query, Registry, Session};

pub fn register(registry: &mut Registry) {
    registry.add::<Script>();
    registry.add::<Complete>();
    registry.add::<Follow>();
    registry.add::<Rehearse>();
    playback::register::<Script>(registry);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// Its text.
    Lesson(Arc<str>),
    /// The user's cluster as it was at the first command, since a later fix must not rewrite the transcript.
    Cluster(Conditions),
}

/// All that was done.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Script(pub Subject, pub Vec<Action>);

/// The pictures lag behind the terminal, so each has a sitting of its own, which then only goes forward.
#[derive(Clone, Copy)]
enum Viewer {
    Terminal,
    Pictures,
}

type Sittings = Option<(Subject, [Sitting; 2])>;

impl Script {
    fn sitting(self, session: &mut Session, viewer: Viewer) -> Result<&Sitting, String> {
        let kept = match session.cache::<Sittings>().take().filter(|(subject, _)| *subject == self.0) {
            Some(kept) => kept,
            None => {
                let sitting = match &self.0 {
                    Subject::Lesson(text) => {
                        Lesson::parse(text).and_then(|it| Sitting::new(&it)).map_err(|it| it.to_string())?
                    }
                    Subject::Cluster(it) => Sitting::free(&session.cluster_with(&it.assumptions, &it.edits)?),
                };
                (self.0, [sitting.clone(), sitting])
            }
        };
        let sitting = &mut session.cache::<Sittings>().insert(kept).1[viewer as usize];
        sitting.follow(&self.1);
        Ok(sitting)
    }
}

impl Query for Script {
    type Answer = Screen;

    fn answer(self, session: &mut Session) -> Result<Screen, String> {
        Ok(self.sitting(session, Viewer::Terminal)?.screen())
    }
}

impl Run for Script {
    const CONTINUES: bool = true;

    fn playback(self, session: &mut Session) -> Result<Playback, String> {
        Ok(self.sitting(session, Viewer::Pictures)?.sandbox().playback())
    }
}

/// What Tab offers for a line.
#[derive(Serialize, Deserialize)]
pub struct Complete(pub Script, pub String, pub Vec<File>);

impl Query for Complete {
    type Answer = Vec<String>;

    fn answer(self, session: &mut Session) -> Result<Vec<String>, String> {
        Ok(self.0.sitting(session, Viewer::Terminal)?.sandbox().complete(&self.1, &self.2))
    }
}

/// A pod's way through kubectl's filters.
#[derive(Serialize, Deserialize)]
pub struct Follow(pub Script, pub Option<u32>, pub DrainOptions);

impl Query for Follow {
    type Answer = Option<Cascade>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        Ok(self.0.sitting(session, Viewer::Pictures)?.sandbox().cascade(self.1, &self.2))
    }
}

/// Where a trainer's file or link leads. A lesson is trimmed, and played as the class will get it.
#[derive(Serialize, Deserialize)]
pub struct Rehearse(pub String);

impl Query for Rehearse {
    type Answer = Stored;

    fn answer(self, _: &mut Session) -> Result<Stored, String> {
        self.rehearse().map_err(|error| error.to_string())?.ok_or_else(|| {
            "it is a scenario of a cluster, with no lesson. Open it on the first screen of another tab".into()
        })
    }
}

impl Rehearse {
    fn rehearse(self) -> Result<Option<Stored>, Error> {
        let text = if is_link(self.0.trim()) { link_to_file(self.0.trim())? } else { self.0 };
        if let Some(route) = text.split_once("#learn/").filter(|_| text.split_whitespace().count() == 1) {
            return Ok(Some(Stored::at(route.1.trim())));
        }
        if !Lesson::is_meant(&text)
            && let Some(Scenario { operation, .. }) = Scenario::within(&Snapshot::from_text(&text))?
        {
            let stored: Stored = parse_setting(Some(&operation.settings).filter(|_| operation.name == super::TAB.id));
            return Ok(matches!(stored.place, Place::Lesson(_) | Place::Own(_)).then_some(stored));
        }
        let trimmed = Lesson::parse(&text)?.trimmed()?;
        Lesson::parse(&trimmed)?.rehearse()?;
        Ok(Some(Stored { place: Place::Own(trimmed), step: 0 }))
    }
}
