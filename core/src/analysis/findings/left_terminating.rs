//! Pods that kubectl stops waiting for, and that never go.

use super::{Check, named, subjects};
use crate::analysis::chain::Chain;
use crate::engine::Sim;
use crate::engine::kubectl::{DryRun, Skip, Status};
use crate::model::PodId;
use crate::report::words::agree;
use crate::report::{Class, Finding, NodeOutcome, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&LEFT_TERMINATING], find: |run| Vec::from_iter(find(run.sim)) };

const LEFT_TERMINATING: Rule = Rule {
    id: "left-terminating",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "kubectl stops waiting for a pod that never goes.",
    remedy: "Clear the cause afterwards: until then its containers may run on, and a StatefulSet will not replace it.",
    no_cure: Some("kubectl has done all that it can; only the node or the finalizer's owner can finish the deletion."),
    ..Rule::DEFAULT
};

fn find(sim: &Sim) -> Option<Finding> {
    let visits = || {
        sim.drains.iter().flat_map(|(_, drain)| &drain.visits).filter(|visit| visit.outcome() == NodeOutcome::Drained)
    };
    let listed = visits().flat_map(|visit| &visit.listed);
    let passed_over = listed.filter(|(_, status)| status.evicts() || *status == Status::Skipped(Skip::LongDeleted));
    let lingers = |&pod: &PodId| sim.world.pods[pod].is_terminating() && !sim.world.pods[pod].gone;
    let is_real = sim.drains.iter().any(|(_, drain)| drain.options.dry_run == DryRun::None);
    let pods: Vec<PodId> = passed_over.map(|&(pod, _)| pod).filter(|pod| is_real && lingers(pod)).collect();
    let first = *pods.first()?;
    let title = format!("{} {} left Terminating", named(&sim.world, &pods), agree(pods.len(), "is", "are"));
    let finding = Finding::new(&LEFT_TERMINATING, title).about(subjects(&sim.world, &pods));
    Some(finding.caused_by(&sim.world, Chain::terminating(sim, first)))
}
