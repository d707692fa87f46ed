//! The Job controller (`pkg/controller/job`). A deleted pod is taken to exit with 143; no pod finishes by itself.

use std::collections::BTreeMap;

use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::engine::timers::{Timer, Urgency};
use crate::model::*;

#[derive(Clone, Default)]
pub(super) struct BackOff {
    /// Failures that the policy ignores still lengthen the wait.
    ignored: u32,
    delay: Millis,
    until: Millis,
    /// Deleted pods that count only once they have ended.
    ending: Vec<(PodId, Cause)>,
    /// With `backoffLimitPerIndex`, each index backs off alone.
    indexes: Vec<IndexBackOff>,
    /// By running pod, the ignored failures of its index.
    ignored_by_index: BTreeMap<PodId, u32>,
}

#[derive(Clone, Copy)]
struct IndexBackOff {
    failed: PodId,
    failures: u32,
    ignored: u32,
    until: Millis,
}

fn delay(failures: u32) -> Millis {
    ((10 * SECOND) << failures.saturating_sub(1).min(6)).min(600 * SECOND)
}

impl Sim {
    pub(super) fn sync_job(&mut self, id: WorkloadId) {
        self.retry_indexes(id);
        let job = &self.world.workloads[id];
        let back_off = self.controllers.jobs.get(&id);
        if job.job.ended || back_off.is_some_and(|back_off| self.now < back_off.until) {
            return;
        }
        let ending = back_off.map_or(0, |back_off| (back_off.ending.len() + back_off.indexes.len()) as u32);
        let template = job.template.clone();
        for _ in job.counts().active + ending..job.replicas {
            let pod = self.pod_from(id, &template, None);
            if !self.create(pod) {
                break;
            }
        }
    }

    pub(super) fn job_pod_deleted(&mut self, pod: PodId, cause: Cause) {
        let Some(id) = self.running_job_of(pod) else { return };
        if self.world.workloads[id].job.replaces_when_failed {
            self.controllers.jobs.entry(id).or_default().ending.push((pod, cause));
        } else {
            self.count_failure(id, pod, cause);
        }
    }

    pub(super) fn job_pod_ended(&mut self, pod: PodId) {
        let Some(id) = self.running_job_of(pod) else { return };
        let BackOff { ending, indexes, .. } = self.controllers.jobs.entry(id).or_default();
        if let Some(at) = ending.iter().position(|&(other, _)| other == pod) {
            let (_, cause) = ending.remove(at);
            self.count_failure(id, pod, cause);
        } else if let Some(index) = indexes.iter_mut().find(|index| index.failed == pod) {
            // The wait is now dated from the exit.
            index.until = self.now + delay(index.failures + index.ignored);
            self.controllers.wake(id);
        } else if self.job_holds_until(pod).is_some() {
            // The failure is still uncounted, so it is now dated from the exit.
            self.back_off(id);
        }
    }

    /// On some versions, while a Job that has a Ready pod backs off, the API refuses its status ("cannot set more
    /// ready pods than active"), so a failed pod keeps its tracking finalizer until the back-off ends.
    pub(in crate::engine) fn job_holds_until(&self, pod: PodId) -> Option<Millis> {
        let back_off = self.controllers.jobs.get(&self.running_job_of(pod)?)?;
        Some(back_off.until).filter(|&until| until > self.now && self.job_may_hold(pod))
    }

    pub(in crate::engine) fn job_may_hold(&self, pod: PodId) -> bool {
        let job = self.running_job_of(pod).map(|id| &self.world.workloads[id]);
        let has_bug = self.world.version.has(Switch::JobHoldsFinalizer);
        job.is_some_and(|job| has_bug && job.counts().ready > 0 || job.job.per_index.is_some())
    }

    /// A failed pod carries its index's count of failures, so it keeps its finalizer until its replacement exists.
    pub(in crate::engine) fn job_awaits_replacement(&self, pod: PodId) -> bool {
        let back_off = self.running_job_of(pod).and_then(|id| self.controllers.jobs.get(&id));
        back_off.is_some_and(|back_off| back_off.indexes.iter().any(|index| index.failed == pod))
    }

    fn retry_indexes(&mut self, id: WorkloadId) {
        let indexes = self.controllers.jobs.get(&id).map(|back_off| back_off.indexes.clone()).unwrap_or_default();
        let (ended, template) = (self.world.workloads[id].job.ended, self.world.workloads[id].template.clone());
        if let Some(next) = indexes.iter().map(|index| index.until).filter(|&until| until > self.now && !ended).min() {
            self.timers.set(next, Timer::Sync(id), Urgency::Work);
        }
        for IndexBackOff { failed, failures, ignored, until } in indexes {
            if !ended && until > self.now {
                continue;
            }
            if !ended {
                let pod =
                    Pod { index_failures: failures, replaces: Some(failed), ..self.pod_from(id, &template, None) };
                if !self.create(pod) {
                    continue;
                }
                let new = PodId::new(self.world.pods.len() - 1);
                self.controllers.jobs.entry(id).or_default().ignored_by_index.insert(new, ignored);
            }
            self.controllers.jobs.entry(id).or_default().indexes.retain(|index| index.failed != failed);
            if self.world.pods[failed].is_finished() && !self.world.pods[failed].gone {
                self.release_containers(failed);
            }
        }
    }

    fn running_job_of(&self, pod: PodId) -> Option<WorkloadId> {
        self.world.pods[pod].controller.filter(|&id| {
            let workload = &self.world.workloads[id];
            workload.kind == WorkloadKind::Job && !workload.job.ended && !workload.missing
        })
    }

    fn count_failure(&mut self, id: WorkloadId, pod: PodId, cause: Cause) {
        let exit_code = self.world.pods[pod].node.map(|_| STOPPED_EXIT_CODE);
        let job = &mut self.world.workloads[id].job;
        // A plain DELETE sets no DisruptionTarget condition, so no rule on it matches.
        let rule = job.rule_for(exit_code, !matches!(cause, Cause::Deleted | Cause::Controller)).cloned();
        let is_ignored = rule.as_ref().is_some_and(|rule| rule.action == FailureAction::Ignore);
        job.failures += u32::from(!is_ignored);
        let fails_job = |rule: &FailureRule| match rule.action {
            FailureAction::FailJob => true,
            // The API allows this only with a limit per index, which the first release did not store.
            FailureAction::FailIndex => job.per_index.is_none(),
            FailureAction::Count | FailureAction::Ignore => false,
        };
        if let Some(rule) = rule.clone().filter(fails_job) {
            return self.fail_job(id, JobFailure::Rule(rule.when));
        }
        if job.failures > job.allowed_failures() {
            return self.fail_job(id, JobFailure::BackoffLimit);
        }
        let back_off = self.controllers.jobs.entry(id).or_default();
        let Some(per_index) = job.per_index else {
            back_off.ignored += u32::from(is_ignored);
            back_off.delay = delay(job.failures + back_off.ignored);
            return self.back_off(id);
        };
        let failures = self.world.pods[pod].index_failures.saturating_add((!is_ignored).into());
        let ignored = back_off.ignored_by_index.remove(&pod).unwrap_or(0) + u32::from(is_ignored);
        let by_rule = rule.filter(|rule| rule.action == FailureAction::FailIndex).map(|rule| rule.when);
        if by_rule.is_some() || failures > per_index.backoff_limit {
            return self.fail_index(id, per_index, by_rule);
        }
        let until = self.now + delay(failures + ignored);
        back_off.indexes.push(IndexBackOff { failed: pod, failures, ignored, until });
        self.controllers.wake(id);
    }

    fn fail_index(&mut self, id: WorkloadId, before: PerIndex, by_rule: Option<FailureMatch>) {
        let after = PerIndex { failed: before.failed.saturating_add(1), open: before.open.saturating_sub(1), ..before };
        let workload = &mut self.world.workloads[id];
        (workload.job.per_index, workload.replicas) = (Some(after), workload.replicas.min(after.open));
        match after.max_failed.is_some_and(|most| after.failed > most) {
            true => self.fail_job(id, JobFailure::MaxFailedIndexes),
            false => self.fail_job(id, JobFailure::Index(by_rule)),
        }
    }

    fn fail_job(&mut self, id: WorkloadId, failure: JobFailure) {
        let workload = &mut self.world.workloads[id];
        let goes_on = matches!(failure, JobFailure::Index(_)) && workload.replicas > 0;
        workload.job.ended = !goes_on;
        if workload.job.failure.replace(failure).is_none() {
            self.record(Change::JobFailed(id));
        }
        self.controllers.wake(id);
        for pod in self.world.workloads[id].pods.clone() {
            if !goes_on && self.world.pods[pod].is_active() {
                self.terminate(pod, None, Cause::Controller);
            }
        }
    }

    fn back_off(&mut self, id: WorkloadId) {
        let back_off = self.controllers.jobs.entry(id).or_default();
        back_off.until = self.now + back_off.delay;
        self.timers.set(back_off.until, Timer::Sync(id), Urgency::Work);
    }
}
