//! What the Drain tab asks of the worker.

use std::rc::Rc;

use drainplan_core::drain::{Drain, DrainCommand, DrainOptions, DrainReport, Runs, Verdict};
use drainplan_core::fix::{Fix, FixSearch};
use drainplan_core::playback::Playback;
use drainplan_core::report::{Line, NodeFit};
use serde::{Deserialize, Serialize};

use crate::fix::{self, Fixable, Operation};
use crate::playback::Run;
use crate::report::as_answered;
use crate::worker::{Query, Registry, Session, Slice, Sliced};

pub fn register(registry: &mut Registry) {
    registry.add::<Report>();
    registry.add::<FillIn>();
    registry.add::<WholeReport>();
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

/// The drain and its seeded runs, after one more slice of those.
fn vary(session: &mut Session, command: &DrainCommand) -> Result<(Rc<Drain>, Runs), String> {
    let drain = run(session, command)?;
    let mut runs = session.resume(command).unwrap_or_else(|| drain.runs());
    Slice::start().finishes(|| drain.play_next(&mut runs));
    session.suspend(command.clone(), runs.clone());
    Ok((drain, runs))
}

/// The answer at once, with as many seeded runs as there is time for.
#[derive(Serialize, Deserialize)]
pub struct Report(pub DrainCommand);

impl Query for Report {
    type Answer = DrainReport;

    fn answer(self, session: &mut Session) -> Result<DrainReport, String> {
        let (drain, runs) = vary(session, &self.0)?;
        Ok(drain.report_after(&runs))
    }
}

/// The rest of those runs.
#[derive(Serialize, Deserialize)]
pub struct FillIn(pub DrainCommand);

impl Query for FillIn {
    type Answer = Sliced<DrainReport>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let (drain, runs) = vary(session, &self.0)?;
        Ok(if runs.is_done() { Sliced::Done(drain.report_after(&runs)) } else { Sliced::going(runs.progress()) })
    }
}

/// What is exported, which must not depend on how far the runs have come.
#[derive(Serialize, Deserialize)]
pub struct WholeReport(pub DrainCommand);

impl Query for WholeReport {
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
pub struct Verdicts {
    pub options: DrainOptions,
    pub nodes: Vec<String>,
    /// Whether the seeded runs are played too. One node may then take several slices.
    pub is_thorough: bool,
}

impl Query for Verdicts {
    type Answer = Vec<Verdict>;

    fn answer(self, session: &mut Session) -> Result<Vec<Verdict>, String> {
        let (slice, cluster) = (Slice::start(), session.cluster()?);
        let mut command = DrainCommand::default();
        command.options = self.options;
        let mut verdicts = Vec::new();
        for node in self.nodes {
            command.nodes = vec![node];
            let (drain, mut runs): (Drain, Runs) = match session.resume(&command) {
                Some(work) => work,
                None => {
                    let drain = Drain::run(&cluster, &command).map_err(|error| error.to_string())?;
                    let runs = drain.runs();
                    (drain, runs)
                }
            };
            if self.is_thorough && !slice.finishes(|| drain.play_next(&mut runs)) {
                session.suspend(command, (drain, runs));
                break;
            }
            let DrainReport { state, headline, .. } = drain.report_after(&runs);
            verdicts.push(as_answered(drain.verdict(), state, headline));
            if slice.is_over() {
                break;
            }
        }
        Ok(verdicts)
    }
}

impl Fixable for DrainCommand {
    fn search(&self, session: &mut Session) -> Result<FixSearch, String> {
        Ok(run(session, self)?.fix_search())
    }

    fn operation(&self) -> Operation {
        Operation::Drain
    }

    fn fixed(self, fix: &Fix) -> Self {
        self.with_fix(fix)
    }
}
