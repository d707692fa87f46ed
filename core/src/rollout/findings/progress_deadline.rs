//! A Deployment's progress deadline.

use super::Check;
use crate::report::words::time;
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::{Outcome, Rollout};

pub(super) const CHECK: Check = Check { rules: &[&PROGRESS_DEADLINE], find: |rollout| Vec::from_iter(find(rollout)) };

const PROGRESS_DEADLINE: Rule = Rule {
    id: "progress-deadline",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "`kubectl rollout status` fails on the deadline, and the controller carries on. A note if the rollout is stalled anyway.",
    remedy: "Raise `progressDeadlineSeconds` above a pod's start-up time.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let at = rollout.past_deadline()?;
    let title = format!("`kubectl rollout status` fails at {}, on the progress deadline", time(at));
    let finding = match rollout.outcome() == Outcome::Complete && !rollout.is_undone() {
        true => Finding::new(&PROGRESS_DEADLINE, title)
            .detail("The controller carries on and finishes, but a pipeline has failed by then."),
        false => Finding::new(&PROGRESS_DEADLINE, title)
            .severity(Severity::Info)
            .remedy("Lower `progressDeadlineSeconds` to hear of it sooner."),
    };
    Some(finding.at(at))
}
