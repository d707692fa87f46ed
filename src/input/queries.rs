//! Reading, in the worker: `Start`, then `Begin` and `Feed` for each source, then `Finish`.

use std::sync::Arc;

use drainplan_core::cluster::{Assumptions, NodeSummary, Summary};
use drainplan_core::fix::Edit;
use drainplan_core::scenario::Scenario;
use drainplan_core::snapshot::{Addition, Problem, ProblemKind, Reader, Snapshot};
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
    /// More of the cluster, where what it would list but does not has been deleted.
    Update,
    /// The same cluster, in place of its input so far.
    Instead,
    /// Manifests that a tab takes besides the cluster.
    Attachment(String),
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    Start,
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
            Self::Start | Self::Abandon => session.reader = Reader::new(),
            // Only a file in a folder has a path.
            Self::Begin(path) if path.contains('/') => session.reader.begin_found(&path),
            Self::Begin(name) => session.reader.begin(&name),
            Self::Feed => session.reader.feed(&session.bytes),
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
    Added(Addition),
    /// It was to be added, but has no object and no fault.
    Empty,
    /// It was to be added, but a part is missing.
    CutOff(Vec<Problem>),
    /// It was a scenario, which takes the place of everything so far.
    Opened(Choices),
    Refused(Vec<Problem>),
}

impl Query for Finish {
    type Answer = Finished;

    fn answer(self, session: &mut Session) -> Result<Finished, String> {
        let snapshot = std::mem::take(&mut session.reader).finish();
        let is_more = matches!(self.0, Target::Cluster | Target::Update | Target::Instead);
        let earlier = session.snapshot().filter(|_| is_more).cloned();
        if let (None, Some(scenario)) = (&earlier, Scenario::within(&snapshot).map_err(|error| error.to_string())?) {
            let choices = Choices::of(&scenario);
            *session.change() = scenario;
            return Ok(Finished::Opened(choices));
        }
        if snapshot.is_empty() && !snapshot.problems().is_empty() {
            return Ok(Finished::Refused(snapshot.problems().to_vec()));
        }
        if let Some(earlier) = earlier {
            return add(session, &earlier, snapshot, &self.0);
        }
        if snapshot.is_empty() {
            return Err("This has no pods, nodes or workloads: its lists are empty, or hold only other kinds.".into());
        }
        match self.0 {
            Target::Afresh => *session.change() = Scenario::new(snapshot),
            Target::Cluster | Target::Update | Target::Instead => session.change().input = snapshot,
            Target::Attachment(name) => _ = session.change().operation.attachments.insert(name, snapshot),
        }
        Ok(Finished::Kept)
    }
}

fn add(session: &mut Session, earlier: &Snapshot, later: Snapshot, target: &Target) -> Result<Finished, String> {
    let cuts: Vec<_> = later.problems().iter().filter(|problem| problem.kind == ProblemKind::CutOff).cloned().collect();
    if !cuts.is_empty() {
        return Ok(Finished::CutOff(cuts));
    }
    if later.is_empty() {
        return Ok(Finished::Empty);
    }
    let (both, addition) = earlier.with(&later).map_err(|error| error.to_string())?;
    session.change().input = match target {
        Target::Update => both.without_absent_from(&later),
        Target::Instead => later,
        Target::Cluster | Target::Afresh | Target::Attachment(_) => both,
    };
    Ok(Finished::Added(addition))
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
