//! The sandbox, in the worker. Every query carries all that was done, and the worker does only what is new to it.

use std::sync::Arc;

use drainplan_core::drain::DrainOptions;
use drainplan_core::lesson::{Action, Lesson, Screen, Sitting};
use drainplan_core::playback::Playback;
use drainplan_core::sandbox::{Cascade, File};
use serde::{Deserialize, Serialize};

use crate::playback::{self, Run};
use crate::worker::{Query, Registry, Session};

pub fn register(registry: &mut Registry) {
    registry.add::<Script>();
    registry.add::<Complete>();
    registry.add::<Follow>();
    registry.add::<Rehearse>();
    playback::register::<Script>(registry);
}

/// A lesson's text, or `None` for the user's cluster; and what was done there.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Script(pub Option<Arc<str>>, pub Vec<Action>);

/// The pictures lag behind the terminal, so each has a sitting of its own, which then only goes forward.
#[derive(Clone, Copy)]
enum Viewer {
    Terminal,
    Pictures,
}

type Sittings = Option<(Option<Arc<str>>, [Sitting; 2])>;

impl Script {
    fn sitting(self, session: &mut Session, viewer: Viewer) -> Result<&Sitting, String> {
        let (text, sittings) = match session.cache::<Sittings>().take().filter(|(text, _)| *text == self.0) {
            Some(kept) => kept,
            None => {
                let sitting = match &self.0 {
                    Some(text) => Lesson::parse(text).and_then(|it| Sitting::new(&it)).map_err(|it| it.to_string())?,
                    None => Sitting::free(&session.cluster()?),
                };
                (self.0, [sitting.clone(), sitting])
            }
        };
        let sitting = &mut session.cache::<Sittings>().insert((text, sittings)).1[viewer as usize];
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

/// Trims a trainer's file, and plays it as the class will get it.
#[derive(Serialize, Deserialize)]
pub struct Rehearse(pub String);

impl Query for Rehearse {
    type Answer = String;

    fn answer(self, _: &mut Session) -> Result<String, String> {
        let trimmed = Lesson::parse(&self.0).and_then(|lesson| lesson.trimmed());
        trimmed.and_then(|text| Lesson::parse(&text)?.rehearse().map(|()| text)).map_err(|error| error.to_string())
    }
}
