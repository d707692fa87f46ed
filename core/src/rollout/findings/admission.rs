//! New pods that admission refuses, and webhooks that the rollout takes down.

use super::Check;
use crate::analysis::chain::Chain;
use crate::analysis::findings::replacement_refused::remedy;
use crate::analysis::findings::webhook_down;
use crate::analysis::refusals::standing;
use crate::engine::admission::Denier;
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&POD_REFUSED], find: webhooks };

const POD_REFUSED: Rule = Rule {
    id: "pod-refused",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "Admission refuses a new pod: a full quota, a LimitRange, Pod Security, a webhook that is down, or a missing account or class.",
    remedy: "Remove the cause that the API server names. The rollout then carries on by itself.",
    ..Rule::DEFAULT
};

/// Why a rollout has stalled, if admission is why.
pub(super) fn refused(rollout: &Rollout) -> Option<Finding> {
    let (world, id) = (&rollout.sim.world, rollout.baseline.id);
    let wait = standing(&rollout.sim, id)?;
    let denial = &wait.refused.denial;
    let is_surge = matches!(denial.by, Denier::QuotaExceeded(_)) && rollout.last().pods >= rollout.last().desired;
    let or_else =
        if is_surge { " Or let an old pod go first, with `maxSurge: 0` and `maxUnavailable: 1`." } else { "" };
    let finding = Finding::new(&POD_REFUSED, format!("A new pod is refused by {}", denial.by.name(world)));
    let finding = finding.remedy(remedy(&denial.by) + or_else).about([Subject::workload(world, id)]).at(wait.from);
    Some(finding.caused_by(world, Chain::refused(world, wait.refused.controller, denial)))
}

/// A rollout's titles are sentences, where a drain's are clauses.
fn webhooks(rollout: &Rollout) -> Vec<Finding> {
    let mut found = webhook_down::find(&rollout.sim);
    found.iter_mut().for_each(|finding| finding.title[..1].make_ascii_uppercase());
    found
}
