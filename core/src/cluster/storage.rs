//! Joins each claim to its volume, and lists the classes and the volumes that are free.

use std::collections::{BTreeMap, BTreeSet};

use super::build::namespace_of;
use super::pods;
use super::selectors::{names, node_terms};
use crate::model::*;
use crate::snapshot::Objects;
use crate::snapshot::objects as raw;

/// The CSI drivers that have taken over the built-in disks.
const AWS_DISKS: &str = "ebs.csi.aws.com";
const GCE_DISKS: &str = "pd.csi.storage.gke.io";
const AZURE_DISKS: &str = "disk.csi.azure.com";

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
    let mut claims: BTreeMap<_, _> = claimed.chain(listed).collect();
    // Not every driver enforces ReadWriteOnce, as pods that are Ready on two nodes show.
    let mut first_node = BTreeMap::new();
    for pod in objects.pods.values().filter(|pod| pods::is_ready(pod) && pods::is_active(pod)) {
        for source in pod.spec.volumes.iter().filter_map(|volume| volume.persistent_volume_claim.as_ref()) {
            let key = (namespace_of(&pod.metadata, namespace), source.claim_name.name());
            if let Some(claim) = claims.get_mut(&key).filter(|claim| claim.access == Access::OneNode)
                && *first_node.entry(key).or_insert(&pod.node_name) != &pod.node_name
            {
                claim.access = Access::ManyNodes;
            }
        }
    }
    claims
}

pub(super) fn supply(objects: &Objects) -> Storage {
    let classes = objects.storage_classes.values();
    let defaults = classes.clone().filter(|raw| raw.metadata.annotations.is_default_class == "true");
    let is_free = |raw: &&raw::PersistentVolume| raw.spec.claim_ref.name.is_empty();
    let named: BTreeSet<&str> = objects.claims.values().map(|claim| &*claim.spec.volume_name).collect();
    let free = objects.volumes.values().filter(is_free).filter(|raw| !named.contains(&*raw.metadata.name));
    let mut free: Vec<FreeVolume> = free
        .map(|raw| FreeVolume {
            class: raw.spec.storage_class_name.name(),
            size: size(&raw.spec.capacity),
            volume: volume(raw),
        })
        .collect();
    free.sort_by_key(|free| free.size);
    Storage {
        classes: classes.map(|raw| (raw.metadata.name.name(), class(raw))).collect(),
        // Of several defaults, admission takes the newest.
        default_class: defaults
            .rev()
            .max_by_key(|raw| raw.metadata.creation_timestamp)
            .map(|it| it.metadata.name.name()),
        free,
        lists_classes: objects.storage_classes.values().any(|raw| raw.metadata.creation_timestamp.is_some()),
        lists_csi_nodes: !objects.csi_nodes.is_empty(),
        lists_volumes: !objects.volumes.is_empty(),
    }
}

pub(super) fn request(claim: &raw::ClaimSpec) -> VolumeRequest {
    VolumeRequest {
        class: claim.storage_class_name.as_ref().map(raw::Text::name),
        size: size(&claim.resources.requests),
    }
}

fn size(raw: &raw::Storage) -> i64 {
    raw.storage.as_ref().map_or(0, raw::Amount::units)
}

fn class(raw: &raw::StorageClass) -> StorageClass {
    let requirement = |raw: &raw::TopologyRequirement| Requirement {
        key: raw.key.name(),
        operator: Operator::In(names(&raw.values)),
    };
    let term = |raw: &raw::TopologyTerm| NodeSelectorTerm {
        expressions: Selector(raw.match_label_expressions.iter().map(requirement).collect()),
        fields: Vec::new(),
    };
    StorageClass {
        provisioner: match &*raw.provisioner {
            "" | "kubernetes.io/no-provisioner" => None,
            "kubernetes.io/aws-ebs" => Some(AWS_DISKS.into()),
            "kubernetes.io/gce-pd" => Some(GCE_DISKS.into()),
            "kubernetes.io/azure-disk" => Some(AZURE_DISKS.into()),
            other => Some(other.into()),
        },
        waits_for_pod: raw.volume_binding_mode == "WaitForFirstConsumer",
        allowed_topologies: raw.allowed_topologies.iter().map(term).collect(),
    }
}

fn binding(claim: &raw::Claim, objects: &Objects) -> Binding {
    if claim.status.phase == "Pending" {
        // A claim that exists has been given the default class, if there is one.
        let VolumeRequest { class, size } = request(&claim.spec);
        return Binding::Unbound(VolumeRequest { class: Some(class.unwrap_or_default()), size });
    }
    objects.volumes.get(&*claim.spec.volume_name).map_or(Binding::Unknown, |raw| Binding::Bound(volume(raw)))
}

fn volume(raw: &raw::PersistentVolume) -> Volume {
    let node_affinity = raw.spec.node_affinity.required.as_ref().map(node_terms);
    let attachable = raw.spec.local.is_none() && raw.spec.host_path.is_none() && raw.spec.nfs.is_none();
    let spec = &raw.spec;
    let built_in = [
        (&spec.aws_elastic_block_store, AWS_DISKS),
        (&spec.gce_persistent_disk, GCE_DISKS),
        (&spec.azure_disk, AZURE_DISKS),
    ];
    let migrated = built_in.into_iter().find(|(source, _)| source.is_some()).map(|(_, driver)| driver.into());
    let driver = spec.csi.as_ref().map(|csi| csi.driver.name()).or(migrated);
    Volume { labels: raw.metadata.labels.clone(), node_affinity, attachable, driver }
}

fn access(modes: &[raw::Text]) -> Access {
    let has = |mode: &str| modes.iter().any(|other| *other == mode);
    match has("ReadWriteMany") || has("ReadOnlyMany") {
        true => Access::ManyNodes,
        false if has("ReadWriteOncePod") => Access::OnePod,
        false => Access::OneNode,
    }
}
