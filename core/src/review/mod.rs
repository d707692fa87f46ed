//! What new manifests do to the next drain, and the rollouts that they start.
//!
//! ```
//! use drainplan_core::cluster::{Assumptions, Cluster};
//! use drainplan_core::review::{Review, ReviewOptions};
//! use drainplan_core::snapshot::Snapshot;
//!
//! let old = "kind: Deployment\nmetadata: {name: web}\n\
//!     spec: {replicas: 2, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web}]}}}\n";
//! let budget = "kind: PodDisruptionBudget\nmetadata: {name: web}\n\
//!     spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}\n";
//! let cluster = Cluster::new(&Snapshot::from_text(old), &Assumptions::default());
//! let new = Snapshot::from_text(&format!("{old}---\n{budget}"));
//! let mut review = Review::new(&cluster, &new, &ReviewOptions::default())?;
//! while review.step()? {}
//! assert_eq!(review.report().findings[0].id, "budget-allows-none");
//! # Ok::<(), drainplan_core::Error>(())
//! ```

mod admission;
mod apply;
mod applying;
mod autoscalers;
mod budgets;
mod chances;
mod change;
mod compare;
mod default_cluster;
mod differences;
mod gaps;
mod headline;
mod listing;
mod locations;
mod others;
mod readiness;
mod references;
mod replicas;
mod report;
mod reshuffle;
mod rollouts;
mod services;
mod slower_drain;
mod stand_ins;
mod workloads;

use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::applying::Applying;
pub use self::change::Change;
pub use self::compare::Outcome;
use self::compare::Trial;
pub use self::report::{Action, NodeChange, ObjectChange, ReviewReport, Trend, WaivedFinding};
use crate::Error;
use crate::analysis::{caveats, findings, runs};
use crate::cluster::Cluster;
use crate::drain::{Drain, DrainCommand, Verdict};
use crate::engine::kubectl::select_nodes;
use crate::report::{Assumed, Finding, Rule, Unchecked};
use crate::snapshot::Snapshot;
use crate::waiver::Waivers;

/// How the manifests are applied, and how the nodes are drained.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// kubectl's `-n`: the namespace of manifests that name none. Empty is `default`.
    pub namespace: String,
    /// The size of the default cluster. `None` is as many nodes as the old manifests need, and at least 3.
    pub default_nodes: Option<u32>,
    /// Between two sets of manifests, an object that only the old set has is deleted.
    pub prune: bool,
    /// Each of its nodes is drained alone; with none, every node is.
    pub drain: DrainCommand,
}

impl ReviewOptions {
    /// The name of the new manifests among a scenario's attachments.
    pub const CHANGE: &str = "change";
    /// The largest default cluster.
    pub const MOST_NODES: u32 = 500;
}

impl Default for ReviewOptions {
    fn default() -> Self {
        // kubectl evicts nothing from a node that it refuses, which would hide what a change does to budgets and room.
        let mut drain = DrainCommand::default();
        (drain.options.ignore_daemonsets, drain.options.delete_emptydir_data, drain.options.force) = (true, true, true);
        Self { namespace: String::new(), default_nodes: None, prune: true, drain }
    }
}

pub(crate) fn rules() -> Vec<&'static Rule> {
    [
        applying::RULES,
        others::RULES,
        references::RULES,
        services::RULES,
        readiness::RULES,
        admission::RULES,
        compare::RULES,
        workloads::RULES,
        replicas::RULES,
        budgets::RULES,
        autoscalers::RULES,
        gaps::RULES,
        slower_drain::RULES,
    ]
    .concat()
}

/// Drains each node before and after a change, a node at a time.
pub struct Review {
    change: Change,
    command: DrainCommand,
    nodes: Vec<String>,
    runs: Vec<[Run; 2]>,
}

/// What is kept of one node's drain.
struct Run {
    verdict: Verdict,
    completes: bool,
    findings: Vec<Finding>,
    unchecked: Vec<Unchecked>,
    assumed: Vec<Assumed>,
}

impl Review {
    /// Applies the manifests. `cluster` is a snapshot, or the old manifests.
    pub fn new(cluster: &Cluster, manifests: &Snapshot, options: &ReviewOptions) -> Result<Self, Error> {
        Self::of(Change::new(cluster, manifests, options)?, options)
    }

    /// The same, of a change that is made already.
    #[doc(hidden)]
    pub fn of(change: Change, options: &ReviewOptions) -> Result<Self, Error> {
        let command = options.drain.clone();
        let world = &change.before().world;
        let mut nodes: Vec<String> = match command.picks_nodes() {
            true => {
                let picked = select_nodes(world, &command.nodes, &command.selector)?;
                picked.into_iter().map(|id| world.nodes[id].name.to_string()).collect()
            }
            false => change.before().nodes().into_iter().map(|node| node.name).collect(),
        };
        if nodes.is_empty() {
            return Err(Error::new(format!("no node matches the selector {:?}", command.selector)));
        }
        if change.objects.is_empty() {
            nodes.clear();
        }
        Ok(Self { change, command: DrainCommand { selector: String::new(), ..command }, nodes, runs: Vec::new() })
    }

    /// Drains one more node, both ways. False once none is left.
    pub fn step(&mut self) -> Result<bool, Error> {
        let Some(node) = self.nodes.get(self.runs.len()) else { return Ok(false) };
        self.command.nodes = vec![node.clone()];
        let run = |cluster| Run::of(cluster, &self.command);
        let ((before, old), (mut after, new)) = (run(self.change.before())?, run(self.change.after())?);
        let only_rolls = self.change.objects.iter().all(|object| object.only_rolls);
        let trial =
            chances::Trial { node, old: &old, new: &new, budget: runs::budget_of_each(self.nodes.len()), only_rolls };
        trial.weigh(&before, &mut after);
        after.findings.extend(slower_drain::find(&before, &after));
        self.runs.push([before, after]);
        Ok(self.runs.len() < self.nodes.len())
    }

    /// How many nodes are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.runs.len(), self.nodes.len())
    }

    /// What got better or worse on the nodes that are done.
    pub fn report(&self) -> ReviewReport {
        self.report_waiving(&Waivers::default(), 0)
    }

    /// The same, without the new findings that a waiver covers. `now` is in seconds since 1970.
    pub fn report_waiving(&self, waivers: &Waivers, now: i64) -> ReviewReport {
        let pairs = || self.nodes.iter().zip(&self.runs);
        let trials: Vec<Trial> = pairs()
            .map(|(node, [before, after])| Trial { node: Some(node), before: before.outcome(), after: after.outcome() })
            .collect();
        let (mut report, trends) = compare::report(&self.change, &trials);
        let row = |((node, [before, after]), trend): ((&String, &[Run; 2]), Trend)| NodeChange {
            name: node.clone(),
            trend,
            before: before.verdict.clone(),
            after: after.verdict.clone(),
            drained_before: before.completes,
            drains: after.completes,
        };
        let rows: Vec<NodeChange> = pairs().zip(trends).map(row).collect();
        report.nodes =
            Trend::ALL.iter().flat_map(|&trend| rows.iter().filter(move |row| row.trend == trend)).cloned().collect();
        report.command = Some(DrainCommand { nodes: vec!["NODE".into()], ..self.command.clone() }.to_string());
        self.runs.iter().for_each(|[_, after]| after.add_caveats(&mut report));
        locations::add(&self.change.manifests, &self.change.objects, &mut report.findings);
        report.waive(waivers, now);
        headline::conclude(report, &self.change, None)
    }
}

impl Run {
    fn of(cluster: &Cluster, command: &DrainCommand) -> Result<(Self, Drain), Error> {
        let (drain, coverage) = (Drain::run(cluster, command)?, &cluster.coverage);
        let (findings, unchecked) =
            (findings::findings(&drain.sim, coverage), caveats::unchecked(&drain.sim, coverage));
        let run = Self {
            verdict: drain.judge(&findings, &unchecked, None),
            completes: drain.kubectl().exit_code() == Some(0),
            assumed: caveats::assumed(&drain.sim, coverage),
            findings,
            unchecked,
        };
        Ok((run, drain))
    }

    fn outcome(&self) -> Outcome<'_> {
        Outcome { completes: self.completes, findings: &self.findings }
    }

    /// Each kind of caveat is told once, and start-up times only for the workloads that change.
    fn add_caveats(&self, report: &mut ReviewReport) {
        for doubt in &self.unchecked {
            if !report.unchecked.iter().any(|known| known.id == doubt.id) {
                report.unchecked.push(doubt.clone());
            }
        }
        for assumed in &self.assumed {
            let matters = assumed.workload.as_ref().is_none_or(|key| report.objects.iter().any(|it| it.name == *key));
            if matters && !report.assumed.iter().any(|it| it.id == assumed.id && it.workload == assumed.workload) {
                report.assumed.push(assumed.clone());
            }
        }
    }
}
