//! Where each pod of the input stands, and what it does next.

use super::Assumptions;
use super::build::namespace_of;
use super::clock::{Clock, deletion_request};
use super::spec::{self, Specs};
use crate::model::*;
use crate::snapshot::objects::{self as raw, Time, condition};

/// What a pod's controller knows of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Member {
    pub controller: Option<WorkloadId>,
    pub revision: u64,
    /// Ready, but not yet for its workload's `minReadySeconds`.
    pub is_fresh: bool,
}

pub(super) fn convert(
    raw: &raw::Pod,
    member: Member,
    world: &World,
    specs: &mut Specs,
    assumptions: &Assumptions,
    clock: Clock,
) -> Pod {
    let kind = member.controller.map(|id| &world.workloads[id].kind);
    let node = world.node_named(&raw.node_name);
    let pinned = match kind {
        Some(WorkloadKind::DaemonSet) => node.or_else(|| world.node_named(spec::pin(&raw.spec)?)),
        _ => None,
    };
    let deletion = raw.metadata.deletion_timestamp.map(|deadline| Deletion {
        requested: clock.past(deletion_request(&raw.metadata)),
        deadline: clock.at(deadline),
    });
    let spec = specs.of_pod(raw, pinned.is_some() && spec::pin(&raw.spec).is_some());
    Pod {
        controller: member.controller,
        revision: member.revision,
        ordinal: ordinal(raw).filter(|_| kind == Some(&WorkloadKind::StatefulSet)),
        index_failures: raw.metadata.annotations.index_failure_count.parse().unwrap_or(0),
        node,
        pinned,
        phase: phase(raw),
        created: clock.past(raw.metadata.creation_timestamp),
        ready_since: is_ready(raw).then(|| clock.past(changed(raw, "Ready"))),
        available: is_ready(raw) && !member.is_fresh,
        restarts: restarts(raw),
        fate: if assumptions.unready_pods_recover { Fate::Healthy } else { fate(raw) },
        broken: !assumptions.unready_pods_recover && inherited_fate(raw) != Fate::Healthy,
        complaint: complaint(raw),
        trouble: trouble(raw).map(std::sync::Arc::new),
        deletion,
        ..Pod::new(namespace_of(&raw.metadata, None), raw.metadata.name.name(), raw.metadata.labels.clone(), spec)
    }
}

/// A manifest that names its node is taken to be running there.
pub(super) fn phase(pod: &raw::Pod) -> Phase {
    match pod.status.as_ref().map_or("", |status| &status.phase) {
        "Running" => Phase::Running,
        "Succeeded" => Phase::Succeeded,
        "Failed" => Phase::Failed,
        "Unknown" => Phase::Unknown,
        "" if !pod.node_name.is_empty() => Phase::Running,
        _ => Phase::Pending,
    }
}

pub(super) fn is_finished(pod: &raw::Pod) -> bool {
    matches!(phase(pod), Phase::Succeeded | Phase::Failed)
}

pub(super) fn is_active(pod: &raw::Pod) -> bool {
    !is_finished(pod) && pod.metadata.deletion_timestamp.is_none()
}

/// A kubelet always reports conditions, so a running pod with none was written by hand, and is meant to be Ready.
pub(super) fn is_ready(pod: &raw::Pod) -> bool {
    match conditions(pod) {
        [] => phase(pod) == Phase::Running && statuses(pod).all(|status| status.state.waiting.is_none()),
        conditions => !is_finished(pod) && condition(conditions, "Ready").is_some_and(|ready| ready.is("True")),
    }
}

/// When a condition last changed.
pub(super) fn changed(pod: &raw::Pod, name: &str) -> Option<Time> {
    condition(conditions(pod), name)?.last_transition_time
}

pub(super) fn restarts(pod: &raw::Pod) -> u32 {
    statuses(pod).fold(0, |sum, status| sum.saturating_add(status.restart_count))
}

pub(super) fn ordinal(pod: &raw::Pod) -> Option<u32> {
    pod.metadata.name.rsplit_once('-')?.1.parse().ok()
}

/// The fate that a replacement would share, because the fault is in the pod's image or settings.
pub(super) fn inherited_fate(pod: &raw::Pod) -> Fate {
    const BROKEN: &[&str] = &[
        "CrashLoopBackOff",
        "CreateContainerConfigError",
        "CreateContainerError",
        "ErrImageNeverPull",
        "ErrImagePull",
        "ImagePullBackOff",
        "InvalidImageName",
        "RunContainerError",
    ];
    let is_broken = waiting(pod).any(|reason| BROKEN.contains(&&**reason));
    if is_broken { fate(pod) } else { Fate::Healthy }
}

fn fate(pod: &raw::Pod) -> Fate {
    match phase(pod) {
        _ if pod.node_name.is_empty() || is_ready(pod) || is_finished(pod) => Fate::Healthy,
        Phase::Pending => Fate::NeverStarts,
        _ => Fate::NeverReady,
    }
}

/// A container that only waits for an init container is not the one at fault.
fn trouble(pod: &raw::Pod) -> Option<Trouble> {
    let of = |status: &raw::ContainerStatus| Trouble {
        container: status.name.name(),
        waiting: status.state.waiting.as_ref().and_then(|waiting| waiting.reason.given()),
        last_exit: status
            .last_state
            .terminated
            .as_ref()
            .map(|it| Exit { code: it.exit_code, reason: it.reason.given() }),
    };
    let troubles = || statuses(pod).filter(|_| !is_ready(pod)).map(of);
    let is_starting = |reason: &str| ["PodInitializing", "ContainerCreating"].contains(&reason);
    let waits = troubles().find(|trouble| trouble.waiting.as_deref().is_some_and(|reason| !is_starting(reason)));
    waits.or_else(|| troubles().find(|trouble| trouble.last_exit.is_some()))
}

fn complaint(pod: &raw::Pod) -> Option<Name> {
    let unscheduled = condition(conditions(pod), "PodScheduled").filter(|scheduled| scheduled.is("False"));
    waiting(pod).next().map(raw::Text::name).or_else(|| unscheduled?.message.given())
}

fn waiting(pod: &raw::Pod) -> impl Iterator<Item = &raw::Text> {
    statuses(pod).filter_map(|status| Some(&status.state.waiting.as_ref()?.reason)).filter(|reason| !reason.is_empty())
}

fn statuses(pod: &raw::Pod) -> impl Iterator<Item = &raw::ContainerStatus> {
    pod.status.iter().flat_map(raw::PodStatus::containers)
}

fn conditions(pod: &raw::Pod) -> &[raw::Condition] {
    pod.status.as_ref().map_or(&[], |status| &status.conditions)
}
