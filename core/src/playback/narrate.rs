//! Events and waits in a few words.

use super::Playback;
use super::draw::Look;
use super::frame::outcome_word;
use super::history::{Span, Stage, pod_of};
use crate::engine::log::{Cause, Change, Event, Refusal};
use crate::model::{Health, NodeId, PodId, millis};
use crate::report::{NodeOutcome, words};

impl Playback {
    /// The latest thing to have happened by a moment, in a line.
    pub fn caption(&self, seconds: f64) -> String {
        let (step, log) = (self.step(millis(seconds)), &self.history.log);
        let events = &log[log.partition_point(|event| event.at < step)..log.partition_point(|event| event.at <= step)];
        let told = events.iter().filter(|event| weight(&event.change) > 0);
        let Some(chief) = told.clone().rev().max_by_key(|event| weight(&event.change)) else {
            return "The cluster as it is now".into();
        };
        let subject = pod_of(&chief.change).map(|pod| format!("{} ", self.history.world.pods[pod].name));
        let sentence = format!("{}{}", subject.unwrap_or_default(), self.event_words(chief));
        // Becoming available is mostly the same event as becoming Ready.
        match told.filter(|event| *event != chief && !matches!(event.change, Change::PodAvailable(_))).count() {
            0 => sentence,
            others => format!("{sentence}, and {}", words::count(others, "more event")),
        }
    }

    /// The state of each pod that the run touches, in a word or two, by rising id.
    pub fn pod_states(&self, seconds: f64) -> Vec<(u32, String)> {
        let word = |pod| self.look(pod, millis(seconds)).map_or("not created yet", Look::word);
        self.history.lives.keys().map(|&pod| (pod.0, word(pod).into())).collect()
    }

    /// A pod's events leave out its name.
    pub(super) fn event_words(&self, event: &Event) -> String {
        use Change::*;
        let world = &self.history.world;
        let node = |id: NodeId, what: &str| format!("{} {what}", world.nodes[id].name);
        match event.change {
            Cordoned(id) => node(id, "is cordoned"),
            Uncordoned(id) => node(id, "is uncordoned"),
            NodeAdded(id) => node(id, "joins the cluster"),
            NodeRemoved(id) => node(id, "leaves the cluster"),
            NodeHealth(id, Health::Ready) => node(id, "is Ready"),
            NodeHealth(id, _) => node(id, "goes down"),
            NodeEdited(id) if self.kubectl.is_karpenter => node(id, "is tainted by Karpenter"),
            NodeEdited(id) => node(id, "has its labels or taints changed"),
            CreationRefused(ref refused) => {
                let name = &world.workloads[world.top(refused.controller)].name;
                format!("a new pod of {name} is refused by {}", refused.denial.by.name(world))
            }
            PodCreated(_) => "is created".into(),
            PodUnschedulable(..) => "fits on no node".into(),
            PodBound(_, id) => format!("lands on {}", world.nodes[id].name),
            PodWaitsForVolume { ref claim, .. } => format!("waits for the volume {claim}"),
            PodFailedToStart(_) => "fails to start".into(),
            PodReady(_) => "is Ready".into(),
            PodAvailable(_) => "is available".into(),
            PodUnready(_) => "is no longer Ready".into(),
            PodTerminating(_, cause) => format!("is {}", self.cause_words(cause)),
            PodFinished(_) => "has stopped".into(),
            PodGone(_) => "is gone".into(),
            PodRelabelled(..) => "has its labels changed".into(),
            Operated(ref deed) => deed.says.clone(),
            EvictionRefused(..) => "is refused eviction".into(),
            BudgetChanged(id, status) => {
                format!(
                    "{} allows {}",
                    world.budgets[id].name,
                    words::count(status.disruptions_allowed as usize, "disruption")
                )
            }
            Scaled(id, replicas) => format!("{} is scaled to {replicas}", world.workloads[id].name),
            TemplateChanged(id, _) => format!("{} gets a new template", world.workloads[id].name),
            ProgressDeadlineExceeded(id) => format!("{} misses its progress deadline", world.workloads[id].name),
            JobFailed(id) => format!("Job {} fails", world.workloads[id].name),
            DrainStarted(_) => "kubectl starts".into(),
            NodeDrainStarted(_, id) => format!("{} starts to drain {}", self.kubectl.name(), world.nodes[id].name),
            NodeDrainEnded(_, id, NodeOutcome::Stuck) => format!("kubectl gives up on {}", world.nodes[id].name),
            NodeDrainEnded(_, id, outcome) => node(id, &format!("is {}", outcome_word(outcome))),
            DrainReturned(_) => "kubectl returns".into(),
        }
    }

    pub(super) fn cause_words(&self, cause: Cause) -> String {
        match cause {
            Cause::Evicted => "evicted".into(),
            Cause::Deleted => "deleted".into(),
            Cause::PreemptedBy(pod) => format!("preempted by {}", self.history.world.pods[pod].name),
            Cause::Controller => "deleted by its controller".into(),
            Cause::Node => "deleted because of its node".into(),
        }
    }

    /// What a bar says.
    pub(super) fn doing(&self, span: &Span) -> String {
        match &span.stage {
            Stage::Refused(Refusal::Budget(id, _)) => {
                format!("waits for PDB {}", self.history.world.budgets[*id].name)
            }
            Stage::Refused(Refusal::Operator(veto)) => format!("waits for {}", veto.operator),
            Stage::WaitsForVolume { claim, .. } => format!("waits for volume {claim}"),
            Stage::Terminating(Some(Cause::PreemptedBy(_))) => "preempted".into(),
            Stage::Warming => "minReadySeconds".into(),
            stage => Look::of(stage, false).word().into(),
        }
    }

    /// A pod's name without its ReplicaSet's hash.
    pub(super) fn short_name(&self, pod: PodId) -> String {
        let (name, owner) = (&self.history.world.pods[pod].name, self.owner_name(pod));
        match name.strip_prefix(owner).and_then(|rest| rest.rsplit_once('-')) {
            Some((hash, suffix)) if !hash.is_empty() => format!("{owner}…{suffix}"),
            _ => name.to_string(),
        }
    }

    /// The name that people know a pod by: its workload's, else its own.
    pub(super) fn owner_name(&self, pod: PodId) -> &str {
        let world = &self.history.world;
        world.top_of_pod(pod).map_or(&world.pods[pod].name, |workload| &world.workloads[workload].name)
    }
}

/// How well an event speaks for its moment. One of no weight is not worth a stop.
pub(super) fn weight(change: &Change) -> u8 {
    use Change::*;
    match change {
        PodRelabelled(..) | BudgetChanged(..) | DrainStarted(_) | DrainReturned(_) => 0,
        PodCreated(_) | PodAvailable(_) | Scaled(..) | NodeEdited(_) => 1,
        PodBound(..) | PodGone(_) | PodFinished(_) | EvictionRefused(..) => 2,
        PodReady(_) | PodTerminating(..) | PodWaitsForVolume { .. } | Cordoned(_) => 3,
        PodUnschedulable(..) | PodFailedToStart(_) | PodUnready(_) => 4,
        NodeDrainEnded(..) => 6,
        _ => 5,
    }
}
