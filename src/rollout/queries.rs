//! What the Rollout tab asks of the worker.

use std::rc::Rc;

use drainplan_core::cluster::Cluster;
use drainplan_core::grammar::Aim;
use drainplan_core::playback::Playback;
use drainplan_core::report::Line;
use drainplan_core::rollout::{
    Alternative, Baseline, Chart, Comparison, Request, Rollout, RolloutReport, Source, Target,
};
use serde::{Deserialize, Serialize};

use crate::playback::Run;
use crate::worker::{Query, Registry, Session, Slice};

pub fn register(registry: &mut Registry) {
    registry.add::<Targets>();
    registry.add::<Report>();
    registry.add::<Lines>();
    registry.add::<Document>();
    registry.add::<Compare>();
    crate::playback::register::<Request>(registry);
}

/// The latest of each. A slider changes only the options, so the fleet is not made again.
#[derive(Default)]
struct Latest {
    baseline: Option<(Source, Target, Rc<Baseline>)>,
    run: Option<(Request, Rc<Rollout>)>,
    comparison: Option<(Compare, Comparison)>,
}

fn cluster(session: &mut Session, source: Source) -> Result<Option<Cluster>, String> {
    (source == Source::Cluster).then(|| session.cluster()).transpose()
}

fn baseline(session: &mut Session, request: &Request) -> Result<Rc<Baseline>, String> {
    if let Some((source, target, baseline)) = &session.cache::<Latest>().baseline
        && (source, target) == (&request.source, &request.target)
    {
        return Ok(baseline.clone());
    }
    let cluster = cluster(session, request.source)?;
    let baseline = Rc::new(request.baseline(session.scenario(), cluster.as_ref()).map_err(|error| error.to_string())?);
    session.cache::<Latest>().baseline = Some((request.source, request.target.clone(), baseline.clone()));
    Ok(baseline)
}

fn run(session: &mut Session, request: Request) -> Result<Rc<Rollout>, String> {
    if let Some((_, run)) = session.cache::<Latest>().run.as_ref().filter(|(latest, _)| *latest == request) {
        return Ok(run.clone());
    }
    let run =
        Rc::new(Rollout::run(&*baseline(session, &request)?, &request.options).map_err(|error| error.to_string())?);
    session.spent = Some(Box::new(session.cache::<Latest>().run.replace((request, run.clone()))));
    Ok(run)
}

impl Run for Request {
    fn playback(self, session: &mut Session) -> Result<Playback, String> {
        Ok(run(session, self)?.playback())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Targets(pub Source);

impl Query for Targets {
    type Answer = (Source, Vec<Target>);

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let cluster = cluster(session, self.0)?;
        Ok((self.0, self.0.targets(session.scenario(), cluster.as_ref()).map_err(|error| error.to_string())?))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Report(pub Request);

impl Query for Report {
    type Answer = (RolloutReport, Chart);

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        run(session, self.0).map(|run| (run.summary(), run.chart()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Lines(pub Request);

impl Query for Lines {
    type Answer = Vec<Line>;

    fn answer(self, session: &mut Session) -> Result<Vec<Line>, String> {
        Ok(run(session, self.0)?.transcript())
    }
}

/// The whole report, as Markdown or else as JSON.
#[derive(Serialize, Deserialize)]
pub struct Document(pub Request, pub bool, pub Aim);

impl Query for Document {
    type Answer = String;

    fn answer(self, session: &mut Session) -> Result<String, String> {
        let (mut report, aim) = (run(session, self.0)?.report(), self.2);
        report.patch.iter_mut().chain([&mut report.command]).for_each(|command| *command = aim.commands(command));
        aim.unchecked(&mut report.unchecked);
        if self.1 {
            Ok(report.markdown())
        } else {
            serde_json::to_string_pretty(&report).map_err(|error| error.to_string())
        }
    }
}

/// A slice of the comparison, with a window and whether to fill it by a surge. Gives the rows so far, and whether more follow.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare(pub Request, pub Option<f64>, pub bool);

impl Query for Compare {
    type Answer = (Vec<Alternative>, bool);

    fn answer(self, session: &mut Session) -> Result<Self::Answer, String> {
        let (slice, Self(request, window, surges)) = (Slice::start(), &self);
        let mut comparison = match session.cache::<Latest>().comparison.take() {
            Some((latest, comparison)) if latest == self => comparison,
            _ => {
                let window = window.map(|window| (window, *surges));
                Comparison::new(&*baseline(session, request)?, &request.options, window)
                    .map_err(|error| error.to_string())?
            }
        };
        let mut more = true;
        while more && !slice.is_over() {
            more = comparison.step().map_err(|error| error.to_string())?;
        }
        let rows = comparison.rows().to_vec();
        session.cache::<Latest>().comparison = Some((self, comparison));
        Ok((rows, more))
    }
}
