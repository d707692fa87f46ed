//! What operators do in a run, and the pods that one is only assumed to replace.

use super::{Aftermath, Check, grouped};
use crate::analysis::pods::Afterwards;
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::engine::operators::Deed;
use crate::model::Millis;
use crate::report::words::time;
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check {
    rules: &[&OPERATOR_ACTS, &OPERATOR_POD],
    find: |run| acts(run.sim).into_iter().chain(assumed_replaced(run)).collect(),
};

/// Said wherever an answer rests on an operator.
pub(crate) const UNTRIED: &str =
    "Operators are simulated from their source code; none of it has been run against the real ones.";

const SAYS: [&str; 2] = [
    "is left to its operator, which is assumed to replace it",
    "are left to their operators, which are assumed to replace them",
];

const OPERATOR_ACTS: Rule = Rule {
    id: "operator-acts",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "An [operator](operators.md) switches over, moves a pod or changes its PDB.",
    remedy: "Nothing: let the drain wait for it. Its time is an assumption, which you can change.",
    ..Rule::DEFAULT
};

pub(crate) const OPERATOR_POD: Rule = Rule {
    id: "operator-pod",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "An operator that is not simulated owns the pod, and is assumed to replace it.",
    remedy: "Check what the operator does when one of its pods is evicted.",
    ..Rule::DEFAULT
};

/// The steps that operators took, each with its end.
pub(crate) fn deeds(sim: &Sim) -> impl Iterator<Item = (Millis, &Deed)> {
    sim.log
        .iter()
        .filter_map(|event| if let Change::Operated(deed) = &event.change { Some((event.at, &**deed)) } else { None })
}

fn acts(sim: &Sim) -> Vec<Finding> {
    let finding = |(operator, all): (&str, Vec<(Millis, &Deed)>)| {
        let (end, first) = all[0];
        let finding = match all.len() {
            1 if end > first.began => {
                Finding::new(&OPERATOR_ACTS, format!("{}, in about {}", first.says, time(end - first.began)))
            }
            1 => Finding::new(&OPERATOR_ACTS, &first.says),
            many => Finding::new(&OPERATOR_ACTS, format!("{operator} steps in {many} times"))
                .details(all.iter().map(|(end, deed)| format!("At {}, {}.", time(*end), deed.says))),
        };
        let is_simulated = sim.operator_of(first.pod).is_some();
        let pods = all.iter().map(|(_, deed)| Subject::pod(&sim.world, deed.pod));
        finding.details(is_simulated.then(|| UNTRIED.into())).about(pods).at(first.began)
    };
    grouped(deeds(sim).map(|(at, deed)| (deed.operator, (at, deed)))).into_iter().map(finding).collect()
}

fn assumed_replaced(run: &Aftermath) -> Option<Finding> {
    let is_guess = |pod| Afterwards::of(run.sim, pod) == Afterwards::UpToOperator && run.sim.operator_of(pod).is_none();
    run.about_evicted(&OPERATOR_POD, &run.evicted(is_guess), SAYS)
}
