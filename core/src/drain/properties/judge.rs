//! Replays a run's log against the scene's own facts, naively, sharing no rule with the engine.

use std::collections::{BTreeMap, BTreeSet};

use super::scene::{Budget, Scene};
use crate::engine::Sim;
use crate::engine::log::{Cause, Change};
use crate::model::{HOSTNAME, PodId};

/// How often each check had something to judge.
#[derive(Default)]
pub struct Seen {
    pub placements: usize,
    pub guarded_evictions: usize,
    pub preemptions: usize,
    pub left_pending: usize,
}

pub struct Judge<'a> {
    scene: &'a Scene,
    sim: &'a Sim,
    placed: BTreeMap<PodId, Placed>,
    cordoned: BTreeSet<usize>,
}

#[derive(Clone, Copy)]
struct Placed {
    app: usize,
    node: usize,
    ready: bool,
    terminating: bool,
}

impl<'a> Judge<'a> {
    pub fn new(scene: &'a Scene, sim: &'a Sim) -> Self {
        let mut judge = Self { scene, sim, placed: BTreeMap::new(), cordoned: BTreeSet::new() };
        for (id, pod) in sim.before.pods.iter() {
            let node = number(&sim.before.nodes[pod.node.unwrap()].name);
            judge.placed.insert(id, Placed { app: judge.app_of(id), node, ready: true, terminating: false });
        }
        judge
    }

    pub fn replay(mut self, seen: &mut Seen) -> Result<(), String> {
        let world = &self.sim.world;
        for event in &self.sim.log {
            match event.change {
                Change::Cordoned(node) => _ = self.cordoned.insert(number(&world.nodes[node].name)),
                Change::PodBound(pod, node) => {
                    let (app, node) = (self.app_of(pod), number(&world.nodes[node].name));
                    if let Some(rule) = self.broken_rule(app, node) {
                        return Err(format!("{event:?} puts a{app} on n{node} against its {rule}"));
                    }
                    self.placed.insert(pod, Placed { app, node, ready: false, terminating: false });
                    seen.placements += 1;
                }
                Change::PodReady(pod) => self.placed.get_mut(&pod).unwrap().ready = true,
                Change::PodTerminating(pod, cause) => {
                    self.terminate(pod, cause, seen).map_err(|why| format!("{event:?} {why}"))?
                }
                Change::PodFinished(pod) | Change::PodGone(pod) => _ = self.placed.remove(&pod),
                _ => {}
            }
        }
        for &pod in self.sim.unschedulable().keys() {
            let app = self.app_of(pod);
            let is_open =
                |&node: &usize| world.pods[pod].pinned.is_none_or(|pin| number(&world.nodes[pin].name) == node);
            if let Some(node) =
                (0..self.scene.machines.len()).filter(is_open).find(|&node| self.broken_rule(app, node).is_none())
            {
                return Err(format!("{pod:?} of a{app} is left Pending although it fits n{node}"));
            }
            seen.left_pending += 1;
        }
        Ok(())
    }

    fn terminate(&mut self, id: PodId, cause: Cause, seen: &mut Seen) -> Result<(), String> {
        seen.preemptions += usize::from(matches!(cause, Cause::PreemptedBy(_)));
        let Some(pod) = self.placed.get_mut(&id) else { return Ok(()) };
        let before = *pod;
        pod.terminating = true;
        let app = &self.scene.apps[before.app];
        let is_guarded = cause == Cause::Evicted && before.ready && !before.terminating;
        let Some(Budget { is_minimum, is_percent, amount }) = app.budget.filter(|_| is_guarded) else { return Ok(()) };
        seen.guarded_evictions += 1;
        let count = if is_percent { (amount * app.homes.len()).div_ceil(100) } else { amount };
        let needed = if is_minimum { count } else { app.homes.len().saturating_sub(count) };
        let left = self.placed.values().filter(|pod| pod.app == before.app && pod.ready && !pod.terminating).count();
        if left < needed {
            Err(format!("leaves a{} {left} healthy pods of the {needed} it needs", before.app))
        } else {
            Ok(())
        }
    }

    fn broken_rule(&self, index: usize, node: usize) -> Option<&'static str> {
        let (apps, machines) = (&self.scene.apps, &self.scene.machines);
        let (app, machine) = (&apps[index], &machines[node]);
        let together =
            |key: &str, a: usize, b: usize| if key == HOSTNAME { a == b } else { machines[a].zone == machines[b].zone };
        let all = || self.placed.values();
        let here = || all().filter(|pod| pod.node == node).map(|pod| &apps[pod.app]);
        let is_beside =
            |(other, key): (usize, &str)| all().any(|pod| pod.app == other && together(key, pod.node, node));
        let is_first = |other: usize| other == index && all().all(|pod| pod.app != index);
        let is_kept_off = |pod: &Placed| {
            apps[pod.app].apart.is_some_and(|(other, key)| other == index && together(key, pod.node, node))
        };
        let is_skewed = |(max_skew, key): (usize, &str)| {
            let counts = |node: usize| !app.needs_ssd || machines[node].ssd;
            let live = || all().filter(|pod| pod.app == index && !pod.terminating && counts(pod.node));
            let around = |node: usize| live().filter(|pod| together(key, pod.node, node)).count();
            around(node) + 1
                > max_skew + (0..machines.len()).filter(|&node| counts(node)).map(around).min().unwrap_or(0)
        };
        let rules = [
            ("cordon or taint", (self.cordoned.contains(&node) || machine.tainted) && !app.tolerates_all),
            ("nodeSelector", app.needs_ssd && !machine.ssd),
            ("host port", app.host_port && here().any(|other| other.host_port)),
            ("pod count", here().count() >= machine.slots),
            ("CPU", app.cpu > 0 && app.cpu + here().map(|other| other.cpu).sum::<u32>() > machine.cpu),
            ("volume", app.volume.is_some_and(|zone| zone != machine.zone)),
            ("spread", app.spread.is_some_and(is_skewed)),
            ("affinity", app.near.is_some_and(|rule| !is_beside(rule) && !is_first(rule.0))),
            ("anti-affinity", app.apart.is_some_and(is_beside)),
            ("neighbour's anti-affinity", all().any(is_kept_off)),
        ];
        rules.into_iter().find(|(_, broken)| *broken).map(|(rule, _)| rule)
    }

    fn app_of(&self, pod: PodId) -> usize {
        number(self.sim.world.pods[pod].labels.get("app").unwrap())
    }
}

/// The index in a name such as `n2` or `a0`.
fn number(name: &str) -> usize {
    name[1..].parse().unwrap()
}
