//! What the input could not settle, and what was assumed, as far as either bears on a run.

mod admission;
mod assumed;
mod operators;
mod placement;
mod replacements;
pub(crate) mod version;

use std::collections::BTreeSet;

pub(crate) use self::admission::{assumed_admission, of_webhooks};
pub(crate) use self::assumed::{assumed, assumed_times};
pub(crate) use self::placement::{of_autoscaler, of_placement, of_pods, placement_is_known};
pub(crate) use self::replacements::assumed_of_new_pods;
use crate::analysis::pods::Afterwards;
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::engine::kubectl::DryRun;
use crate::engine::kubectl::{Skip, Status};
use crate::model::*;
use crate::report::words::{agree, list};
use crate::report::{Unchecked, Unknown};
use crate::snapshot::GET_EVERYTHING;

pub(crate) fn unchecked(sim: &Sim, coverage: &Coverage) -> Vec<Unchecked> {
    let mut found = of_input(coverage);
    let drains = || sim.drains.iter().map(|(_, drain)| drain);
    let touched = touched_pods(sim);
    found.extend(sim.cut_short());
    if drains().any(|drain| drain.options.dry_run == DryRun::Client) {
        found.push(Unchecked::new(Unknown::DryRun, "A client dry run checks neither PDBs nor capacity."));
    } else if drains().any(|drain| drain.options.dry_run == DryRun::Server) {
        found.push(Unchecked::new(Unknown::DryRun, "A server dry run spends no PDB and places no pod."));
    }
    if drains().any(|drain| !drain.options.disable_eviction) && !touched.is_empty() {
        if !coverage.budgets {
            let message = "PDBs were not checked: the input may lack some, and one could delay or stop the drain.";
            found.push(Unchecked::new(Unknown::Budgets, message).settled_by("kubectl get pdb -A -o yaml"));
        }
        if !coverage.eviction_webhooks.is_empty() {
            let message = format!(
                "The admission webhook {} sees evictions, and may refuse them.",
                list(&coverage.eviction_webhooks)
            );
            found.push(Unchecked::new(Unknown::EvictionWebhook, message));
        }
    }
    found.extend(of_webhooks(sim, coverage));
    found.extend(of_owners(sim, coverage));
    found.extend(operators::of_operators(sim, &touched));
    found.extend(of_placement(sim, coverage));
    found.extend(version::unchecked(sim));
    found
}

fn of_input(coverage: &Coverage) -> Vec<Unchecked> {
    let damaged = coverage.damaged.then(|| {
        Unchecked::new(
            Unknown::IncompleteInput,
            "Part of the input was cut off or could not be read, so this answer is incomplete.",
        )
    });
    let partial = coverage.partial.as_ref().map(|scope| {
        let rest = match coverage.nodes_partial {
            true => "Other pods may block the drain, and they use room that looks free here.",
            false => "How many replicas run elsewhere, and what room is left there, is unknown.",
        };
        Unchecked::new(Unknown::PartialInput, format!("The input shows {scope}. {rest}"))
    });
    damaged.into_iter().chain(partial).map(|gap| gap.settled_by(GET_EVERYTHING)).collect()
}

/// The pods that some kubectl would evict, were nothing to block it.
fn touched_pods(sim: &Sim) -> BTreeSet<PodId> {
    listed(sim).filter(|&(_, evicts)| evicts).map(|(pod, _)| pod).collect()
}

fn listed(sim: &Sim) -> impl Iterator<Item = (PodId, bool)> {
    let listed = sim.drains.iter().flat_map(|(_, drain)| &drain.visits).flat_map(|visit| &visit.listed);
    listed
        .filter(|(_, status)| *status != Status::Skipped(Skip::NotSelected))
        .map(|&(pod, status)| (pod, status.evicts()))
}

fn of_owners(sim: &Sim, coverage: &Coverage) -> Vec<Unchecked> {
    let world = &sim.world;
    let mut found = Vec::new();
    let running = listed(sim).map(|(pod, _)| pod).filter(|&pod| Afterwards::of(sim, pod) != Afterwards::Nothing);
    let is_guess = |owner: &Workload| {
        owner.source != Source::Input && !owner.missing && !matches!(owner.kind, WorkloadKind::Custom(_))
    };
    let inferred: BTreeSet<String> = running
        .filter_map(|pod| world.pods[pod].controller)
        .filter(|&owner| is_guess(&world.workloads[owner]) && world.workloads[world.top(owner)].source != Source::Input)
        .map(|owner| world.workloads[world.top(owner)].key())
        .collect();
    if !inferred.is_empty() && !coverage.complete {
        let message = format!(
            "The {} {} {} not in the input: {} taken to exist, and to make pods like the present ones.",
            agree(inferred.len(), "workload", "workloads"),
            list(&inferred),
            agree(inferred.len(), "is", "are"),
            agree(inferred.len(), "it is", "they are")
        );
        found.push(
            Unchecked::new(Unknown::Workloads, message).settled_by("kubectl get deploy,rs,sts,ds,jobs -A -o yaml"),
        );
    }
    let mut owners = listed(sim).filter_map(|(pod, _)| sim.before.workloads.get(world.pods[pod].controller?));
    if coverage.complete
        && owners.any(|owner| owner.missing)
        && sim.before.workloads.iter().all(|(_, workload)| workload.source != Source::Input)
    {
        let message = "The input is said to be the whole cluster, but has no workload, so the pods' owners are taken to be deleted. If they were only left out, this answer is wrong.";
        found.push(
            Unchecked::new(Unknown::Workloads, message).settled_by("kubectl get deploy,rs,sts,ds,jobs -A -o yaml"),
        );
    }
    found
}
