//! Settings that keep pods on the old template on purpose.

use super::Check;
use crate::model::*;
use crate::report::words::{agree, count};
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;
use crate::rollout::settings::kubectl;

pub(super) const CHECK: Check =
    Check { rules: &[&PAUSED, &ON_DELETE, &PARTITION], find: |rollout| Vec::from_iter(find(rollout)) };

const PAUSED: Rule = Rule {
    id: "paused",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "The Deployment is paused.",
    remedy: "`kubectl rollout resume`.",
    ..Rule::DEFAULT
};

const ON_DELETE: Rule = Rule {
    id: "on-delete",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "With OnDelete, old pods stay.",
    remedy: "Delete the pods yourself, or change the strategy to `RollingUpdate`.",
    ..Rule::DEFAULT
};

const PARTITION: Rule = Rule {
    id: "partition",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Pods below the partition stay.",
    remedy: "Lower `partition` to 0 to update the rest.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let (next, last) = (&rollout.next, rollout.last());
    let old = last.pods.checked_sub(last.updated).filter(|&old| old > 0)? as usize;
    let title = format!("{} {} on the old template", count(old, "pod"), agree(old, "stays", "stay"));
    match next.strategy {
        _ if next.paused => {
            let remedy = format!("Run `{}`.", kubectl(next, "rollout resume", ""));
            Some(Finding::new(&PAUSED, title).remedy(remedy).detail("A paused Deployment takes no rollout step."))
        }
        Strategy::OnDelete => {
            let why =
                "With OnDelete a pod gets the new template only when something deletes it, so versions mix unplanned.";
            Some(Finding::new(&ON_DELETE, title).detail(why))
        }
        Strategy::Ordered { partition: Some(from @ 1..) } => {
            let finding = Finding::new(&PARTITION, title);
            Some(finding.detail(format!(
                "The first {} below the partition.",
                if from == 1 { "is".into() } else { format!("{from} are") }
            )))
        }
        _ => None,
    }
}
