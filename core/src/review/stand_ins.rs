//! Argo Rollouts and KEDA's ScaledObjects are played as built-in kinds, and told under their own.

use super::{Change, apply};
use crate::report::words::list;
use crate::report::{Assumed, Unchecked, Unknown};
use crate::snapshot::inventory::{Entry, StandIn};
use crate::snapshot::{Snapshot, key};

pub(super) fn is_played(side: &Snapshot, entry: &Entry, is_on_paper: bool) -> bool {
    match entry.stand_in {
        Some(StandIn::Rollout { .. }) => is_on_paper && !side.has_deployment(&entry.key()),
        Some(StandIn::ScaledObject(_)) => true,
        None => false,
    }
}

/// Call it once nothing more looks for a workload among the changed objects.
pub(super) fn rename(change: &mut Change, is_on_paper: bool) {
    let (old, new) = (change.before().snapshot.clone(), change.manifests.clone());
    let is_gone = |it: &&Entry| new.inventory.get(&it.kind, &it.key()).is_none() && !new.has_deployment(&it.key());
    let played = (new.inventory.entries().filter(|it| is_played(&new, it, is_on_paper)))
        .chain(old.inventory.entries().filter(|it| is_played(&old, it, is_on_paper)).filter(is_gone));
    let (mut rollouts, mut stepped) = (Vec::new(), Vec::new());
    for entry in played {
        let (kind, name, has_steps) = match &entry.stand_in {
            Some(StandIn::Rollout { has_steps, .. }) => ("Deployment", entry.key(), *has_steps),
            Some(StandIn::ScaledObject(it)) => {
                (apply::AUTOSCALER, key(entry.namespace.as_deref().unwrap_or_default(), &it.metadata.name), false)
            }
            None => continue,
        };
        rollouts.extend((kind != apply::AUTOSCALER).then(|| entry.key()));
        let (played, own) = (format!("the {kind} {name} "), format!("the {} {} ", entry.kind, entry.key()));
        change.findings.iter_mut().for_each(|finding| finding.title = finding.title.replace(&played, &own));
        if let Some(object) = change.objects.iter_mut().find(|it| it.kind == kind && it.name == name) {
            (object.kind, object.name) = (entry.kind.clone(), entry.key());
            stepped.extend((has_steps && object.rollout.is_some()).then(|| entry.key()));
        }
    }
    if !stepped.is_empty() {
        let message = format!(
            "The steps, analysis and traffic routing of {} are not played. Its rollout is timed as if it went straight through.",
            list(stepped)
        );
        change.unchecked.push(Unchecked::new(Unknown::NotPlayed, message));
    }
    if !rollouts.is_empty() {
        let message = format!("Argo Rollouts keeps the pods of {} as a Deployment would.", list(rollouts));
        change.assumed.push(Assumed::new("argoRollouts", message));
    }
}
