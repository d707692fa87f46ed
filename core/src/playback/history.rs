//! The event log, indexed so that any object can be looked up at any moment.

use std::collections::BTreeMap;

use crate::engine::log::{Cause, Change, Event, Refusal};
use crate::engine::scheduler::Unschedulable;
use crate::model::{BudgetId, BudgetStatus, Fate, Millis, Name, NodeId, Phase, Pod, PodId, World};

/// Earlier and later than any event, with room left for arithmetic.
pub(super) const BEFORE: Millis = Millis::MIN / 4;
pub(super) const FOREVER: Millis = Millis::MAX / 4;

/// What a pod is doing.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    Pending,
    WaitsForVolume {
        claim: Name,
        holder: PodId,
    },
    Starting,
    /// Ready, but not yet for `minReadySeconds`.
    Warming,
    Ready,
    Unready,
    /// Still running, while its eviction is refused.
    Refused(Refusal),
    /// The cause is unknown if it was terminating in the input.
    Terminating(Option<Cause>),
    Finished,
    Gone,
}

impl Stage {
    /// Whether something else may be waiting for it to end.
    pub fn is_wait(&self) -> bool {
        !matches!(self, Self::Ready | Self::Unready | Self::Finished | Self::Gone)
    }

    fn of(pod: &Pod) -> Self {
        match pod {
            _ if pod.gone => Self::Gone,
            _ if pod.is_terminating() => Self::Terminating(None),
            _ if pod.is_finished() => Self::Finished,
            _ if pod.node.is_none() => Self::Pending,
            _ if pod.is_healthy() => Self::Ready,
            _ if pod.phase == Phase::Pending && pod.fate == Fate::Healthy => Self::Starting,
            _ => Self::Unready,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    pub from: Millis,
    pub to: Millis,
    pub stage: Stage,
}

impl Span {
    pub fn is_endless(&self) -> bool {
        self.to == FOREVER
    }

    /// Pending before the run and after it, so no part of its story.
    pub fn is_standing(&self) -> bool {
        self.from == BEFORE && self.is_endless() && self.stage == Stage::Pending
    }

    /// How much of it lies within the run.
    pub fn length(&self) -> Millis {
        if self.is_endless() { FOREVER } else { self.to - self.from.max(0) }
    }
}

/// A pod that the run touches. Its spans follow one another, and the last is endless.
#[derive(Default)]
pub(super) struct Life {
    pub spans: Vec<Span>,
    pub bound: Option<Millis>,
    /// When it stops holding room on its node.
    pub released: Option<Millis>,
    pub successor: Option<PodId>,
    /// Its entries in the log.
    pub events: Vec<usize>,
}

impl Life {
    fn enter(&mut self, at: Millis, stage: Stage) {
        self.spans.pop_if(|last| last.from == at);
        match self.spans.last_mut() {
            Some(last) if is_same(&last.stage, &stage) => return last.to = FOREVER,
            Some(last) => last.to = at,
            None => {}
        }
        self.spans.push(Span { from: at, to: FOREVER, stage });
    }

    fn stage(&self) -> Option<&Stage> {
        self.spans.last().map(|span| &span.stage)
    }
}

/// A budget's changing numbers do not start a new wait.
fn is_same(one: &Stage, other: &Stage) -> bool {
    match (one, other) {
        (Stage::Refused(one), Stage::Refused(other)) if one.budget().is_some() => one.budget() == other.budget(),
        _ => one == other,
    }
}

pub(super) struct History {
    pub before: World,
    /// The end of the run, which has a row for every object that ever existed.
    pub world: World,
    pub log: Vec<Event>,
    pub lives: BTreeMap<PodId, Life>,
    /// The touched pods of each node, by rising id.
    pub movers: BTreeMap<NodeId, Vec<PodId>>,
    /// When something first happens to a pod on each node, in that order.
    pub turns: Vec<(Millis, NodeId)>,
    node_events: BTreeMap<NodeId, Vec<usize>>,
    budgets: BTreeMap<BudgetId, Vec<(Millis, BudgetStatus)>>,
}

impl History {
    /// `watched` pods get a life even if nothing happens to them.
    pub fn new(before: &World, world: &World, log: &[Event], watched: impl IntoIterator<Item = PodId>) -> Self {
        let mut history = Self {
            before: before.clone(),
            world: world.clone(),
            log: log.to_vec(),
            lives: BTreeMap::new(),
            movers: BTreeMap::new(),
            turns: Vec::new(),
            node_events: BTreeMap::new(),
            budgets: BTreeMap::new(),
        };
        for pod in watched {
            history.life(pod);
        }
        let mut refused = BTreeMap::new();
        let mut has_had_turn = vec![false; world.nodes.len()];
        for (index, event) in log.iter().enumerate() {
            if let Some(node) = pod_of(&event.change).and_then(|pod| world.pods[pod].node)
                && !std::mem::replace(&mut has_had_turn[node.0 as usize], true)
            {
                history.turns.push((event.at, node));
            }
            history.record(index, event, &mut refused);
        }
        for &pod in history.lives.keys() {
            if let Some(node) = world.pods[pod].node {
                history.movers.entry(node).or_default().push(pod);
            }
        }
        history
    }

    /// `None` before the pod exists.
    pub fn stage(&self, pod: PodId, at: Millis) -> Option<Stage> {
        match self.lives.contains_key(&pod) {
            true => self.span_at(pod, at).map(|(_, span)| span.stage.clone()),
            false => self.before.pods.get(pod).map(Stage::of),
        }
    }

    pub fn spans(&self, pod: PodId) -> &[Span] {
        self.lives.get(&pod).map_or(&[], |life| &life.spans)
    }

    pub fn span_at(&self, pod: PodId, at: Millis) -> Option<(usize, &Span)> {
        self.spans(pod).iter().enumerate().rfind(|(_, span)| span.from <= at)
    }

    pub fn is_new(&self, pod: PodId) -> bool {
        self.before.pods.get(pod).is_none()
    }

    pub fn successor(&self, pod: PodId) -> Option<PodId> {
        self.lives.get(&pod)?.successor
    }

    /// When the pod came to its node, or `FOREVER`.
    pub fn arrival(&self, pod: PodId) -> Millis {
        match self.before.pods.get(pod).and_then(|pod| pod.node) {
            Some(_) => BEFORE,
            None => self.lives.get(&pod).and_then(|life| life.bound).unwrap_or(FOREVER),
        }
    }

    /// When the pod's object went, or `FOREVER`.
    pub fn departure(&self, pod: PodId) -> Millis {
        self.spans(pod).last().filter(|span| span.stage == Stage::Gone).map_or(FOREVER, |span| span.from)
    }

    pub fn node_of(&self, pod: PodId, at: Millis) -> Option<NodeId> {
        self.world.pods[pod].node.filter(|_| self.arrival(pod) <= at)
    }

    pub fn movers_on(&self, node: NodeId) -> &[PodId] {
        self.movers.get(&node).map_or(&[], Vec::as_slice)
    }

    pub fn node_events(&self, node: NodeId) -> impl Iterator<Item = &Event> {
        self.node_events.get(&node).into_iter().flatten().map(|&index| &self.log[index])
    }

    pub fn pod_events(&self, pod: PodId) -> impl DoubleEndedIterator<Item = &Event> {
        self.lives.get(&pod).into_iter().flat_map(|life| &life.events).map(|&index| &self.log[index])
    }

    /// The scheduler's latest word on a pod.
    pub fn unschedulable(&self, pod: PodId, at: Millis) -> Option<&Unschedulable> {
        self.pod_events(pod).rev().filter(|event| event.at <= at).find_map(|event| match &event.change {
            Change::PodUnschedulable(_, why) => Some(&**why),
            _ => None,
        })
    }

    pub fn budget_status(&self, budget: BudgetId, at: Millis) -> BudgetStatus {
        let changed = self.budgets.get(&budget).and_then(|changes| changes.iter().rfind(|(when, _)| *when <= at));
        let initial = self.before.budgets.get(budget).map(|budget| budget.status);
        changed.map(|(_, status)| *status).or(initial).unwrap_or_default()
    }

    fn life(&mut self, pod: PodId) -> &mut Life {
        self.lives.entry(pod).or_insert_with(|| {
            let first = self.before.pods.get(pod).map(|pod| Span { from: BEFORE, to: FOREVER, stage: Stage::of(pod) });
            Life { spans: first.into_iter().collect(), ..Life::default() }
        })
    }

    /// `refused` holds the stage that each refused pod goes back to if kubectl gives up.
    fn record(&mut self, index: usize, event: &Event, refused: &mut BTreeMap<PodId, Stage>) {
        if let Some(pod) = pod_of(&event.change) {
            if let (Change::PodCreated(_), Some(earlier)) = (&event.change, self.world.pods[pod].replaces) {
                self.life(earlier).successor = Some(pod);
            }
            let life = self.life(pod);
            life.events.push(index);
            return advance(life, pod, event, refused);
        }
        if let Some(node) = node_of(&event.change) {
            self.node_events.entry(node).or_default().push(index);
        }
        match event.change {
            Change::BudgetChanged(budget, status) => self.budgets.entry(budget).or_default().push((event.at, status)),
            Change::NodeDrainEnded(_, node, _) => {
                let pods = &self.world.pods;
                let given_up: Vec<_> = refused.extract_if(.., |&pod, _| pods[pod].node == Some(node)).collect();
                for (pod, stage) in given_up {
                    self.life(pod).enter(event.at, stage);
                }
            }
            _ => {}
        }
    }
}

fn advance(life: &mut Life, pod: PodId, event: &Event, refused: &mut BTreeMap<PodId, Stage>) {
    let at = event.at;
    let stage = match &event.change {
        Change::PodCreated(_) => Stage::Pending,
        Change::PodBound(..) => {
            life.bound = Some(at);
            Stage::Starting
        }
        Change::PodWaitsForVolume { claim, holder, .. } => {
            Stage::WaitsForVolume { claim: claim.clone(), holder: *holder }
        }
        Change::PodFailedToStart(_) | Change::PodUnready(_) => Stage::Unready,
        Change::PodReady(_) => Stage::Ready,
        Change::PodAvailable(_) => {
            let Some(last) = life.spans.last_mut().filter(|last| last.stage == Stage::Ready && last.from >= 0) else {
                return;
            };
            last.stage = Stage::Warming;
            Stage::Ready
        }
        Change::PodTerminating(_, cause) => Stage::Terminating(Some(*cause)),
        Change::PodFinished(_) | Change::PodGone(_) => {
            life.released.get_or_insert(at);
            if matches!(event.change, Change::PodGone(_)) { Stage::Gone } else { Stage::Finished }
        }
        // Where kubectl does not retry, there is no wait.
        Change::EvictionRefused(_, refusal) if !refusal.is_retried() => return,
        Change::EvictionRefused(_, refusal) => {
            refused.entry(pod).or_insert_with(|| life.stage().cloned().unwrap_or(Stage::Ready));
            return life.enter(at, Stage::Refused(*refusal));
        }
        _ => return,
    };
    match (&stage, life.stage()) {
        (Stage::Terminating(_) | Stage::Gone, _) => _ = refused.remove(&pod),
        (_, Some(Stage::Terminating(_))) => return,
        (_, Some(Stage::Refused(_))) => {
            refused.insert(pod, stage);
            return;
        }
        _ => {}
    }
    life.enter(at, stage);
}

pub(super) fn pod_of(change: &Change) -> Option<PodId> {
    use Change::*;
    match *change {
        PodCreated(pod) | PodUnschedulable(pod, _) | PodBound(pod, _) | PodWaitsForVolume { pod, .. } => Some(pod),
        PodFailedToStart(pod) | PodReady(pod) | PodAvailable(pod) | PodUnready(pod) => Some(pod),
        PodTerminating(pod, _) | PodFinished(pod) | PodGone(pod) | EvictionRefused(pod, _) => Some(pod),
        _ => None,
    }
}

fn node_of(change: &Change) -> Option<NodeId> {
    use Change::*;
    match *change {
        Cordoned(node) | Uncordoned(node) | NodeAdded(node) | NodeRemoved(node) | NodeEdited(node) => Some(node),
        NodeHealth(node, _) | NodeDrainStarted(_, node) | NodeDrainEnded(_, node, _) => Some(node),
        _ => None,
    }
}
