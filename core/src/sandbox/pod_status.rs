//! A pod's READY, STATUS and RESTARTS (`printPod` in `pkg/printers/internalversion/printers.go`).
//!
//! A pod that stands as the input has it goes by its containers' own statuses. Any other goes by the model.

use super::Sandbox;
use crate::model::*;
use crate::snapshot::objects::{self as raw, ContainerStatus, Terminated};

/// One container, as far as anything is known of it.
pub(super) struct ContainerView<'a> {
    pub spec: &'a Container,
    pub state: Option<State<'a>>,
    pub last_exit: Option<&'a Terminated>,
    pub ready: Option<bool>,
    pub restarts: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum State<'a> {
    Waiting(&'a str),
    Running,
    Terminated(&'a Terminated),
}

impl Sandbox {
    /// The status in the input, if the pod has not changed since.
    pub(super) fn reported(&self, id: PodId) -> Option<&raw::PodStatus> {
        let (pod, was, pods) =
            (&self.sim.world.pods[id], self.sim.before.pods.get(id)?, &self.cluster.snapshot.objects.pods);
        let state = |it: &Pod| (it.phase, it.ready_since, it.restarts, it.node);
        let is_as_read = id.index() < pods.len() && state(pod) == state(was);
        pods.get(&pod.key()).filter(|_| is_as_read)?.status.as_ref()
    }

    /// Init containers first.
    pub(super) fn containers<'a>(&'a self, id: PodId) -> Vec<ContainerView<'a>> {
        let (pod, reported) = (&self.sim.world.pods[id], self.reported(id));
        let is_alone = pod.spec.containers.iter().filter(|it| it.role != ContainerRole::Init).count() == 1;
        let view = |spec: &'a Container| {
            let Container { name, role, .. } = spec;
            let status = reported.and_then(|status| status.containers().find(|it| *it.name == **name));
            let modelled = match (self.looks_ready(pod), role) {
                (true, ContainerRole::Init) => None,
                (true, _) => Some(State::Running),
                (false, _) if reported.is_some() => None,
                (false, _) => self.waiting_reason(pod).map(State::Waiting),
            };
            // The first release stored only a pod's readiness, which does not tell that of each container.
            let is_vague = reported.is_some() && pod.phase == Phase::Running && !is_alone;
            let restarts = match reported {
                Some(_) => Some(status.map_or(0, |status| status.restart_count)),
                None => (pod.restarts == 0 || is_alone && *role == ContainerRole::Main).then_some(pod.restarts),
            };
            ContainerView {
                spec,
                state: status.and_then(state).or(modelled),
                last_exit: status.and_then(|status| status.last_state.terminated.as_ref()),
                ready: (status.and_then(|status| status.ready))
                    .or((self.looks_ready(pod) || !is_vague).then(|| self.looks_ready(pod))),
                restarts,
            }
        };
        let (main, init): (Vec<&Container>, Vec<_>) =
            pod.spec.containers.iter().partition(|it| it.role == ContainerRole::Main);
        init.into_iter().chain(main).map(view).collect()
    }

    /// READY, STATUS and RESTARTS.
    pub(super) fn pod_cells(&self, id: PodId) -> [String; 3] {
        let (pod, containers) = (&self.sim.world.pods[id], self.containers(id));
        let lasting = || containers.iter().filter(|it| it.spec.role != ContainerRole::Init);
        let ready: Option<usize> = lasting().map(|it| it.ready.map(usize::from)).sum();
        let ready = format!("{}/{}", ready.map_or("?".into(), |ready| ready.to_string()), lasting().count());
        let Some(status) = self.reported(id) else {
            return [ready, self.modelled_status(pod), pod.restarts.to_string()];
        };
        let holdup = init_status(pod, status);
        let is_initializing = holdup.is_some() && pod.phase != Phase::Running;
        let reason = match holdup {
            _ if pod.is_terminating() && status.reason == "NodeLost" => "Unknown".into(),
            _ if pod.is_terminating() && !pod.is_finished() => "Terminating".into(),
            Some(holdup) if is_initializing => holdup,
            holdup => main_status(pod, status).or(holdup).unwrap_or_else(|| own_status(pod, status)),
        };
        let counts = |it: &&ContainerView| match it.spec.role {
            ContainerRole::Main => !is_initializing,
            ContainerRole::Init => is_initializing,
            ContainerRole::Sidecar => true,
        };
        let restarts: u32 = containers.iter().filter(counts).filter_map(|it| it.restarts).fold(0, u32::saturating_add);
        let last = containers.iter().filter(counts).filter_map(|it| it.last_exit?.finished_at).max();
        let ago = last.filter(|_| restarts > 0).map(|time| format!(" ({} ago)", self.age(self.cluster.moment(time))));
        [ready, reason, format!("{restarts}{}", ago.unwrap_or_default())]
    }

    /// A silent kubelet leaves its last report standing.
    fn looks_ready(&self, pod: &Pod) -> bool {
        pod.ready_since.is_some() || pod.phase == Phase::Running && pod.fate == Fate::Healthy && self.is_unheard_of(pod)
    }

    fn is_unheard_of(&self, pod: &Pod) -> bool {
        pod.node.is_some_and(|node| self.sim.world.nodes[node].health != Health::Ready)
    }

    fn modelled_status(&self, pod: &Pod) -> String {
        let inits = pod.spec.containers.iter().filter(|it| it.role != ContainerRole::Main).count();
        match (pod.phase, self.waiting_reason(pod)) {
            (Phase::Succeeded, _) => "Completed".into(),
            // Only the kubelet's refusal of a new pod is a reason of the pod's own.
            (Phase::Failed, _) => pod.complaint.as_deref().filter(|_| !pod.is_terminating()).unwrap_or("Error").into(),
            _ if pod.is_terminating() => "Terminating".into(),
            (_, Some("ContainerCreating")) if inits > 0 => format!("Init:0/{inits}"),
            (_, Some(reason)) => reason.into(),
            (phase, None) => format!("{phase:?}"),
        }
    }

    fn waiting_reason<'a>(&self, pod: &'a Pod) -> Option<&'a str> {
        let world = &self.sim.world;
        let failing =
            self.sim.now - pod.created >= self.sim.timing.startup(world, pod.controller.map(|id| world.top(id)));
        match (pod.phase, pod.fate, &pod.complaint) {
            _ if pod.is_finished() => None,
            (Phase::Pending, ..) if pod.node.is_none() || self.is_unheard_of(pod) => None,
            (_, Fate::NeverStarts | Fate::NeverReady, Some(complaint)) => Some(complaint),
            (_, Fate::NeverStarts, None) if failing => Some("ImagePullBackOff"),
            (Phase::Pending, ..) => Some("ContainerCreating"),
            (Phase::Running, Fate::NeverReady, None) if super::apply::fate(&pod.spec) == Fate::NeverReady => {
                Some("CrashLoopBackOff")
            }
            _ => None,
        }
    }
}

fn state(status: &ContainerStatus) -> Option<State<'_>> {
    match (&status.state.waiting, &status.state.terminated) {
        (Some(waiting), _) => Some(State::Waiting(&waiting.reason)),
        (None, Some(terminated)) => Some(State::Terminated(terminated)),
        (None, None) => status.ready.map(|_| State::Running),
    }
}

impl Terminated {
    fn word(&self) -> String {
        match (self.reason.given(), self.signal) {
            (Some(reason), _) => reason.to_string(),
            (None, 0) => format!("ExitCode:{}", self.exit_code),
            (None, signal) => format!("Signal:{signal}"),
        }
    }
}

/// What the first init container that has not finished or started says.
fn init_status(pod: &Pod, status: &raw::PodStatus) -> Option<String> {
    let inits: Vec<&Container> = pod.spec.containers.iter().filter(|it| it.role != ContainerRole::Main).collect();
    inits.iter().enumerate().filter(|_| pod.ready_since.is_none()).find_map(|(index, spec)| {
        let own = status.init_container_statuses.iter().find(|it| *it.name == *spec.name)?;
        match state(own)? {
            State::Terminated(exit) if exit.exit_code == 0 => None,
            _ if spec.role == ContainerRole::Sidecar && own.started == Some(true) => None,
            State::Terminated(exit) => Some(format!("Init:{}", exit.word())),
            State::Waiting(reason) if !["", "PodInitializing"].contains(&reason) => Some(format!("Init:{reason}")),
            State::Waiting(_) | State::Running => Some(format!("Init:{index}/{}", inits.len())),
        }
    })
}

/// What the first container that does not run says.
fn main_status(pod: &Pod, status: &raw::PodStatus) -> Option<String> {
    let states = || status.container_statuses.iter().filter_map(state);
    let word = |state: State| match state {
        State::Waiting(reason) => Some(reason.to_owned()).filter(|reason| !reason.is_empty()),
        State::Terminated(exit) => Some(exit.word()),
        State::Running => None,
    };
    let first = states().find_map(word)?;
    let error = || states().filter(|it| matches!(it, State::Terminated(exit) if exit.exit_code != 0)).find_map(word);
    let has_running = status.container_statuses.iter().any(|it| it.ready == Some(true));
    Some(match first.as_str() {
        "Completed" if has_running && pod.ready_since.is_some() => "Running".into(),
        "Completed" => error().or(has_running.then(|| "NotReady".into())).unwrap_or(first),
        _ => first,
    })
}

fn own_status(pod: &Pod, status: &raw::PodStatus) -> String {
    let is_gated = raw::condition(&status.conditions, "PodScheduled").is_some_and(|it| it.reason == "SchedulingGated");
    match status.reason.given() {
        _ if is_gated => "SchedulingGated".into(),
        Some(reason) => reason.to_string(),
        // A container's exit would say so, had the input kept it.
        None if pod.phase == Phase::Succeeded => "Completed".into(),
        None => format!("{:?}", pod.phase),
    }
}
