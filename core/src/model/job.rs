//! What a Job does about its failed pods.

use super::{Millis, Name};

/// 128 + SIGTERM: how a container is taken to end when its pod is deleted.
pub(crate) const STOPPED_EXIT_CODE: i32 = 143;

#[derive(Clone, Debug, Default)]
pub(crate) struct Job {
    /// Read it through [`Job::allowed_failures`].
    pub backoff_limit: Option<u32>,
    pub failures: u32,
    /// `podReplacementPolicy: Failed`, which a `podFailurePolicy` implies.
    pub replaces_when_failed: bool,
    /// Its `podFailurePolicy`, of which the first rule that matches wins.
    pub rules: Vec<FailureRule>,
    pub per_index: Option<PerIndex>,
    /// Complete, failed or suspended: it makes no more pods.
    pub ended: bool,
    /// Why the run has left it unable to complete.
    pub failure: Option<JobFailure>,
    pub progress: JobProgress,
}

/// How far a Job had come in the input. No pod completes during a run, so this is only shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct JobProgress {
    pub parallelism: u32,
    pub completions: Option<u32>,
    pub succeeded: u32,
    pub started: Option<Millis>,
    pub completed: Option<Millis>,
    /// The condition that it has reached, such as `Complete` or `Suspended`.
    pub condition: Option<Name>,
}

impl Job {
    pub fn allowed_failures(&self) -> u32 {
        self.backoff_limit.unwrap_or(if self.per_index.is_some() { i32::MAX as u32 } else { 6 })
    }

    /// The rule for a pod that ended with this code, if it ran, and with or without the condition `DisruptionTarget`.
    pub fn rule_for(&self, exit_code: Option<i32>, is_disrupted: bool) -> Option<&FailureRule> {
        self.rules.iter().find(|rule| match &rule.when {
            FailureMatch::Disruption => is_disrupted,
            FailureMatch::ExitCodeIn(codes) => exit_code.is_some_and(|code| codes.contains(&code)),
            FailureMatch::ExitCodeNotIn(codes) => exit_code.is_some_and(|code| !codes.contains(&code)),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FailureRule {
    pub action: FailureAction,
    pub when: FailureMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FailureAction {
    Count,
    Ignore,
    FailIndex,
    FailJob,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FailureMatch {
    /// The condition `DisruptionTarget`.
    Disruption,
    ExitCodeIn(Vec<i32>),
    ExitCodeNotIn(Vec<i32>),
}

/// Set where an Indexed Job has `backoffLimitPerIndex`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PerIndex {
    pub backoff_limit: u32,
    pub max_failed: Option<u32>,
    pub failed: u32,
    /// Indexes that have neither succeeded nor failed.
    pub open: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum JobFailure {
    BackoffLimit,
    /// A `FailJob` rule.
    Rule(FailureMatch),
    /// An index has failed, by a `FailIndex` rule or else by its limit. The Job runs its other indexes, and then fails.
    Index(Option<FailureMatch>),
    MaxFailedIndexes,
}
