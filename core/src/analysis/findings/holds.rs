//! Evictions that fail, time out or never end.

use std::collections::BTreeMap;

use super::operator_holds::{self, OPERATOR_DENIES_EVICTION, OPERATOR_NEVER_RELEASES};
use super::{grouped, named, subjects};
use crate::analysis::chain::{Chain, allows_none};
use crate::engine::Sim;
use crate::engine::kubectl::{Drain, DryRun, Task};
use crate::engine::log::Refusal;
use crate::engine::operators::Veto;
use crate::model::{BudgetId, Health, Millis, NodeId, PodId, Stance, WebhookId, World};
use crate::report::words::{agree, list};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(crate) const RULES: &[&Rule] = &[
    &OVERLAPPING_BUDGETS,
    &BUDGET_CANNOT_COUNT,
    &BUDGET_ALLOWS_NONE,
    &BUDGET_DEADLOCK,
    &OPERATOR_NEVER_RELEASES,
    &NAMESPACE_TERMINATING,
    &EVICTION_WEBHOOK_DOWN,
    &FINALIZER,
    &DEAD_NODE,
    &STUCK_TERMINATING,
    &TIMEOUT,
    &DRY_RUN_NEVER_ENDS,
    &OPERATOR_DENIES_EVICTION,
    &OPERATOR_BUDGET,
];

pub(crate) const OVERLAPPING_BUDGETS: Rule = Rule {
    id: "overlapping-budgets",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "Two PDBs select the pod. The API answers 500, and kubectl does not retry.",
    remedy: "Narrow or delete PDBs until one selects each pod.",
    cures: &[Cure::RestartFirst, Cure::OneBudget, Cure::DisableEviction],
    ..Rule::DEFAULT
};

const BUDGET_CANNOT_COUNT: Rule = Rule {
    id: "budget-cannot-count",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "`maxUnavailable` or a percentage covers a pod whose owner has no replica count: a Job, a DaemonSet, a deleted owner.",
    remedy: "Give the PDB an integer minAvailable, the only form that needs no replica count.",
    cures: &[Cure::LooserBudget, Cure::DisableEviction],
    ..Rule::DEFAULT
};

pub(crate) const BUDGET_ALLOWS_NONE: Rule = Rule {
    id: "budget-allows-none",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "The PDB would allow nothing even with every pod Ready.",
    remedy: "Add a replica, or loosen the PDB for the maintenance.",
    cures: &[
        Cure::HonorTaints,
        Cure::OtherOrder,
        Cure::AlwaysAllow,
        Cure::RestartFirst,
        Cure::MoreReplicas,
        Cure::LooserBudget,
        Cure::DisableEviction,
    ],
    ..Rule::DEFAULT
};

pub(crate) const BUDGET_DEADLOCK: Rule = Rule {
    id: "budget-deadlock",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "The PDB waits for a pod that never becomes Ready.",
    remedy: "Fix what keeps that pod from being Ready, or loosen the PDB for the maintenance.",
    cures: &[
        Cure::Uncordon,
        Cure::HonorTaints,
        Cure::SpareNodes,
        Cure::OtherOrder,
        Cure::AlwaysAllow,
        Cure::RestartFirst,
        Cure::MoreReplicas,
        Cure::LooserBudget,
        Cure::DisableEviction,
    ],
    ..Rule::DEFAULT
};

const NAMESPACE_TERMINATING: Rule = Rule {
    id: "namespace-terminating",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "The API takes no evictions in a namespace that is being deleted.",
    remedy: "Let the namespace finish deleting, or leave its pods out with --pod-selector.",
    cures: &[Cure::DisableEviction],
    ..Rule::DEFAULT
};

const EVICTION_WEBHOOK_DOWN: Rule = Rule {
    id: "eviction-webhook-down",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "A webhook that fails closed on evictions has no ready pod. The API answers 500, and kubectl does not retry.",
    remedy: "Keep a pod of the webhook Ready, and run the drain again once one is.",
    cures: &[Cure::Uncordon, Cure::SpareNodes, Cure::OtherOrder, Cure::DisableEviction],
    ..Rule::DEFAULT
};

const FINALIZER: Rule = Rule {
    id: "finalizer",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "The pod is evicted, but a finalizer keeps its object.",
    remedy: "Check that the finalizer's controller is running; if it is, it may well release the pod.",
    cures: &[Cure::SkipWait],
    ..Rule::DEFAULT
};

const DEAD_NODE: Rule = Rule {
    id: "dead-node",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "No kubelet confirms that the pod has stopped.",
    remedy: "Add --skip-wait-for-delete-timeout, or taint the node out-of-service once it is surely off.",
    cures: &[Cure::SkipWait, Cure::NoGracePeriod],
    ..Rule::DEFAULT
};

const STUCK_TERMINATING: Rule = Rule {
    id: "stuck-terminating",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "The input shows the pod over a minute past its grace period.",
    remedy: "Look at the pod's events and its kubelet, or add --skip-wait-for-delete-timeout.",
    cures: &[Cure::SkipWait],
    ..Rule::DEFAULT
};

pub(crate) const TIMEOUT: Rule = Rule {
    id: "timeout",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "The pod would go, given longer.",
    remedy: "Raise --timeout, or run the drain again.",
    cures: &[Cure::LongerTimeout],
    ..Rule::DEFAULT
};

const DRY_RUN_NEVER_ENDS: Rule = Rule {
    id: "dry-run-never-ends",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "A server dry run with `--disable-eviction` waits for pods that it never deleted.",
    remedy: "Use --dry-run=client, or leave out --disable-eviction.",
    ..Rule::DEFAULT
};

pub(crate) const OPERATOR_BUDGET: Rule = Rule {
    id: "operator-budget",
    severity: Severity::Warning,
    class: Class::Hold,
    cause: "An operator that is not simulated holds the PDB at zero, and may release the pod once the node is cordoned.",
    remedy: "Cordon the node and watch: the operator may move the pod or loosen the PDB. If it does, assume so with --operator-lets-go.",
    no_cure: Some("The operator would undo any change to its PDB. It is the one to release the pod."),
    ..Rule::DEFAULT
};

/// What keeps a pod from going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hold {
    SeveralBudgets,
    BudgetCannotCount(BudgetId),
    BudgetAllowsNone(BudgetId),
    BudgetShort(BudgetId),
    NamespaceTerminating,
    Webhook(WebhookId),
    Finalizer,
    DeadNode(NodeId),
    Overdue,
    /// By the first of the pods that one obstacle holds. It may follow from any of those above.
    OperatorNever(PodId),
    /// It would have gone, given longer.
    BudgetTooSlow(BudgetId),
    OperatorTooSlow,
    ShutdownTooSlow,
    NeverDeleted,
    OperatorDenies(&'static Veto),
    Operator(BudgetId),
}

impl Hold {
    pub fn of(world: &World, drain: &Drain, task: &Task) -> Option<Self> {
        if task.ended.is_some_and(|(_, ending)| ending.is_success()) {
            return None;
        }
        let pod = &world.pods[task.pod];
        let dead = pod.node.filter(|&node| world.nodes[node].health != Health::Ready);
        if let Some(refusal) = task.refusal.filter(|_| task.accepted.is_none()) {
            return Some(
                Self::of_operator(world, task.pod, refusal).unwrap_or_else(|| Self::of_refusal(world, refusal)),
            );
        }
        Some(match dead {
            _ if drain.options.dry_run == DryRun::Server => Self::NeverDeleted,
            _ if pod.gone || !pod.is_terminating() => Self::ShutdownTooSlow,
            _ if !pod.spec.finalizers.is_empty() => Self::Finalizer,
            Some(node) => Self::DeadNode(node),
            None => Self::Overdue,
        })
    }

    /// Where the pod's operator has said whether it releases it.
    fn of_operator(world: &World, pod: PodId, refusal: Refusal) -> Option<Self> {
        let (is_operators, would_end) = match refusal {
            Refusal::Budget(id, status) => (!status.sync_failed, allows_none(status) || world.budgets[id].deleted),
            Refusal::Operator(veto) => (true, veto.is_retried),
            Refusal::SeveralBudgets | Refusal::NamespaceTerminating | Refusal::Webhook(_) => (false, false),
        };
        match world.stances.get(&pod).filter(|_| is_operators)? {
            Stance::Waits(obstacle) => Some(Self::OperatorNever(obstacle.pods[0])),
            Stance::Releases => would_end.then_some(Self::OperatorTooSlow),
        }
    }

    fn of_refusal(world: &World, refusal: Refusal) -> Self {
        match refusal {
            Refusal::SeveralBudgets => Self::SeveralBudgets,
            Refusal::NamespaceTerminating => Self::NamespaceTerminating,
            Refusal::Webhook(id) => Self::Webhook(id),
            Refusal::Operator(veto) if veto.is_retried => Self::OperatorTooSlow,
            Refusal::Operator(veto) => Self::OperatorDenies(veto),
            Refusal::Budget(id, status) => match &world.budgets[id] {
                _ if status.sync_failed => Self::BudgetCannotCount(id),
                budget if allows_none(status) && budget.operator.is_some() => Self::Operator(id),
                _ if allows_none(status) => Self::BudgetAllowsNone(id),
                budget if budget.status.disruptions_allowed > 0 => Self::BudgetTooSlow(id),
                _ => Self::BudgetShort(id),
            },
        }
    }

    pub fn rule(self) -> &'static Rule {
        match self {
            Self::SeveralBudgets => &OVERLAPPING_BUDGETS,
            Self::BudgetCannotCount(_) => &BUDGET_CANNOT_COUNT,
            Self::BudgetAllowsNone(_) => &BUDGET_ALLOWS_NONE,
            Self::BudgetShort(_) => &BUDGET_DEADLOCK,
            Self::NamespaceTerminating => &NAMESPACE_TERMINATING,
            Self::Webhook(_) => &EVICTION_WEBHOOK_DOWN,
            Self::Finalizer => &FINALIZER,
            Self::DeadNode(_) => &DEAD_NODE,
            Self::Overdue => &STUCK_TERMINATING,
            Self::BudgetTooSlow(_) | Self::OperatorTooSlow | Self::ShutdownTooSlow => &TIMEOUT,
            Self::OperatorNever(_) => &OPERATOR_NEVER_RELEASES,
            Self::OperatorDenies(_) => &OPERATOR_DENIES_EVICTION,
            Self::NeverDeleted => &DRY_RUN_NEVER_ENDS,
            Self::Operator(_) => &OPERATOR_BUDGET,
        }
    }

    /// What is said of so many pods, after their names.
    pub fn predicate(self, world: &World, many: usize) -> String {
        let (is, waits) = (agree(many, "is", "are"), agree(many, "waits", "wait"));
        let budget = |id: BudgetId| &world.budgets[id].name;
        match self {
            Self::SeveralBudgets => format!("{is} under more than one PDB, which the eviction API refuses"),
            Self::BudgetCannotCount(id) => {
                format!("{is} held by PDB {}, which cannot count its pods", budget(id))
            }
            Self::BudgetAllowsNone(id) => {
                format!("{is} held by PDB {}, which never allows a disruption", budget(id))
            }
            Self::BudgetShort(id) => format!("{waits} for PDB {}, which never recovers", budget(id)),
            Self::NamespaceTerminating => format!("{is} in a namespace that is being deleted"),
            Self::Webhook(id) => format!("cannot be evicted while the webhook {} is down", world.admission[id].name),
            Self::Finalizer => format!("{is} evicted, but held by a finalizer"),
            Self::DeadNode(node) => format!(
                "{is} evicted, but {} has no kubelet to stop {}",
                world.nodes[node].name,
                agree(many, "it", "them")
            ),
            Self::Overdue => format!("{is} already stuck terminating"),
            Self::BudgetTooSlow(id) => format!("{is} still waiting for PDB {} at the timeout", budget(id)),
            Self::ShutdownTooSlow => format!("{is} not yet gone at the timeout"),
            Self::NeverDeleted => format!("{is} waited for, though a server dry run deletes nothing"),
            Self::OperatorNever(pod) => match operator_holds::obstacle(world, pod) {
                Some(obstacle) => format!("{is} never released by {}, because {}", obstacle.operator, obstacle.why),
                None => format!("{is} not released by an operator"),
            },
            Self::OperatorTooSlow => format!("{is} still waiting for an operator at the timeout"),
            Self::OperatorDenies(veto) => {
                format!("{is} moved by {} itself, whose webhook denies the eviction", veto.operator)
            }
            Self::Operator(id) => {
                let operator = world.budgets[id].operator.as_deref().unwrap_or_default();
                format!("{waits} for PDB {}, which {operator} holds at zero", budget(id))
            }
        }
    }

    fn budget(self) -> Option<BudgetId> {
        use Hold::*;
        match self {
            BudgetCannotCount(id) | BudgetAllowsNone(id) | BudgetShort(id) | BudgetTooSlow(id) | Operator(id) => {
                Some(id)
            }
            SeveralBudgets | NamespaceTerminating | Webhook(_) | Finalizer | DeadNode(_) | Overdue
            | ShutdownTooSlow | NeverDeleted | OperatorNever(_) | OperatorTooSlow | OperatorDenies(_) => None,
        }
    }
}

pub(crate) fn findings<'a>(sim: &Sim, drains: impl IntoIterator<Item = &'a Drain>) -> Vec<Finding> {
    // A later try at the same pod settles it.
    let mut last_tries = BTreeMap::new();
    for drain in drains {
        for visit in &drain.visits {
            last_tries.extend(
                visit.tasks.iter().map(|task| (task.pod, (Hold::of(&sim.world, drain, task), (task, visit.started)))),
            );
        }
    }
    let held = last_tries.into_values().filter_map(|(hold, task)| Some((hold?, task)));
    grouped(held).into_iter().map(|(hold, tasks)| finding(sim, hold, &tasks)).collect()
}

fn finding(sim: &Sim, hold: Hold, tasks: &[(&Task, Millis)]) -> Finding {
    let (world, (first, started)) = (&sim.world, tasks[0]);
    let pods: Vec<PodId> = tasks.iter().map(|(task, _)| task.pod).collect();
    let title = format!("{} {}", named(world, &pods), hold.predicate(world, pods.len()));
    let overlapping = world.pods[first.pod].budgets.iter().copied().filter(|_| hold == Hold::SeveralBudgets);
    let is_operators = matches!(hold, Hold::OperatorNever(_) | Hold::OperatorTooSlow);
    let budget = hold.budget().or(first.refusal.and_then(Refusal::budget).filter(|_| is_operators));
    let finding = Finding::new(hold.rule(), title)
        .about(budget.into_iter().chain(overlapping).map(|budget| Subject::budget(world, budget)))
        .about(subjects(world, &pods))
        .caused_by(world, chain(sim, hold, first))
        .at(first.accepted.unwrap_or(started));
    if let Hold::OperatorNever(pod) = hold { operator_holds::advised(finding, world, pod) } else { finding }
}

fn chain(sim: &Sim, hold: Hold, task: &Task) -> Chain {
    let (world, pod) = (&sim.world, &sim.world.pods[task.pod]);
    match (hold, task.refusal) {
        (Hold::SeveralBudgets, _) => Chain::of(format!(
            "{} is selected by {}",
            pod.name,
            list(pod.budgets.iter().map(|&budget| &world.budgets[budget].name))
        )),
        (Hold::OperatorNever(held), _) => operator_holds::awaited(sim, held),
        (Hold::OperatorDenies(veto), _) => Chain::of(format!("the API server says: {}", veto.error(world, task.pod))),
        (Hold::Webhook(id), _) => Chain::of(format!("the API server says: {}", world.webhook_error(id))),
        (Hold::Finalizer | Hold::DeadNode(_) | Hold::Overdue, _) => Chain::terminating(sim, task.pod),
        (_, Some(Refusal::Budget(id, status))) if hold.budget().is_some() => {
            let (needs, has) = (status.desired_healthy, status.current_healthy);
            let numbers = if status.sync_failed {
                String::new()
            } else {
                format!(": 0 disruptions allowed ({has} healthy, {needs} required)")
            };
            let wait = Chain::of(format!("{} waits for PDB {}{numbers}", pod.name, world.budgets[id].name));
            match hold {
                Hold::BudgetTooSlow(_) => {
                    wait.because(Chain::of("the replacements before it take longer than --timeout to become Ready"))
                }
                Hold::BudgetShort(_) if pod.ready_since.is_none() && needs == 0 => {
                    let rule = "an unready pod is let go only by a PDB that needs at least one healthy pod, and has it";
                    wait.because(Chain::of(rule)).because(Chain::budget(sim, id))
                }
                _ => wait.because(Chain::budget(sim, id)),
            }
        }
        _ => Chain::default(),
    }
}
