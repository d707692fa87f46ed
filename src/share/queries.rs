//! Writing the scenario, in the worker.

use drainplan_core::scenario::{Contents, Scenario};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::{App, Saved};
use crate::input::Conditions;
use crate::worker::{Query, Registry, Session};

pub fn register(registry: &mut Registry) {
    registry.add::<Preview>();
    registry.add::<WriteFile>();
}

/// A scenario without its input. The tab on show is the operation; the other tabs' settings are the view.
#[derive(Serialize, Deserialize)]
pub struct Choices {
    pub conditions: Conditions,
    pub tab: String,
    pub settings: Saved,
}

impl Choices {
    /// Tracks all of them.
    pub fn on_show(app: App) -> Self {
        let moment = app.moment();
        Self { conditions: moment.conditions, tab: moment.tab.into(), settings: moment.settings }
    }

    pub fn of(scenario: &Scenario) -> Self {
        let (tab, mut settings) =
            (scenario.operation.name.clone(), scenario.view.as_object().cloned().unwrap_or_default());
        settings.insert(tab.clone(), scenario.operation.settings.clone());
        let conditions = Conditions { assumptions: scenario.assumptions.clone(), edits: scenario.edits.clone() };
        Self { conditions, tab, settings }
    }

    fn with_input(mut self, session: &Session) -> Scenario {
        let mut scenario = session.scenario().clone();
        scenario.assumptions = self.conditions.assumptions;
        scenario.edits = self.conditions.edits;
        scenario.operation.settings = self.settings.remove(&self.tab).unwrap_or_default();
        scenario.operation.name = self.tab;
        scenario.view = Value::Object(self.settings);
        scenario
    }
}

/// What would be shared, and the link's fragment if it is not too large for one.
#[derive(Serialize, Deserialize)]
pub struct Preview(pub Choices);

impl Query for Preview {
    type Answer = (Contents, Option<String>);

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let scenario = self.0.with_input(session);
        Ok((scenario.contents(), scenario.to_link()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteFile {
    pub choices: Choices,
    /// With more objects than this, the answer is `None`.
    pub most_objects: usize,
}

impl Query for WriteFile {
    type Answer = Option<String>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let scenario = self.choices.with_input(session);
        Ok((scenario.input.len() <= self.most_objects).then(|| scenario.to_file()))
    }
}
