//! An undo that kubectl refuses.

use super::Check;
use super::stalls::VOLUME_HELD;
use crate::analysis::chain::Chain;
use crate::engine::log::{self, Cause};
use crate::engine::scheduler;
use crate::model::*;
use crate::report::words::{agree, count, list, thousands, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::api::{Fault, FaultKind};
use crate::rollout::baseline::Change;
use crate::rollout::checkup::lacks_probe;
use crate::rollout::settings::kubectl;
use crate::rollout::status::Status;
use crate::rollout::{Outcome, Rollout};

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
