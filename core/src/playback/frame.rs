//! The cluster at one moment, worked out from the input and the few pods that the run touches.

use super::Playback;
use super::history::{BEFORE, FOREVER, History};
use crate::engine::log::Change;
use crate::grammar::quantity;
use crate::model::{Health, Millis, NOT_READY, Node, NodeId, PodId, Taint, UNREACHABLE, UNSCHEDULABLE, WorkloadKind};
use crate::report::NodeOutcome;

/// The allocatable of a made-up node on which everything fits. It is no size to draw.
pub(crate) const ENDLESS_ROOM: i64 = 1 << 50;

pub(super) struct NodeState<'a> {
    /// Only its name, labels, taints and allocatable are of this moment.
    pub node: &'a Node,
    pub presence: Presence,
    pub cordoned: bool,
    pub health: Health,
    /// `Some(None)` while kubectl is at work on it.
    pub drain: Option<Option<NodeOutcome>>,
    pub cpu: Load,
    pub memory: Load,
    pub pods: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Presence {
    NotYet,
    Present,
    Removed,
}

/// Requested against allocatable, which is 0 where it is unknown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Load {
    pub requested: i64,
    pub allocatable: i64,
}

impl Load {
    pub fn percent(self) -> Option<i32> {
        (self.allocatable > 0).then(|| (self.requested as f64 * 100.0 / self.allocatable as f64).round() as i32)
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let requested = self.requested.saturating_add(other.requested);
        Self { requested, allocatable: self.allocatable.saturating_add(other.allocatable) }
    }

    pub(super) fn in_words(self, unit: fn(i64) -> String) -> String {
        match self.percent() {
            Some(percent) => format!("{} of {} ({percent}%)", unit(self.requested), unit(self.allocatable)),
            None => unit(self.requested),
        }
    }
}

impl<'a> NodeState<'a> {
    /// Without the taints that only repeat a cordon or a condition.
    pub fn taints(&self) -> impl Iterator<Item = &'a Taint> + use<'a> {
        self.node.taints.iter().filter(|taint| ![UNSCHEDULABLE, NOT_READY, UNREACHABLE].contains(&&*taint.key))
    }

    pub fn takes_pods(&self) -> bool {
        self.presence == Presence::Present && !self.cordoned && self.health == Health::Ready
    }

    /// The fuller of CPU and memory.
    pub fn percent(&self) -> Option<i32> {
        self.cpu.percent().max(self.memory.percent())
    }

    /// Readiness and cordon.
    pub fn condition(&self) -> String {
        let health = match (self.presence, self.health) {
            (Presence::NotYet, _) => return "not added yet".into(),
            (Presence::Removed, _) => return "removed".into(),
            (_, Health::Ready) if !self.node.is_known() => "node not in the input",
            (_, Health::Ready) => "Ready",
            (_, Health::NotReady) => "NotReady",
            (_, Health::Unreachable) => "unreachable",
        };
        format!("{health}{}", if self.cordoned { ", cordoned" } else { "" })
    }

    /// How far kubectl has got with it.
    pub fn progress(&self) -> Option<&'static str> {
        self.drain.map(|outcome| outcome.map_or("draining", outcome_word))
    }

    pub fn summary(&self) -> String {
        let (cpu, memory) = (self.cpu.in_words(quantity::cpu), self.memory.in_words(quantity::bytes));
        format!("{}: {}; CPU {cpu}, memory {memory}", self.node.name, self.condition())
    }
}

pub(super) fn has_size(node: &Node) -> bool {
    node.is_known() && node.allocatable.cpu < ENDLESS_ROOM
}

pub(super) fn outcome_word(outcome: NodeOutcome) -> &'static str {
    match outcome {
        NodeOutcome::Drained => "drained",
        NodeOutcome::Refused => "refused",
        NodeOutcome::Stuck => "stuck",
        NodeOutcome::NotDrained => "not drained",
        NodeOutcome::NotReached => "not reached",
    }
}

/// A tile's place, which its pod holds from `from` until the next pod needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seat {
    pub pod: PodId,
    pub place: usize,
    pub from: Millis,
    pub to: Millis,
}

/// Gives each stay the first place that is free on arrival, so that no tile ever moves.
pub(super) fn seat(mut stays: Vec<(Millis, Millis, PodId)>) -> Vec<Seat> {
    stays.sort_by_key(|&(arrival, _, pod)| (arrival, pod));
    let mut seats: Vec<Seat> = Vec::new();
    // For each place: when it is vacated, and by which seat.
    let mut places: Vec<(Millis, usize)> = Vec::new();
    for (from, departure, pod) in stays {
        let place = places.iter().position(|(vacated, _)| *vacated <= from).unwrap_or(places.len());
        match places.get_mut(place) {
            Some(earlier) => {
                seats[earlier.1].to = from;
                *earlier = (departure, seats.len());
            }
            None => places.push((departure, seats.len())),
        }
        seats.push(Seat { pod, place, from, to: FOREVER });
    }
    seats
}

impl History {
    pub fn node_state(&self, id: NodeId, at: Millis) -> NodeState<'_> {
        let (first, last) = (self.before.nodes.get(id), &self.world.nodes[id]);
        let load = |requested, allocatable| Load { requested, allocatable };
        let requested = first.map(|node| node.requested.clone()).unwrap_or_default();
        let mut state = NodeState {
            node: first.unwrap_or(last),
            presence: match first {
                Some(node) if node.removed => Presence::Removed,
                Some(_) => Presence::Present,
                None => Presence::NotYet,
            },
            cordoned: first.is_some_and(|node| node.unschedulable),
            health: first.map_or(Health::Ready, |node| node.health),
            drain: None,
            cpu: load(requested.cpu, if has_size(last) { last.allocatable.cpu } else { 0 }),
            memory: load(requested.memory, if has_size(last) { last.allocatable.memory } else { 0 }),
            pods: requested.pods,
        };
        for event in self.node_events(id).take_while(|event| event.at <= at) {
            match event.change {
                Change::Cordoned(_) => state.cordoned = true,
                Change::Uncordoned(_) => (state.cordoned, state.drain) = (false, None),
                Change::NodeAdded(_) => state.presence = Presence::Present,
                Change::NodeRemoved(_) => state.presence = Presence::Removed,
                Change::NodeHealth(_, health) => state.health = health,
                Change::NodeEdited(_) => state.node = last,
                Change::NodeDrainStarted(..) => state.drain = Some(None),
                Change::NodeDrainEnded(.., outcome) => state.drain = Some(Some(outcome)),
                _ => {}
            }
        }
        for &pod in self.movers_on(id) {
            let change = i64::from(self.holds_room(pod, at)) - i64::from(self.holds_room(pod, BEFORE));
            let requests = &self.world.pods[pod].spec.requests;
            state.cpu = state.cpu.plus(load(requests.cpu.saturating_mul(change), 0));
            state.memory = state.memory.plus(load(requests.memory.saturating_mul(change), 0));
            state.pods += requests.pods * change;
        }
        state
    }

    /// Every pod that is on the node at some time.
    pub fn residents(&self, node: NodeId) -> impl Iterator<Item = PodId> {
        let first = self.before.nodes.get(node).into_iter().flat_map(|node| &node.pods);
        first.chain(self.movers_on(node).iter().filter(|&&pod| self.arrival(pod) > BEFORE)).copied()
    }

    /// DaemonSet and mirror pods, which belong to their node.
    pub fn is_fixture(&self, pod: PodId) -> bool {
        let pod = &self.world.pods[pod];
        pod.spec.mirror || pod.controller.is_some_and(|id| self.world.workloads[id].kind == WorkloadKind::DaemonSet)
    }

    fn holds_room(&self, pod: PodId, at: Millis) -> bool {
        let released = self.lives.get(&pod).and_then(|life| life.released).unwrap_or(FOREVER);
        (self.arrival(pod)..released).contains(&at) && !self.before.pods.get(pod).is_some_and(|pod| pod.is_finished())
    }
}

impl Playback {
    /// The nodes to draw in full: all of a small cluster, else those where most is happening around this moment.
    pub(super) fn featured_nodes(&self, at: Millis, most: usize) -> Vec<NodeId> {
        let (history, visits) = (&self.history, &self.kubectl.visits);
        if self.nodes.len() <= most + most / 2 {
            return self.nodes.clone();
        }
        // A page of nodes at a time, so that boxes seldom change places.
        let (turns, page) = match visits.is_empty() {
            true => (history.turns.clone(), most),
            false => (visits.iter().map(|visit| (visit.from, visit.node)).collect(), most / 3),
        };
        let first = turns.partition_point(|(from, _)| *from <= at).saturating_sub(1) / page * page;
        let first = first.min(turns.len().saturating_sub(page));
        let busy: Vec<NodeId> = turns.iter().skip(first).take(page).map(|(_, node)| *node).collect();
        let leaving = busy.iter().flat_map(|&node| history.movers_on(node));
        let landing = leaving.filter_map(|&pod| history.world.pods[history.successor(pod)?].node);
        let filler = self.nodes.iter().copied().filter(|_| turns.is_empty());
        let mut featured = Vec::new();
        for node in busy.iter().copied().chain(landing).chain(filler) {
            if featured.len() == most {
                break;
            }
            if !featured.contains(&node) {
                featured.push(node);
            }
        }
        featured
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_reused_only_once_it_is_vacated() {
        let stays = [(BEFORE, 10), (BEFORE, FOREVER), (5, FOREVER), (12, FOREVER)];
        let seats = seat(stays.into_iter().zip(0..).map(|((from, to), pod)| (from, to, PodId(pod))).collect());
        let places: Vec<_> = seats.iter().map(|seat| (seat.place, seat.to)).collect();
        assert_eq!(places, [(0, 12), (1, FOREVER), (2, FOREVER), (0, FOREVER)]);
    }
}
