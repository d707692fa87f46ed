//! What is worth telling about the drains of a run. Each title reads as a clause, so that a headline can quote it.

mod aftermath;
pub(crate) mod at_worst;
pub(crate) mod blockers;
pub(crate) mod brief_outage;
pub(crate) mod do_not_evict_ignored;
pub(crate) mod emptydir_lost;
pub(crate) mod holds;
pub(crate) mod hostpath_left;
pub(crate) mod job_fails;
pub(crate) mod left_terminating;
pub(crate) mod majority_lost;
pub(crate) mod operator_holds;
pub(crate) mod operator_pod;
pub(crate) mod other_architecture;
pub(crate) mod outage;
pub(crate) mod pod_lost;
pub(crate) mod possible_outage;
pub(crate) mod preemption;
pub(crate) mod replacement_not_ready;
pub(crate) mod replacement_pending;
pub(crate) mod replacement_refused;
pub(crate) mod returns_to_node;
pub(crate) mod scheduler_waits;
pub(crate) mod service_down;
pub(crate) mod volume_left_behind;
pub(crate) mod webhook_down;
pub(crate) mod work_interrupted;

use std::collections::BTreeMap;

use self::aftermath::{Aftermath, Hit};
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::model::{PodId, World};
use crate::report::words::{count, list};
use crate::report::{Finding, Rule, Subject, rule};

type Check = rule::Check<fn(&Aftermath) -> Vec<Finding>>;

/// Among findings of one severity, this is the order in a report.
const HARMS: &[Check] = &[
    webhook_down::CHECK,
    job_fails::CHECK,
    outage::CHECK,
    replacement_refused::CHECK,
    volume_left_behind::CHECK,
    brief_outage::CHECK,
    service_down::CHECK,
    majority_lost::CHECK,
    possible_outage::CHECK,
    replacement_pending::CHECK,
    replacement_not_ready::CHECK,
    scheduler_waits::CHECK,
    other_architecture::CHECK,
    preemption::CHECK,
    returns_to_node::CHECK,
    left_terminating::CHECK,
    pod_lost::CHECK,
    emptydir_lost::CHECK,
    hostpath_left::CHECK,
    work_interrupted::CHECK,
    do_not_evict_ignored::CHECK,
    operator_pod::CHECK,
];

/// The findings of every drain in a run: what stops it, then what it harms, the gravest first.
pub(crate) fn findings(sim: &Sim, coverage: &Coverage) -> Vec<Finding> {
    let mut found = blockers::findings(sim);
    found.extend(holds::findings(sim, sim.drains.iter().map(|(_, drain)| drain)));
    found.extend(harms(sim, coverage));
    Finding::rank(&mut found);
    found
}

/// What the drains of a run cost, whether or not they finish.
pub(crate) fn harms(sim: &Sim, coverage: &Coverage) -> Vec<Finding> {
    let run = Aftermath::new(sim, coverage);
    HARMS.iter().flat_map(|check| (check.find)(&run)).collect()
}

/// A harm that was found for several workloads, told again of only the subjects that `part` has left.
pub(crate) fn told_alone(sim: &Sim, coverage: &Coverage, part: &Finding) -> Option<Finding> {
    let check = HARMS.iter().find(|check| check.rules.iter().any(|rule| part.is(rule)))?;
    let mut run = Aftermath::new(sim, coverage);
    run.narrow_to(&part.subjects);
    (check.find)(&run).into_iter().find(|found| found.id == part.id)
}

pub(crate) fn harm_rules() -> Vec<&'static Rule> {
    Check::rules_of(HARMS)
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
