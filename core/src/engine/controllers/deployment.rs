//! The Deployment controller (`pkg/controller/deployment`). It runs only during a rollout or after an edit.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::engine::Sim;
use crate::engine::log::Change;
use crate::engine::timers::{Timer, Topic, Urgency};
use crate::model::*;

#[derive(Clone, Default)]
pub(super) struct Progress {
    /// Whether the deadline's clock is known, which it is not for a rollout that the input found under way.
    timed: bool,
    /// Updated, ready, available and old pods at the last look.
    counts: Option<(u32, Tally, u32)>,
}

impl Progress {
    pub fn restart(&mut self) {
        *self = Self { timed: true, counts: None };
    }
}

impl Workload {
    /// `progressDeadlineSeconds`.
    pub fn deadline(&self) -> Millis {
        self.progress_deadline.unwrap_or(600 * SECOND)
    }

    /// The largest value of `progressDeadlineSeconds` turns it off.
    pub fn has_deadline(&self) -> bool {
        self.deadline() < Millis::from(i32::MAX) * SECOND
    }

    /// How many pods a Deployment may have above, and lack below, its replicas.
    pub fn surge_and_unavailable(&self) -> (u32, u32) {
        let Strategy::Rolling { max_unavailable, max_surge } = self.strategy else { return (0, 0) };
        match (max_surge.rounded_up(self.replicas), max_unavailable.rounded_down(self.replicas)) {
            (0, 0) => (0, self.replicas.min(1)),
            (surge, unavailable) => (surge, unavailable.min(self.replicas)),
        }
    }
}

impl Sim {
    /// Whether a Deployment has the condition `ProgressDeadlineExceeded`, which the next progress clears.
    pub fn is_past_deadline(&self, id: WorkloadId) -> bool {
        let is_timed = self.controllers.rollouts.get(&id).is_some_and(|progress| progress.timed);
        let deployment = &self.world.workloads[id];
        is_timed
            && !deployment.paused
            && deployment.has_deadline()
            && self.timers.when(Topic::ProgressDeadline(id)).is_none()
    }

    pub(super) fn sync_deployment(&mut self, id: WorkloadId) {
        if !self.controllers.rollouts.contains_key(&id) {
            return;
        }
        let deployment = &self.world.workloads[id];
        if deployment.paused {
            return self.timers.cancel(Topic::ProgressDeadline(id));
        }
        let is_new = |&child: &WorkloadId| self.world.workloads[child].template.digest == deployment.template.digest;
        let new = deployment.children.iter().copied().rfind(is_new);
        let mut old: Vec<WorkloadId> =
            deployment.children.iter().copied().filter(|&child| Some(child) != new).collect();
        old.sort_by_key(|&child| self.world.workloads[child].created);
        match deployment.strategy {
            Strategy::Recreate => self.recreate(id, new, &old),
            _ => self.roll(id, new, &old),
        }
        self.watch_progress(id);
    }

    fn recreate(&mut self, id: WorkloadId, new: Option<WorkloadId>, old: &[WorkloadId]) {
        for &child in old {
            self.resize(child, 0);
        }
        let mut pods = old.iter().flat_map(|&child| &self.world.workloads[child].pods);
        if pods.all(|&pod| self.world.pods[pod].is_finished()) {
            let new = new.unwrap_or_else(|| self.new_replica_set(id));
            self.resize(new, self.world.workloads[id].replicas);
        }
    }

    fn roll(&mut self, id: WorkloadId, new: Option<WorkloadId>, old: &[WorkloadId]) {
        let new = new.unwrap_or_else(|| self.new_replica_set(id));
        let workloads = &self.world.workloads;
        let (replicas, size) = (workloads[id].replicas, workloads[new].replicas);
        let (surge, unavailable) = workloads[id].surge_and_unavailable();
        let total = size + old.iter().map(|&child| workloads[child].replicas).sum::<u32>();
        let grown = replicas.min(size.saturating_add(replicas.saturating_add(surge).saturating_sub(total)));
        if grown != size {
            return self.resize(new, grown);
        }

        let least = replicas - unavailable;
        let starting = size.saturating_sub(workloads[new].counts().available);
        let mut allowance = total.saturating_sub(least + starting);
        if allowance == 0 {
            return;
        }
        for &child in old {
            let child_set = &self.world.workloads[child];
            let unhealthy = child_set.replicas.saturating_sub(child_set.counts().available).min(allowance);
            allowance -= unhealthy;
            self.resize(child, child_set.replicas - unhealthy);
        }
        let mut spare = self.world.counts(id).available.saturating_sub(least);
        for &child in old {
            let size = self.world.workloads[child].replicas;
            self.resize(child, size - spare.min(size));
            spare -= spare.min(size);
        }
    }

    /// Shares a change of replicas among the ReplicaSets that have any, in proportion (`sync.go`, `scale`).
    pub(in crate::engine) fn rescale(&mut self, id: WorkloadId, previous: u32) {
        let workloads = &self.world.workloads;
        let deployment = &workloads[id];
        if deployment.kind != WorkloadKind::Deployment {
            return;
        }
        let mut active: Vec<WorkloadId> =
            deployment.children.iter().copied().filter(|&own| workloads[own].replicas > 0).collect();
        active.sort_by_key(|&child| Reverse((workloads[child].replicas, child)));
        let ceiling = |replicas: u32| match deployment.strategy {
            Strategy::Rolling { max_surge, .. } if replicas > 0 && active.len() > 1 => {
                i64::from(replicas) + i64::from(max_surge.rounded_up(replicas))
            }
            _ => i64::from(replicas),
        };
        let (after, before) = (ceiling(deployment.replicas), ceiling(previous).max(1));
        let mut sizes: Vec<i64> = active.iter().map(|&child| workloads[child].replicas.into()).collect();
        let mut left = after - sizes.iter().sum::<i64>();
        for size in &mut sizes {
            let share = ((*size * after + before / 2) / before - *size).clamp(left.min(0), left.max(0));
            (*size, left) = (*size + share, left - share);
        }
        for (child, size) in active.into_iter().zip(sizes) {
            self.resize(child, (size + std::mem::take(&mut left)).max(0) as u32);
        }
    }

    fn resize(&mut self, child: WorkloadId, replicas: u32) {
        if self.world.workloads[child].replicas == replicas {
            return;
        }
        self.world.workloads[child].replicas = replicas;
        self.record(Change::Scaled(child, replicas));
        self.controllers.wake(child);
        self.controllers.wake(self.world.top(child));
    }

    fn new_replica_set(&mut self, id: WorkloadId) -> WorkloadId {
        let deployment = &self.world.workloads[id];
        let name = super::generated_name(&deployment.name, deployment.children.len() + 1, 10);
        let labels = deployment.template.labels.with("pod-template-hash", &name[deployment.name.len() + 1..]);
        self.world.add_workload(Workload {
            kind: WorkloadKind::ReplicaSet,
            namespace: deployment.namespace.clone(),
            name: name.into(),
            source: deployment.source,
            created: self.now,
            parent: Some(id),
            selector: deployment.selector.clone(),
            template: Arc::new(Template { labels, ..(*deployment.template).clone() }),
            ..Workload::default()
        })
    }

    /// Progress restarts the deadline's clock, and completion ends the rollout.
    fn watch_progress(&mut self, id: WorkloadId) {
        let deployment = &self.world.workloads[id];
        let current = self.world.family(id).filter(|own| own.template.digest == deployment.template.digest);
        let updated: u32 = current.map(|own| own.counts().active).sum();
        let all = self.world.counts(id);
        let old = all.active - updated;
        if [updated, all.active, all.available] == [deployment.replicas; 3] {
            self.controllers.rollouts.remove(&id);
            return self.timers.cancel(Topic::ProgressDeadline(id));
        }
        let Some(progress) = self.controllers.rollouts.get_mut(&id) else { return };
        let advanced = progress.counts.replace((updated, all, old)).is_none_or(|(was_updated, was, was_old)| {
            updated > was_updated || all.ready > was.ready || all.available > was.available || old < was_old
        });
        if !deployment.has_deadline() {
            self.timers.cancel(Topic::ProgressDeadline(id));
        } else if advanced && progress.timed {
            // A pod that becomes Ready again and again counts as progress, and must not keep the run alive by that.
            let loops = matches!(deployment.template.fate, Fate::CrashesAfter(_));
            let at = self.now + deployment.deadline();
            self.timers.set(at, Timer::ProgressDeadline(id), if loops { Urgency::Loop } else { Urgency::Work });
        }
    }
}
