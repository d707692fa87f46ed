//! StatefulSets that fall below a majority.

use super::{Aftermath, Check, Hit};
use crate::model::WorkloadKind;
use crate::report::words::time;
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&MAJORITY_LOST], find };

fn find(run: &Aftermath) -> Vec<Finding> {
    run.hits.iter().filter(|hit| hit.is_sure).filter_map(|hit| of_workload(run, hit)).collect()
}

pub(crate) const MAJORITY_LOST: Rule = Rule {
    id: "majority-lost",
    severity: Severity::Warning,
    class: Class::Degraded,
    cause: "A StatefulSet of three or more falls to half or fewer.",
    remedy: "Give it a PDB with maxUnavailable 1, and spread its replicas over nodes.",
    label: "majority lost",
    cures: &[Cure::AddBudget, Cure::RestartFirst, Cure::MoreReplicas],
    ..Rule::DEFAULT
};

fn of_workload(run: &Aftermath, Hit { workload, counts, .. }: &Hit) -> Option<Finding> {
    let (world, set) = (&run.sim.world, &run.sim.world.workloads[*workload]);
    let majority = set.replicas / 2 + 1;
    if set.kind != WorkloadKind::StatefulSet || set.replicas < 3 || counts.before() < majority || counts.lowest() == 0 {
        return None;
    }
    let &(from, _) = counts.below(majority).first()?;
    let length = counts.time_below(majority).map_or(run.until_room().into(), |length| format!("for {}", time(length)));
    let title = format!("{} falls to {} of {} replicas {length}", set.key(), counts.lowest(), set.replicas);
    let detail =
        format!("If its members elect a leader, it needs {majority} of them, and stops taking writes meanwhile.");
    Some(Finding::new(&MAJORITY_LOST, title).detail(detail).about([Subject::workload(world, *workload)]).at(from))
}
