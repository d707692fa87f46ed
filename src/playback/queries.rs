//! What the views ask the worker. Every question names its run, which is simulated once and then kept.

use std::any::type_name;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use drainplan_core::playback::{Explanation, Overview, Pick, Picture, Playback, View};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::worker::{Query, Registry, Session};

/// All that determines a tab's run, besides the cluster.
pub trait Run: Serialize + DeserializeOwned + 'static {
    /// Whether each run carries on from the last, so that the selection still means the same.
    const CONTINUES: bool = false;

    /// Runs in the worker.
    fn playback(self, session: &mut Session) -> Result<Playback, String>;
}

type Maker = fn(&str, &mut Session) -> Result<Playback, String>;

thread_local! {
    static MAKERS: RefCell<BTreeMap<&'static str, Maker>> = const { RefCell::new(BTreeMap::new()) };
}

/// Call it among the tab's `queries`.
pub fn register<R: Run>(registry: &mut Registry) {
    let make: Maker = |json, session| serde_json::from_str::<R>(json).map_err(|it| it.to_string())?.playback(session);
    MAKERS.with_borrow_mut(|makers| makers.insert(type_name::<R>(), make));
    registry.add::<Survey>();
    registry.add::<Draw>();
    registry.add::<Save>();
    registry.add::<Explain>();
    registry.add::<States>();
}

/// A [`Run`] of any type, so that the views are compiled once for all tabs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Source(String, String);

impl Source {
    pub fn of<R: Run>(run: &R) -> Option<Self> {
        Some(Self(type_name::<R>().into(), serde_json::to_string(run).ok()?))
    }

    fn playback(self, session: &mut Session) -> Result<Rc<Playback>, String> {
        type Latest = Option<(Source, Rc<Playback>)>;
        if let Some((_, playback)) = session.cache::<Latest>().as_ref().filter(|(source, _)| *source == self) {
            return Ok(playback.clone());
        }
        let make = MAKERS.with_borrow(|makers| makers.get(self.0.as_str()).copied());
        let playback = Rc::new(make.ok_or_else(|| format!("The worker does not play {}", self.0))?(&self.1, session)?);
        *session.cache::<Latest>() = Some((self, playback.clone()));
        Ok(playback)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Survey(pub Source);

impl Query for Survey {
    type Answer = Overview;

    fn answer(self, session: &mut Session) -> Result<Overview, String> {
        Ok(self.0.playback(session)?.overview())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Draw(pub Source, pub View);

impl Query for Draw {
    type Answer = Picture;

    fn answer(self, session: &mut Session) -> Result<Picture, String> {
        Ok(self.0.playback(session)?.picture(&self.1))
    }
}

/// A picture as a file, with this style sheet.
#[derive(Serialize, Deserialize)]
pub struct Save(pub Source, pub View, pub String);

impl Query for Save {
    type Answer = String;

    fn answer(self, session: &mut Session) -> Result<String, String> {
        Ok(self.0.playback(session)?.picture_file(&self.1, &self.2))
    }
}

/// What happens at a moment, and what the selection is doing then.
#[derive(Serialize, Deserialize)]
pub struct Explain(pub Source, pub f64, pub Option<Pick>);

impl Query for Explain {
    type Answer = (String, Option<Explanation>);

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let Self(source, at, pick) = self;
        let playback = source.playback(session)?;
        Ok((playback.caption(at), pick.and_then(|pick| playback.explain(pick, at))))
    }
}

/// What each pod that the run touches is doing at a moment.
#[derive(Serialize, Deserialize)]
pub struct States(pub Source, pub f64);

impl Query for States {
    type Answer = Vec<(u32, String)>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        Ok(self.0.playback(session)?.pod_states(self.1))
    }
}
