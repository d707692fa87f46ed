//! A plan's answer, in each form of output.

use std::cell::OnceCell;

use drainplan_core::document::{Document, Extras, Medium};
use drainplan_core::drain::Verdict;
use drainplan_core::fix::Fixes;
use drainplan_core::plan::*;
use drainplan_core::report::{Finding, Unchecked};
use serde::Serialize;

use crate::Result;
use crate::fixes::WithFixes;
use crate::output::Answer;

#[derive(Serialize)]
pub struct Planned {
    #[serde(flatten)]
    answer: WithFixes<PlanReport>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "by_profile")]
    comparison: Vec<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
    #[serde(skip)]
    input: String,
    #[serde(skip)]
    plan: Plan,
    #[serde(skip)]
    transcript: OnceCell<Vec<String>>,
}

fn by_profile<S: serde::Serializer>(verdicts: &[Verdict], serializer: S) -> std::result::Result<S::Ok, S::Error> {
    let ids = Profile::all().iter().map(|profile| if profile.id.is_empty() { "default" } else { profile.id });
    serializer.collect_map(ids.zip(verdicts))
}

impl Planned {
    pub fn new(
        input: String,
        plan: Plan,
        comparison: Vec<Verdict>,
        advice: Option<Advice>,
        fixes: Option<Fixes>,
    ) -> Self {
        Self {
            answer: WithFixes { report: plan.report(), fixes },
            comparison,
            advice,
            input,
            plan,
            transcript: OnceCell::new(),
        }
    }
}

impl Answer for Planned {
    fn completes(&self) -> bool {
        self.answer.report.outcome == PlanOutcome::Complete
    }

    fn findings(&self) -> &[Finding] {
        &self.answer.report.findings
    }

    fn unchecked(&self) -> &[Unchecked] {
        &self.answer.report.unchecked
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        self.answer.report.document(&Extras {
            medium,
            input: self.input.clone(),
            fixes: self.answer.fixes.as_ref(),
            comparison: &self.comparison,
            advice: self.advice.as_ref(),
            ..Extras::default()
        })
    }

    fn json(&self) -> &impl Serialize {
        self
    }

    fn kubectl(&self) -> &[String] {
        self.transcript.get_or_init(|| self.plan.lines().into_iter().map(|line| line.text).collect())
    }

    fn scripts(&self) -> Result<Scripts> {
        Ok(self.plan.scripts()?)
    }
}
