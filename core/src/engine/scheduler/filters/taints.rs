//! TaintToleration (`framework/plugins/tainttoleration`).

use super::{Cycle, Misfit, Site};
use crate::model::{Node, PodSpec, Taint, TaintEffect, UNSCHEDULABLE};

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    // A cordon's own taint has been reported as the cordon.
    let is_cordon = |taint: &Taint| {
        site.node.unschedulable && *taint.key == *UNSCHEDULABLE && taint.effect == TaintEffect::NoSchedule
    };
    found.extend(untolerated(cycle.spec, site.node).find(|taint| !is_cordon(taint)).map(Misfit::Taint));
}

pub(super) fn untolerated<'w>(spec: &PodSpec, node: &'w Node) -> impl Iterator<Item = &'w Taint> {
    node.taints.iter().filter(|taint| taint.effect != TaintEffect::PreferNoSchedule && !spec.tolerates(taint))
}

#[cfg(test)]
mod tests {
    use crate::engine::scheduler::fixture::*;
    use crate::model::TaintEffect::{NoExecute, NoSchedule, PreferNoSchedule};
    use crate::model::{NodeId, PodSpec, Taint, Toleration};

    #[test]
    fn a_toleration_must_match_key_value_and_effect() {
        for (effect, (key, value, tolerated), fits) in [
            (NoSchedule, ("gpu", Some("yes"), Some(NoSchedule)), true),
            (NoSchedule, ("gpu", Some("no"), None), false),
            (NoSchedule, ("gpu", None, None), true),
            (NoExecute, ("gpu", None, Some(NoSchedule)), false),
            (NoExecute, ("", None, None), true),
            (PreferNoSchedule, ("other", None, None), true),
        ] {
            let mut world = nodes(&["a"]);
            world.nodes[NodeId(0)].taints.push(Taint { key: "gpu".into(), value: "yes".into(), effect });
            let (key, value) = (key.into(), value.map(Into::into));
            let tolerations = vec![Toleration { key, value, effect: tolerated, toleration_time: None }];
            let expected = if fits { "" } else { "node(s) had untolerated taint(s)" };
            assert_eq!(reasons(&world, "", PodSpec { tolerations, ..cpu(0) }), [expected]);
        }
    }
}
