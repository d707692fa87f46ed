//! What the input could not settle, and what was assumed, as far as either bears on a run.

use std::collections::BTreeSet;

use super::DryRun;
use super::pods::Afterwards;
use crate::cluster::{Assumptions, Coverage};
use crate::engine::Sim;
use crate::engine::kubectl::{Skip, Status};
use crate::engine::log::Change;
use crate::model::*;
use crate::report::words::{agree, count, duration, list, time};
use crate::report::{Assumed, Unchecked};
use crate::snapshot::GET_EVERYTHING;

pub(crate) fn unchecked(sim: &Sim, coverage: &Coverage) -> Vec<Unchecked> {
    let mut found = of_input(coverage);
    let drains = || sim.drains.iter().map(|(_, drain)| drain);
    let touched = touched_pods(sim);
    found.extend(sim.cut_short());
    if drains().any(|drain| drain.options.dry_run == DryRun::Client) {
        found.push(Unchecked::new("dry-run", "A client dry run checks neither budgets nor capacity."));
    } else if drains().any(|drain| drain.options.dry_run == DryRun::Server) {
        found.push(Unchecked::new("dry-run", "A server dry run spends no budget and places no pod."));
    }
    if drains().any(|drain| !drain.options.disable_eviction) && !touched.is_empty() {
        if !coverage.budgets {
            let message = "Budgets were not checked: the input may lack some, and one could delay or stop the drain.";
            found.push(Unchecked::new("budgets", message).settled_by("kubectl get pdb -A -o yaml"));
        }
        if !coverage.eviction_webhooks.is_empty() {
            let message = format!(
                "The admission webhook {} sees evictions, and may refuse them.",
                list(&coverage.eviction_webhooks)
            );
            found.push(Unchecked::new("eviction-webhook", message));
        }
    }
    found.extend(of_owners(sim, coverage, &touched));
    found.extend(of_placement(sim, coverage));
    found
}

fn of_input(coverage: &Coverage) -> Vec<Unchecked> {
    let damaged = coverage.damaged.then(|| {
        Unchecked::new(
            "incomplete-input",
            "Part of the input was cut off or could not be read, so this answer is incomplete.",
        )
    });
    let partial = coverage.partial.as_ref().map(|scope| {
        let rest = match coverage.nodes_partial {
            true => "Other pods may block the drain, and they use room that looks free here.",
            false => "How many replicas run elsewhere, and what room is left there, is unknown.",
        };
        Unchecked::new("partial-input", format!("The input shows {scope}. {rest}"))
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

fn of_owners(sim: &Sim, coverage: &Coverage, touched: &BTreeSet<PodId>) -> Vec<Unchecked> {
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
        found.push(Unchecked::new("workloads", message).settled_by("kubectl get deploy,rs,sts,ds,jobs -A -o yaml"));
    }
    let mut owners = listed(sim).filter_map(|(pod, _)| sim.before.workloads.get(world.pods[pod].controller?));
    if coverage.complete
        && owners.any(|owner| owner.missing)
        && sim.before.workloads.iter().all(|(_, workload)| workload.source != Source::Input)
    {
        let message = "The input is said to be the whole cluster, but has no workload, so the pods' owners are taken to be deleted. If they were only left out, this answer is wrong.";
        found.push(Unchecked::new("workloads", message).settled_by("kubectl get deploy,rs,sts,ds,jobs -A -o yaml"));
    }
    let budgets: BTreeSet<BudgetId> = touched.iter().flat_map(|&pod| &world.pods[pod].budgets).copied().collect();
    for budget in budgets.into_iter().map(|id| &world.budgets[id]) {
        if let Some(operator) = &budget.operator {
            let message =
                format!("{operator} manages the budget {}, and may change it once the node is cordoned.", budget.key());
            found.push(Unchecked::new("operator-budget", message));
        }
    }
    found
}

pub(crate) fn of_placement(sim: &Sim, coverage: &Coverage) -> Vec<Unchecked> {
    let world = &sim.world;
    let mut found = Vec::new();
    if sim.new_pods().next().is_some() && world.live_nodes().any(|(_, node)| !node.is_known()) {
        let message = "Nodes are missing from the input, so replacements are assumed to fit on them.";
        found.push(Unchecked::new("nodes", message).settled_by("kubectl get nodes -o yaml"));
    }
    found.extend(of_pods(sim, coverage, &sim.new_pods().collect::<Vec<_>>()));
    found
}

/// What may keep these pods from being made or placed, unknown to the engine.
pub(crate) fn of_pods(sim: &Sim, coverage: &Coverage, pods: &[PodId]) -> Vec<Unchecked> {
    let (world, mut found) = (&sim.world, Vec::new());
    for doubt in Doubt::ALL {
        let doubted = pods.iter().copied().filter(|&pod| doubt.applies(sim, coverage, pod));
        let owners: BTreeSet<String> =
            doubted.filter_map(|pod| Some(world.workloads[world.top_of_pod(pod)?].key())).collect();
        if !owners.is_empty() {
            found.push(doubt.describe(&list(owners)));
        }
    }
    found
}

/// Whether the input holds all that decides where a pod lands.
pub(super) fn placement_is_known(sim: &Sim, coverage: &Coverage, id: PodId) -> bool {
    let room_is_known = |node| sim.world.nodes[node].is_known() && coverage.partial.is_none() && !coverage.damaged;
    sim.world.pods[id].node.is_none_or(room_is_known)
        && !Doubt::ALL.iter().any(|doubt| doubt.applies(sim, coverage, id))
}

/// Something that has a say in whether a pod gets a node, and that is unknown or not modelled.
#[derive(Clone, Copy)]
enum Doubt {
    Volumes,
    OtherScheduler,
    Gates,
    ResourceClaims,
    Quota,
    PendingSibling,
    NamespaceLabels,
    AffinityTarget,
    PriorityClass,
}

impl Doubt {
    const ALL: [Self; 9] = [
        Self::PriorityClass,
        Self::NamespaceLabels,
        Self::AffinityTarget,
        Self::Volumes,
        Self::OtherScheduler,
        Self::Gates,
        Self::ResourceClaims,
        Self::Quota,
        Self::PendingSibling,
    ];

    fn applies(self, sim: &Sim, coverage: &Coverage, id: PodId) -> bool {
        let (world, pod) = (&sim.world, &sim.world.pods[id]);
        let is_unknown = |name| {
            world
                .claim(&pod.namespace, name)
                .is_none_or(|claim| matches!(claim.binding, Binding::Unknown | Binding::Unbound { has_class: true }))
        };
        match self {
            Self::Volumes => pod.spec.claims.iter().any(is_unknown),
            Self::NamespaceLabels => {
                let terms = pod.spec.pod_affinity.iter().chain(&pod.spec.pod_anti_affinity);
                let mut asked =
                    terms.filter_map(|term| term.namespace_selector.as_ref()).flat_map(|selector| &selector.0);
                world.namespaces.is_empty() && asked.any(|label| &*label.key != "kubernetes.io/metadata.name")
            }
            Self::AffinityTarget => coverage.partial.is_some() && !pod.spec.pod_affinity.is_empty(),
            // A live pod carries its class's value, which shows that the class exists.
            Self::PriorityClass => {
                let is_unknown = |class: &Name| !world.priority_classes.contains_key(class);
                pod.spec.priority == 0 && pod.spec.priority_class.as_ref().is_some_and(is_unknown)
            }
            Self::OtherScheduler => pod.spec.other_scheduler.is_some(),
            Self::Gates => pod.spec.scheduling_gates,
            Self::ResourceClaims => pod.spec.resource_claims,
            Self::Quota => coverage.quotas.contains(&pod.namespace),
            Self::PendingSibling => {
                sim.unexplained().iter().any(|&other| world.pods[other].controller == pod.controller)
            }
        }
    }

    fn describe(self, owners: &str) -> Unchecked {
        match self {
            Self::Volumes => Unchecked::new(
                "volumes",
                format!("The volumes of {owners} are not in the input. They may be tied to a zone or node, or not exist."),
            )
            .settled_by("kubectl get pv,pvc -A -o yaml"),
            Self::NamespaceLabels => Unchecked::new(
                "namespace-labels",
                format!("The affinity of {owners} goes by labels of namespaces that are not in the input."),
            )
            .settled_by("kubectl get namespaces -o yaml"),
            Self::AffinityTarget => Unchecked::new(
                "affinity-target",
                format!("Pods of {owners} must run near others that the input may leave out."),
            ),
            Self::PriorityClass => Unchecked::new(
                "priority-class",
                format!("The PriorityClass of {owners} is not in the input. If it does not exist, the API refuses every new pod."),
            )
            .settled_by("kubectl get priorityclasses -o yaml"),
            Self::OtherScheduler => Unchecked::new(
                "other-scheduler",
                format!("Another scheduler places {owners}; the default one stands in for it."),
            ),
            Self::Gates => Unchecked::new(
                "scheduling-gates",
                format!("New pods of {owners} have a scheduling gate, taken to be lifted at once."),
            ),
            Self::ResourceClaims => {
                Unchecked::new("resource-claims", format!("The resource claims of {owners} are not modelled."))
            }
            Self::Quota => Unchecked::new(
                "quota",
                format!("A ResourceQuota, which is not modelled, may hold back new pods of {owners}."),
            ),
            Self::PendingSibling => Unchecked::new(
                "unexplained-pending",
                format!(
                    "A pod of {owners} is already Pending for a reason that the input does not show, so a replacement may be too."
                ),
            ),
        }
    }
}

pub(crate) fn assumed(sim: &Sim, coverage: &Coverage) -> Vec<Assumed> {
    let (world, assumptions) = (&sim.world, &sim.timing.assumptions);
    let mut found = Vec::new();
    let started: BTreeSet<WorkloadId> = sim.new_pods().filter_map(|pod| world.top_of_pod(pod)).collect();
    match assumptions.startup.filter(|_| !started.is_empty()) {
        Some(seconds) if assumptions.workload_startup.is_empty() => {
            found.push(Assumed::new(
                "startup",
                format!("Every pod takes {} to become Ready, as you set.", duration(seconds)),
            ));
        }
        _ => found.extend(started.into_iter().map(|id| startup(sim, id))),
    }

    let stopped: Vec<&Pod> = (sim.log.iter())
        .filter_map(
            |event| if let Change::PodTerminating(pod, _) = event.change { Some(&world.pods[pod]) } else { None },
        )
        .collect();
    if !stopped.is_empty() {
        found.push(Assumed::new("shutdown", shutdown(assumptions, &stopped)));
    }
    let budgets: BTreeSet<BudgetId> = stopped
        .iter()
        .copied()
        .chain(touched_pods(sim).iter().map(|&pod| &world.pods[pod]))
        .flat_map(|pod| &pod.budgets)
        .copied()
        .collect();
    let mut guarded =
        budgets.iter().flat_map(|&budget| &sim.before.budgets.get(budget).unwrap_or(&world.budgets[budget]).pods);
    if guarded.any(|&pod| matches!(world.pods[pod].fate, Fate::NeverReady | Fate::NeverStarts)) {
        found.push(Assumed::new(
            "unreadyPodsRecover",
            "Pods that are not Ready in the input stay so, and so do the replacements of crashing ones.",
        ));
    }
    if touched_pods(sim).into_iter().any(|pod| Afterwards::of(sim, pod) == Afterwards::UpToOperator) {
        found.push(Assumed::new(
            "operatorsReplacePods",
            "An operator makes a like pod as soon as one of its own is gone.",
        ));
    }
    if let Some(now) = coverage
        .now
        .as_ref()
        .filter(|_| listed(sim).any(|(pod, _)| sim.before.pods.get(pod).is_some_and(Pod::is_terminating)))
    {
        found.push(Assumed::new(
            "now",
            format!("The drain starts at {now}, which matters to the pods that are already terminating."),
        ));
    }
    found
}

fn startup(sim: &Sim, id: WorkloadId) -> Assumed {
    let (workload, assumptions) = (&sim.world.workloads[id], &sim.timing.assumptions);
    let source = match workload.startup {
        _ if assumptions.startup.is_some() || assumptions.workload_startup.contains_key(&workload.key()) => {
            "as you set".into()
        }
        None => "a default, since the input gives no hint".into(),
        Some(Startup { samples: 0, .. }) => "going by its probes".into(),
        Some(Startup { samples: 1, .. }) => "as one of its pods did".into(),
        Some(Startup { samples, .. }) => format!("the median of {}", count(samples as usize, "pod")),
    };
    let message = format!(
        "{} takes {} to become Ready: {source}.",
        workload.key(),
        time(sim.timing.startup(&sim.world, Some(id)))
    );
    Assumed { workload: Some(workload.key()), ..Assumed::new("workloadStartup", message) }
}

fn shutdown(assumptions: &Assumptions, stopped: &[&Pod]) -> String {
    if let Some(seconds) = assumptions.shutdown {
        return format!(
            "Every pod takes {} to stop, as you set, or its grace period if that is shorter.",
            duration(seconds)
        );
    }
    let hooks = match stopped.iter().filter(|pod| pod.spec.pre_stop_unknown).count() {
        0 => String::new(),
        many => format!(" {} {} a preStop hook of unknown length.", count(many, "pod"), agree(many, "has", "have")),
    };
    let default = duration(Assumptions::DEFAULT_SHUTDOWN);
    format!("A pod takes {default} to stop, plus any preStop sleep; at worst, its whole grace period.{hooks}")
}
