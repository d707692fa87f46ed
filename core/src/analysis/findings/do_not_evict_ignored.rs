//! Pods that ask autoscalers not to evict them.

use super::{Aftermath, Check};
use crate::model::PodId;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&DO_NOT_EVICT_IGNORED], find: |run| Vec::from_iter(find(run)) };

const SAYS: [&str; 2] =
    ["is marked not to be evicted, which kubectl ignores", "are marked not to be evicted, which kubectl ignores"];

pub(crate) const DO_NOT_EVICT_IGNORED: Rule = Rule {
    id: "do-not-evict-ignored",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "It has Karpenter's or cluster-autoscaler's annotation against eviction, which kubectl ignores.",
    remedy: "Ask its owner first. Only autoscalers obey the annotation; a PDB binds everyone.",
    no_cure: Some("The annotation is a request to people and autoscalers; no flag makes kubectl honour it."),
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Option<Finding> {
    let world = &run.sim.world;
    let pods = run.evicted(|pod| world.pods[pod].spec.do_not_evict.is_some());
    let line = |&pod: &PodId| {
        format!("{} has {}.", world.pods[pod].key(), world.pods[pod].spec.do_not_evict.as_deref().unwrap_or_default())
    };
    Some(run.about_evicted(&DO_NOT_EVICT_IGNORED, &pods, SAYS)?.details(pods.iter().map(line)))
}
