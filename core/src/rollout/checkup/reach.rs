//! The check-up of where a DaemonSet runs.

use super::{Check, Checkup};
use crate::analysis::chain::Chain;
use crate::engine::Eligibility;
use crate::model::*;
use crate::report::words::{agree, count, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::baseline::Ground;

pub(super) const CHECK: Check = Check {
    rules: &[&UNTOLERATED_NODES, &UNSELECTED_NODES, &MISSING_DAEMON_PODS],
    find: |it| [untolerated(it), unselected(it), missing(it)].into_iter().flatten().collect(),
};

const UNTOLERATED_NODES: Rule = Rule {
    id: "untolerated-nodes",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Taints keep it off some nodes.",
    remedy: "If it belongs there, add the toleration; `operator: Exists` covers every taint.",
    ..Rule::DEFAULT
};

fn untolerated(it: &Checkup) -> Option<Finding> {
    let nodes = it.passed_over(&[Eligibility::NoScheduleTaint, Eligibility::NoExecuteTaint]);
    let spec = &it.rollout.workload().template.spec;
    let mut taints: Vec<String> = Vec::new();
    for taint in nodes.iter().flat_map(|(_, node)| &node.taints) {
        if taint.effect != TaintEffect::PreferNoSchedule
            && !spec.tolerates(taint)
            && !taints.contains(&taint.to_string())
        {
            taints.push(taint.to_string());
        }
    }
    let why = format!("It does not tolerate {}, on {}.", list(&taints), list(nodes.iter().map(|(_, node)| &node.name)));
    let title = format!("It misses {} for want of a toleration", count(nodes.len(), "node"));
    let finding = it.gap(&UNTOLERATED_NODES, title, why);
    (!nodes.is_empty()).then(|| finding.about(nodes.iter().take(50).map(|&(id, _)| Subject::node(&it.sim().world, id))))
}

const UNSELECTED_NODES: Rule = Rule {
    id: "unselected-nodes",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Its selector or affinity leaves nodes out.",
    remedy: "If it belongs there, label the nodes or widen the selector.",
    ..Rule::DEFAULT
};

fn unselected(it: &Checkup) -> Option<Finding> {
    let nodes = it.passed_over(&[Eligibility::NotSelected]);
    let rule = match it.spec.node_selector.matches(&nodes.first()?.1.labels) {
        true => "Its node affinity".into(),
        false => format!("Its selector `{}`", it.spec.node_selector),
    };
    let title = format!("It leaves out {} by its selector", count(nodes.len(), "node"));
    let finding = Finding::new(&UNSELECTED_NODES, title);
    Some(finding.detail(format!("{rule} does not match {}.", list(nodes.iter().map(|(_, node)| &node.name)))))
}

const MISSING_DAEMON_PODS: Rule = Rule {
    id: "missing-daemon-pods",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Nodes that should have its pod do not.",
    remedy: "Make room there, or give it a priority class so that it can preempt.",
    ..Rule::DEFAULT
};

fn missing(it: &Checkup) -> Option<Finding> {
    let (baseline, world) = (&it.rollout.baseline, &it.sim().before);
    let live = Some(baseline.live()).filter(|_| baseline.ground == Ground::Input)?;
    let is_own = |&pod: &PodId| world.pods[pod].controller == Some(baseline.id) && !world.pods[pod].is_finished();
    let bare = world.live_nodes().filter(|(_, node)| !node.pods.iter().any(is_own));
    let nodes: Vec<_> =
        bare.filter(|(_, node)| Eligibility::of(&live.template.spec, node) == Eligibility::ShouldRun).collect();
    let title =
        format!("{} should have its pod, and {} not", count(nodes.len(), "node"), agree(nodes.len(), "does", "do"));
    let why = format!(
        "No pod of it is on {}, which counts against the budget.",
        list(nodes.iter().map(|(_, node)| &node.name))
    );
    let finding = it.gap(&MISSING_DAEMON_PODS, title, why);
    let pending =
        it.sim().daemon_pods(baseline.id, nodes.first()?.0).find(|&pod| it.sim().world.pods[pod].node.is_none());
    let chain = pending.map(|pod| Chain::unready(it.sim(), pod)).unwrap_or_default();
    Some(finding.severity(Severity::Warning).caused_by(&it.sim().world, chain))
}
