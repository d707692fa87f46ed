//! Reading, in the worker: `Start`, then `Begin` and `Feed` for each source, then `Finish`.

use std::sync::Arc;

use drainplan_core::cluster::{Assumptions, NodeSummary, Summary};
use drainplan_core::snapshot::{Problem, Reader};
use serde::{Deserialize, Serialize};

use crate::worker::{Query, Registry, Session};

pub fn register(registry: &mut Registry) {
    registry.add::<Step>();
    registry.add::<Finish>();
    registry.add::<Assume>();
    registry.add::<Describe>();
}

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// With `true`, adds to the cluster that the worker has.
    Start(bool),
    Begin(String),
    Feed,
    /// Frees what a cancelled reading holds.
    Abandon,
    /// Frees the cluster too.
    Forget,
}

impl Query for Step {
    /// How many objects have been read.
    type Answer = usize;

    fn answer(self, session: &mut Session) -> Result<usize, String> {
        match self {
            Self::Start(adding) => {
                session.reader =
                    session.snapshot().filter(|_| adding).cloned().map_or_else(Reader::new, Reader::resume);
            }
            Self::Begin(name) => session.reader.begin(&name),
            Self::Feed => session.reader.feed(&session.bytes),
            Self::Abandon => session.reader = Reader::new(),
            Self::Forget => *session = Session::default(),
        }
        Ok(session.reader.objects_read())
    }
}

/// Makes what was read the cluster, unless it was all the wrong thing.
#[derive(Serialize, Deserialize)]
pub struct Finish {
    pub adding: bool,
    pub assumptions: Assumptions,
}

impl Query for Finish {
    type Answer = Result<Overview, Vec<Problem>>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let snapshot = std::mem::take(&mut session.reader).finish();
        let before = session.snapshot().filter(|_| self.adding).cloned().unwrap_or_default();
        let problems = snapshot.problems().get(before.problems().len()..).unwrap_or_default();
        if snapshot.len() == before.len() && !problems.is_empty() {
            return Ok(Err(problems.to_vec()));
        }
        if snapshot.is_empty() {
            return Err("This has no pods, nodes or workloads: its lists are empty, or hold only other kinds.".into());
        }
        session.open(snapshot);
        session.assume(self.assumptions);
        Describe.answer(session).map(Ok)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Assume(pub Assumptions);

impl Query for Assume {
    type Answer = ();

    fn answer(self, session: &mut Session) -> Result<(), String> {
        session.assume(self.0);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Describe;

/// What the page knows of the cluster.
#[derive(Serialize, Deserialize)]
pub struct Overview {
    pub summary: Summary,
    pub nodes: Arc<Vec<NodeSummary>>,
}

impl Query for Describe {
    type Answer = Overview;

    fn answer(self, session: &mut Session) -> Result<Overview, String> {
        let cluster = session.cluster()?;
        Ok(Overview { summary: cluster.summary(), nodes: Arc::new(cluster.nodes()) })
    }
}
