//! Pods that are stopped in the middle of their work.

use super::{Aftermath, Check};
use crate::analysis::pods::Afterwards;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&WORK_INTERRUPTED], find: |run| Vec::from_iter(find(run)) };

const SAYS: [&str; 2] =
    ["is interrupted, and its work so far is lost", "are interrupted, and their work so far is lost"];

pub(crate) const WORK_INTERRUPTED: Rule = Rule {
    id: "work-interrupted",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A Job's pod, or an operator's with `restartPolicy: Never`, is stopped.",
    remedy: "Cordon the node, and let the work finish before you drain.",
    no_cure: Some("A pod cannot be moved without being stopped. Only waiting for the work to end avoids it."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    run.about_evicted(
        &WORK_INTERRUPTED,
        &run.evicted(|pod| Afterwards::of(run.sim, pod) == Afterwards::Interrupted),
        SAYS,
    )
}
