//! A Job's settings and counts, with the API's defaults (`pkg/apis/batch/v1/defaults.go`).

use super::clock::Clock;
use crate::model::{FailureAction, FailureMatch, FailureRule, Job, JobProgress, PerIndex};
use crate::snapshot::objects as raw;

pub(super) fn convert(spec: &raw::WorkloadSpec, status: &raw::WorkloadStatus, clock: Clock) -> Job {
    let per_index = spec.backoff_limit_per_index.map(|backoff_limit| PerIndex {
        backoff_limit,
        max_failed: spec.max_failed_indexes,
        failed: count_indexes(&status.failed_indexes),
        open: open_completions(spec, status).unwrap_or(1),
    });
    Job {
        backoff_limit: spec.backoff_limit,
        failures: status.failed,
        replaces_when_failed: spec.pod_failure_policy.is_some() || spec.pod_replacement_policy == "Failed",
        rules: spec.pod_failure_policy.iter().flat_map(|policy| &policy.rules).filter_map(rule).collect(),
        per_index,
        ended: spec.suspend || status.conditions.iter().any(|condition| condition.is("True")),
        failure: None,
        progress: progress(spec, status, clock),
    }
}

fn progress(spec: &raw::WorkloadSpec, status: &raw::WorkloadStatus, clock: Clock) -> JobProgress {
    let holds = |name: &&str| match *name {
        "Suspended" => spec.suspend,
        name => raw::condition(&status.conditions, name).is_some_and(|condition| condition.is("True")),
    };
    JobProgress {
        parallelism: spec.parallelism.unwrap_or(1),
        completions: spec.completions.or(spec.parallelism.is_none().then_some(1)),
        succeeded: status.succeeded,
        started: status.start_time.map(|time| clock.past(Some(time))),
        completed: status.completion_time.map(|time| clock.past(Some(time))),
        condition: ["Complete", "Failed", "Suspended", "FailureTarget", "SuccessCriteriaMet"]
            .into_iter()
            .find(holds)
            .map(Into::into),
    }
}

pub(super) fn running_at_once(spec: &raw::WorkloadSpec, status: &raw::WorkloadStatus) -> u32 {
    let parallelism = spec.parallelism.unwrap_or(1);
    match open_completions(spec, status) {
        Some(open) => parallelism.min(open),
        None if status.succeeded > 0 => status.active,
        None => parallelism,
    }
}

fn open_completions(spec: &raw::WorkloadSpec, status: &raw::WorkloadStatus) -> Option<u32> {
    Some(spec.completions?.saturating_sub(status.succeeded).saturating_sub(count_indexes(&status.failed_indexes)))
}

/// `None` for a rule on other conditions, which no deletion sets.
fn rule(raw: &raw::FailureRule) -> Option<FailureRule> {
    let is_disruption = |it: &raw::Condition| it.r#type == "DisruptionTarget" && (it.is("True") || it.is(""));
    let when = match &raw.on_exit_codes {
        Some(codes) if codes.operator == "NotIn" => FailureMatch::ExitCodeNotIn(codes.values.clone()),
        Some(codes) => FailureMatch::ExitCodeIn(codes.values.clone()),
        None => raw.on_pod_conditions.iter().any(is_disruption).then_some(FailureMatch::Disruption)?,
    };
    let action = match &*raw.action {
        "Ignore" => FailureAction::Ignore,
        "FailIndex" => FailureAction::FailIndex,
        "FailJob" => FailureAction::FailJob,
        _ => FailureAction::Count,
    };
    Some(FailureRule { action, when })
}

fn count_indexes(intervals: &str) -> u32 {
    let length = |interval: &str| {
        let (first, last) = interval.split_once('-').unwrap_or((interval, interval));
        last.parse::<u32>().ok()?.checked_sub(first.parse().ok()?)?.checked_add(1)
    };
    intervals.split(',').filter_map(length).fold(0, u32::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failed_indexes_are_counted_by_their_intervals() {
        assert_eq!(["", "0", "1,3-5,9", "5-3,x"].map(count_indexes), [0, 1, 5, 0]);
    }
}
