//! Which version of Kubernetes an answer is for, and the known differences that bear on it.

use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::model::{PodId, Switch, Version, Workload, WorkloadKind};
use crate::report::{Assumed, Unchecked, Unknown};

pub(crate) fn assumed(version: Version) -> Option<Assumed> {
    let message = |other| {
        format!("The lab lacks Kubernetes {version}. Its {other} stands in, but for the differences that are known.")
    };
    Some(Assumed::new("kubernetes", message(version.stand_in()?)))
}

pub(crate) fn unchecked(sim: &Sim) -> Vec<Unchecked> {
    type Bears = fn(&Sim) -> bool;
    let doubts: [(Switch, Bears, &str); 4] = [
        (
            Switch::JobHoldsFinalizer,
            holds_job_pod,
            "an evicted pod of a Job may go sooner than shown: later patches mend the bug that keeps it while the Job backs off",
        ),
        (
            Switch::AffinityWaitsForFlush,
            awaits_flush,
            "the scheduler may not wait five minutes: some of the causes of that are mended",
        ),
        (
            Switch::NewBalanceScore,
            competes_for_room,
            "the scheduler scores nodes differently, so other pods may be left Pending",
        ),
        (
            Switch::KubectlRereadsPod,
            retries_lost_pod,
            "kubectl reads a pod again at each retry, so it may stop waiting for one that was replaced meanwhile",
        ),
    ];
    let version = sim.world.version;
    let raised = doubts.into_iter().filter(|(switch, bears, _)| version.is_unsure_of(*switch) && bears(sim));
    raised.map(|(.., what)| Unchecked::new(Unknown::Version, format!("On Kubernetes {version}, {what}."))).collect()
}

/// For the rollout of this workload.
pub(crate) fn of_max_unavailable(version: Version, set: &Workload) -> Option<Unchecked> {
    let pods = set.stateful.max_unavailable?.rounded_down(set.replicas);
    let gate = match version.has(Switch::StatefulSetMaxUnavailable) {
        true => format!("On Kubernetes {version} that counts"),
        false => "That counts only with the feature gate MaxUnavailableStatefulSet, which is on in 1.35.0 to 1.35.3, and from 1.37".into(),
    };
    let message = format!(
        "{} sets `maxUnavailable` to {pods} pods. {gate}. This answer takes one pod at a time; where the field counts, the rollout is quicker, and more is down.",
        set.key()
    );
    (pods > 1 && version.is_unsure_of(Switch::StatefulSetMaxUnavailable))
        .then(|| Unchecked::new(Unknown::Version, message))
}

fn holds_job_pod(sim: &Sim) -> bool {
    let is_held = |pod: PodId| {
        let job = sim.world.pods[pod].controller.map(|id| &sim.world.workloads[id]);
        job.is_some_and(|job| job.kind == WorkloadKind::Job && job.job.per_index.is_none())
    };
    sim.log.iter().any(|event| matches!(event.change, Change::PodFinished(pod) if is_held(pod)))
}

fn awaits_flush(sim: &Sim) -> bool {
    sim.log.iter().any(|event| matches!(&event.change, Change::PodUnschedulable(_, why) if why.awaits_flush))
}

fn competes_for_room(sim: &Sim) -> bool {
    sim.unschedulable().keys().any(|&pod| sim.is_new(pod))
        && sim.new_pods().any(|pod| sim.world.pods[pod].node.is_some())
}

fn retries_lost_pod(sim: &Sim) -> bool {
    let tasks = || sim.drains.iter().flat_map(|(_, drain)| &drain.visits).flat_map(|visit| &visit.tasks);
    let was_refused = |pod: PodId| {
        sim.world.pods[pod].ordinal.is_some() && tasks().any(|task| task.pod == pod && task.refusal.is_some())
    };
    sim.log.iter().any(|event| match event.change {
        Change::PodTerminating(pod, cause) => !matches!(cause, Cause::Evicted | Cause::Deleted) && was_refused(pod),
        _ => false,
    })
}
