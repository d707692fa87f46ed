//! A drain's finding, as it is told to the owner of one workload.

use super::ledger::Who;
use crate::analysis::chain::Chain;
use crate::analysis::findings::brief_outage::BRIEF_OUTAGE;
use crate::analysis::findings::emptydir_lost::EMPTYDIR_LOST;
use crate::analysis::findings::holds::{BUDGET_ALLOWS_NONE, BUDGET_DEADLOCK, OVERLAPPING_BUDGETS};
use crate::analysis::findings::named;
use crate::analysis::findings::operator_holds::OPERATOR_DENIES_EVICTION;
use crate::analysis::findings::replacement_refused::{REPLACEMENT_DELAYED, REPLACEMENT_REFUSED};
use crate::analysis::refusals::standing;
use crate::analysis::replicas::can_run_several;
use crate::engine::Sim;
use crate::engine::admission::Denier;
use crate::model::{Budget, BudgetId, BudgetRule, IntOrPercent, PodId, WorkloadId, World};
use crate::report::words::{count, list};
use crate::report::{Class, Finding, Severity, SubjectKind};

/// One note for the whole cluster, since nobody has to act on it.
pub(super) fn scratch_space() -> Finding {
    Finding::new(&EMPTYDIR_LOST, "some emptyDir volumes hold only scratch space or caches")
        .severity(Severity::Info)
        .detail("That goes by each volume's name, medium and mount path.")
        .remedy("Drain with --delete-emptydir-data.")
}

/// Names the workload in place of its pods, and puts it first among the subjects.
pub(super) fn of_workload(sim: &Sim, who: &Who, mut finding: Finding) -> Finding {
    let Some(chief) = who.subject(&sim.before) else { return finding };
    let (world, name) = (&sim.world, &chief.name);
    let pods: Vec<PodId> = ids(&finding, SubjectKind::Pod).map(PodId).collect();
    let renamed = |text: &str| {
        let rest = pods.iter().find_map(|&pod| text.strip_prefix(&(world.pods[pod].key() + " ")));
        rest.map_or(text.to_owned(), |rest| format!("{name} {rest}"))
    };
    finding.details = finding.details.iter().map(|line| renamed(line)).collect();
    finding.details.dedup();
    finding.title = match finding.title.strip_prefix(&named(world, &pods)) {
        Some(rest) if pods.len() > 1 => format!("{name}: {}{rest}", count(pods.len(), "pod")),
        _ if finding.title.contains(name.as_str()) => renamed(&finding.title),
        _ => format!("{name}: {}", renamed(&finding.title)),
    };
    finding.subjects.retain(|subject| *subject != chief);
    finding.subjects.insert(0, chief);
    match who.workload() {
        Some(id) => advised(sim, id, finding),
        None => finding,
    }
}

fn ids(finding: &Finding, kind: SubjectKind) -> impl Iterator<Item = u32> {
    finding.subjects.iter().filter(move |subject| subject.kind == kind).map(|subject| subject.id)
}

/// The commonest causes get the workload's own numbers, and advice that allows for what it can do.
fn advised(sim: &Sim, id: WorkloadId, finding: Finding) -> Finding {
    let (world, workload) = (&sim.before, &sim.before.workloads[id]);
    let budgets: Vec<&Budget> = ids(&finding, SubjectKind::Budget).map(|it| &sim.world.budgets[BudgetId(it)]).collect();
    let titled = |finding: Finding, cause: String| Finding { title: format!("{}: {cause}", workload.key()), ..finding };
    match budgets[..] {
        [budget] if finding.is(&BUDGET_ALLOWS_NONE) => {
            let replicas = count(workload.replicas as usize, "replica");
            let cause = format!("PDB {} allows 0 disruptions ({replicas}, {})", budget.name, budget.rule);
            Finding { chain: Vec::new(), ..titled(finding, cause) }.remedy(room_in_budget(world, id, budget))
        }
        [budget] if finding.is(&BUDGET_DEADLOCK) => {
            let (healthy, expected) = (budget.status.current_healthy, budget.status.expected_pods);
            let cause = format!(
                "PDB {} stays at 0 disruptions allowed ({healthy} of {expected} pods are healthy, {})",
                budget.name, budget.rule
            );
            let root = finding.chain.last().cloned().unwrap_or_default();
            titled(finding, cause).remedy(format!("Fix this first: {root}."))
        }
        _ if finding.is(&OVERLAPPING_BUDGETS) => {
            let names = list(budgets.iter().map(|budget| &budget.name));
            let cause = format!("the PDBs {names} select the same pods, so every eviction fails");
            Finding { chain: Vec::new(), ..titled(finding, cause) }
                .remedy("Delete or narrow PDBs until one selects each pod.")
        }
        // The operator moves the pod, and any drainer that tries again gets through.
        _ if finding.is(&OPERATOR_DENIES_EVICTION) => finding.severity(Severity::Info),
        _ if finding.is(&BRIEF_OUTAGE) => {
            let remedy = match workload.replicas {
                _ if finding.severity == Severity::Info => "Nothing, if it can pause for that long.".into(),
                0 | 1 if can_run_several(world, id) => {
                    format!(
                        "If the app allows it, run 2 replicas on different nodes, with a PDB.{}",
                        refusal(world, id)
                    )
                }
                0 | 1 => {
                    "Announce the downtime. Nothing shows that it can run 2 replicas: check that before you add one."
                        .into()
                }
                _ => "Spread its replicas over nodes, and give it a PDB with `maxUnavailable: 1`.".into(),
            };
            finding.remedy(remedy)
        }
        _ if finding.is(&REPLACEMENT_DELAYED) => titled(finding, "a replacement waits for room in a full quota".into()),
        _ if finding.is(&REPLACEMENT_REFUSED) => {
            let by = standing(sim, id).map_or("admission".into(), |wait| wait.refused.denial.by.name(&sim.world));
            titled(finding, format!("a replacement is refused by {by}")).caused_by(&sim.world, Chain::short(sim, id))
        }
        _ if finding.class() == Class::Pending => {
            let chain = Chain::short(sim, id);
            let remedy = match chain.links.last() {
                Some(root) if chain.unplaced.is_some() => {
                    format!("Add a node that it fits: {}.", root.split("; ").next().unwrap_or(root))
                }
                _ => finding.remedy.clone(),
            };
            titled(finding, "a replacement stays Pending".into()).caused_by(&sim.world, chain).remedy(remedy)
        }
        _ => finding,
    }
}

fn room_in_budget(world: &World, id: WorkloadId, budget: &Budget) -> String {
    match budget.rule {
        BudgetRule::MinAvailable(IntOrPercent::Int(least)) if can_run_several(world, id) => {
            format!("Run {} replicas.{}", least.saturating_add(1), refusal(world, id))
        }
        _ if world.workloads[id].replicas > 1 => "Change the PDB to `maxUnavailable: 1`.".into(),
        _ => "Change the PDB to `maxUnavailable: 1`, and accept a short outage.".into(),
    }
}

/// What would refuse one more pod, as a further sentence.
fn refusal(world: &World, id: WorkloadId) -> String {
    match world.admit_template(id).err().map(|denial| denial.by) {
        Some(Denier::QuotaExceeded(quota)) => format!(" The namespace's quota {quota} is full, so raise that first."),
        Some(other) => format!(" A new pod would be refused by {}, so fix that first.", other.name(world)),
        None => String::new(),
    }
}
