//! Pods that nothing brings back.

use super::{Aftermath, Check};
use crate::analysis::pods::Afterwards;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&POD_LOST], find: |run| Vec::from_iter(find(run)) };

const SAYS: [&str; 2] = ["never comes back", "never come back"];

pub(crate) const POD_LOST: Rule = Rule {
    id: "pod-lost",
    severity: Severity::Warning,
    class: Class::DataLoss,
    cause: "Nothing brings the pod back.",
    remedy: "Save the manifest first, or run the pod under a Deployment or Job.",
    label: "pods lost",
    predicate: Some(SAYS),
    no_cure: Some("No controller owns the pod, so no change to the drain can bring it back."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    run.about_evicted(&POD_LOST, &run.evicted(|pod| Afterwards::of(run.sim, pod) == Afterwards::Lost), SAYS)
}
