//! What the Maintenance tab asks of the worker.

use std::rc::Rc;

use drainplan_core::drain::{Runs, Verdict};
use drainplan_core::fix::{Fix, FixSearch};
use drainplan_core::grammar::Aim;
use drainplan_core::plan::{Advice, Plan, PlanOptions, PlanReport, Planning, Search};
use drainplan_core::playback::Playback;
use drainplan_core::report::{Line, NodeFit};
use serde::{Deserialize, Serialize};

use crate::fix::{self, Fixable, Operation};
use crate::playback::{self, Run};
use crate::report::as_answered;
use crate::worker::{Query, Registry, Session, Slice, Sliced};

pub fn register(registry: &mut Registry) {
    registry.add::<Report>();
    registry.add::<FillIn>();
    registry.add::<Lines>();
    registry.add::<Fit>();
    registry.add::<Compare>();
    registry.add::<Advise>();
    registry.add::<Write>();
    fix::register::<PlanOptions>(registry);
    playback::register::<PlanOptions>(registry);
}

/// The plan on show stays while the next is played.
#[derive(Default)]
struct Latest {
    played: Option<(PlanOptions, Rc<Plan>)>,
    playing: Option<(PlanOptions, Planning)>,
}

/// The plan, which is played once however many questions are asked about it.
fn run(session: &mut Session, options: &PlanOptions) -> Result<Rc<Plan>, String> {
    loop {
        if let Sliced::Done(plan) = advance(session, options)? {
            return Ok(plan);
        }
    }
}

fn advance(session: &mut Session, options: &PlanOptions) -> Result<Sliced<Rc<Plan>>, String> {
    let (cluster, slice) = (session.cluster()?, Slice::awaited());
    let Latest { played, playing } = session.cache();
    if let Some((_, plan)) = played.as_ref().filter(|(latest, _)| latest == options) {
        return Ok(Sliced::Done(plan.clone()));
    }
    let mut planning = match playing.take() {
        Some((latest, planning)) if latest == *options => planning,
        _ => Planning::new(&cluster, options).map_err(|error| error.to_string())?,
    };
    if !play(&mut planning, &slice)? {
        let progress = planning.progress();
        *playing = Some((options.clone(), planning));
        return Ok(Sliced::going(progress));
    }
    let plan = Rc::new(planning.finish().map_err(|error| error.to_string())?);
    *played = Some((options.clone(), plan.clone()));
    Ok(Sliced::Done(plan))
}

/// True if the plan is played to its end within the slice.
fn play(planning: &mut Planning, slice: &Slice) -> Result<bool, String> {
    while planning.step().map_err(|error| error.to_string())? {
        if slice.is_over() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn aimed(mut report: PlanReport, aim: &Aim) -> PlanReport {
    aim.steps(&mut report.preparation);
    aim.unchecked(&mut report.unchecked);
    report
}

impl Run for PlanOptions {
    fn playback(self, session: &mut Session) -> Result<Playback, String> {
        Ok(run(session, &self)?.playback())
    }
}

impl Fixable for PlanOptions {
    fn search(&self, session: &mut Session) -> Result<FixSearch, String> {
        Ok(run(session, self)?.fix_search())
    }

    fn operation(&self) -> Operation {
        Operation::Plan(self.profile.clone())
    }

    fn fixed(self, fix: &Fix) -> Self {
        self.with_fix(fix)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Report(pub PlanOptions, pub Aim);

impl Query for Report {
    type Answer = Sliced<PlanReport>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        Ok(match advance(session, &self.0)? {
            Sliced::Going(done, all) => Sliced::Going(done, all),
            Sliced::Done(plan) => Sliced::Done(aimed(plan.report_after(&plan.runs()), &self.1)),
        })
    }
}

/// The same answer once its seeded runs are played.
#[derive(Serialize, Deserialize)]
pub struct FillIn(pub PlanOptions, pub Aim);

impl Query for FillIn {
    type Answer = Sliced<PlanReport>;

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let plan = run(session, &self.0)?;
        let mut runs: Runs = session.resume(&self.0).unwrap_or_else(|| plan.runs());
        if Slice::awaited().finishes(|| plan.play_next(&mut runs)) {
            return Ok(Sliced::Done(aimed(plan.report_after(&runs), &self.1)));
        }
        let progress = runs.progress();
        session.suspend(self.0, runs);
        Ok(Sliced::going(progress))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Lines(pub PlanOptions);

impl Query for Lines {
    type Answer = Vec<Line>;

    fn answer(self, session: &mut Session) -> Result<Vec<Line>, String> {
        Ok(run(session, &self.0)?.lines())
    }
}

/// How a pod of the run fits each node.
#[derive(Serialize, Deserialize)]
pub struct Fit(pub PlanOptions, pub u32);

impl Query for Fit {
    type Answer = Vec<NodeFit>;

    fn answer(self, session: &mut Session) -> Result<Vec<NodeFit>, String> {
        Ok(run(session, &self.0)?.fit(self.1))
    }
}

/// One slice of the plan under another drainer. The last one gives the verdict.
#[derive(Serialize, Deserialize)]
pub struct Compare(pub PlanOptions);

enum Comparing {
    Playing(Planning),
    Varying(Plan, Runs),
}

impl Query for Compare {
    type Answer = Option<Verdict>;

    fn answer(self, session: &mut Session) -> Result<Option<Verdict>, String> {
        let (cluster, slice) = (session.cluster()?, Slice::start());
        let begin = || Planning::new(&cluster, &self.0).map(Comparing::Playing).map_err(|error| error.to_string());
        let next = match session.resume(&self.0).map_or_else(begin, Ok)? {
            Comparing::Playing(mut planning) => match play(&mut planning, &slice)? {
                false => Comparing::Playing(planning),
                true => {
                    let plan = planning.finish().map_err(|error| error.to_string())?;
                    let runs = plan.runs();
                    Comparing::Varying(plan, runs)
                }
            },
            Comparing::Varying(plan, mut runs) => {
                if slice.finishes(|| plan.play_next(&mut runs)) {
                    let PlanReport { state, headline, .. } = plan.report_after(&runs);
                    return Ok(Some(as_answered(plan.verdict(), state, headline)));
                }
                Comparing::Varying(plan, runs)
            }
        };
        session.suspend(self.0, next);
        Ok(None)
    }
}

#[derive(Default)]
struct Searching(Option<(PlanOptions, Search)>);

/// One step of the search for an order and a batch size. The last one gives the advice.
#[derive(Serialize, Deserialize)]
pub struct Advise(pub PlanOptions);

impl Query for Advise {
    type Answer = Option<Advice>;

    fn answer(self, session: &mut Session) -> Result<Option<Advice>, String> {
        let cluster = session.cluster()?;
        let advice = match session.cache() {
            Searching(Some((options, search))) if *options == self.0 => search.step(),
            searching => Search::new(&cluster, &self.0).map(|search| {
                *searching = Searching(Some((self.0, search)));
                None
            }),
        };
        advice.map_err(|error| error.to_string())
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Document {
    Runbook,
    Pipeline,
    Markdown,
    Json,
}

/// A document, and for a script what it is predicted to do. Markdown includes the comparison and the advice.
#[derive(Serialize, Deserialize)]
pub struct Write(pub PlanOptions, pub Document, pub Aim, pub Vec<Verdict>, pub Option<Advice>);

impl Query for Write {
    type Answer = (String, String);

    fn answer(self, session: &mut Session) -> Result<(String, String), String> {
        let plan = run(session, &self.0)?;
        let scripts = || plan.scripts().map_err(|error| error.to_string());
        let report = || aimed(plan.report(), &self.2);
        match self.1 {
            Document::Runbook => scripts().map(|scripts| (scripts.runbook, scripts.prediction)),
            Document::Pipeline => scripts().map(|scripts| (scripts.pipeline, scripts.prediction)),
            Document::Markdown => Ok((report().markdown(&self.3, self.4.as_ref()), String::new())),
            Document::Json => match serde_json::to_string_pretty(&report()) {
                Ok(json) => Ok((json + "\n", String::new())),
                Err(error) => Err(error.to_string()),
            },
        }
    }
}
