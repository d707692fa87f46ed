//! Pods that an operator is assumed to replace.

use super::{Aftermath, Check};
use crate::analysis::pods::Afterwards;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&OPERATOR_POD], find: |run| Vec::from_iter(find(run)) };

const SAYS: [&str; 2] = [
    "is left to its operator, which is assumed to replace it",
    "are left to their operators, which are assumed to replace them",
];

pub(crate) const OPERATOR_POD: Rule = Rule {
    id: "operator-pod",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "An operator owns the pod, and is assumed to replace it.",
    remedy: "Check what the operator does when one of its pods is evicted.",
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    run.about_evicted(&OPERATOR_POD, &run.evicted(|pod| Afterwards::of(run.sim, pod) == Afterwards::UpToOperator), SAYS)
}
