//! Pods that are down before the rollout starts.

use super::Check;
use crate::model::*;
use crate::report::words::agree;
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&ALREADY_DOWN], find: |rollout| Vec::from_iter(find(rollout)) };

const ALREADY_DOWN: Rule = Rule {
    id: "already-down",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Some pods are down before it starts.",
    remedy: "Find out why first, unless this change is the cure.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let down = Some(rollout.first().unavailable).filter(|&down| down > 0 && rollout.rolls())?;
    let title = format!("{} {} down before it starts", rollout.share(down), agree(down as usize, "is", "are"));
    let consequence = match rollout.next.strategy {
        Strategy::Rolling { .. } => {
            "Their pods are replaced first, and count against the budget until they are available."
        }
        Strategy::Ordered { .. } if !rollout.next.stateful.parallel => {
            "OrderedReady updates nothing while any pod is down."
        }
        _ => return None,
    };
    Some(Finding::new(&ALREADY_DOWN, title).detail(consequence))
}
