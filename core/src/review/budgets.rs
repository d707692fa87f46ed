//! What a change does to the room that budgets leave, now and when autoscalers are at their minimum.

use std::convert::Infallible;

use super::apply::BUDGET;
use super::{Action, Change};
use crate::analysis::chain::allows_none;
use crate::check::standing::budgets::BUDGET_AT_MINIMUM;
use crate::cluster::{Cluster, Manifests};
use crate::model::*;
use crate::report::words::{agree, count, list};
use crate::report::{Class, Finding, Rule, Severity, Subject, Unchecked, Unknown};
use crate::snapshot::Snapshot;

pub(super) const RULES: &[&Rule] = &[&BUDGET_TIGHTER, &BUDGET_AT_MINIMUM, &BUDGET_LOST];

/// A budget that the API server would refuse gives way to the present one, if there is one.
pub(super) fn prepare(change: &mut Change, written: &mut Manifests, manifests: &Snapshot) {
    let before = change.before().clone();
    written.budgets.retain_mut(|budget| {
        let [old, new] = [&before.snapshot, manifests].map(|side| side.objects.budgets.get(&budget.key()));
        let Some(fault) = new.and_then(|new| new.metadata.new_fault(old.map(|old| &old.metadata))) else { return true };
        change.reject(BUDGET, &budget.namespace, &budget.name, &fault);
        let present = before.world.budget_named(&budget.namespace, &budget.name);
        present.map(|id| *budget = before.world.budgets[id].clone()).is_some()
    });
}

pub(super) fn examine(change: &mut Change) {
    if change.objects.is_empty() {
        return;
    }
    let (before, after) = (change.before().clone(), change.after().clone());
    let (old, new) = (&before.world, &after.world);
    let (old_low, new_low) = (at_minimum(&before), at_minimum(&after));
    for (id, budget) in new.budgets.iter() {
        let was = old.budgets.get(id).filter(|was| !was.deleted);
        let row = change.objects.iter().position(|object| object.kind == BUDGET && object.name == budget.key());
        let row = row.filter(|&row| change.objects[row].action != Action::Rejected);
        change.findings.extend(was.and_then(|was| unguarded(old, new, id, was)));
        if budget.deleted {
            continue;
        }
        if let Some(row) = row.filter(|_| was.is_none() && !before.coverage.budgets) {
            change.objects[row].details.push("taken to be new, though the input may only lack it".into());
        }
        if is_idle(new, budget) {
            let was_busy = was.is_some_and(|was| !is_idle(old, was));
            change.unchecked.extend((row.is_some() || was_busy).then(|| unmatched(budget)));
            continue;
        }
        let earlier = was.filter(|was| !was.pods.is_empty()).map(spare);
        if let Some(row) = row.filter(|_| !budget.pods.is_empty()) {
            let from =
                earlier.filter(|&earlier| earlier != spare(budget)).map(|earlier| format!(", where it let {earlier}"));
            change.objects[row].details.push(format!(
                "lets {} go at a time{}",
                if spare(budget) == 0 { "no pod".into() } else { count(spare(budget) as usize, "pod") },
                from.unwrap_or_default()
            ));
        }
        change.findings.extend(tighter(new, id, earlier));
        let is_shut = |world: &World| world.budgets.get(id).is_some_and(|it| !it.pods.is_empty() && spare(it) == 0);
        match (is_shut(&old_low.world), is_shut(&new_low.world)) {
            (false, true) if !is_shut(new) => change.findings.push(shut_at_minimum(&new_low.world, id)),
            (true, false) if !is_shut(old) => change.resolved.push(shut_at_minimum(&old_low.world, id)),
            _ => {}
        }
    }
}

/// How many disruptions it allows with every pod Ready.
fn spare(budget: &Budget) -> u32 {
    let status = budget.status;
    if status.sync_failed || allows_none(status) { 0 } else { status.expected_pods - status.desired_healthy }
}

fn is_idle(world: &World, budget: &Budget) -> bool {
    budget.pods.is_empty() && !world.workloads.iter().any(|(id, it)| world.top(id) == id && budget.selects(it))
}

fn at_minimum(cluster: &Cluster) -> Cluster {
    let above = cluster.world.workloads.iter().filter_map(|(id, it)| {
        Some((id, it.autoscaler.as_ref()?.least())).filter(|&(_, least)| least < it.replicas && !it.missing)
    });
    let Ok(scaled) = cluster.after(|sim| {
        for (id, least) in above {
            sim.scale(id, least);
        }
        Ok::<_, Infallible>(())
    });
    scaled
}

fn unmatched(budget: &Budget) -> Unchecked {
    let selector = budget.selector.as_ref().map_or("no selector".into(), |selector| format!("the selector {selector}"));
    let message = format!(
        "PDB {}, with {selector}, matches no known workload. Its labels or namespace may be wrong, or its pods may come from elsewhere, such as an operator.",
        budget.key()
    );
    Unchecked::new(Unknown::UnmatchedBudget, message)
}

pub(crate) const BUDGET_TIGHTER: Rule = Rule {
    id: "budget-tighter",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A PDB lets fewer pods go at a time. A warning if it lets none go.",
    remedy: "Keep more replicas than it needs.",
    ..Rule::DEFAULT
};

fn tighter(world: &World, id: BudgetId, earlier: Option<u32>) -> Option<Finding> {
    let (budget, now) = (&world.budgets[id], spare(&world.budgets[id]));
    if budget.pods.is_empty() || earlier.map_or(now > 0, |earlier| now >= earlier) {
        return None;
    }
    let (severity, title, remedy) = match now {
        0 => (
            Severity::Warning,
            "lets no pod go".into(),
            "Keep more replicas than the PDB needs, or use maxUnavailable 1.",
        ),
        _ => (
            Severity::Info,
            format!("lets {} go at a time, where it let {}", count(now as usize, "pod"), earlier?),
            "Allow more time for a node that holds several of its pods.",
        ),
    };
    let detail = match budget.status.sync_failed {
        true => format!("It has {}, over pods whose owner has no replica count.", budget.rule),
        false => format!("It has {}, of {}.", budget.rule, count(budget.status.expected_pods as usize, "pod")),
    };
    let finding =
        Finding::new(&BUDGET_TIGHTER, format!("PDB {} {title}", budget.key())).severity(severity).remedy(remedy);
    Some(finding.detail(detail).about([Subject::budget(world, id)]))
}

fn shut_at_minimum(world: &World, id: BudgetId) -> Finding {
    let budget = &world.budgets[id];
    let title = format!("PDB {} lets no pod go once the autoscaler is at its minimum", budget.key());
    let detail = format!(
        "{} of {} leaves none to spare, so a drain in a quiet hour would never finish.",
        budget.rule,
        count(budget.status.expected_pods as usize, "pod")
    );
    Finding::new(&BUDGET_AT_MINIMUM, title).detail(detail).about([Subject::budget(world, id)])
}

const BUDGET_LOST: Rule = Rule {
    id: "budget-lost",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "A workload no longer has a PDB.",
    remedy: "Keep a PDB whose selector matches the pods' labels.",
    ..Rule::DEFAULT
};

/// Workloads that this budget guarded, that still run, and that no budget guards now.
fn unguarded(old: &World, new: &World, id: BudgetId, was: &Budget) -> Option<Finding> {
    let mut owners: Vec<WorkloadId> = Vec::new();
    for owner in was.pods.iter().filter_map(|&pod| old.top_of_pod(pod)) {
        owners.extend((!owners.contains(&owner)).then_some(owner));
    }
    let is_guarded = |pod: PodId| new.pods[pod].budgets.iter().any(|&budget| new.budgets[budget].pods.contains(&pod));
    owners.retain(|&owner| new.pods_of(owner).next().is_some() && !new.pods_of(owner).any(is_guarded));
    owners.first()?;
    let names = list(owners.iter().map(|&owner| new.workloads[owner].key()));
    let title = format!("{names} no longer {} a PDB", agree(owners.len(), "has", "have"));
    let why = if new.budgets[id].deleted { "is removed" } else { "no longer selects the pods" };
    let finding = Finding::new(&BUDGET_LOST, title);
    let detail = format!("PDB {} {why}, so drains may evict every replica at once.", was.key());
    Some(finding.detail(detail).about(owners.iter().map(|&owner| Subject::workload(new, owner))))
}
