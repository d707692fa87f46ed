//! PDBs that protect nothing, and PDBs that will block once an autoscaler scales down.

use serde_json::json;

use super::{Finder, about, evictable};
use crate::analysis::chain::allows_none;
use crate::check::Check;
use crate::check::ledger::{Entry, Who};
use crate::cluster::Cluster;
use crate::fix::Target;
use crate::fix::patch::{label_selector, manifest};
use crate::model::{Budget, BudgetId, Operator, Requirement, Workload, WorkloadId, World};
use crate::report::words::count;
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Finder = Finder { rules: &[&SELECTS_NOTHING], find };

const SELECTS_NOTHING: Rule = Rule {
    id: "pdb-selects-nothing",
    severity: Severity::Warning,
    class: Class::Degraded,
    cause: "A PDB selects no pod, and nearly matches a workload that has none. A note if nothing comes close.",
    remedy: "Correct the PDB's selector, or delete it if its workload is gone.",
    ..Rule::DEFAULT
};

/// A review lists it among its own.
pub(crate) const BUDGET_AT_MINIMUM: Rule = Rule {
    id: "budget-at-minimum",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A PDB lets none go once the autoscaler is at its minimum.",
    remedy: "Raise minReplicas above what the PDB needs, or use maxUnavailable 1.",
    ..Rule::DEFAULT
};

fn find(check: &Check) -> Vec<Entry> {
    let (cluster, world) = (&check.cluster, &check.cluster.world);
    let is_sure = cluster.coverage.partial.is_none() && !cluster.coverage.damaged;
    let idle =
        world.budgets.iter().filter(|(_, it)| is_sure && it.pods.is_empty() && !it.deleted && it.operator.is_none());
    let idle = idle.filter_map(|(id, budget)| selects_nothing(world, id, budget));
    idle.chain(evictable(world).filter_map(|id| blocks_at_minimum(cluster, id))).collect()
}

fn selects_nothing(world: &World, id: BudgetId, budget: &Budget) -> Option<Entry> {
    // A workload that is scaled to zero, or between two runs, will have pods again.
    if world.workloads.iter().any(|(_, workload)| budget.selects(workload)) {
        return None;
    }
    let subject = [Subject::budget(world, id)];
    let unguarded = |&it: &WorkloadId| world.pods_of(it).all(|pod| world.pods[pod].budgets.is_empty());
    let misses = evictable(world).filter_map(|it| Some((near_miss(budget, &world.workloads[it])?, it)));
    let Some(((_, why), meant)) = misses.filter(|(_, it)| unguarded(it)).min() else {
        let finding = Finding::new(&SELECTS_NOTHING, format!("PDB {} selects no pod", budget.key()));
        return Some(Entry::new(Who::Budget(id), finding.severity(Severity::Info).about(subject), []));
    };
    let workload = &world.workloads[meant];
    let title = format!("{} is unprotected: PDB {} selects no pod", workload.key(), budget.name);
    let is_beside = workload.namespace == budget.namespace;
    let remedy = if is_beside { "Correct the PDB's selector." } else { "Move the PDB to the workload's namespace." };
    let finding = Finding::new(&SELECTS_NOTHING, title).remedy(format!("{remedy} {why}")).about(subject);
    let selector = workload.selector.as_ref().filter(|_| is_beside);
    let patch = selector.map(|it| manifest(&Target::budget(budget), json!({ "selector": label_selector(it) })));
    Some(Entry { patch, ..about(world, meant, finding) })
}

/// How far a PDB is from selecting a workload, and what keeps it from that.
fn near_miss(budget: &Budget, workload: &Workload) -> Option<(usize, String)> {
    let (labels, is_namesake) = (&workload.template.labels, budget.name.trim_end_matches("-pdb") == &*workload.name);
    let Some(selector) = &budget.selector else {
        return (is_namesake && budget.namespace == workload.namespace).then(|| (0, "It has none.".into()));
    };
    if budget.namespace != workload.namespace {
        let is_meant = is_namesake && !selector.0.is_empty() && selector.matches(labels);
        return is_meant.then(|| (9, format!("It is in {}, and selects only pods there.", budget.namespace)));
    }
    let fails = |it: &&Requirement| !it.accepts(labels.get(&it.key).map(|value| &**value));
    let failed: Vec<&Requirement> = selector.0.iter().filter(fails).collect();
    let wanted = *failed.first()?;
    let value = if let Operator::In(values) = &wanted.operator { values.first().map_or("", |it| &**it) } else { "" };
    let slips = |own: &str| strsim::osa_distance(&own.to_lowercase(), &value.to_lowercase());
    let has =
        labels.iter().find(|(key, _)| *key == wanted.key).or_else(|| labels.iter().find(|(_, own)| **own == *value));
    let distance = match has.map(|(_, own)| slips(own)) {
        _ if is_namesake => 0,
        Some(slips) if failed.len() == 1 && slips <= (value.len() / 4).min(2) => 1 + slips,
        _ => return None,
    };
    let has = has.map_or("no such label".into(), |(key, own)| format!("`{key}={own}`"));
    Some((distance, format!("It asks for `{wanted}`, and the pods have {has}.")))
}

fn blocks_at_minimum(cluster: &Cluster, id: WorkloadId) -> Option<Entry> {
    let (world, workload) = (&cluster.world, &cluster.world.workloads[id]);
    let autoscaler = workload.autoscaler.as_ref()?;
    let least = Some(autoscaler.min_replicas.max(1)).filter(|&least| least < workload.replicas)?;
    let guard = world.pods_of(id).find_map(|pod| world.pods[pod].budgets.first().copied())?;
    let budget = Some(&world.budgets[guard]).filter(|budget| !allows_none(budget.status))?;
    let scaled =
        cluster.edited(&[crate::fix::Edit::Scale { workload: Target::workload(workload), replicas: least }]).ok()?;
    allows_none(scaled.world.budgets[guard].status).then(|| {
        let title = format!(
            "{}: PDB {} allows 0 disruptions at the autoscaler's minimum ({}, {})",
            workload.key(),
            budget.name,
            count(least as usize, "replica"),
            budget.rule
        );
        let detail =
            format!("It drains now, with {} replicas. In a quiet hour it would hang the drain.", workload.replicas);
        let finding = Finding::new(&BUDGET_AT_MINIMUM, title).detail(detail).about([Subject::budget(world, guard)]);
        let patch = manifest(&Target::budget(budget), json!({ "minAvailable": null, "maxUnavailable": 1 }));
        Entry { patch: Some(patch), ..about(world, id, finding) }
    })
}
