//! Writing the scenario, in the worker.

use drainplan_core::rollout::Source;
use drainplan_core::scenario::{Contents, Scenario};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::{App, Saved, TABS};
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
    /// `None` leaves nothing out.
    needs: Option<Needs>,
}

/// The parts of the input that a tab's answer depends on.
#[derive(Default, Serialize, Deserialize)]
pub struct Needs {
    cluster: bool,
    attachments: Vec<String>,
}

impl Needs {
    pub fn cluster() -> Self {
        Self { cluster: true, attachments: Vec::new() }
    }

    pub fn and(mut self, attachment: &str) -> Self {
        self.attachments.push(attachment.into());
        self
    }

    fn trim(&self, scenario: &mut Scenario) {
        scenario.operation.attachments.retain(|name, _| self.attachments.contains(name));
        if self.cluster {
            return;
        }
        (scenario.input, scenario.edits, scenario.assumptions.now) = Default::default();
        // Start-up times go by workload, and so name those of the cluster.
        let targets = Source::Manifest.targets(scenario, None).unwrap_or_default();
        let is_named = |key: &str| targets.iter().any(|it| it.workload.rsplit('/').next() == key.rsplit('/').next());
        scenario.assumptions.workload_startup.retain(|key, _| is_named(key));
    }
}

impl Choices {
    /// Those of every tab, for the user's own browser to keep. Tracks them.
    pub fn all(app: App) -> Self {
        let moment = app.moment();
        Self { conditions: moment.conditions, tab: moment.tab.into(), settings: moment.settings, needs: None }
    }

    /// Only what the tab on show needs. Tracks them.
    pub fn to_share(app: App) -> Self {
        let Self { conditions, tab, mut settings, .. } = Self::all(app);
        settings.retain(|key, _| key.strip_prefix(&tab).is_some_and(|rest| rest.is_empty() || rest.starts_with('-')));
        let own = settings.entry(&tab).or_insert(Value::Null);
        let needs = TABS.iter().find(|it| it.id == tab).map(|it| (it.share)(own)).unwrap_or_default();
        Self { conditions, tab, settings, needs: Some(needs) }
    }

    pub fn of(scenario: &Scenario) -> Self {
        let (tab, mut settings) =
            (scenario.operation.name.clone(), scenario.view.as_object().cloned().unwrap_or_default());
        settings.insert(tab.clone(), scenario.operation.settings.clone());
        let conditions = Conditions { assumptions: scenario.assumptions.clone(), edits: scenario.edits.clone() };
        Self { conditions, tab, settings, needs: None }
    }

    fn with_input(mut self, session: &Session) -> Scenario {
        let mut scenario = session.scenario().clone();
        scenario.assumptions = self.conditions.assumptions;
        scenario.edits = self.conditions.edits;
        scenario.operation.settings = self.settings.remove(&self.tab).unwrap_or_default();
        scenario.operation.name = self.tab;
        scenario.view = Value::Object(self.settings);
        self.needs.iter().for_each(|needs| needs.trim(&mut scenario));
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
