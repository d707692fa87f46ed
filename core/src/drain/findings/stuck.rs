//! Evictions that fail, time out or never end.

use std::collections::BTreeMap;

use super::{grouped, named, subjects};
use crate::drain::DryRun;
use crate::engine::Sim;
use crate::engine::kubectl::{Drain, Task};
use crate::engine::log::Refusal;
use crate::model::{BudgetId, Health, Millis, NodeId, PodId, World};
use crate::report::chain::{Chain, allows_none};
use crate::report::words::{agree, list};
use crate::report::{Finding, Severity, Subject};

/// What keeps a pod from going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hold {
    SeveralBudgets,
    BudgetCannotCount(BudgetId),
    BudgetAllowsNone(BudgetId),
    BudgetShort(BudgetId),
    NamespaceTerminating,
    Finalizer,
    DeadNode(NodeId),
    Overdue,
    /// It would have gone, given longer.
    BudgetTooSlow(BudgetId),
    ShutdownTooSlow,
    NeverDeleted,
    Operator(BudgetId),
}

impl Hold {
    pub fn of(world: &World, drain: &Drain, task: &Task) -> Option<Self> {
        if task.ended.is_some_and(|(_, ending)| ending.is_success()) {
            return None;
        }
        let pod = &world.pods[task.pod];
        let dead = pod.node.filter(|&node| world.nodes[node].health != Health::Ready);
        Some(match (task.refusal.filter(|_| task.accepted.is_none()), dead) {
            (Some(Refusal::SeveralBudgets), _) => Self::SeveralBudgets,
            (Some(Refusal::NamespaceTerminating), _) => Self::NamespaceTerminating,
            (Some(Refusal::Budget(id, status)), _) => match &world.budgets[id] {
                _ if status.sync_failed => Self::BudgetCannotCount(id),
                budget if allows_none(status) && budget.operator.is_some() => Self::Operator(id),
                _ if allows_none(status) => Self::BudgetAllowsNone(id),
                budget if budget.status.disruptions_allowed > 0 => Self::BudgetTooSlow(id),
                _ => Self::BudgetShort(id),
            },
            _ if drain.options.dry_run == DryRun::Server => Self::NeverDeleted,
            _ if pod.gone || !pod.is_terminating() => Self::ShutdownTooSlow,
            _ if !pod.spec.finalizers.is_empty() => Self::Finalizer,
            (_, Some(node)) => Self::DeadNode(node),
            _ => Self::Overdue,
        })
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::SeveralBudgets => "overlapping-budgets",
            Self::BudgetCannotCount(_) => "budget-cannot-count",
            Self::BudgetAllowsNone(_) => "budget-allows-none",
            Self::BudgetShort(_) => "budget-deadlock",
            Self::NamespaceTerminating => "namespace-terminating",
            Self::Finalizer => "finalizer",
            Self::DeadNode(_) => "dead-node",
            Self::Overdue => "stuck-terminating",
            Self::BudgetTooSlow(_) | Self::ShutdownTooSlow => "timeout",
            Self::NeverDeleted => "dry-run-never-ends",
            Self::Operator(_) => "operator-budget",
        }
    }

    /// Whether a finding's id is that of a hold.
    pub fn is_code(id: &str) -> bool {
        use Hold::*;
        let (budget, node) = (BudgetId(0), NodeId(0));
        let by_budget =
            [BudgetCannotCount, BudgetAllowsNone, BudgetShort, BudgetTooSlow, Operator].map(|hold| hold(budget));
        let others = [SeveralBudgets, NamespaceTerminating, Finalizer, DeadNode(node), Overdue, NeverDeleted];
        by_budget.iter().chain(&others).any(|hold| hold.code() == id)
    }

    /// What is said of so many pods, after their names.
    pub fn predicate(self, world: &World, many: usize) -> String {
        let (is, waits) = (agree(many, "is", "are"), agree(many, "waits", "wait"));
        let budget = |id: BudgetId| &world.budgets[id].name;
        match self {
            Self::SeveralBudgets => format!("{is} under more than one budget, which the eviction API refuses"),
            Self::BudgetCannotCount(id) => {
                format!("{is} held by the budget {}, which cannot count its pods", budget(id))
            }
            Self::BudgetAllowsNone(id) => {
                format!("{is} held by the budget {}, which never allows a disruption", budget(id))
            }
            Self::BudgetShort(id) => format!("{waits} for the budget {}, which never recovers", budget(id)),
            Self::NamespaceTerminating => format!("{is} in a namespace that is being deleted"),
            Self::Finalizer => format!("{is} evicted, but held by a finalizer"),
            Self::DeadNode(node) => format!(
                "{is} evicted, but {} has no kubelet to stop {}",
                world.nodes[node].name,
                agree(many, "it", "them")
            ),
            Self::Overdue => format!("{is} already stuck terminating"),
            Self::BudgetTooSlow(id) => format!("{is} still waiting for the budget {} at the timeout", budget(id)),
            Self::ShutdownTooSlow => format!("{is} not yet gone at the timeout"),
            Self::NeverDeleted => format!("{is} waited for, though a server dry run deletes nothing"),
            Self::Operator(id) => {
                let operator = world.budgets[id].operator.as_deref().unwrap_or_default();
                format!("{waits} for the budget {}, which {operator} holds at zero", budget(id))
            }
        }
    }

    fn remedy(self) -> &'static str {
        match self {
            Self::SeveralBudgets => "Narrow or delete budgets until one selects each pod.",
            Self::BudgetCannotCount(_) => {
                "Give the budget an integer minAvailable, the only form that needs no replica count."
            }
            Self::BudgetAllowsNone(_) => "Add a replica, or loosen the budget for the maintenance.",
            Self::BudgetShort(_) => "Mend the last cause in the chain, or loosen the budget for the maintenance.",
            Self::NamespaceTerminating => {
                "Let the namespace finish deleting, or leave its pods out with --pod-selector."
            }
            Self::Finalizer => {
                "Check that the finalizer's controller is running; if it is, it may well release the pod."
            }
            Self::DeadNode(_) => {
                "Add --skip-wait-for-delete-timeout, or taint the node out-of-service once it is surely off."
            }
            Self::Overdue => "Look at the pod's events and its kubelet, or add --skip-wait-for-delete-timeout.",
            Self::BudgetTooSlow(_) | Self::ShutdownTooSlow => "Raise --timeout, or run the drain again.",
            Self::NeverDeleted => "Use --dry-run=client, or leave out --disable-eviction.",
            Self::Operator(_) => {
                "Cordon the node and watch: the operator may move the pod or loosen the budget. A snapshot cannot show it."
            }
        }
    }

    fn budget(self) -> Option<BudgetId> {
        use Hold::*;
        match self {
            BudgetCannotCount(id) | BudgetAllowsNone(id) | BudgetShort(id) | BudgetTooSlow(id) | Operator(id) => {
                Some(id)
            }
            _ => None,
        }
    }
}

pub(crate) fn findings(sim: &Sim, drains: &mut dyn Iterator<Item = &Drain>) -> Vec<Finding> {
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
    let severity = if matches!(hold, Hold::Operator(_)) { Severity::Warning } else { Severity::Error };
    let overlapping = world.pods[first.pod].budgets.iter().copied().filter(|_| hold == Hold::SeveralBudgets);
    Finding::new(hold.code(), severity, title, hold.remedy())
        .about(hold.budget().into_iter().chain(overlapping).map(|budget| Subject::budget(world, budget)))
        .about(subjects(world, &pods))
        .caused_by(world, chain(sim, hold, first))
        .at(first.accepted.unwrap_or(started))
}

fn chain(sim: &Sim, hold: Hold, task: &Task) -> Chain {
    let (world, pod) = (&sim.world, &sim.world.pods[task.pod]);
    match (hold, task.refusal) {
        (Hold::SeveralBudgets, _) => Chain::of(format!(
            "{} is selected by {}",
            pod.name,
            list(pod.budgets.iter().map(|&budget| &world.budgets[budget].name))
        )),
        (Hold::Finalizer | Hold::DeadNode(_) | Hold::Overdue, _) => Chain::terminating(sim, task.pod),
        (_, Some(Refusal::Budget(id, status))) if hold.budget().is_some() => {
            let (needs, has) = (status.desired_healthy, status.current_healthy);
            let numbers =
                if status.sync_failed { String::new() } else { format!(" (needs {needs} healthy, has {has})") };
            let wait = Chain::of(format!("{} waits for the budget {}{numbers}", pod.name, world.budgets[id].name));
            match hold {
                Hold::BudgetTooSlow(_) => {
                    wait.because(Chain::of("the replacements before it take longer than --timeout to become Ready"))
                }
                Hold::BudgetShort(_) if pod.ready_since.is_none() && needs == 0 => {
                    let rule =
                        "an unready pod is let go only by a budget that needs at least one healthy pod, and has it";
                    wait.because(Chain::of(rule)).because(Chain::budget(sim, id))
                }
                _ => wait.because(Chain::budget(sim, id)),
            }
        }
        _ => Chain::default(),
    }
}
