//! What is worth telling about a plan, beyond what its drains show.

mod balance;
mod drainers;
pub(super) mod forced_deletion;
mod lost_with_node;
mod moves;
mod new_nodes;
mod nodes;
mod palette;
mod pod_selector;
mod recovery;
pub(super) mod window;

pub(super) use self::drainers::keeps_returning;
pub(super) use self::recovery::{no_recovery, node_not_back};
use super::Plan;
use super::palette::is_single_node;
use crate::analysis::findings::brief_outage::BRIEF_OUTAGE;
use crate::analysis::findings::do_not_evict_ignored::DO_NOT_EVICT_IGNORED;
use crate::analysis::findings::{at_worst, blockers, harms};
use crate::engine::kubectl::Visit;
use crate::model::{NodeId, PodId, World};
use crate::report::words::{agree, count};
use crate::report::{Finding, Rule, Subject, SubjectKind, rule};

type Check = rule::Check<fn(&Plan) -> Vec<Finding>>;

const DRAIN_HARMS: Check = Check { rules: &[], find: drain_harms };

/// Among findings of one severity, this is the order in a report.
const CHECKS: &[Check] = &[
    forced_deletion::CHECK,
    window::CHECK,
    new_nodes::CHECK,
    pod_selector::CHECK,
    palette::CHECK,
    DRAIN_HARMS,
    drainers::CHECK,
    nodes::CORDONS_LEFT,
    lost_with_node::CHECK,
    nodes::CHECK,
    moves::CHECK,
    balance::CHECK,
];

pub(crate) fn rules() -> Vec<&'static Rule> {
    [recovery::RULES, &Check::rules_of(CHECKS)].concat()
}

impl Plan {
    /// What stops the plan, then what it harms, the gravest first.
    pub fn findings(&self) -> Vec<Finding> {
        let sim = &self.run.sim;
        let mut found = self.run.troubles.clone();
        // A pod's fit can be explained only as it stands at the end.
        for finding in &mut found {
            finding.unplaced.take_if(|pod| !sim.unschedulable().contains_key(&PodId(pod.id)));
        }
        found.extend(blockers::findings(sim));
        found.extend(CHECKS.iter().flat_map(|check| (check.find)(self)));
        Finding::rank(&mut found);
        found
    }

    pub(super) fn fails_at_worst(&self, slowest: &Self) -> Option<Finding> {
        match slowest.run.ended.filter(|_| slowest.completes()) {
            _ if !self.completes() => None,
            Some(worst) => window::overrun_at_worst(self, worst),
            None if slowest.run.sim.is_cut_short() => None,
            None => Some(at_worst::finding(&slowest.run.sim, &slowest.findings(), self.run.flags.timeout)),
        }
    }
}

fn drain_harms(plan: &Plan) -> Vec<Finding> {
    let (sim, coverage) = (&plan.run.sim, &plan.cluster.coverage);
    let is_alone =
        is_single_node(&sim.before) && coverage.partial.is_none() && plan.run.spares == 0 && sim.arrivals.is_empty();
    let advised = |finding: Finding| match is_alone && finding.is(&BRIEF_OUTAGE) {
        true => finding.remedy("With one node, nothing avoids this: announce the downtime, or add a second node."),
        false => finding,
    };
    // Karpenter obeys its annotation, and `forced-deletion` tells of a deadline that overrides it.
    let applies = |finding: &Finding| plan.profile.runs_kubectl() || !finding.is(&DO_NOT_EVICT_IGNORED);
    harms(sim, coverage).into_iter().filter(applies).map(advised).collect()
}

/// Why kubectl refuses a node, as a clause.
pub(super) fn refusal(visit: &Visit) -> String {
    let many = visit.listed.iter().filter(|(_, status)| status.blocker().is_some()).count();
    format!("{} {} the drain", count(many, "pod"), agree(many, "blocks", "block"))
}

/// One cause that holds up several nodes is one finding.
pub(super) fn note_trouble(troubles: &mut Vec<Finding>, world: &World, node: NodeId, finding: Finding) {
    let cause = |finding: &Finding| {
        finding.subjects.first().filter(|first| first.kind != SubjectKind::Pod).map(|first| first.id)
    };
    let name = &world.nodes[node].name;
    match troubles.iter_mut().find(|earlier| earlier.id == finding.id && cause(earlier) == cause(&finding)) {
        Some(earlier) => {
            earlier.details.push(format!("At {name} too, {}.", finding.title));
            earlier.subjects.extend(finding.subjects.into_iter().filter(|subject| subject.kind == SubjectKind::Pod));
            earlier.subjects.push(Subject::node(world, node));
        }
        None => troubles.push(finding.about([Subject::node(world, node)])),
    }
}
