//! What a change does to a workload's replicas.

use crate::cluster::WorkloadManifest;
use crate::model::*;
use crate::report::words::count;
use crate::report::{Class, Finding, Rule, Severity};
use crate::snapshot::Snapshot;
use crate::snapshot::objects as raw;

pub(super) const RULES: &[&Rule] = &[&OVERRIDES_AUTOSCALER, &REPLICAS_DROPPED, &ORDINALS_SHIFT, &FEWER_REPLICAS];

const OVERRIDES_AUTOSCALER: Rule = Rule {
    id: "overrides-autoscaler",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Each apply resets an autoscaled workload's replicas.",
    remedy: "Leave replicas out of the manifest.",
    ..Rule::DEFAULT
};

pub(super) fn overrides_autoscaler(
    was: Option<&Workload>,
    own: &Workload,
    manifest: &WorkloadManifest,
) -> Option<Finding> {
    let autoscaler = own.autoscaler.as_ref().filter(|_| manifest.replicas_given)?;
    let from = was.filter(|was| was.replicas != own.replicas).map(|was| format!(", from {}", was.replicas));
    let title = format!("the manifest of {} overrides its autoscaler", own.key());
    let detail = format!(
        "It sets replicas to {}{}, and will again each time it is applied, whatever the load. The autoscaler {} then brings them back between {} and {}, unless they are 0.",
        own.replicas,
        from.unwrap_or_default(),
        autoscaler.name,
        autoscaler.min_replicas,
        autoscaler.max_replicas
    );
    Some(Finding::new(&OVERRIDES_AUTOSCALER, title).detail(detail))
}

/// Only an old manifest shows which fields were applied before.
pub(super) fn old_manifest<'a>(old: &'a Snapshot, own: &Workload) -> Option<&'a raw::Workload> {
    let key = own.key();
    let (_, raw) =
        old.objects.workloads.iter().find(|((name, kind), _)| *name == key && kind.name() == own.kind.name())?;
    raw.status.is_none().then_some(raw)
}

const REPLICAS_DROPPED: Rule = Rule {
    id: "replicas-dropped",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "`replicas` is left out where the old manifest set it. The first such apply resets it to 1, which is not played. A note with an autoscaler.",
    remedy: "Take the field out of the last applied configuration first: kubectl apply edit-last-applied.",
    ..Rule::DEFAULT
};

pub(super) fn drops_replicas(was_given: u32, own: &Workload, manifest: &WorkloadManifest) -> Option<Finding> {
    let title = format!("{} no longer sets replicas, so the first apply can reset {was_given} to 1", own.key());
    let detail = format!(
        "A field that was applied before, and is now left out, is reset. The drains here have {}.",
        count(own.replicas as usize, "replica")
    );
    // An autoscaler soon brings them back.
    let severity = if own.autoscaler.is_some() { Severity::Info } else { Severity::Warning };
    (was_given > 1 && !manifest.replicas_given)
        .then(|| Finding::new(&REPLICAS_DROPPED, title).severity(severity).detail(detail))
}

const ORDINALS_SHIFT: Rule = Rule {
    id: "ordinals-shift",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A StatefulSet's new `ordinals.start` swaps pods for others, with other volumes.",
    remedy: "Move the data first, or keep ordinals.start.",
    ..Rule::DEFAULT
};

pub(super) fn renumbered(was: &Workload, own: &Workload) -> Option<Finding> {
    let shift = was.stateful.first_ordinal.abs_diff(own.stateful.first_ordinal).min(was.replicas) as usize;
    let title = format!("{} loses {} to its new first ordinal", own.key(), count(shift, "pod"));
    let finding = Finding::new(&ORDINALS_SHIFT, title);
    (shift > 0 && was.source == Source::Input)
        .then(|| finding.detail("Pods with other names, and so with other volumes, take their place."))
}

const FEWER_REPLICAS: Rule = Rule {
    id: "fewer-replicas",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A workload shrinks, or its autoscaler's minimum falls below two. A note if two or more are left.",
    remedy: "Keep at least two, so that one is up while the other moves.",
    ..Rule::DEFAULT
};

pub(super) fn fewer_replicas(was: &Workload, own: &Workload) -> Option<Finding> {
    let title = format!("{} goes from {} to {}", own.key(), was.replicas, count(own.replicas as usize, "replica"));
    let (severity, remedy) = match own.replicas {
        0 | 1 => (Severity::Warning, "Keep at least two, so that one is up while the other moves."),
        _ => (Severity::Info, "Check that one fewer than that carries the load during a drain."),
    };
    (own.replicas < was.replicas).then(|| Finding::new(&FEWER_REPLICAS, title).severity(severity).remedy(remedy))
}

pub(super) fn lower_minimum(was: &Workload, own: &Workload) -> Option<Finding> {
    let (earlier, least) = (was.autoscaler.as_ref()?.min_replicas, own.autoscaler.as_ref()?.min_replicas);
    let title = format!(
        "the autoscaler may take {} down to {}, where it kept {earlier}",
        own.key(),
        count(least as usize, "replica")
    );
    let remedy = "Keep minReplicas at two or more, so that one pod is up while the other moves.";
    (least < 2 && earlier >= 2 && own.replicas >= was.replicas)
        .then(|| Finding::new(&FEWER_REPLICAS, title).remedy(remedy))
}
