//! A line for each manifest, of whatever kind: where it stands, which of its fields differ from another's, what it names.
//!
//! Only a review reads it. A field leaves a digest, and a stored scenario a serial number.

mod fields;
mod stand_ins;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::fields::CLAIM_TEMPLATES;
pub(crate) use self::stand_ins::StandIn;
use super::objects::{Digest, Text};
use super::saved::Serials;
use super::{Kind, Snapshot, key, limits};

/// Where a manifest is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Location {
    /// The name of the source, as it was given to the reader.
    pub file: String,
    /// Its first line, counted from 1.
    pub line: usize,
    /// The template that it was rendered from, by Helm's `# Source:` comment.
    pub source: Option<String>,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, line {}", self.file, self.line)?;
        self.source.iter().try_for_each(|source| write!(f, ", from {source}"))
    }
}

/// By kind, and by `namespace/name` or name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inventory(Arc<BTreeMap<(String, String), Entry>>);

/// Two inputs with the same objects are equal, wherever those were written.
impl PartialEq for Inventory {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Entry {
    pub kind: String,
    /// Empty if it is left to `-n`, and `None` for a kind that has none.
    pub namespace: Option<String>,
    pub name: String,
    pub location: Location,
    /// A workload that was listed from a cluster. Of its fields, only the claim templates can be compared.
    pub is_live: bool,
    /// A hook of Helm or Argo CD that is not part of what runs, and so is not among the objects.
    pub is_hook: bool,
    pub fields: BTreeMap<String, Digest>,
    /// Those that its pods cannot start without.
    pub needs_secrets: BTreeSet<String>,
    /// The Secret that it is, or that an operator makes of it.
    pub makes_secret: Option<String>,
    pub stand_in: Option<StandIn>,
}

/// Kinds with no namespace that are not read, besides those whose name starts with `Cluster`.
const CLUSTER_WIDE: [&str; 6] = [
    "APIService",
    "CustomResourceDefinition",
    "GatewayClass",
    "IngressClass",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
];

fn text(value: &Value) -> String {
    Text::deserialize(value).map(|text| text.to_string()).unwrap_or_default()
}

impl Entry {
    /// `None` for what a cluster or a controller made, but for a workload that a manifest may update.
    pub(super) fn of(api_version: &str, kind: &str, tree: &Value, location: impl FnOnce() -> Location) -> Option<Self> {
        let (known, metadata) = (Kind::of(api_version, kind), &tree["metadata"]);
        let is_live = ["resourceVersion", "creationTimestamp"].iter().any(|field| !metadata[field].is_null())
            || !metadata["ownerReferences"].is_null()
            || (known == Some(Kind::Pod) && !tree["status"]["phase"].is_null());
        let rolls = matches!(known, Some(Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet));
        if is_live && !rolls {
            return None;
        }
        let names = [text(&metadata["name"]), text(&metadata["generateName"]).trim_end_matches('-').to_owned()];
        let name = names.into_iter().find(|name| !name.is_empty())?;
        let is_namespaced =
            known.map_or(!kind.starts_with("Cluster") && !CLUSTER_WIDE.contains(&kind), Kind::is_namespaced);
        let is_hook = !is_live && is_hook(known, &metadata["annotations"]);
        Some(Self {
            // A custom resource may borrow the name of a kind.
            kind: match api_version.split_once('/') {
                Some((group, _)) if known.is_none() && Kind::of("", kind).is_some() => format!("{kind}.{group}"),
                _ => kind.to_owned(),
            },
            namespace: is_namespaced.then(|| text(&metadata["namespace"])),
            location: location(),
            is_live,
            is_hook,
            fields: if is_live { fields::of_live(tree) } else { fields::of(tree) },
            needs_secrets: fields::secrets(&tree["spec"]["template"]["spec"]),
            makes_secret: fields::made_secret(kind, &name, tree),
            stand_in: if is_hook { None } else { StandIn::of(api_version, kind, tree) },
            name,
        })
    }

    pub fn key(&self) -> String {
        self.namespace.as_ref().map_or_else(|| self.name.clone(), |namespace| key(namespace, &self.name))
    }

    /// The fields that differ from those of an earlier one, if that can be told.
    pub fn differences<'a>(&'a self, old: &'a Self) -> Option<Vec<&'a str>> {
        let series = |it: &Self| it.fields.values().next().map(|digest| digest.series());
        let is_comparable = series(self).zip(series(old)).is_none_or(|(one, other)| one == other);
        let names: BTreeSet<&String> = self.fields.keys().chain(old.fields.keys()).collect();
        let differing = names.into_iter().filter(|name| self.fields.get(*name) != old.fields.get(*name));
        is_comparable.then(|| differing.map(String::as_str).collect())
    }
}

/// A hook's ConfigMap or account is still there after the install. Its pods are not, and a test is never installed.
fn is_hook(kind: Option<Kind>, annotations: &Value) -> bool {
    let said = ["helm.sh/hook", "argocd.argoproj.io/hook"].map(|name| text(&annotations[name]));
    let events: Vec<&str> =
        said.iter().flat_map(|it| it.split(',')).map(str::trim).filter(|it| !it.is_empty()).collect();
    let is_never_applied = events.iter().all(|event| event.starts_with("test") || *event == "Skip");
    !events.is_empty() && (is_never_applied || matches!(kind, Some(Kind::Pod | Kind::Job)))
}

impl Inventory {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values()
    }

    pub fn get(&self, kind: &str, key: &str) -> Option<&Entry> {
        self.0.get(&(kind.to_owned(), key.to_owned()))
    }

    /// Whether it is of manifests, and so has a line for every object.
    pub fn is_whole(&self) -> bool {
        !self.0.is_empty() && self.entries().all(|entry| !entry.is_live)
    }

    pub fn add(&mut self, entries: impl IntoIterator<Item = Entry>) {
        for entry in entries {
            if self.0.len() < limits::OBJECTS {
                Arc::make_mut(&mut self.0).insert((entry.kind.clone(), entry.key()), entry);
            }
        }
    }

    /// As a scenario stores it. Of a cluster's workloads, only those that `change` updates are kept.
    pub fn stored(&self, change: &Self, serials: &mut Serials) -> Vec<Entry> {
        let is_updated = |own: &Entry| change.entries().any(|it| (&it.kind, &it.name) == (&own.kind, &own.name));
        let mut entries: Vec<Entry> = self.entries().filter(|it| !it.is_live || is_updated(it)).cloned().collect();
        for entry in &mut entries {
            let template = entry.stand_in.as_mut().and_then(StandIn::digest_mut);
            for digest in entry.fields.values_mut().chain(template) {
                *digest = serials.number(*digest);
            }
        }
        entries
    }
}

impl Snapshot {
    /// With kubectl's `-n` given to every manifest that names no namespace, of whatever kind.
    pub(crate) fn placed_in(&self, namespace: Option<&str>) -> Self {
        let Some(namespace) = namespace else { return self.clone() };
        let mut inventory = Inventory::default();
        inventory.add(self.inventory.entries().cloned().map(|mut entry| {
            entry.namespace.iter_mut().filter(|own| own.is_empty()).for_each(|own| *own = namespace.to_owned());
            entry
        }));
        Self { inventory, ..self.in_namespace(Some(namespace)) }
    }
}
