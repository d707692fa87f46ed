//! Writes a snapshot back as trimmed Kubernetes objects, and takes in what a scenario file says beside them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::objects::{DIGEST_ANNOTATION, Digest};
use super::{Kind, Notes, Objects, Problem, limits};

/// The `kind` of the item that makes a list a scenario, and the start of its `apiVersion`.
pub(crate) const SCENARIO_KIND: &str = "Scenario";
pub(crate) const SCENARIO_GROUP: &str = "drainplan/v";
/// The newest format of scenario files and links that this program knows.
pub(crate) const SCENARIO_VERSION: u32 = 1;

/// Hands out serial numbers in place of digests, which would let a guess at a secret be checked.
pub(crate) struct Serials {
    given: BTreeMap<Digest, Digest>,
    first: u64,
}

impl Serials {
    /// Numbers that will not be taken for any that these objects have from an earlier scenario.
    pub fn after<'a>(all: impl IntoIterator<Item = &'a Objects>) -> Self {
        let series = all.into_iter().flat_map(Objects::digests).filter_map(Digest::series).max();
        Self { given: BTreeMap::new(), first: series.map_or(0, |series| series + 1) * Digest::SERIES + 1 }
    }

    /// Leaves the digests of these objects as they are. Only for objects that are shown in full anyway.
    pub fn spare(&mut self, shown: &Objects) {
        self.given.extend(shown.digests().map(|digest| (digest, digest)));
    }

    fn replace(&mut self, metadata: Option<&mut Value>) {
        let Some(slot) = metadata.and_then(|metadata| metadata.get_mut("annotations")?.get_mut(DIGEST_ANNOTATION))
        else {
            return;
        };
        if let Ok(digest) = Digest::deserialize(&*slot) {
            *slot = json!(self.number(digest));
        }
    }

    /// A serial number stays as it is.
    pub(super) fn number(&mut self, digest: Digest) -> Digest {
        let next = Digest(self.first + self.given.len() as u64);
        if digest.series().is_some() { digest } else { *self.given.entry(digest).or_insert(next) }
    }
}

/// Calls `$each` with every map of [`Objects`], and with what tells the kind of an entry. The pattern has no `..`, so a
/// map that is added there and not here does not compile.
macro_rules! every_map {
    ($objects:expr, $each:ident) => {{
        #[deny(unused_variables)]
        let Objects {
            nodes,
            workloads,
            pods,
            budgets,
            autoscalers,
            volumes,
            claims,
            priority_classes,
            revisions,
            storage_classes,
            csi_nodes,
            node_pools,
            node_claims,
            services,
            ingresses,
            quotas,
            limit_ranges,
            webhooks,
            others,
        } = $objects;
        [
            $each(nodes, |_| Kind::Node),
            $each(workloads, |(_, kind)| *kind),
            $each(pods, |_| Kind::Pod),
            $each(budgets, |_| Kind::PodDisruptionBudget),
            $each(autoscalers, |_| Kind::HorizontalPodAutoscaler),
            $each(volumes, |_| Kind::PersistentVolume),
            $each(claims, |_| Kind::PersistentVolumeClaim),
            $each(priority_classes, |_| Kind::PriorityClass),
            $each(revisions, |_| Kind::ControllerRevision),
            $each(storage_classes, |_| Kind::StorageClass),
            $each(csi_nodes, |_| Kind::CSINode),
            $each(node_pools, |_| Kind::NodePool),
            $each(node_claims, |_| Kind::NodeClaim),
            $each(services, |_| Kind::Service),
            $each(ingresses, |_| Kind::Ingress),
            $each(quotas, |_| Kind::ResourceQuota),
            $each(limit_ranges, |_| Kind::LimitRange),
            $each(webhooks, |(kind, _)| *kind),
            $each(others, |(kind, _)| *kind),
        ]
    }};
}

type Entries<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

impl Objects {
    pub fn len(&self) -> usize {
        fn len<K, T>(map: &BTreeMap<K, T>, _: fn(&K) -> Kind) -> usize {
            map.len()
        }
        every_map!(self, len).into_iter().sum()
    }

    /// Every object, as the reader would read it back.
    pub fn write<'a>(&'a self, serials: &'a mut Serials) -> impl Iterator<Item = Value> {
        fn values<'a, K, T: Serialize>(map: &'a BTreeMap<K, T>, kind: fn(&K) -> Kind) -> Entries<'a, (Kind, Value)> {
            Box::new(map.iter().map(move |(key, object)| (kind(key), json!(object))))
        }
        let mut nodes_of_pods = self.pods.values().map(|pod| pod.node_name.given());
        every_map!(self, values).into_iter().flatten().map(move |(kind, mut value)| {
            if kind == Kind::Pod
                && let Some(node) = nodes_of_pods.next().flatten()
            {
                value["spec"]["nodeName"] = json!(node);
            }
            (value["apiVersion"], value["kind"]) = (kind.api_version().into(), kind.name().into());
            for path in ["/metadata", "/spec/template/metadata", "/data/spec/template/metadata"] {
                serials.replace(value.pointer_mut(path));
            }
            value
        })
    }

    /// How many there are of each kind that has any.
    pub fn counts(&self) -> BTreeMap<Kind, usize> {
        fn kinds<'a, K, T>(map: &'a BTreeMap<K, T>, kind: fn(&K) -> Kind) -> Entries<'a, Kind> {
            Box::new(map.keys().map(kind))
        }
        let mut counts = BTreeMap::new();
        for kind in every_map!(self, kinds).into_iter().flatten() {
            *counts.entry(kind).or_default() += 1;
        }
        counts
    }

    fn digests(&self) -> impl Iterator<Item = Digest> {
        let workloads = self.workloads.values().map(|workload| &workload.spec.template.metadata);
        let revisions = self.revisions.values().map(|revision| &revision.data.spec.template.metadata);
        workloads
            .chain(revisions)
            .chain(self.settings().map(|(_, _, metadata)| metadata))
            .filter_map(|it| it.annotations.digest)
    }
}

impl Notes {
    /// Adds the notes of a stored input, so that it is as partial and as damaged as it was.
    pub(crate) fn absorb(&mut self, stored: Notes) {
        let room = limits::PROBLEMS.saturating_sub(self.problems.len());
        let unlisted = stored.more_problems.saturating_add(stored.problems.len().saturating_sub(room));
        self.more_problems = self.more_problems.saturating_add(unlisted);
        self.problems.extend(stored.problems.into_iter().take(room).map(Problem::with_own_command));
        for (kind, count) in stored.passed_over.into_iter().take(limits::KINDS) {
            let total = self.passed_over.entry(kind).or_default();
            *total = total.saturating_add(count);
        }
        self.damaged |= stored.damaged;
        self.bundle = self.bundle.or(stored.bundle);
        self.lacks_admission_fields |= stored.lacks_admission_fields;
        self.empty_list |= stored.empty_list;
        self.listed.extend(stored.listed);
        self.forbidden.extend(stored.forbidden);
        self.budgets_only_in.extend(stored.budgets_only_in);
    }
}

pub(super) fn is_scenario(object: &Value) -> bool {
    object["kind"] == SCENARIO_KIND
        && object["apiVersion"].as_str().is_some_and(|version| version.starts_with(SCENARIO_GROUP))
}

/// The notes in a scenario's own item, if its format is one that is known.
pub(super) fn notes_of(scenario: &Value) -> Result<Notes, Box<Problem>> {
    let version = scenario["apiVersion"].as_str().and_then(|text| text.strip_prefix(SCENARIO_GROUP)?.parse().ok());
    if !version.is_some_and(|version| (1..=SCENARIO_VERSION).contains(&version)) {
        return Err(Problem::of(super::ProblemKind::NewerScenario).into());
    }
    let notes = Option::<Notes>::deserialize(&scenario["input"]).map(Option::unwrap_or_default);
    notes.map_err(|error| Problem::broken(Some("The scenario".to_owned()), &super::problem::cause(&error)).into())
}
