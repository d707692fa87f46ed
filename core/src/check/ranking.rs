//! The order in which findings are best fixed, and which of them only repeat another.

use std::cmp::Reverse;

use super::ledger::{Entry, Ledger};
use super::standing::budgets::BUDGET_AT_MINIMUM;
use super::standing::{placement, traffic};
use crate::analysis::audience::Audience;
use crate::analysis::findings::brief_outage::BRIEF_OUTAGE;
use crate::analysis::findings::do_not_evict_ignored::DO_NOT_EVICT_IGNORED;
use crate::analysis::findings::work_interrupted::WORK_INTERRUPTED;
use crate::analysis::karpenter::{DRIFT_BLOCKED, DRIFT_BLOCKED_BY_PDB};
use crate::model::World;
use crate::report::{Class, Severity};

/// Among findings of one severity, from the least pressing to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stake {
    Other,
    Restart,
    MayHang,
    Data,
    Users,
    Hangs,
}

pub(super) fn ranked<'a>(world: &World, ledger: &'a Ledger) -> Vec<&'a Entry> {
    let news = |group: &'a [Entry]| group.iter().filter(move |entry| !group.iter().any(|other| repeats(entry, other)));
    let mut entries: Vec<&Entry> = ledger.groups().flat_map(news).collect();
    entries.sort_by_cached_key(|entry| {
        let audience = entry.who.workload().map_or(Audience::NoService, |id| Audience::of(world, id));
        let reach = (entry.blocked.len(), audience.rank(), !entry.finding.is(&BRIEF_OUTAGE), entry.nodes.len());
        let replicas = entry.who.workload().map(|id| world.workloads[id].replicas);
        Reverse((entry.finding.severity, stake(entry, &audience), reach, replicas))
    });
    entries
}

fn stake(entry: &Entry, audience: &Audience) -> Stake {
    match entry.finding.class() {
        _ if !entry.blocked.is_empty() => Stake::Hangs,
        _ if entry.finding.is(&traffic::TRAFFIC_RISK) => Stake::Users,
        _ if entry.finding.is(&BUDGET_AT_MINIMUM) => Stake::MayHang,
        Class::Outage if entry.finding.is(&BRIEF_OUTAGE) && audience.severity() < Severity::Error => Stake::Restart,
        Class::Outage => Stake::Users,
        Class::DataLoss => Stake::Data,
        Class::Refusal | Class::Hold | Class::Stall | Class::Pending | Class::Degraded => Stake::MayHang,
        Class::Procedure | Class::Risk => Stake::Other,
    }
}

/// Whether `other`, which is about the same workload, already tells what `entry` would.
fn repeats(entry: &Entry, other: &Entry) -> bool {
    let (lesser, greater) = (&entry.finding, &other.finding);
    // Karpenter gives up on more nodes than kubectl hangs on, but the owner has the one PDB to fix.
    if lesser.is(&DRIFT_BLOCKED_BY_PDB) && entry.blocked.is_empty() && !other.blocked.is_empty() {
        return true;
    }
    let is_told = match greater.class() {
        _ if greater.rule().outweighs.iter().any(|rule| lesser.is(rule)) => true,
        Class::Hold if !other.blocked.is_empty() => {
            lesser.is(&DRIFT_BLOCKED_BY_PDB) || lesser.class() == Class::Pending
        }
        Class::Outage => {
            lesser.is(&BRIEF_OUTAGE)
                || lesser.is(&placement::ONE_NODE)
                || lesser.class() == Class::Pending && !greater.is(&BRIEF_OUTAGE)
        }
        Class::DataLoss => lesser.is(&WORK_INTERRUPTED) && greater.severity == Severity::Error,
        Class::Stall => lesser.is(&DO_NOT_EVICT_IGNORED) && greater.is(&DRIFT_BLOCKED),
        Class::Hold | Class::Refusal | Class::Degraded | Class::Pending | Class::Procedure | Class::Risk => false,
    };
    is_told && lesser.id != greater.id && lesser.severity <= greater.severity && entry.nodes.is_subset(&other.nodes)
}
