use std::fmt::Debug;

use drainplan_core::Error;
use drainplan_core::cluster::Cluster;
use drainplan_core::drain::{DrainCommand, Verdict};
use drainplan_core::report::{Assumed, Finding, State, Unchecked};
use drainplan_core::review::*;
use drainplan_core::snapshot::Snapshot;

use super::Data;

implements!(Action: Data + Copy + Eq);
variants!(Action: Created, Changed, Removed, Rejected);
const _: fn(Action) -> &'static str = Action::label;

implements!(Change);
const _: fn(&Change) -> &Cluster = Change::after;
const _: fn(&Change) -> &Cluster = Change::before;
const _: fn(&Change) -> &[Finding] = Change::findings;
const _: fn(&Cluster, &Snapshot, &ReviewOptions) -> Result<Change, Error> = Change::new;
const _: fn(&Change, &str, Outcome<'_>, Outcome<'_>) -> ReviewReport = Change::compare;

implements!(NodeChange: Data);
fields!(NodeChange { name: String, trend: Trend, before: Verdict, after: Verdict, drained_before: bool, drains: bool });
const _: [&str; 4] = NodeChange::COLUMNS;
const _: fn(&NodeChange) -> [String; 4] = NodeChange::cells;

implements!(ObjectChange: Data);
fields!(ObjectChange { kind: String, name: String, action: Action, details: Vec<String>, rollout: Option<Verdict> });

implements!(Outcome<'static>: Clone + Copy + Debug);
const _: fn(bool, &[Finding]) -> Outcome<'_> = |completes, findings| Outcome { completes, findings };
const _: fn(Outcome<'_>) -> (bool, &[Finding]) = |Outcome { completes, findings }| (completes, findings);

implements!(Review);
const _: fn(&Cluster, &Snapshot, &ReviewOptions) -> Result<Review, Error> = Review::new;
const _: fn(&Review) -> (usize, usize) = Review::progress;
const _: fn(&Review) -> ReviewReport = Review::report;
const _: fn(&mut Review) -> Result<bool, Error> = Review::step;

implements!(ReviewOptions: Data + Default);
fields!(ReviewOptions { namespace: String, default_nodes: Option<u32>, prune: bool, drain: DrainCommand });
const _: &str = ReviewOptions::CHANGE;
const _: u32 = ReviewOptions::MOST_NODES;

implements!(ReviewReport: Data);
fields!(ReviewReport {
    schema_version: u32,
    state: State,
    headline: String,
    basis: String,
    command: Option<String>,
    objects: Vec<ObjectChange>,
    nodes: Vec<NodeChange>,
    findings: Vec<Finding>,
    resolved: Vec<Finding>,
    unchecked: Vec<Unchecked>,
    assumed: Vec<Assumed>,
});
const _: fn(&ReviewReport) -> String = ReviewReport::markdown;
const _: fn(&ReviewReport) -> (Vec<[String; 4]>, Option<String>) = ReviewReport::node_rows;

implements!(Trend: Data + Copy + Eq);
variants!(Trend: Worse, Better, Moved, Same);
const _: fn(Trend) -> &'static str = Trend::label;
