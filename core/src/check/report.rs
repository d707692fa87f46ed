//! The answer to "is this cluster ready to be drained?".

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ledger::Entry;
use super::{Check, CheckOptions, ranking};
use crate::Error;
use crate::model::{Labels, NodeId};
use crate::report::words::{count, list};
use crate::report::{Assumed, Finding, SCHEMA_VERSION, Severity, State, Unchecked};
use crate::waiver::Waiver;

/// What stands between a cluster and a drain of each of its nodes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CheckReport {
    /// See [`crate::report::SCHEMA_VERSION`].
    pub schema_version: u32,
    /// The version of kubectl and Kubernetes that is modelled.
    pub kubernetes_version: String,
    /// The answer at a glance. It fails if any finding is an error.
    pub state: State,
    /// The answer in a sentence or two.
    pub headline: String,
    /// The id of the drainer whose flags were used.
    pub profile: String,
    /// The flags of each drain.
    pub flags: Vec<String>,
    /// The one team that the findings are narrowed to.
    pub owner: Option<String>,
    /// What to fix first comes first.
    pub findings: Vec<CheckFinding>,
    /// The findings that a waiver in force covers. They count for nothing else.
    pub waived: Vec<CheckFinding>,
    /// The waivers that cover no finding.
    pub unused_waivers: Vec<Waiver>,
    /// Every node, by name.
    pub nodes: Vec<CheckNode>,
    /// What the input could not settle.
    pub unchecked: Vec<Unchecked>,
    /// What was taken for granted.
    pub assumed: Vec<Assumed>,
}

/// One cause in one workload, with the nodes that it affects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CheckFinding {
    /// Its first subject is the workload, where it has one.
    #[serde(flatten)]
    pub finding: Finding,
    /// The team that it goes to.
    pub owner: String,
    /// The nodes that it affects.
    pub nodes: Vec<String>,
    /// Those of them whose drain it stops.
    pub blocks: Vec<String>,
    /// The node whose drain shows it; `None` if no single drain does.
    pub shown_on: Option<String>,
    /// The workload's labels, as `key=value`.
    pub labels: Vec<String>,
    /// A patch to the manifest, for a finding that no drain shows. [`Check::fixes`] has those of the others.
    pub patch: Option<String>,
    /// Its waiver, which has expired unless the finding is among the waived.
    pub waiver: Option<Waiver>,
}

/// A node, and how its drain would go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CheckNode {
    /// Its name.
    pub name: String,
    /// Its pool, if its labels name one.
    pub pool: Option<String>,
    /// Its zone, if it is labelled with one.
    pub zone: Option<String>,
    /// It fails if the drain would not finish. `None` until its turn has come.
    pub state: Option<State>,
}

impl Check {
    /// The answer, as far as the check has come.
    pub fn report(&self, options: &CheckOptions) -> CheckReport {
        let world = &self.cluster.world;
        let all = ranking::ranked(world, &self.ledger).into_iter().map(|entry| self.tell(entry, options));
        let (waived, findings): (Vec<CheckFinding>, Vec<CheckFinding>) =
            all.partition(|it| it.waiver.as_ref().is_some_and(|waiver| !waiver.has_expired(options.now)));
        let is_unused = |waiver: &&Waiver| {
            self.done == self.nodes.len() && !waived.iter().chain(&findings).any(|it| waiver.covers(&it.finding))
        };
        let node = |(turn, &id): (usize, &NodeId)| CheckNode {
            name: world.nodes[id].name.to_string(),
            pool: world.nodes[id].pool().map(|pool| pool.name.into()),
            zone: world.nodes[id].zone().map(|zone| zone.to_string()),
            state: (turn < self.done).then_some(State::Pass),
        };
        let report = CheckReport {
            schema_version: SCHEMA_VERSION,
            kubernetes_version: world.version.to_string(),
            state: State::Pass,
            headline: String::new(),
            profile: self.profile.id.into(),
            flags: self.command().options.words(),
            owner: None,
            unused_waivers: options.waivers.waivers.iter().filter(is_unused).cloned().collect(),
            findings,
            waived,
            nodes: self.nodes.iter().enumerate().map(node).collect(),
            unchecked: self.unchecked.values().cloned().collect(),
            assumed: self
                .assumed
                .values()
                .cloned()
                .chain(self.fewest_runs.as_ref().and_then(|odds| odds.cap()))
                .collect(),
        };
        report.judged()
    }

    fn tell(&self, entry: &Entry, options: &CheckOptions) -> CheckFinding {
        let name = |&id: &NodeId| self.cluster.world.nodes[id].name.to_string();
        let labels = self.labels_of(&entry.who).into_iter().flat_map(Labels::iter);
        let labels: BTreeSet<String> = labels.map(|(key, value)| format!("{key}={value}")).collect();
        CheckFinding {
            finding: entry.finding.clone(),
            owner: self.owner(&entry.who, &options.owner_label),
            nodes: entry.nodes.iter().map(name).collect(),
            blocks: entry.blocked.iter().map(name).collect(),
            shown_on: entry.shown_on.as_ref().map(name),
            labels: labels.into_iter().collect(),
            patch: entry.patch.clone(),
            waiver: options.waivers.of(&entry.finding).cloned(),
        }
    }
}

impl CheckReport {
    /// What the answer does and does not cover.
    pub const SCOPE: &str = "Ready means that each node can be drained, one at a time. \
                             Removed APIs and version skew are other tools' work.";

    /// One team's part, to be sent to them. Fails if no finding is theirs, since the name may be mistyped.
    pub fn of_owner(&self, owner: &str) -> Result<Self, Error> {
        let own = |all: &[CheckFinding]| all.iter().filter(|it| it.owner == owner).cloned().collect::<Vec<_>>();
        let (findings, waived) = (own(&self.findings), own(&self.waived));
        if findings.is_empty() && waived.is_empty() {
            let owners: Vec<&str> = self.owners().into_iter().map(|(name, _)| name).collect();
            let others = if owners.is_empty() { "nobody else".into() } else { owners.join(", ") };
            return Err(Error::new(format!("no finding goes to {owner:?}; there are findings for {others}")));
        }
        Ok(Self { owner: Some(owner.into()), findings, waived, unused_waivers: Vec::new(), ..self.clone() }.judged())
    }

    /// Each team with its counts of errors, warnings and notes, in the order of their first findings.
    #[doc(hidden)]
    pub fn owners(&self) -> Vec<(&str, [usize; 3])> {
        let mut owners = BTreeMap::<&str, (usize, [usize; 3])>::new();
        for (rank, found) in self.findings.iter().enumerate() {
            let column = match found.finding.severity {
                Severity::Error => 0,
                Severity::Warning => 1,
                Severity::Info => 2,
            };
            owners.entry(&found.owner).or_insert((rank, [0; 3])).1[column] += 1;
        }
        let mut owners: Vec<_> = owners.into_iter().collect();
        owners.sort_by_key(|(_, (rank, _))| *rank);
        owners.into_iter().map(|(name, (_, counts))| (name, counts)).collect()
    }
}

impl CheckFinding {
    /// The name by which a waiver knows it.
    pub fn subject(&self) -> &str {
        self.finding.subjects.first().map_or("", |subject| &subject.name)
    }

    /// "Blocks 2 nodes" or "On 1 node".
    #[doc(hidden)]
    pub fn reach(&self) -> String {
        match self.blocks.len() {
            0 => format!("On {}", count(self.nodes.len(), "node")),
            blocked => format!("Blocks {}", count(blocked, "node")),
        }
    }

    /// Its team, its nodes, and any waiver that has expired.
    pub(crate) fn facts(&self) -> String {
        let nodes = if self.blocks.is_empty() { list(&self.nodes) } else { self.blocks.join(", ") };
        let expired = self.waiver.as_ref().map(|it| format!(" Its waiver expired after {}.", it.expiry));
        format!("Team {}. {}: {nodes}.{}", self.owner, self.reach(), expired.unwrap_or_default())
    }
}
