//! Adds every workload to the world, inferring from pods those that the input leaves out, so that it starts at rest.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::build::{namespace_of, namespaces_with};
use super::clock::Clock;
use super::coverage::{Coverage, Scope};
use super::owners::{self, Key, Owner, Owners};
use super::pods::{self, Member};
use super::spec::Specs;
use super::{Assumptions, revisions, settings, startup, templates};
use crate::model::*;
use crate::snapshot::objects as raw;
use crate::snapshot::{Kind, Objects, Snapshot};

/// A wider span of ordinals than this does not mean that so many pods exist.
const WIDEST_ORDINALS: u32 = 10_000;

pub(super) struct Builder<'a> {
    owners: &'a Owners<'a>,
    coverage: &'a Coverage,
    assumptions: &'a Assumptions,
    clock: Clock,
    specs: &'a mut Specs,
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
        let mut template = templates::of_pods(&key.kind, written, made, self.specs);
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
        let template = self.template(key, Some(&raw.spec.template), &by_hash.remove("").unwrap_or_default(), None);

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

    /// A workload that only its pods speak of. All of them count as up to date, since no strategy is known.
    fn infer(&mut self, key: &Key, owner: &Owner, made: &[&raw::Pod], visible: u32) -> Workload {
        let template = self.template(key, None, made, Some(templates::digest_of((key.kind.name(), &key.name))));
        let mut workload = Workload {
            kind: key.kind.clone(),
            namespace: key.namespace.clone(),
            name: key.name.clone(),
            source: Source::Inferred,
            missing: self.is_gone(key),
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
    fn is_gone(&self, key: &Key) -> bool {
        match key.kind {
            WorkloadKind::DaemonSet => {
                self.coverage.complete || (!self.coverage.damaged && self.with_daemon_sets.contains(&key.namespace))
            }
            WorkloadKind::ReplicaSet | WorkloadKind::StatefulSet | WorkloadKind::Job => self.coverage.complete,
            _ => false,
        }
    }

    /// Makes a Deployment and its ReplicaSets agree on which is current, and on how many pods there are.
    fn join(&mut self, key: &Key, top: &mut Workload, keys: &[&Key], sets: &mut Vec<Draft<'a>>) {
        let owners = self.owners;
        let owner = &owners.0[key];
        let number = |index: usize| {
            keys.get(index).and_then(|key| owners.0[*key].raw?.metadata.annotations.revision.parse::<u32>().ok())
        };
        let is_listed = |index: &usize| sets[*index].workload.source == Source::Input;
        let equal = (0..sets.len())
            .filter(|index| is_listed(index) && sets[*index].workload.template.digest == top.template.digest);
        let newest = (0..sets.len()).filter(|index| !(top.paused && is_listed(index)));
        let rank = |index: &usize| (sets[*index].workload.replicas > 0, number(*index));
        let current = match equal.max_by_key(rank).or(newest.max_by_key(rank)) {
            Some(current) => current,
            None if owner.status().is_none() => return push_revision(&mut top.history, 1, top.template.clone()),
            None => {
                sets.push(Draft { workload: empty_replica_set(top), pods: &[], outdated: BTreeMap::new() });
                sets.len() - 1
            }
        };
        let present = &mut sets[current].workload;
        let mut template = Template::clone(&present.template);
        if owner.raw.is_some() {
            template.digest = top.template.digest;
            present.template = Arc::new(template.clone());
            template.labels = top.template.labels.clone();
        } else {
            template.labels = template.labels.without("pod-template-hash").without("rollouts-pod-template-hash");
            (top.selector, top.created) = (Some(Selector::of(&template.labels)), present.created);
        }
        top.template = Arc::new(template);
        self.count_replicas(key, top, sets, current);

        let mut order: Vec<usize> = (0..sets.len()).collect();
        order.sort_by_key(|index| (*index == current, number(*index)));
        top.history.clear();
        for index in order {
            let set = &mut sets[index].workload;
            if set.source != Source::Input || index == current {
                set.min_ready = top.min_ready;
            }
            let template = match index == current {
                true => top.template.clone(),
                false => Arc::new(Template {
                    labels: set.template.labels.without("pod-template-hash"),
                    ..Template::clone(&set.template)
                }),
            };
            push_revision(&mut top.history, number(index).unwrap_or(0), template);
        }
    }

    fn count_replicas(&self, key: &Key, top: &mut Workload, sets: &mut [Draft], current: usize) {
        let owner = &self.owners.0[key];
        let sum = |of: fn(&Workload) -> u32| sets.iter().fold(0_u32, |sum, set| sum.saturating_add(of(&set.workload)));
        let (wanted, unseen, unseen_ready) =
            (sum(|set| set.replicas), sum(|set| set.unseen), sum(|set| set.unseen_ready));
        if owner.raw.is_none() {
            top.replicas = wanted;
            return;
        }
        let present = &mut sets[current].workload;
        if present.source == Source::Input {
            return;
        }
        if let Some(status) = owner.status().filter(|_| self.coverage.scope != Scope::Whole) {
            let (visible, ready) = self.owners.visible(key, owner);
            present.unseen = status.pods().saturating_sub(visible).saturating_sub(unseen);
            present.unseen_ready =
                status.ready_pods().saturating_sub(ready).saturating_sub(unseen_ready).min(present.unseen);
        }
        let is_alone = wanted == present.replicas;
        present.replicas = if is_alone { top.replicas } else { present.replicas + present.unseen };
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

fn empty_replica_set(deployment: &Workload) -> Workload {
    Workload {
        kind: WorkloadKind::ReplicaSet,
        namespace: deployment.namespace.clone(),
        name: format!("{}-current", deployment.name).into(),
        source: Source::Inferred,
        created: deployment.created,
        selector: deployment.selector.clone(),
        template: deployment.template.clone(),
        ..Workload::default()
    }
}
