//! Changes that replace no pod.

use super::Check;
use crate::report::words::list;
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;
use crate::rollout::baseline::Change;
use crate::rollout::settings::kubectl;

pub(super) const CHECK: Check =
    Check { rules: &[&TEMPLATE_UNCHANGED, &CONFIG_NOT_ROLLED], find: |rollout| Vec::from_iter(find(rollout)) };

const TEMPLATE_UNCHANGED: Rule = Rule {
    id: "template-unchanged",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Nothing under `spec.template` changes.",
    remedy: "`kubectl rollout restart`, to replace the pods anyway.",
    ..Rule::DEFAULT
};

const CONFIG_NOT_ROLLED: Rule = Rule {
    id: "config-not-rolled",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Only a ConfigMap changes, which restarts no pod. A note if its data is not known to differ.",
    remedy: "Put its checksum in a template annotation.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    if rollout.rolls() {
        return None;
    }
    let (maps, restart) = (&rollout.baseline.config_maps, kubectl(&rollout.next, "rollout restart", ""));
    let Some(first) = maps.first() else {
        let remedy = format!("To replace the pods anyway, run `{restart}`.");
        let finding = Finding::new(&TEMPLATE_UNCHANGED, "The pod template does not change").remedy(remedy);
        return Some(
            finding.detail("Only a change under `spec.template` starts a rollout. The API's defaults are no change."),
        );
    };
    let is_edited =
        maps.iter().any(|map| map.changed == Some(true)) || matches!(rollout.baseline.change, Change::Config);
    let title = format!("An edit to the ConfigMap {} restarts no pod", list(maps.iter().map(|map| &map.name)));
    let remedy = format!(
        "Put its checksum under `spec.template.metadata.annotations`, as `checksum/{}: <sha256 of its data>`, so that each edit changes the template. For this once, run `{restart}`.",
        first.name.chars().take(63).collect::<String>()
    );
    let severity = if is_edited { Severity::Warning } else { Severity::Info };
    Some(Finding::new(&CONFIG_NOT_ROLLED, title).severity(severity).remedy(remedy).detail(
        "Running pods keep its old values in their environment and `subPath` mounts, and any pod that restarts gets the new ones.",
    ))
}
