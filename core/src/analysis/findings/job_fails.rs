//! Jobs that an eviction ends.

use super::Check;
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::DisruptionRule;
use crate::report::words::count;
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&JOB_FAILS], find: |run| find(run.sim) };

const JOB_FAILS: Rule = Rule {
    id: "job-fails",
    severity: Severity::Error,
    class: Class::DataLoss,
    cause: "The eviction takes a Job past its `backoffLimit`, or its `podFailurePolicy` fails it.",
    remedy: "Let it finish first, or give it a podFailurePolicy that ignores DisruptionTarget.",
    label: "a Job fails",
    cures: &[Cure::BackoffLimit],
    no_cure: Some("Its podFailurePolicy, which cannot be changed, fails it on any eviction."),
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Vec<Finding> {
    let failure = |at, id| {
        let workload = &sim.world.workloads[id];
        let detail = match workload.job.on_disruption {
            DisruptionRule::FailJob => "Its podFailurePolicy fails it on any disruption.".into(),
            _ => format!(
                "An evicted pod counts as a failure. That makes {}, and its backoffLimit is {}.",
                count(workload.job.failures as usize, "failure"),
                workload.job.allowed_failures()
            ),
        };
        let finding = Finding::new(&JOB_FAILS, format!("{} fails, and is not retried", workload.key()));
        finding.detail(detail).about([Subject::workload(&sim.world, id)]).at(at)
    };
    sim.log
        .iter()
        .filter_map(|event| if let Change::JobFailed(id) = event.change { Some(failure(event.at, id)) } else { None })
        .collect()
}
