//! Joins each claim to its volume.

use std::collections::BTreeMap;

use super::build::namespace_of;
use super::selectors::node_terms;
use crate::model::{Access, Binding, Claim, Name, Volume};
use crate::snapshot::Objects;
use crate::snapshot::objects as raw;

pub(super) fn claims(objects: &Objects, namespace: Option<&str>) -> BTreeMap<(Name, Name), Claim> {
    // A volume names its claim, so it is of use even where the claims were not listed.
    let claimed = objects.volumes.values().filter(|raw| !raw.spec.claim_ref.name.is_empty()).map(|raw| {
        let claim =
            Claim { binding: Binding::Bound(volume(raw)), access: access(&raw.spec.access_modes), terminating: false };
        ((raw.spec.claim_ref.namespace.name(), raw.spec.claim_ref.name.name()), claim)
    });
    let listed = objects.claims.values().map(|raw| {
        let terminating = raw.metadata.deletion_timestamp.is_some();
        let claim = Claim { binding: binding(raw, objects), access: access(&raw.spec.access_modes), terminating };
        ((namespace_of(&raw.metadata, namespace), raw.metadata.name.name()), claim)
    });
    claimed.chain(listed).collect()
}

fn binding(claim: &raw::Claim, objects: &Objects) -> Binding {
    if claim.status.phase == "Pending" {
        return Binding::Unbound {
            has_class: claim.spec.storage_class_name.as_ref().is_some_and(|name| !name.is_empty()),
        };
    }
    objects.volumes.get(&*claim.spec.volume_name).map_or(Binding::Unknown, |raw| Binding::Bound(volume(raw)))
}

fn volume(raw: &raw::PersistentVolume) -> Volume {
    let node_affinity = raw.spec.node_affinity.required.as_ref().map(node_terms);
    let attachable = raw.spec.local.is_none() && raw.spec.host_path.is_none() && raw.spec.nfs.is_none();
    Volume { labels: raw.metadata.labels.clone(), node_affinity, attachable }
}

fn access(modes: &[raw::Text]) -> Access {
    let has = |mode: &str| modes.iter().any(|other| *other == mode);
    match has("ReadWriteMany") || has("ReadOnlyMany") {
        true => Access::ManyNodes,
        false if has("ReadWriteOncePod") => Access::OnePod,
        false => Access::OneNode,
    }
}
