//! Workloads that have no replica until a replacement is Ready.

use std::cmp::Reverse;

use super::{Aftermath, Check, Hit, grouped, majority_lost};
use crate::analysis::audience::Audience;
use crate::model::{Millis, SECOND};
use crate::report::words::{agree, time};
use crate::report::{Class, Cure, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&BRIEF_OUTAGE], find };

pub(crate) const BRIEF_OUTAGE: Rule = Rule {
    id: "brief-outage",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A workload has no ready replica until a replacement is Ready. A warning if only callers inside the cluster notice, and a note if [nobody does](check.md#what-counts-as-noise).",
    remedy: "Run a second replica on another node, under a PDB; or cordon the node and restart the workload first.",
    label: "brief outage",
    predicate: Some(["is briefly down", "are briefly down"]),
    outweighs: &[&majority_lost::MAJORITY_LOST],
    cures: &[Cure::AddBudget, Cure::RestartFirst, Cure::MoreReplicas],
    no_cure: Some("Nothing that was tried helps: a second pod has no room here, or cannot run beside the first."),
};

/// A pause longer than this is worth a warning, even where nobody calls.
const LONG_PAUSE: Millis = 300 * SECOND;

/// One finding for each severity.
fn find(run: &Aftermath) -> Vec<Finding> {
    let ranked = |hit| {
        let hit: &Hit = hit;
        let audience = Audience::of(&run.sim.before, hit.workload);
        let least = if hit.counts.time_below(1) > Some(LONG_PAUSE) { Severity::Warning } else { Severity::Info };
        (Reverse(audience.severity().max(least)), (hit, audience))
    };
    let down = run.hits.iter().filter(|hit| hit.is_down() && hit.is_sure && hit.counts.after() > 0);
    let groups = grouped(down.map(ranked)).into_iter();
    groups.filter_map(|(Reverse(severity), hits)| Some(finding(run, hits)?.severity(severity))).collect()
}

fn finding(run: &Aftermath, mut hits: Vec<(&Hit, Audience)>) -> Option<Finding> {
    hits.sort_by_key(|(hit, audience)| Reverse((audience.rank(), hit.counts.time_below(1))));
    let longest = time(hits.iter().filter_map(|(hit, _)| hit.counts.time_below(1)).max()?);
    let predicate = format!("{} {longest}", agree(hits.len(), "is down for about", "are down for up to"));
    let line = |(hit, audience): &(&Hit, Audience)| {
        let lost = match hit.counts.before() {
            1 => "its only ready replica".into(),
            all => format!("all {all} of its ready replicas"),
        };
        let (name, length) = (run.sim.world.workloads[hit.workload].key(), hit.counts.time_below(1).unwrap_or(0));
        let reason = audience.reason().map_or(String::new(), |reason| format!(" {reason}"));
        format!("{name} loses {lost}, and has none for {}.{reason}", time(length))
    };
    let down: Vec<&Hit> = hits.iter().map(|(hit, _)| *hit).collect();
    Some(run.about_outages(&BRIEF_OUTAGE, &down, &predicate).details(hits.iter().map(line)))
}
