//! Workloads whose pods the API server admitted before a change, and refuses after it.

use super::Change;
use crate::analysis::chain::Chain;
use crate::analysis::findings::replacement_refused::remedy;
use crate::cluster::Manifests;
use crate::engine::admission::{Denial, Denier};
use crate::model::{WorkloadId, WorkloadKind, World};
use crate::report::{Class, Finding, Rule, Severity, Subject, SubjectKind};

pub(super) const RULES: &[&Rule] = &[&PODS_REFUSED, &QUOTA_FULL];

const PODS_REFUSED: Rule = Rule {
    id: "pods-refused",
    severity: Severity::Error,
    class: Class::Degraded,
    cause: "After the change, admission refuses a workload's pods, or the replacements of those that run.",
    remedy: "Remove the cause that the API server names.",
    ..Rule::DEFAULT
};

const QUOTA_FULL: Rule = Rule {
    id: "quota-full",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "The change leaves a ResourceQuota no room for one more pod of a workload.",
    remedy: "Raise the quota by at least the pods that a rollout adds.",
    ..Rule::DEFAULT
};

/// Call it once the rollouts have been played: a workload that stalls on admission has its finding already.
pub(super) fn examine(change: &mut Change, manifests: &Manifests, prunes: bool) {
    let (old, mut new) = (change.before().world.clone(), change.after().world.clone());
    manifests.provide(&mut new, prunes);
    let mut full = Vec::new();
    for (id, own) in new.workloads.iter().filter(|&(id, own)| new.top(id) == id && !own.missing) {
        let Err(denial) = new.admit_template(id) else { continue };
        let is_known = old.workloads.get(id).is_some();
        let is_told = |it: &Finding| {
            it.class() == Class::Stall && it.subjects.iter().any(|it| it.kind == SubjectKind::Workload && it.id == id.0)
        };
        if matches!(own.kind, WorkloadKind::Custom(_) | WorkloadKind::Job) || change.findings.iter().any(is_told) {
            continue;
        }
        match replacement(&new, id) {
            Err(denial) if !is_known || replacement(&old, id).is_ok() => {
                change.findings.push(refused(&new, id, &denial))
            }
            Ok(()) if !is_known || old.admit_template(id).is_ok() => full.push((id, denial)),
            Ok(()) | Err(_) => {}
        }
    }
    for group in full.chunk_by(|a, b| a.1.by == b.1.by && new.workloads[a.0].namespace == new.workloads[b.0].namespace)
    {
        let names = crate::report::words::list(group.iter().map(|(id, _)| new.workloads[*id].key()));
        let title = format!("{} has no room for one more pod of {names}", group[0].1.by.name(&new));
        let finding = Finding::new(&QUOTA_FULL, title)
            .detail("A rollout that adds a pod first will stall, and a replacement waits until the old pod has gone.");
        change.findings.push(finding.about(group.iter().map(|(id, _)| Subject::workload(&new, *id))));
    }
    for pod in manifests
        .pods
        .iter()
        .filter(|pod| !new.pods.iter().any(|(_, it)| it.name == pod.name && it.namespace == pod.namespace))
    {
        if let Err(denial) = new.admit(pod) {
            let title = format!("the pod {} is refused by {}", pod.key(), denial.by.name(&new));
            change.findings.push(Finding::new(&PODS_REFUSED, title).remedy(remedy(&denial.by)).detail(denial.message));
        }
    }
}

/// Whether the workload gets the pod that it lacks, or else one in place of a pod that has gone.
fn replacement(world: &World, id: WorkloadId) -> Result<(), Denial> {
    let (workload, active) = (&world.workloads[id], world.counts(id).active);
    match world.admit_template(id) {
        Err(Denial { by: Denier::QuotaExceeded(_), .. }) if active >= workload.replicas => {
            let Some(pod) = world.pods_of(id).find(|&pod| world.pods[pod].is_active()) else { return Ok(()) };
            let mut without = world.clone();
            without.remove_pod(pod);
            without.admit_template(id).map(drop)
        }
        answer => answer.map(drop),
    }
}

fn refused(world: &World, id: WorkloadId, denial: &Denial) -> Finding {
    let title = format!("new pods of {} are refused by {}", world.workloads[id].key(), denial.by.name(world));
    let running = (world.counts(id).active > 0)
        .then(|| "Those that run keep running, but one that is evicted does not come back.".to_owned());
    let finding = Finding::new(&PODS_REFUSED, title).remedy(remedy(&denial.by)).details(running);
    finding.about([Subject::workload(world, id)]).caused_by(world, Chain::refused(world, id, denial))
}
