//! A pod selector that leaves the drains nothing to do.

use super::Check;
use crate::grammar::selector;
use crate::model::PodId;
use crate::plan::Plan;
use crate::plan::aftermath::can_move;
use crate::report::words::{agree, count};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&NO_POD_SELECTED], find: |plan| Vec::from_iter(find(plan)) };

const NO_POD_SELECTED: Rule = Rule {
    id: "no-pod-selected",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "`--pod-selector`, or Palette's `podSelector`, matches no pod that a drain would move.",
    remedy: "Check the selector's spelling. It names the pods to drain; to leave some in place, use !=.",
    ..Rule::DEFAULT
};

fn find(plan: &Plan) -> Option<Finding> {
    let (world, written) = (&plan.cluster.world, plan.options.flags.pod_selector.trim());
    let selector = selector::parse(written).ok().filter(|_| plan.run.drains)?;
    let pods = plan.run.turns.iter().flat_map(|turn| &world.nodes[turn.node].pods).copied();
    let pods: Vec<PodId> = pods.filter(|&pod| world.pods[pod].is_active() && can_move(world, pod)).collect();
    if pods.is_empty() || pods.iter().any(|&pod| selector.matches(&world.pods[pod].labels)) {
        return None;
    }
    let name = if plan.is_palette() { "podSelector" } else { "--pod-selector" };
    let detail = format!(
        "{} {} in place while the nodes are down.",
        count(pods.len(), "pod"),
        agree(pods.len(), "is left", "are left")
    );
    Some(
        Finding::new(&NO_POD_SELECTED, format!("the {name} `{written}` matches no pod, so nothing is drained"))
            .detail(detail),
    )
}
