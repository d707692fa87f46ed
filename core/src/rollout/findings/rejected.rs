//! A change that the API server refuses.

use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::api::{Fault, FaultKind};

pub(crate) const REJECTED: Rule = Rule {
    id: "rejected",
    severity: Severity::Error,
    class: Class::Refusal,
    cause: "The API server refuses a manifest: a changed selector, say, or both `maxSurge` and `maxUnavailable` at zero.",
    remedy: "Correct the field that the message names. An immutable one changes only if the object is made anew.",
    ..Rule::DEFAULT
};

pub(super) fn finding(fault: &Fault) -> Finding {
    let remedy = match fault.kind {
        FaultKind::SurgeBesideUnavailable => "Set `maxUnavailable: 0` beside `maxSurge`: left out, it is 1.",
        FaultKind::Immutable => {
            "Put the field back, or delete the workload and create it anew; `--cascade=orphan` keeps its pods."
        }
        FaultKind::Invalid => "Correct the field that the message names.",
    };
    Finding::new(&REJECTED, "The change is invalid, so nothing rolls").remedy(remedy).detail(&fault.message)
}
