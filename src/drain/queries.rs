//! What the Drain tab asks of the worker.

use std::rc::Rc;

use drainplan_core::drain::{Drain, DrainCommand, DrainOptions, DrainReport, Verdict};
use drainplan_core::fix::{Fix, Fixes};
use drainplan_core::playback::Playback;
use drainplan_core::report::{Line, NodeFit};
use serde::{Deserialize, Serialize};

use crate::fix::{self, Fixable, Operation};
use crate::playback::Run;
use crate::report::as_answered;
use crate::worker::{Query, Registry, Session, Slice};

pub fn register(registry: &mut Registry) {
    registry.add::<Report>();
    registry.add::<Lines>();
    registry.add::<Fit>();
    registry.add::<Verdicts>();
    fix::register::<DrainCommand>(registry);
    crate::playback::register::<DrainCommand>(registry);
}

#[derive(Default)]
struct Latest(Option<(DrainCommand, Rc<Drain>)>);

/// The command's run, which is played once however many questions are asked about it.
fn run(session: &mut Session, command: &DrainCommand) -> Result<Rc<Drain>, String> {
    if let Latest(Some((latest, drain))) = session.cache()
        && latest == command
    {
        return Ok(drain.clone());
    }
    let drain = Rc::new(Drain::run(&session.cluster()?, command).map_err(|error| error.to_string())?);
    *session.cache() = Latest(Some((command.clone(), drain.clone())));
    Ok(drain)
}

impl Run for DrainCommand {
    fn playback(self, session: &mut Session) -> Result<Playback, String> {
        Ok(run(session, &self)?.playback())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Report(pub DrainCommand);

impl Query for Report {
    type Answer = DrainReport;

    fn answer(self, session: &mut Session) -> Result<DrainReport, String> {
        Ok(run(session, &self.0)?.report())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Lines(pub DrainCommand);

impl Query for Lines {
    type Answer = Vec<Line>;

    fn answer(self, session: &mut Session) -> Result<Vec<Line>, String> {
        Ok(run(session, &self.0)?.lines())
    }
}

/// How a pod of the run fits each node.
#[derive(Serialize, Deserialize)]
pub struct Fit(pub DrainCommand, pub u32);

impl Query for Fit {
    type Answer = Vec<NodeFit>;

    fn answer(self, session: &mut Session) -> Result<Vec<NodeFit>, String> {
        Ok(run(session, &self.0)?.fit(self.1))
    }
}

/// The verdict on draining each node alone, for as many of them as one slice of time allows.
#[derive(Serialize, Deserialize)]
pub struct Verdicts(pub DrainOptions, pub Vec<String>);

impl Query for Verdicts {
    type Answer = Vec<Verdict>;

    fn answer(self, session: &mut Session) -> Result<Vec<Verdict>, String> {
        let (slice, cluster) = (Slice::start(), session.cluster()?);
        let mut command = DrainCommand::default();
        command.options = self.0;
        let mut verdicts = Vec::new();
        for node in self.1 {
            command.nodes = vec![node];
            let drain = Drain::run(&cluster, &command).map_err(|error| error.to_string())?;
            let DrainReport { state, headline, .. } = drain.report();
            verdicts.push(as_answered(drain.verdict(), state, headline));
            if slice.is_over() {
                break;
            }
        }
        Ok(verdicts)
    }
}

impl Fixable for DrainCommand {
    fn fixes(self, session: &mut Session) -> Result<Fixes, String> {
        Ok(run(session, &self)?.fixes())
    }

    fn operation(&self) -> Operation {
        Operation::Drain
    }

    fn fixed(self, fix: &Fix) -> Self {
        self.with_fix(fix)
    }
}
