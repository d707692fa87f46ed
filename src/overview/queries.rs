//! The check, worked out a few nodes at a time.

use drainplan_core::check::{Check, CheckFinding, CheckOptions, CheckReport};
use drainplan_core::fix::Fix;
use serde::{Deserialize, Serialize};

use crate::worker::{Query, Registry, Session, Slice};

pub fn register(registry: &mut Registry) {
    registry.add::<Advance>();
    registry.add::<Labels>();
    registry.add::<FixesOf>();
}

#[derive(Default)]
struct Running(Option<(String, Check)>);

/// The check under this profile, which goes on from where it was.
fn check<'s>(session: &'s mut Session, profile: &str) -> Result<&'s mut Check, String> {
    let running = match session.cache::<Running>().0.take().filter(|(own, _)| own == profile) {
        Some(running) => running,
        None => (profile.to_owned(), Check::new(&session.cluster()?, profile).map_err(|error| error.to_string())?),
    };
    Ok(&mut session.cache::<Running>().0.insert(running).1)
}

#[derive(Serialize, Deserialize)]
pub struct Advance {
    pub profile: String,
    pub options: CheckOptions,
    /// Even if nodes are left.
    pub wants_report: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Progress {
    pub is_done: bool,
    pub report: Option<CheckReport>,
}

impl Query for Advance {
    type Answer = Progress;

    fn answer(self, session: &mut Session) -> Result<Progress, String> {
        let (check, slice) = (check(session, &self.profile)?, Slice::awaited());
        while check.step().map_err(|error| error.to_string())? && !slice.is_over() {}
        let (done, all) = check.progress();
        let is_done = done == all;
        Ok(Progress { is_done, report: (is_done || self.wants_report).then(|| check.report(&self.options)) })
    }
}

/// The labels that could name a team. It carries the profile, so as not to disturb a running check.
#[derive(Serialize, Deserialize)]
pub struct Labels(pub String);

impl Query for Labels {
    type Answer = Vec<String>;

    fn answer(self, session: &mut Session) -> Result<Vec<String>, String> {
        Ok(check(session, &self.0)?.owner_labels())
    }
}

/// A profile, and a finding under it.
#[derive(Serialize, Deserialize)]
pub struct FixesOf(pub String, pub CheckFinding);

impl Query for FixesOf {
    type Answer = Vec<Fix>;

    fn answer(self, session: &mut Session) -> Result<Vec<Fix>, String> {
        Ok(check(session, &self.0)?.fixes(&self.1))
    }
}
