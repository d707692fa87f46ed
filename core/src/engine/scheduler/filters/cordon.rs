//! NodeUnschedulable (`framework/plugins/nodeunschedulable`).

use std::sync::LazyLock;

use super::{Cycle, Misfit, Site};
use crate::model::{Node, PodSpec, Taint, TaintEffect, UNSCHEDULABLE};

static CORDON: LazyLock<Taint> = LazyLock::new(|| Taint::new(UNSCHEDULABLE, TaintEffect::NoSchedule));

pub(super) fn filter<'w>(cycle: &Cycle<'w>, site: &Site<'w, '_>, found: &mut Vec<Misfit<'w>>) {
    if keeps_off(cycle.spec, site.node) {
        found.push(Misfit::Cordoned);
    }
}

pub(crate) fn keeps_off(spec: &PodSpec, node: &Node) -> bool {
    node.unschedulable && !spec.tolerates(&CORDON)
}

#[cfg(test)]
mod tests {
    use crate::engine::scheduler::fixture::*;
    use crate::model::{PodSpec, Toleration, UNSCHEDULABLE};

    #[test]
    fn only_a_toleration_passes_a_cordon() {
        for (key, expected) in [("other", "node(s) were unschedulable"), (UNSCHEDULABLE, ""), ("", "")] {
            let mut world = nodes(&["a"]);
            cordon(&mut world, 0);
            let tolerations = vec![Toleration { key: key.into(), ..Toleration::default() }];
            assert_eq!(reasons(&world, "", PodSpec { tolerations, ..cpu(0) }), [expected], "{key}");
        }
    }
}
