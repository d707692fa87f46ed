//! The scheduler's queue (`pkg/scheduler/backend/queue`). An idle 1.34 scheduler skips its back-off, so none is modelled.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Sim;
use super::limits::VISITS_PER_TRY;
use super::log::{Cause, Change};
use super::scheduler::{Decision, Scheduler, Ties, Unschedulable, hints, term_matches};
use super::timers::{Timer, Topic, Urgency};
use crate::model::{Binding, Id, Millis, NodeId, Pod, PodId, SECOND, Switch, World};

/// `podMaxInUnschedulablePodsDuration`.
const FLUSH: Millis = 300 * SECOND;
/// Most attempts only bring a Pending pod's message up to date. Once it has tried so many nodes in vain, they are skipped.
const NODES_TO_TRY_IN_VAIN: usize = 3000;

#[derive(Clone, Default)]
pub(super) struct Placement {
    pub scheduler: Scheduler,
    /// Highest priority first; then oldest, or by chance.
    active: BTreeSet<(Reverse<i32>, u64, PodId)>,
    /// Pods that did not fit, with their priorities, under the one node that they are for, if any.
    parked: BTreeMap<(Option<NodeId>, PodId), i32>,
    reasons: BTreeMap<PodId, Arc<Unschedulable>>,
    /// How many nodes each of them has tried.
    tried_in_vain: FxHashMap<PodId, usize>,
    /// Parked pods that would fit but were not woken, and when the scheduler tries each anyway.
    overlooked: BTreeMap<PodId, Millis>,
    /// By node, the unbound pods that are for it alone, oldest first.
    pins: Vec<Vec<PodId>>,
    /// The last pod to fail, and the count of changes then: its twins fail alike.
    last_failure: Option<(PodId, u64, Arc<Unschedulable>)>,
}

impl Placement {
    pub fn enqueue(&mut self, world: &World, id: PodId) {
        self.note_pin(world, id);
        self.active.insert(turn(self.scheduler.ties, id, world.pods[id].spec.priority));
    }

    pub fn note_pin(&mut self, world: &World, id: PodId) {
        let Some(node) = world.pods[id].pinned else { return };
        if self.pins.len() <= node.index() {
            self.pins.resize(world.nodes.len(), Vec::new());
        }
        let pods = &mut self.pins[node.index()];
        if let Err(at) = pods.binary_search(&id) {
            pods.insert(at, id);
        }
    }

    pub fn pinned_to(&self, node: NodeId) -> &[PodId] {
        self.pins.get(node.index()).map_or(&[], Vec::as_slice)
    }

    pub fn forget(&mut self, world: &World, id: PodId) {
        let pod = &world.pods[id];
        if pod.node.is_some() {
            return;
        }
        self.active.remove(&turn(self.scheduler.ties, id, pod.spec.priority));
        self.parked.remove(&(pod.pinned, id));
        self.reasons.remove(&id);
        self.tried_in_vain.remove(&id);
        self.overlooked.remove(&id);
        if let Some(pods) = pod.pinned.and_then(|node| self.pins.get_mut(node.index())) {
            pods.retain(|&other| other != id);
        }
    }

    /// Something changed on a node.
    pub fn retry_for(&mut self, world: &World, node: NodeId) {
        let frees_domain = world.nodes[node].removed;
        let may_help =
            |id| frees_domain || hints::goes_by_topology(&world.pods[id]) || hints::may_take(world, id, node);
        self.retry_unpinned(world, |_| true, may_help);
        self.retry(Some(node), |_| true);
    }

    /// A cordon can even out a spread, but is no news to a pod that already fits.
    pub fn retry_after_cordon(&mut self, world: &World, node: NodeId) {
        self.retry_unless_overlooked(world, |_| true, |id| hints::goes_by_topology(&world.pods[id]));
        self.retry(Some(node), |_| true);
    }

    /// A pod was bound or began to terminate, which frees no room but can satisfy affinity or even out a spread.
    pub fn retry_attracted(&mut self, world: &World, other: PodId) {
        let may_help = |id| hints::is_related(world, &world.pods[id], &world.pods[other]);
        self.retry_unless_overlooked(world, |id| hints::goes_by_topology(&world.pods[id]), may_help);
    }

    pub fn retry_all(&mut self) {
        let parked = std::mem::take(&mut self.parked);
        self.active.extend(parked.into_iter().map(|((_, id), priority)| turn(self.scheduler.ties, id, priority)));
    }

    fn retry_unless_overlooked(
        &mut self,
        world: &World,
        is_told: impl Fn(PodId) -> bool,
        may_help: impl Fn(PodId) -> bool,
    ) {
        let overlooked = std::mem::take(&mut self.overlooked);
        self.retry_unpinned(world, |id| !overlooked.contains_key(&id) && is_told(id), may_help);
        self.overlooked = overlooked;
    }

    /// Wakes the pods that the real scheduler would, less those that have tried too often and cannot be helped.
    fn retry_unpinned(&mut self, world: &World, is_told: impl Fn(PodId) -> bool, may_help: impl Fn(PodId) -> bool) {
        let tried = std::mem::take(&mut self.tried_in_vain);
        let is_cheap = |id| tried.get(&id).is_none_or(|&nodes| nodes < NODES_TO_TRY_IN_VAIN);
        self.retry(None, |id| is_told(id) && (is_cheap(id) || world.pods[id].nominated.is_some() || may_help(id)));
        self.tried_in_vain = tried;
    }

    fn retry(&mut self, pin: Option<NodeId>, helps: impl Fn(PodId) -> bool) {
        if self.parked.is_empty() {
            return;
        }
        let range = (pin, PodId(0))..=(pin, PodId(u32::MAX));
        let woken = self.parked.extract_if(range, |&(_, id), _| helps(id));
        self.active.extend(woken.map(|((_, id), priority)| turn(self.scheduler.ties, id, priority)));
    }
}

impl Sim {
    /// The pods that the scheduler cannot place just now, and why.
    pub fn unschedulable(&self) -> &BTreeMap<PodId, Arc<Unschedulable>> {
        &self.placement.reasons
    }

    /// A pod that only inter-pod affinity keeps off the open nodes is woken only if the deleted pod matched all of its
    /// anti-affinity terms (`interpodaffinity/plugin.go`, `isSchedulableAfterPodChange`). Else it waits for the flush.
    pub(super) fn retry_after_deletion(&mut self, gone: PodId, node: NodeId) {
        if self.placement.parked.is_empty() {
            return;
        }
        let (world, placement, other) = (&self.world, &self.placement, &self.world.pods[gone]);
        let is_told = |id: PodId| {
            let (pod, terms) = (&world.pods[id], &world.pods[id].spec.pod_anti_affinity);
            let matches_all = !terms.is_empty() && terms.iter().all(|term| term_matches(world, term, pod, other));
            let is_hinted =
                world.version.has(Switch::AffinityWaitsForFlush) && placement.reasons[&id].is_only_pod_affinity;
            !is_hinted || pod.nominated.is_some() || matches_all
        };
        let unpinned = placement.parked.keys().take_while(|(pin, _)| pin.is_none()).map(|&(_, id)| id);
        let untold: BTreeSet<PodId> = unpinned.filter(|&id| !is_told(id)).collect();
        let helped = untold.iter().copied().filter(|id| !placement.overlooked.contains_key(id));
        // Trying one that still does not fit only brings its message up to date.
        let (fitting, unfitting): (Vec<PodId>, Vec<PodId>) = helped
            .filter(|&id| hints::has_term_for(world, &world.pods[id], other))
            .partition(|&id| matches!(placement.scheduler.clone().schedule(world, id), Decision::Bind(_)));
        let may_help = |id| hints::is_related(world, &world.pods[id], other) || hints::may_take(world, id, node);
        self.placement.retry_unpinned(world, |id| !untold.contains(&id) || unfitting.contains(&id), may_help);
        self.placement.retry(Some(node), |_| true);
        fitting.into_iter().for_each(|id| self.overlook(id, gone));
    }

    fn overlook(&mut self, id: PodId, gone: PodId) {
        let cause = format!(
            "it fits now that {} has gone, but the scheduler looks at it again only after five minutes",
            self.world.pods[gone].key()
        );
        let why = Unschedulable::clone(&self.placement.reasons[&id]);
        let why = Arc::new(Unschedulable { causes: vec![cause], awaits_flush: true, ..why });
        self.placement.reasons.insert(id, why.clone());
        self.placement.overlooked.insert(id, self.now + FLUSH);
        self.record(Change::PodUnschedulable(id, why));
        if self.timers.when(Topic::Flush).is_none() {
            self.timers.set(self.now + FLUSH, Timer::Flush, Urgency::Work);
        }
    }

    pub(super) fn flush(&mut self) {
        let now = self.now;
        self.placement.overlooked.retain(|_, due| *due > now);
        self.placement.retry_unless_overlooked(&self.world, |_| true, |_| true);
        if let Some(&next) = self.placement.overlooked.values().min() {
            self.timers.set(next, Timer::Flush, Urgency::Work);
        }
    }

    /// Whether a Pending pod has been tried so often that attempts which cannot help are skipped.
    pub(super) fn was_tried_enough(&self, id: PodId) -> bool {
        self.placement.tried_in_vain.get(&id).is_some_and(|&nodes| nodes >= NODES_TO_TRY_IN_VAIN)
    }

    /// Makes the one attempt that stands for all those that were skipped.
    pub(super) fn refresh_reasons(&mut self) {
        let skipped: BTreeSet<PodId> =
            self.unschedulable().keys().copied().filter(|&id| self.was_tried_enough(id)).collect();
        self.placement.retry_unless_overlooked(&self.world, |id| skipped.contains(&id), |_| true);
        self.react();
    }

    /// Gives a pod that has got its node the free volumes that it was placed for.
    pub(super) fn bind_volumes(&mut self, id: PodId, node: NodeId) {
        let world = &mut self.world;
        let requests = world.volume_requests(&world.pods[id]).map(|(name, request)| (name.clone(), request.clone()));
        for (name, request) in requests.collect::<Vec<_>>() {
            let Some(at) = world.storage.free_for(&request, &world.nodes[node], &[]) else { continue };
            let free = Arc::make_mut(&mut world.storage).free.remove(at);
            if world.pods[id].spec.claims.contains(&name) {
                let claim = Arc::make_mut(&mut world.claims).entry((world.pods[id].namespace.clone(), name));
                claim.or_default().binding = Binding::Bound(free.volume);
            }
        }
    }

    pub(super) fn adopt_unbound(&mut self, id: PodId, why: Option<Arc<Unschedulable>>) {
        let Some(why) = why else { return self.placement.enqueue(&self.world, id) };
        let pod = &self.world.pods[id];
        self.placement.note_pin(&self.world, id);
        self.placement.parked.insert((pod.pinned, id), pod.spec.priority);
        self.placement.reasons.insert(id, why);
    }

    pub(super) fn place_next_pod(&mut self) -> bool {
        let Some((.., id)) = self.placement.active.pop_first() else { return false };
        self.visits += VISITS_PER_TRY;
        self.placement.overlooked.remove(&id);
        if let Some((other, changes, why)) = &self.placement.last_failure
            && *changes == self.changes
            && are_twins(&self.world.pods[*other], &self.world.pods[id])
        {
            self.fail(id, why.clone());
            return true;
        }
        let pod = &self.world.pods[id];
        self.visits +=
            pod.controller.filter(|_| pod.pinned.is_none()).map_or(0, |id| self.world.workloads[id].pods.len());
        let decision = self.placement.scheduler.schedule(&self.world, id);
        self.visits += self.placement.scheduler.nodes_tried;
        match decision {
            Decision::Bind(node) => self.bind(id, node),
            Decision::Unschedulable(why) => {
                self.world.nominate(id, None);
                self.fail(id, Arc::new(why));
            }
            Decision::Preempt { node, victims, why } => {
                self.fail(id, Arc::new(why));
                self.preempt(id, node, victims);
            }
        }
        true
    }

    fn fail(&mut self, id: PodId, why: Arc<Unschedulable>) {
        let pod = &self.world.pods[id];
        self.placement.parked.insert((pod.pinned, id), pod.spec.priority);
        *self.placement.tried_in_vain.entry(id).or_default() += self.world.nodes.len();
        if self
            .placement
            .reasons
            .insert(id, why.clone())
            .is_none_or(|earlier| earlier.awaits_flush || earlier.message != why.message)
        {
            self.record(Change::PodUnschedulable(id, why.clone()));
        }
        self.placement.last_failure = Some((id, self.changes, why));
        self.ask_for_node(id);
    }

    fn preempt(&mut self, id: PodId, node: NodeId, victims: Vec<PodId>) {
        let priority = self.world.pods[id].spec.priority;
        for rival in self.world.nodes[node].nominated.clone() {
            if self.world.pods[rival].spec.priority < priority {
                self.world.nominate(rival, None);
            }
        }
        self.world.nominate(id, Some(node));
        self.placement.last_failure = None;
        for victim in victims {
            self.terminate(victim, None, Cause::PreemptedBy(id));
        }
    }
}

fn turn(ties: Ties, id: PodId, priority: i32) -> (Reverse<i32>, u64, PodId) {
    (Reverse(priority), ties.among_pods(id), id)
}

pub(super) fn are_twins(one: &Pod, other: &Pod) -> bool {
    Arc::ptr_eq(&one.spec, &other.spec)
        && (&one.namespace, &one.labels, one.pinned) == (&other.namespace, &other.labels, other.pinned)
        && (one.nominated, other.nominated) == (None, None)
}
