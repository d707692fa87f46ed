//! Adds every workload to the world, inferring from pods those that the input leaves out, so that it starts at rest.

mod deployments;
mod inferred;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::build::{namespace_of, namespaces_with};
use super::clock::Clock;
use super::coverage::{Coverage, Scope};
use super::owners::{self, Key, Owner, Owners};
use super::pods::{self, Member};
use super::sizes::Sizing;
use super::spec::Specs;
use super::{Assumptions, revisions, settings, startup, templates};
use crate::model::*;
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Objects, Snapshot};

pub(super) struct Builder<'a> {
    owners: &'a Owners<'a>,
    coverage: &'a Coverage,
    assumptions: &'a Assumptions,
    clock: Clock,
    specs: &'a mut Specs,
    sizing: Sizing,
    history: BTreeMap<Key, Vec<&'a raw::ControllerRevision>>,
    autoscalers: BTreeMap<Key, Autoscaler>,
    /// Namespaces whose DaemonSets are listed.
    with_daemon_sets: BTreeSet<Name>,
    added: BTreeMap<&'a Key, WorkloadId>,
    /// For each of the snapshot's pods, in order.
    pub members: Vec<Member>,
}

/// A workload before it has an id, with the revision of each of its pods.
struct Draft<'a> {
    workload: Workload,
    pods: &'a [(usize, &'a raw::Pod)],
    /// The digests of earlier templates, by the hash that their pods carry.
    outdated: BTreeMap<&'a str, u64>,
}

impl<'a> Builder<'a> {
    pub fn new(
        snapshot: &'a Snapshot,
        owners: &'a Owners<'a>,
        coverage: &'a Coverage,
        assumptions: &'a Assumptions,
        clock: Clock,
        specs: &'a mut Specs,
    ) -> Self {
        let objects = &*snapshot.objects;
        Self {
            owners,
            coverage,
            assumptions,
            clock,
            specs,
            sizing: Sizing::of(snapshot, super::nodes::version(objects, assumptions)),
            history: revisions::by_owner(objects),
            autoscalers: autoscalers(objects, None).collect(),
            with_daemon_sets: namespaces_with(objects, Kind::DaemonSet),
            added: BTreeMap::new(),
            members: vec![Member::default(); objects.pods.len()],
        }
    }

    pub fn add_all(&mut self, world: &mut World) {
        let is_top = |(key, owner): &(&Key, &Owner)| key.kind != WorkloadKind::ReplicaSet || owner.parent.is_none();
        self.owners.0.iter().filter(is_top).for_each(|(key, _)| _ = self.add_family(key, world));
    }

    /// Adds a workload after its parent, and then its ReplicaSets.
    fn add_family(&mut self, key: &'a Key, world: &mut World) -> WorkloadId {
        if let Some(&id) = self.added.get(key) {
            return id;
        }
        let owners = self.owners;
        let owner = &owners.0[key];
        let mut top = self.draft(key, owner);
        let mut keys: Vec<&Key> = owner.replica_sets.iter().collect();
        keys.sort_by_key(|key| owners.0[*key].created());
        let mut sets: Vec<Draft> = keys.iter().map(|key| self.draft(key, &owners.0[*key])).collect();
        if key.kind == WorkloadKind::Deployment || !sets.is_empty() {
            self.join(key, &mut top.workload, &keys, &mut sets);
        }
        top.workload.parent = owner.parent.as_ref().map(|parent| self.add_family(parent, world));
        top.workload.autoscaler = self.autoscalers.get(key).cloned();
        top.workload.startup = startup::estimate(owners.family_pods(owner), &top.workload.template.spec);
        self.mark_fresh(owner, &top, &sets);
        let id = self.add(top, world);
        self.added.insert(key, id);
        for mut set in sets {
            set.workload.parent = Some(id);
            self.add(set, world);
        }
        id
    }

    fn add(&mut self, draft: Draft, world: &mut World) -> WorkloadId {
        let digest = draft.workload.template.digest;
        let id = world.add_workload(draft.workload);
        for (index, pod) in draft.pods {
            let member = &mut self.members[*index];
            member.controller = Some(id);
            member.revision = draft.outdated.get(revisions::hash_of(pod)).copied().unwrap_or(digest);
        }
        id
    }

    fn draft(&mut self, key: &'a Key, owner: &'a Owner<'a>) -> Draft<'a> {
        let made: Vec<&raw::Pod> = owner.pods.iter().map(|(_, pod)| *pod).collect();
        let (visible, ready) = self.owners.visible(key, owner);
        let Some(raw) = owner.raw else {
            return Draft {
                workload: self.infer(key, owner, &made, visible),
                pods: &owner.pods,
                outdated: BTreeMap::new(),
            };
        };
        let mut draft = Draft {
            workload: settings::convert(&key.kind, raw, None, self.clock),
            pods: &owner.pods,
            outdated: BTreeMap::new(),
        };
        let workload = &mut draft.workload;
        match &raw.status {
            Some(status) if key.kind != WorkloadKind::Deployment && self.coverage.scope != Scope::Whole => {
                workload.unseen = status.pods().saturating_sub(visible);
                workload.unseen_ready = status.ready_pods().saturating_sub(ready).min(workload.unseen);
            }
            None if raw.spec.replicas.is_none() && visible > 0 => workload.replicas = visible,
            _ => {}
        }
        match key.kind {
            WorkloadKind::DaemonSet | WorkloadKind::StatefulSet => self.add_revisions(key, raw, &made, &mut draft),
            _ => workload.template = self.template(key, Some(&raw.spec.template), &made, None),
        }
        draft
    }

    fn template(
        &mut self,
        key: &Key,
        written: Option<&raw::PodTemplate>,
        made: &[&raw::Pod],
        digest: Option<u64>,
    ) -> Arc<Template> {
        let mut template = templates::of_pods(&key.kind, written, made, &self.sizing, self.specs);
        template.digest = digest.unwrap_or(template.digest);
        if !self.assumptions.unready_pods_recover {
            template.fate = templates::fate(made);
        }
        Arc::new(template)
    }

    fn add_revisions(&mut self, key: &Key, raw: &'a raw::Workload, made: &[&'a raw::Pod], draft: &mut Draft<'a>) {
        let history = self.history.remove(key).unwrap_or_default();
        let present = revisions::present_hash(raw, &history, made);
        let mut by_hash = BTreeMap::<&str, Vec<&raw::Pod>>::new();
        for pod in made {
            let hash = revisions::hash_of(pod);
            by_hash.entry(if Some(hash) == present { "" } else { hash }).or_default().push(pod);
        }
        let template = match by_hash.remove("") {
            Some(updated) => self.template(key, Some(&raw.spec.template), &updated, None),
            None => self.waiting_template(key, raw, &history, made),
        };

        let mut earlier = Vec::new();
        for revision in &history {
            let hash = by_hash.keys().copied().find(|hash| revisions::is_named(revision, hash));
            let made = hash.and_then(|hash| by_hash.remove(hash)).unwrap_or_default();
            earlier.push((
                hash,
                revision.revision,
                self.template(key, Some(&revision.data.spec.template), &made, None),
            ));
        }
        let mut unlisted: Vec<_> = by_hash.into_iter().collect();
        unlisted.sort_by_key(|(_, made)| made.iter().map(|pod| pod.metadata.creation_timestamp).min());
        for (hash, made) in unlisted {
            earlier.push((Some(hash), 0, self.template(key, None, &made, Some(templates::digest_of(hash)))));
        }

        let workload = &mut draft.workload;
        let settled = raw.status.as_ref().map(|status| &*status.current_revision);
        earlier.retain(|(_, _, old)| old.digest != template.digest);
        for (hash, number, old) in earlier {
            draft.outdated.extend(hash.map(|hash| (hash, old.digest)));
            if hash.is_some() && hash == settled {
                workload.stateful.current = Some(old.clone());
            }
            push_revision(&mut workload.history, number, old);
        }
        push_revision(&mut workload.history, history.last().map_or(0, |newest| newest.revision), template.clone());
        workload.template = template;
    }

    /// A template that no pod has yet, as under `OnDelete`.
    fn waiting_template(
        &mut self,
        key: &Key,
        raw: &raw::Workload,
        history: &[&raw::ControllerRevision],
        made: &[&raw::Pod],
    ) -> Arc<Template> {
        let hash = templates::sample(made.iter().copied()).map_or("", revisions::hash_of);
        let old = history.iter().find(|revision| revisions::is_named(revision, hash));
        match templates::after_earlier(&raw.spec.template, old.map(|it| &it.data.spec.template), made, self.specs) {
            Some(template) => Arc::new(template),
            None => self.template(key, Some(&raw.spec.template), &[], None),
        }
    }

    /// Where the status counts fewer available than ready, the pods that became Ready last are the ones.
    fn mark_fresh(&mut self, owner: &Owner, top: &Draft, sets: &[Draft]) {
        let Some(status) = owner.status().filter(|_| top.workload.min_ready > 0) else { return };
        let family = std::iter::once(top).chain(sets).flat_map(|draft| draft.pods);
        let mut ready: Vec<_> = family.filter(|(_, pod)| pods::is_active(pod) && pods::is_ready(pod)).collect();
        ready.sort_by_key(|(_, pod)| std::cmp::Reverse(pods::changed(pod, "Ready")));
        for (index, _) in ready.into_iter().take(status.ready_pods().saturating_sub(status.available_pods()) as usize) {
            self.members[*index].is_fresh = true;
        }
    }
}

pub(super) fn autoscalers<'a>(
    objects: &'a Objects,
    namespace: Option<&'a str>,
) -> impl Iterator<Item = (Key, Autoscaler)> {
    objects.autoscalers.values().map(move |raw| {
        let target = owners::referred(&raw.spec.scale_target_ref, namespace_of(&raw.metadata, namespace));
        let min_replicas = raw.spec.min_replicas.unwrap_or(1);
        (
            target,
            Autoscaler {
                name: raw.metadata.name.name(),
                min_replicas,
                max_replicas: raw.spec.max_replicas.max(min_replicas),
            },
        )
    })
}

/// Numbers rise even where the input gives none.
fn push_revision(history: &mut Vec<Revision>, number: u32, template: Arc<Template>) {
    let next = history.last().map_or(1, |last| last.number.saturating_add(1));
    history.push(Revision { number: number.max(next), template });
}
