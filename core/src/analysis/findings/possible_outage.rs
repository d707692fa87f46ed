//! Workloads that lose every replica that the input shows, where it may not show them all.

use super::{Aftermath, Check, Hit};
use crate::report::words::agree;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&POSSIBLE_OUTAGE], find: |run| Vec::from_iter(find(run)) };

const POSSIBLE_OUTAGE: Rule = Rule {
    id: "possible-outage",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "The input lists one node, and shows no replica elsewhere.",
    remedy: "Add the other nodes' pods, or the workloads, to see whether anything goes down.",
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    let hits: Vec<&Hit> = run.hits.iter().filter(|hit| hit.is_down() && !hit.is_sure).collect();
    let predicate = format!("{} no replica elsewhere in this input", agree(hits.len(), "has", "have"));
    (!hits.is_empty()).then(|| run.about_outages(&POSSIBLE_OUTAGE, &hits, &predicate))
}
