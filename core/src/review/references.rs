//! ServiceAccounts, ConfigMaps, Secrets and RuntimeClasses that pods name, and whether they are there.

use std::collections::BTreeSet;

use super::Change;
use super::others::DEPENDENCY_REMOVED;
use crate::model::{Workload, WorkloadId, World};
use crate::report::words::{agree, list};
use crate::report::{Assumed, Class, Finding, Rule, Severity, Subject, Unchecked, Unknown};
use crate::snapshot::inventory::Entry;
use crate::snapshot::{Kind, Snapshot, key};

pub(super) const RULES: &[&Rule] = &[&REFERENCE_MISSING];

const SECRET: &str = "Secret";
const CONFIG_MAP: &str = "ConfigMap";
const ACCOUNT: &str = "ServiceAccount";
/// Kubernetes and OpenShift put these in every namespace.
const BUILT_IN: [(&str, &str); 3] =
    [(ACCOUNT, "default"), (CONFIG_MAP, "kube-root-ca.crt"), (CONFIG_MAP, "openshift-service-ca.crt")];

const REFERENCE_MISSING: Rule = Rule {
    id: "reference-missing",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Pods newly name a ServiceAccount, ConfigMap or Secret that is on neither side of the change.",
    remedy: "Correct the name, or add the object. If it is made elsewhere, check that it is there first.",
    ..Rule::DEFAULT
};

/// An object that a workload's new pods cannot start without.
pub(super) struct Need {
    pub workload: WorkloadId,
    pub kind: &'static str,
    /// `namespace/name`.
    pub name: String,
    /// The change removes it. Otherwise it may be made elsewhere.
    pub is_certain: bool,
}

type Reference = (&'static str, String);

pub(super) fn examine(change: &mut Change, prunes: bool) -> Vec<Need> {
    let (before, new, world) = (change.before().clone(), change.manifests.clone(), change.after().world.clone());
    let old = &before.snapshot;
    let (had, has) = (provided(old), provided(&new));
    let known: BTreeSet<Reference> = tops(&before.world).flat_map(|(_, it)| named(old, it)).collect();
    let is_on_paper = !old.is_live() && old.objects.pods.values().all(|pod| pod.node_name.is_empty());
    let (mut needs, mut unseen) = (Vec::new(), BTreeSet::new());
    for (id, own) in tops(&world) {
        // Without the old manifest's line, it is not known which of its Secrets are newly named.
        let knows_secrets = before.world.workloads.get(id).is_none() || entry(old, own).is_some();
        for reference in named(&new, own).into_iter().filter(|it| !has.contains(it)) {
            let (is_gone, is_new) = (had.contains(&reference), !known.contains(&reference));
            let (kind, name) = reference;
            let is_listed = had.contains(&(kind, key(&own.namespace, "kube-root-ca.crt")));
            match (is_gone, is_new) {
                (true, _) if prunes => needs.push(Need { workload: id, kind, name, is_certain: true }),
                (true, _) | (false, false) => {}
                // Admission judges it.
                _ if kind == ACCOUNT && world.admission.service_accounts.contains_key(&own.namespace) => {}
                _ if kind == SECRET && !knows_secrets => {}
                _ if is_on_paper || is_listed => needs.push(Need { workload: id, kind, name, is_certain: false }),
                _ => _ = unseen.insert(format!("the {kind} {name}")),
            }
        }
    }
    let missing: BTreeSet<_> = needs.iter().map(|it| (it.kind, &it.name, it.is_certain)).collect();
    // `others` tells of the kinds that are read.
    for (kind, name, is_certain) in missing.into_iter().filter(|&(kind, _, is_certain)| kind == SECRET || !is_certain) {
        let users = needs.iter().filter(|it| (it.kind, &it.name) == (kind, name));
        change.findings.push(finding(
            kind,
            name,
            is_certain,
            users.map(|it| Subject::workload(&world, it.workload)).collect(),
        ));
    }
    if !unseen.is_empty() {
        let message = format!("New pods cannot start without {}, which the input does not show.", list(unseen));
        change.unchecked.push(Unchecked::new(Unknown::NotPlayed, message));
    }
    if tops(&world).any(|(_, own)| entry(&new, own).is_some_and(|it| !it.needs_secrets.is_empty()))
        && old.inventory.is_whole()
    {
        change.assumed.push(Assumed::new("secrets", "A Secret that pods named before the change, and that is in neither set of manifests, exists. The keys of Secrets and ConfigMaps are not read."));
    }
    change.unchecked.extend(runtime_classes(old, &new, &world));
    needs
}

fn finding(kind: &str, name: &str, is_gone: bool, users: Vec<Subject>) -> Finding {
    let (who, many) = (list(users.iter().map(|user| &user.name)), users.len());
    let finding = match is_gone {
        true => Finding::new(
            &DEPENDENCY_REMOVED,
            format!("the {kind} {name} is gone, and {who} still {} it", agree(many, "needs", "need")),
        )
        .detail("New pods cannot start, so evicted ones do not come back."),
        false => Finding::new(
            &REFERENCE_MISSING,
            format!("{who} {} the {kind} {name}, which is on neither side", agree(many, "needs", "need")),
        )
        .detail("Unless it is made elsewhere, new pods cannot start, and evicted ones do not come back."),
    };
    finding.about(users)
}

fn tops(world: &World) -> impl Iterator<Item = (WorkloadId, &Workload)> {
    world.workloads.iter().filter(|&(id, it)| world.top(id) == id && !it.missing)
}

fn entry<'a>(side: &'a Snapshot, own: &Workload) -> Option<&'a Entry> {
    let key = own.key();
    side.inventory.get(own.kind.name(), &key).or_else(|| side.inventory.get("Rollout", &key))
}

fn provided(side: &Snapshot) -> BTreeSet<Reference> {
    let read = side.objects.others.keys().filter(|(kind, _)| matches!(kind, Kind::ConfigMap | Kind::ServiceAccount));
    let secrets = side
        .inventory
        .entries()
        .filter(|it| !it.is_hook)
        .filter_map(|it| Some((SECRET, key(it.namespace.as_deref()?, it.makes_secret.as_deref()?))));
    read.map(|(kind, key)| (kind.name(), key.clone())).chain(secrets).collect()
}

/// What the workload's manifest on this side names, if it has one there.
fn named(side: &Snapshot, own: &Workload) -> Vec<Reference> {
    let written = Kind::of("", own.kind.name()).and_then(|kind| side.objects.workloads.get(&(own.key(), kind)));
    let Some(spec) = written.map(|it| &it.spec.template.spec) else { return Vec::new() };
    let maps = spec.volumes.iter().filter_map(|it| it.config_map.as_ref()).filter(|map| !map.optional);
    let secrets = entry(side, own).into_iter().flat_map(|it| &it.needs_secrets);
    (maps.map(|map| (CONFIG_MAP, &*map.name)))
        .chain([(ACCOUNT, &*spec.service_account_name), (ACCOUNT, &*spec.service_account)])
        .chain(secrets.map(|name| (SECRET, name.as_str())))
        .filter(|&(kind, name)| !name.is_empty() && !BUILT_IN.iter().any(|it| it.0 == kind && it.1 == name))
        .map(|(kind, name)| (kind, key(&own.namespace, name)))
        .collect()
}

/// Only a class's name is read. One that no pod uses yet, and that is new, can do no harm.
fn runtime_classes(old: &Snapshot, new: &Snapshot, world: &World) -> Vec<Unchecked> {
    let kind = Kind::RuntimeClass;
    let is_open = |name: &&str| {
        let [was, is] = [old, new].map(|side| side.inventory.get(kind.name(), name));
        let fields = was.zip(is).and_then(|(was, is)| is.differences(was));
        let is_used = tops(world).any(|(_, it)| it.template.spec.admission.runtime_class.as_deref() == Some(*name));
        let is_known = old.objects.others.contains_key(&(kind, name.to_string()));
        (is_used || is_known)
            && fields.is_none_or(|fields| fields.iter().any(|it| !matches!(*it, "labels" | "annotations")))
    };
    let doubt = |name: &str| {
        let effect = "its handler, overhead and scheduling may change where new pods fit, and whether they start";
        Unchecked::new(Unknown::NotPlayed, format!("The RuntimeClass {name} is not played: {effect}."))
    };
    new.objects.others(kind).map(|it| &*it.metadata.name).filter(is_open).map(doubt).collect()
}
