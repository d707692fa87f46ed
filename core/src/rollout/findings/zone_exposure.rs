//! The controller takes nodes in no particular order, so all that are down could be in the smallest zone.

use super::Check;
use crate::model::*;
use crate::report::words::{count, thousands};
use crate::report::{Class, Finding, Rule, Severity};
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[&ZONE_EXPOSURE], find: |rollout| Vec::from_iter(find(rollout)) };

const ZONE_EXPOSURE: Rule = Rule {
    id: "zone-exposure",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "Nodes go in no set order, so all that are down could be in one zone. A warning if that is the whole zone.",
    remedy: "Size the budget for the smallest zone, not for the fleet.",
    ..Rule::DEFAULT
};

fn find(rollout: &Rollout) -> Option<Finding> {
    let down = Some(rollout.peak_unavailable()).filter(|&down| down > 1 && rollout.unit() == "node")?;
    let (world, mut sizes) = (&rollout.sim.world, Vec::<(&Name, u32)>::new());
    let hosts = world.live_nodes().filter(|&(id, _)| rollout.sim.daemon_pods(rollout.baseline.id, id).next().is_some());
    for zone in hosts.filter_map(|(_, node)| node.zone()) {
        match sizes.iter_mut().find(|(name, _)| *name == zone) {
            Some((_, size)) => *size += 1,
            None => sizes.push((zone, 1)),
        }
    }
    let &(zone, size) = sizes
        .iter()
        .min_by_key(|(_, size)| (*size == 1, *size))
        .filter(|_| sizes.len() > 1 && down < rollout.desired())?;
    let (severity, title) = match down >= size {
        true => (Severity::Warning, format!("All of {zone} ({}) could be down together", count(size as usize, "node"))),
        false => (
            Severity::Info,
            format!(
                "{} of the {} of {zone} could be down together",
                thousands(down as usize),
                count(size as usize, "node")
            ),
        ),
    };
    let finding = Finding::new(&ZONE_EXPOSURE, title).severity(severity);
    Some(finding.detail("The controller takes nodes in no set order, and pays no heed to zones."))
}
