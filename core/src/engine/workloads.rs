//! What can be done to a workload.

use std::sync::Arc;

use super::log::{Cause, Change};
use super::{Sim, controllers};
use crate::model::{Autoscaler, Revision, Startup, Tally, Template, Workload, WorkloadId};

impl Sim {
    pub fn create_workload(&mut self, workload: Workload) -> WorkloadId {
        let template = workload.template.clone();
        let fresh = Workload { created: self.now, history: Vec::new(), tally: Tally::default(), ..workload };
        let id = self.world.add_workload(fresh);
        self.controllers.note_new(&self.world, id);
        self.set_template(id, template);
        id
    }

    /// Deletes a workload, and with it its pods, unless they are to be orphaned.
    pub fn delete_workload(&mut self, id: WorkloadId, orphan: bool) {
        let children = self.world.workloads[id].children.clone();
        self.world.workloads[id].missing = true;
        for pod in self.world.workloads[id].pods.clone() {
            if orphan { self.release(pod) } else { self.terminate(pod, None, Cause::Controller) }
        }
        for child in children {
            if orphan { self.world.workloads[child].parent = None } else { self.delete_workload(child, false) }
        }
        self.react();
    }

    pub fn scale(&mut self, id: WorkloadId, replicas: u32) {
        self.edit_workload(id, |workload| workload.replicas = replicas);
    }

    /// Starts a rollout, unless the template has the digest of the present one.
    pub fn set_template(&mut self, id: WorkloadId, template: Arc<Template>) {
        self.edit_workload(id, |workload| workload.template = template);
    }

    /// One update of a workload's spec: any of its replicas, template, strategy, `minReadySeconds` and `paused`.
    pub fn edit_workload(&mut self, id: WorkloadId, edit: impl FnOnce(&mut Workload)) {
        let workload = &mut self.world.workloads[id];
        let (replicas, template) = (workload.replicas, workload.template.clone());
        edit(workload);
        workload.template = controllers::admitted(&workload.kind, workload.template.clone());
        let digest = workload.template.digest;
        let rolls = digest != template.digest;
        if workload.history.is_empty() {
            workload.history.push(Revision { number: 1, template: template.clone() });
        }
        if rolls {
            // Returning to an earlier template renumbers its revision.
            let number = workload.history.last().map_or(1, |last| last.number + 1);
            workload.history.retain(|revision| revision.template.digest != digest);
            workload.history.push(Revision { number, template: workload.template.clone() });
            workload.stateful.current.get_or_insert(template);
            self.record(Change::TemplateChanged(id, digest));
        }
        let scaled = self.world.workloads[id].replicas;
        if scaled != replicas {
            self.record(Change::Scaled(id, scaled));
            self.rescale(id, replicas);
            let pods = self.world.pods_of(id).map(|pod| &self.world.pods[pod]);
            self.stale_budgets.extend(pods.flat_map(|pod| &pod.budgets));
        }
        self.sync_afresh(id);
        self.react();
    }

    /// How long the workload's pods take to start from now on.
    pub fn set_startup(&mut self, id: WorkloadId, startup: Option<Startup>) {
        self.world.workloads[id].startup = startup;
    }

    /// Gives back the autoscaler that it had. The replicas stay as they are.
    pub fn set_autoscaler(&mut self, id: WorkloadId, autoscaler: Option<Autoscaler>) -> Option<Autoscaler> {
        std::mem::replace(&mut self.world.workloads[id].autoscaler, autoscaler)
    }

    /// A Deployment that returns to an earlier template reuses its ReplicaSet, whose pods must then fare as this one's.
    pub fn share_fate(&mut self, id: WorkloadId, template: &Template) {
        for child in self.world.workloads[id].children.clone() {
            let own = &mut self.world.workloads[child].template;
            if own.digest == template.digest {
                Arc::make_mut(own).fate = template.fate;
            }
        }
    }

    /// `kubectl rollout restart`: the same template under a new digest.
    pub fn restart(&mut self, id: WorkloadId) {
        self.edit_template(id, |_| {});
    }

    /// Rolls out a changed copy of the present template.
    pub fn edit_template(&mut self, id: WorkloadId, edit: impl FnOnce(&mut Template)) {
        let mut template = self.world.workloads[id].restarted();
        edit(Arc::make_mut(&mut template));
        self.set_template(id, template);
    }

    /// The revision that `kubectl rollout undo` would restore with [`Sim::set_template`].
    pub fn revision(&self, id: WorkloadId, number: Option<u32>) -> Option<&Revision> {
        let mut newest_first = self.world.workloads[id].history.iter().rev();
        match number {
            Some(number) => newest_first.find(|revision| revision.number == number),
            None => newest_first.nth(1),
        }
    }
}

impl Workload {
    /// Its template, under a digest that none of its revisions has.
    pub fn restarted(&self) -> Arc<Template> {
        let taken = |digest: &u64| self.history.iter().any(|revision| revision.template.digest == *digest);
        let mut fresh = (1..).map(|step: u64| self.template.digest.wrapping_add(step << 32));
        let digest = fresh.find(|digest| !taken(digest)).unwrap_or_default();
        Arc::new(Template { digest, ..(*self.template).clone() })
    }
}
