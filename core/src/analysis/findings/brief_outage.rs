//! Workloads that have no replica until a replacement is Ready.

use super::{Aftermath, Check, Hit, majority_lost};
use crate::report::words::{agree, time};
use crate::report::{Class, Cure, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&BRIEF_OUTAGE], find: |run| Vec::from_iter(find(run)) };

pub(crate) const BRIEF_OUTAGE: Rule = Rule {
    id: "brief-outage",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A workload has no ready replica until a replacement is Ready.",
    remedy: "Run a second replica on another node, under a budget; or cordon the node and restart the workload first.",
    label: "brief outage",
    predicate: Some(["is briefly down", "are briefly down"]),
    outweighs: &[&majority_lost::MAJORITY_LOST],
    cures: &[Cure::AddBudget, Cure::RestartFirst, Cure::MoreReplicas],
    no_cure: Some("Nothing that was tried helps: a second pod has no room here, or cannot run beside the first."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    let mut hits: Vec<&Hit> =
        run.hits.iter().filter(|hit| hit.is_down() && hit.is_sure && hit.counts.after() > 0).collect();
    hits.sort_by_key(|hit| std::cmp::Reverse(hit.counts.time_below(1)));
    let longest = time(hits.first()?.counts.time_below(1)?);
    let predicate = format!("{} {longest}", agree(hits.len(), "is down for about", "are down for up to"));
    let line = |hit: &&Hit| {
        let lost = match hit.counts.before() {
            1 => "its only ready replica".into(),
            all => format!("all {all} of its ready replicas"),
        };
        let (name, length) = (run.sim.world.workloads[hit.workload].key(), hit.counts.time_below(1).unwrap_or(0));
        format!("{name} loses {lost}, and has none for {}.", time(length))
    };
    Some(run.about_outages(&BRIEF_OUTAGE, &hits, &predicate).details(hits.iter().map(line)))
}
