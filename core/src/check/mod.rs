//! Whether a whole cluster is ready to be drained, and who must fix what.
//!
//! Each node is drained alone, and the results are turned round: one finding for each workload and cause.

mod drains;
mod headline;
mod ledger;
mod metrics;
mod owners;
mod ranking;
mod report;
pub(crate) mod standing;
mod wording;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::ledger::{Ledger, Who};
pub use self::report::{CheckFinding, CheckNode, CheckReport};
use crate::Error;
use crate::cluster::Cluster;
use crate::drain::{DrainCommand, DrainOptions};
use crate::fix::{Fix, fixes_of_part};
use crate::model::{NodeId, Source};
use crate::plan::{PlanOptions, Profile};
use crate::report::{Assumed, Odds, Unchecked};
use crate::waiver::Waivers;

/// How a check's findings are told. None of it changes what is simulated.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct CheckOptions {
    /// The label whose value names a workload's team. If it is empty, or a workload lacks it, the namespace does.
    pub owner_label: String,
    /// The findings that are accepted.
    pub waivers: Waivers,
    /// The present time in seconds since 1970, by which waivers expire.
    pub now: i64,
}

/// A check of every node, which goes on one node at a time.
pub struct Check {
    cluster: Cluster,
    profile: &'static Profile,
    /// The drainer's own flags.
    flags: DrainOptions,
    nodes: Vec<NodeId>,
    done: usize,
    ledger: Ledger,
    /// By id and message.
    unchecked: BTreeMap<(String, String), Unchecked>,
    /// By id.
    assumed: BTreeMap<String, Assumed>,
    /// Of the drains whose seeded runs were capped.
    fewest_runs: Option<Odds>,
}

impl Check {
    /// Finds what needs no drain. `profile` is the id of the drainer whose flags are used, and may be empty.
    pub fn new(cluster: &Cluster, profile: &str) -> Result<Self, Error> {
        let profile = Profile::named(profile)?;
        let listed = cluster.world.live_nodes().filter(|(_, node)| node.source != Source::Assumed);
        let mut check = Self {
            cluster: cluster.clone(),
            profile,
            flags: PlanOptions::default().under(profile).flags,
            nodes: listed.map(|(id, _)| id).collect(),
            done: 0,
            ledger: Ledger::default(),
            unchecked: BTreeMap::new(),
            assumed: BTreeMap::new(),
            fewest_runs: None,
        };
        if check.nodes.is_empty() {
            return Err(Error::new("the input has no nodes to drain; add the cluster's nodes and pods"));
        }
        standing::entries(&check).into_iter().for_each(|entry| check.ledger.add(entry));
        check.doubt(standing::traffic_doubt(cluster));
        Ok(check)
    }

    /// Drains one more node. False if none was left.
    pub fn step(&mut self) -> Result<bool, Error> {
        let Some(&node) = self.nodes.get(self.done) else { return Ok(false) };
        self.drain(node)?;
        self.done += 1;
        Ok(true)
    }

    /// How many nodes are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.nodes.len())
    }

    /// The fixes that remove a finding from the drain that shows it, the least harmful first. Each is played.
    pub fn fixes(&self, found: &CheckFinding) -> Vec<Fix> {
        let world = &self.cluster.world;
        let (Some(node), Some(chief)) = (&found.shown_on, found.finding.subjects.first()) else { return Vec::new() };
        let who = Who::of(world, chief);
        let command = DrainCommand { nodes: vec![node.clone()], ..self.command() };
        let fixes = fixes_of_part(&self.cluster, Rc::new(command), |sim, finding| {
            let is_it = finding.id == found.finding.id && Who::all(sim, finding).contains(&who);
            is_it.then(|| who.part_of(sim, finding))
        });
        // A flag gets one drain through, and leaves the cluster as it was.
        fixes.into_iter().flatten().filter(|fix| !fix.edits.is_empty()).collect()
    }

    /// The drainer's flags, and those that keep kubectl from refusing a node outright.
    fn command(&self) -> DrainCommand {
        let options =
            DrainOptions { force: true, ignore_daemonsets: true, delete_emptydir_data: true, ..self.flags.clone() };
        DrainCommand { options, ..DrainCommand::default() }
    }

    fn doubt(&mut self, doubts: impl IntoIterator<Item = Unchecked>) {
        self.unchecked.extend(doubts.into_iter().map(|it| ((it.id.clone(), it.message.clone()), it)));
    }
}
