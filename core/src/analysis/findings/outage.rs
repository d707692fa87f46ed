//! Workloads that lose every replica, and get none back.

use super::replacement_refused::remedy;
use super::{Aftermath, Check, Hit, brief_outage, majority_lost};
use crate::analysis::chain::Chain;
use crate::analysis::refusals::standing;
use crate::report::words::agree;
use crate::report::{Class, Cure, Finding, Rule, Severity};

pub(super) const CHECK: Check = Check { rules: &[&OUTAGE], find: |run| Vec::from_iter(find(run)) };

pub(crate) const OUTAGE: Rule = Rule {
    id: "outage",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A workload loses every ready replica, and gets none back.",
    remedy: "Give the replacement somewhere to run before you drain.",
    label: "outage",
    predicate: Some(["goes down and stays down", "go down and stay down"]),
    outweighs: &[&brief_outage::BRIEF_OUTAGE, &majority_lost::MAJORITY_LOST],
    cures: Cure::ROOM,
    no_cure: Some(
        "No spare node, uncordon or spread policy gives the replacement a place: see the last cause in the chain.",
    ),
};

fn find(run: &Aftermath) -> Option<Finding> {
    let (sim, world) = (run.sim, &run.sim.world);
    let hits: Vec<&Hit> =
        run.hits.iter().filter(|hit| hit.is_down() && hit.is_sure && hit.counts.after() == 0).collect();
    let first = hits.first()?;
    let chains: Vec<Chain> = hits.iter().map(|hit| Chain::short(sim, hit.workload)).collect();
    let until = match chains.iter().all(|chain| chain.unplaced.is_some()) {
        true => run.until_room(),
        false => agree(hits.len(), "and does not come back", "and do not come back"),
    };
    let finding = run.about_outages(&OUTAGE, &hits, &format!("{} down {until}", agree(hits.len(), "is", "are")));
    let refusals: Option<Vec<_>> = hits.iter().map(|hit| standing(sim, hit.workload)).collect();
    let finding = match refusals.as_deref() {
        Some([only]) => finding.remedy(remedy(&only.refused.denial.by)),
        Some(_) => finding.remedy("Remove the causes that the API server names before you drain."),
        None => finding,
    };
    if hits.len() == 1 {
        let symptom = Chain::of(format!("{} has no ready replica", world.workloads[first.workload].name));
        return Some(finding.caused_by(world, symptom.because(chains.into_iter().next()?)));
    }
    let root = |(hit, chain): (&&Hit, &Chain)| {
        format!("{}: {}.", world.workloads[hit.workload].key(), chain.links.last().map_or("", String::as_str))
    };
    Some(finding.details(hits.iter().zip(&chains).map(root)))
}
