//! What is worth telling about the drains of a run. Each title reads as a clause, so that a headline can quote it.

mod blockers;
mod downtime;
mod losses;
mod moves;
mod stuck;

use std::collections::BTreeMap;

pub(super) use self::blockers::explain as explain_blocker;
pub(crate) use self::blockers::findings as blockers;
pub(crate) use self::stuck::{Hold, findings as held};
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::model::{PodId, World};
use crate::report::words::{count, list};
use crate::report::{Finding, Subject};

/// The findings of every drain in a run: what stops it, then what it harms, the gravest first.
pub(crate) fn findings(sim: &Sim, coverage: &Coverage) -> Vec<Finding> {
    let mut found = blockers(sim);
    found.extend(held(sim, &mut sim.drains.iter().map(|(_, drain)| drain)));
    found.extend(harms(sim, coverage));
    Finding::rank(&mut found);
    found
}

/// What the drains of a run cost, whether or not they finish.
pub(crate) fn harms(sim: &Sim, coverage: &Coverage) -> Vec<Finding> {
    let mut found = losses::failed_jobs(sim);
    found.extend(downtime::findings(sim, coverage));
    found.extend(moves::findings(sim));
    found.extend(losses::findings(sim));
    found
}

/// One or two pods by name; more by number.
pub(crate) fn named(world: &World, pods: &[PodId]) -> String {
    if pods.len() > 2 { count(pods.len(), "pod") } else { list(pods.iter().map(|&pod| world.pods[pod].key())) }
}

pub(crate) fn subjects(world: &World, pods: &[PodId]) -> Vec<Subject> {
    pods.iter().map(|&pod| Subject::pod(world, pod)).collect()
}

fn grouped<K: Ord, V>(pairs: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups
}

/// A line for each of the first few, and a count of the rest.
pub(crate) fn with_details(mut finding: Finding, lines: impl IntoIterator<Item = String>) -> Finding {
    const MOST: usize = 8;
    let mut lines = lines.into_iter();
    finding.details.extend(lines.by_ref().take(MOST));
    match lines.count() {
        0 => finding,
        more => finding.detail(format!("And {more} more.")),
    }
}
