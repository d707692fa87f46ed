//! Autoscalers in a change that the API would refuse, that scale nothing known, or that would fight.

use super::{Change, apply};
use crate::cluster::Manifests;
use crate::model::Autoscaler;
use crate::report::{Class, Finding, Rule, Severity, Unchecked, Unknown};
use crate::snapshot::objects as raw;
use crate::snapshot::{Snapshot, key};

pub(super) const RULES: &[&Rule] = &[&TWO_AUTOSCALERS];

/// Takes out those that cannot be applied.
pub(super) fn prepare(change: &mut Change, written: &mut Manifests, manifests: &Snapshot, prunes: bool) {
    let (before, mut dropped) = (change.before().clone(), Vec::new());
    // Both are in the order of the manifests.
    for ((kind, namespace, target, own), raw) in written.autoscalers.iter().zip(manifests.objects.autoscalers.values())
    {
        let old = before.snapshot.objects.autoscalers.get(&key(namespace, &own.name)).map(|old| &old.spec);
        if old == Some(&raw.spec) {
            continue;
        }
        let (name, scaled) = (format!("{namespace}/{}", own.name), format!("{} {namespace}/{target}", kind.name()));
        let live = before.world.workload_named(kind, namespace, target).map(|id| &before.world.workloads[id]);
        let others = written.autoscalers.iter().filter(|it| (&it.0, &it.1, &it.2) == (kind, namespace, target));
        let is_rewritten = |it: &Autoscaler| manifests.objects.autoscalers.contains_key(&key(namespace, &it.name));
        let staying = live.and_then(|live| live.autoscaler.as_ref()).filter(|it| !prunes && !is_rewritten(it));
        let is_newly_aimed = old.is_none_or(|old| old.scale_target_ref != raw.spec.scale_target_ref);
        let rival = others.map(|it| &it.3).chain(staying).find(|other| is_newly_aimed && other.name != own.name);
        if let Some(fault) = fault(&raw.spec) {
            change.reject(apply::AUTOSCALER, namespace, &own.name, &fault);
        } else if let Some(rival) = rival {
            change.findings.push(two_of_them(&scaled, own, rival));
        } else {
            if live.is_none() && !written.workloads.iter().any(|it| it.workload.is(kind, namespace, target)) {
                let message = format!(
                    "The autoscaler {name} scales {scaled}, which is not in the input. Its target or namespace may be wrong."
                );
                change.unchecked.push(Unchecked::new(Unknown::UnmatchedAutoscaler, message));
            }
            continue;
        }
        dropped.push((namespace.clone(), own.name.clone(), live.and_then(|live| live.autoscaler.clone())));
    }
    // The present one takes the place of each, so that it does not count as removed.
    written.autoscalers.retain_mut(|(_, namespace, _, own)| {
        match dropped.iter().find(|it| (&it.0, &it.1) == (&*namespace, &own.name)) {
            Some((.., present)) => present.clone().map(|present| *own = present).is_some(),
            None => true,
        }
    });
}

fn fault(spec: &raw::AutoscalerSpec) -> Option<String> {
    match spec.min_replicas.unwrap_or(1) {
        0 => Some("spec.minReplicas: Invalid value: 0: must be greater than or equal to 1".into()),
        least => (spec.max_replicas < least).then(|| {
            let most = spec.max_replicas;
            format!("spec.maxReplicas: Invalid value: {most}: must be greater than or equal to `minReplicas`")
        }),
    }
}

const TWO_AUTOSCALERS: Rule = Rule {
    id: "two-autoscalers",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Two autoscalers have one target, so neither scales it.",
    remedy: "Keep one. To rename an autoscaler, delete the old one as well.",
    ..Rule::DEFAULT
};

fn two_of_them(scaled: &str, own: &Autoscaler, rival: &Autoscaler) -> Finding {
    Finding::new(&TWO_AUTOSCALERS, format!("the {scaled} has two autoscalers"))
        .detail(format!("{} and {} select the same pods, so neither scales them.", rival.name, own.name))
}
