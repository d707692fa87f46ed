//! Jobs that an eviction ends.

use super::Check;
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::{FailureMatch, Job, JobFailure, PerIndex, STOPPED_EXIT_CODE};
use crate::report::words::count;
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&JOB_FAILS], find: |run| find(run.sim) };

const JOB_FAILS: Rule = Rule {
    id: "job-fails",
    severity: Severity::Error,
    class: Class::DataLoss,
    cause: "The eviction takes a Job past its `backoffLimit` or `backoffLimitPerIndex`, or its `podFailurePolicy` fails it.",
    remedy: "Let it finish first, or give it a podFailurePolicy that ignores DisruptionTarget.",
    label: "a Job fails",
    cures: &[Cure::BackoffLimit],
    no_cure: Some("A Job's podFailurePolicy and its limits per index cannot be changed."),
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Vec<Finding> {
    let failure = |at, id| {
        let (workload, job) = (&sim.world.workloads[id], &sim.world.workloads[id].job);
        let title = match job.ended {
            true => format!("{} fails, and is not retried", workload.key()),
            false => format!("{} loses an index for good, and fails once its others have ended", workload.key()),
        };
        let finding = Finding::new(&JOB_FAILS, title).detail(why(job, job.failure.as_ref()?));
        Some(finding.about([Subject::workload(&sim.world, id)]).at(at))
    };
    sim.log
        .iter()
        .filter_map(|event| if let Change::JobFailed(id) = event.change { failure(event.at, id) } else { None })
        .collect()
}

fn why(job: &Job, failure: &JobFailure) -> String {
    let on = |when: &FailureMatch| match when {
        FailureMatch::Disruption => "any disruption".to_owned(),
        FailureMatch::ExitCodeIn(_) | FailureMatch::ExitCodeNotIn(_) => {
            format!("the exit code {STOPPED_EXIT_CODE} of a stopped pod; the first rule that matches wins")
        }
    };
    let per_index = |field: fn(PerIndex) -> u32| job.per_index.map_or(0, field);
    match failure {
        JobFailure::Rule(when) => format!("Its podFailurePolicy fails it on {}.", on(when)),
        JobFailure::Index(Some(when)) => format!("Its podFailurePolicy fails an index on {}.", on(when)),
        JobFailure::Index(None) => format!(
            "An evicted pod counts as a failure of its index, and its backoffLimitPerIndex is {}.",
            per_index(|it| it.backoff_limit)
        ),
        JobFailure::MaxFailedIndexes => format!(
            "An evicted pod fails its index. That makes {} failed, and its maxFailedIndexes is {}.",
            per_index(|it| it.failed),
            per_index(|it| it.max_failed.unwrap_or(0))
        ),
        JobFailure::BackoffLimit => format!(
            "An evicted pod counts as a failure. That makes {}, and its backoffLimit is {}.",
            count(job.failures as usize, "failure"),
            job.allowed_failures()
        ),
    }
}
