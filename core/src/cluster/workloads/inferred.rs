//! Workloads that the input leaves out, reconstructed from their pods.

use super::Builder;
use crate::cluster::owners::{Key, Owner};
use crate::cluster::{Scope, pods, templates};
use crate::model::*;
use crate::snapshot::objects as raw;

/// A wider span of ordinals than this does not mean that so many pods exist.
const WIDEST_ORDINALS: u32 = 10_000;

impl Builder<'_> {
    /// A workload that only its pods speak of. All of them count as up to date, since no strategy is known.
    pub(super) fn infer(&mut self, key: &Key, owner: &Owner, made: &[&raw::Pod], visible: u32) -> Workload {
        let template = self.template(key, None, made, Some(templates::digest_of((key.kind.name(), &key.name))));
        let mut workload = Workload {
            kind: key.kind.clone(),
            namespace: key.namespace.clone(),
            name: key.name.clone(),
            source: Source::Inferred,
            missing: self.is_gone(key, owner),
            created: self.clock.past(owner.created()),
            replicas: visible,
            selector: Some(Selector::of(&template.labels)).filter(|selector| !selector.0.is_empty()),
            strategy: Strategy::default_for(&key.kind),
            job: Job { ended: visible == 0, ..Job::default() },
            history: vec![Revision { number: 1, template: template.clone() }],
            template,
            ..Workload::default()
        };
        if key.kind == WorkloadKind::StatefulSet {
            self.infer_ordinals(&mut workload, made);
        }
        workload
    }

    fn infer_ordinals(&self, workload: &mut Workload, made: &[&raw::Pod]) {
        let ordinals = || made.iter().filter_map(|pod| pods::ordinal(pod));
        let (Some(lowest), Some(highest), Some(pod)) = (ordinals().min(), ordinals().max(), made.first()) else {
            return;
        };
        let first = if self.coverage.scope == Scope::Whole || highest > WIDEST_ORDINALS { lowest } else { 0 };
        workload.replicas = (highest - first).min(WIDEST_ORDINALS) + 1;
        workload.unseen = workload.replicas.saturating_sub(made.len() as u32);
        workload.unseen_ready = workload.unseen;
        let suffix = format!("-{}", &*pod.metadata.name);
        let claims = pod.spec.volumes.iter().filter_map(|volume| volume.persistent_volume_claim.as_ref());
        let claim_templates =
            claims.filter_map(|claim| claim.claim_name.strip_suffix(&suffix)).map(Name::from).collect();
        workload.stateful = Stateful { first_ordinal: first, claim_templates, ..Stateful::default() };
    }

    /// Whether the input shows that a workload which pods name does not exist.
    fn is_gone(&self, key: &Key, owner: &Owner) -> bool {
        let has_parent = owner.parent.as_ref().is_some_and(|parent| self.owners.0[parent].raw.is_some());
        match key.kind {
            // A Deployment would make it again at once, so it was only left out.
            WorkloadKind::ReplicaSet if has_parent => false,
            WorkloadKind::DaemonSet => {
                self.coverage.complete || (!self.coverage.damaged && self.with_daemon_sets.contains(&key.namespace))
            }
            WorkloadKind::ReplicaSet | WorkloadKind::StatefulSet | WorkloadKind::Job => self.coverage.complete,
            _ => false,
        }
    }
}
