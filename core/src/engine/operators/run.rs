//! Hands the engine's events to the actors, and takes their steps when they are due.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::GroupId;
use super::intent::{Action, Deed, Intent, Step};
use crate::engine::Sim;
use crate::engine::kubectl::DryRun;
use crate::engine::log::{Cause, Change, Relabelling};
use crate::engine::timers::{Timer, Topic, Urgency};
use crate::model::*;

#[derive(Clone, Default)]
pub(in crate::engine) struct Operators {
    stale: BTreeSet<GroupId>,
    /// Groups that hold up an eviction, or lack their operator. Anything may free them, so they hear of everything.
    watching: BTreeSet<GroupId>,
    /// Since when each step has been meant, by its label and its pod's name.
    meant: FxHashMap<GroupId, Vec<(&'static str, Name, Millis)>>,
    /// Pods that went while their operator was down.
    unreplaced: FxHashMap<GroupId, Vec<PodId>>,
    deleted_budgets: FxHashMap<String, BudgetId>,
    pub(super) joined: FxHashMap<PodId, GroupId>,
    pub(super) newcomers: FxHashMap<GroupId, Vec<PodId>>,
    pub(super) asked: FxHashMap<PodId, Millis>,
    pub(super) released: BTreeSet<PodId>,
    /// Workloads that lost a pod to something other than an eviction.
    pub(super) forced: BTreeSet<WorkloadId>,
}

impl Operators {
    pub fn wake(&mut self, id: GroupId) {
        self.stale.insert(id);
    }
}

impl Sim {
    pub(in crate::engine) fn tell_operators(&mut self, change: &Change) {
        use Change::*;
        // An edit that is made beforehand leaves the operators' part to the run.
        if self.agenda.operators.is_empty() || self.timing.instant {
            return;
        }
        match *change {
            EvictionRefused(pod, _) => self.note_asked(pod),
            PodCreated(pod) => self.enrol(pod),
            PodTerminating(pod, cause) => {
                if cause != Cause::Evicted && self.group_id(pod).is_some() {
                    self.operators.forced.extend(self.world.top_of_pod(pod));
                }
                self.wake_group_of(pod);
            }
            PodBound(pod, _) | PodReady(pod) | PodUnready(pod) | PodFailedToStart(pod) => self.wake_group_of(pod),
            PodGone(pod) | PodFinished(pod) => {
                self.wake_group_of(pod);
                let homed = self.world.pods[pod].node.and_then(|node| self.agenda.operators.by_node.get(&node));
                let per_node = homed.into_iter().flatten().filter(|&&id| self.agenda.operators[id].actor.is_per_node);
                self.operators.stale.extend(per_node);
            }
            Cordoned(node) | Uncordoned(node) | NodeEdited(node) | NodeHealth(node, _) | NodeDrainStarted(_, node) => {
                self.operators.stale.extend(self.agenda.operators.by_node.get(&node).into_iter().flatten());
                let joined = self.world.nodes[node].pods.iter().filter_map(|pod| self.operators.joined.get(pod));
                self.operators.stale.extend(joined);
            }
            NodeAdded(_) | NodeRemoved(_) => {}
            // No operator watches the rest.
            _ => return,
        }
        self.operators.stale.extend(&self.operators.watching);
    }

    pub(super) fn group_id(&self, pod: PodId) -> Option<GroupId> {
        self.agenda.operators.by_pod.get(&pod).or_else(|| self.operators.joined.get(&pod)).copied()
    }

    fn wake_group_of(&mut self, pod: PodId) {
        let group = self.group_id(pod);
        self.operators.stale.extend(group);
    }

    fn note_asked(&mut self, pod: PodId) {
        let is_rehearsal = self.running.iter().any(|&id| self.drains[id].options.dry_run != DryRun::None);
        if let Some(group) = self.group_id(pod).filter(|_| !is_rehearsal) {
            self.operators.asked.entry(pod).or_insert(self.now);
            self.operators.wake(group);
        }
    }

    fn enrol(&mut self, pod: PodId) {
        let by_owner = || self.agenda.operators.by_workload.get(&self.world.top_of_pod(pod)?).copied();
        if let Some(group) = self.world.pods[pod].replaces.and_then(|old| self.group_id(old)).or_else(by_owner) {
            self.operators.joined.insert(pod, group);
            self.operators.newcomers.entry(group).or_default().push(pod);
            self.operators.wake(group);
        }
    }

    /// A pod is gone. One that a custom resource owns comes back only while its operator runs.
    pub(in crate::engine) fn replace_by_operator(&mut self, pod: PodId) {
        let Some(id) = self.group_id(pod).filter(|_| !self.timing.instant) else { return self.recreate_by_hand(pod) };
        let group = self.group(id);
        if (group.actor.remakes)(&group, pod) {
            return;
        }
        match group.down(group.actor.runs_as) {
            Some(_) => self.operators.unreplaced.entry(id).or_default().push(pod),
            None => self.recreate_by_hand(pod),
        }
    }

    /// Takes at most one step, since the others were meant for the world before it.
    pub(in crate::engine) fn sync_next_operator(&mut self) -> bool {
        let Some(id) = self.operators.stale.pop_first() else { return false };
        self.visits += 1;
        let group = self.group(id);
        let down = group.down(group.actor.runs_as);
        let (mut steps, mut obstacles) = (Vec::new(), Vec::new());
        for intent in (group.actor.intents)(&group) {
            match (intent, down) {
                (Intent::Step(step), Some(own)) if step.needs_operator => {
                    obstacles.push(group.lacking(step.releases, own))
                }
                (Intent::Step(step), _) => steps.push(step),
                (Intent::Wait(obstacle), _) => obstacles.push(obstacle),
            }
        }
        let holds_up = self.note_stances(&steps, obstacles);
        match holds_up || down.is_some() {
            true => self.operators.watching.insert(id),
            false => self.operators.watching.remove(&id),
        };
        if down.is_none()
            && let Some(lost) = self.operators.unreplaced.remove(&id)
        {
            lost.into_iter().for_each(|pod| self.recreate_by_hand(pod));
        }
        match self.soonest(id, steps) {
            None => self.timers.cancel(Topic::Operator(id)),
            Some((due, _, _)) if due > self.now => self.timers.set(due, Timer::Operator(id), Urgency::Work),
            Some((_, began, step)) => self.take_step(id, step, began),
        }
        true
    }

    /// Says whether an eviction waits behind an obstacle.
    fn note_stances(&mut self, steps: &[Step], obstacles: Vec<OperatorObstacle>) -> bool {
        let asked = &self.operators.asked;
        let released = steps.iter().flat_map(|step| &step.releases).filter(|pod| asked.contains_key(pod));
        self.world.stances.extend(released.map(|&pod| (pod, Stance::Releases)));
        let mut holds_up = false;
        for mut obstacle in obstacles {
            obstacle.pods.retain(|pod| asked.contains_key(pod));
            holds_up |= !obstacle.pods.is_empty();
            let obstacle = Arc::new(obstacle);
            self.world.stances.extend(obstacle.pods.iter().map(|&pod| (pod, Stance::Waits(obstacle.clone()))));
        }
        holds_up
    }

    /// The step that is due first: when, and since when it has been meant. One that is no longer meant loses its time.
    fn soonest(&mut self, id: GroupId, steps: Vec<Step>) -> Option<(Millis, Millis, Step)> {
        let (earlier, mut meant) = (self.operators.meant.remove(&id).unwrap_or_default(), Vec::new());
        let timed = steps.into_iter().map(|step| {
            let name = &self.world.pods[step.pod].name;
            let known = earlier.iter().find(|(label, pod, _)| *label == step.label && pod == name);
            let began = known.map_or(self.now, |&(.., began)| began);
            meant.push((step.label, name.clone(), began));
            (step.since.unwrap_or(began) + step.delay, began, step)
        });
        let soonest = timed.min_by_key(|(due, ..)| *due)?;
        if soonest.0 <= self.now {
            meant.retain(|(label, pod, _)| *label != soonest.2.label || *pod != self.world.pods[soonest.2.pod].name);
        }
        self.operators.meant.insert(id, meant);
        Some(soonest)
    }

    fn take_step(&mut self, id: GroupId, Step { label, pod, time, says, actions, .. }: Step, began: Millis) {
        if let Some(says) = says {
            let operator = self.agenda.operators[id].actor.name;
            self.record(Change::Operated(Arc::new(Deed { operator, label, pod, began, time, says })));
        }
        actions.into_iter().for_each(|action| self.act(action));
        self.changes += 1;
        self.operators.wake(id);
    }

    /// As the verbs do, but nothing reacts until the whole step is taken.
    fn act(&mut self, action: Action) {
        match action {
            Action::Label(pod, key, value) => {
                let from = self.world.pods[pod].labels.clone();
                let to = from.with(key, value);
                self.stale_budgets.extend(&self.world.pods[pod].budgets);
                self.world.set_pod_labels(pod, to.clone());
                self.stale_budgets.extend(&self.world.pods[pod].budgets);
                self.placement.retry_all();
                self.record(Change::PodRelabelled(pod, Arc::new(Relabelling { from, to })));
            }
            Action::Create(pod) => _ = self.spawn(*pod),
            Action::Delete(pod) => self.terminate(pod, None, Cause::Controller),
            Action::Respecify(pod, spec) => {
                self.world.pods[pod].spec = spec;
                self.placement.retry_all();
            }
            Action::Release(pod) => _ = self.operators.released.insert(pod),
            Action::CreateBudget(budget) => {
                let id = match self.operators.deleted_budgets.remove(&budget.key()) {
                    Some(id) => {
                        (self.world.budgets[id].deleted, self.world.budgets[id].rule) = (false, budget.rule);
                        self.world.set_budget_selector(id, budget.selector);
                        id
                    }
                    None => self.world.add_budget(Budget { created: self.now, pods: BTreeSet::new(), ..*budget }),
                };
                self.stale_budgets.insert(id);
            }
            Action::SetBudget(id, rule) => {
                self.world.budgets[id].rule = rule;
                self.stale_budgets.insert(id);
            }
            Action::DeleteBudget(id) => {
                self.operators.deleted_budgets.insert(self.world.budgets[id].key(), id);
                self.delete_budget(id);
            }
        }
    }
}
