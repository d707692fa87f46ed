//! Reading, in the worker: `Start`, then `Begin` and `Feed` for each source, then `Finish`.

use std::sync::Arc;

use drainplan_core::cluster::{Assumptions, NodeSummary, Summary};
use drainplan_core::fix::Edit;
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::{Problem, Reader, Snapshot};
use serde::{Deserialize, Serialize};

use crate::share::Choices;
use crate::worker::{Query, Registry, Session};

pub fn register(registry: &mut Registry) {
    registry.add::<Step>();
    registry.add::<Finish>();
    registry.add::<Conditions>();
    registry.add::<Describe>();
}

/// What a reading becomes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// The cluster, in place of everything so far.
    Afresh,
    /// More of the cluster, or its first part.
    Cluster,
    /// Manifests that a tab takes besides the cluster.
    Attachment(String),
}

impl Target {
    fn so_far(&self, session: &Session) -> Snapshot {
        session.snapshot().filter(|_| *self == Self::Cluster).cloned().unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Start(Target),
    Begin(String),
    Feed,
    /// Frees what a cancelled reading holds.
    Abandon,
    Detach(String),
    /// Frees everything.
    Forget,
}

impl Query for Step {
    /// How many objects have been read.
    type Answer = usize;

    fn answer(self, session: &mut Session) -> Result<usize, String> {
        match self {
            Self::Start(target) => session.reader = Reader::resume(target.so_far(session)),
            Self::Begin(name) => session.reader.begin(&name),
            Self::Feed => session.reader.feed(&session.bytes),
            Self::Abandon => session.reader = Reader::new(),
            Self::Detach(name) => _ = session.change().operation.attachments.remove(&name),
            Self::Forget => *session = Session::default(),
        }
        Ok(session.reader.objects_read())
    }
}

/// Keeps what was read, unless it was all the wrong thing.
#[derive(Serialize, Deserialize)]
pub struct Finish(pub Target);

#[derive(Serialize, Deserialize)]
pub enum Finished {
    Kept,
    /// It was a scenario, which takes the place of everything so far.
    Opened(Choices),
    Refused(Vec<Problem>),
}

impl Query for Finish {
    type Answer = Finished;

    fn answer(self, session: &mut Session) -> Result<Finished, String> {
        let snapshot = std::mem::take(&mut session.reader).finish();
        if let Some(scenario) = Scenario::within(&snapshot).map_err(|error| error.to_string())? {
            let choices = Choices::of(&scenario);
            *session.change() = scenario;
            return Ok(Finished::Opened(choices));
        }
        let before = self.0.so_far(session);
        let problems = snapshot.problems().get(before.problems().len()..).unwrap_or_default();
        if snapshot.len() == before.len() && !problems.is_empty() {
            return Ok(Finished::Refused(problems.to_vec()));
        }
        if snapshot.is_empty() {
            return Err("This has no pods, nodes or workloads: its lists are empty, or hold only other kinds.".into());
        }
        match self.0 {
            Target::Afresh => *session.change() = Scenario::new(snapshot),
            Target::Cluster => session.change().input = snapshot,
            Target::Attachment(name) => _ = session.change().operation.attachments.insert(name, snapshot),
        }
        Ok(Finished::Kept)
    }
}

/// What the user lays over the input. As a query, it tells the worker.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub assumptions: Assumptions,
    pub edits: Vec<Edit>,
}

impl Query for Conditions {
    type Answer = ();

    fn answer(self, session: &mut Session) -> Result<(), String> {
        if *session.assumptions() != self.assumptions {
            session.change().assumptions = self.assumptions;
        }
        session.edit(self.edits);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Describe;

/// What the page knows of the input.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// `None` if there is no cluster.
    pub summary: Option<Summary>,
    pub nodes: Arc<Vec<NodeSummary>>,
    /// Each attachment's name, with how many objects it has and what could not be read.
    pub attachments: Vec<(String, usize, Vec<Problem>)>,
}

impl Query for Describe {
    type Answer = Overview;

    fn answer(self, session: &mut Session) -> Result<Overview, String> {
        // An edit that no longer applies is an error in every answer, but the cluster is still there.
        let cluster = session.cluster().or_else(|_| session.unedited()).ok();
        let mut nodes = cluster.as_ref().map(|cluster| cluster.nodes()).unwrap_or_default();
        nodes.sort_unstable_by(|a, b| as_people_count(&a.name).cmp(as_people_count(&b.name)));
        let attachments = session.scenario().operation.attachments.iter();
        Ok(Overview {
            summary: cluster.as_ref().map(|cluster| cluster.summary()),
            nodes: Arc::new(nodes),
            attachments: attachments.map(|(name, read)| (name.clone(), read.len(), read.problems().to_vec())).collect(),
        })
    }
}

/// An order in which `node-2` comes before `node-10`: a shorter run of digits is a smaller number.
fn as_people_count(name: &str) -> impl Iterator<Item = (usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
}
