//! What a rollout does that its author should know.

mod admission;
mod already_down;
mod bad_version;
mod budget_bypassed;
mod canary;
mod held;
mod host_network;
mod new_pods;
mod outage;
mod preemption;
mod progress_deadline;
pub(crate) mod rejected;
mod shared_volume;
pub(crate) mod size_changes;
mod stalls;
mod undo_refused;
mod unrolled;
mod zone_exposure;

use super::Rollout;
use crate::report::{Finding, Rule, rule};

type Check = rule::Check<fn(&Rollout) -> Vec<Finding>>;

/// Among findings of one severity, this is the order in a report.
const CHECKS: &[Check] = &[
    stalls::CHECK,
    admission::CHECK,
    held::CHECK,
    unrolled::CHECK,
    undo_refused::CHECK,
    progress_deadline::CHECK,
    outage::CHECK,
    already_down::CHECK,
    shared_volume::CHECK,
    host_network::CHECK,
    new_pods::CHECK,
    budget_bypassed::CHECK,
    preemption::CHECK,
    size_changes::CHECK,
    canary::CHECK,
    zone_exposure::CHECK,
];

pub(super) fn all(rollout: &Rollout) -> Vec<Finding> {
    if let Some(fault) = &rollout.refusal {
        return vec![rejected::finding(fault)];
    }
    let mut found: Vec<Finding> = CHECKS.iter().flat_map(|check| (check.find)(rollout)).collect();
    Finding::rank(&mut found);
    found
}

pub(crate) fn rules() -> Vec<&'static Rule> {
    [vec![&rejected::REJECTED], Check::rules_of(CHECKS)].concat()
}
