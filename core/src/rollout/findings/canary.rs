//! When a canary passes.

use super::Check;
use crate::report::words::{list, time};
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&CANARY], find: |rollout| Vec::from_iter(find(rollout)) };

const CANARY: Rule = Rule {
    id: "canary",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "When the canary passes, and how to run one.",
    remedy: "Apply the change with the strategy `OnDelete`, and delete the canary's pods. After the bake, go back to `RollingUpdate`.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let canary = rollout.canary.as_ref()?;
    let title = format!(
        "The canary takes {}, and the rest follow at {}",
        rollout.share(canary.nodes.len() as u32),
        time(canary.promoted?)
    );
    let names = list(canary.nodes.iter().map(|&node| &rollout.sim.world.nodes[node].name));
    let finding = Finding::new(&CANARY, title);
    Some(finding.detail(format!("The pods on {names} are deleted together, whatever the budget.")).at(canary.promoted?))
}
