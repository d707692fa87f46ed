//! What was taken for granted, as far as it bears on a run.

use super::{assumed_of_new_pods, listed, touched_pods};
use crate::analysis::pods::Afterwards;
use crate::cluster::{Assumptions, Coverage};
use crate::engine::log::Change;
use crate::engine::{MAIN_RUN, Sim};
use crate::model::*;
use crate::report::Assumed;
use crate::report::words::{agree, count, duration, time};
use std::collections::BTreeSet;

/// How long pods take to start and to stop.
pub(crate) fn assumed_times(sim: &Sim) -> Vec<Assumed> {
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

    let stopped = stopped_pods(sim);
    if !stopped.is_empty() {
        found.push(Assumed::new("shutdown", shutdown(assumptions, &stopped)));
    }
    found
}

fn stopped_pods(sim: &Sim) -> Vec<&Pod> {
    let stopped = sim.log.iter().filter_map(|event| match event.change {
        Change::PodTerminating(pod, _) => Some(&sim.world.pods[pod]),
        _ => None,
    });
    stopped.collect()
}

pub(crate) fn assumed(sim: &Sim, coverage: &Coverage) -> Vec<Assumed> {
    let (world, stopped, mut found) = (&sim.world, stopped_pods(sim), assumed_times(sim));
    found.extend(crate::analysis::new_nodes::assumed(sim));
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
    if touched_pods(sim)
        .into_iter()
        .any(|pod| Afterwards::of(sim, pod) == Afterwards::UpToOperator && !sim.is_remade(pod))
    {
        found.push(Assumed::new(
            "operatorsReplacePods",
            "An operator makes a like pod as soon as one of its own is gone.",
        ));
    }
    found.extend(super::operators::assumed_of_operators(sim, &touched_pods(sim)));
    found.extend(super::assumed_admission(sim, coverage));
    found.extend(assumed_of_new_pods(sim));
    found.extend(super::version::assumed(world.version));
    found.extend(sim.timing.assumptions.run.filter(|&run| run != MAIN_RUN).map(|run| {
        Assumed::new(
            "run",
            format!("This is run {run}, in which ties, the order of evictions and each pod's times go by chance."),
        )
    }));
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
