//! The Job controller (`pkg/controller/job`). A deleted pod is taken to exit with a failure; no pod finishes by itself.

use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::engine::timers::{Timer, Urgency};
use crate::model::{DisruptionRule, Job, Millis, PodId, SECOND, WorkloadId, WorkloadKind};

#[derive(Clone, Default)]
pub(super) struct BackOff {
    /// Failures that the policy ignores still lengthen the wait.
    ignored: u32,
    delay: Millis,
    until: Millis,
    /// Deleted pods that count only once they have ended.
    ending: Vec<(PodId, Cause)>,
}

impl Job {
    pub fn allowed_failures(&self) -> u32 {
        self.backoff_limit.unwrap_or(6)
    }
}

impl Sim {
    pub(super) fn sync_job(&mut self, id: WorkloadId) {
        let job = &self.world.workloads[id];
        let back_off = self.controllers.jobs.get(&id);
        if job.job.ended || back_off.is_some_and(|back_off| self.now < back_off.until) {
            return;
        }
        let ending = back_off.map_or(0, |back_off| back_off.ending.len() as u32);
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
            self.count_failure(id, cause);
        }
    }

    pub(super) fn job_pod_ended(&mut self, pod: PodId) {
        let Some(id) = self.running_job_of(pod) else { return };
        let ending = &mut self.controllers.jobs.entry(id).or_default().ending;
        if let Some(at) = ending.iter().position(|&(other, _)| other == pod) {
            let (_, cause) = ending.remove(at);
            self.count_failure(id, cause);
        } else if self.job_holds_until(pod).is_some() {
            // The failure is still uncounted, so it is now dated from the exit.
            self.back_off(id);
        }
    }

    /// As recorded on 1.34.3: while a Job that has a Ready pod backs off, the API refuses its status ("cannot set more
    /// ready pods than active"), so a failed pod keeps its tracking finalizer until the back-off ends.
    pub(in crate::engine) fn job_holds_until(&self, pod: PodId) -> Option<Millis> {
        let back_off = self.controllers.jobs.get(&self.running_job_of(pod)?)?;
        Some(back_off.until).filter(|&until| until > self.now && self.job_may_hold(pod))
    }

    pub(in crate::engine) fn job_may_hold(&self, pod: PodId) -> bool {
        self.running_job_of(pod).is_some_and(|id| self.world.workloads[id].counts().ready > 0)
    }

    fn running_job_of(&self, pod: PodId) -> Option<WorkloadId> {
        self.world.pods[pod].controller.filter(|&id| {
            let workload = &self.world.workloads[id];
            workload.kind == WorkloadKind::Job && !workload.job.ended && !workload.missing
        })
    }

    fn count_failure(&mut self, id: WorkloadId, cause: Cause) {
        let job = &mut self.world.workloads[id].job;
        let back_off = self.controllers.jobs.entry(id).or_default();
        // A plain DELETE sets no DisruptionTarget condition, so no rule on it matches.
        let rule =
            if matches!(cause, Cause::Deleted | Cause::Controller) { DisruptionRule::Count } else { job.on_disruption };
        match rule {
            DisruptionRule::Ignore => back_off.ignored += 1,
            _ => job.failures += 1,
        }
        if rule == DisruptionRule::FailJob || job.failures > job.allowed_failures() {
            job.ended = true;
            self.record(Change::JobFailed(id));
            for pod in self.world.workloads[id].pods.clone() {
                if self.world.pods[pod].is_active() {
                    self.terminate(pod, None, Cause::Controller);
                }
            }
            return;
        }
        let doublings = (job.failures + back_off.ignored - 1).min(6);
        back_off.delay = ((10 * SECOND) << doublings).min(600 * SECOND);
        self.back_off(id);
    }

    fn back_off(&mut self, id: WorkloadId) {
        let back_off = self.controllers.jobs.entry(id).or_default();
        back_off.until = self.now + back_off.delay;
        self.timers.set(back_off.until, Timer::Sync(id), Urgency::Work);
    }
}
