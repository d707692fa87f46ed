//! An undo that kubectl refuses.

use super::Check;
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&UNDO_REFUSED], find: |rollout| Vec::from_iter(find(rollout)) };

const UNDO_REFUSED: Rule = Rule {
    id: "undo-refused",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "There is no earlier revision, or the Deployment is paused.",
    remedy: "Apply the manifest that you want back. If the input leaves out earlier revisions, add them to it.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let said = rollout.undo.as_ref()?.said.as_ref().err()?;
    Some(Finding::new(&UNDO_REFUSED, "kubectl refuses the undo").detail(said))
}
