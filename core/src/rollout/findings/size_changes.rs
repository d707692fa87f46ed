//! A change that also changes how many pods there are.

use super::Check;
use crate::report::words::count;
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&SIZE_CHANGES], find: |rollout| Vec::from_iter(find(rollout)) };

pub(crate) const SIZE_CHANGES: Rule = Rule {
    id: "size-changes",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "The change also alters the replicas, or which nodes run the pod. A warning for fewer, and an error for no node at all.",
    remedy: "Check that this is meant.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let (before, after) = (rollout.first().desired, rollout.desired());
    let title = format!("It goes from {before} to {}", count(after as usize, rollout.unit()));
    let severity = match after {
        0 if rollout.unit() == "node" => Severity::Error,
        _ if after < before => Severity::Warning,
        _ => Severity::Info,
    };
    let remedy = match &rollout.baseline.live().autoscaler {
        _ if rollout.unit() == "node" => "Check the new template's selector, affinity and tolerations.".into(),
        Some(autoscaler) => {
            format!("Leave `replicas` out of the manifest: the autoscaler {} sets it.", autoscaler.name)
        }
        None => "Check `replicas` in the manifest.".to_owned(),
    };
    (before != after).then(|| Finding::new(&SIZE_CHANGES, title).severity(severity).remedy(remedy))
}
